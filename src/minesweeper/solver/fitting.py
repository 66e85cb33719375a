"""Finds a layout that a position could have come from."""

from minesweeper.core.geometry import around
from minesweeper.core.layout import Layout
from minesweeper.core.position import Position
from minesweeper.core.rng import Rng
from minesweeper.solver.counting import Constraint, completions, count, split_components
from minesweeper.solver.known_cells import KnownCells
from minesweeper.solver.limits import Budget, ContradictionError
from minesweeper.solver.odds import with_cause


def fitting_layout(position: Position, rng: Rng) -> Layout:
    """One that has a mine under every flag. Not all are equally likely.

    Raises `ContradictionError` or `TooHardError`.
    """
    cells = "".join(position.rows)
    flags = [cell for cell, look in enumerate(cells) if look == "F"]
    try:
        constraints = _constraints(cells, position.width, position.height)
        touched = {cell for covered, _ in constraints for cell in covered}
        interior = [cell for cell, look in enumerate(cells) if look == "H" and cell not in touched]
        mines = _place(constraints, interior, position.mines - len(flags), rng)
    except ContradictionError as error:
        raise with_cause(error, KnownCells.of(position)) from None
    return Layout.of(position.width, position.height, flags + mines)


def _constraints(cells: str, width: int, height: int) -> list[Constraint]:
    found = []
    for cell, look in enumerate(cells):
        if look.isdigit():
            near = around(width, height, cell)
            covered = tuple(other for other in near if cells[other] == "H")
            need = int(look) - sum(cells[other] == "F" for other in near)
            if not 0 <= need <= len(covered):
                raise ContradictionError(cell=cell)
            if covered:
                found.append((covered, need))
    return found


def _place(constraints: list[Constraint], interior: list[int], left: int, rng: Rng) -> list[int]:
    budget = Budget()
    components = [count(group, budget) for group in split_components(constraints)]
    steps = [step for it in components for step in zip(it.boxes, it.layers, strict=True)]
    ends = completions(steps, len(interior), budget)
    if left < 0 or not ends.pop()[0] >> left & 1:
        raise ContradictionError
    mines, state = [], 0
    for box, moves in steps:
        later = ends.pop()
        fits = [
            (held, after)
            for before, held, after in moves
            if before == state and (later.get(after, 0) << held) >> left & 1
        ]
        held, state = fits[rng.below(len(fits))]
        mines += rng.sample(list(box), held)
        left -= held
    return mines + rng.sample(interior, left)
