"""A player's own link, and what is said when a link or a place is not what it was."""

from minesweeper.host.messages import ShowOwnLink
from minesweeper.host.rooms.room import Room
from minesweeper.host.rooms.visitor import Visitor
from minesweeper.host.views import invitation
from minesweeper.text.language import _
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node, Panel
from minesweeper.ui.messages import ClosePanel
from minesweeper.ui.rooms import Switch
from minesweeper.ui.widgets import button, panel, tag


def address(link: str, secret: str) -> str:
    """The secret is in the fragment, which reaches no server and no log."""
    return f"{link}#player={secret}"


def with_button(who_you_are: Node) -> Node:
    # Translators: the link that gives a player their place on another device.
    return tag("div.with-button", who_you_are, button(_("My link"), ShowOwnLink()))


def own(room: Room, visitor: Visitor) -> Panel | None:
    if visitor.player is None:
        return None
    name = room.players[visitor.player].name
    return panel(
        "link",
        _("My link"),
        tag("p", _("Scan or open this on another device to play there as {name}.", name=name)),
        invitation.personal_link(_("Personal link"), address(visitor.link, visitor.player_secret)),
        widgets.quiet(_("Whoever has it can play as you. Keep it to yourself.")),
    )


def lost_place(visitor: Visitor) -> Node | None:
    """Why someone who had a place is only watching."""
    if visitor.player is not None or not visitor.player_secret:
        return None
    if visitor.removed_as is not None:
        why = _("The organiser has removed you from this room.")
    else:
        why = _("Your personal link no longer works. Ask the organiser for a new one.")
    return tag("p.news", why, role="alert")


def ask_to_switch(link: str, names: tuple[str, str], secrets: tuple[str, str]) -> Panel:
    """Each pair has what the browser holds, and then what it was offered."""
    held, offered = names
    return panel(
        "switch",
        _("Play as {name}?", name=offered),
        tag(
            "p",
            _(
                "This browser plays as {held}, and that link is for {offered}.",
                held=held,
                offered=offered,
            ),
        ),
        tag("p", _("If you switch, you need this link to be {name} again.", name=held)),
        widgets.copyable(_("Link for {name}", name=held), address(link, secrets[0])),
        widgets.buttons(
            # Translators: {name} is a nickname: go on being that player.
            button(_("Stay as {name}", name=held), ClosePanel()),
            button(_("Switch to {name}", name=offered), Switch(player=secrets[1])),
        ),
    )
