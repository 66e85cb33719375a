"""The page at `clubs/`, where a club is found, made or imported."""

from collections.abc import Sequence

from minesweeper.host import club_messages as messages
from minesweeper.host.clubs.open_round import OpenRound
from minesweeper.host.names import TITLE_LENGTH
from minesweeper.host.store.clubs.known import Known
from minesweeper.host.views import maker_key, wording
from minesweeper.host.views.clubs import open_round_words, parts
from minesweeper.text import words
from minesweeper.text.language import _, pgettext, sentences
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node, Panel
from minesweeper.ui.rooms import RoomFrame
from minesweeper.ui.widgets import button, tag


def screen(*, may_make: bool, import_bytes: int) -> RoomFrame:
    code = tag("input", name="code", required=True, autocapitalize="characters", autocomplete="off")
    # Translators: the code is six letters and digits, and the button opens that club.
    find = widgets.field(_("Club code"), code), tag("button", pgettext("to a club", "Go"))
    title = tag("input", name="title", maxlength=TITLE_LENGTH, required=True, autocomplete="off")
    make = widgets.field(pgettext("of a club", "Name"), title), tag("button", _("Make the club"))
    importing = button(_("Import a club"), messages.Import(most=import_bytes))
    making = tag("form.across", *make, send=messages.MakeClub()), importing
    about = _("Members, events, seasons and ratings, with no passwords or e-mail.")
    page = tag(
        "div.stack.landing",
        tag("header", tag("h2", _("Clubs")), tag("p", about)),
        tag("div.stack.known"),
        widgets.group(_("Find a club"), tag("form.across", *find, send=messages.FindClub())),
        widgets.group(_("Make a club"), *(making if may_make else [maker_key.form()])),
        tag(
            "div.buttons.links",
            tag("a", _("Join or make a room"), href="../rooms/"),
            tag("a", _("Play alone"), href="../"),
        ),
    )
    return {"scene": "lobby", "title": _("Clubs"), "banner": [page]}


def known(clubs: Sequence[Known], rooms: Sequence[Known]) -> list[Node]:
    """This browser's clubs and rooms, for either landing page."""
    lists = (_("Your clubs"), "clubs", clubs), (_("Your rooms"), "rooms", rooms)
    return [
        widgets.group(title, tag("ul.rows", *(_row(folder, it) for it in found)))
        for title, folder, found in lists
        if found
    ]


def imported(code: str, secret: str, closed: Sequence[OpenRound], *, same_code: bool) -> Panel:
    kept = _("The club's code is {code}.", code=code)
    links = _("Members' links work as before if this host has the old one's address.")
    if not same_code:
        links = _("Its old code was taken on this host.")
    pasting = _("At a new address, each member chooses “Sign in” and pastes their old link.")
    own = _("The organiser's link is new. Save it from “Organise”.")
    way_in = tag("a.button", _("Open the club"), href=f"{code}/#organiser={secret}")
    said = sentences(kept, links, pasting), own
    body = *(tag("p", it) for it in said), _closed(closed), widgets.buttons(way_in)
    return widgets.panel("imported", _("The club is imported"), *body)


def _closed(rounds: Sequence[OpenRound]) -> Node | None:
    if not rounds:
        return None
    # Translators: {rounds} is a list of names of rounds.
    said = _(
        "These were still open, and are now closed with the results that they had: {rounds}.",
        rounds=words.series([open_round_words.title(it) for it in rounds]),
    )
    way_on = _("On the club's home page you can make a new round, or renew today's daily board.")
    return tag("p.news", sentences(said, way_on))


def _row(folder: str, it: Known) -> Node:
    if not it.name:
        role = _("Organiser")
    elif it.organiser:
        # Translators: what you are in a club or room, and your nickname there.
        role = _("Organiser and player: {name}", name=it.name)
    elif folder == "clubs":
        # Translators: what you are in a club, and your nickname there.
        role = _("Member: {name}", name=it.name)
    else:
        role = _("Player: {name}", name=it.name)
    title = it.title if folder == "clubs" else wording.shown_title(it.title)
    link = tag("a", tag("strong", title), href=f"../{folder}/{it.code}/")
    return tag("li", tag("div", link, widgets.quiet(parts.facts(role, it.code))))
