"""The daily board of a day that is over. It is no attempt, and leaves the streak alone."""

from minesweeper.analysis.results import Tally
from minesweeper.app.modes.fixed import Fixed
from minesweeper.text import dates, words
from minesweeper.text.language import _
from minesweeper.ui import widgets
from minesweeper.ui.messages import ShowCompete
from minesweeper.ui.widgets import tag


class PastDaily(Fixed):
    must_start_at_tick = True

    @property
    def day(self) -> str:
        return self.game.info.get("day", "")

    @property
    def caption(self) -> str:
        return _("Daily board")

    @property
    def title(self) -> str:
        level = words.level_name(self.game.rules.level)
        return _("{level} daily {day}, not counted", level=level, day=dates.iso_date(self.day))

    def shown(self) -> None:
        self.screen.say(*self._banner())
        super().shown()

    def moved(self) -> None:
        super().moved()
        if self.game.over:
            self._banner()

    def standing(self, tally: Tally) -> list[str]:
        return []  # The banner has said it.

    def _banner(self) -> tuple[str, str]:
        title, text = (
            _("Daily {day}.", day=dates.iso_date(self.day)),
            _("A past day does not count."),
        )
        back = widgets.button(_("Calendar"), ShowCompete(month=self.day[:7]))
        self.screen.banner(
            tag("p", tag("strong", title), " ", text), back if self.game.over else None
        )
        return title, text
