// Play before Python is up: the starter answers what it can, and the rest waits.

import { defaults, formats } from "../built.js";
import { savedGame } from "../starter/saved.js";
import { Starter } from "../starter/starter.js";
import { idle } from "./idle.js";
import { keep, recall } from "./local.js";
import { Transaction } from "./store.js";
import { Waiting } from "./waiting.js";

/** How long the board stays blank for a saved game that is slow to come. */
const BLANK_MS = 1000;

const words = new Uint32Array(256);
let unused = 0;

/** @type {Random} */
function below(limit) {
  // Words past the last whole multiple of the limit would favour small numbers.
  for (;;) {
    unused ||= crypto.getRandomValues(words).length;
    if (words[--unused] < 2 ** 32 - (2 ** 32 % limit)) return words[unused] % limit;
  }
}

/** @returns {Settings} The last that Python gave. */
function lastSettings() {
  const types = /** @type {Record<string, unknown>} */ (defaults);
  const kept = Object.entries(recall("settings") ?? {});
  const sound = kept.filter(([name, value]) => typeof value === typeof types[name]);
  return { ...defaults, ...Object.fromEntries(sound) };
}

export class EarlyPlay {
  waiting = new Waiting();
  /** @type {Starter | undefined} */
  #starter;
  /** @type {Stamped[]} Sent before there was a board. */
  #unanswered = [];
  /** @type {Stamped | undefined} A puzzle that the element shows itself, until it is wanted. */
  #puzzle;
  #awake = false;
  #pausedForPanel = false;
  #expectsPython = true;
  /** @type {string | undefined} */
  #chosenLevel;
  #host;
  #seat;
  #pending;
  #needPython;

  /**
   * @param {import("../element.js").Host} host @param {import("./seat.js").Seat} seat
   * @param {import("./pending.js").PendingGames} pending
   * @param {() => void} needPython Called for whatever the starter cannot do.
   */
  constructor(host, seat, pending, needPython) {
    this.#host = host;
    this.#seat = seat;
    this.#pending = pending;
    this.#needPython = needPython;
  }

  /** Shows the seat's game, or else a new one. @param {Promise<void>} seated */
  async load(seated) {
    const seat = this.#seat;
    if (seat.used) setTimeout(() => this.#starter || this.begin(null), BLANK_MS);
    else this.begin(null);
    await Promise.all([seated, this.#starter && idle()]);
    const transaction = new Transaction(false);
    const read = (/** @type {string} */ start) =>
      transaction.read([start, `${start}\uffff`, 0]).then(Object.fromEntries, () => ({}));
    const journal = await read(`seat/${seat.name}/`);
    const start = `pending/${seat.name}/`;
    const pending = await read(start);
    // Of two copies of a game, the longer is the later.
    for (const [key, text] of Object.entries(this.#pending.all(start))) {
      if (!(pending[key]?.length > text?.length)) pending[key] = text;
    }
    const saved = savedGame(journal, pending, seat.spare, this.#needPython);
    if (!this.#starter || (saved && !this.#starter.touched)) this.begin(saved);
    if (this.#starter?.waits || !this.#starter?.takes(this.#host.attributes())) this.#needPython();
  }

  /** @param {GameRecord | null} saved */
  begin(saved) {
    this.#host.language.use();
    const settings = lastSettings();
    const seat = () => this.#seat.name;
    this.#starter = new Starter(settings, this.#host.attributes(), saved, seat, below);
    this.#starter.expectsPython = this.#expectsPython;
    const frame = this.#starter.whole();
    this.#host.show({ ...frame, settings });
    if (saved) this.#host.found(saved.info.kind === "position" ? frame : undefined);
    this.#host.ready();
    for (const message of this.#unanswered.splice(0)) this.send(message);
  }

  /** @param {Stamped} message */
  send(message) {
    const { waiting } = this;
    const starter = this.#starter;
    const { type } = message;
    this.#host.language.use();
    if (!starter) return void this.#unanswered.push(message);
    if (type === "position.show" && message.atStart && !this.#awake)
      return void (this.#puzzle = message);
    const answer = this.#play(starter, message);
    if (answer) {
      if (type === "game.move" && starter.settings.counters && this.#expectsPython)
        this.#needPython();
      // What was asked about one game is not for the next, nor a reading for a changed board.
      const ended = answer.board || starter.game.over;
      const stale = ended ? /^(game|hints|reading)\./ : answer.changes && /^reading\./;
      const dropped = stale && waiting.drop((other) => stale.test(other));
      if (answer.board) this.#pausedForPanel = false;
      this.#host.show({ ...dropped, ...(answer.board && waiting.closeDialog()), ...answer });
    } else if (type === "game.close_panel") {
      this.#closeDialog(starter, message);
    } else if (type === "settings.changed") {
      const settings = (starter.settings = lastSettings());
      if (starter.touched || starter.waits || starter.game.status !== "ready")
        this.#host.show({ settings });
      else this.begin(null);
    } else if (type === "hints.cancel") {
      this.#host.show(waiting.drop((other) => other.startsWith("hints.")));
    } else {
      this.wake();
      waiting.board = starter.board;
      const frame = waiting.add({ ...message, path: undefined });
      const stops = frame.panel && starter.game.status === "playing";
      const pause = stops && this.#play(starter, { ...message, type: "game.pause", path: [] });
      this.#pausedForPanel ||= !!stops;
      this.#host.show({ ...pause, say: "", ...frame });
      this.#needPython();
    }
  }

  languageChanged() {
    this.#host.show({ ...this.#starter?.texts(), ...this.waiting.translated() });
  }

  /** From here on a puzzle is worth starting Python for. */
  wake() {
    const puzzle = this.#puzzle;
    [this.#awake, this.#puzzle] = [true, undefined];
    if (puzzle) this.send(puzzle);
  }

  /** Python is not coming, so nothing waits for it. @param {Stamp} stamp @param {string} why */
  giveUp(stamp, why) {
    const { messages } = this.waiting;
    const starter = this.#starter;
    this.#expectsPython = false;
    if (!starter) return;
    starter.expectsPython = false;
    this.#host.show(this.waiting.fail(why));
    if (starter.game.mines || starter.game.info.contest) return;
    starter.waits = false;
    this.#host.show({ note: starter.note() });
    for (const message of messages)
      if (message.type === "game.move" && !message.call) this.send({ ...message, at: stamp.at });
  }

  /** What Python needs in order to go on from here. */
  handOver() {
    const starter = this.#starter;
    const board = starter?.touched ? starter : undefined;
    if (board) this.#pending.store(board.pending(), false);
    this.#pending.stopStoring();
    const pausedForPanel = this.#pausedForPanel;
    const taken = board && { id: board.game.info.id, zero: board.game.zero, pausedForPanel };
    return { taken, chosenLevel: this.#chosenLevel };
  }

  /** @param {Starter} starter @param {Stamped} stamp */
  #closeDialog(starter, stamp) {
    const resumed =
      this.#pausedForPanel && this.#play(starter, { ...stamp, type: "game.resume", path: [] });
    this.#pausedForPanel = false;
    this.#host.show({ ...resumed, ...this.waiting.closeDialog() });
  }

  /** Asks the starter, and stores what that changed. @param {Starter} starter @param {Stamped} message */
  #play(starter, message) {
    const scripted = "scripted" in message && !starter.waits && !starter.game.over;
    if (scripted && !starter.game.events.some(([, kind]) => kind === "assist"))
      starter.game.happen("assist", message.at);
    const frame = starter.answer(message);
    if (frame && message.call) frame.reply = { call: message.call };
    const { status, flags } = starter.game;
    if (frame?.pending) this.#pending.store(frame.pending, status !== "playing");
    if (frame?.pending && frame.status) this.#seat.noteGame(status, flags > 0);
    if (frame?.settings) {
      keep("settings", frame.settings);
      const value = (this.#chosenLevel = frame.settings.level);
      const put = {
        "setting/level": JSON.stringify({
          format: formats.setting,
          name: "level",
          value,
          date: message.date,
        }),
      };
      new Transaction(false).write({ drop: [], put }).catch(() => {});
    }
    return frame && { ...frame, pending: undefined };
  }
}
