"""Open rounds and daily boards in words."""

from minesweeper.host.clubs.open_round import OpenRound, day_of
from minesweeper.host.views import wording
from minesweeper.text import dates, words
from minesweeper.text.language import _
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import tag


def title(it: OpenRound) -> str:
    return name(it.title, it.key)


def name(stored: str, key: str) -> str:
    if day := day_of(key):
        # Translators: the name of a club's board for one day. {day} is a date in figures.
        return _("Daily board of {day}", day=dates.iso_date(day))
    return stored or untitled()


def untitled() -> str:
    # Translators: a noun. A board that a club's members each play once, any time before it closes.
    return _("Open round")


def about(it: OpenRound) -> str:
    return f"{words.level_name(it.level)} · {wording.time_limit(it.minutes)}"


def way_back(it: OpenRound) -> Node:
    """For a member whose attempt at it is under way."""
    # Translators: {round} is a round's name.
    running = _("Your attempt is running: {round}.", round=title(it))
    return tag("p.news", running, " ", tag("a", _("Continue"), href=it.key))


def how_it_counts(*, daily: bool) -> str:
    if daily:
        return _("Daily boards do not count in the season or the ratings.")
    return _("Once closed, a round counts in the season and the ratings as one event.")
