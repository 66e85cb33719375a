"""What is shown at an address that names nothing."""

from collections.abc import Iterable
from html import escape

from minesweeper.text.language import Language, _, current
from minesweeper.ui.frames import Node
from minesweeper.ui.rooms import RoomFrame
from minesweeper.ui.widgets import tag


def no_board() -> RoomFrame:
    """Puts away the board, its clock and any dialog, in case a game was being played."""
    return {
        "scene": "lobby",
        "panel": None,
        "status": "ready",
        "clock": {"ms": 0, "at": 0, "runs": False},
    }


def way_back() -> Node:
    """For a page two folders below the site, as a room's and a club's are."""
    links = (
        tag("a", _("Join or make a room"), href="../../rooms/"),
        tag("a", _("Clubs"), href="../../clubs/"),
        tag("a", _("Play alone"), href="../../"),
    )
    return tag("div.stack", tag("h2", _("Nothing is here")), tag("div.buttons.links", *links))


def page(why: str, rooms: str, languages: Iterable[Language]) -> str:
    """For an address that is not a page of ours. `rooms` is the link to the landing page."""
    others = " ".join(
        f'<a href="?lang={it.tag}" lang="{it.tag}">{escape(it.name)}</a>' for it in languages
    )
    own, about = current.get().tag, _("All but English are model-translated.")
    return (
        f'<!doctype html><html lang="{own}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta name="color-scheme" content="light dark">'
        f"<title>{escape(_('Nothing is here'))}</title>"
        '<main style="font-family: system-ui, sans-serif; margin: 2em auto; max-width: 30em">'
        f"<h1>{escape(_('Nothing is here'))}</h1><p>{escape(why)}</p>"
        f'<p><a href="{rooms}">{escape(_("Join or make a room"))}</a></p>'
        f'<hr><nav aria-label="{escape(_("Language"))}" style="word-spacing: .6em">{others}</nav>'
        f"<p><small>{escape(about)}</small></p></main></html>"
    )
