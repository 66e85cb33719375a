"""One board of a run towards a goal's grade. It is freshly dealt, so it counts for records too."""

from dataclasses import replace

from minesweeper.analysis.metrics import Metrics
from minesweeper.app.context import Context
from minesweeper.app.goals import GOALS
from minesweeper.app.modes.base import Mode
from minesweeper.app.modes.classic import Classic, undealt
from minesweeper.app.storage import runs
from minesweeper.app.storage.runs import Run
from minesweeper.app.storage.table import Task
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.rules import Rules
from minesweeper.text import words
from minesweeper.text.language import _, ngettext, sentences
from minesweeper.ui import widgets
from minesweeper.ui.messages import NewGame
from minesweeper.ui.widgets import Child, tag

# Translators, of "{progress}": a list such as "1 of 3 wins, 2:00 left".


def title_of(run: Run) -> str:
    # Translators: a challenge's name and grade, as in "Speed 2".
    return _("{goal} {grade}", goal=_(GOALS[run.goal].name), grade=run.grade)


def progress_of(run: Run) -> str:
    asked = run.asked
    parts = [ngettext("{wins} of {count} win", "{wins} of {count} wins", asked.wins, wins=run.wins)]
    if asked.seconds:
        parts.append(_("{time} left", time=words.minutes(max(0, 1000 * asked.seconds - run.ms))))
    if asked.misses:
        parts.append(
            ngettext(
                "{used} of {count} miss used",
                "{used} of {count} misses used",
                asked.misses,
                used=run.misses,
            )
        )
    return words.listed(parts)


def _state_of(run: Run) -> str:
    if run.out_of_time:
        return _("Time is up.")
    if run.failed:
        return _("That was one miss too many.") if run.asked.misses else _("The streak is broken.")
    if run.cleared:
        # Translators: a grade of a challenge has been passed.
        return _("Cleared in {time}!", time=words.minutes(run.ms))
    # Translators: only ends "1 of 3 wins, 2:00 left" with a full stop.
    return _("{progress}.", progress=progress_of(run))


class Challenge(Classic):
    follows_settings = False
    waits_at_level_change = True

    def __init__(self, context: Context, game: Playthrough) -> None:
        super().__init__(context, game)
        self.run = Run.load(game.info.get("run"))  # As it stood before this board.
        self._preface = ""  # What giving up the board before this one did to the run.
        self._written = ""
        self._next: Challenge | None = None

    @staticmethod
    def begin(context: Context, goal: str, grade: int) -> "Challenge":
        run = Run(goal, grade, context.new_id())
        runs.put(context.storage, run)
        return Challenge.next_of(context, run)

    @staticmethod
    def next_of(context: Context, run: Run) -> "Challenge":
        rules, no_guess = Rules.parse(run.asked.level), GOALS[run.goal].no_guess
        game = undealt(context, rules, no_guess=no_guess, contest="challenge", run=run.dump())
        return Challenge(context, game)

    @property
    def caption(self) -> str:
        return _("Challenge")

    @property
    def title(self) -> str:
        return title_of(self.run)

    @property
    def worth_keeping(self) -> bool:
        return not self.game.over

    @property
    def saved(self) -> Mode:
        return self._next or self

    @property
    def _run_now(self) -> Run:
        return replace(self.run, ms=self.run.ms + self.game.elapsed_ms(self.context.now))

    def shown(self) -> None:
        super().shown()
        self.ticked()
        self.screen.say(self._preface)

    def moved(self) -> None:
        super().moved()
        self.ticked()

    def ticked(self) -> None:
        run, ready = self._run_now, self.game.status == "ready"
        fresh = ready and run.wins == run.misses == 0
        text = GOALS[run.goal].task(run.asked) if fresh else _state_of(run)
        text = sentences(self._preface if ready else "", text)
        if text != self._written:
            self._written = text
            self._banner(text)

    def restart_warning(self) -> str:
        run = self._run_now
        if run.failed or not replace(run, misses=run.misses + 1).failed:
            return ""
        return _(
            "Leaving this board is a miss, and that ends your run of {title} at {progress}.",
            title=self.title,
            progress=progress_of(run),
        )

    def run_after(self, metrics: Metrics) -> Run:
        miss, run = self._miss(metrics), self._run_now
        return replace(run, wins=run.wins + (not miss), misses=run.misses + bool(miss))

    def ended(self, metrics: Metrics) -> Task[None]:
        if (yield from runs.latest(self.context.storage, self.run.goal)) != self.run:
            self._banner(_("This run has gone on without this board."))
            return
        miss, run = self._miss(metrics), self.run_after(metrics)
        runs.put(self.context.storage, run)
        if not self.game.over:
            return
        if run.failed:
            label = _("Try again")
        elif run.cleared:
            # Translators: a button that plays the last grade once more.
            label = _("Again") if run.grade == len(GOALS[run.goal].grades) else _("Next grade")
        else:
            label, self._next = _("Next board"), Challenge.next_of(self.context, run)
        text = sentences(miss, _state_of(run))
        self._banner(text, widgets.button(label, NewGame()))
        self.screen.say(_("{title}.", title=self.title), text)

    def next_game(self) -> Task[Mode]:
        """The run's next board; or, once it is over, the next grade or the same one afresh."""
        context, goal = self.context, self.run.goal
        run = yield from runs.latest(context.storage, goal)
        if run is None:
            return Challenge.begin(context, goal, self.run.grade)
        if not run.over:
            board = Challenge.next_of(context, run)
        else:
            board = Challenge.begin(
                context, goal, min(run.grade + run.cleared, len(GOALS[goal].grades))
            )
        if self.game.under_way and run.id == self.run.id:
            ended = _("Leaving that board ended the run. This is a new one.")
            board._preface = ended if run.failed else _("Leaving that board was a miss.")
        return board

    def _miss(self, metrics: Metrics) -> str:
        """Why this board does not count, if it does not."""
        asked = self.run.asked
        if not metrics.won:
            # Translators: a board that did not count towards the challenge.
            return _("A miss.")
        if self.game.assisted:
            return _("An assisted win does not count.")
        if GOALS[self.run.goal].no_flags and not metrics.no_flags:
            return _("A win with flags does not count.")
        if 100 * metrics.solved_bbbv < asked.efficiency * metrics.clicks:
            return _("A win under {percent}% does not count.", percent=asked.efficiency)
        return ""

    def _banner(self, text: str, *more: Child) -> None:
        # Translators: only ends a name such as "Speed 2" with a full stop.
        title = tag("strong", _("{title}.", title=self.title))
        self.screen.banner(tag("p", title, " ", text), *more)
