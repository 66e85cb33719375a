"""The messages that the shell sends by itself, and those that one feature sends to another.

The shell's types are generated from these. A message that only one feature's own buttons send is
declared in that feature.
"""

from typing import Any, Literal, NotRequired, TypedDict

from minesweeper.ui.protocol import Message


class Stamp(Message):
    """What the shell adds to every message for the page's engine."""

    at: int  # The page's steady clock, in milliseconds.
    date: int  # Milliseconds since 1970.
    path: list[tuple[int, int, int, int]] | None = None  # The pointer: time, x, y and buttons.
    held: list[str] | None = None  # The seats of open tabs, where the browser can tell.
    call: int = 0  # Asks for a frame with `reply`.


class Spare(TypedDict):
    """The shell's copy of the autosave's last entries."""

    name: str
    entries: list[tuple[int, str]]
    ms: NotRequired[int]  # When play stopped, if that is known.
    crashed: NotRequired[bool]  # Whether it is whole, and newer than what is stored.


class Taken(TypedDict):
    """The starter's game, as it is handed over."""

    id: str
    zero: int  # The page's time at which its clock read 0.
    pausedForPanel: bool


class BrowserFacts(TypedDict):
    agent: str  # The user agent string.
    touch: bool
    installed: bool  # Whether the page is running as an app.
    installable: bool  # Whether the browser will show its own dialog for installing.
    persisted: bool  # Whether it has promised to keep the site's data.


class Connect(Message, type="engine.connect"):
    """The first message."""

    seat: str
    entropy: str
    site: str = ""  # The address that links start with.
    rooms: str | None = None  # The address of the live rooms, if a host serves the page.
    languages: dict[str, str] | None = None  # Each language's own name by its tag.
    # As in `UseLanguage`.
    language: str = "en"
    catalogue: str = ""
    asked: str = ""
    missing: str = ""


class UseLanguage(Message, type="language.use"):
    language: str = "en"
    catalogue: str = ""  # Its JSON, which the worker adds if it can be had.
    asked: str = ""  # The language that the page asks for, in place of the player's setting.
    missing: str = ""  # One that the shell could not fetch.


class StoredRows(Message, type="engine.rows"):
    """Answers a frame's `read`, with None if storage cannot be read."""

    rows: Any


class WriteFailed(Message, type="engine.failed"):
    cause: str


class More(Message, type="engine.more"):
    """Follows a frame that has `more`."""


class JobNews(Message, type="engine.job"):
    lane: str
    ticket: str
    progress: float | None = None
    error: str | None = None
    result: Any = None
    part: Any = None  # Of a result that comes in parts. The job waits until it is resumed.


class Prepare(Message, type="start.prepare"):
    pending: dict[str, Any]


class Start(Message, type="start.game"):
    level: str | None = None
    layout: str | None = None
    pending: dict[str, Any] | None = None
    spare: Spare | None = None
    taken: Taken | None = None
    chosenLevel: str | None = None


class Move(Message, type="game.move"):
    move: Literal["open", "flag", "chord"]
    x: int
    y: int
    orChord: bool = False  # On an open cell it is a chord.
    afterRight: bool = False  # It grew from a right press, which changes how clicks are counted.
    marks: bool = False  # Whether question marks are on. Only a host needs telling.
    scripted: bool = False  # From a method of the element, not from the player.
    seen: int = 0  # In co-op, the `version` of the board that was on the screen.


class NewGame(Message, type="game.new"):
    confirmed: bool = False


class ChooseLevel(Message, type="game.level"):
    level: str


class SetAttributes(Message, type="game.attributes"):
    level: str | None = None
    layout: str | None = None


class ShowPosition(Message, type="position.show"):
    text: str
    atStart: bool = False  # Whether a saved game that is under way comes first.


class Pause(Message, type="game.pause"): ...


class Resume(Message, type="game.resume"): ...


class Tick(Message, type="game.tick"): ...


class ClosePanel(Message, type="game.close_panel"): ...


class NextHint(Message, type="hints.next"): ...


class ToggleOdds(Message, type="hints.odds"): ...


class CancelHint(Message, type="hints.cancel"):
    """For one that is still waiting for Python."""


class ReadStatus(Message, type="reading.status"): ...


class ReadNeighbours(Message, type="reading.neighbours"):
    x: int
    y: int
    turned: bool = False  # Whether rows run down the screen.


class FindNext(Message, type="reading.next"):
    x: int
    y: int
    back: bool = False


class ShowLevels(Message, type="levels.show"): ...


class ShowCompete(Message, type="compete.show"):
    topic: str = "daily"
    month: str = ""  # The calendar's, as in 2026-12. Empty for the present one.


class ShowLearn(Message, type="learn.show"):
    topic: str = ""  # Empty for the tab that was last open.


class LeaveExercise(Message, type="learn.leave"): ...


class PlayPuzzle(Message, type="puzzles.play"):
    theme: str = ""  # Empty for any.


class PlayRush(Message, type="puzzles.rush"):
    """Go on with the rush that is under way, or start one."""

    afresh: bool = False


class ShowAnswer(Message, type="puzzles.answer"): ...


class SharePuzzle(Message, type="puzzles.share"): ...


class PlayLesson(Message, type="course.play"):
    lesson: str
    stage: int = 0


class OfferLesson(Message, type="welcome.offer"):
    """From our own page, at a moment when a newcomer might take it."""


class DrawCell(Message, type="analysis.draw"):
    x: int
    y: int
    look: str = ""  # Empty for the palette's choice, and `?` to ask about the cell.
    dragged: bool = False  # Whether the mouse came to it with its button held.


class UndoDrawing(Message, type="analysis.undo"):
    redo: bool = False


class NextProof(Message, type="analysis.proof"): ...


class AskBestMove(Message, type="analysis.best"): ...


class ReopenAnalysis(Message, type="analysis.reopen"): ...


class ShowRecords(Message, type="records.show"): ...


class ShowStatistics(Message, type="statistics.show"): ...


class ShowTimeUse(Message, type="time.show"): ...


class ShowHistory(Message, type="history.show"): ...


class ReturnToRecords(Message, type="records.return"):
    """To the tab that a replay was opened from."""


class ShowSettings(Message, type="settings.show"):
    news: str = ""
    error: str = ""


class SettingsChanged(Message, type="settings.changed"):
    """Another tab has changed them, or a backup has."""


class ShowKeys(Message, type="keys.show"): ...


class UpdateCounters(Message, type="counters.update"):
    """The dispatcher's own, after every other message while the counters are on."""


class BrowserNews(Message, type="settings.browser"):
    browser: BrowserFacts


class PersistenceAnswered(Message, type="keeping.won"):
    """The browser has answered the request to keep the data, which follows a win."""

    browser: BrowserFacts


class ShowHelp(Message, type="help.show"):
    topic: str = "basics"


class OpenLink(Message, type="opening.link"):
    fragment: str


class FileMessage(Message):
    """The shell fills in the chosen file. One past the limit comes unread."""

    name: str = ""
    size: int = 0
    base64: str | None = None  # None if the browser could not read it.


class OpenFile(FileMessage, type="opening.file"):
    files: Any = None  # This and `choice` are as in `ImportFiles`, in case it holds many games.
    choice: int = 0


class ShowImporting(Message, type="importing.show"):
    """With what became of a `backup` that was imported from the dialog."""

    backup: str = ""
    news: str = ""
    error: str = ""


class ListingFolder(Message, type="importing.listing"):
    """An `ImportFiles` follows once the shell has found a dropped folder's files."""


class ImportFiles(Message, type="importing.files"):
    """They come unread. The shell keeps the `files`, and puts a number for them in `choice`."""

    files: Any = None
    choice: int = 0


class GoOnImporting(Message, type="importing.go_on"):
    ticket: str


class ImportOpened(Message, type="importing.opened"):
    name: str
    base64: str


class ExportBackup(Message, type="backup.export"): ...


class ImportBackup(FileMessage, type="backup.import"):
    """It comes unread. The shell keeps the file, and frames ask for slices of it."""

    file: Any = None  # Without it, the one of this `name` among the files that were chosen before.


class NextSlice(Message, type="backup.slice"):
    """Answers a frame's `slice`."""

    ticket: str
    base64: str | None  # None if the browser could not read it.


class RestoreAside(Message, type="backup.restore"): ...


class MergedElsewhere(Message, type="backup.merged"):
    """Another board has had a frame with `merged`."""


class GoBack(Message, type="practice.go_back"): ...


class ReviewGame(Message, type="viewer.current"): ...


class WatchStored(Message, type="viewer.stored"):
    id: str
    from_records: bool = False  # Whether closing it goes back to the Records dialog.


class TogglePlayback(Message, type="viewer.toggle"): ...


class StepPlayback(Message, type="viewer.step"):
    by: int


class PlaybackTick(Message, type="viewer.tick"): ...


class ToggleReplayOdds(Message, type="viewer.odds"): ...


class Reopen(Message, type="viewer.reopen"):
    """The shell adds where the player was to what the frame gave it."""

    record: str
    ms: int = 0
    reviewing: bool = False


class CloseViewer(Message, type="viewer.close"): ...


class ShowReview(Message, type="review.show"): ...


class CloseReview(Message, type="review.close"): ...


class ShowSharing(Message, type="sharing.show"): ...
