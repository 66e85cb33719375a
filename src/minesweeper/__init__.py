"""Minesweeper's engine. The names in `__all__` are public; submodules but `gym` are private."""

from typing import TYPE_CHECKING

from minesweeper.core.errors import MinesweeperError
from minesweeper.core.position import Position
from minesweeper.core.record import Record
from minesweeper.core.rules import Rules

__all__ = [
    "Game",
    "MinesweeperError",
    "Position",
    "Record",
    "Rules",
    "best_move",
    "explain",
    "measure",
    "probabilities",
    "read_file",
    "review",
    "write_file",
]

if TYPE_CHECKING:
    from minesweeper.analysis.metrics import measure
    from minesweeper.formats.disk import read_file, write_file
    from minesweeper.library.game import Game
    from minesweeper.solver.guess import best_move
    from minesweeper.solver.odds import probabilities
    from minesweeper.text.explaining import explain, review
else:

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

    def __getattr__(name: str) -> object:
        # The page starts sooner without the solver and the readers.
        if name == "Game":
            from minesweeper.library.game import Game

            globals()[name] = Game
            return Game
        if name == "best_move":
            from minesweeper.solver.guess import best_move

            return best_move
        if name == "probabilities":
            from minesweeper.solver.odds import probabilities

            return probabilities
        if name in ("read_file", "write_file"):
            from minesweeper.formats import disk

            return getattr(disk, name)
        if name == "measure":
            from minesweeper.analysis.metrics import measure

            return measure
        if name in ("explain", "review"):
            from minesweeper.text import explaining

            return getattr(explaining, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
