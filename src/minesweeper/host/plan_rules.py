"""The plans that a host takes. docs/host.md lists these limits."""

from minesweeper.core.errors import quoted
from minesweeper.core.rules import LEVELS, Rules, parse_size
from minesweeper.host.errors import HostError
from minesweeper.host.names import read_title
from minesweeper.host.plan import Plan
from minesweeper.text import words

FORMATS = ("race", "points", "knockout", "coop")
ROUNDS = range(1, 21)
MINUTES = (1, 2, 3, 5, 10, 20, 30, 60)
SHARED_LIVES = (1, 3, 5, 10, 20)
# A race's lives and penalty, by what a mine costs. Even with a penalty, the tenth ends the round.
MINE_COSTS = {
    "round": (1, 0),
    "3 lives": (3, 0),
    "5 lives": (5, 0),
    "5 seconds": (10, 5),
    "10 seconds": (10, 10),
    "30 seconds": (10, 30),
}
_SHORTEST_SIDE, _LONGEST_IN_RACE, _LONGEST_IN_COOP = 8, 50, 100
# In percent of the cells. With fewer, the first opening clears the board. With more, a board that
# needs no guess takes too long to find.
_FEWEST_MINES, _MOST_MINES = 5, 22


def read_level(text: str, *, coop: bool = False) -> str:
    """A level's name or a size, in its usual spelling, if such a board can be dealt."""
    text = text.strip().lower()
    size = LEVELS.get(text) or parse_size(text.replace("/", "x"))
    if size is None:
        raise HostError(
            "There is no board {board}. Use {levels}, or width, height and mines, as in 20x20x60.",
            board=quoted(text),
            levels=", ".join(map(words.level_name, LEVELS)),
        )
    width, height, mines = size
    longest = _LONGEST_IN_COOP if coop else _LONGEST_IN_RACE
    if not _SHORTEST_SIDE <= min(width, height) <= max(width, height) <= longest:
        raise HostError(
            "In this format a board's width and height must be from {least} to {most}.",
            least=_SHORTEST_SIDE,
            most=longest,
        )
    least, most = width * height * _FEWEST_MINES // 100, width * height * _MOST_MINES // 100
    if not least <= mines <= most:
        raise HostError(
            "A {width}x{height} board takes from {least} to {most} mines, so that it needs no "
            "guess and still has something to solve.",
            width=width,
            height=height,
            least=least,
            most=most,
        )
    return Rules(*size).level


def checked(plan: Plan) -> Plan:
    """Refuse a plan that the form could not have made, such as one from a damaged file."""
    coop, levels = plan.format == "coop", (plan.level, *plan.later_levels)
    costs = [(lives, 0) for lives in SHARED_LIVES] if coop else list(MINE_COSTS.values())
    numbers = plan.rounds, plan.minutes, plan.lives, plan.penalty_seconds
    if not (
        all(type(number) is int for number in numbers)
        and all(isinstance(text, str) for text in (plan.title, *levels))
        and plan.format in FORMATS
        and plan.rounds in ROUNDS
        and plan.minutes in MINUTES
        and (plan.lives, plan.penalty_seconds) in costs
    ):
        raise HostError("A room's format, rounds, time limit or lives are not ones on offer.")
    if len(levels) > (most := plan.rounds if plan.format == "points" else ROUNDS[-1]):
        raise HostError(
            "There are more boards than rounds: list {most} at most, not {count}.",
            most=most,
            count=len(levels),
        )
    first, *later = (read_level(level, coop=coop) for level in levels)
    return plan._replace(title=read_title(plan.title), level=first, later_levels=tuple(later))
