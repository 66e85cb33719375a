"""The best move: a safe cell if there is one, otherwise the guess most likely to win."""

from typing import NamedTuple

from minesweeper.core.errors import MoveError, check_type
from minesweeper.core.geometry import straight_steps
from minesweeper.core.position import Position
from minesweeper.core.rules import FirstClick
from minesweeper.solver.endgame import endgame_guess, isolated_guess
from minesweeper.solver.fifty_fifty import FiftyFifties
from minesweeper.solver.known_cells import KnownCells
from minesweeper.solver.limits import ContradictionError, TooHardError
from minesweeper.solver.lookahead import GuessScore, look_ahead
from minesweeper.solver.odds import Odds, odds_in, with_cause
from minesweeper.solver.solved import TOLERANCE, SolvedPosition, solve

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
    check_type(position, Position)
    known = KnownCells.of(position)
    try:
        known.settle()
        solved = solve(known, {})
    except ContradictionError as error:
        raise with_cause(error, known) from None
    except TooHardError:
        cell = safest(odds_in(known, steps=0))
    else:
        if known.safe:
            shown = "".join(position.rows)
            cell = min(known.as_list(known.safe), key=lambda safe: shown[safe] == "F")
        elif solved is None:
            raise MoveError("There is no move: every cell without a mine is open.")
        else:
            cell = best_guess(solved) if known.opened else start(known.width, known.height, "safe")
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


def best_guess(solved: SolvedPosition) -> int:
    for search in isolated_guess, endgame_guess:
        if (cell := search(solved)) is not None:
            return cell
    fifty_fifties = FiftyFifties(solved)
    try:
        cells = fifty_fifties.unavoidable()
        if len(cells) == 1:
            return cells[0]
        if cells:
            return _best_of(solved, fifty_fifties, cells, only=True)
        return _best_of(solved, fifty_fifties, _candidates(solved, fifty_fifties), only=False)
    except TooHardError:
        return plain_guess(solved)


def plain_guess(solved: SolvedPosition) -> int:
    """The safest cell, and of those the one with the fewest unknown neighbours."""
    known = solved.known
    unknown_near = known.as_bytes(known.near(known.unknown))
    return min(
        known.as_list(known.unknown), key=lambda cell: (solved.risk(cell), unknown_near[cell])
    )


def _candidates(solved: SolvedPosition, fifty_fifties: FiftyFifties) -> list[int]:
    """The cells that are safe enough to be scored by looking ahead."""
    informative = [cell for cell in solved.chance if not solved.is_uninformative(cell)]
    best = 1 - min(map(solved.risk, informative), default=1)
    interior = solved.counted.interior and 1 - solved.inside
    threshold = _FRONTIER_SHARE * max(best, interior)
    cells = [cell for cell in informative if 1 - solved.chance[cell] >= threshold]
    cells += [
        c for c, chance in fifty_fifties.involved.items() if 1 - solved.risk(c) + chance > threshold
    ]
    if interior > _INTERIOR_SHARE * best:
        cells += _interior_candidates(solved.known)
    return cells or [plain_guess(solved)]


def _interior_candidates(known: KnownCells) -> list[int]:
    """Cells with few unknown neighbours, and cells two steps in a straight line from a number."""
    cells = known.as_list(known.interior())
    if len(cells) < _FEW_CELLS:
        return cells
    unknown_near = known.as_bytes(known.near(known.unknown))
    numbers = known.as_list(known.opened & known.nonzero(known.near(known.unknown)))
    beyond = set()
    for number in numbers:
        across, down = straight_steps(known.width, known.height, number, 2)
        beyond.update([number + step for step in across + down])
    return [cell for cell in cells if cell in beyond or 3 <= unknown_near[cell] <= 4] or cells[:1]


def _best_of(
    solved: SolvedPosition, fifty_fifties: FiftyFifties, cells: list[int], *, only: bool
) -> int:
    """The best two-move score. Unless `only`, a safer cell that it would lead to replaces it."""
    cells = sorted(set(cells), key=lambda cell: (solved.risk(cell), len(solved.beside(cell)), cell))
    best, choice, sure = 0.0, cells[0], None
    seen: dict[tuple[object, ...], tuple[float, GuessScore | None]] = {}
    try:
        for cell in cells:
            bonus = 1 + _INFLUENCE * fifty_fifties.influence(cell) / (1 - solved.risk(cell))
            floor = best / bonus / (1 + _PROGRESS)
            if 1 - solved.risk(cell) < floor:
                continue
            # Cells whose neighbours are in the same boxes have the same score.
            boxes_beside = tuple(solved.place.get(other) for other in solved.beside(cell))
            key = solved.place.get(cell), len(boxes_beside), *filter(None, boxes_beside)
            if key not in seen or (seen[key][1] is None and floor < seen[key][0]):
                seen[key] = floor, look_ahead(solved, cell, floor)
            ahead = seen[key][1]
            if ahead and ahead.numbers > 1:
                score = ahead.survival * bonus * (1 + _PROGRESS * ahead.progress)
                if score > best + TOLERANCE:
                    best, choice, sure = score, cell, ahead.sure
    except TooHardError:
        pass  # The safest came first, so the best so far will do.
    if sure and not only:
        safer = (c for c in cells if c in sure and solved.risk(c) < solved.risk(choice) - TOLERANCE)
        return next(safer, choice)
    return choice
