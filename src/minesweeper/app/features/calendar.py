"""The calendar of daily boards."""

from datetime import date, timedelta

from minesweeper.app.modes.daily import day_title
from minesweeper.app.storage.attempts import Attempt, day_of
from minesweeper.core.rules import LEVELS
from minesweeper.text import dates, words
from minesweeper.text.language import N_, _
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import ShowCompete
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, quiet, tag

_OUTCOMES = {
    # Translators: this and the next four say how the player's attempt at a daily board stands.
    "started": N_("started"),
    "won": N_("won in {time}"),
    "assisted": N_("won with help"),
    # Translators: an attempt at a daily board hit a mine.
    "lost": N_("lost"),
    "abandoned": N_("abandoned"),
}
_FIRST_DAY = "2000-01-01"


class ShowDay(Message, type="daily.day"):
    day: str


def has_board(day: str, now: int) -> bool:
    """Whether this is a date, written as in 2026-12-25, whose board can be played."""
    try:
        return _FIRST_DAY <= day <= day_of(now) and date.fromisoformat(day).isoformat() == day
    except ValueError:
        return False


def outcome_of(attempt: Attempt) -> str:
    return _(_OUTCOMES[attempt.outcome], time=words.seconds(attempt.ms))


def results_of(played: list[Attempt], day: str) -> str:
    tried = {attempt.level: attempt for attempt in played if attempt.day == day}
    return _("; ").join(
        # Translators: as in "Expert lost" or "Expert won in 99 s". A colon may go between them.
        _("{level} {outcome}", level=words.level_name(level), outcome=outcome_of(tried[level]))
        for level in LEVELS
        if level in tried
    )


def month_table(played: list[Attempt], now: int, month: str) -> list[Child]:
    today = date.fromisoformat(day_of(now))
    first = date.fromisoformat(f"{month}-01") if has_board(f"{month}-01", now) else today
    first = first.replace(day=1)
    monday = first - timedelta(first.weekday())
    weeks = [[monday + timedelta(7 * week + day) for day in range(7)] for week in range(6)]

    def cell(day: date) -> Node:
        if day.month != first.month:
            return tag("td")
        outcomes = {attempt.outcome for attempt in played if attempt.day == day.isoformat()}
        state = "won" if "won" in outcomes else "tried" if outcomes else "none"
        if outcomes == {"started"}:
            state = "started"
        told = results_of(played, day.isoformat())
        mark = {"won": "✓", "started": "\u25b8", "tried": "\u00d7"}.get(state)
        sign = tag("b", mark, role="img", aria_label=told, title=told) if mark else None
        if day >= today:
            return tag(f"td.{state}", str(day.day), sign, aria_current=day == today and "date")
        send, about = ShowDay(day=day.isoformat()), day_title(day.isoformat())
        return tag(f"td.{state}", tag("button", str(day.day), sign, send=send, title=about))

    def turn(name: str, label: str, spoken: str, days: int) -> Node:
        to = (first + timedelta(days)).replace(day=1).isoformat()
        send = ShowCompete(month=to[:7]) if has_board(to, now) else None
        # Not `disabled`, which would drop the focus on reaching the present month.
        ended = not send and "true"
        return tag("button", label, name=name, send=send, aria_label=spoken, aria_disabled=ended)

    head = tag("tr", *(tag("th", dates.weekday(day), scope="col") for day in range(7)))
    rows = (
        tag("tr", *map(cell, week))
        for week in weeks
        if week[0] <= first or week[0].month == first.month
    )
    return [
        tag(
            "div.month",
            turn("before", "\u2039", _("Month before"), -1),
            tag("strong", dates.month(first.year, first.month), id="month"),
            turn("after", "\u203a", _("Month after"), 31),
        ),
        tag("table.calendar", tag("thead", head), tag("tbody", *rows), aria_labelledby="month"),
        quiet(_("Past days can be played, but do not count.")),
    ]
