"""What a room shows because it is a club's event."""

from minesweeper.host.club_messages import EnterEvent
from minesweeper.host.rooms.room import Room
from minesweeper.host.rooms.visitor import Visitor
from minesweeper.host.views.clubs import times
from minesweeper.text import words
from minesweeper.text.language import _
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import button, tag


def heading(room: Room) -> Node | None:
    """The way back to the club, and when the event is."""
    if not (room.club and room.listing):
        return None
    club = tag("a", room.club.title, href=f"../../clubs/{room.club.code}/")
    return tag("p.of-club", club, " · ", times.moment(room.listing.starts))


def way_in(room: Room, visitor: Visitor, guest_form: Node) -> Node:
    """For someone who is not yet a player."""
    if not room.club:
        return guest_form
    if visitor.member is None:
        link = tag("a", _("Join the club, or sign in"), href=f"../../clubs/{room.club.code}/")
        if visitor.organiser:
            return tag("p.of-club", _("Playing too? Only members get season points."), " ", link)
        guest = _("Or play as a guest, with no season points or rating.")
        return tag("div.stack", tag("p.of-club", link), tag("p", guest), guest_form)
    if room.player_of(visitor.member) is not None:
        return tag("p.news", _("The organiser has removed you from this event."))
    # Translators: a button that signs a member up for an event, under their nickname.
    label = _("Enter as {name}", name=room.club.members[visitor.member].name)
    return tag("button.main", label, send=EnterEvent())


def as_guest(room: Room, visitor: Visitor) -> Node | None:
    """For a member who joined this room before they joined the club."""
    player, member = visitor.player, visitor.member
    if not room.club or player is None or member is None:
        return None
    if room.players[player].member is not None or room.player_of(member) is not None:
        return None
    # Translators: a button. {name} is the visitor's own nickname in the club.
    label = _("Count my results for {name}", name=room.club.members[member].name)
    return tag("p", _("You joined as a guest."), " ", button(label, EnterEvent()))


def guests(room: Room) -> Node | None:
    if not room.club:
        return None
    players = (room.players[it] for it in room.tournament.players)
    names = [it.name for it in players if it.member is None]
    said = _("Guests, who get no season points: {names}", names=words.series(names))
    page = f"../../clubs/{room.club.code}/event-{room.code}"
    link = tag("a", _("The event's page"), href=page)
    return tag("div.of-club", tag("p", said) if names else None, tag("p", link))
