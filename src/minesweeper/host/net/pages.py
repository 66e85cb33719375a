"""What the host serves over HTTP, besides the solo site: the room page, results and replays."""

import base64
import hashlib
import re
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from minesweeper.core.record import Record, events_of, info_of, is_forgiving
from minesweeper.formats import files
from minesweeper.formats.packed import unpack
from minesweeper.host.errors import no_such_room
from minesweeper.host.names import read_code
from minesweeper.host.net import timelines
from minesweeper.host.net.languages import language_query
from minesweeper.host.net.replays import to_viewer
from minesweeper.host.store.database import SavedRoom, Store
from minesweeper.host.views import missing
from minesweeper.host.views.spreadsheet import to_csv
from minesweeper.text.language import _, current, explained
from minesweeper.web import old_browsers, templates
from minesweeper.web.server import site_route

_HERE = Path(__file__).parent
_HEADERS = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}


def routes(site: Path, store: Store) -> list[Route]:
    """Plain functions, which Starlette runs in threads: they may wait for the database."""
    shell = next(site.glob("shell-*")).name
    css = (site / shell / "room.css").read_text("utf-8")
    template = (_HERE / "room.html").read_text("utf-8")
    style = base64.b64encode(hashlib.sha256(css.encode()).digest()).decode()
    policy = (
        f"default-src 'self'; script-src 'self' {old_browsers.SOURCE}; style-src 'sha256-{style}'; "
        "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )

    def page(request: Request) -> Response:
        root = "../../" if request.path_params else "../"
        values = {"shell": root + shell, "css": css, "too_old": old_browsers.markup()}
        html = templates.filled(template, values | {"lang": current.get().tag})
        return HTMLResponse(html, headers=_HEADERS | {"Content-Security-Policy": policy})

    def add_slash(request: Request) -> Response:
        name, query = request.url.path.rpartition("/")[2], request.url.query
        if request.path_params and not (name := read_code(request.path_params["code"])):
            return not_found(request, explained(no_such_room()))
        return RedirectResponse(f"{name}/{query and '?'}{query}")

    def results(request: Request) -> Response:
        room = store.load(read_code(request.path_params["code"]))
        if room is None:
            return not_found(request, explained(no_such_room()))
        return download(to_csv(room).encode(), f"{room.code}-results.csv", "text/csv")

    def replay(request: Request) -> Response:
        code = read_code(request.path_params["code"])
        name = re.fullmatch(r"([0-9]{1,4})-([0-9]{1,9})(\.evf)?", request.path_params["name"])
        # Only a round that has ended is in the database, so no live board can be reached.
        packed = name and store.replay(code, int(name[1]), int(name[2]))
        if not name or not packed:
            return not_found(request, _("There is no such replay."))
        record = _renamed(unpack(packed), store.load(code), int(name[2]))
        if name[3] and is_forgiving(record):
            # EVF cannot hold a game with lives.
            return download(
                files.write(record, "json"), f"{code}-{name[1]}-{name[2]}.json", "application/json"
            )
        if name[3]:
            data = files.write(record, "evf")
            return download(data, f"{code}-{name[0]}", "application/octet-stream")
        return to_viewer(request, record)

    return [
        Route("/rooms", add_slash),
        Route("/rooms/", page),
        Route("/rooms/{code}", add_slash),
        Route("/rooms/{code}/", page),
        Route("/rooms/{code}/watch", page),
        Route("/clubs", add_slash),
        Route("/clubs/", page),
        Route("/clubs/{code}", add_slash),
        Route("/clubs/{code}/", page),
        Route("/clubs/{code}/{page}", page),
        Route("/rooms/{code}/results.csv", results),
        Route("/rooms/{code}/replays/{name}", replay),
        timelines.route(store),
    ]


def solo_site(site: Path) -> Route:
    """The solo game, which is told that there are rooms here. It takes every other address."""
    route = site_route(site, head='<link rel="rooms" href="rooms/">')

    async def serve(request: Request) -> Response:
        response: Response = await route.endpoint(request)
        if response.status_code == 404:
            return not_found(request, _("There is no such page."))
        return response

    return Route(route.path, serve)


def not_found(request: Request, why: str) -> Response:
    """A browser gets a page with a way back, and a program gets the sentence."""
    rooms = "../" * (request.url.path.count("/") - 1) + "rooms/" + language_query(request)
    headers = _HEADERS | {"Vary": "Accept"}
    if "text/html" in request.headers.get("accept", ""):
        page = missing.page(why, rooms, request.app.state.languages.values())
        return HTMLResponse(page, 404, headers)
    return PlainTextResponse(why, 404, headers | {"Link": f'<{rooms}>; rel="up"'})


def _renamed(record: Record, room: SavedRoom | None, player: int) -> Record:
    """Under the player's present nickname, since the organiser may have changed a rude one."""
    if room is None or "player" not in info_of(record):
        return record
    return Record(
        record.rules, events_of(record), {**info_of(record), "player": room.players[player].name}
    )


def download(data: bytes, name: str, kind: str) -> Response:
    headers = _HEADERS | {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, headers=headers, media_type=kind)
