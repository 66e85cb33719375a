"""The organiser's dialogs: the list of players, one player, and the room's links."""

from collections.abc import Sequence

from minesweeper.host import messages
from minesweeper.host.names import NICKNAME_LENGTH
from minesweeper.host.rooms.joining import join_refusal, screen_key
from minesweeper.host.rooms.room import Room
from minesweeper.host.rooms.visitor import Visitor
from minesweeper.host.views import invitation, personal_links, tables
from minesweeper.text import words
from minesweeper.text.language import _, explained, ngettext, pgettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node, Panel
from minesweeper.ui.widgets import Child, button, panel, tag

_REMOVED_SHOWN = 100
_NAMED = 10  # In the news of a removal. The list below it has the rest.


def players(room: Room, visitor: Visitor, notice: Child = None) -> Panel:
    # A row stays where it was, so that no other Remove comes under the pointer.
    listed = [n for n, it in room.players.items() if not it.removed or n in visitor.just_removed]
    gone = sorted(room.players.keys() - set(listed))[-_REMOVED_SHOWN:]
    title = tables.player_count(room)
    rows = tag("ul.people", *(_row(room, number) for number in listed))
    removed = (
        tag("li", tag("span", room.players[it].name), _edit(room, it), _put_back(room, it))
        for it in gone
    )
    all_back = button(_("Put them all back"), messages.RestorePlayers(players=gone))
    return _organise(
        "players",
        notice,
        _joining(room),
        _several(room, visitor),
        widgets.group(title, rows, widgets.quiet(_consequence(room)))
        if listed
        else widgets.quiet(_("Nobody has joined yet.") if not gone else ""),
        widgets.group(
            # Translators: the heading of the list of removed players.
            _("Removed"),
            tag("ul.people", *removed),
            widgets.buttons(all_back) if gone[1:] else None,
        )
        if gone
        else None,
    )


def links(room: Room, visitor: Visitor) -> Panel:
    return _organise(
        "links",
        widgets.copyable(_("Link to join"), visitor.link),
        invitation.warning(visitor.link),
        widgets.copyable(
            _("Link for a projector"), f"{visitor.link}watch#screen={screen_key(room)}"
        ),
        widgets.copyable(
            _("Link for organisers"), f"{visitor.link}#organiser={visitor.organiser_secret}"
        ),
        widgets.quiet(_("Whoever has the last link controls this room. Keep it to yourself.")),
    )


def player(
    room: Room, visitor: Visitor, number: int, notice: Child = None, secret: str = ""
) -> Panel:
    """`secret` is one that has just been issued."""
    name = room.players[number].name
    box = tag(
        "input",
        name="name",
        value=name,
        maxlength=NICKNAME_LENGTH,
        required=True,
        autocomplete="off",
    )
    rename = widgets.field(_("Nickname"), box), tag("button", _("Rename"))
    link: list[Child]
    if secret:
        # Translators: {name} is a nickname, which cannot be declined.
        label = _("Link for {name}", name=name)
        link = [
            invitation.personal_link(label, personal_links.address(visitor.link, secret)),
            widgets.quiet(_("It is shown only this once. The old link no longer works.")),
        ]
    else:
        link = [
            tag("p", _("A new link works on any device, and signs out all that use the old one.")),
            widgets.buttons(button(_("Issue a new link"), messages.ReissueLink(player=number))),
        ]
    later = [it for it in room.tournament.players if it > number and it != visitor.player]
    label = ngettext(
        "Remove {name} and {count} who joined later",
        "Remove {name} and the {count} who joined later",
        len(later),
        name=name,
    )
    removed = room.players[number].removed
    return panel(
        f"player{number}",
        name,
        notice,
        tag("form.across.rename", *rename, send=messages.RenamePlayer(player=number)),
        None if removed else widgets.group(_("Personal link"), *link),
        widgets.buttons(
            button(label, messages.RemovePlayers(players=[number, *later]))
            if later and not removed
            else None,
            button(_("All players"), messages.ShowOrganising()),
        ),
    )


def undo(room: Room, numbers: Sequence[int]) -> Node:
    names = [room.players[number].name for number in numbers]
    done = ngettext(
        "{count} player was removed: {names}.",
        "{count} players were removed: {names}.",
        len(numbers),
        names=words.series(names[:_NAMED] + ["…"] * (len(names) > _NAMED)),
    )
    back = button(_("Undo"), messages.RestorePlayers(players=list(numbers)))
    return tag("div.with-button", tag("p", done, role="status"), back)


def _organise(tab: str, *body: Child) -> Panel:
    tabs = {
        "players": (_("Players"), messages.ShowOrganising()),
        "links": (_("Links"), messages.ShowOrganising(tab="links")),
    }
    return panel("organise", _("Organise"), widgets.tabs(tabs, tab), *body)


def _joining(room: Room) -> Node:
    closed = room.joining_closed
    if room.tournament.over:
        return tag("p", _("This tournament is over."))
    if room.plan.format == "knockout" and room.begun:
        return tag("p", _("Nobody can join a knockout that has begun."))
    refusal = join_refusal(room)
    state = (
        _("Joining is closed.")
        if closed
        else explained(refusal)
        if refusal
        else _("Joining is open.")
    )
    # Translators: buttons that let new players in, and keep them out.
    label = _("Open joining") if closed else _("Close joining")
    toggle = button(label, messages.SetJoining(closed=not closed))
    return tag("div.with-button", tag("p", state, role="status"), toggle)


def _several(room: Room, visitor: Visitor) -> Node | None:
    others = [number for number in room.tournament.players if number != visitor.player]
    if not room.players:
        return None
    away = [number for number in others if number not in room.tabs]
    # Translators: a button that removes the players who are not connected.
    choices = {"away": (_("Away ({number})", number=len(away)), away)}
    if room.rounds:
        played = {p for it in room.rounds for p in it if it[p].outcome != "absent"}
        if race := room.race:
            played |= {number for number in race.games if race.moves(number)}
        # Someone with a bye, or who joined late, has had no round to miss.
        missed = {player for results in room.rounds for player in results} - played
        idle = [number for number in others if number in missed]
        # Translators: a button that removes the players who have made no move.
        choices["idle"] = _("Never played ({number})", number=len(idle)), idle
    # Translators: a button that removes all players.
    choices["all"] = _("Everyone ({number})", number=len(others)), others
    offers = (
        button(label, messages.RemovePlayers(players=numbers), name=name, disabled=not numbers)
        for name, (label, numbers) in choices.items()
    )
    # Translators: above three buttons that each remove a group of players.
    return widgets.group(_("Remove several"), widgets.buttons(*offers))


def _consequence(room: Room) -> str:
    if not room.begun:
        return ""
    if room.plan.format == "knockout":
        return _(
            "A removed player's opponent goes through. "
            "You can undo that until the next round starts."
        )
    return _("A removed player's results stop counting, until you put them back.")


def _row(room: Room, number: int) -> Node:
    name = room.players[number].name
    if room.players[number].removed:
        return tag("li", tag("s", name), _put_back(room, number), tag("span.quiet", _("Removed")))
    away = () if number in room.tabs else (" ", tag("span.quiet", _("(away)")))
    remove = button(
        pgettext("a person", "Remove"),
        messages.RemovePlayer(player=number),
        name=f"remove{number}",
        aria_label=_("Remove {name}", name=name),
    )
    return tag("li", tag("span", name, *away), _edit(room, number), remove)


def _edit(room: Room, number: int) -> Node:
    label = _("Edit {name}", name=room.players[number].name)
    return button(
        # Translators: a verb: change a player's nickname or link.
        _("Edit"),
        messages.ShowPlayer(player=number),
        name=f"edit{number}",
        aria_label=label,
    )


def _put_back(room: Room, number: int) -> Node:
    """It has the name of Remove, so the focus moves between the two."""
    label = _("Put back {name}", name=room.players[number].name)
    message = messages.RestorePlayers(players=[number])
    # Translators: undoes the removal of a player.
    return button(_("Put back"), message, name=f"remove{number}", aria_label=label)
