"""A game as its rules and a list of timed events. Everything else is derived from this."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass, field
from operator import itemgetter
from typing import Any, NamedTuple

from minesweeper.core.errors import N_, FormatError, RulesError, quoted
from minesweeper.core.layout import Layout
from minesweeper.core.rules import Rules, given_rules
from minesweeper.core.versions import Fields, Form

# Translators, of "{cause}": {cause} is a whole sentence.

OFF_BOARD = -1
MAX_MS = 2**40
MAX_EVENTS = 500_000  # In a file or link. Live play stops noting the pointer at half of this.
MAX_PLAYER = 255
POINTER_SCALE = 16  # Pointer places are in sixteenths of a cell.
LEFT, RIGHT, MIDDLE = 1, 2, 4
AFTER_RIGHT = 1

# `mark` is `flag` with question marks on, so a record never depends on a setting.
MOVES = ("open", "flag", "mark", "chord")
# Packed records store a kind as its place here, so new ones go at the end.
KINDS = ("deal", *MOVES, "pause", "resume", "assist", "pointer", "forgive")


def _to_format_2(fields: Fields) -> Fields:
    """Format 2 allows a player in each event and `forgive`, and only whole times.

    The library wrote format 1 with whatever its caller's clock gave, such as 1250.5 or infinity.
    """
    rows = fields.get("events")
    for row in rows if isinstance(rows, list) else ():
        if isinstance(row, list) and row and isinstance(row[0], int | float) and row[0] >= 0:
            row[0] = round(min(row[0], MAX_MS - 1))
    return fields


RECORD = Form(
    # Translators: a game record is the stored moves of one game, not a best time.
    N_("The game record is damaged."),
    N_("The game record comes from a newer version of the game. Update to open it."),
    migrations=(_to_format_2,),
)


class Event(NamedTuple):
    """Something that happened `ms` after the first opening, pauses left out.

    A move is at a cell, or at `OFF_BOARD`; it is kept even if it changed nothing, since players
    count such clicks. A deal's `data` is the layout's bitmap in hexadecimal. A chord's is
    `AFTER_RIGHT` if it grew from the right press before it, by adding the left button.

    A `pointer` event changes nothing. It gives the pointer's place, which may be off the board,
    and as `data` the buttons held from then on. A press or release comes before its move.

    After `forgive`, the game goes on past `data` mines, each of which costs `x` seconds.

    `player` tells apart those who share a board, from 1. In a game for one it is always 0.
    """

    ms: int
    kind: str
    x: int = 0
    y: int = 0
    data: int | str = 0
    player: int = 0

    @classmethod
    def deal(cls, layout: Layout) -> "Event":
        return cls(0, "deal", data=layout.bitmap().hex())


# `new_event(Event, fields)` takes all six, and half the time of `Event(*fields)`.
new_event = tuple.__new__


@dataclass(slots=True)
class Record:
    """A whole game. `Game.from_record` plays it back. Public: `rules` and the two methods."""

    rules: Rules
    _events: list[Event] = field(default_factory=list, repr=False)
    _info: dict[str, str] = field(default_factory=dict)

    def to_json(self) -> str:
        """The record as text that every later release can read."""
        rows = event_rows(self._events)
        return RECORD.dump({"rules": astuple(self.rules), "info": self._info, "events": rows})

    @classmethod
    def from_json(cls, text: str) -> "Record":
        return read_record(RECORD.load(text))


def read_record(fields: Fields) -> Record:
    info = fields.get("info")
    if not isinstance(info, dict) or not all(isinstance(v, str) for v in info.values()):
        raise FormatError("The game record is damaged: its details are missing.")
    try:
        rules = given_rules(*fields["rules"])
    except RulesError as error:
        raise FormatError("The game record has impossible rules. {cause}", cause=error) from None
    except (KeyError, TypeError):
        raise FormatError("The game record is damaged: its rules are missing.") from None
    return Record(rules, read_events(fields.get("events")), info)


def events_of(record: Record) -> list[Event]:
    """A record's events. A function, so that they stay out of `Record`'s public names."""
    return record._events


def info_of(record: Record) -> dict[str, str]:
    """Notes that do not affect play, such as the game's `id` and `kind`."""
    return record._info


def is_forgiving(record: Record) -> bool:
    """Whether it has lives, as a co-op game does, or a race that went on past a mine."""
    return "forgive" in map(itemgetter(1), record._events)


def event_rows(events: Iterable[Event]) -> list[tuple[int | str, ...]]:
    """Events as JSON holds them: `[ms, kind, x, y, data]`, and then the player unless that is 0."""
    return [event if event.player else event[:5] for event in events]


def read_events(rows: Any) -> list[Event]:
    """Check the form of events from outside. Playing them back checks their sense."""
    if not isinstance(rows, Iterable):
        raise FormatError("The game record is damaged: it has no events.")
    return [_read_event(row) for row in rows]


def _read_event(row: object) -> Event:
    if isinstance(row, list | tuple) and 5 <= len(row) <= 6:
        ms, kind, x, y, data, player = event = Event(*row)
        if (
            isinstance(ms, int)
            and isinstance(x, int)
            and isinstance(y, int)
            and isinstance(data, str if kind == "deal" else int)
            and type(player) is int
            and kind in KINDS
            and 0 <= ms < MAX_MS
            and 0 <= player <= MAX_PLAYER
        ):
            return event
    raise FormatError("The game record is damaged: {row} is not an event.", row=quoted(row))
