"""Minesweeper's engine. The names in `__all__` are public; every submodule is private."""

from minesweeper.core.errors import MinesweeperError
from minesweeper.core.game import Game
from minesweeper.core.position import Position
from minesweeper.core.record import Record
from minesweeper.core.rules import Rules

__all__ = ["Game", "MinesweeperError", "Position", "Record", "Rules"]
