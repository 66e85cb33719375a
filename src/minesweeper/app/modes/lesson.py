"""One stage of a lesson. How far it has got is read from the board, so a reload loses nothing."""

from functools import partial

from minesweeper.analysis.answers import Answer
from minesweeper.app.context import Context
from minesweeper.app.lessons import LESSONS
from minesweeper.app.modes.base import Mode
from minesweeper.app.modes.exercise import Exercise, answer_button, prepared, task_button
from minesweeper.app.storage import course
from minesweeper.app.storage.table import Task
from minesweeper.core.board import FLAG
from minesweeper.core.errors import NewerFormatError
from minesweeper.core.playthrough import Playthrough
from minesweeper.text import words
from minesweeper.text.answers import answer_reason
from minesweeper.text.language import _, ngettext, sentences
from minesweeper.text.proofs import Reason
from minesweeper.ui import board, widgets
from minesweeper.ui.messages import Move, PlayLesson, PlayPuzzle, ShowLearn
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import tag


class ShowSolution(Message, type="course.solution"): ...


class ShowTask(Message, type="course.task"): ...


class InLesson(Exercise):
    def __init__(self, context: Context, game: Playthrough) -> None:
        super().__init__(context, game)
        lesson = LESSONS.get(game.info.get("lesson", ""))
        stages = {str(at): it for at, it in enumerate(lesson.stages)} if lesson else {}
        stage = stages.get(game.info.get("stage", ""))
        if not (lesson and stage and stage.layout == game.board.layout):
            raise NewerFormatError("A saved lesson comes from another version of the game.")
        self.lesson, self.stage, self.index = lesson, stage, int(game.info["stage"])
        self._unlucky: int | None = None  # A right guess that hides a mine, and so stays covered.
        self._helped = not stage.why
        self._pressed = -1  # The cell of the move being judged, which a chord does not open.

    @classmethod
    def at(cls, context: Context, name: str, index: int) -> "InLesson":
        stage = LESSONS[name].stages[index]
        info = {"kind": "lesson", "lesson": name, "stage": str(index)}
        return cls(context, prepared(context, stage.layout, [stage.shown], **info))

    @property
    def title(self) -> str:
        return _(self.lesson.title)

    # How far it has got.

    def _left(self, signs: str) -> list[int]:
        """The picture's cells of these kinds that are still to be opened or flagged."""
        now, mines = self.game.board, self.stage.cells("mk")
        return [
            cell
            for cell in self.stage.cells(signs)
            if not (now.cells[cell] == FLAG if cell in mines else now.is_open(cell))
        ]

    @property
    def finished(self) -> bool:
        if guesses := self.stage.cells("g"):
            return self._unlucky is not None or self._left("g") != guesses
        return not self._left("sm")

    @property
    def passed(self) -> bool:
        return self.finished and not (self.stage.clicks and self._clicks > self.stage.clicks)

    @property
    def _clicks(self) -> int:
        """Only those that changed something, since a double-click also sends one that does not."""
        stage = self.stage
        start = prepared(self.context, stage.layout, [stage.shown])
        return sum(bool(start.apply(event)) for event in self.game.events[len(start.events) :])

    # Moves.

    def refusal(self, move: Move) -> str:
        return _("This step is over. Go on with a button under the board.") if self.finished else ""

    def takes(self, move: Move) -> bool:
        self._pressed = move.y * self.game.rules.width + move.x
        return super().takes(move)

    def answered(self, answer: Answer) -> bool:
        if why := self._objection(answer):
            show = answer_button(ShowSolution()) if self.stage.why else None
            # Translators: the player pressed the wrong cell.
            self.respond(_("Not that one."), why, task_button(ShowTask()), show)
            return False
        if self.stage.chords and not answer.flags and answer.cell == self._pressed:
            self.instruct(_("That cell is safe, but open it with a chord this time."))
            return False
        if answer.verdict == "safest guess" and answer.cell in self.stage.cells("x"):
            self._unlucky = answer.cell
            self.moved()
            return False
        return True

    def _objection(self, answer: Answer) -> Reason | None:
        guesses = answer.verdict in ("unproved", "safest guess") and not answer.flags
        if guesses and not (answer.odds.safe or self.stage.cells("g")):
            # Translators: {risk} is such as "25%". A step is one board of a lesson.
            text = _(
                "That would be a guess with {risk} risk. This step asks only for flags.",
                risk=words.percent(answer.risk),
            )
            return Reason(text, text, {answer.cell: "guess"})
        return None if answer.right else answer_reason(answer)

    def moved(self) -> None:
        if not self.finished:
            self._write_task()
            self.screen.say(self._to_do())
            return
        if self.passed:
            done = course.Done(self.lesson.name, self.index)
            self.context.later.append(partial(course.add, self.context.storage, done))
        self._conclude()

    def next_game(self) -> Task[Mode | None]:
        """The face goes on from a step that is done, and otherwise starts it again."""
        yield from ()
        onward = self._onward() if self.passed else self._again()
        return InLesson.at(self.context, onward.lesson, onward.stage) if onward else None

    def _again(self) -> PlayLesson:
        return PlayLesson(lesson=self.lesson.name, stage=self.index)

    def _onward(self) -> PlayLesson | None:
        if self.index + 1 < len(self.lesson.stages):
            return PlayLesson(lesson=self.lesson.name, stage=self.index + 1)
        later = list(LESSONS)[list(LESSONS).index(self.lesson.name) + 1 :]
        return PlayLesson(lesson=later[0]) if later else None

    # What it says.

    def shown(self) -> None:
        super().shown()
        count = len(self.lesson.stages)
        # Translators: a step is one board of a lesson.
        step = _("Step {step} of {steps}.", step=self.index + 1, steps=count)
        self.heading(tag("strong", self.title), " ", step)
        self.screen.say(_("Lesson: {title}.", title=self.title), step)
        if self.finished:
            self._conclude()
        else:
            self.instruct()

    def instruct(self, lead: str = "", *, solution: bool = False) -> None:
        """Write and say the task or its solution, and take the keyboard to where it starts."""
        if self.finished:
            return
        self._helped |= solution
        told = self._write_task(lead)
        controls = _(self.stage.controls) if self.stage.controls else ""
        self.screen.say(lead, told.speech, self._marks_aloud(), self._to_do(), controls)
        if not lead:
            start = self.stage.cells("A")[0] if "{a}" in self._text else 0
            self.screen.frame["cursor"] = board.cursor(start, self.game.rules.width)

    @property
    def _text(self) -> str:
        return self.stage.why if self._helped and self.stage.why else self.stage.task

    def _told(self, text: str) -> Reason:
        """With a letter drawn on each number that it names."""
        width, letters = self.game.rules.width, self.stage.letters
        named = {cell: it for cell, it in letters.items() if f"{{{it.lower()}}}" in text}
        drawn = {it.lower(): it for it in named.values()}
        places = {it.lower(): words.place(cell, width) for cell, it in named.items()}
        return Reason(_(text, **drawn), _(text, **places), named)

    def _write_task(self, lead: str = "") -> Reason:
        told, stage = self._told(self._text), self.stage
        marks = dict(told.marks)
        if self._helped:
            for cell in marks if stage.reduces else ():
                if known := len(set(self.game.board.around(cell)) & set(stage.cells("F"))):
                    marks[cell] += f"={int(stage.shown[cell]) - known}"
            for signs, mark in ("s", "safe"), ("mk", "mine"), ("gx", "guess"):
                marks |= dict.fromkeys(self._left(signs), mark)
        self.screen.note(
            self,
            tag("p.task", tag("strong", lead, " ") if lead else None, told.text),
            tag("p.task.quiet", sentences(self._to_do(), stage.controls and _(stage.controls))),
            None if self._helped else widgets.buttons(answer_button(ShowSolution())),
            marks=marks,
        )
        return told

    def _marks_aloud(self) -> str:
        if not self._helped:
            return ""
        width = self.game.rules.width
        safe, mines, guesses = (
            words.places(self._left(signs)[:6], width) for signs in ("s", "mk", "gx")
        )
        return sentences(
            # Translators: read aloud, as are the next two. {places} is a list of "row 1, column 2".
            mines and _("Marked as a mine: {places}.", places=mines),
            # Translators: these cells have a check mark.
            safe and _("Ticked as safe: {places}.", places=safe),
            guesses and _("Among the safest guesses: {places}.", places=guesses),
        )

    def _to_do(self) -> str:
        mines, safe = len(self._left("m")), len(self._left("s"))
        most = self.stage.clicks
        return sentences(
            # Translators: how many are still to do.
            ngettext("{count} mine to flag.", "{count} mines to flag.", mines) if mines else "",
            # Translators: how many are still to do.
            ngettext("{count} cell to open.", "{count} cells to open.", safe) if safe else "",
            _("Open one cell.") if self.stage.cells("g") else "",
            # Translators: those used so far, of those allowed.
            _("Clicks: {used} of {most}.", used=self._clicks, most=most) if most else "",
        )

    def _conclude(self) -> None:
        if not self.passed:
            text = ngettext(
                "That took {count} click, and it can be done in {fewest}.",
                "That took {count} clicks, and it can be done in {fewest}.",
                self._clicks,
                fewest=self.stage.clicks,
            )
            again = widgets.button(_("Try again"), self._again(), name="next")
            # Translators: solved, but with too many clicks.
            self.respond(_("Almost."), Reason(text, text), again)
            return
        why = self._told(self.stage.why) if self.stage.why else Reason()
        if self._unlucky is not None:
            luck = _("That cell hides a mine, but this is bad luck and no mistake.")
            marks = why.marks | {self._unlucky: "mine"}
            why = Reason(sentences(luck, why.text), sentences(luck, why.speech), marks)
        onward, theme = self._onward(), self.lesson.theme
        if onward and onward.stage:
            # Translators: the answer is correct.
            self.respond(_("Right."), why, widgets.button(_("Next step"), onward, name="next"))
            # Translators: "Next step" is a button: use its label. F2 is a key.
            self.screen.say(_("Choose Next step under the board, or press F2."))
            return
        self.respond(
            _("Lesson complete.") if onward else _("That was the last lesson."),
            why,
            widgets.button(_("Next lesson"), onward, name="next") if onward else None,
            # Translators: a button to puzzles on this lesson's theme.
            widgets.button(_("Puzzles on this"), PlayPuzzle(theme=theme)) if theme else None,
            widgets.button(_("All lessons"), ShowLearn(topic="course")),
        )
        if onward:
            # Translators: "Next lesson" is a button: use its label. F2 is a key.
            self.screen.say(_("Choose Next lesson under the board, or press F2."))
