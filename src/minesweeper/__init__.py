"""Minesweeper's engine. The names in `__all__` are public; every submodule is private."""

from typing import TYPE_CHECKING

from minesweeper.core.errors import MinesweeperError
from minesweeper.core.game import Game
from minesweeper.core.position import Position
from minesweeper.core.record import Record
from minesweeper.core.rules import Rules

__all__ = ["Game", "MinesweeperError", "Position", "Record", "Rules", "best_move", "probabilities"]

if TYPE_CHECKING:
    from minesweeper.solver.guess import best_move
    from minesweeper.solver.odds import probabilities
else:

    def __getattr__(name: str) -> object:
        # The page starts sooner without the solver.
        if name == "best_move":
            from minesweeper.solver.guess import best_move

            return best_move
        if name == "probabilities":
            from minesweeper.solver.odds import probabilities

            return probabilities
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
