"""Playing: new games, moves and the clock."""

from functools import partial

from minesweeper.app import endings
from minesweeper.app.context import Context
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.summary import Summary, is_newcomer
from minesweeper.app.modes.base import Mode
from minesweeper.app.modes.classic import Classic
from minesweeper.app.modes.fixed import Fixed
from minesweeper.app.session import Session
from minesweeper.app.storage.table import Task
from minesweeper.core.errors import MoveError
from minesweeper.core.layout import Layout
from minesweeper.core.record import Event
from minesweeper.text.language import _, ngettext
from minesweeper.ui import board, widgets
from minesweeper.ui.messages import (
    ChooseLevel,
    ClosePanel,
    Move,
    NewGame,
    Pause,
    Resume,
    SetAttributes,
    Tick,
)

# Translators, of "{columns}": the fields are "9 columns", "9 rows" and "10 mines".

_DOUBLE_PRESS_MS = 700


def asked_for(context: Context, level: str | None, layout: str | None) -> Mode:
    """The game that the element's attributes ask for."""
    if layout:
        return Fixed.on(context, Layout.parse(layout))
    return Classic.new(context, level or context.settings["level"])


def finish(session: Session) -> Task[None]:
    """Count the game that has just ended, and sum it up."""
    mode = session.mode
    tally, metrics = yield from endings.count(mode)
    session.autosave.clear()
    if mode.saved is not mode:
        session.save()
    newcomer = yield from is_newcomer(session.context.storage, tally)
    Summary(mode, metrics, newcomer=newcomer).tell(tally)


class Play(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._held: list[Move] = []  # Made while the board is being dealt.
        self._view_closed_at = -_DOUBLE_PRESS_MS

    def game_changed(self) -> None:
        self._held = []

    @handles(NewGame)
    def new_game(self, message: NewGame) -> Task[None]:
        """The face: another game like this one. It only closes a replay."""
        session, mode = self.session, self.session.mode
        if session.view:
            session.leave_view()
            self._view_closed_at = self.context.now
            return
        # The second half of a double press must not give up the game that the first brought back.
        if self.context.now - self._view_closed_at < _DOUBLE_PRESS_MS:
            return
        gives_up = mode.game.under_way and not (mode.waits_at_restart or mode.is_exercise)
        if mode.game.under_way and not message.confirmed and (warning := mode.restart_warning()):
            # Translators: leave the game unfinished.
            session.confirm(_("Give up?"), warning, _("Give up"), NewGame(confirmed=True))
            return
        if instead := mode.restart_message():
            self.context.posted.append(instead)
            return
        if gives_up:
            yield from endings.count(mode)
        following = yield from mode.next_game()
        following = following or Classic.new(self.context, self._level_after(mode))
        if not following.is_exercise:
            self._announce(following)
        (session.show if gives_up else session.switch)(following)

    @handles(ChooseLevel)
    def choose_level(self, message: ChooseLevel) -> Task[None]:
        mode = Classic.new(self.context, message.level)
        self.context.set("level", mode.game.rules.level)
        self._announce(mode)
        return self.session.replace(mode)

    @handles(SetAttributes)
    def set_attributes(self, message: SetAttributes) -> Task[None]:
        mode = asked_for(self.context, message.level, message.layout)
        self._announce(mode)
        return self.session.replace(mode)

    @handles(Move)
    def move(self, message: Move) -> None:
        session = self.session
        if message.scripted and not session.view:
            if not session.mode.takes_scripts:
                raise MoveError("A script cannot play a lesson, a drill or a rated puzzle.")
            session.resume()
            session.assist()
        self._move(message)

    @handles(Pause)
    def pause(self, message: Pause) -> None:
        if self.session.game.status == "playing":
            self.screen.say(_("Paused."))
        self.session.pause()

    @handles(Resume)
    def resume(self, message: Resume) -> None:
        if not self.session.view:
            self.session.resume()

    @handles(Tick)
    def tick(self, message: Tick) -> None:
        game = self.session.game
        if game.status == "playing":
            self.session.autosave.tick(game.elapsed_ms(self.context.now))
            self.session.mode.ticked()

    @handles(ClosePanel)
    def close_panel(self, message: ClosePanel) -> None:
        self.session.close_dialog()

    def _level_after(self, mode: Mode) -> str:
        return self.context.settings["level"] if mode.is_exercise else mode.game.rules.level

    def _announce(self, mode: Mode) -> None:
        rules = mode.game.rules
        self.screen.say(
            _(
                "New game: {columns}, {rows}, {mines}.",
                columns=ngettext("{count} column", "{count} columns", rules.width),
                rows=ngettext("{count} row", "{count} rows", rules.height),
                mines=ngettext("{count} mine", "{count} mines", rules.mines),
            )
        )

    def _move(self, move: Move) -> None:
        session, context = self.session, self.context
        mode, game = session.mode, session.game
        if game.over or session.view:
            return
        if why := mode.refusal(move):
            self.screen.footnote(widgets.quiet(why))
            self.screen.say(why)
            return
        if not mode.takes(move):
            return
        if self._held or (mode.deals_slowly and game.would_deal(move.move, move.x, move.y)):
            self._held.append(move)
            if len(self._held) == 1:
                mode.deal(move.y * game.rules.width + move.x, self._dealt, self._not_dealt)
            return
        frame = board.move(
            game, move, context.now, question_marks=context.settings["questionMarks"]
        )
        verdict = self.screen.frame.pop("say", "")
        self.screen.frame |= frame
        if verdict:
            self.screen.say(verdict)
        session.save()
        if "changes" in frame:
            session.cells_changed()
        if game.over and not mode.is_exercise:
            # The end is shown once it is saved, and counted just after.
            self.screen.frame["hold"] = True
            context.later.append(partial(finish, session))

    def _dealt(self, cells: str) -> None:
        game, later = self.session.game, self.context.later
        game.apply(Event.deal(Layout(game.rules.width, game.rules.height, cells)))
        moves, self._held = self._held, []
        later.extend(partial(self._move, move) for move in moves)
        later.append(self.session.pause_for_dialog)

    def _not_dealt(self, why: str) -> None:
        self._held = []
        self.screen.alert(why)
