"""Perfect play where few layouts are left, by searching them all."""

from collections.abc import Sequence
from itertools import combinations
from operator import itemgetter

from minesweeper.solver.counting import ComponentCount, completions
from minesweeper.solver.limits import Budget, TooHardError
from minesweeper.solver.solved import SolvedPosition

MOST_LAYOUTS = 2500
_STEPS = 300_000

# A set of layouts is a bit mask. For a cell: where it is safe, and that split by its number.
_CellSplit = tuple[int, list[int], int]


def isolated_guess(solved: SolvedPosition) -> int | None:
    """The best cell of a component about which no other move can reveal anything."""
    for component in solved.components:
        if len(component.ways) == 1 and component.ways[0] <= MOST_LAYOUTS:
            cells = {cell for box in component.boxes for cell in box}
            if all(cells.issuperset(solved.beside(cell)) for cell in cells):
                return _search(solved, [component], [], component.least)
    return None


def endgame_guess(solved: SolvedPosition) -> int | None:
    """The cell that wins most often, if there are few enough layouts to find it."""
    if solved.layouts > MOST_LAYOUTS:
        return None
    interior = solved.known.as_list(solved.known.interior())
    return _search(solved, solved.components, interior, solved.counted.mines)


def _search(
    solved: SolvedPosition, components: Sequence[ComponentCount], interior: list[int], mines: int
) -> int | None:
    cells = sorted(
        interior + [cell for component in components for box in component.boxes for cell in box]
    )
    budget = Budget(_STEPS)
    try:
        bit = {cell: 1 << place for place, cell in enumerate(reversed(cells))}
        layouts = _layouts(components, [bit[cell] for cell in interior], mines, bit, budget)
        table = "".join([f"{layout:0{len(cells)}b}" for layout in layouts])
        mined = {cell: int(table[place :: len(cells)], 2) for place, cell in enumerate(cells)}
        everything = (1 << len(layouts)) - 1
        splits = [_split(solved, cell, mined, everything) for cell in cells]
        cell = _Search(budget).best(everything, splits)[1]
    except (TooHardError, RecursionError):
        return None
    return cell if cell >= 0 else min(cells, key=solved.risk)


def _placements(bits: list[int], mines: int) -> list[int]:
    return list(map(sum, combinations(bits, mines)))


def _layouts(
    components: Sequence[ComponentCount],
    interior: list[int],
    mines: int,
    bit: dict[int, int],
    budget: Budget,
) -> list[int]:
    """Every layout, as a mask of cells."""
    steps = [
        step
        for component in components
        for step in zip(component.boxes, component.layers, strict=True)
    ]
    ends = completions(steps, len(interior), budget)
    ends.pop()
    partial = {0: [0]}
    for box, moves in steps:
        later, bits = ends.pop(), [bit[cell] for cell in box]
        longer: dict[int, list[int]] = {}
        for state, held, after in moves:
            if state in partial and after in later:
                totals, placements = later[after] << held, _placements(bits, held)
                longer.setdefault(after, []).extend(
                    layout | placement
                    for layout in partial[state]
                    if totals >> mines - layout.bit_count() & 1
                    for placement in placements
                )
        partial = longer
    return [
        layout | placement
        for layout in partial[0]
        for placement in _placements(interior, mines - layout.bit_count())
    ]


def _split(solved: SolvedPosition, cell: int, mined: dict[int, int], everything: int) -> _CellSplit:
    safe = everything ^ mined[cell]
    parts = [safe]
    for other in solved.beside(cell):
        there = mined[other]
        pairs = zip([*parts, 0], [0, *parts], strict=True)
        parts = [same & ~there | fewer & there for same, fewer in pairs]
    return safe, [part for part in parts if part], cell


class _Search:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._wins: dict[int, int] = {}

    def best(self, layouts: int, splits: list[_CellSplit]) -> tuple[int, int]:
        """How many of `layouts` perfect play wins, and its move, or -1 if no cell informs."""
        self._budget.spend(4 + len(splits) // 2)
        options, groups = [], [layouts]
        for split in splits:
            safe = layouts & split[0]
            if safe:
                for part in split[1]:
                    if first := part & safe:
                        if first != safe:
                            if safe == layouts:
                                groups = [both for g in groups for p in split[1] if (both := g & p)]
                            else:
                                options.append((safe.bit_count(), split))
                        break
        informative = [split for _, split in options]
        if len(groups) > 1:  # Safe cells are all opened, with no alternative tried.
            return sum([self._won(group, informative) for group in groups]), -1
        options.sort(key=itemgetter(0), reverse=True)
        most, move = 1, -1
        for upper_bound, (_, parts, cell) in options:
            if upper_bound <= most:
                break
            for part in parts:
                if group := part & layouts:
                    upper_bound -= group.bit_count() - self._won(group, informative)
                    if upper_bound <= most:
                        break
            else:
                most, move = upper_bound, cell
        return most, move

    def _won(self, layouts: int, splits: list[_CellSplit]) -> int:
        if not layouts & layouts - 1:
            return 1
        wins = self._wins.get(layouts)
        if wins is None:
            wins = self._wins[layouts] = self.best(layouts, splits)[0]
        return wins
