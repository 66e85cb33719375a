"""One import of replays: it stores the games that the second worker has read, each only once."""

from collections import Counter, defaultdict

from minesweeper.analysis.results import Result
from minesweeper.app.features import importing_games
from minesweeper.app.features.importing_room import ImportedRoom
from minesweeper.app.features.slices import Pause, Work
from minesweeper.app.jobs.importing import Batch
from minesweeper.app.storage import names, replays, results, seen_files
from minesweeper.app.storage.imported_ids import UNDATED, date_and_content
from minesweeper.app.storage.table import Storage, Task
from minesweeper.core.errors import FormatError

MOST_LISTED = 1000  # Damaged files. Further ones are only counted.
_KNOWN_AT_ONCE = 200


def _figures(game: Result) -> tuple[object, ...]:
    """What a game has in common with its exported file. One that was left may end earlier there."""
    ms = 0 if game.outcome == "abandoned" else game.ms
    return game.level, game.outcome, ms, game.bbbv, game.solved_bbbv


class Run:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._dates: defaultdict[str, set[str]] = defaultdict(set)  # Of imported games, by content.
        self._fresh: set[str] = set()  # The contents of the games that this import adds.
        self._played_here: defaultdict[tuple[object, ...], list[str]] | None = None
        self.room = ImportedRoom(storage, set(), 0)
        self.names: Counter[str] | None = None  # The games of each, once they have been counted.
        self.added = self.known = self.others = self.damaged = self.assisted = 0
        self.repeated = 0
        self.backups: dict[str, int] = {}  # The size of each, by its name.
        self.added_by = Counter[str]()
        self.last: Result | None = None  # Of those added.
        self.causes: list[tuple[str, str]] = []  # Of damaged files, with their names.

    def prepare(self) -> Work[list[str]]:
        """Gives the digests of the files that need not be read again."""
        storage, seen = self._storage, list[str]()
        games = yield from importing_games.read(storage)
        own, used = (yield from names.own(storage)), (yield from replays.used(storage))
        self.room = ImportedRoom(storage, own, used)
        for start in range(0, len(games), _KNOWN_AT_ONCE):
            self.room.know(some := games[start : start + _KNOWN_AT_ONCE])
            for game in some:
                self._note(game)
            yield Pause(0)
        self.names = importing_games.by_name(games)
        yield from importing_games.scan(
            storage, seen_files.PREFIX, lambda rows: seen.extend(seen_files.digests_in(rows))
        )
        return seen

    def add(self, batch: Batch) -> Work[None]:
        storage, new = self._storage, dict[Result, str]()
        if storage.failing or storage.blocked:
            raise FormatError("This browser's storage cannot take the rest.")
        repeated = 0
        for found in batch["games"]:
            game = Result.from_json(found["result"])
            content = date_and_content(game.id)[1]
            if self._is_imported(game):
                repeated += content in self._fresh
            elif not (found["ours"] and (yield from self._is_own(game))):
                self._note(game)
                self._fresh.add(content)
                new[game] = found["replay"]
        fitting = (yield from self.room.make_way(new)) if new else set()
        # From here on it is one transaction. Another tab may have added some of them.
        added = yield from results.add_all(storage, new)
        yield from self.room.keep({game: new[game] for game in added}, fitting)
        seen_files.put(storage, [found["digest"] for found in batch["games"]])
        self._count(batch, added, repeated)

    def finish(self) -> Task[None]:
        yield from self.room.drop_refused()
        if self.added and self.names:
            yield from importing_games.suggest_name(self._storage, self.names)

    def _count(self, batch: Batch, added: list[Result], repeated: int) -> None:
        assert self.names is not None
        self.names.update(game.player for game in added)
        self.added_by.update(game.player for game in added)
        self.last = added[-1] if added else self.last
        self.added += len(added)
        self.repeated += repeated
        self.backups.update(batch["backups"])
        self.assisted += sum(game.assisted for game in added)
        self.known += batch["seen"] + len(batch["games"]) - len(added) - repeated
        self.others += batch["others"]
        self.damaged += len(batch["damaged"])
        self.causes += batch["damaged"][: MOST_LISTED - len(self.causes)]

    def _note(self, game: Result) -> None:
        date, content = date_and_content(game.id)
        self._dates[content].add(date)

    def _is_imported(self, game: Result) -> bool:
        """A conversion may have lost the date."""
        date, content = date_and_content(game.id)
        dates = self._dates.get(content, set())
        return bool(dates) and (date == UNDATED or bool(dates & {date, UNDATED}))

    def _is_own(self, game: Result) -> Work[bool]:
        """Whether it was played here, and exported."""
        if self._played_here is None:
            self._played_here = defaultdict(list)
            for own in (yield from importing_games.read(self._storage, imported=False)):
                self._played_here[_figures(own)].append(own.id)
        second = game.id[:10]
        alike = self._played_here.get(_figures(game), ())
        return any(game.id.startswith(UNDATED) or it.startswith(second) for it in alike)
