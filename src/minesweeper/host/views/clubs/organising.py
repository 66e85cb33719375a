"""The organiser's page of a club."""

from collections.abc import Sequence

from minesweeper.host import club_messages as messages
from minesweeper.host.clubs.club import Club
from minesweeper.host.clubs.open_round import OpenRound
from minesweeper.host.names import TITLE_LENGTH
from minesweeper.host.views import invitation
from minesweeper.host.views.clubs import parts
from minesweeper.host.views.clubs.open_round_words import title
from minesweeper.host.views.clubs.snapshot import Snapshot
from minesweeper.host.views.clubs.visit import Visit
from minesweeper.text import words
from minesweeper.text.language import _, pgettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node, Panel
from minesweeper.ui.widgets import Child, button, tag


def first_steps(snapshot: Snapshot, visit: Visit) -> Node | None:
    """For the organiser of a club that has not yet played."""
    if not visit.organiser or snapshot.contests:
        return None
    advice = _(
        "“Organise” has the link that members join by, and your own. "
        "Save yours now: it is the only way in from another browser."
    )
    return tag("p.news", advice)


def page(snapshot: Snapshot, visit: Visit) -> list[Child]:
    if not visit.organiser:
        return [tag("p", _("This page is the organiser's. Open the organiser's link to see it."))]
    club = visit.club
    box = tag("input", type="checkbox", checked=club.joining, send=messages.SetJoining())
    own = f"{visit.link}#organiser={visit.organiser_secret}"
    return [
        parts.section(
            _("Invite members"),
            tag("p", _("The club's code is {code}.", code=club.code)),
            invitation.personal_link(_("Link to join"), visit.link),
            tag("label.tick", box, _("Anyone with this link can join")),
            action=button(_("Add members"), messages.AskForMembers()),
        ),
        parts.section(
            _("Organisers"),
            widgets.copyable(_("Link for organisers"), own),
            widgets.quiet(
                _("Whoever has this link controls the club and its events. Keep it somewhere safe.")
            ),
        ),
        parts.section(
            # Translators: the heading over exporting, renaming and deleting a club.
            _("The club"),
            tag("p", _("An export is one file with the members, seasons, results and replays.")),
            _still_open(snapshot.open_with_results),
            parts.actions(
                _export_button(),
                button(_("Rename the club"), messages.AskForClubTitle()),
                button(_("Delete the club"), messages.AskToDeleteClub()),
            ),
        ),
    ]


def title_field(value: str) -> Node:
    return parts.text_field(pgettext("of a club", "Name"), "title", value, TITLE_LENGTH)


def ask_for_title(club: Club) -> Panel:
    field = title_field(club.title)
    return parts.form(
        _("Rename the club"),
        pgettext("what was changed in a form", "Save"),
        messages.RenameClub(),
        field,
    )


def confirm_deletion(club: Club, played: Sequence[OpenRound]) -> Panel:
    lost = _(
        "Its members, seasons, events, results and replays are deleted for good. "
        "Only an export can bring them back."
    )
    box = tag("input", name="title", maxlength=2 * TITLE_LENGTH, required=True, autocomplete="off")
    return parts.form(
        _("Delete the club"),
        _("Delete"),
        messages.DeleteClub(),
        tag("p", lost),
        _still_open(played),
        parts.actions(_export_button()),
        tag("label.stack", _("To delete it, type its name: {title}", title=club.title), box),
    )


def _still_open(played: Sequence[OpenRound]) -> Node | None:
    if not played:
        return None
    # Translators: {rounds} is a list of names of rounds.
    warning = _(
        "Importing an export closes what is still open, with no replays: {rounds}. "
        "To avoid that, export later.",
        rounds=words.series([title(it) for it in played]),
    )
    return tag("p.news", warning)


def _export_button() -> Node:
    return button(_("Export the club"), messages.Export())
