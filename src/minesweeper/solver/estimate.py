"""Approximate odds for a position that is too hard to count, by belief propagation."""

from collections.abc import Sequence

from minesweeper.solver.counting import Constraint

_LINK_VISITS = 250_000
_NEVER_SURE = 1e-3  # An estimate stays this far from 0 and 1, which are kept for proofs.


def estimate(
    constraints: Sequence[Constraint], interior: int, mines: int
) -> tuple[dict[int, float], float]:
    """The chance of a mine in each constrained cell, and in an interior cell.

    Each constraint tells each of its cells by what factor it changes the odds of a mine there,
    given what the other constraints say of its other cells.
    """
    evidence = {cell: 1.0 for cells, _ in constraints for cell in cells}
    told = [[1.0] * len(cells) for cells, _ in constraints]
    prior = _odds(mines / (len(evidence) + interior))
    for _ in range(min(max(_LINK_VISITS // (sum(map(len, told)) or 1), 1), 40)):
        for (cells, need), factors in zip(constraints, told, strict=True):
            odds = [prior * evidence[cell] / old for cell, old in zip(cells, factors, strict=True)]
            for place, factor in enumerate(_factors(odds, need)):
                damped = (factor * factors[place]) ** 0.5
                evidence[cells[place]] *= damped / factors[place]
                factors[place] = damped
        expected = sum(_chance(prior * value) for value in evidence.values())
        expected += interior * _chance(prior)
        prior = _odds(_chance(prior * max(mines, _NEVER_SURE) / expected))
    return {cell: _chance(prior * value) for cell, value in evidence.items()}, _chance(prior)


def _factors(odds: list[float], need: int) -> list[float]:
    """For each cell, the weight of the others holding one mine fewer than `need`, to all of it."""
    rest = [[1.0] + [0.0] * need]
    for value in odds[:0:-1]:
        rest.append(_with(rest[-1], value))
    factors, before = [], rest[0]
    for value in odds:
        after = rest.pop()
        mined = sum([before[k] * after[need - 1 - k] for k in range(need)])
        clear = sum([before[k] * after[need - k] for k in range(need + 1)])
        factors.append(min(max(mined / clear, 1e-4), 1e4) if clear else 1e4)
        before = _with(before, value)
    return factors


def _with(weights: list[float], odds: float) -> list[float]:
    return [1.0] + [weights[k] + odds * weights[k - 1] for k in range(1, len(weights))]


def _odds(chance: float) -> float:
    chance = min(max(chance, _NEVER_SURE), 1 - _NEVER_SURE)
    return chance / (1 - chance)


def _chance(odds: float) -> float:
    return min(max(odds / (1 + odds), _NEVER_SURE), 1 - _NEVER_SURE)
