"""A record being watched: where in it the viewer is, and the frames that show that."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import cached_property
from typing import Literal

from minesweeper.analysis.board_metrics import BoardMetrics
from minesweeper.analysis.metrics import Metrics, measure
from minesweeper.app.features.team_replay import TeamReplay
from minesweeper.app.jobs.review import ReviewedGame
from minesweeper.app.session import View
from minesweeper.core.board import Spans
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import (
    LEFT,
    MIDDLE,
    MOVES,
    POINTER_SCALE,
    RIGHT,
    Event,
    Record,
    events_of,
    is_forgiving,
)
from minesweeper.formats.game_modes import mode_of
from minesweeper.text.language import _, pgettext
from minesweeper.ui import board
from minesweeper.ui.frames import Frame, Pointer
from minesweeper.ui.protocol import Message

_MOST_CELLS_COUNTED = 10_000  # Counting a larger board at every move would make playback stutter.


class _Watched(Playthrough):
    """A game that is never paused: its player's pauses hide nothing from whoever watches."""

    def apply(self, event: Event) -> Spans:
        if event.kind not in ("pause", "resume"):
            return super().apply(event)
        self.events.append(event)
        self.ms = event.ms
        return []


class Playback(View):
    def __init__(self, record: Record) -> None:
        """Raises `FormatError` if the record does not play back."""
        self.record = record
        self.events = events_of(record)
        whole = Playthrough(record.rules)
        # The events that changed the board, which are what a step goes by.
        self.stops = [index for index, event in enumerate(self.events) if whole.apply(event)]
        self.layout, self.total_ms = whole.board.layout, whole.ms
        self.assisted = mode_of(record) == "cheat"
        self.forgiving = is_forgiving(record)
        self.team = TeamReplay(record) if any(event.player for event in self.events) else None
        self.game = _Watched(record.rules)
        self.add: Message | None = None  # What Add to History sends, while that is offered.
        self.rewrite: Callable[[], None] | None = None  # The viewer's part of `write_again`.
        self.ms = 0.0
        self.speed = 1.0
        self.playing_at: int | None = None  # The page's time at the last tick, while playing.
        self.review: ReviewedGame | None = None
        self.progress = 0.0
        self.failure = ""  # Why there will be no review.
        self.reviewing = False  # Whether the review is open.
        self.moment: int | None = None  # The event whose moment was chosen in it, while shown.
        self.odds_after: int | None = None  # While odds are on, the changes that they take in.
        counted = self.layout and len(self.layout.cells) <= _MOST_CELLS_COUNTED and not self.team
        self._work = BoardMetrics(self.layout) if self.layout and counted else None
        self._solved: dict[int, tuple[int, int]] = {}  # By the number of safe cells left.
        self._times = [event.ms for event in self.events]
        self._pointer: Pointer | None = None
        self._spent = False

    @property
    def place(self) -> int:
        """How many events have been shown."""
        return len(self.game.events)

    @property
    def ended(self) -> bool:
        return self.place == len(self.events)

    @property
    def play_label(self) -> str:
        # Translators: a button that starts a replay running, as on a video player. Keep it short.
        return pgettext("a replay", "Play") if self.playing_at is None else _("Pause")

    @cached_property
    def figures(self) -> Metrics:
        return measure(self.record)

    @property
    def changes(self) -> int:
        """How many of the events shown changed the board."""
        return bisect_left(self.stops, self.place)

    @property
    def solved(self) -> tuple[int, int] | None:
        """The 3BV done so far, and the board's."""
        if not self._work:
            return None
        cells = self.game.board
        if cells.safe_left not in self._solved:
            opened = filter(cells.is_open, range(len(cells.cells)))
            self._solved[cells.safe_left] = self._work.solved_bbbv(opened), self._work.bbbv
        return self._solved[cells.safe_left]

    def to_time(self, ms: float) -> Frame:
        ms = max(0.0, min(ms, self.total_ms))
        return self.to_place(bisect_right(self._times, ms), ms)

    def step(self, direction: int) -> Frame:
        shown = self.changes + direction
        if shown >= len(self.stops):
            return self.to_place(len(self.events))
        return self.to_place(self.stops[shown - 1] + 1 if shown > 0 else 0)

    def to_place(self, place: int, ms: float | None = None) -> Frame:
        backwards = place < self.place
        if backwards:
            self.game, self._pointer = _Watched(self.record.rules), None
            if self.team:
                self.team.rewind()
        spans = []
        for event in self.events[self.place : place]:
            if self.team:
                spans += self.team.apply(self.game, event)
                continue
            spans += self.game.apply(event)
            if event.kind == "pointer":
                self._point(event.x / POINTER_SCALE, event.y / POINTER_SCALE, int(event.data))
            elif event.kind in MOVES and event.x >= 0 and not self._over(event.x, event.y):
                self._point(event.x + 0.5, event.y + 0.5, 0)
        self.ms = self.game.ms if ms is None else ms
        if backwards:
            return self.whole()
        frame = self._frame()
        if spans:
            frame["changes"] = board.changes(self.game, spans)
        return frame

    def whole(self) -> Frame:
        return {**board.whole(self.game, 0), **self._frame(whole=True), "viewing": True}

    def write_again(self) -> None:
        if self.rewrite:
            self.rewrite()

    def covered(self) -> Frame:
        self.playing_at = None
        return {"values": {"play": self.play_label}}

    def _over(self, x: int, y: int) -> bool:
        pointer = self._pointer
        return pointer is not None and (pointer["x"] // 1, pointer["y"] // 1) == (x, y)

    def _point(self, x: float, y: float, buttons: int) -> None:
        both = buttons & (LEFT | RIGHT) == LEFT | RIGHT
        self._spent = both or (self._spent and bool(buttons & LEFT))
        sinks: Literal["", "cell", "block"] = "cell" if buttons & LEFT and not self._spent else ""
        sinks = "block" if both or buttons & MIDDLE else sinks
        self._pointer = {"x": x, "y": y, "sinks": sinks, "down": bool(buttons)}

    def _frame(self, *, whole: bool = False) -> Frame:
        return {
            "status": self.game.status if self.game.over else "playing",
            "minesLeft": self.game.mines_left,
            "clock": {"ms": round(self.ms) + self.game.penalty_ms, "at": 0, "runs": False},
            "pointer": self._pointer,
            "team": self.team.frame(whole=whole) if self.team else None,
        }
