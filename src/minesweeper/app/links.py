"""Links that carry a game in their fragment, which no server ever sees: `#KIND=PACKED`."""

import re

from minesweeper.core.errors import FormatError
from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import MOVES, Event, Record, events_of, info_of
from minesweeper.formats.packed import pack, unpack

KINDS = ("replay", "board", "ghost")
# Places between presses are kept at most this often, to keep a link short enough to send.
_POINTER_MS = 80


def link(site: str, kind: str, record: Record) -> str:
    events: list[Event] = []
    if kind == "board":
        events = _opening_of(record)
    else:
        last = Event(-_POINTER_MS, "pointer")
        for event in events_of(record):
            if event.kind == "pointer":
                soon = event.data == last.data and event.ms - last.ms < _POINTER_MS
                if soon or kind == "ghost":
                    continue
                last = event
            events.append(event)
    info = {name: text for name, text in info_of(record).items() if name == "player"}
    return f"{site}#{kind}={pack(Record(record.rules, events, info))}"


def board_of(record: Record) -> tuple[Layout, int | None]:
    """A link's board, and the cell that its game began on if that was a safe one."""
    layout, (_, *first) = Playthrough.of(record).board.layout, _opening_of(record)
    assert layout
    start = first[0].y * layout.width + first[0].x if first else None
    return layout, None if start is None or layout.cells[start] == "*" else start


def _opening_of(record: Record) -> list[Event]:
    """A record's deal and, if it has one, its first opening."""
    game = Playthrough(record.rules)
    deal = [event for event in events_of(record) if event.kind == "deal"]
    for event in events_of(record):
        if game.apply(event) and event.kind in MOVES and game.status != "ready":
            return [*deal, event]
    return deal


def read(fragment: str) -> tuple[str, Record] | None:
    """A link's kind and record, or None if the fragment is not one of ours."""
    kind, equals, text = fragment.removeprefix("#").partition("=")
    if not equals or kind not in KINDS:
        return None
    # Mail and chat programs wrap lines, and take a sentence's last mark into the address.
    record = unpack(re.sub(r"\s|%[0-9A-Fa-f]{2}", "", text).rstrip(".,;:!?)>"), "This link")
    if not Playthrough.of(record).board.layout:
        raise FormatError("This link is damaged: it holds no board.")
    return kind, record
