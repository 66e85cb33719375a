"""What a club's pages look like to each visitor.

The form for joining is in the banner, which seldom changes, since redrawing wipes what is typed.
"""

import re

from minesweeper.host import club_messages as messages
from minesweeper.host.clubs.open_round import OpenRound
from minesweeper.host.names import NICKNAME_LENGTH
from minesweeper.host.views.clubs import (
    event_page,
    events,
    member_page,
    open_round_pages,
    open_rounds,
    organising,
    parts,
    roster,
    season_page,
)
from minesweeper.host.views.clubs.open_round_words import way_back
from minesweeper.host.views.clubs.snapshot import Snapshot
from minesweeper.host.views.clubs.visit import Visit
from minesweeper.host.views.wording import with_markup
from minesweeper.text.language import Language, _, current, pgettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.rooms import RoomFrame
from minesweeper.ui.widgets import Child, button, tag

_PAGES = (
    r"events|season|members|organise|season-[0-9]{1,6}|member(-[0-9]{1,6}){1,2}|event-[0-9A-Z]{6}"
)
_TAB_OF = {"event": "events", "member": "members"}


class Screens:
    """One drawing of a club. The pages that visitors share are built only once."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._round_pages = open_round_pages.RoundPages(snapshot.store)
        self._shared: dict[tuple[str, bool, str, Language], list[Child]] = {}

    def of(self, visit: Visit, page: str) -> RoomFrame:
        kind, _dash, which = page.partition("-")
        running = self._snapshot.running.get(visit.member or 0, [])
        banner = _banner(visit, _TAB_OF.get(kind, kind), running, front=not page)
        if not page:
            body = self._front(visit)
        elif open_round_pages.PAGES.fullmatch(page):
            body = self._round_pages.draw(visit, page)
        elif not re.fullmatch(_PAGES, page):
            body = []
        elif kind not in ("season", "members"):
            body = self._body(visit, kind, which)
        else:
            if (key := (page, visit.organiser, visit.link, current.get())) not in self._shared:
                self._shared[key] = self._body(visit, kind, which)
            body = self._shared[key]
        missing = [tag("p", _("This club has no such page. It may have been deleted."))]
        note = tag("div.stack.club", *(body or missing), _links())
        return {"scene": "lobby", "title": visit.club.title, "banner": [banner], "note": [note]}

    def _front(self, visit: Visit) -> list[Child]:
        snapshot = self._snapshot
        return [
            organising.first_steps(snapshot, visit),
            events.next_ones(snapshot, visit),
            open_rounds.draw(snapshot.listing, visit),
            season_page.leaders(snapshot, visit),
        ]

    def _body(self, visit: Visit, kind: str, which: str) -> list[Child]:
        """Empty if there is no such page."""
        snapshot = self._snapshot
        match kind:
            case "events":
                return events.page(snapshot, visit)
            case "event":
                return event_page.page(snapshot, visit, which)
            case "season":
                return season_page.page(snapshot, visit, int(which or visit.club.season))
            case "members":
                return roster.page(snapshot, visit)
            case "member":
                return member_page.page(snapshot, visit, *map(int, which.split("-")))
        return organising.page(snapshot, visit)


def _banner(visit: Visit, tab: str, running: list[OpenRound], *, front: bool) -> Node:
    tabs = {
        # Translators: the first of five tabs of a club's pages. Keep all five short.
        "": pgettext("a club's page", "Home"),
        # Translators: an event is a club's meeting to play, with a date and a room.
        "events": _("Events"),
        # Translators: the weeks or months over which a club adds up points, as in sport.
        "season": _("Season"),
        "members": _("Members"),
    }
    if visit.organiser:
        # Translators: the organiser's tab or button. Keep it short.
        tabs["organise"] = _("Organise")
    links = (
        tag("a", label, href=page or "./", aria_current=page == tab and "page")
        for page, label in tabs.items()
    )
    return tag(
        "div.stack.club",
        tag("header", tag("h2", visit.club.title), _you(visit)),
        tag("nav", *links, aria_label=_("The club's pages")),
        *map(way_back, running),
        *(_ways_in(visit, front=front) if visit.member is None else ()),
    )


def _you(visit: Visit) -> Node | None:
    if visit.member is None:
        return None
    name = roster.link(visit.club, visit.member)
    # Translators: {name} is the visitor's nickname.
    return tag("p", *with_markup(_("You are {name}."), name=name))


def _ways_in(visit: Visit, *, front: bool) -> list[Child]:
    """For someone who is not signed in as a member."""
    lapsed = _(
        "You are signed out, since your personal link no longer works. "
        "The organiser has issued a new one, or removed you."
    )
    news = tag("p.news", lapsed, role="alert") if visit.member_secret else None
    # Translators: a button for someone who is a member already, to give their personal link.
    sign_in = button(_("Sign in"), messages.AskForOwnLink())
    if not front:
        return [news, parts.actions(sign_in) if news else None]
    if visit.organiser:
        join = button(_("Join the club"), messages.AskToJoin())
        return [news, parts.actions(join, sign_in if news else None)]
    return [news, _joining(visit), parts.actions(sign_in)]


def _joining(visit: Visit) -> Node:
    if not visit.club.joining:
        return tag("p", _("Joining is closed. The organiser can add you."))
    box = tag(
        "input", name="name", maxlength=NICKNAME_LENGTH, required=True, autocomplete="nickname"
    )
    join = widgets.field(_("Nickname"), box), tag("button", _("Join"))
    return tag("form.across", *join, send=messages.JoinClub())


def _links() -> Node:
    return tag(
        "div.buttons.links",
        tag("a", _("All clubs and rooms"), href="../"),
        tag("a", _("Play alone"), href="../../"),
    )
