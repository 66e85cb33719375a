"""The library's way to play: the few names of `Playthrough` that are promised to stay."""

import operator
import os
from contextlib import suppress
from dataclasses import replace
from typing import Any, Self, SupportsIndex

from minesweeper.core.errors import MoveError, RulesError, quoted
from minesweeper.core.geometry import split_rows
from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough, Status
from minesweeper.core.position import Position
from minesweeper.core.record import MAX_MS, Event, Record
from minesweeper.core.rng import Rng
from minesweeper.core.rules import Rules
from minesweeper.library import old_pickles
from minesweeper.library.picture import Picture, picture


class Game:
    """One game. Cells are `(x, y)` from 0 at the top left.

    The same `seed` and first opening give the same board in every Python. Pass `now_ms` from any
    steady clock to time the game; it is rounded to a millisecond, and without it no time passes.
    Moves after the end do nothing.

    With `no_guess`, logic alone can win from the first click, which is always an opening. No level
    is no-guess by itself: the page's Evil is `Game("evil", no_guess=True)`.

    A notebook draws it, and `numpy.asarray(game)` is its position as an array.
    """

    def __init__(
        self,
        rules: Rules | str = "beginner",
        *,
        seed: int | str | None = None,
        no_guess: bool = False,
    ) -> None:
        rules = Rules.parse(rules) if isinstance(rules, str) else rules
        seed = _entropy() if seed is None else seed
        if no_guess:
            self._play = Playthrough(_with_opening(rules), seed, {"kind": "no-guess"})
        else:
            self._play = Playthrough(rules, seed)

    @classmethod
    def from_layout(cls, layout: str) -> Self:
        """A game on a fixed board: rows of `*` and `.`, joined by `/` or line breaks."""
        return cls._playing(Playthrough.on(Layout.parse(layout)))

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """The game as it stood after the record's last event."""
        return cls._playing(Playthrough.of(record, _entropy()))

    @classmethod
    def _playing(cls, play: Playthrough) -> Self:
        game = cls(play.rules)
        game._play = play
        return game

    def open(self, x: int, y: int, *, now_ms: float | None = None) -> None:
        """Open a covered cell that has no flag."""
        self._move("open", x, y, now_ms)

    def flag(self, x: int, y: int, *, now_ms: float | None = None) -> None:
        """Put a flag on a covered cell, or take it off."""
        self._move("flag", x, y, now_ms)

    def chord(self, x: int, y: int, *, now_ms: float | None = None) -> None:
        """Open the other neighbours of a number that has exactly that many flags around it."""
        self._move("chord", x, y, now_ms)

    def pause(self, *, now_ms: float | None = None) -> None:
        self._play.pause(self._event_time(now_ms))

    def resume(self, *, now_ms: float | None = None) -> None:
        self._play.resume(self._event_time(now_ms))

    def elapsed_ms(self, now_ms: float | None = None) -> int:
        """Playing time up to `now_ms`, or else up to the last move."""
        return self._play.elapsed_ms(_whole_ms(now_ms))

    @property
    def rules(self) -> Rules:
        return self._play.rules

    @property
    def status(self) -> Status:
        """`ready`, `playing`, `paused`, `won` or `lost`."""
        return self._play.status

    @property
    def mines_left(self) -> int:
        """Mines less flags. It can be negative."""
        return self._play.mines_left

    @property
    def position(self) -> Position:
        """What the player may know."""
        return self._play.board.position

    @property
    def record(self) -> Record:
        return self._play.record

    def __str__(self) -> str:
        return "\n".join(split_rows(self._play.board.cells.decode(), self.rules.width))

    def __repr__(self) -> str:
        return f"<Game {self.rules.level}, {self.status}>"

    @property
    def __array_interface__(self) -> dict[str, object]:
        return self.position.__array_interface__

    def _repr_svg_(self) -> str:
        return str(draw(self))

    def __setstate__(self, state: Any) -> None:
        # A subclass with slots has those as a second part.
        fields, slots = state if isinstance(state, tuple) else (state, {})
        vars(self).update(fields)
        for name, value in slots.items():
            setattr(self, name, value)
        if "_play" in fields:
            self._play = old_pickles.current(self._play)

    def _move(self, kind: str, x: int, y: int, now_ms: float | None) -> None:
        x, y = _coordinate(x), _coordinate(y)
        if not self._play.contains(x, y):
            raise MoveError(
                "There is no cell ({x}, {y}): x runs from 0 to {last_x} and y from 0 to {last_y}.",
                x=x,
                y=y,
                last_x=self.rules.width - 1,
                last_y=self.rules.height - 1,
            )
        if self.status == "paused":
            raise MoveError("The game is paused. Resume it first.")
        play, ms = self._play, self._event_time(now_ms)
        if play.would_deal(kind, x, y) and play.info.get("kind") == "no-guess":
            # Imported here so that ordinary games start without the solver.
            from minesweeper.solver.noguess import deal_no_guess

            first = y * play.rules.width + x
            play.apply(Event.deal(deal_no_guess(play.rules, first, Rng(play.seed))))
        play.move(kind, x, y, ms)

    def _event_time(self, now_ms: float | None) -> int | None:
        """`now_ms` as a record can hold it. It is checked before the game changes."""
        whole = _whole_ms(now_ms)
        if self._play.elapsed_ms(whole) >= MAX_MS:
            raise MoveError("The game would last over 34 years. Give now_ms in milliseconds.")
        return whole


def draw(board: Game | Position, *, odds: bool = False) -> Picture:
    """The classic board, for a notebook to show. `str()` of the result is its SVG.

    With `odds`, each covered cell shows its chance of a mine, and an impossible position raises
    `MinesweeperError`. A game shows its mines only once it is over.
    """
    if isinstance(board, Position):
        cells = "".join(board.rows)
        return picture(board, cells, board.mines - cells.count("F"), "playing", None, odds=odds)
    if not isinstance(board, Game):
        raise TypeError(f"Give a Game or a Position, not a {type(board).__name__}.")
    cells, seconds = board._play.board.cells.decode(), board.elapsed_ms() // 1000
    return picture(board.position, cells, board.mines_left, board.status, seconds, odds=odds)


def _with_opening(rules: Rules) -> Rules:
    try:
        return replace(rules, first_click="opening")
    except RulesError as error:
        raise RulesError("A no-guess game starts with an opening. {cause}", cause=error) from None


def _coordinate(value: SupportsIndex) -> int:
    """A plain `int` from any kind of integer, such as NumPy's."""
    try:
        return operator.index(value)
    except TypeError:
        raise MoveError(
            "A cell's x and y must be integers, not {value}.", value=quoted(value)
        ) from None


def _whole_ms(now_ms: object) -> int | None:
    if now_ms is None:
        return None
    if isinstance(now_ms, int):
        return int(now_ms)
    with suppress(TypeError, ValueError, OverflowError):
        # Not every `float()` argument: that would let text through.
        if hasattr(now_ms, "__float__"):
            return round(float(now_ms))
    raise MoveError("now_ms must be a finite number, not {value}.", value=quoted(now_ms))


def _entropy() -> str:
    return os.urandom(64).hex()
