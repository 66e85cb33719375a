"""Reviewing games one by one in the second worker, for as long as the Time tab is open."""

from collections.abc import Callable

from minesweeper.analysis.results import Result
from minesweeper.analysis.time_use import TimeUse
from minesweeper.app.features import record_book
from minesweeper.app.session import DIALOG_LANE, Session
from minesweeper.app.storage import timings
from minesweeper.app.storage.table import REPLAYS, Task
from minesweeper.app.storage.timings import Timing
from minesweeper.text.language import _, ngettext

TAB = "time"
_MOST_UNSHOWN = 10  # Writing the tab after every game would take buttons from under the pointer.


class TimeSearch:
    def __init__(self, session: Session, games: list[Result], changed: Callable[[], None]) -> None:
        """`games` are newest first. `changed` writes the tab again."""
        self._session, self._context, self._changed = session, session.context, changed
        self.games = games
        self.left: list[Result] = []
        self.running = False
        self.failure = ""
        self._done: dict[str, Timing] = {}
        self._unshown = 0

    @property
    def reviewed(self) -> list[tuple[Result, TimeUse]]:
        done = ((game, self._done.get(game.id)) for game in self.games)
        return [(game, it.use) for game, it in done if it and it.use]

    @property
    def _in_sight(self) -> bool:
        return record_book.of(self._session).returns_to(TAB)

    def progress(self) -> tuple[str, float]:
        # Translators: {count} is the number of games that are left.
        line = ngettext(
            "Reviewing your games: {count} to go.",
            "Reviewing your games: {count} to go.",
            len(self.left),
        )
        return line, 1 - len(self.left) / len(self.games)

    def start(self) -> Task[None]:
        self._done = yield from timings.read(self._context.storage, self.games)
        self.left = [game for game in self.games if game.id not in self._done]
        self.failure = ""
        yield from self._ask()

    def stop(self) -> None:
        if self.running:
            self._context.jobs.cancel(DIALOG_LANE)
        self.running = False

    def _ask(self) -> Task[None]:
        replay = None
        while self.left and not (
            replay := (yield from self._context.storage.get(REPLAYS + self.left[0].id))
        ):
            del self.left[0]  # No row says so, since an import may bring the replay.
        self.running = bool(self.left)
        if self.running:
            self._context.jobs.ask(
                DIALOG_LANE,
                "time_use.game",
                str(replay),
                then=self._found,
                failed=self._failed,
                progress=self._stop_if_closed,
            )

    def _stop_if_closed(self, share: float) -> None:
        if not self._in_sight:
            self.stop()

    def _found(self, row: object) -> Task[None]:
        game, screen = self.left.pop(0), self._context.screen
        self._done[game.id] = timing = Timing(game.id, game.ms, timings.read_use(row))
        timings.put(self._context.storage, timing)
        self.running = False
        if not self._in_sight:
            return
        yield from self._ask()
        self._unshown += 1
        if not self.running:
            screen.say(_("Your games have been reviewed."))
        elif self._unshown < min(_MOST_UNSHOWN, len(self._done) - self._unshown):
            line, share = self.progress()
            screen.frame["values"] = {"searching": line, "searched": share}
            return
        self._unshown = 0
        self._changed()

    def _failed(self, why: str) -> None:
        self.running, self.failure = False, why
        if self._in_sight:
            self._changed()
