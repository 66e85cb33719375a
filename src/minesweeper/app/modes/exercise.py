"""What lessons and puzzles share: a prepared position, and moves judged before they are made."""

from collections.abc import Iterable

from minesweeper.analysis.answers import Answer, answer_of
from minesweeper.app.context import Context
from minesweeper.app.modes.base import Mode
from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough
from minesweeper.text.language import _
from minesweeper.text.proofs import Reason
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import LeaveExercise, Move
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, tag


def prepared(context: Context, layout: Layout, rows: Iterable[str], **info: str) -> Playthrough:
    """A game on this layout with the cells open, and flagged, that a position's rows have."""
    game, shown = Playthrough.on(layout, {"id": context.new_id(), **info}), "".join(rows)
    # Flags go first, since they stop a cascade.
    for kind, looks in ("flag", "F"), ("open", "012345678"):
        for cell, look in enumerate(shown):
            if look in looks and game.board.can_open(cell):
                game.move(kind, cell % layout.width, cell // layout.width, context.now)
    return game


class Exercise(Mode):
    """It comes back after a reload, but is never counted and never waits in the Game menu."""

    is_exercise = True
    takes_scripts = False
    timed = False  # Whether it stays paused after a reload.

    def answered(self, answer: Answer) -> bool:
        """Respond to an answer, and tell whether its move is to be made."""
        raise NotImplementedError

    @property
    def worth_keeping(self) -> bool:
        return True

    def takes(self, move: Move) -> bool:
        board, cell = self.game.board, move.y * self.game.rules.width + move.x
        if self.game.status == "paused" or not self.game.contains(move.x, move.y):
            return True
        kind = "chord" if move.orChord and board.is_open(cell) else move.move
        answer = answer_of(board, kind, cell)
        return answer is None or self.answered(answer)

    def shown(self) -> None:
        if not self.timed:
            self.game.resume(self.context.now)

    def respond(self, verdict: str, why: Reason, *buttons: Child) -> None:
        """Write a verdict and its reason under the board, mark the board, and say it."""
        line = tag("p", tag("strong", verdict), " ", why.text)
        self.screen.note(
            self, line, widgets.buttons(*buttons) if any(buttons) else None, marks=why.marks
        )
        self.screen.say(verdict, why.speech)

    def heading(self, *body: Child) -> None:
        """Write what the exercise is part of, beside the way out."""
        self.screen.banner(tag("p", *body), self.way_out())

    def way_out(self) -> Node:
        # Translators: the Leave button as it is read aloud. Begin with that button's label.
        spoken = _("Leave, and go back to the game")
        # Translators: a button that ends a lesson, puzzle or drill.
        return widgets.button(_("Leave"), LeaveExercise(), name="leave", aria_label=spoken)


def answer_button(message: Message) -> Node:
    return widgets.button(_("Show the answer"), message, name="answer")


def task_button(message: Message) -> Node:
    # Translators: a button that shows again what a lesson or drill asks for.
    return widgets.button(_("Back to the task"), message, name="task")
