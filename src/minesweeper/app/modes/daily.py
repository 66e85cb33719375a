"""A daily board. The first attempt at each level is the one that counts."""

from minesweeper.analysis.metrics import Metrics
from minesweeper.analysis.results import Tally
from minesweeper.app.context import Context
from minesweeper.app.modes.fixed import Fixed
from minesweeper.app.storage import attempts
from minesweeper.app.storage.attempts import Attempt
from minesweeper.app.storage.table import Task
from minesweeper.core.playthrough import Playthrough
from minesweeper.text import dates, words
from minesweeper.text.language import _, ngettext
from minesweeper.ui import widgets
from minesweeper.ui.messages import ShowCompete
from minesweeper.ui.widgets import Child, tag


def day_title(day: str) -> str:
    # Translators: the daily board of a date.
    return _("Daily {day}", day=dates.iso_date(day))


def streak_line(days: int) -> str:
    # Translators: days in a row with a win on a daily board.
    return ngettext("Streak: {count} day.", "Streak: {count} days.", days)


class Daily(Fixed):
    repeats_board = False
    must_start_at_tick = True
    waits_at_restart = waits_at_level_change = True

    def __init__(self, context: Context, game: Playthrough) -> None:
        super().__init__(context, game)
        self.day = game.info.get("day", "")
        self._started = game.status != "ready"

    @property
    def caption(self) -> str:
        return _("Daily board")

    @property
    def title(self) -> str:
        level, day = words.level_name(self.game.rules.level), dates.iso_date(self.day)
        # Translators: a game's name, as in "Expert daily 2026-03-09".
        return _("{level} daily {day}", level=level, day=day)

    @property
    def worth_keeping(self) -> bool:
        stale = self.game.status == "ready" and self.day != attempts.day_of(self.context.date)
        return super().worth_keeping and not stale

    def shown(self) -> None:
        super().shown()
        self.context.later.append(self._end if self.game.over else self._begin)

    def moved(self) -> None:
        super().moved()
        if not self._started and self.game.under_way:
            self._started = True
            self.context.later.append(self._begin)

    def ended(self, metrics: Metrics) -> Task[None]:
        return self._end()

    def standing(self, tally: Tally) -> list[str]:
        return []

    def _end(self) -> Task[None]:
        game = self.game
        outcome = game.status if game.over else "abandoned"
        counts = yield from self._enter(
            "assisted" if game.assisted and outcome == "won" else outcome
        )
        played = yield from attempts.read(self.context.storage)
        text = streak_line(attempts.streak(played, self.context.date))
        share = widgets.button(_("Share result"), ShowCompete())
        self._banner(text if counts else _("Your first attempt stands."), share)

    def _begin(self) -> Task[None]:
        counts = yield from self._enter("started")
        # A later attempt is an ordinary game, which costs nothing to give up.
        self.waits_at_restart = self.waits_at_level_change = counts
        self._banner(
            _("Your first attempt counts.") if counts else _("Only your first attempt counts.")
        )

    def _enter(self, outcome: str) -> Task[bool]:
        """Note how the game stands if it is the day's first attempt, and tell whether it is."""
        game, storage = self.game, self.context.storage
        ms = 0 if outcome == "started" else game.ms
        attempt = Attempt(self.day, game.rules.level, game.info["id"], outcome, ms)
        first = yield from attempts.first(storage, self.day, attempt.level)
        counts = not first or first.id == attempt.id
        if counts and game.status != "ready" and (not first or first.outcome == "started"):
            storage.put(attempt.key, attempt.dump())
        return counts

    def _banner(self, text: str, *more: Child) -> None:
        title = tag("strong", _("Daily {day}.", day=dates.iso_date(self.day)))
        self.screen.banner(tag("p", title, " ", text), *more)
