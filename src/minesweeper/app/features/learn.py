"""The Learn dialog. Each tab is written by the feature that it leads to."""

from collections.abc import Callable
from importlib import import_module

from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.summary import sum_up_again
from minesweeper.app.modes.classic import Classic
from minesweeper.app.session import Session
from minesweeper.app.storage.table import Task
from minesweeper.text.language import N_, _
from minesweeper.ui import widgets
from minesweeper.ui.messages import LeaveExercise, ShowLearn
from minesweeper.ui.widgets import Child

# By the module here whose `overview` writes it.
_TABS = {
    # Translators: a tab, one of four in a row, so keep it short: the lessons.
    "course": N_("Course"),
    # Translators: a tab, so keep it short: small positions to solve.
    "puzzles": N_("Puzzles"),
    # Translators: a tab, so keep it short: the player's own mistakes. Also labels a count of them.
    "mistakes": N_("Mistakes"),
    # Translators: a tab, so keep it short: a board on which any position can be studied.
    "analysis": N_("Analysis"),
}


def open_tab(session: Session, topic: str, body: list[Child]) -> None:
    tabs = {name: (_(label), ShowLearn(topic=name)) for name, label in _TABS.items()}
    session.open_dialog("learn", _("Learn"), widgets.tabs(tabs, topic), *body, wide=True)


class Learn(Feature):
    @handles(ShowLearn)
    def show(self, message: ShowLearn) -> Task[None]:
        topic = message.topic if message.topic in _TABS else self.session.learn_topic
        self.session.learn_topic = topic
        overview: Callable[[Session], Task[list[Child]]]
        overview = import_module(f"{__package__}.{topic}").overview
        open_tab(self.session, topic, (yield from overview(self.session)))

    @handles(LeaveExercise)
    def leave(self, message: LeaveExercise) -> Task[None]:
        """Back to the game that was on the board."""
        session, wanted = self.session, self.session.game.info.get("before")
        if not session.mode.is_exercise:
            return
        free, _busy = yield from session.waiting()
        if found := next((it for it in free if it.game.info["id"] == wanted), None):
            session.continue_game(found)
        elif ended := session.ended_before_exercise:
            session.show(ended)
            yield from sum_up_again(ended)
        else:
            session.show(Classic.new(self.context, self.context.settings["level"]))
