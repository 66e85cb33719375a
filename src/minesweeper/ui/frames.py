"""What the engine or a host answers with. The shell's types are generated from these."""

from typing import Any, Literal, NotRequired, TypedDict

from minesweeper.core.playthrough import Status

Node = list[Any]  # `[tag, attributes, *children]`; see `widgets`.
Tree = Node | str
# By cell: safe, mine, guess, wrong, support, clue, or a clue's letter. The last two may end in
# what the number counts as: `A=1`.
Marks = dict[int, str]


class Cell(TypedDict):
    x: int
    y: int


class Cells(TypedDict):
    width: int
    height: int
    cells: str


class Clock(TypedDict):
    ms: int
    at: int  # The page's time of that reading.
    runs: bool


class Odds(TypedDict):
    cells: dict[int, str]
    rest: str  # What every other covered cell shows.
    exact: NotRequired[bool]


class Pointer(TypedDict):
    x: float
    y: float
    sinks: Literal["", "cell", "block"]
    down: bool


class Team(TypedDict, total=False):
    """Those who share a board, by seat."""

    members: dict[int, tuple[str, str]]  # Names and colours. They replace all that was shown.
    pointers: dict[int, tuple[float, float]]
    cells: dict[int, int]  # By cell, the seat whose colour it takes, or 0 for none.


class Panel(TypedDict):
    name: str  # While it stays the same, so do the focus and what has been typed.
    title: str
    body: list[Tree]
    wide: bool


class Settings(TypedDict):
    level: str
    custom: str  # The last custom size, as `WxHxMINES`.
    firstClick: str
    noGuess: bool
    questionMarks: bool
    clickChords: bool
    holdMs: int
    language: str  # A tag, or "" for the browser's.
    theme: str
    cellSize: int
    sound: bool
    counters: bool
    keys: dict[str, str]  # By action, those that differ from the usual ones.


class Job(TypedDict):
    """One with no `work` cancels its lane's, unless it has that `resume`."""

    lane: str
    ticket: NotRequired[str]
    work: NotRequired[str]
    arguments: NotRequired[list[Any]]
    choice: NotRequired[int]  # The work is given the files of this choice, before its arguments.
    background: NotRequired[bool]  # Whether it waits for all other jobs.
    resume: NotRequired[bool]  # Asks for the next part.


class Download(TypedDict):
    name: str
    base64: str


class FilePart(TypedDict):
    text: str
    name: NotRequired[str]  # The last part has it.


class Slice(TypedDict):
    ticket: str
    start: int  # The bytes wanted of the chosen file, if any.
    end: int


class Entry(TypedDict):
    name: str
    number: int
    text: str


class Write(TypedDict):
    drop: list[tuple[str, str]]  # Ranges of keys, with both ends.
    put: dict[str, str]


class Reply(TypedDict):
    call: int
    error: NotRequired[str]


class Frame(TypedDict, total=False):
    """Only what has changed, and only what the player may know."""

    board: Cells
    changes: list[tuple[int, str]]  # Runs of cells, each with its start.
    level: str
    caption: str  # With `level`: what the title bar shows in place of its name.
    status: Status
    minesLeft: int
    clock: Clock
    tickAt: int  # Asks for a `Tick` when the clock reads this, besides the one each second.
    settings: Settings
    cursor: Cell  # Where the keyboard goes.
    marks: Marks
    odds: Odds | None
    viewing: bool  # Whether the board shows something that takes no moves.
    editing: bool  # With `viewing`: whether its cells can be drawn on.
    chosenLanguage: str  # The setting that the player has just chosen, which outranks the page's.
    unturned: bool  # Whether the board must lie as written, even on an upright phone.
    exercise: bool  # Whether it shows a lesson or puzzle, which has no use for hints or a pause.
    pointer: Pointer | None  # A replay's.
    team: Team | None
    animate: bool  # Asks for a `PlaybackTick` at the next paint.
    banner: list[Tree]  # Under the board: what the game is part of.
    note: list[Tree]  # Under that.
    review: list[Tree]  # Beside a replay's board, or under it. Empty while it is closed.
    panel: Panel | None  # The dialog.
    values: dict[str, str | int | float]  # New contents for the named parts of those four.
    paths: dict[str, str]  # New outlines for the named paths of their drawings.
    counters: list[Tree]  # The panel of counters, without their figures.
    counts: dict[str, str]  # The figures that have changed.
    reopen: dict[str, Any] | None  # The message that brings this view back after a reload.
    reply: Reply  # The message that had this `call` has had its whole effect.
    alert: str
    say: str
    sound: str
    download: Download
    filePart: FilePart | None  # More of a long download. None gives it up.
    slice: Slice  # Asks for a `NextSlice`, which lets the player's messages go first.
    next: dict[str, Any]  # A message to send back at once, which lets the player's go first.
    merged: bool  # Other boards should check whether their games have ended or gone further.
    jobs: list[Job]  # For the second worker.
    journal: Entry  # For the shell's copy of the autosave.
    pending: dict[str, str | None]  # Copies of games for the shell to keep or, with None, drop.
    unsaved: bool  # Whether storage is failing.
    read: tuple[str, str, int]  # First key, last key and limit; see `storage.table.Read`.
    write: Write
    hold: bool  # Show this frame only once its write is on disk.
    more: bool  # Another frame follows, in answer to `More`.
