"""Lists of a club's events."""

from collections.abc import Iterable

from minesweeper.host import club_messages as messages
from minesweeper.host.clubs.event import Event
from minesweeper.host.views import wording
from minesweeper.host.views.clubs import times
from minesweeper.host.views.clubs.parts import facts, section
from minesweeper.host.views.clubs.snapshot import Snapshot
from minesweeper.host.views.clubs.visit import Visit
from minesweeper.text import words
from minesweeper.text.language import _, ngettext, pgettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import Child, button, tag

_ON_FRONT_PAGE = 4


def next_ones(snapshot: Snapshot, visit: Visit) -> Node:
    return _coming(snapshot, visit, _ON_FRONT_PAGE)


def page(snapshot: Snapshot, visit: Visit) -> list[Child]:
    past = [it for it in reversed(snapshot.events) if it.phase(visit.now) == "past"]
    return [
        _coming(snapshot, visit, None),
        section(_("Past events"), _list(past, visit)) if past else None,
    ]


def way_in(event: Event, visit: Visit) -> Node | None:
    """The one press that takes a visitor to an event's room."""
    if event.cancelled:
        return None
    # Translators: a link that goes to the room where an event is played.
    address, label = event.room_address, _("Open the room")
    closed = event.over or (event.plan.format == "knockout" and event.begun)
    if not (visit.member is None or closed or event.player_of(visit.member) is not None):
        # Translators: a button that signs a member up for an event.
        address, label = f"{address}#enter", pgettext("an event", "Enter")
    return tag("a.button", label, href=address, aria_label=words.labelled(label, event.plan.title))


def status(event: Event, visit: Visit) -> str:
    phase = event.phase(visit.now)
    if event.cancelled:
        # Translators: said of an event.
        return _("Cancelled")
    if phase == "past":
        if not event.places:
            # Translators: said of a past event in which nobody played.
            return _("Not played")
        if not event.ranked:
            return ngettext("{count} player", "{count} players", len(event.places))
        best = min(event.places.values())
        first = [event.players[p].name for p, place in event.places.items() if place == best]
        return wording.winners(first)
    # Translators: how many people have signed up for an event.
    entered = ngettext("{count} has entered", "{count} have entered", len(event.players))
    return facts(
        # Translators: said of an event that is taking place.
        _("On now") if phase == "on" else "",
        entered if event.players else "",
        # Translators: you have signed up for this event.
        _("You are in") if event.player_of(visit.member) is not None else "",
    )


def _coming(snapshot: Snapshot, visit: Visit, most: int | None) -> Node:
    coming = [it for it in snapshot.events if it.phase(visit.now) != "past"]
    more = tag("p", tag("a", _("All events"), href="events"))
    return section(
        _("Coming events"),
        _list(coming[:most], visit) if coming else widgets.quiet(_("Nothing is planned yet.")),
        more if most and len(coming) > most else None,
        action=button(_("New event"), messages.AskForEvent()) if visit.organiser else None,
    )


def _list(events: Iterable[Event], visit: Visit) -> Node:
    rows = (
        tag(
            "li",
            tag(
                "div",
                tag("a", tag("s" if it.cancelled else "strong", it.plan.title), href=it.address),
                tag("p", times.moment(it.starts)),
                widgets.quiet(facts(_(wording.FORMATS[it.plan.format]), status(it, visit))),
            ),
            way_in(it, visit) if it.phase(visit.now) != "past" else None,
        )
        for it in events
    )
    return tag("ul.rows", *rows)
