"""A day's attempts at the daily boards. The first at each level is the one that counts."""

import re
from dataclasses import asdict, dataclass, replace
from typing import Any

from minesweeper.analysis.metrics import Metrics
from minesweeper.app import ui, words
from minesweeper.app.page import Page
from minesweeper.app.vault import Task
from minesweeper.app.words import day_of
from minesweeper.core import versioned
from minesweeper.core.errors import FormatError
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.rules import LEVELS

PREFIX = "daily/"
DAY_MS = 86_400_000
OUTCOMES = ("started", "won", "assisted", "lost", "abandoned")


@dataclass(frozen=True, slots=True)
class Attempt:
    day: str
    level: str
    id: str
    outcome: str
    ms: int

    @property
    def key(self) -> str:
        return f"{PREFIX}{self.day}/{self.level}"

    @classmethod
    def load(cls, text: Any) -> "Attempt":
        match versioned.load(text, "A daily result"):
            case {
                "day": str(day),
                "level": str(level),
                "id": str(name),
                "outcome": str(how),
                "ms": int(ms),
            } if re.fullmatch(r"\d{4}-\d\d-\d\d", day) and level in LEVELS and how in OUTCOMES:
                return cls(day, level, name, how, ms)
        raise FormatError("A daily result is damaged.")

    def __str__(self) -> str:
        if self.outcome == "won":
            return f"won in {words.seconds(self.ms)}"
        return "won with help" if self.outcome == "assisted" else self.outcome


def attempts(page: Page, under: str = "") -> Task[list[Attempt]]:
    rows = yield from page.vault.read(PREFIX + under)
    return list(page.vault.decode(rows, Attempt.load, page.date).values())


def supersedes(imported: str, stored: object) -> bool:
    """Whether an imported attempt is the stored one, finished elsewhere."""
    started = replace(Attempt.load(imported), outcome="started", ms=0)
    return stored == versioned.dump(asdict(started))


def streak(played: list[Attempt], date: int) -> int:
    """Days in a row with a win. Today does not break it until it is over."""
    won = {attempt.day for attempt in played if attempt.outcome == "won"}
    date -= DAY_MS * (day_of(date) not in won)
    days = 0
    while day_of(date - days * DAY_MS) in won:
        days += 1
    return days


def result_text(page: Page, played: list[Attempt], day: str) -> str:
    """A result to share. It says nothing of the board, not even how far a lost game got."""
    results = {it.level: it for it in played if it.day == day}
    levels = "; ".join(
        f"{words.level_name(name)} {results[name]}" for name in LEVELS if name in results
    )
    days = streak(played, page.date)
    run = f" Streak: {words.count(days, 'day')}." if days > 1 else ""
    return f"Minesweeper daily {day}: {levels}.{run} {page.site}#daily"


def _enter(page: Page, game: Playthrough, outcome: str) -> Task[bool]:
    """Note how the game stands if it is the day's first attempt, and tell whether it is."""
    ms = 0 if outcome == "started" else game.ms
    attempt = Attempt(game.info.get("day", ""), game.rules.level, game.info["id"], outcome, ms)
    first = yield from attempts(page, attempt.key.removeprefix(PREFIX))
    counts = not first or first[0].id == attempt.id
    if counts and game.status != "ready" and all(it.outcome == "started" for it in first):
        page.vault.put(attempt.key, versioned.dump(asdict(attempt)))
    return counts


def follow(page: Page) -> Task[None]:
    game = page.game
    # Storage is asked when the board is shown and at its first opening, not on every move.
    moment = game.info["id"], game.status == "ready"
    if page.followed != moment:
        page.followed = moment
        counts = yield from _enter(page, game, "started")
        _banner(page, "Your first attempt counts." if counts else "Only your first attempt counts.")


def _banner(page: Page, text: str, *more: ui.Child) -> None:
    title = ui.tag("strong", f"Daily {page.game.info.get('day')}.")
    page.frame["banner"] = [ui.tag("p", title, f" {text}"), *more]


def count(page: Page, game: Playthrough, metrics: Metrics) -> Task[None]:
    outcome = (
        "assisted" if game.assisted and metrics.won else game.status if game.over else "abandoned"
    )
    counts = yield from _enter(page, game, outcome)
    if game is page.game and game.over:
        days = streak((yield from attempts(page)), page.date)
        text = f"Streak: {words.count(days, 'day')}." if counts else "Your first attempt stands."
        _banner(page, text, ui.button("Share result", "compete.show"))


def again(page: Page) -> Task[None]:
    yield from ()
