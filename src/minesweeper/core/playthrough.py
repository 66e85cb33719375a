"""A record being played. Live moves and playback both go through `apply`."""

from collections.abc import Iterable, Iterator
from typing import Literal

from minesweeper.core.board import Board, Spans
from minesweeper.core.errors import FormatError
from minesweeper.core.layout import Layout
from minesweeper.core.record import MAX_EVENTS, MOVES, OFF_BOARD, Event, Record, events_of, info_of
from minesweeper.core.rng import Rng
from minesweeper.core.rules import Rules

Status = Literal["ready", "playing", "paused", "won", "lost"]


class Playthrough:
    """A board, its clock and its record. Time enters as `now_ms`, from any steady clock."""

    def __init__(self, rules: Rules, seed: int | str = 0, info: dict[str, str] | None = None):
        self.rules = rules
        self.events: list[Event] = []
        self.info = dict(info or {})
        self.record = Record(rules, self.events, self.info)
        self.board = Board(rules.width, rules.height, rules.mines)
        self.status: Status = "ready"
        self.ms = 0  # The time of the last event.
        self.assisted = False
        self._mine_ms = 0  # What a forgiven mine costs.
        self.seed = seed
        self._zero_ms: int | None = None  # The `now_ms` at which a running clock read 0.

    @classmethod
    def on(cls, layout: Layout, info: dict[str, str] | None = None) -> "Playthrough":
        game = cls(layout.rules, info=info)
        game.apply(Event.deal(layout))
        return game

    @classmethod
    def of(cls, record: Record, seed: int | str = 0, *, until: int | None = None) -> "Playthrough":
        """Play a record back, or its first `until` events. The record is left alone."""
        game = cls(record.rules, seed, info_of(record))
        for _ in game.apply_all(events_of(record)[:until]):
            pass
        return game

    @property
    def over(self) -> bool:
        return self.status in ("won", "lost")

    @property
    def under_way(self) -> bool:
        return self.status in ("playing", "paused")

    @property
    def mines_left(self) -> int:
        return self.rules.mines - self.board.flags

    @property
    def penalty_ms(self) -> int:
        return self._mine_ms * self.board.forgiven

    def elapsed_ms(self, now_ms: int | None = None) -> int:
        if self.status != "playing" or now_ms is None or self._zero_ms is None:
            return self.ms
        return max(self.ms, now_ms - self._zero_ms)

    def run_from(self, zero_ms: int) -> None:
        """Go on with a clock that someone else started, and that read 0 at this `now_ms`."""
        if self.status == "playing":
            self._zero_ms = zero_ms

    def would_deal(self, kind: str, x: int, y: int) -> bool:
        """Whether this move is the first opening of a board that has no mines yet."""
        return (
            kind == "open"
            and self.board.layout is None
            and self.contains(x, y)
            and self.board.can_open(y * self.rules.width + x)
        )

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.rules.width and 0 <= y < self.rules.height

    def move(
        self, kind: str, x: int, y: int, now_ms: int | None = None, data: int = 0, player: int = 0
    ) -> Spans:
        """Make a move, unless the game is paused or over."""
        if self.status not in ("ready", "playing"):
            return []
        if self.would_deal(kind, x, y):
            first = y * self.rules.width + x
            self.apply(Event.deal(Layout.deal(self.rules, first, Rng(self.seed))))
        if not self.contains(x, y):
            x = y = OFF_BOARD
        return self._add_event(kind, now_ms, x, y, data, player)

    def point(self, x: int, y: int, buttons: int, now_ms: int) -> None:
        """Note where the pointer is, for the replay."""
        if self.status in ("ready", "playing") and len(self.events) < MAX_EVENTS // 2:
            self._add_event("pointer", now_ms, x, y, buttons)

    def pause(self, now_ms: int | None = None) -> None:
        if self.status == "playing":
            self._add_event("pause", now_ms)

    def resume(self, now_ms: int | None = None) -> None:
        if self.status == "paused":
            self._add_event("resume", now_ms)

    def assist(self, now_ms: int | None = None) -> None:
        """Note that the player has had help."""
        if not (self.assisted or self.over):
            self._add_event("assist", now_ms)

    def _add_event(
        self, kind: str, now_ms: int | None, x: int = 0, y: int = 0, data: int = 0, player: int = 0
    ) -> Spans:
        changed = self.apply(Event(self.elapsed_ms(now_ms), kind, x, y, data, player))
        if self.status == "playing" and self._zero_ms is None and now_ms is not None:
            self._zero_ms = now_ms - self.ms
        return changed

    def apply(self, event: Event) -> Spans:
        """Add an event to the record, or raise `FormatError` if it cannot have happened."""
        if self.status in ("won", "lost"):
            raise FormatError(
                "The game record is damaged: an event at {ms} ms comes after the end.", ms=event.ms
            )
        if event.ms < self.ms or (event.ms > self.ms and self.status != "playing"):
            raise FormatError(
                "The game record is damaged: the clock cannot have read {ms} ms.", ms=event.ms
            )
        changed: Spans = []
        if event.kind in MOVES and self.status != "paused":
            changed = self._apply_move(event)
        elif event.kind == "deal" and self.board.layout is None:
            self._apply_deal(event)
        elif event.kind == "pause" and self.status == "playing":
            self.status, self._zero_ms = "paused", None
        elif event.kind == "resume" and self.status == "paused":
            self.status = "playing"
        elif event.kind == "assist":
            self.assisted = True
        elif (
            event.kind == "forgive"
            and self.status == "ready"
            and min(event.x, int(event.data)) >= 0
        ):
            self.board.spare, self._mine_ms = int(event.data), 1000 * event.x
        elif event.kind != "pointer":
            raise FormatError(
                "The game record is damaged: an event at {ms} ms is out of turn.", ms=event.ms
            )
        self.events.append(event)
        self.ms = event.ms
        return changed

    def apply_all(self, events: Iterable[Event]) -> Iterator[tuple[Event, Spans]]:
        """`apply` for many events, quick for the pointer's. Gives each move and what it changed."""
        append, running, ms = self.events.append, self.status == "playing", self.ms
        for event in events:
            if running and event[1] == "pointer" and event[0] >= ms:
                ms = event[0]
                append(event)
                continue
            self.ms = ms
            changed = self.apply(event)
            running, ms = self.status == "playing", self.ms
            if event.kind in MOVES:
                yield event, changed
        self.ms = ms

    def _apply_deal(self, event: Event) -> None:
        try:
            bitmap = bytes.fromhex(str(event.data))
        except ValueError:
            raise FormatError("The game record is damaged: its layout is unreadable.") from None
        layout = Layout.from_bitmap(self.rules.width, self.rules.height, bitmap)
        if layout.mines != self.rules.mines:
            raise FormatError(
                "The game record is damaged: its mine count is {found}, not {stated}.",
                found=layout.mines,
                stated=self.rules.mines,
            )
        self.board.lay(layout)

    def _apply_move(self, event: Event) -> Spans:
        kind, x, y = event.kind, event.x, event.y
        if x == y == OFF_BOARD:
            return []
        if not self.contains(x, y):
            raise FormatError(
                "The game record is damaged: there is no such cell as ({x}, {y}).", x=x, y=y
            )
        if self.board.layout is None and self.would_deal(kind, x, y):
            # Translators: the deal is the laying of the mines.
            raise FormatError("The game record is damaged: a cell is opened before the deal.")
        board, cell = self.board, y * self.rules.width + x
        if kind in ("flag", "mark"):
            return board.flag(cell, question_marks=kind == "mark")
        changed = board.open([cell] if kind == "open" else board.chord_targets(cell))
        if changed:
            self.status = "lost" if board.exploded else "playing" if board.safe_left else "won"
        return changed
