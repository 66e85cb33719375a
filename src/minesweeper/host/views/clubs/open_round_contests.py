"""Open rounds and daily boards as seasons, ratings and members' pages see them."""

from collections.abc import Iterator

import sqlalchemy as sql

from minesweeper.host.clubs.club import Club
from minesweeper.host.clubs.contest import Contest, Entry, Game
from minesweeper.host.clubs.open_round import ended
from minesweeper.host.store.clubs import open_rounds
from minesweeper.host.store.clubs.open_rounds import IS_DAILY
from minesweeper.host.store.clubs.open_rounds_schema import OPEN_ROUNDS
from minesweeper.host.tournament import finishing_order

# Older daily boards would bury a member's events, and slow every redraw. Their own pages remain.
_DAILY_DAYS = 30


def contests(connection: sql.Connection, club: Club, now: int) -> Iterator[Contest]:
    wanted = ~IS_DAILY | (OPEN_ROUNDS.c.closes > now - _DAILY_DAYS * 86_400)
    results = open_rounds.results(connection, club.code, wanted)
    watchable = open_rounds.with_replays(connection, club.code, wanted)
    for it in open_rounds.rounds(connection, club.code, wanted):
        finished, entries = ended(results.get(it.key, {})), {}
        for member, place in finishing_order(finished).items():
            replay = open_rounds.replay_address(it.key, member) if it.key in watchable else ""
            entries[member] = Entry(place, [Game(finished[member], replay)])
        if entries:
            at = min(it.closes - bool(it.day), now)  # Midnight belongs to the next day.
            counts = it.closed and not it.day
            yield Contest(it.title, at, it.key, entries, counts=counts, still_open=not it.closed)
