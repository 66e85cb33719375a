"""The best move: a safe cell if there is one, otherwise the guess most likely to win."""

from typing import NamedTuple

from minesweeper.core.errors import MoveError
from minesweeper.core.position import Position
from minesweeper.core.rules import FirstClick
from minesweeper.solver.endgame import endgame_guess, sealed_guess
from minesweeper.solver.field import TINY, Field, solve
from minesweeper.solver.fifties import Fifties
from minesweeper.solver.limits import ContradictionError, TooHardError
from minesweeper.solver.lookahead import Outlook, outlook
from minesweeper.solver.odds import Odds, explained, odds_in
from minesweeper.solver.sight import Sight

# The weights of David Hill's solver; docs/solver.md explains them.
_FRONTIER_SHARE, _INTERIOR_SHARE = 0.9, 0.95
_INFLUENCE, _PROGRESS = 0.9, 0.001
_FEW_CELLS = 30


class Move(NamedTuple):
    x: int
    y: int


def best_move(position: Position) -> Move:
    """The cell to open next, which unpacks to `x, y`. It may be under a wrong flag.

    Raises `MinesweeperError` if no layout fits the position, or if only mines are covered.
    """
    sight = Sight.of(position)
    try:
        sight.settle()
        field = solve(sight, {})
    except ContradictionError as error:
        raise explained(error, sight) from None
    except TooHardError:
        cell = safest(odds_in(sight, steps=0))
    else:
        if sight.safe:
            shown = "".join(position.rows)
            cell = min(sight.listed(sight.safe), key=lambda safe: shown[safe] == "F")
        elif field is None:
            raise MoveError("There is no move: every cell without a mine is open.")
        else:
            cell = best_guess(field) if sight.opened else start(sight.width, sight.height, "safe")
    y, x = divmod(cell, position.width)
    return Move(x, y)


def start(width: int, height: int, first_click: FirstClick) -> int:
    """The best first cell: a corner, which most often opens, unless an opening is promised."""
    if first_click != "opening":
        return 0
    inset = 3 if width * height > 256 else 2
    return min(inset, height // 2) * width + min(inset, width // 2)


def safest(odds: Odds) -> int:
    return min((risk, cell) for cell, risk in enumerate(odds.chance) if risk is not None)[1]


def best_guess(field: Field) -> int:
    for search in sealed_guess, endgame_guess:
        if (cell := search(field)) is not None:
            return cell
    fifties = Fifties(field)
    try:
        cells = fifties.unavoidable()
        if len(cells) == 1:
            return cells[0]
        if cells:
            return _best_of(field, fifties, cells, only=True)
        return _best_of(field, fifties, _candidates(field, fifties), only=False)
    except TooHardError:
        return plain_guess(field)


def plain_guess(field: Field) -> int:
    """The safest cell, and of those the one with the fewest unknown neighbours."""
    sight = field.sight
    crowd = sight.spelled(sight.near(sight.unknown))
    return min(sight.listed(sight.unknown), key=lambda cell: (field.risk(cell), crowd[cell]))


def _candidates(field: Field, fifties: Fifties) -> list[int]:
    """The cells worth looking past."""
    living = [cell for cell in field.chance if not field.is_dead(cell)]
    best = 1 - min(map(field.risk, living), default=1)
    interior = field.weighing.interior and 1 - field.inside
    bar = _FRONTIER_SHARE * max(best, interior)
    cells = [cell for cell in living if 1 - field.chance[cell] >= bar]
    cells += [c for c, chance in fifties.involved.items() if 1 - field.risk(c) + chance > bar]
    if interior > _INTERIOR_SHARE * best:
        cells += _interior_candidates(field.sight)
    return cells or [plain_guess(field)]


def _interior_candidates(sight: Sight) -> list[int]:
    """Corners, pockets, and cells two steps in a straight line from a number."""
    cells = sight.listed(sight.interior())
    if len(cells) < _FEW_CELLS:
        return cells
    width, crowd = sight.width, sight.spelled(sight.near(sight.unknown))
    numbers = sight.listed(sight.opened & sight.nonzero(sight.near(sight.unknown)))
    beyond = {number + step for number in numbers for step in (-2 * width, 2 * width)}
    beyond.update(n + step for n in numbers for step in (-2, 2) if 0 <= n % width + step < width)
    return [cell for cell in cells if cell in beyond or 3 <= crowd[cell] <= 4] or cells[:1]


def _best_of(field: Field, fifties: Fifties, cells: list[int], *, only: bool) -> int:
    """The best two-move score. Unless `only` these will do, a safer stand-in may replace it."""
    cells = sorted(set(cells), key=lambda cell: (field.risk(cell), len(field.beside(cell)), cell))
    best, choice, sure = 0.0, cells[0], None
    seen: dict[tuple[object, ...], tuple[float, Outlook | None]] = {}
    try:
        for cell in cells:
            bonus = 1 + _INFLUENCE * fifties.influence(cell) / (1 - field.risk(cell))
            floor = best / bonus / (1 + _PROGRESS)
            if 1 - field.risk(cell) < floor:
                continue
            # Cells in like surroundings have the same outlook.
            likeness = tuple(field.place.get(other) for other in field.beside(cell))
            key = field.place.get(cell), len(likeness), *filter(None, likeness)
            if key not in seen or (seen[key][1] is None and floor < seen[key][0]):
                seen[key] = floor, outlook(field, cell, floor)
            ahead = seen[key][1]
            if ahead and ahead.numbers > 1:
                score = ahead.survival * bonus * (1 + _PROGRESS * ahead.progress)
                if score > best + TINY:
                    best, choice, sure = score, cell, ahead.sure
    except TooHardError:
        pass  # The safest came first, so the best so far will do.
    if sure and not only:
        safer = (c for c in cells if c in sure and field.risk(c) < field.risk(choice) - TINY)
        return next(safer, choice)
    return choice
