"""A club's CSV and its export, and importing one. They are too large for a socket."""

import asyncio
import secrets
import time
from urllib.parse import unquote

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from minesweeper.core.errors import MinesweeperError
from minesweeper.host.errors import HostError, RefusedError, StoreError
from minesweeper.host.limits import Limits
from minesweeper.host.names import read_code
from minesweeper.host.net.clubs.landing import ClubLanding
from minesweeper.host.net.pages import download
from minesweeper.host.net.rate_limit import HourlyLimit
from minesweeper.host.net.seats import network_of
from minesweeper.host.store.clubs import clubs, exporting, importing, open_rounds_file
from minesweeper.host.store.database import Store, digest
from minesweeper.host.views.clubs import landing, season_page
from minesweeper.host.views.clubs.snapshot import Snapshot
from minesweeper.text.language import _, explained
from minesweeper.ui.rooms import Hello, RoomFrame

_SILENT_SECONDS = 20
_UPLOADS = 4
_TABLES_AN_HOUR = 300  # Each reads the whole club, and anyone may ask.


class ClubFiles:
    def __init__(
        self, store: Store, limits: Limits, making: ClubLanding, turns: asyncio.Semaphore
    ) -> None:
        self._store, self._limits, self._making, self._turns = store, limits, making, turns
        self._uploads = asyncio.Semaphore(_UPLOADS)
        self._importing = asyncio.Lock()
        self._tables = HourlyLimit(_TABLES_AN_HOUR)

    def routes(self) -> list[Route]:
        return [
            Route("/clubs/import", self._import, methods=["POST"]),
            Route("/clubs/{code}/export.json", self._export),
            Route("/clubs/{code}/season-{number:int}.csv", self._csv),
        ]

    async def _csv(self, request: Request) -> Response:
        code, number = read_code(request.path_params["code"]), request.path_params["number"]
        if not self._tables.take(_address(request)):
            return PlainTextResponse(_("Too many tables were asked for. Try again later."), 429)

        def csv() -> str:
            snapshot = Snapshot(self._store, code, int(time.time()))
            if number not in snapshot.club.seasons:
                raise RefusedError("This club has no such season.")
            return season_page.to_csv(snapshot, number)

        try:
            async with self._turns:
                text = await asyncio.to_thread(csv)
        except RefusedError as error:
            return PlainTextResponse(explained(error), 404)
        return download(text.encode(), f"{code}-season-{number}.csv", "text/csv")

    def _export(self, request: Request) -> Response:
        try:
            club = clubs.read(self._store, read_code(request.path_params["code"]))
        except RefusedError as error:
            return PlainTextResponse(explained(error), 404)
        if not secrets.compare_digest(digest(_bearer(request)), club.secret):
            return PlainTextResponse(_("Only the organiser can do that."), 403)
        headers = {"Cache-Control": "no-store", "X-Import-Limit": str(self._limits.club_file_bytes)}
        pieces = exporting.export(self._store, club.code)
        return StreamingResponse(pieces, headers=headers, media_type="application/json")

    async def _import(self, request: Request) -> Response:
        address = _address(request)
        try:
            if self._uploads.locked():
                raise HostError("This host is importing other clubs. Try again in a minute.")
            async with self._uploads:
                self._making.count_new_club(Hello(address="", maker=_bearer(request)), address)
                data = await json_body(request, self._limits.club_file_bytes)
                async with self._importing:
                    return JSONResponse(await asyncio.to_thread(self._add, data))
        except StoreError:
            raise
        except MinesweeperError as error:
            return PlainTextResponse(explained(error), 400)

    def _add(self, data: bytes) -> RoomFrame:
        file, secret = importing.read(data, self._limits), secrets.token_urlsafe(18)
        code = importing.add(self._store, file, secret, self._limits.clubs)
        closed = open_rounds_file.closed_by_import(file.open_rounds) if file.open_rounds else []
        panel = landing.imported(code, secret, closed, same_code=code == file.club.code)
        return {"panel": panel, "go": code, "keep": {"organiser": secret}}


async def json_body(request: Request, most: int) -> bytes:
    # Another site's page cannot send this type without asking first, and nothing here agrees.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HostError("The request must be of type {type}.", type="application/json")
    too_large = HostError("That is too large: the limit is {most:,} bytes.", most=most)
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    pieces, size = [], 0
    try:
        async with asyncio.timeout(_SILENT_SECONDS) as deadline:
            async for piece in request.stream():
                if (size := size + len(piece)) > most:
                    raise too_large
                pieces.append(piece)
                # Each byte buys a little time, so that a trickle cannot hold its place for long.
                deadline.reschedule((deadline.when() or 0) + len(piece) / 50_000)
    except (TimeoutError, ClientDisconnect):
        raise HostError("The file arrived too slowly, or not at all. Try again.") from None
    return b"".join(pieces)


def _address(request: Request) -> str:
    return network_of(request.client.host if request.client else "")


def _bearer(request: Request) -> str:
    return unquote(request.headers.get("authorization", "").removeprefix("Bearer").strip())
