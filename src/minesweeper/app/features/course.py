"""The Course tab, and starting its lessons."""

from minesweeper.app.features.base import Feature, handles
from minesweeper.app.lessons import LESSONS
from minesweeper.app.lessons.stage import Lesson
from minesweeper.app.modes.lesson import InLesson, ShowSolution, ShowTask
from minesweeper.app.session import Session
from minesweeper.app.storage import course
from minesweeper.app.storage.table import Task
from minesweeper.text.language import _, pgettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import PlayLesson
from minesweeper.ui.protocol import MessageError
from minesweeper.ui.widgets import Child, tag


class Course(Feature):
    @handles(PlayLesson)
    def play(self, message: PlayLesson) -> None:
        lesson = LESSONS.get(message.lesson)
        if not (lesson and 0 <= message.stage < len(lesson.stages)):
            raise MessageError("There is no such lesson. Reload the page.")
        self.session.switch(InLesson.at(self.context, lesson.name, message.stage))

    @handles(ShowSolution)
    def show_solution(self, message: ShowSolution) -> None:
        if isinstance(self.session.mode, InLesson) and not self.session.view:
            self.session.mode.instruct(solution=True)

    @handles(ShowTask)
    def show_task(self, message: ShowTask) -> None:
        if isinstance(self.session.mode, InLesson) and not self.session.view:
            self.session.mode.instruct()


def overview(session: Session) -> Task[list[Child]]:
    done = yield from course.read(session.context.storage)
    left = {
        name: [at for at in range(len(it.stages)) if course.Done(name, at) not in done]
        for name, it in LESSONS.items()
    }
    to_do = [it for it in LESSONS.values() if left[it.name]]
    # Translators: how many lessons of the course are finished.
    standing = _("{done} of {total} done", done=len(LESSONS) - len(to_do), total=len(LESSONS))
    onward = tag("p", tag("strong", _("You have done every lesson.")))
    if to_do:
        first, title = to_do[0].name, _(to_do[0].title)
        # Translators: a button. {title} is a lesson's.
        label = _("Continue: {title}", title=title) if done else _("Start the first lesson")
        play = PlayLesson(lesson=first, stage=left[first][0])
        onward = widgets.choice(label, standing if done else "", play)
    rows = (tag("li", _entry(it, left[it.name])) for it in LESSONS.values())
    return [onward, tag("ol.lessons", *rows)]


def _entry(lesson: Lesson, left: list[int]) -> Node:
    steps = len(lesson.stages)
    # Translators: how many steps of a lesson are finished.
    state = _("{done} of {steps}", done=steps - len(left), steps=steps)
    if not left:
        # Translators: beside a lesson that is finished.
        state = pgettext("a lesson", "Done")
    return tag(
        "button.choice" if left else "button.choice.done",
        tag("span", tag("strong", _(lesson.title)), " ", tag("small", _(lesson.summary))),
        " ",
        tag("span.state", state) if len(left) < steps else None,
        name=lesson.name,
        send=PlayLesson(lesson=lesson.name, stage=left[0] if left else 0),
    )
