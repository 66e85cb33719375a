"""Figures that take too long on a large board to work out between two clicks."""

from collections.abc import Generator

from minesweeper.analysis.zini import counting
from minesweeper.core.layout import Layout


def zini(width: int, height: int, cells: str) -> Generator[None, None, int]:
    return counting(Layout(width, height, cells))
