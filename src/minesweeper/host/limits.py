"""What the host allows. docs/host.md lists these."""

import time
import unicodedata
from dataclasses import dataclass

from minesweeper.core.errors import MinesweeperError


class HostError(MinesweeperError):
    """Something that the host will not or cannot do. The message names the cause."""


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 1024
    messages_a_second: int = 30
    message_burst: int = 120
    unsent_bytes: int = 1_000_000
    moves: int = 5_000
    players: int = 100
    watchers: int = 200
    tabs: int = 4
    connections: int = 4_000
    rooms: int = 1_000
    new_rooms_an_hour: int = 60
    idle_seconds: float = 7 * 24 * 3600
    sweep_seconds: float = 600
    hello_seconds: float = 10
    countdown_seconds: int = 3
    away_seconds: float = 30
    # The last to finish sees their board for this long before the results replace it.
    linger_seconds: float = 1.5


class Allowance:
    """A token bucket."""

    def __init__(self, a_second: float, most: float) -> None:
        self._rate, self._most, self._left, self._at = a_second, most, most, time.monotonic()

    def take(self, cost: float = 1) -> bool:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._at) * self._rate)
        self._at = now
        if self._left < cost:
            return False
        self._left -= cost
        return True


def tidy_name(text: object, what: str, most: int) -> str:
    """One line of visible text, with nothing that could reorder or hide what is beside it."""
    spaced = " ".join(text.split()) if isinstance(text, str) else ""
    joiners = "\u200c\u200d"  # Emoji and some scripts need these.
    kept = (c for c in spaced if c in joiners or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    name = " ".join(unicodedata.normalize("NFC", "".join(kept)).strip(f" {joiners}").split())
    if not 1 <= len(name) <= most:
        raise HostError(f"{what} needs from 1 to {most} characters.")
    return name
