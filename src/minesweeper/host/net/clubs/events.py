"""What answers the messages about a club's events."""

from minesweeper.host import club_messages as messages
from minesweeper.host.clubs.event import Event
from minesweeper.host.errors import HostError
from minesweeper.host.limits import Limits
from minesweeper.host.names import read_code
from minesweeper.host.plan import Plan
from minesweeper.host.store.clubs import events
from minesweeper.host.store.database import Store
from minesweeper.host.views.clubs import event_page, times
from minesweeper.host.views.clubs.visit import Visit
from minesweeper.host.views.plan_form import read_plan
from minesweeper.text.language import _
from minesweeper.ui.protocol import Message
from minesweeper.ui.rooms import RoomFrame


def answer(store: Store, limits: Limits, visit: Visit, message: Message) -> RoomFrame | None:
    match message:
        case messages.AskForEvent(zone=zone):
            return {"panel": event_page.new_event(visit.club, visit.now, zone)}
        case messages.MakeEvent():
            form = message.values or {}
            form["title"] = form.get("title", "").strip() or visit.club.title
            return _make(store, limits, visit, read_plan(form), _time(form))
        case messages.AboutEvent():
            event = events.load(store, visit.club.code, read_code(message.event))
            return _about_event(store, limits, visit, event, message)
    return None


def _about_event(
    store: Store, limits: Limits, visit: Visit, event: Event, message: Message
) -> RoomFrame | None:
    club = visit.club
    match message:
        case messages.AskForEventTime(repeat=repeat, zone=zone):
            return {"panel": event_page.new_time(event, visit.now, zone, repeat=repeat)}
        case messages.RepeatEvent(values=form):
            return _make(store, limits, visit, event.plan, _time(form))
        case messages.AskToDeleteEvent():
            return {"panel": event_page.confirm_deletion(event)}
        case messages.DeleteEvent():
            events.delete(store, club.code, event.code)
            return {"panel": None, "open": "events"}
        case messages.AskWhoPlayed():
            return {"panel": event_page.who_played(club, event)}
        case messages.MoveEvent(values=form):
            events.move(store, club.code, event.code, _time(form))
        case messages.CancelEvent(cancelled=cancelled):
            events.set_cancelled(store, club.code, event.code, cancelled=cancelled)
        case messages.FinishEvent(finished=finished):
            events.set_finished(store, club.code, event.code, finished=finished)
        case messages.SayWhoPlayed(values=who):
            player = {str(it): it for it in event.players}.get((who or {}).get("player", ""))
            member = {str(it): it for it in (0, *club.roster)}.get((who or {}).get("member", ""))
            if player is None or member is None:
                raise HostError("That player or member has been removed.")
            events.set_member(store, club.code, event.code, player, member or None)
        case _:
            return None
    return {"panel": None, "say": _("Saved.")}


def _make(store: Store, limits: Limits, visit: Visit, plan: Plan, starts: int) -> RoomFrame:
    secret, most = visit.organiser_secret, limits.club_events
    code = events.create(store, visit.club.code, secret, plan, starts, most)
    return {"panel": None, "open": f"event-{code}"}


def _time(form: messages.TimeForm | None) -> int:
    form = form or {}
    starts = times.read(form.get("starts", ""), form.get("zone", "UTC"))
    if not 10**9 <= starts < 10**10:
        raise HostError("Choose a year from 2002 to 2285.")
    return starts
