"""What is under the banner between rounds: the invitation, the tables and the links."""

from minesweeper.host import messages
from minesweeper.host.rooms.joining import join_refusal
from minesweeper.host.rooms.room import Room
from minesweeper.host.rooms.visitor import Visitor
from minesweeper.host.views import bracket, club_event, invitation, tables
from minesweeper.text.language import _
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import Child, button, tag


def note(room: Room, visitor: Visitor) -> list[Child]:
    invite = None
    if not join_refusal(room) and (visitor.organiser or not room.rounds):
        invite = invitation.card(room.code, visitor.link, with_qr=visitor.organiser)
    first, last = (None, invite) if room.rounds else (invite, None)
    columns = tag("div.columns", first, *_tables(room))
    return [columns, club_event.guests(room), _links(room, visitor), last]


def _tables(room: Room) -> list[Node]:
    knockout = [bracket.whole(room)] if room.tournament.stages else []
    if not room.rounds:
        return [tables.players(room), *knockout]
    if knockout:
        return knockout
    if room.plan.format == "coop":
        return [tables.last_round(room)]
    return [tables.standings(room), tables.last_round(room)]


def _links(room: Room, visitor: Visitor) -> Node:
    return tag(
        "div.buttons.links",
        button(_("Replays"), messages.ShowReplays()) if room.rounds else None,
        tag("a", _("Results (CSV)"), href="results.csv", download=True) if room.rounds else None,
        # Translators: a button and its dialog, where the organiser manages a room's players.
        button(_("Organise"), messages.ShowOrganising()) if visitor.organiser else None,
        # Translators: the room on a big screen, for an audience.
        tag("a", _("Projector view"), href="watch", target="_blank"),
        tag("a", _("New room"), href="../") if room.tournament.over and not room.club else None,
        tag("a", _("Play alone"), href="../../", target="_blank"),
    )
