"""The best move: a safe cell if there is one, otherwise the guess most likely to win."""

from typing import NamedTuple

from minesweeper.core.errors import MoveError
from minesweeper.core.position import Position
from minesweeper.solver.odds import odds_of


class Move(NamedTuple):
    x: int
    y: int


def best_move(position: Position) -> Move:
    """The cell to open next, which unpacks to `x, y`."""
    risks = [
        (p, cell) for cell, p in enumerate(odds_of(position).chance) if p is not None and p < 1
    ]
    if not risks:
        raise MoveError("There is no move: every cell without a mine is open.")
    y, x = divmod(min(risks)[1], position.width)
    return Move(x, y)
