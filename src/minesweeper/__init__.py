"""Minesweeper's engine. The names in `__all__` are public; submodules but `gym` are private."""

import sys
from importlib import import_module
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
    "draw",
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
    from minesweeper.library.game import Game, draw
    from minesweeper.solver.guess import best_move
    from minesweeper.solver.odds import probabilities
    from minesweeper.text.explaining import explain, review
else:
    # The page starts sooner without the solver and the readers.
    _MODULES = {
        "Game": "library.game",
        "best_move": "solver.guess",
        "draw": "library.game",
        "explain": "text.explaining",
        "measure": "analysis.metrics",
        "probabilities": "solver.odds",
        "read_file": "formats.disk",
        "review": "text.explaining",
        "write_file": "formats.disk",
    }

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        found = globals()[name] = getattr(import_module(f"minesweeper.{_MODULES[name]}"), name)
        return found


# Where release 1.0's pickles look for `Game`.
sys.modules["minesweeper.core.game"] = sys.modules[__name__]
