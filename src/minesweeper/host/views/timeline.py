"""Stored games as steps that the projector paints side by side, knowing no rules."""

from collections.abc import Sequence
from typing import TypedDict

from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import Record, events_of, info_of
from minesweeper.ui import board

MOST_GAMES = 4
LONGEST_MS = 20_000  # Longer games are sped up to fit, since the standings wait for them.


class Track(TypedDict):
    """One game, from a covered board."""

    width: int
    height: int
    # A time, the penalties so far, and the runs of cells that change.
    steps: list[tuple[int, int, list[tuple[int, str]]]]
    ms: int  # When it ends.


class Timeline(TypedDict):
    speed: int
    tracks: list[Track]


def timeline(records: Sequence[Record]) -> Timeline:
    """It plays every move again, so use a thread. It has no text: all languages share it."""
    tracks = [_track(record) for record in records]
    longest = max(track["ms"] for track in tracks)
    speed = max(1, -(-longest // LONGEST_MS))
    return {"speed": speed, "tracks": tracks}


def _track(record: Record) -> Track:
    rules = record.rules
    game = Playthrough(rules, info=info_of(record))
    steps = [
        (event.ms, game.penalty_ms, board.changes(game, spans))
        for event, spans in game.apply_all(events_of(record))
        if spans
    ]
    return {"width": rules.width, "height": rules.height, "steps": steps, "ms": game.ms}
