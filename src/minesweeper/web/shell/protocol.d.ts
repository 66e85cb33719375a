// Written by `python -m minesweeper.web.build.typescript`. Do not edit.

type Tree = string | [tag: string, attributes: Record<string, any>, ...children: Tree[]];

type Status = "ready" | "playing" | "paused" | "won" | "lost";
type Cell = { x: number; y: number };
type Cells = { width: number; height: number; cells: string };
type Clock = { ms: number; at: number; runs: boolean };
type Odds = { cells: Record<number, string>; rest: string; exact?: boolean };
type Pointer = { x: number; y: number; sinks: "" | "cell" | "block"; down: boolean };
type Team = { members?: Record<number, [string, string]>; pointers?: Record<number, [number, number]>; cells?: Record<number, number> };
type Panel = { name: string; title: string; body: Array<Tree>; wide: boolean };
type Settings = { level: string; custom: string; firstClick: string; noGuess: boolean; questionMarks: boolean; clickChords: boolean; holdMs: number; language: string; theme: string; cellSize: number; sound: boolean; counters: boolean; keys: Record<string, string> };
type Job = { lane: string; ticket?: string; work?: string; arguments?: Array<any>; choice?: number; background?: boolean; resume?: boolean };
type Download = { name: string; base64: string };
type FilePart = { text: string; name?: string };
type Slice = { ticket: string; start: number; end: number };
type Entry = { name: string; number: number; text: string };
type Write = { drop: Array<[string, string]>; put: Record<string, string> };
type Reply = { call: number; error?: string };
type Frame = { board?: Cells; changes?: Array<[number, string]>; level?: string; caption?: string; status?: "ready" | "playing" | "paused" | "won" | "lost"; minesLeft?: number; clock?: Clock; tickAt?: number; settings?: Settings; cursor?: Cell; marks?: Record<number, string>; odds?: Odds | null; viewing?: boolean; editing?: boolean; chosenLanguage?: string; unturned?: boolean; exercise?: boolean; pointer?: Pointer | null; team?: Team | null; animate?: boolean; banner?: Array<Tree>; note?: Array<Tree>; review?: Array<Tree>; panel?: Panel | null; values?: Record<string, string | number>; paths?: Record<string, string>; counters?: Array<Tree>; counts?: Record<string, string>; reopen?: Record<string, any> | null; reply?: Reply; alert?: string; say?: string; sound?: string; download?: Download; filePart?: FilePart | null; slice?: Slice; next?: Record<string, any>; merged?: boolean; jobs?: Array<Job>; journal?: Entry; pending?: Record<string, string | null>; unsaved?: boolean; read?: [string, string, number]; write?: Write; hold?: boolean; more?: boolean };
type Stamp = { at: number; date: number; path?: Array<[number, number, number, number]> | null; held?: Array<string> | null; call?: number };
type Spare = { name: string; entries: Array<[number, string]>; ms?: number; crashed?: boolean };
type Taken = { id: string; zero: number; pausedForPanel: boolean };
type BrowserFacts = { agent: string; touch: boolean; installed: boolean; installable: boolean; persisted: boolean };
type FileMessage = { name?: string; size?: number; base64?: string | null };
type Secrets = { organiser?: string; player?: string; maker?: string; club?: string };
type RoomFrame = { board?: Cells; changes?: Array<[number, string]>; level?: string; caption?: string; status?: "ready" | "playing" | "paused" | "won" | "lost"; minesLeft?: number; clock?: Clock; tickAt?: number; settings?: Settings; cursor?: Cell; marks?: Record<number, string>; odds?: Odds | null; viewing?: boolean; editing?: boolean; chosenLanguage?: string; unturned?: boolean; exercise?: boolean; pointer?: Pointer | null; team?: Team | null; animate?: boolean; banner?: Array<Tree>; note?: Array<Tree>; review?: Array<Tree>; panel?: Panel | null; values?: Record<string, string | number>; paths?: Record<string, string>; counters?: Array<Tree>; counts?: Record<string, string>; reopen?: Record<string, any> | null; reply?: Reply; alert?: string; say?: string; sound?: string; download?: Download; filePart?: FilePart | null; slice?: Slice; next?: Record<string, any>; merged?: boolean; jobs?: Array<Job>; journal?: Entry; pending?: Record<string, string | null>; unsaved?: boolean; read?: [string, string, number]; write?: Write; hold?: boolean; more?: boolean; scene?: "lobby" | "race" | "projector"; title?: string; newRound?: boolean; countdown?: number; timeLeft?: Clock; moves?: number; coop?: number | null; version?: number; keep?: Secrets; go?: string; open?: string; refused?: boolean; evicted?: boolean; live?: boolean; redraw?: Panel; reconnect?: boolean };
type Message =
  | { type: "engine.connect"; seat: string; entropy: string; site?: string; rooms?: string | null; languages?: Record<string, string> | null; language?: string; catalogue?: string; asked?: string; missing?: string }
  | { type: "language.use"; language?: string; catalogue?: string; asked?: string; missing?: string }
  | { type: "engine.rows"; rows: any }
  | { type: "engine.failed"; cause: string }
  | { type: "engine.more" }
  | { type: "engine.job"; lane: string; ticket: string; progress?: number | null; error?: string | null; result?: any; part?: any }
  | { type: "start.prepare"; pending: Record<string, any> }
  | { type: "start.game"; level?: string | null; layout?: string | null; pending?: Record<string, any> | null; spare?: Spare | null; taken?: Taken | null; chosenLevel?: string | null }
  | { type: "game.move"; move: "open" | "flag" | "chord"; x: number; y: number; orChord?: boolean; afterRight?: boolean; marks?: boolean; scripted?: boolean; seen?: number }
  | { type: "game.new"; confirmed?: boolean }
  | { type: "game.level"; level: string }
  | { type: "game.attributes"; level?: string | null; layout?: string | null }
  | { type: "position.show"; text: string; atStart?: boolean }
  | { type: "game.pause" }
  | { type: "game.resume" }
  | { type: "game.tick" }
  | { type: "game.close_panel" }
  | { type: "hints.next" }
  | { type: "hints.odds" }
  | { type: "hints.cancel" }
  | { type: "reading.status" }
  | { type: "reading.neighbours"; x: number; y: number; turned?: boolean }
  | { type: "reading.next"; x: number; y: number; back?: boolean }
  | { type: "levels.show" }
  | { type: "compete.show"; topic?: string; month?: string }
  | { type: "learn.show"; topic?: string }
  | { type: "learn.leave" }
  | { type: "puzzles.play"; theme?: string }
  | { type: "puzzles.rush"; afresh?: boolean }
  | { type: "puzzles.answer" }
  | { type: "puzzles.share" }
  | { type: "course.play"; lesson: string; stage?: number }
  | { type: "welcome.offer" }
  | { type: "analysis.draw"; x: number; y: number; look?: string; dragged?: boolean }
  | { type: "analysis.undo"; redo?: boolean }
  | { type: "analysis.proof" }
  | { type: "analysis.best" }
  | { type: "analysis.reopen" }
  | { type: "records.show" }
  | { type: "statistics.show" }
  | { type: "time.show" }
  | { type: "history.show" }
  | { type: "records.return" }
  | { type: "settings.show"; news?: string; error?: string }
  | { type: "settings.changed" }
  | { type: "keys.show" }
  | { type: "counters.update" }
  | { type: "settings.browser"; browser: BrowserFacts }
  | { type: "keeping.won"; browser: BrowserFacts }
  | { type: "help.show"; topic?: string }
  | { type: "opening.link"; fragment: string }
  | { type: "opening.file"; name?: string; size?: number; base64?: string | null; files?: any; choice?: number }
  | { type: "importing.show"; backup?: string; news?: string; error?: string }
  | { type: "importing.listing" }
  | { type: "importing.files"; files?: any; choice?: number }
  | { type: "importing.go_on"; ticket: string }
  | { type: "importing.opened"; name: string; base64: string }
  | { type: "backup.export" }
  | { type: "backup.import"; name?: string; size?: number; base64?: string | null; file?: any }
  | { type: "backup.slice"; ticket: string; base64: string | null }
  | { type: "backup.restore" }
  | { type: "backup.merged" }
  | { type: "practice.go_back" }
  | { type: "viewer.current" }
  | { type: "viewer.stored"; id: string; from_records?: boolean }
  | { type: "viewer.toggle" }
  | { type: "viewer.step"; by: number }
  | { type: "viewer.tick" }
  | { type: "viewer.odds" }
  | { type: "viewer.reopen"; record: string; ms?: number; reviewing?: boolean }
  | { type: "viewer.close" }
  | { type: "review.show" }
  | { type: "review.close" }
  | { type: "sharing.show" }
  | { type: "room.hello"; address: string; projector?: boolean; page?: string; organiser?: string; player?: string; maker?: string; screen?: string; browser?: string; club?: string; clubOrganiser?: string; member?: string; offered?: Secrets | null }
  | { type: "room.closed" }
  | { type: "room.switch"; player: string }
  | { type: "room.languages" }
  | { type: "room.language"; tag: string }
  | { type: "room.ping" }
  | { type: "room.point"; x: number; y: number };
