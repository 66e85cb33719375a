"""All that a club's pages are drawn from, as the database had it at one moment.

Visitors of every language share it, so it holds no translated text.
"""

from minesweeper.host.clubs import seasons
from minesweeper.host.clubs.ratings import Ratings
from minesweeper.host.store.clubs import clubs, events, open_rounds
from minesweeper.host.store.database import Store
from minesweeper.host.views.clubs import open_round_contests
from minesweeper.host.views.clubs.open_rounds import load as load_listing


class Snapshot:
    def __init__(self, store: Store, code: str, now: int, before: "Snapshot | None" = None) -> None:
        """It blocks, so use a thread. What has not changed since `before` is not read again."""
        self.store = store  # For pages that few open, and so are read only then.
        self._read: events.Read = events.load_all(store, code, before._read if before else {})
        self.events = sorted(
            self._read.values(), key=lambda it: (it.starts, it.plan.title, it.code)
        )
        # The roster only grows, so when it is read last it has everyone who has a result.
        with store.transaction() as connection:
            club = clubs.load(connection, code)
            self.listing = load_listing(connection, club, now)
            self.running = open_rounds.running(connection, code)
            self.open_with_results = open_rounds.open_with_results(connection, code)
            contests = list(open_round_contests.contests(connection, club, now))
            self.club = clubs.load(connection, code)
        contests += (event.contest() for event in self.events if event.rounds)
        self.contests = sorted(contests, key=lambda it: (it.at, it.title, it.address))
        self.ratings: Ratings = Ratings(self.contests, before.ratings if before else None)
        self._tables: dict[int, list[seasons.SeasonRow]] = {}

    def table(self, season: int) -> list[seasons.SeasonRow]:
        if season not in self._tables:
            self._tables[season] = seasons.table(self.club, season, self.contests)
        return self._tables[season]
