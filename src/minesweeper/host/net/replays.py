"""The way from a replay's address on the host to the viewer."""

from html import escape

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from minesweeper.core.record import Record
from minesweeper.host.net.languages import language_query
from minesweeper.text.language import _, current
from minesweeper.ui import links

# A proxy refuses long headers: nginx, unless told otherwise, those over 4 KB.
_LONGEST_REDIRECT = 3_000


def to_viewer(request: Request, record: Record) -> Response:
    link = links.link("../../../" + language_query(request), "replay", record)
    if len(link) <= _LONGEST_REDIRECT:
        return RedirectResponse(link)
    link, label = escape(link), escape(_("Open the replay"))
    return HTMLResponse(
        f'<!doctype html><html lang="{current.get().tag}"><title>{label}</title>'
        f'<meta http-equiv="refresh" content="0; url={link}">'
        f'<a href="{link}">{label}</a>'
    )
