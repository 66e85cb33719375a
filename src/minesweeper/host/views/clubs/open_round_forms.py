"""The dialogs in which an organiser opens, closes and deletes rounds, and sets the daily board."""

from datetime import timedelta

from minesweeper.core.rules import LEVELS
from minesweeper.host import open_round_messages as messages
from minesweeper.host.clubs.open_round import Daily, OpenRound, zones
from minesweeper.host.errors import HostError
from minesweeper.host.names import TITLE_LENGTH, new_code, read_code, read_title
from minesweeper.host.plan_rules import MINUTES, read_level
from minesweeper.host.views import plan_form, wording
from minesweeper.host.views.clubs import parts, times
from minesweeper.host.views.clubs.open_round_words import how_it_counts, title, untitled
from minesweeper.text import words
from minesweeper.text.language import _, ngettext, pgettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Panel
from minesweeper.ui.widgets import field, select, tag

_MOST_DAYS = 366


def round_form(browser_zone: str, now: int) -> Panel:
    closes = times.local(now, browser_zone).replace(hour=18, minute=0) + timedelta(weeks=1)
    name = tag("input", name="title", maxlength=TITLE_LENGTH, placeholder=untitled())
    limits = {minutes: wording.time_limit(minutes) for minutes in MINUTES}
    return parts.form(
        _("New round"),
        _("Make the round"),
        messages.AddRound(key=new_code()),
        field(pgettext("of a round", "Name"), name),
        field(
            _("Level"), select(_levels() | {"custom": _("Custom")}, "intermediate", name="level")
        ),
        plan_form.custom_board(),
        field(_("Time limit"), select(limits, 10, name="minutes")),
        # Translators: the label of the date and time at which a round closes.
        times.field(_("Closes"), "closes", closes),
        times.zone_field(str(closes.tzinfo)),
        widgets.quiet(how_it_counts(daily=False)),
    )


def read_round(message: messages.AddRound, now: int) -> OpenRound:
    form = message.values or {}
    level = form.get("level", "intermediate")
    minutes = {str(it): it for it in MINUTES}
    if form.get("minutes", "10") not in minutes:
        raise HostError("Time limit must be one of {values}.", values=words.series(minutes))
    return OpenRound(
        f"round-{read_code(message.key) or new_code()}",
        read_title(form["title"]) if form.get("title", "").strip() else "",
        read_level(plan_form.read_size(form) if level == "custom" else level),
        minutes[form.get("minutes", "10")],
        _checked_closing(times.read(form.get("closes", ""), form.get("zone", "UTC")), now),
    )


def daily_form(present: Daily, browser_zone: str) -> Panel:
    levels = _levels() | {"": pgettext("of the daily board", "Off")}
    elsewhere = browser_zone in zones() and browser_zone != present.zone
    return parts.form(
        _("Daily board settings"),
        pgettext("what was changed in a form", "Save"),
        messages.ChooseDaily(),
        field(_("Level"), select(levels, present.level, name="level")),
        times.zone_field(present.zone),
        widgets.quiet(_("This device's zone is {zone}.", zone=browser_zone)) if elsewhere else None,
        widgets.quiet(_("A new board comes at midnight. One that somebody has begun stays.")),
    )


def read_daily(form: messages.DailyForm) -> Daily:
    level = form.get("level", Daily().level)
    if level and level not in LEVELS:
        raise HostError("Level must be one of {values}.", values=words.series(LEVELS))
    return Daily(level, times.read_zone(form.get("zone", "UTC")))


def confirm_closing(it: OpenRound) -> Panel:
    warning = _(
        "Nobody else can begin it, and it cannot be opened again. "
        "Attempts that are under way may finish."
    )
    close = messages.CloseRound(key=it.key, confirmed=True)
    body = parts.subject(title(it)), tag("p", warning)
    # Translators: a button that ends a round early.
    return parts.form(_("Close the round"), _("Close now"), close, *body)


def confirm_deleting(it: OpenRound, attempts: int) -> Panel:
    warning = ngettext(
        "Its {count} attempt is deleted for good, and no longer counts in the season or ratings.",
        "Its {count} attempts are deleted for good, and no longer count in the season or ratings.",
        attempts,
    )
    unplayed = _("Nobody has played it. It is deleted for good.")
    delete = messages.DeleteRound(key=it.key, confirmed=True)
    body = parts.subject(title(it)), tag("p", warning if attempts else unplayed)
    return parts.form(_("Delete the round"), _("Delete"), delete, *body)


def _levels() -> dict[str, str]:
    return {level: words.level_name(level) for level in LEVELS}


def _checked_closing(closes: int, now: int) -> int:
    if closes <= now:
        raise HostError("That closing time has passed. Choose a later one.")
    if closes > now + _MOST_DAYS * 86_400:
        raise HostError("A round may be open for {most} days at most.", most=_MOST_DAYS)
    return closes


def confirm_renewing() -> Panel:
    about = _(
        "Importing the club closed today's board. Its results are deleted, and every member gets "
        "one attempt at a new board."
    )
    renew = messages.RenewDaily(confirmed=True)
    # Translators: to renew is to deal a new daily board in place of today's.
    return parts.form(_("Renew today's board"), _("Renew"), renew, tag("p", about))
