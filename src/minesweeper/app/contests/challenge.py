"""A run of boards towards one grade of a goal."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from minesweeper.analysis.metrics import Metrics
from minesweeper.app import ui, words
from minesweeper.app.goals import GOALS, Grade, task
from minesweeper.app.page import Page
from minesweeper.app.vault import Task
from minesweeper.core import versioned
from minesweeper.core.errors import FormatError
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.rules import Rules

RUNS = "run/"
CLEARED = "cleared/"


@dataclass(frozen=True, slots=True)
class Run:
    """How a run stands between two boards."""

    goal: str
    grade: int  # From 1.
    id: str
    wins: int = 0
    misses: int = 0
    ms: int = 0

    @property
    def asked(self) -> Grade:
        return GOALS[self.goal].grades[self.grade - 1]

    @property
    def title(self) -> str:
        return f"{GOALS[self.goal].name} {self.grade}"

    @property
    def failure(self) -> str:
        asked = self.asked
        if asked.seconds and self.ms > 1000 * asked.seconds:
            return "Time is up."
        if asked.misses is not None and self.misses > asked.misses:
            return "That was one miss too many." if asked.misses else "The streak is broken."
        return ""

    @property
    def cleared(self) -> bool:
        return self.wins >= self.asked.wins and not self.failure

    @property
    def key(self) -> str:
        return f"{CLEARED}{self.goal}/{self.grade}" if self.cleared else RUNS + self.goal

    def standing(self) -> str:
        asked = self.asked
        parts = [f"{self.wins} of {asked.wins} wins"]
        if asked.seconds:
            parts.append(f"{words.minutes(max(0, 1000 * asked.seconds - self.ms))} left")
        if asked.misses:
            parts.append(f"{self.misses} of {asked.misses} misses used")
        return ", ".join(parts) + "."

    def dump(self) -> str:
        return versioned.dump(asdict(self))

    @classmethod
    def load(cls, text: Any) -> "Run":
        match versioned.load(text, "A challenge"):
            case {
                "goal": str(goal),
                "grade": int(grade),
                "id": str(name),
                "wins": int(wins),
                "misses": int(misses),
                "ms": int(ms),
            } if goal in GOALS and 1 <= grade <= len(GOALS[goal].grades):
                return cls(goal, grade, name, wins, misses, ms)
        raise FormatError("A challenge is damaged or from a newer version.")


def stored(page: Page, prefix: str) -> Task[list[Run]]:
    rows = yield from page.vault.read(prefix)
    return list(page.vault.decode(rows, Run.load, page.date).values())


def begin(page: Page, goal: str, grade: int) -> Playthrough:
    run = Run(goal, grade, page.new_info("")["id"])
    page.vault.put(run.key, run.dump())
    return board(page, run)


def board(page: Page, run: Run) -> Playthrough:
    """The run's next board. It is freshly dealt, so it counts for the usual records too."""
    info = page.new_info("no-guess" if GOALS[run.goal].no_guess else "random")
    info |= {"contest": "challenge", "run": run.dump()}
    return Playthrough(Rules.parse(run.asked.level), page.new_seed(), info)


def _banner(page: Page, run: Run, text: str, *more: ui.Child) -> None:
    page.frame["banner"] = [ui.tag("p", ui.tag("strong", f"{run.title}."), f" {text}"), *more]


def follow(page: Page) -> None:
    run = Run.load(page.game.info.get("run"))
    run = replace(run, ms=run.ms + page.game.elapsed_ms(page.now))
    if run.wins == run.misses == 0 and page.game.status == "ready":
        text = task(GOALS[run.goal], run.asked)
    else:
        text = run.failure or run.standing()
    if page.followed != text:
        page.followed = text
        _banner(page, run, text)


def _miss(run: Run, game: Playthrough, metrics: Metrics) -> str:
    """Why a board does not count, if it does not."""
    if not metrics.won:
        return "A miss."
    if game.assisted:
        return "An assisted win does not count."
    if GOALS[run.goal].no_flags and not metrics.no_flags:
        return "A win with flags does not count."
    if 100 * metrics.solved_bbbv < run.asked.efficiency * metrics.clicks:
        return f"A win under {run.asked.efficiency}% does not count."
    return ""


def count(page: Page, game: Playthrough, metrics: Metrics) -> Task[None]:
    before = Run.load(game.info.get("run"))
    if before not in (yield from stored(page, before.key)):
        _banner(page, before, "This run has gone on without this board.")
        return
    miss = _miss(before, game, metrics)
    ms = before.ms + game.elapsed_ms(page.now)
    run = replace(before, wins=before.wins + (not miss), misses=before.misses + bool(miss), ms=ms)
    page.vault.remove(before.key)
    if run.failure:
        text, label = f"{miss} {run.failure}".strip(), "Try again"
    elif run.cleared:
        last = run.grade == len(GOALS[run.goal].grades)
        text, label = f"Cleared in {words.minutes(run.ms)}!", "Again" if last else "Next grade"
    else:
        text, label = f"{miss} {run.standing()}".strip(), "Next board"
    if not run.failure:
        page.vault.put(run.key, run.dump())
    if game.over and not (run.failure or run.cleared):
        page.next_game = board(page, run)
    _banner(page, run, text, ui.button(label, "game.new"))
    page.say(f"{run.title}. {text}")


def again(page: Page) -> Task[Playthrough]:
    """The run's next board; or, once it is over, the next grade or the same one afresh."""
    played = Run.load(page.game.info.get("run"))
    for run in (yield from stored(page, RUNS + played.goal)):
        return board(page, run)
    cleared = yield from stored(page, f"{CLEARED}{played.goal}/{played.grade}")
    rises = any(run.id == played.id for run in cleared)
    return begin(page, played.goal, min(played.grade + rises, len(GOALS[played.goal].grades)))
