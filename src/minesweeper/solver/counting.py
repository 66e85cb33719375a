"""Counts the ways to put mines in one component: a group of numbers that share covered cells.

Cells touched by the same numbers form a box. Boxes are decided one at a time, and partial
answers merge when the unfinished numbers need the same. docs/solver.md has the method.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

from minesweeper.solver.limits import Budget, ContradictionError

Constraint = tuple[tuple[int, ...], int]  # Up to eight cells, and the mines among them.
_Touch = tuple[int, ...]  # The constraints that touch a box, which also name it.
Moves = list[tuple[int, int, int]]  # From a state, with so many mines in the box, to a state.

CHOOSE = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]
_PLAIN_ORDER = 30  # Up to this many boxes, a better order costs more than it saves.


@dataclass(slots=True, eq=False)
class ComponentCount:
    """A component's arrangements: `ways[k]` of them hold `least + k` mines.

    Those put `mined[b][k]` mines in `boxes[b]` altogether. Each arrangement is a path from
    state 0 to state 0 through `layers`, which has the moves of each box.
    """

    boxes: Sequence[Sequence[int]]
    least: int
    ways: list[int]
    mined: list[list[int]]
    layers: list[Moves]


def split_components(constraints: Sequence[Constraint]) -> list[list[Constraint]]:
    """Group constraints that share cells. Each group is in breadth-first order."""
    touching: dict[int, list[int]] = {}
    for index, (cells, _) in enumerate(constraints):
        for cell in cells:
            if cell in touching:
                touching[cell].append(index)
            else:
                touching[cell] = [index]
    groups, seen = [], [False] * len(constraints)
    for start in range(len(constraints)):
        if seen[start]:
            continue
        seen[start] = True
        group = [constraints[start]]
        for cells, _ in group:
            for cell in cells:
                for index in touching[cell]:
                    if not seen[index]:
                        seen[index] = True
                        group.append(constraints[index])
        groups.append(group)
    return groups


def count(constraints: Sequence[Constraint], budget: Budget) -> ComponentCount:
    """Count one component, as `split_components` gives it."""
    if len(constraints) == 1:
        cells, need = constraints[0]
        if not 0 <= need <= len(cells):
            raise ContradictionError(cell=cells[0])
        ways = CHOOSE[len(cells)][need]
        return ComponentCount([cells], need, [ways], [[need * ways]], [[(0, need, 0)]])
    touches: dict[int, _Touch] = {}
    for index, (cells, need) in enumerate(constraints):
        if not 0 <= need <= len(cells):
            raise ContradictionError(cell=cells[0])
        for cell in cells:
            touches[cell] = touches[cell] + (index,) if cell in touches else (index,)
    boxes: dict[_Touch, list[int]] = {}
    for cell, touch in touches.items():
        if touch in boxes:
            boxes[touch].append(cell)
        else:
            boxes[touch] = [cell]
    budget.spend(12 * len(boxes))
    if len(boxes) > _PLAIN_ORDER:
        boxes = {touch: boxes[touch] for touch in _narrow_order(boxes, len(constraints), budget)}
    layers, total = _explore(constraints, boxes, budget)
    return _add_up(list(boxes.values()), layers, total, budget)


def completions(
    steps: Sequence[tuple[Sequence[int], Moves]], interior: int, budget: Budget
) -> list[dict[int, int]]:
    """Bit k of `[i][state]` says whether k mines can finish a layout with i boxes to go."""
    ends = [{0: (2 << interior) - 1}]
    for _, moves in reversed(steps):
        budget.spend(len(moves) // 4)
        earlier: dict[int, int] = {}
        for state, held, after in moves:
            earlier[state] = earlier.get(state, 0) | ends[-1].get(after, 0) << held
        ends.append(earlier)
    return ends


def _narrow_order(boxes: dict[_Touch, list[int]], size: int, budget: Budget) -> list[_Touch]:
    """An order that keeps few constraints unfinished at once, as the cost is exponential in them.

    From a far end, it always finishes the constraint that starts the fewest others.
    """
    own: list[list[_Touch]] = [[] for _ in range(size)]
    unstarted: list[set[int]] = [set() for _ in range(size)]
    for touch in boxes:
        for index in touch:
            own[index].append(touch)
            unstarted[index].update(touch)
    linked = [tuple(others) for others in unstarted]
    order: dict[_Touch, None] = {}
    active = [size - 1]
    for other in linked[-1]:
        unstarted[other].discard(size - 1)
    while active:
        budget.spend(len(active) // 4)
        costs = [len(unstarted[index]) for index in active]
        chosen = active.pop(costs.index(min(costs)))
        for index in sorted(unstarted[chosen]):
            active.append(index)
            for other in linked[index]:
                unstarted[other].discard(index)
        for touch in own[chosen]:
            order[touch] = None
    return list(order)


def _explore(
    constraints: Sequence[Constraint], boxes: dict[_Touch, list[int]], budget: Budget
) -> tuple[list[Moves], int]:
    """Each box's moves between states, and the number of arrangements.

    A state has five bits for each unfinished constraint: four for what it still needs, and one
    that gets set when that is below zero or, once padded, above the cells it has left.
    """
    room = [len(cells) for cells, _ in constraints]
    units = [0] * len(constraints)
    free: list[int] = []
    fresh = 1
    layers, states = [], {0: 1}
    for touch, cells in boxes.items():
        size = len(cells)
        start = ones = pad = 0
        for index in touch:
            unit = units[index]
            if not unit:
                if free:
                    unit = free.pop()
                else:
                    unit, fresh = fresh, fresh << 5
                units[index] = unit
                start += unit * constraints[index][1]
            ones += unit
            room[index] = left = room[index] - size
            pad += unit * (15 - left)
        for index in touch:
            if not room[index]:
                free.append(units[index])
        guard, choose = ones << 4, CHOOSE[size]
        moves: Moves = []
        reached: dict[int, int] = {}
        for state, ways in states.items():
            after, mines = state + start, 0
            while mines <= size and not after & guard:
                if not after + pad & guard:
                    moves.append((state, mines, after))
                    reached[after] = reached.get(after, 0) + ways * choose[mines]
                after -= ones
                mines += 1
        if not reached:
            raise ContradictionError(cell=cells[0])
        budget.spend(len(moves))
        layers.append(moves)
        states = reached
    return layers, states[0]


def _add_up(
    boxes: list[list[int]], layers: list[Moves], total: int, budget: Budget
) -> ComponentCount:
    """Count by number of mines. A polynomial is one integer, `bits` to a coefficient."""
    bits = total.bit_length() + 3
    # Backwards first, which also drops the states that lead nowhere.
    later, least = {0: 1}, 0
    completions = []
    for cells, moves in zip(reversed(boxes), reversed(layers), strict=True):
        choose = CHOOSE[len(cells)]
        earlier: dict[int, int] = {}
        for state, mines, after in moves:
            if after in later:
                earlier[state] = earlier.get(state, 0) + (
                    later[after] * choose[mines] << bits * mines
                )
        completions.append((later, least))
        later = earlier
        if bits > 24:
            least += _trim(later, bits, budget)
    whole = later[0]
    lowest = ((whole & -whole).bit_length() - 1) // bits
    whole >>= lowest * bits
    least += lowest
    mask, places = (1 << bits) - 1, range(0, whole.bit_length(), bits)
    budget.spend(len(boxes) * len(places) * (whole.bit_length() + 5000) // 20_000)

    mined, reached, behind = [], {0: 1}, 0
    for cells, moves in zip(boxes, layers, strict=True):
        choose = CHOOSE[len(cells)]
        later, ahead = completions.pop()
        following: dict[int, int] = {}
        inside = 0
        if bits > 24:
            longest = max(reached.values()).bit_length() * max(later.values()).bit_length()
            budget.spend(len(later) * longest // 1_400_000)
        for state, mines, after in moves:
            if after in later and state in reached:
                ways = reached[state]
                if mines:
                    ways = ways * choose[mines] << bits * mines
                    inside += mines * ways * later[after]
                following[after] = following.get(after, 0) + ways
        shift = (least - behind - ahead) * bits
        inside = inside >> shift if shift >= 0 else inside << -shift
        mined.append([inside >> place & mask for place in places])
        reached = following
        if bits > 24:
            behind += _trim(reached, bits, budget)
    return ComponentCount(boxes, least, [whole >> place & mask for place in places], mined, layers)


def _trim(polynomials: dict[int, int], bits: int, budget: Budget) -> int:
    """Divide out the mines that every state holds, to keep the integers short. Gives how many."""
    union = 0
    for ways in polynomials.values():
        union |= ways
    budget.spend(len(polynomials) * union.bit_length() // 4000)
    common = ((union & -union).bit_length() - 1) // bits
    if common:
        for state in polynomials:
            polynomials[state] >>= common * bits
    return common
