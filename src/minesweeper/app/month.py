"""The calendar of daily boards."""

from datetime import UTC, date, datetime, timedelta

from minesweeper.app import words
from minesweeper.app.contests.daily import Attempt
from minesweeper.app.ui import Node, tag

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def month_table(played: list[Attempt], now: int, back_months: int) -> list[Node]:
    today = datetime.fromtimestamp(now // 1000, UTC).date()
    year, month = divmod(12 * today.year + today.month - 1 - back_months, 12)
    first = date(year, month + 1, 1)
    monday = first - timedelta(first.weekday())
    weeks = [[monday + timedelta(7 * week + day) for day in range(7)] for week in range(6)]

    def cell(day: date) -> Node:
        if day.month != first.month:
            return tag("td")
        attempts = [attempt for attempt in played if attempt.day == day.isoformat()]
        state = (
            "won"
            if any(it.outcome == "won" for it in attempts)
            else "tried"
            if attempts
            else "none"
        )
        told = "; ".join(f"{words.level_name(it.level)} {it}" for it in attempts)
        mark = {"won": "✓", "tried": "\u00d7"}.get(state)
        sign = tag("b", mark, role="img", aria_label=told, title=told) if mark else None
        return tag(f"td.{state}", str(day.day), sign, aria_current=day == today and "date")

    def turn(label: str, spoken: str, back: int) -> Node:
        send = {"type": "compete.show", "back_months": back}
        return tag("button", label, send=send, aria_label=spoken, disabled=back < 0)

    name = first.strftime("%B %Y")
    head = tag("tr", *(tag("th", day[:2], scope="col", abbr=day) for day in _DAYS))
    rows = (
        tag("tr", *map(cell, week))
        for week in weeks
        if week[0] <= first or week[0].month == first.month
    )
    return [
        tag(
            "div.month",
            turn("\u2039", "Month before", back_months + 1),
            tag("strong", name),
            turn("\u203a", "Month after", back_months - 1),
        ),
        tag("table.calendar", tag("thead", head), tag("tbody", *rows), aria_label=name),
    ]
