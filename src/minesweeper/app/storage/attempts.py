"""The first attempt at each daily board."""

import re
import time
from dataclasses import asdict, dataclass

from minesweeper.app.storage.table import Storage, Task
from minesweeper.core.errors import N_
from minesweeper.core.rules import LEVELS
from minesweeper.core.versions import Form

PREFIX = "daily/"
FORM = Form(
    N_("A daily result is damaged."), N_("A daily result comes from a newer version of the game.")
)
OUTCOMES = ("started", "won", "assisted", "lost", "abandoned")
_DAY_MS = 86_400_000


@dataclass(frozen=True, slots=True)
class Attempt:
    day: str
    level: str
    id: str
    outcome: str
    ms: int

    @property
    def key(self) -> str:
        return f"{PREFIX}{self.day}/{self.level}"

    def dump(self) -> str:
        return FORM.dump(asdict(self))

    @classmethod
    def load(cls, text: object) -> "Attempt":
        match FORM.load(text):
            case {
                "day": str(day),
                "level": str(level),
                "id": str(name),
                "outcome": str(how),
                "ms": int(ms),
            } if (
                re.fullmatch(r"\d{4}-(0[1-9]|1[0-2])-\d\d", day)
                and level in LEVELS
                and how in OUTCOMES
            ):
                return cls(day, level, name, how, ms)
        raise FORM.error()


def rank(attempt: Attempt) -> tuple[list[int], int, int]:
    """The earliest attempt is the one that counts; of its copies, the one that ended best."""
    ending = ("started", "abandoned", "lost", "assisted", "won").index(attempt.outcome)
    return [-ord(letter) for letter in attempt.id], ending, -attempt.ms


def day_of(date: int) -> str:
    """The UTC date of a time in milliseconds since 1970."""
    return time.strftime("%Y-%m-%d", time.gmtime(date // 1000))


def read(storage: Storage) -> Task[list[Attempt]]:
    rows = yield from storage.read(PREFIX)
    return list(storage.decode(rows, Attempt.load).values())


def first(storage: Storage, day: str, level: str) -> Task[Attempt | None]:
    return storage.load(f"{PREFIX}{day}/{level}", Attempt.load, reused=True)


def streak(played: list[Attempt], date: int) -> int:
    """Days in a row with a win. Today does not break it until it is over."""
    won = {attempt.day for attempt in played if attempt.outcome == "won"}
    date -= _DAY_MS * (day_of(date) not in won)
    days = 0
    while day_of(date - days * _DAY_MS) in won:
        days += 1
    return days
