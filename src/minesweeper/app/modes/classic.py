"""An ordinary game: a board that nobody has seen, dealt at the first opening."""

from minesweeper.analysis.results import Tally
from minesweeper.app.context import Context
from minesweeper.app.job_client import Then
from minesweeper.app.modes.base import Mode
from minesweeper.core.errors import RulesError
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.rules import Rules
from minesweeper.text import records, words
from minesweeper.text.language import _, ngettext
from minesweeper.ui import widgets


def undealt(context: Context, rules: Rules, *, no_guess: bool, **info: str) -> Playthrough:
    kind = "no-guess" if no_guess else "random"
    return Playthrough(rules, context.new_seed(), {"id": context.new_id(), "kind": kind, **info})


class Classic(Mode):
    follows_settings = True

    def __init__(self, context: Context, game: Playthrough) -> None:
        super().__init__(context, game)
        self.deals_slowly = self._no_guess = game.info["kind"] == "no-guess"

    @staticmethod
    def new(context: Context, level: str) -> "Classic":
        """Under the player's settings. Evil is always a no-guess board."""
        rules, settings = Rules.parse(level, "safe"), context.settings
        no_guess = settings["noGuess"] or rules.level == "evil"
        try:
            rules = Rules.parse(level, "opening" if no_guess else settings["firstClick"])
        except RulesError:
            no_guess = False  # There is no room for an opening, but a game must start.
        return Classic(context, undealt(context, rules, no_guess=no_guess))

    @property
    def category(self) -> str:
        rules = self.game.rules
        return f"{rules.level} {'no-guess' if self._no_guess else rules.first_click}"

    @property
    def caption(self) -> str:
        if not self._no_guess or self.game.rules.level == "evil":
            return super().caption
        # Translators: in the title bar, which has room for about 25 letters.
        return _("{level}, no-guess", level=super().caption)

    def deal(self, first: int, then: Then, failed: Then) -> None:
        def dealt(cells: str) -> None:
            self.screen.release(self)
            then(cells)

        def refused(why: str) -> None:
            self.screen.release(self)
            failed(why)

        self.screen.note(self, widgets.quiet(_("Dealing a board that needs no guess…")))
        arguments = self.game.rules.level, first, self.context.new_seed()
        self.context.jobs.ask("deal", "deal.no_guess", *arguments, then=dealt, failed=refused)

    def first_hint(self) -> str:
        if self.game.rules.first_click == "off":
            return super().first_hint()
        return _("The first click is safe anywhere. The middle tends to open the most.")

    def shown(self) -> None:
        settings = self.context.settings
        if self.game.status != "ready":
            return
        if self._no_guess:
            self.screen.note(self, widgets.quiet(_("No-guess board: start anywhere.")))
            self.context.jobs.ask("deal", "deal.warm_up", then=_ignore, failed=_ignore)
        elif self.game.rules.first_click == "safe" and (
            settings["noGuess"] or settings["firstClick"] == "opening"
        ):
            crowded = _("This board has no room for an opening, so only the first cell is safe.")
            self.screen.note(self, widgets.quiet(crowded))

    def moved(self) -> None:
        if self.game.status != "ready":
            self.screen.release(self)

    def standing(self, tally: Tally) -> list[str]:
        best, game_id = words.seconds(tally.best_ms), self.game.info["id"]
        if not (standing := records.beaten(tally, game_id)):
            standing = [_("Your best is {time}.", time=best)]
        elif tally.best_id != game_id:
            standing.append(_("Your best time is {time}.", time=best))
        streak = ngettext("{count} win in a row.", "{count} wins in a row.", tally.streak)
        return [*standing, streak] if tally.streak > 1 else standing


def _ignore(result: object) -> None:
    pass
