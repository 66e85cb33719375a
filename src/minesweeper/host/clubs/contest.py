"""What seasons, ratings and members' pages are made from, whatever kind of play it was.

An address here is relative to the club's page.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from minesweeper.host.tournament import RaceResult


class Game(NamedTuple):
    result: RaceResult
    replay: str  # Its address, or empty if it cannot be shown. With `.evf` added it is a file.
    round: int = 0  # In a contest that has several.


class Entry(NamedTuple):
    """How one member did."""

    place: int  # Equals share one. There may be gaps, where guests came.
    games: Sequence[Game]


class Contest(NamedTuple):
    title: str  # As stored, so an open round's may be empty.
    at: int  # Seconds since 1970. It decides the season, and the order for ratings.
    address: str
    entries: Mapping[int, Entry]  # By member, of those who took part.
    ranked: bool = True  # If not, places mean nothing: it scores for taking part, and is unrated.
    counts: bool = True  # If not, it is only on members' pages.
    still_open: bool = False
