"""What the three tabs of the Records dialog share."""

from minesweeper.analysis.results import PRACTICE, mode_of
from minesweeper.app import settings, ui, words
from minesweeper.app.page import Page
from minesweeper.core.rules import LEVELS

_TABS = {"Records": "records.show", "Statistics": "statistics.show", "History": "history.show"}


def show(page: Page, tab: str, *body: ui.Child) -> None:
    page.panel("Records", ui.tabs(_TABS, tab), *body, wide=True)


def mode_names(modes: list[str]) -> dict[str, str]:
    """Modes in words, the named levels first and from easy to hard."""
    ranks = {level: rank for rank, level in enumerate(LEVELS)}
    names = {}
    for mode in sorted(
        modes, key=lambda mode: (ranks.get(mode.partition(" ")[0], len(ranks)), mode)
    ):
        level, _, rule = mode.partition(" ")
        name = words.level_name(level)
        names[mode] = f"{name}, {settings.rule_name(rule).lower()}" if rule else name
    return names


def present_mode(page: Page, played: list[str]) -> str:
    """The mode of the game on the board or, if that keeps no records, one that does."""
    mode = mode_of(page.game)
    return mode if mode != PRACTICE else next(iter(mode_names(played)), "beginner opening")
