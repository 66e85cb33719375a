"""The chance of a mine in every covered cell. Flags count as covered cells and nothing more."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from minesweeper.core.errors import check_type
from minesweeper.core.position import Position
from minesweeper.solver.counting import Constraint, count, split_components
from minesweeper.solver.known_cells import KnownCells
from minesweeper.solver.layout_count import LayoutCount, share
from minesweeper.solver.limits import STEPS, Budget, ContradictionError, TooHardError

__all__ = ["ContradictionError", "Odds", "TooHardError", "certain", "odds_of", "probabilities"]


@dataclass(frozen=True, slots=True)
class Odds:
    """`chance` is by cell, None where open, and 0 or 1 only where that is proved.

    Unless `exact`, the other chances are estimates and some provable cells may be missing.
    """

    chance: list[float | None]
    safe: list[int]
    mines: list[int]
    exact: bool


def probabilities(position: Position) -> list[list[float | None]]:
    """Rows of each cell's exact chance of a mine, with None where the cell is open.

    Raises `MinesweeperError` if no layout fits the position, or if it is too hard to count.
    """
    check_type(position, Position)
    chance, width = _chances(KnownCells.of(position), STEPS, or_estimate=False)[0], position.width
    return [chance[start : start + width] for start in range(0, len(chance), width)]


def odds_of(position: Position) -> Odds:
    """Exact odds, or past the work budget an estimate. Raises `ContradictionError`."""
    return odds_in(KnownCells.of(position), STEPS)


def odds_in(known: KnownCells, steps: int) -> Odds:
    chance, exact = _chances(known, steps, or_estimate=True)
    safe = [cell for cell, value in enumerate(chance) if value == 0]
    return Odds(chance, safe, [cell for cell, value in enumerate(chance) if value == 1], exact)


def certain(
    constraints: Iterable[tuple[Iterable[int], int]],
    interior: int,
    mines: int,
    steps: int = STEPS,
) -> tuple[list[int], list[int], float]:
    """The cells that are safe in every layout, those mined in every one, and the interior's chance.

    A constraint is up to eight cells (any integers) and how many mines they hold. `interior`
    counts the unsettled cells in no constraint, and `mines` is what they and the constrained
    cells hold together. The chance is 0 or 1 only if the whole interior is safe or mined, and is
    0 when there is none. Raises `ContradictionError`, or `TooHardError` after `steps` of work
    (about a microsecond each).
    """
    plain = [(tuple(cells), need) for cells, need in constraints]
    if any(need and not cells for cells, need in plain):
        raise ContradictionError
    counted = count_layouts([each for each in plain if each[0]], interior, mines, Budget(steps))
    return *settled(counted.chances()), counted.interior_chance


def count_layouts(
    constraints: Sequence[Constraint], interior: int, mines: int, budget: Budget
) -> LayoutCount:
    components = [count(group, budget) for group in split_components(constraints)]
    return LayoutCount(components, interior, mines, budget)


def settled(chances: Iterable[tuple[Sequence[int], float]]) -> tuple[list[int], list[int]]:
    """The safe and the mined cells among some boxes."""
    safe: list[int] = []
    mined: list[int] = []
    for cells, chance in chances:
        if chance == 0:
            safe += cells
        elif chance == 1:
            mined += cells
    return sorted(safe), sorted(mined)


def with_cause(error: ContradictionError, known: KnownCells) -> ContradictionError:
    """The same error, with the place or the mine total that does not fit."""
    if error.cell is not None:
        y, x = divmod(error.cell, known.width)
        return ContradictionError(
            "This position is impossible: no layout of mines fits the numbers around ({x}, {y}).",
            cell=error.cell,
            x=x,
            y=y,
        )
    if known.mines == 1:
        return ContradictionError(
            "This position is impossible: its numbers and covered cells do not fit 1 mine in all."
        )
    return ContradictionError(
        "This position is impossible: its numbers and covered cells "
        "do not fit {mines} mines in all.",
        mines=known.mines,
    )


def _chances(
    known: KnownCells, steps: int, *, or_estimate: bool
) -> tuple[list[float | None], bool]:
    exact = True
    try:
        known.settle()
        constraints, interior = known.constraints(), known.interior()
        problem = constraints, interior.bit_count(), known.mines_left
        try:
            counted = count_layouts(*problem, Budget(steps))
            boxes, inside = list(counted.chances()), counted.interior_chance
        except TooHardError:
            if not or_estimate:
                raise
            exact = False
            boxes, inside = _estimated(*problem)
    except ContradictionError as error:
        raise with_cause(error, known) from None
    kinds = None, 0.0, 1.0, inside
    chance = [kinds[kind] for kind in known.as_bytes(known.safe + 2 * known.mined + 3 * interior)]
    for cells, value in boxes:
        for cell in cells:
            chance[cell] = value
    return chance, exact


def _estimated(
    constraints: list[Constraint], interior: int, mines: int
) -> tuple[list[tuple[Sequence[int], float]], float]:
    """Estimates, overruled by whatever the easier components prove without the mine total."""
    from minesweeper.solver.estimate import estimate

    if not 0 <= mines <= interior + len({cell for cells, _ in constraints for cell in cells}):
        raise ContradictionError
    chances, inside = estimate(constraints, interior, mines)
    boxes: list[tuple[Sequence[int], float]] = [((cell,), p) for cell, p in chances.items()]
    budget = Budget(300_000)
    for group in sorted(split_components(constraints), key=len):
        try:
            component = count(group, budget)
        except TooHardError:
            break
        for cells, mined in zip(component.boxes, component.mined, strict=True):
            if (chance := share(sum(mined), sum(component.ways) * len(cells))) in (0, 1):
                boxes.append((cells, chance))
    return boxes, inside
