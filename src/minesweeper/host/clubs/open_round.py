"""A round that is open until a date. A daily board is one that closes at midnight."""

from collections.abc import Mapping
from datetime import datetime, time, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from minesweeper.host.tournament import RaceResult

KEY = r"round-[A-Z0-9]{6}|daily-2[0-9]{3}-[0-9]{2}-[0-9]{2}"
_DAILY_MINUTES = {"beginner": 5, "intermediate": 10}
_LONGER_DAILY_MINUTES = 30

Results = Mapping[int, RaceResult | None]  # By member. None is an attempt that is under way.


class OpenRound(NamedTuple):
    key: str  # It fits `KEY`, and is the address of the round's page too.
    title: str  # Empty for a daily board, and for a round that was given none.
    level: str
    minutes: int
    closes: int  # Seconds since 1970.
    closed: bool = False  # That time has passed and every attempt has ended, so it may be shown.

    @property
    def day(self) -> str:
        """As in `2026-12-31`, if this is a daily board."""
        return day_of(self.key)

    def takes_attempts(self, now: float) -> bool:
        return not self.closed and now < self.closes


class Daily(NamedTuple):
    """What an organiser chooses about the daily board."""

    level: str = "beginner"  # Empty if it is off.
    zone: str = "UTC"

    def round_at(self, now: float) -> OpenRound | None:
        if not self.level:
            return None
        zone = ZoneInfo(self.zone if self.zone in zones() else "UTC")
        today = datetime.fromtimestamp(now, zone).date()
        midnight = datetime.combine(today + timedelta(days=1), time(), zone)
        minutes = _DAILY_MINUTES.get(self.level, _LONGER_DAILY_MINUTES)
        return OpenRound(f"daily-{today}", "", self.level, minutes, int(midnight.timestamp()))


def day_of(key: str) -> str:
    kind, _dash, day = key.partition("-")
    return day if kind == "daily" else ""


@cache
def zones() -> frozenset[str]:
    """The names of time zones, such as `Europe/Oslo`."""
    return frozenset(name for name in available_timezones() if "/" in name) | {"UTC"}


def ended(results: Results) -> dict[int, RaceResult]:
    return {member: result for member, result in results.items() if result}
