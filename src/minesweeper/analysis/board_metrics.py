"""How much work a layout is: its 3BV, openings and islands."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from minesweeper.core.layout import Layout

Run = tuple[int, int]  # Cells side by side in a row, as start and stop.

_ZEROS = bytes(code == ord("0") for code in range(256))
_NUMBERS = bytes(code in b"12345678" for code in range(256))
_RUNS = re.compile(b"\1+")


@dataclass(frozen=True)
class BoardMetrics:
    """An opening is a connected group of zeros. A lone cell is a number that touches no zero, and
    an island is a connected group of those. Diagonals connect.
    """

    layout: Layout

    @property
    def bbbv(self) -> int:
        """3BV: the fewest left clicks that clear the board."""
        return self.openings + self._lone.count(1)

    @property
    def openings(self) -> int:
        return len(self._openings)

    @cached_property
    def islands(self) -> int:
        return len(_groups(self._lone, self.layout.width + 1))

    def solved_bbbv(self, open_cells: Iterable[int]) -> int:
        """The part of the 3BV that is done: open lone cells, and openings with every zero open."""
        width = self.layout.width
        opened = bytearray(len(self._lone))
        for cell in open_cells:
            opened[cell + cell // width] = 1
        lone = (int.from_bytes(opened) & int.from_bytes(self._lone)).bit_count()
        return lone + sum(all(opened.find(0, *run) < 0 for run in runs) for runs in self._openings)

    @cached_property
    def _numbers(self) -> bytes:
        """What the cells show, with a spare column that keeps the rows apart."""
        numbers, width = self.layout.numbers, self.layout.width
        return b"".join(numbers[row : row + width] + b" " for row in range(0, len(numbers), width))

    @cached_property
    def _openings(self) -> list[list[Run]]:
        return _groups(self._numbers.translate(_ZEROS), self.layout.width + 1)

    @cached_property
    def _lone(self) -> bytes:
        row = 8 * (self.layout.width + 1)
        near = int.from_bytes(self._numbers.translate(_ZEROS))
        near |= near << 8 | near >> 8
        near |= near << row | near >> row
        lone = int.from_bytes(self._numbers.translate(_NUMBERS)) & ~near
        return lone.to_bytes(len(self._numbers))


def _groups(cells: bytes, stride: int) -> list[list[Run]]:
    """The connected groups of the cells that are 1."""
    runs = [match.span() for match in _RUNS.finditer(cells)]
    leaders = list(range(len(runs)))

    def leader(run: int) -> int:
        while leaders[run] != run:
            leaders[run] = run = leaders[leaders[run]]
        return run

    above = 0  # The first run that could touch this one from the row above.
    for run, (start, stop) in enumerate(runs):
        while runs[above][1] < start - stride:
            above += 1
        other = above
        while runs[other][0] <= stop - stride:
            leaders[leader(other)] = leader(run)
            other += 1
    groups: dict[int, list[Run]] = {}
    for run, span in enumerate(runs):
        groups.setdefault(leader(run), []).append(span)
    return list(groups.values())
