"""The whole board as big integers, a byte a cell, so that one sum applies a rule everywhere."""

from functools import lru_cache

from minesweeper.core.position import Position
from minesweeper.solver.counting import Constraint
from minesweeper.solver.limits import ContradictionError

_COVERED = bytes(code in b"HF" for code in range(256))
_NUMBER = bytes(code - 48 if 48 <= code <= 56 else 0 for code in range(256))
# A chain of deductions takes a round a link. What is left of a longer one is found by counting.
_CELL_ROUNDS = 20_000_000


@lru_cache(maxsize=4)
def _shape(width: int, height: int) -> tuple[int, int, int, list[tuple[int, ...]]]:
    """All cells, those with a left and with a right neighbour, and each byte's directions."""
    rows = b"\1" * width, b"\0" + b"\1" * (width - 1), b"\1" * (width - 1) + b"\0"
    ones, has_left, has_right = (int.from_bytes(row * height, "little") for row in rows)
    steps: list[tuple[int, ...]] = [()]
    for step in -width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1:
        steps += [(*earlier, step) for earlier in steps]
    return ones, has_left, has_right, steps


class Sight:
    """What a player sees and has worked out. A set of cells has 1 in the byte of each.

    Covered cells are in exactly one of `safe`, `mined` and `unknown`.
    """

    def __init__(self, width: int, height: int, mines: int) -> None:
        self.width, self.height, self.mines = width, height, mines
        self.size = width * height
        self.ones, self._has_left, self._has_right, self._steps = _shape(width, height)
        self.unknown = self.ones
        self.opened = self.numbers = self.safe = self.mined = 0

    @classmethod
    def of(cls, position: Position) -> "Sight":
        sight = cls(position.width, position.height, position.mines)
        text = "".join(position.rows).encode()
        sight.unknown = int.from_bytes(text.translate(_COVERED), "little")
        sight.numbers = int.from_bytes(text.translate(_NUMBER), "little")
        sight.opened = sight.ones ^ sight.unknown
        return sight

    @property
    def mines_left(self) -> int:
        return self.mines - self.mined.bit_count()

    def spelled(self, cells: int) -> bytes:
        """A byte for each cell, without the row that `near` spills below the board."""
        return cells.to_bytes(self.size + self.width, "little")[: self.size]

    def listed(self, cells: int) -> list[int]:
        found, cell, find = [], -1, self.spelled(cells).find
        while (cell := find(1, cell + 1)) >= 0:
            found.append(cell)
        return found

    def gathered(self, cells: list[int]) -> int:
        marks = bytearray(self.size)
        for cell in cells:
            marks[cell] = 1
        return int.from_bytes(marks, "little")

    def near(self, cells: int) -> int:
        """For each cell, how many of `cells` are in the 3x3 around it."""
        across = cells + (cells << 8 & self._has_left) + (cells >> 8 & self._has_right)
        row = 8 * self.width
        return across + (across << row) + (across >> row)

    def nonzero(self, counts: int) -> int:
        """The cells whose count, at most 16, is not 0."""
        return counts + 15 * self.ones >> 4 & self.ones

    def reveal(self, cells: int, numbers: int) -> None:
        self.opened |= cells
        self.numbers |= numbers
        self.safe &= ~cells
        self.unknown &= ~cells

    def mark(self, safe: int, mined: int) -> None:
        self.safe |= safe
        self.mined |= mined
        self.unknown &= ~(safe | mined)

    def deduce(self) -> bool:
        """Settle what each number settles alone, once. Says whether there was anything."""
        near, nonzero, opened, unknown = self.near, self.nonzero, self.opened, self.unknown
        found = near(self.mined)
        satisfied = opened & ~nonzero(self.numbers ^ found)
        full = opened & ~nonzero(self.numbers ^ found + near(unknown))
        safe = nonzero(near(satisfied)) & unknown
        mined = nonzero(near(full)) & unknown & ~safe
        self.mark(safe, mined)
        return bool(safe or mined)

    def settle(self) -> None:
        """Deduce until nothing is left, and check that each number can still be met."""
        for _ in range(_CELL_ROUNDS // self.size):
            if not self.deduce():
                break
        guard, found = self.opened << 4, self.near(self.mined)
        enough = (self.numbers | self.ones << 4) - found
        possible = (found + self.near(self.unknown) | self.ones << 4) - self.numbers
        if broken := guard & ~(enough & possible):
            raise ContradictionError(cell=(broken & -broken).bit_length() // 8)

    def constraints(self) -> list[Constraint]:
        """For each number beside unknown cells, those cells and the mines among them."""
        unknown, ones, row = self.unknown, self.ones, 8 * self.width
        left, right = unknown << 8 & self._has_left, unknown >> 8 & self._has_right
        three = left | unknown << 1 | right << 2
        everywhere = 255 * ones
        sides = self.spelled(
            (three << row | left << 3 | right << 4 | three >> row << 5) & everywhere
        )
        needs = self.spelled(self.numbers - (self.near(self.mined) & 255 * self.opened))
        steps = self._steps
        return list(
            dict.fromkeys(
                [
                    (tuple([cell + step for step in steps[sides[cell]]]), needs[cell])
                    for cell in self.listed(self.opened & self.nonzero(self.near(unknown)))
                ]
            )
        )

    def interior(self) -> int:
        """The unknown cells that touch no number."""
        return self.unknown & ~self.nonzero(self.near(self.opened))
