"""Changing the language, without losing what is on the board."""

from functools import partial

from minesweeper.app.features import viewer
from minesweeper.app.features.analysis_board import AnalysisBoard
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.playback import Playback
from minesweeper.app.features.summary import sum_up_again
from minesweeper.app.session import Session
from minesweeper.app.storage.table import Task
from minesweeper.text.language import ENGLISH, current
from minesweeper.ui.messages import ShowReview, ShowSettings, UseLanguage


class Languages(Feature):
    @handles(UseLanguage)
    def use(self, message: UseLanguage) -> Task[None]:
        context, session = self.context, self.session
        before, dialog = current.get().tag, session.dialog
        context.use_language(message.language, message.catalogue, message.asked, message.missing)
        current.set(context.language or ENGLISH)
        if current.get().tag != before:
            if session.view:
                _write_view_again(session)
                session.hold(partial(_write_game_again, session))
            else:
                yield from _write_game_again(session)
        if dialog == "settings":
            context.posted.append(ShowSettings())
        # The shell tells of its own failure.
        elif not message.missing and (why := context.language_error()):
            self.screen.alert(why)


def _write_view_again(session: Session) -> None:
    view = session.view
    if isinstance(view, AnalysisBoard):
        view.open([])
    elif isinstance(view, Playback):
        again = viewer.watch(session, view.record, playing=False)
        again.way_back = view.way_back
        viewer.show(session, again, again.to_place(view.place, view.ms))
        if view.reviewing:
            session.context.posted.append(ShowReview())


def _write_game_again(session: Session) -> Task[None]:
    mode, paused = session.mode, session.paused_for_dialog
    session.show(mode, close_dialog=False)
    session.paused_for_dialog = paused
    if mode.game.over and not mode.is_exercise:
        yield from sum_up_again(mode)
