"""The filters that History and Statistics share."""

import time

from minesweeper.analysis.selection import Selection, by_size, group_of, is_imported
from minesweeper.app.storage.settings import FIRST_CLICK
from minesweeper.core.rules import LEVELS
from minesweeper.text import records
from minesweeper.text.language import N_, _, pgettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, tag

_NEVER = 2**53
_CHOICES = {
    "source": {
        "": N_("My games"),
        # Translators: games played in this browser, and not imported.
        "here": N_("Played here"),
        # Translators: imported games that bear one of the player's own names.
        "imported": N_("Imported, my names"),
        "others": N_("Other players"),
        "all": N_("Everyone"),
    },
    # Translators: a filter's choices: games with or without flags.
    "flags": {"": N_("With or without"), "flags": N_("Flags used"), "no-flags": N_("No flags")},
    # Translators: a filter's choice: any rule for the first click.
    "first_click": {"": N_("Any rule"), **FIRST_CLICK},
    "dates": {
        # Translators: a filter's choice: any date.
        "": N_("All time"),
        "1": N_("Today"),
        "7": N_("Last 7 days"),
        "30": N_("Last 30 days"),
        "365": N_("Last 365 days"),
        "between": N_("Between dates"),
        "undated": N_("No date"),
    },
}
_FOLDED = {"flags": N_("Flags"), "first_click": N_("First click"), "dates": N_("Dates")}


class SetFilter(Message, type="records.filter"):
    """`name` is a filter's, or else `fold`, `clear`, `reset` (of all), or `days` (the form)."""

    name: str
    value: str = ""
    values: dict[str, str] | None = None


def midnight(date: int, days_later: int = 0) -> int:
    """The start of the local day of a date, or of one so many days later."""
    year, month, day = time.localtime(date // 1000)[:3]
    return 1000 * int(time.mktime((year, month, day + days_later, 0, 0, 0, 0, 0, -1)))


class Filters:
    def __init__(self) -> None:
        self._chosen = dict.fromkeys(("group", *_CHOICES), "")
        self._days = {"first": "", "last": ""}
        self._unfolded = False
        self._error = ""

    def change(self, message: SetFilter) -> None:
        name, self._error = message.name, ""
        if name == "fold":
            self._unfolded = not self._unfolded
        elif name == "clear":
            self._chosen |= dict.fromkeys(_FOLDED, "")
        elif name == "reset":
            self._chosen = dict.fromkeys(self._chosen, "")
        elif name == "days":
            self._set_days({it: (message.values or {}).get(it, "").strip() for it in self._days})
        elif name == "group" or message.value in _CHOICES.get(name, ()):
            self._chosen[name] = message.value

    def selection(self, categories: list[str], date: int) -> Selection:
        """A choice whose games have all been removed is forgotten, since it is no longer listed."""
        chosen = self._chosen
        if not any(map(is_imported, categories)):
            chosen["source"] = ""
        if chosen["group"] not in map(group_of, categories):
            chosen["group"] = ""
        named = (chosen[it] for it in ("group", "source", "flags", "first_click"))
        return Selection._make((*named, self._span(date)))

    def controls(
        self, stored: list[str], offered: list[str], group: str, *, all_levels: bool
    ) -> list[Child]:
        """`offered` are those of the `stored` categories whose levels are listed."""
        groups = sorted({group, *map(group_of, offered)} - {""}, key=_named_first)
        names = {"": _("All levels")} if all_levels else {}
        names |= {it: records.group_name(it) for it in groups}
        send = SetFilter(name="group")
        level = widgets.select(names, group, name="group", aria_label=_("Level"), send=send)
        imported = any(map(is_imported, stored))
        # Translators: read aloud for the filter of whose games are shown.
        source = self._select("source", aria_label=_("Source")) if imported else None
        count = sum(bool(self._chosen[it]) for it in _FOLDED)
        fold = widgets.button(
            _("Filters ({number})", number=count) if count else _("Filters"),
            SetFilter(name="fold"),
            name="fold",
            aria_expanded=str(self._unfolded).lower(),
        )
        row = tag("div.filters", level, source, fold)
        note = None
        if imported and self._chosen["first_click"] and self._chosen["source"] != "here":
            note = widgets.quiet(
                _("Imported games do not say their first-click rule, so they are left out.")
            )
        if not self._unfolded:
            return [row, note]
        fields = (widgets.field(_(label), self._select(it)) for it, label in _FOLDED.items())
        clear = widgets.button(_("Clear filters"), SetFilter(name="clear"), name="clear")
        days = self._day_form() if self._chosen["dates"] == "between" else None
        return [row, tag("div.filters", *fields, clear), days, widgets.error(self._error), note]

    def way_out(self) -> Node | None:
        """For a tab with no games, if filters are set."""
        if not any(self._chosen.values()):
            return None
        name = "clear" if any(self._chosen[it] for it in _FOLDED) else "reset"
        clear = widgets.button(_("Clear filters"), SetFilter(name=name))
        return tag("div.notice", tag("p", _("No game passes these filters."), role="status"), clear)

    def _select(self, name: str, **attributes: str) -> Node:
        choices = {value: _(label) for value, label in _CHOICES[name].items()}
        send = SetFilter(name=name)
        return widgets.select(choices, self._chosen[name], name=name, send=send, **attributes)

    def _day_form(self) -> Node:
        fields = (
            widgets.field(label, tag("input", type="date", name=it, value=self._days[it]))
            for it, label in (
                ("first", pgettext("first date", "From")),
                ("last", pgettext("last date", "To")),
            )
        )
        apply = tag("button", _("Apply"), name="apply")
        return tag("form.filters", *fields, apply, send=SetFilter(name="days"))

    def _set_days(self, days: dict[str, str]) -> None:
        if any(day and _noon(day) is None for day in days.values()):
            self._error = _("Give each date as a day between the years 1971 and 2999.")
        elif days["last"] and days["first"] > days["last"]:
            self._error = _("The first date is after the second.")
        else:
            self._days = days

    def _span(self, date: int) -> tuple[int, int] | None:
        dates = self._chosen["dates"]
        if dates.isdigit():
            return midnight(date, 1 - int(dates)), midnight(date, 1) - 1
        if dates == "between":
            first, last = map(_noon, self._days.values())
            return midnight(first) if first else 1, midnight(last, 1) - 1 if last else _NEVER
        return (0, 0) if dates else None


def _named_first(group: str) -> tuple[object, ...]:
    return group.partition(" ")[0] not in LEVELS, by_size(group)


def _noon(day: str) -> int | None:
    """Of a date as a browser's field gives it."""
    try:
        year, month, number = map(int, day.split("-"))
        date = 1000 * int(time.mktime((year, month, number, 12, 0, 0, 0, 0, -1)))
        same = time.strftime("%Y-%m-%d", time.localtime(date // 1000)) == day
    except (ValueError, OverflowError):
        return None
    return date if 1970 < year < 3000 and same else None
