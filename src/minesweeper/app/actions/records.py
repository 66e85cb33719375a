"""The Records panel."""

from minesweeper.analysis.results import Tally
from minesweeper.app import ledger, record_book, settings, ui, words
from minesweeper.app.page import Page
from minesweeper.app.ui import Message
from minesweeper.app.vault import Task
from minesweeper.core.rules import LEVELS

_HEADS = ("Level", "Best time", "Played", "Wins", "Streak", "Best streak")


def on_show(page: Page, message: Message) -> Task[None]:
    tallies = yield from ledger.tallies(page.vault, page.date)
    current = "no-guess" if page.settings["noGuess"] else page.settings["firstClick"]
    by_rule: dict[str, dict[str, Tally]] = {current: {}}
    for mode, tally in tallies.items():
        level, _, rule = mode.partition(" ")
        by_rule.setdefault(rule, {})[level] = tally
    body = []
    for rule, played in by_rule.items():
        title = settings.rule_name(rule)
        offered = (level for level in LEVELS if level != "evil" or rule == "no-guess")
        levels = dict.fromkeys(offered, Tally()) | played
        rows = (_row(level, tally) for level, tally in levels.items())
        body += [ui.tag("h3", title), ui.table(title, _HEADS, rows)]
    footnote = (
        "Leaving a game after its first opening counts as playing it, and ends a streak. "
        "Assisted games are not counted, though losing one ends a streak."
    )
    record_book.show(page, "Records", *body, ui.tag("p.quiet", footnote))


def _row(level: str, tally: Tally) -> list[str]:
    best = words.seconds(tally.best_ms) if tally.best_id else "none"
    counts = tally.played, tally.wins, tally.streak, tally.best_streak
    return [words.level_name(level), best, *map(str, counts)]
