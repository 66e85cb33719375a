"""Hints, a step at a time, and the odds overlay. Either marks the game as assisted."""

from minesweeper.app.features.base import Feature, handles
from minesweeper.app.session import Session
from minesweeper.core.board import FLAG
from minesweeper.text.hints import HintStep
from minesweeper.text.language import N_, _
from minesweeper.ui import board, widgets
from minesweeper.ui.frames import Odds
from minesweeper.ui.messages import NextHint, ToggleOdds
from minesweeper.ui.widgets import tag

# Translators: the player has had a hint or the odds.
_ASSISTED = N_("Assisted: this game sets no record.")


class Hints(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.game_changed()

    def game_changed(self) -> None:
        self._hint, self._overlay = _Hint(self.session), _Overlay(self.session)

    def cells_changed(self) -> None:
        self._hint.follow()
        self._overlay.follow()

    @handles(NextHint)
    def next_hint(self, message: NextHint) -> None:
        if not (self.session.view or self.session.mode.is_exercise):
            self._hint.advance()

    @handles(ToggleOdds)
    def toggle_odds(self, message: ToggleOdds) -> None:
        if not (self.session.view or self.session.mode.is_exercise):
            self._overlay.toggle()


class _Hint:
    def __init__(self, session: Session) -> None:
        self._session, self._game = session, session.game
        self._screen, self._jobs = session.context.screen, session.context.jobs
        self._steps: list[HintStep] = []  # Still to show. The last one stays.
        self._safe_left = 0

    def advance(self) -> None:
        game = self._game
        if game.status == "ready":
            self._screen.footnote(tag("p", text := self._session.mode.first_hint()))
            self._screen.say(text)
        elif game.status != "playing":
            self._screen.say(_("Hints are for a game in progress."))
        elif self._steps:
            self._show_step()
        elif not self._jobs.busy("hint"):
            self._session.assist()
            self._screen.note(self, widgets.quiet(_("Thinking…")))
            position = str(game.board.position)
            self._jobs.ask("hint", "teach.hint", position, then=self._begin, failed=self._fail)

    def follow(self) -> None:
        """A hint stays up while the player flags what it shows."""
        cells, wrong = self._game.board.cells, self._steps[-1].get("flag") if self._steps else None
        unflagged = wrong is not None and cells[wrong] != FLAG
        opened = self._game.board.safe_left != self._safe_left
        if not self._steps or opened or unflagged or self._game.over:
            self._jobs.cancel("hint")
            self._steps = []
            self._screen.release(self)

    def _begin(self, steps: list[HintStep]) -> None:
        self._steps, self._safe_left = steps, self._game.board.safe_left
        self._show_step(_(_ASSISTED))

    def _fail(self, why: str) -> None:
        self._screen.release(self)
        self._screen.alert(why)

    def _show_step(self, aside: str = "") -> None:
        step = self._steps.pop(0) if len(self._steps) > 1 else self._steps[0]
        more = widgets.button(step["next"], NextHint()) if "next" in step else None
        self._screen.note(
            self, tag("p", step["text"]), more, widgets.quiet(aside), marks=step.get("marks")
        )
        self._screen.say(step.get("speech", step["text"]))
        if "cell" in step:
            self._screen.frame["cursor"] = board.cursor(step["cell"], self._game.rules.width)


class _Overlay:
    def __init__(self, session: Session) -> None:
        self._session, self._game = session, session.game
        self._screen, self._jobs = session.context.screen, session.context.jobs
        self._on = False
        self._exact: bool | None = None  # What the legend last said, if there is one.

    def toggle(self) -> None:
        if self._on:
            self._hide()
            self._screen.say(_("Odds off."))
        elif self._game.status in ("ready", "playing"):
            self._on, self._exact = True, None
            if self._game.status == "ready":
                aside = _("The game will then set no record.")
                self._write(_("Odds will show after the first click."), aside)
            self._screen.odds({"cells": {}, "rest": ""})
            self.follow()

    def follow(self) -> None:
        if self._on and self._game.over:
            self._hide()
        elif self._on and self._game.status == "playing":
            self._session.assist()
            if self._exact is None:
                # Translators: the odds are being worked out.
                self._screen.note(self, widgets.quiet(_("Counting…")), under=True)
            position = str(self._game.board.position)
            self._jobs.ask("odds", "teach.overlay", position, then=self._show, failed=self._fail)

    def _show(self, odds: Odds) -> None:
        self._screen.odds(odds)
        if odds["exact"] != self._exact:
            exact = _("Each cell shows its chance of a mine, in percent.")
            rough = _("This position is too tangled to count exactly. Odds with ~ are estimates.")
            self._write(exact if odds["exact"] else rough, _(_ASSISTED))
        self._exact = odds["exact"]

    def _write(self, text: str, aside: str) -> None:
        self._screen.note(self, tag("p", text), widgets.quiet(aside), under=True)
        self._screen.say(text, aside)

    def _fail(self, why: str) -> None:
        self._hide()
        self._screen.alert(why)

    def _hide(self) -> None:
        self._on = False
        self._jobs.cancel("odds")
        self._screen.odds(None)
        self._screen.release(self)
