"""The drills that a review offers. Each carries the replay, so the way back outlasts a reload."""

from typing import Self

from minesweeper.analysis.scenes import Scene
from minesweeper.app.context import Context
from minesweeper.app.jobs.review import ShownLesson
from minesweeper.app.modes.base import Mode
from minesweeper.app.modes.drill import Drill, staged
from minesweeper.app.storage.table import Task
from minesweeper.core.record import Record
from minesweeper.formats import packed
from minesweeper.text.language import _
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import LeaveExercise
from minesweeper.ui.protocol import Message


class BackToReview(Message, type="drills.back"): ...


class ReopenReview(Message, type="drills.review"):
    replay: str


class ReviewDrill(Drill):
    """Its info has `scene N` for each of the review's drills, from 1."""

    @classmethod
    def of(
        cls, context: Context, record: Record, lessons: list[ShownLesson], first: ShownLesson
    ) -> Self:
        """They begin with the chosen one, and go round."""
        info, place = {"replay": packed.pack(record)}, lessons.index(first)
        for number, lesson in enumerate(lessons[place:] + lessons[:place], 1):
            info[f"scene {number}"] = lesson["scene"]
        return cls._numbered(context, info, 1)

    @classmethod
    def _numbered(cls, context: Context, info: dict[str, str], number: int) -> Self:
        scene = Scene.parse(info[f"scene {number}"])
        info = {name: text for name, text in info.items() if name not in ("id", "scene")}
        info |= {"kind": "review-drill", "number": str(number)}
        return cls(context, staged(context, scene, **info))

    @property
    def _count(self) -> int:
        return sum(name.startswith("scene ") for name in self.game.info)

    @property
    def _number(self) -> int:
        numbers = range(1, self._count + 1)
        return next((it for it in numbers if str(it) == self.game.info.get("number")), 1)

    @property
    def left(self) -> int:
        return self._count - self._number

    @property
    def title(self) -> str:
        # Translators: a heading; the noun.
        return _("Drill {number} of {total}", number=self._number, total=self._count)

    def way_out(self) -> Node:
        return widgets.button(_("Back to the review"), BackToReview(), name="back")

    def way_back(self) -> list[Message]:
        return [LeaveExercise(), ReopenReview(replay=self.game.info.get("replay", ""))]

    def next_game(self) -> Task[Mode | None]:
        yield from ()
        info, number = self.game.info, self._number + 1
        return self._numbered(self.context, info, number) if f"scene {number}" in info else None
