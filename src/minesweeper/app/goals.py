"""The challenges, as data. Progress is stored by key and grade, so add to these but keep both."""

from collections.abc import Callable
from typing import NamedTuple

from minesweeper.text import words
from minesweeper.text.language import N_, ngettext

# Translators, of "{level}": a level's name, such as Expert, which may go in quotes or brackets.
# Translators, of "{misses}": how many boards may be lost or fail the goal.


class Grade(NamedTuple):
    level: str
    wins: int
    seconds: int | None = None  # Playing time over the whole run.
    misses: int | None = None  # Boards that may fail to count; None for any number.
    efficiency: int = 0  # In percent, for a win to count.

    def fields(self) -> dict[str, object]:
        level, time = words.level_name(self.level), words.minutes(1000 * (self.seconds or 0))
        return {"level": level, "time": time, "misses": self.misses, "percent": self.efficiency}


class Goal(NamedTuple):
    name: str
    task: Callable[[Grade], str]  # What a grade asks, in a sentence.
    grades: tuple[Grade, ...]
    no_guess: bool = True
    no_flags: bool = False


def _speed(grade: Grade) -> str:
    return ngettext(
        "Win {count} no-guess {level} board in {time}.",
        "Win {count} no-guess {level} boards in {time}.",
        grade.wins,
        **grade.fields(),
    )


def _no_flags(grade: Grade) -> str:
    return ngettext(
        "Win {count} no-guess {level} board without a flag, missing at most {misses}.",
        "Win {count} no-guess {level} boards without a flag, missing at most {misses}.",
        grade.wins,
        **grade.fields(),
    )


def _efficiency(grade: Grade) -> str:
    return ngettext(
        "Win {count} no-guess {level} board at {percent}% efficiency or more, "
        "missing at most {misses}.",
        "Win {count} no-guess {level} boards at {percent}% efficiency or more, "
        "missing at most {misses}.",
        grade.wins,
        **grade.fields(),
    )


def _streak(grade: Grade) -> str:
    return ngettext(
        "Win {count} no-guess {level} board in a row.",
        "Win {count} no-guess {level} boards in a row.",
        grade.wins,
        **grade.fields(),
    )


def _endurance(grade: Grade) -> str:
    return ngettext(
        "Win {count} {level} board in {time}.",
        "Win {count} {level} boards in {time}.",
        grade.wins,
        **grade.fields(),
    )


GOALS = {
    "speed": Goal(
        # Translators: a challenge's name: wins against the clock.
        N_("Speed"),
        _speed,
        (
            Grade("beginner", 3, seconds=240),
            Grade("beginner", 5, seconds=150),
            Grade("intermediate", 3, seconds=360),
            Grade("intermediate", 5, seconds=300),
            Grade("expert", 3, seconds=360),
        ),
    ),
    "no-flags": Goal(
        # Translators: a challenge's name.
        N_("No flags"),
        _no_flags,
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
        N_("Efficiency"),
        _efficiency,
        (
            Grade("beginner", 2, misses=3, efficiency=70),
            Grade("beginner", 3, misses=3, efficiency=90),
            Grade("intermediate", 2, misses=3, efficiency=95),
            Grade("intermediate", 3, misses=3, efficiency=105),
            Grade("expert", 2, misses=3, efficiency=110),
        ),
    ),
    "streak": Goal(
        N_("Win streak"),
        _streak,
        (
            Grade("beginner", 3, misses=0),
            Grade("beginner", 10, misses=0),
            Grade("intermediate", 5, misses=0),
            Grade("expert", 3, misses=0),
            Grade("evil", 5, misses=0),
        ),
    ),
    "endurance": Goal(
        # Translators: a challenge's name: many wins within a total time.
        N_("Endurance"),
        _endurance,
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
