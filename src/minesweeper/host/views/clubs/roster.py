"""The list of a club's members, and the dialogs that change it."""

from collections.abc import Mapping, Sequence

from minesweeper.host import club_messages as messages
from minesweeper.host.clubs import ratings
from minesweeper.host.clubs.club import Club
from minesweeper.host.clubs.open_round import OpenRound
from minesweeper.host.names import NICKNAME_LENGTH
from minesweeper.host.views import invitation, personal_links
from minesweeper.host.views.clubs import parts
from minesweeper.host.views.clubs.open_round_words import way_back
from minesweeper.host.views.clubs.snapshot import Snapshot
from minesweeper.host.views.clubs.visit import Visit
from minesweeper.host.views.wording import with_markup
from minesweeper.text import numbers
from minesweeper.text.language import _, ngettext, pgettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node, Panel
from minesweeper.ui.widgets import Child, button, tag

_NAMES_LENGTH = 600  # A class fits, and so does the message.


def link(club: Club, member: int) -> Node:
    return tag("a", club.members[member].name, href=f"member-{member}")


def placed(place: int | None, name: Node) -> Node:
    if place is None:
        return name
    # Translators: a rank and a nickname, as in "1. Ann".
    return tag("span", *with_markup(_("{place}. {name}"), place=tag("span", str(place)), name=name))


def page(snapshot: Snapshot, visit: Visit) -> list[Child]:
    club, now, history = visit.club, snapshot.ratings.now, snapshot.ratings.history
    rows = [
        (
            link(club, member),
            str(now.get(member, "")),  # Like a year, a rating is written with no separator.
            numbers.whole(len(history.get(member, ()))),
        )
        for member in sorted(club.roster, key=lambda it: (it not in now, -now.get(it, 0)))
    ]
    title = ngettext("{count} member", "{count} members", len(rows))
    # Translators: column heads. The last is how many events a member's rating comes from.
    heads = _("Member"), _("Rating"), _("Rated events")
    about = _(
        "A rating starts at {start}. It rises for each member you beat in an event, and falls for "
        "each who beats you. A surprise moves it most.",
        start=ratings.START,
    )
    table = widgets.table(title, heads, rows), parts.explanation(_("How ratings work"), about)
    removed = [tag("li", link(club, n)) for n, it in club.members.items() if it.removed is not None]
    return [
        parts.section(
            title,
            *(table if rows else [widgets.quiet(_("Nobody has joined yet."))]),
            action=button(_("Add members"), messages.AskForMembers()) if visit.organiser else None,
        ),
        parts.section(_("Removed members"), tag("ul.in-line", *removed))
        if removed and visit.organiser
        else None,
    ]


def ask_for_members() -> Panel:
    box = tag(
        "textarea", name="names", rows=8, maxlength=_NAMES_LENGTH, required=True, autofocus=True
    )
    return parts.form(
        _("Add members"),
        _("Add"),
        messages.AddMembers(),
        tag("label.stack", _("Nicknames, one on each line"), box),
        widgets.quiet(_("Each gets a personal link and QR code, for you to hand out.")),
    )


def ask_for_name(club: Club, member: int) -> Panel:
    field = parts.text_field(_("Nickname"), "name", club.members[member].name, NICKNAME_LENGTH)
    return parts.form(
        _("Rename"),
        pgettext("what was changed in a form", "Save"),
        messages.RenameMember(member=member),
        field,
    )


def ask_to_join() -> Panel:
    field = parts.text_field(_("Nickname"), "name", "", NICKNAME_LENGTH)
    return parts.form(_("Join the club"), _("Join"), messages.JoinClub(), field)


def confirm_new_link(club: Club, member: int) -> Panel:
    about = _(
        "Their old link stops working, so they are signed out on every device, even in the middle "
        "of a game. Their results are kept."
    )
    return parts.form(
        _("Issue a new link"),
        _("Replace the link"),
        messages.IssueLink(member=member),
        parts.subject(club.members[member].name),
        tag("p", about),
    )


def confirm_removal(club: Club, member: int) -> Panel:
    about = _(
        "Their link stops working, and they leave this season's table. Their results are kept, "
        "and you can bring them back."
    )
    who = parts.subject(club.members[member].name)
    later = [number for number in club.roster if number > member]
    also = ngettext(
        "Also remove the {count} member who joined later",
        "Also remove the {count} members who joined later",
        len(later),
    )
    box = tag("input", type="checkbox", name="last", value=max(later, default=member))
    body = who, tag("p", about), tag("label.tick", box, also) if later else None
    return parts.form(
        _("Remove the member"),
        pgettext("a person", "Remove"),
        messages.RemoveMember(member=member),
        *body,
    )


def ask_for_own_link() -> Panel:
    return parts.form(
        _("Sign in"),
        _("Use this link"),
        messages.UseOwnLink(),
        tag("p", _("Scan your personal QR code, or paste your personal link here.")),
        parts.text_field(_("Personal link"), "link", "", 250),
        widgets.quiet(_("If you have lost it, the organiser can issue a new one.")),
    )


def own_link(visit: Visit) -> Panel:
    about = _("Open it on another device to sign in there. Whoever has it can play as you.")
    card = invitation.personal_link(_("Personal link"), _address(visit, visit.member_secret))
    return widgets.panel("link", _("Personal link"), tag("p", about), card)


def confirm_sign_out(visit: Visit, running: Sequence[OpenRound]) -> Panel:
    return parts.form(
        _("Sign out"),
        _("Sign out"),
        messages.SignOut(),
        *map(way_back, running),
        tag("p", _("To come back you need this link, or a new one from the organiser.")),
        widgets.copyable(_("Personal link"), _address(visit, visit.member_secret)),
    )


def issued(visit: Visit, secrets: Mapping[str, str]) -> Panel:
    """`secrets` are by nickname."""
    cards = (
        tag(
            "section", tag("h3", name), invitation.personal_link(_("Link"), _address(visit, secret))
        )
        for name, secret in secrets.items()
    )
    about = _("A link is shown only now. If one is lost, make a new one on the member's page.")
    return widgets.panel(
        "issued",
        _("Personal links"),
        # Translators: a button that prints the links on paper.
        tag("div.title-row", tag("p", about), button(_("Print"), messages.Print())),
        invitation.warning(visit.link),
        tag("div.cards", *cards),
        wide=len(secrets) > 1,
    )


def _address(visit: Visit, secret: str) -> str:
    return personal_links.address(visit.link, secret)
