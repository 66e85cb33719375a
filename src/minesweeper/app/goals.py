"""The challenges, as data. Progress is stored by key and grade, so add to these but keep both."""

from typing import NamedTuple

from minesweeper.app import words


class Grade(NamedTuple):
    level: str
    wins: int
    seconds: int | None = None  # Playing time over the whole run.
    misses: int | None = None  # Boards that may fail to count; None for any number.
    efficiency: int = 0  # In percent, for a win to count.


class Goal(NamedTuple):
    name: str
    grades: tuple[Grade, ...]
    no_guess: bool = True
    no_flags: bool = False


GOALS = {
    "speed": Goal(
        "Speed",
        (
            Grade("beginner", 3, seconds=240),
            Grade("beginner", 5, seconds=150),
            Grade("intermediate", 3, seconds=360),
            Grade("intermediate", 5, seconds=300),
            Grade("expert", 3, seconds=360),
        ),
    ),
    "no-flags": Goal(
        "No flags",
        (
            Grade("beginner", 2, misses=3),
            Grade("beginner", 5, misses=2),
            Grade("intermediate", 3, misses=2),
            Grade("expert", 2, misses=2),
            Grade("evil", 2, misses=1),
        ),
        no_flags=True,
    ),
    "efficiency": Goal(
        "Efficiency",
        (
            Grade("beginner", 2, misses=3, efficiency=70),
            Grade("beginner", 3, misses=3, efficiency=90),
            Grade("intermediate", 2, misses=3, efficiency=95),
            Grade("intermediate", 3, misses=3, efficiency=105),
            Grade("expert", 2, misses=3, efficiency=110),
        ),
    ),
    "streak": Goal(
        "Win streak",
        (
            Grade("beginner", 3, misses=0),
            Grade("beginner", 10, misses=0),
            Grade("intermediate", 5, misses=0),
            Grade("expert", 3, misses=0),
            Grade("evil", 5, misses=0),
        ),
    ),
    "endurance": Goal(
        "Endurance",
        (
            Grade("beginner", 10, seconds=900),
            Grade("beginner", 25, seconds=1200),
            Grade("beginner", 50, seconds=1500),
            Grade("intermediate", 20, seconds=2400),
            Grade("intermediate", 40, seconds=3600),
        ),
        no_guess=False,
    ),
}


def task(goal: Goal, grade: Grade) -> str:
    """What a grade asks, in a sentence."""
    text = f"Win {grade.wins} {'no-guess ' * goal.no_guess}{grade.level} boards"
    if goal.no_flags:
        text += " without a flag"
    if grade.efficiency:
        text += f" at {grade.efficiency}% efficiency or more"
    if grade.seconds:
        text += f" in {words.minutes(1000 * grade.seconds)}"
    if grade.misses == 0:
        text += " in a row"
    elif grade.misses:
        text += f", missing at most {grade.misses}"
    return text + "."
