"""A position solved exactly, in the form that choosing a guess needs."""

from collections.abc import Iterable, Sequence
from math import comb

from minesweeper.core.grid import around
from minesweeper.solver.counting import Constraint, Tally, components, count
from minesweeper.solver.limits import Budget, ContradictionError
from minesweeper.solver.sight import Sight
from minesweeper.solver.weighing import Weighing

Memory = dict[tuple[Constraint, ...], Tally]  # Components already counted.
TINY = 1e-11  # Chances closer than this are the same but for rounding.


def solve(sight: Sight, memory: Memory) -> "Field | None":
    """Mark in `sight` every cell that can be settled, stopping once there is a safe one.

    Gives the field if a guess is needed. Raises `ContradictionError` or `TooHardError`.
    """
    while sight.unknown or sight.mines_left:
        budget, tallies = Budget(), []
        for group in map(tuple, components(sight.constraints())):
            if group not in memory:
                memory[group] = count(group, budget)
            tallies.append(memory[group])
        interior = sight.interior()
        weighing = Weighing(tallies, interior.bit_count(), sight.mines_left, budget)
        chances, inside = list(weighing.chances()), weighing.interior_chance
        safe = sight.gathered([cell for cells, p in chances if p == 0 for cell in cells])
        mined = sight.gathered([cell for cells, p in chances if p == 1 for cell in cells])
        safe |= interior * (inside == 0)
        mined |= interior * (inside == 1)
        if not safe | mined:
            return Field(sight, weighing, chances)
        sight.mark(safe, mined)
        if safe:
            break
    return None


def looks_dead(
    cells: list[int], known: dict[int, tuple[Sequence[int], float]], inside: float
) -> bool:
    """Whether `cells`, a cell and its unknown neighbours, seem to hold a fixed number of mines.

    Then the cell has only one number to show. They must be whole boxes, and their chances must
    add up to a whole number, which otherwise happens only by coincidence.
    """
    total = 0.0
    for cell in cells:
        if cell not in known:
            if 0 < inside < 1:
                return False
            continue
        box, chance = known[cell]
        if 0 < chance < 1:
            total += chance
            for other in box:
                if other not in cells:
                    return False
    return abs(total - round(total)) < TINY


class Field:
    """A position in which no unknown cell is certain. `chance` has the frontier's cells."""

    def __init__(
        self, sight: Sight, weighing: Weighing, chances: Iterable[tuple[Sequence[int], float]]
    ) -> None:
        self.sight, self.weighing, self.tallies = sight, weighing, weighing.tallies
        self.layouts = weighing.layouts
        self.inside = weighing.interior_chance
        self._known = {cell: box for box in chances for cell in box[0]}
        self.chance = {cell: box[1] for cell, box in self._known.items()}
        self.unknown, self.opened = sight.spelled(sight.unknown), sight.spelled(sight.opened)
        self.place = {
            cell: (tally, box)
            for tally in self.tallies
            for box, cells in enumerate(tally.boxes)
            for cell in cells
        }
        self.budget = Budget()
        self._beside: dict[int, list[int]] = {}

    def risk(self, cell: int) -> float:
        return self.chance.get(cell, self.inside)

    def beside(self, cell: int) -> list[int]:
        """A cell's unknown neighbours."""
        if cell not in self._beside:
            others = around(self.sight.width, self.sight.height, cell)
            self._beside[cell] = [other for other in others if self.unknown[other]]
        return self._beside[cell]

    def is_dead(self, cell: int) -> bool:
        return looks_dead([*self.beside(cell), cell], self._known, self.inside)

    def chance_that(self, mined: Sequence[int], clear: Sequence[int]) -> float:
        """The chance that some unknown cells all hold mines while others are all clear."""
        interior, mines = self.weighing.interior, self.weighing.mines
        fixed: dict[Tally, dict[int, tuple[int, int]]] = {}
        for cells, mine in (mined, 1), (clear, 0):
            for cell in cells:
                if cell in self.place:
                    tally, box = self.place[cell]
                    boxes = fixed.setdefault(tally, {})
                    taken, held = boxes.get(box, (0, 0))
                    boxes[box] = taken + 1, held + mine
                else:
                    interior -= 1
                    mines -= mine
        try:
            tallies = [self._with(t, fixed[t]) if t in fixed else t for t in self.tallies]
            self.budget.spend(10 + len(tallies))
            return Weighing(tallies, interior, mines, self.budget).layouts / self.layouts
        except ContradictionError:
            return 0.0

    def _with(self, tally: Tally, fixed: dict[int, tuple[int, int]]) -> Tally:
        """Recount the ways, given for some boxes how many cells are fixed and how many mined."""
        bits = sum(tally.ways).bit_length()
        self.budget.spend(sum(map(len, tally.layers)) * (2000 + bits * tally.least) // 4000)
        reached = {0: 1}
        for box, moves in enumerate(tally.layers):
            taken, held = fixed.get(box, (0, 0))
            size = len(tally.boxes[box]) - taken
            following: dict[int, int] = {}
            for state, mines, after in moves:
                if state in reached and 0 <= mines - held <= size:
                    ways = reached[state] * comb(size, mines - held) << bits * mines
                    following[after] = following.get(after, 0) + ways
            if not following:
                raise ContradictionError
            reached = following
        whole, mask = reached[0] >> bits * tally.least, (1 << bits) - 1
        counts = [whole >> place & mask for place in range(0, whole.bit_length(), bits)]
        return Tally((), tally.least, counts, [], [])
