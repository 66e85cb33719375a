"""The page of one event, and the dialogs in which its organiser changes it."""

from datetime import datetime, timedelta

from minesweeper.host import club_messages as messages
from minesweeper.host.clubs import seasons
from minesweeper.host.clubs.club import Club
from minesweeper.host.clubs.event import Event
from minesweeper.host.views import plan_form, wording
from minesweeper.host.views.clubs import events, parts, roster, season_page, times
from minesweeper.host.views.clubs.snapshot import Snapshot
from minesweeper.host.views.clubs.visit import Visit
from minesweeper.text import numbers, words
from minesweeper.text.language import _, ngettext, pgettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node, Panel
from minesweeper.ui.widgets import Child, button, tag


def page(snapshot: Snapshot, visit: Visit, code: str) -> list[Child]:
    event = next((it for it in snapshot.events if it.code == code), None)
    if event is None:
        return []
    plan = event.plan
    about = _(wording.FORMATS[plan.format]), words.level_name(plan.level)
    return [
        parts.section(
            plan.title,
            tag("p", times.moment(event.starts)),
            widgets.quiet(parts.facts(*about, events.status(event, visit))),
            action=events.way_in(event, visit),
        ),
        _players(event, visit) if event.players else None,
        _organising(event) if visit.organiser else None,
    ]


def _players(event: Event, visit: Visit) -> Node:
    earned = seasons.points(event.contest())
    rows: list[list[Child]] = []
    for player in {**event.places, **event.players}:
        name, member = event.players[player]
        # Translators: a guest plays in a club's event without being a member.
        who = tag("span", _("{name} (guest)", name=name))
        if member is not None:
            who = roster.link(visit.club, member)
        place = event.places.get(player) if event.ranked else None
        points = numbers.whole(earned[member]) if member in earned else ""
        rows.append([roster.placed(place, who), *([points] if event.rounds else [])])
    heads = _("Player"), *([_("Season points")] if event.rounds else [])
    guests = any(it.member is None for it in event.players.values())
    ask = button(_("Guests and members"), messages.AskWhoPlayed(event=event.code))
    return parts.section(
        _("Players"),
        widgets.table(_("Players"), heads, rows),
        widgets.quiet(_("Guests get no season points and no rating.") if guests else ""),
        season_page.scoring() if event.rounds else None,
        action=ask if visit.organiser else None,
    )


def _organising(event: Event) -> Node | None:
    code = event.code
    cancel = messages.CancelEvent(event=code, cancelled=not event.cancelled)
    finish = messages.FinishEvent(event=code, finished=not event.finished)
    return parts.actions(
        button(_("Finish the event"), finish) if event.rounds and not event.over else None,
        # Translators: it undoes "Finish the event".
        button(_("Reopen the event"), finish) if event.finished else None,
        # Translators: a button that makes a copy of an event, a week later.
        button(_("Repeat next week"), messages.AskForEventTime(event=code, repeat=True)),
        None if event.over else button(_("Change the time"), messages.AskForEventTime(event=code)),
        None
        if event.begun
        # Translators: a pair of buttons. One calls an event off, and the other undoes that.
        else button(_("Restore the event") if event.cancelled else _("Cancel the event"), cancel),
        button(_("Delete the event"), messages.AskToDeleteEvent(event=code)),
    )


def new_event(club: Club, now: int, zone: str) -> Panel:
    fields = *plan_form.fields(club.title), *_time_fields(times.local(now, zone), zone)
    return parts.form(_("New event"), _("Make the event"), messages.MakeEvent(), *fields)


def new_time(event: Event, now: int, zone: str, *, repeat: bool) -> Panel:
    starts, title = times.local(event.starts, zone), parts.subject(event.plan.title)
    if not repeat:
        move = messages.MoveEvent(event=event.code)
        return parts.form(
            _("Change the time"),
            pgettext("what was changed in a form", "Save"),
            move,
            title,
            *_time_fields(starts, zone),
        )
    # By the calendar, so that the hour holds when the clocks change.
    weeks = max(0, (times.local(now, zone) - starts).days // 7) + 1
    fields = _time_fields(starts + timedelta(weeks=weeks), zone)
    message = messages.RepeatEvent(event=event.code)
    return parts.form(_("Repeat next week"), _("Make the event"), message, title, *fields)


def confirm_deletion(event: Event) -> Panel:
    lost = ngettext(
        "Its {count} round is deleted for good, and no longer counts in the season or ratings.",
        "Its {count} rounds are deleted for good, and no longer count in the season or ratings.",
        len(event.rounds),
    )
    return parts.form(
        _("Delete the event"),
        _("Delete"),
        messages.DeleteEvent(event=event.code),
        parts.subject(event.plan.title),
        tag("p", lost if event.rounds else _("Its room and its list of players are deleted.")),
    )


def who_played(club: Club, event: Event) -> Panel:
    guests_first = sorted(event.players.items(), key=lambda it: it[1].member is not None)
    players = {
        player: _("{name} (guest)", name=name) if member is None else name
        for player, (name, member) in guests_first
    }
    free = {n: it.name for n, it in club.roster.items() if event.player_of(n) is None}
    return parts.form(
        _("Guests and members"),
        pgettext("what was changed in a form", "Save"),
        messages.SayWhoPlayed(event=event.code),
        tag("p", _("Say which member a guest is, and their results count for that member.")),
        widgets.field(_("Player"), widgets.select(players, None, name="player")),
        # Translators: a list of who gets this player's results: a member, or else "Guest".
        widgets.field(_("Count as"), widgets.select({0: _("Guest")} | free, 0, name="member")),
    )


def _time_fields(when: datetime, browser_zone: str) -> tuple[Node, Node]:
    zone = tag("input", type="hidden", name="zone", value=browser_zone)
    if str(when.tzinfo) != browser_zone:
        zone = times.zone_field(str(when.tzinfo))
    # Translators: the label of an event's date and time.
    return times.field(_("Starts"), "starts", when), zone
