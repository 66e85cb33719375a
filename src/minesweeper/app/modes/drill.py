"""One moment of a game, to be answered with a move that the marked numbers prove."""

from minesweeper.analysis.answers import Answer, answer_of
from minesweeper.analysis.scenes import Scene
from minesweeper.app.context import Context
from minesweeper.app.modes.exercise import Exercise, answer_button, prepared, task_button
from minesweeper.core.playthrough import Playthrough
from minesweeper.text import words
from minesweeper.text.answers import answer_reason
from minesweeper.text.language import _, ngettext, pgettext, sentences
from minesweeper.text.proofs import Reason
from minesweeper.ui import board, widgets
from minesweeper.ui.frames import Marks, Node
from minesweeper.ui.messages import Move
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import tag

_MOST_NAMED = 4


class NextDrill(Message, type="drills.next"): ...


class ShowAnswer(Message, type="drills.answer"): ...


class ShowTask(Message, type="drills.task"): ...


def staged(context: Context, scene: Scene, **info: str) -> Playthrough:
    return prepared(context, scene.layout, scene.board().position.rows, scene=str(scene), **info)


class Drill(Exercise):
    """Other provable moves are made on the way, and it is solved by one of the scene's targets."""

    def __init__(self, context: Context, game: Playthrough) -> None:
        super().__init__(context, game)
        self.scene = Scene.parse(game.info.get("scene"))
        self._answer: Answer | None = None  # The one whose move is being made.

    # What differs with where it comes from.

    @property
    def task(self) -> str:
        if not self.scene.clues:
            return _("Open or flag a cell that the count of mines proves.")
        # Translators: the numbers have a coloured frame. They prove the cell safe, or a mine.
        return ngettext(
            "Open or flag a cell that the marked number proves.",
            "Open or flag a cell that the {count} marked numbers prove.",
            len(self.scene.clues),
        )

    @property
    def left(self) -> int:
        """How many drills come after it."""
        raise NotImplementedError

    @property
    def progress(self) -> str:
        """How far through the drills it is, unless the title says."""
        return ""

    def way_back(self) -> list[Message]:
        """What leads from the last drill to where they were started."""
        raise NotImplementedError

    def missed(self) -> None:
        """A wrong move was tried, or the answer was shown."""

    def succeeded(self) -> None:
        """It has just been solved."""

    # Playing it.

    @property
    def solved(self) -> bool:
        return not all(map(self.game.board.can_open, self.scene.targets))

    def shown(self) -> None:
        super().shown()
        self.heading(tag("strong", self.title), " ", self.progress)
        # Translators: a title, read aloud as a sentence.
        self.screen.say(_("{title}.", title=self.title), self.progress)
        self.instruct()

    def instruct(self) -> None:
        if self.solved:
            self.respond(_("Solved."), Reason(), *self._buttons())
            return
        clues, width = self.scene.clues, self.scene.width
        buttons = widgets.buttons(*self._buttons())
        self.screen.note(self, tag("p", self.task), buttons, marks=self._clue_marks())
        self.screen.say(self.task, self._where())
        self.screen.frame["cursor"] = board.cursor((clues or self.scene.targets)[0], width)

    def restart_message(self) -> Message:
        return NextDrill()

    def refusal(self, move: Move) -> str:
        return (
            _("This drill is solved. Go on with the button under the board.") if self.solved else ""
        )

    def answered(self, answer: Answer) -> bool:
        if answer.verdict == "proved":
            self._answer = answer
            return True
        if answer.verdict == "safest guess":
            text = _("That would be a guess, and there is a mine here that you can prove.")
            why = Reason(text, text, {answer.cell: "guess"})
        else:
            why = answer_reason(answer)
        if answer.verdict == "disproved":
            self.respond(_("Wrong."), why, task_button(ShowTask()), *self._buttons())
        else:
            why = Reason(why.text, why.speech, self._clue_marks() | why.marks)
            self.respond(_("Not proved."), why, *self._buttons())
        self.missed()
        return False

    def moved(self) -> None:
        answer, self._answer = self._answer, None
        if answer and self.solved:
            self.respond(_("Right."), answer_reason(answer), *self._buttons())
            self._stop_clock()
            self.succeeded()
        elif answer:
            # Translators: follows "That move is right."
            text = sentences(_("It is not what the drill asks for."), self.task)
            why = Reason(text, sentences(text, self._where()), self._clue_marks())
            self.respond(_("That move is right."), why, *self._buttons())

    def show_answer(self) -> None:
        if self.solved:
            return
        cell = self.scene.targets[0]
        mine, width = self.scene.layout.cells[cell] == "*", self.scene.width
        if answer := answer_of(self.game.board, "flag" if mine else "open", cell):
            place = words.place(cell, width)
            # Translators: two orders, to flag and to open. {place} is "row 1, column 2".
            move = _("Flag {place}.", place=place) if mine else _("Open {place}.", place=place)
            self.respond(move, answer_reason(answer), *self._buttons())
            self.screen.frame["cursor"] = board.cursor(cell, width)
            self.missed()

    def _stop_clock(self) -> None:
        # Pausing would hide the board.
        self.screen.frame["clock"] = {"ms": self.game.ms, "at": self.context.now, "runs": False}

    def _clue_marks(self) -> Marks:
        return dict.fromkeys(self.scene.clues, "clue")

    def _where(self) -> str:
        places = words.places(self.scene.clues[:_MOST_NAMED], self.scene.width)
        # Translators: read aloud. {places} is a list such as "row 1, column 2; row 1, column 3".
        return _("Look at {places}.", places=places) if places else ""

    def _buttons(self) -> list[Node | None]:
        # Translators: a button. A drill is a position from the player's own game, to solve.
        label = _("Next drill") if self.left else pgettext("the drills", "Finish")
        return [
            None if self.solved else answer_button(ShowAnswer()),
            widgets.button(label, NextDrill(), name="next", title="F2"),
        ]
