"""A drill from the queue of the player's own errors. Its first answer sets when it comes back."""

from functools import partial
from typing import Self

from minesweeper.analysis.scenes import TURNS, Scene
from minesweeper.app.context import Context
from minesweeper.app.modes.base import Mode
from minesweeper.app.modes.drill import Drill, staged
from minesweeper.app.storage import drills, findings
from minesweeper.app.storage.drills import Outcome, Queued
from minesweeper.app.storage.table import Task
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.rng import Rng
from minesweeper.text import words
from minesweeper.text.language import N_, _, ngettext, sentences
from minesweeper.ui import widgets
from minesweeper.ui.messages import LeaveExercise, ShowLearn
from minesweeper.ui.protocol import Message

_CAUSES = {
    "mistake": N_("In this position you opened a provable mine."),
    "needless guess": N_("In this position you guessed, though a cell was safe."),
    "hesitation": N_("In this position you hesitated."),
}
_QUICK_MS, _QUICK_MS_A_CLUE = 5000, 3000


class QueueDrill(Drill):
    def __init__(self, context: Context, game: Playthrough) -> None:
        super().__init__(context, game)
        self._queued = Queued.load(game.info.get("queued"))

    @classmethod
    def first_due(
        cls, context: Context, passed: tuple[str, ...] = (), cause: str = ""
    ) -> Task[Self | None]:
        """`passed` has the keys of those that were left unanswered on the way here.

        With a `cause`, this and the following ones are only errors of that kind.
        """
        queue = yield from drills.read(
            context.storage, (yield from findings.latest(context.storage))
        )
        due = [it for it in drills.due(queue, context.date) if it.key not in passed]
        due = [it for it in due if cause in ("", it.error.cause)]
        if not due:
            return None
        queued, scene = due[0], Scene.parse(due[0].error.scene)
        # Never as it was played, nor as it was last shown. A large board keeps its shape.
        turns = (TURNS if scene.small else TURNS // 2) - 1
        scene = scene.turned(1 + (Rng(queued.key).below(turns) + queued.answers) % turns)
        info = {"queued": queued.dump(), "passed": "\n".join(passed), "left": str(len(due) - 1)}
        info |= {"cause": cause} if cause else {}
        return cls(context, staged(context, scene, kind="queue-drill", **info))

    @property
    def title(self) -> str:
        return _("Mistakes")

    @property
    def left(self) -> int:
        text = self.game.info.get("left", "")[:6]
        return int(text) if text.isdecimal() else 0

    @property
    def progress(self) -> str:
        if not self.left:
            return _("This is the last drill.")
        return ngettext(
            "{count} drill after this one.", "{count} drills after this one.", self.left
        )

    @property
    def task(self) -> str:
        return sentences(_(_CAUSES[self._queued.error.cause]), super().task)

    def way_back(self) -> list[Message]:
        return [LeaveExercise(), ShowLearn(topic="mistakes")]

    def next_game(self) -> Task[Mode | None]:
        passed = self.game.info.get("passed", "").splitlines()
        if not self.solved:
            passed.append(self._queued.key)
        return self.first_due(self.context, tuple(passed), self.game.info.get("cause", ""))

    def missed(self) -> None:
        self.context.later.append(partial(self._count, "missed"))

    def succeeded(self) -> None:
        quick = self.game.ms <= self._quick_ms
        self.context.later.append(partial(self._count, "quick" if quick else "slow"))

    @property
    def _quick_ms(self) -> int:
        return _QUICK_MS + _QUICK_MS_A_CLUE * max(len(self.scene.clues), 1)

    def _count(self, outcome: Outcome) -> Task[None]:
        queued, counted = yield from drills.answer(self.context.storage, self._queued, outcome)
        if outcome == "missed":
            return
        time, pace = words.rough_seconds(self.game.ms), ""
        if counted and outcome == "quick":
            # Translators: the drill was solved quickly. {time} is such as "3.2 s".
            pace = _("Quick: {time}.", time=time)
        elif counted:
            limit = words.rough_seconds(self._quick_ms, 0)
            # Translators: solving a drill did. Both fields are such as "8 s".
            pace = _("It took {time}; quick is within {limit}.", time=time, limit=limit)
        text = sentences(pace, _return_of(queued))
        self.screen.footnote(widgets.quiet(text))
        self.screen.say(text)


def _return_of(queued: Queued) -> str:
    if queued.learned:
        return _("This drill is learned, and will not come back.")
    if queued.days:
        # Translators: "it" is the drill.
        return ngettext(
            "It comes back in {count} day.", "It comes back in {count} days.", queued.days
        )
    # Translators: "it" is the drill.
    return _("It comes back in a few minutes.")
