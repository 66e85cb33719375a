"""Choosing a challenge's grade."""

from minesweeper.app.features.base import Feature, handles
from minesweeper.app.goals import GOALS
from minesweeper.app.modes.base import Mode
from minesweeper.app.modes.challenge import Challenge, progress_of, title_of
from minesweeper.app.storage import runs
from minesweeper.app.storage.runs import Run
from minesweeper.app.storage.table import Storage, Task
from minesweeper.text.language import _
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, tag

# Translators, of "grade": one of a challenge's five steps of difficulty. Not a board's level.
# Translators, of "{title}": a challenge's name and grade, as in "Speed 2".
# Translators, of "{progress}": a list such as "1 of 3 wins, 2:00 left".


class PlayChallenge(Message, type="challenges.play"):
    goal: str
    grade: int
    confirmed: bool = False


class Challenges(Feature):
    @handles(PlayChallenge)
    def play(self, message: PlayChallenge) -> Task[None]:
        """Start a grade, or go on with its run if there is one."""
        session, goal, grade = self.session, message.goal, message.grade
        run = yield from _in_progress(self.storage, goal)

        def of_run(mode: Mode) -> bool:
            return isinstance(mode, Challenge) and mode.run == run and mode.game.under_way

        if run and run.grade == grade:
            # A board that was begun is taken up again, so that leaving it escapes nothing.
            if not (yield from session.go_on_with(of_run)):
                session.switch(Challenge.next_of(self.context, run))
            return
        free, busy = yield from session.waiting()
        begun = run and (run.wins or run.misses or any(map(of_run, (session.mode, *free, *busy))))
        if run and begun and not message.confirmed:
            warning = _(
                "Starting grade {grade} ends your run of {title}, which stands at {progress}.",
                grade=grade,
                title=title_of(run),
                progress=progress_of(run),
            )
            again = PlayChallenge(goal=goal, grade=grade, confirmed=True)
            # Translators: a run is a series of boards towards a challenge.
            session.confirm(_("End your run?"), warning, _("End the run"), again)
        else:
            session.switch(Challenge.begin(self.context, goal, grade))


def overview(storage: Storage) -> Task[list[Child]]:
    cleared, rows = (yield from runs.cleared(storage)), []
    for goal in GOALS:
        done = {grade for name, grade in cleared if name == goal}
        rows.append(_row(goal, done, (yield from _in_progress(storage, goal))))
    intro = _("Pick a grade to start a run. Clearing it opens the next.")
    return [tag("p", intro), tag("ul.goals", *rows)]


def _in_progress(storage: Storage, goal: str) -> Task[Run | None]:
    run = yield from runs.latest(storage, goal)
    return None if not run or run.over else run


def _row(key: str, cleared: set[int], run: Run | None) -> Node:
    goal = GOALS[key]
    numbers = range(1, len(goal.grades) + 1)
    reached = next((number for number in numbers if number not in cleared), numbers[-1])

    def button(number: int) -> Node:
        fields = {"goal": _(goal.name), "grade": number}
        done = number in cleared
        return widgets.button(
            "✓" if done else str(number),
            PlayChallenge(goal=key, grade=number),
            aria_label=_("{goal} grade {grade}, cleared", **fields)
            if done
            else _("{goal} grade {grade}", **fields),
            title=goal.task(goal.grades[number - 1]),
            disabled=number > reached,
        )

    going = None
    if run:
        label = _("Continue {title}: {progress}", title=title_of(run), progress=progress_of(run))
        going = widgets.button(label, PlayChallenge(goal=key, grade=run.grade))
    task = goal.task(run.asked if run else goal.grades[reached - 1])
    about = tag("p", tag("strong", _(goal.name)), " ", task)
    return tag("li", about, tag("div.grades", *map(button, numbers)), going)
