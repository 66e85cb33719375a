"""The host as an ASGI application, and how it is run."""

import asyncio
import contextlib
import gc
import ipaddress
import secrets
import socket
import sys
from collections.abc import AsyncIterator, Callable, Mapping
from pathlib import Path

import ifaddr
import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import WebSocketRoute
from starlette.types import ASGIApp

from minesweeper.host.errors import StoreError
from minesweeper.host.limits import Limits
from minesweeper.host.net import pages, transports
from minesweeper.host.net.clubs import attempt_replays, known
from minesweeper.host.net.clubs.files import ClubFiles
from minesweeper.host.net.clubs.landing import ClubLanding
from minesweeper.host.net.clubs.sockets import ClubSockets
from minesweeper.host.net.clubs.watching import follow_clubs
from minesweeper.host.net.landing import Landing
from minesweeper.host.net.languages import Languages
from minesweeper.host.net.makers import Makers
from minesweeper.host.net.one_spelling import OneSpelling
from minesweeper.host.net.open_rooms import OpenRooms
from minesweeper.host.net.serving import SocketServer
from minesweeper.host.net.sockets import Sockets
from minesweeper.host.store.database import Store
from minesweeper.text.language import Language, explained
from minesweeper.web.languages import installed

LIMITS = Limits()


def host_app(
    site: Path,
    store: Store,
    limits: Limits = LIMITS,
    *,
    shared_origin: str = "",
    maker_key: str = "",
    seed: Callable[[], str] = lambda: secrets.token_hex(64),
    languages: Mapping[str, Language] | None = None,
) -> Starlette:
    """`shared_origin` replaces a loopback one in invitations. `seed` is called for each board."""
    rooms = OpenRooms(store, limits)
    makers = Makers(maker_key)
    server, club_landing = SocketServer(limits), ClubLanding(store, limits, makers)
    sockets = Sockets(Landing(store, limits, makers), rooms, server, shared_origin, seed)
    clubs = ClubSockets(server, club_landing, store, limits, shared_origin)

    @contextlib.asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        keeping = asyncio.create_task(rooms.run())
        following = asyncio.create_task(follow_clubs(rooms, store, limits.club_poll_seconds))
        attempting = asyncio.create_task(clubs.attempts.run())
        yield
        clubs.attempts.stop()
        following.cancel()
        keeping.cancel()
        await rooms.close()
        await attempting

    def unavailable(request: Request, error: Exception) -> Response:
        assert isinstance(error, StoreError)
        return PlainTextResponse(explained(error), 503)

    routes = [
        WebSocketRoute("/rooms/socket", sockets.to_landing),
        WebSocketRoute("/rooms/{code}/socket", sockets.to_room),
        WebSocketRoute("/clubs/socket", clubs.to_landing),
        WebSocketRoute("/clubs/{code}/socket", clubs.to_club),
        known.route(store, clubs.turns),
        *ClubFiles(store, limits, club_landing, clubs.turns).routes(),
        attempt_replays.route(store),
        *pages.routes(site, store),
        pages.solo_site(site),
    ]
    languages = languages or installed()
    app = Starlette(
        routes=routes,
        middleware=[Middleware(Languages, languages=languages), Middleware(OneSpelling)],
        lifespan=lifespan,
        exception_handlers={StoreError: unavailable},
    )
    app.state.languages = languages
    return app


def configure(app: ASGIApp, limits: Limits = LIMITS, proxies: str | None = None) -> uvicorn.Config:
    """`proxies` are the addresses whose `X-Forwarded-For` is believed. By default, loopback."""
    http, ws = transports.protocols(limits)
    return uvicorn.Config(
        app,
        log_level="warning",
        timeout_graceful_shutdown=1,
        http=http,
        ws=ws,
        forwarded_allow_ips=proxies,
        ws_max_size=LIMITS.message_bytes,
        # Frames are small, and a compressor would be most of a connection's memory.
        ws_per_message_deflate=False,
    )


def run(app: ASGIApp, listener: socket.socket, proxies: str | None = None) -> None:
    if sys.platform != "win32":
        import resource

        # The usual limit on open files is below our limit on connections.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 3 * LIMITS.connections
        with contextlib.suppress(ValueError, OSError):
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
    if sys.platform == "linux":
        # Closing waits for unsent bytes, which a peer that never reads would hold for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    # What is loaded by now is never freed, and the collector would pause races to scan it.
    gc.freeze()
    # Nearly all that a move allocates is freed at once, so frequent collections only add waits.
    gc.set_threshold(50_000)
    # How long a thread that is dealing or saving may keep the interpreter while a move waits.
    sys.setswitchinterval(0.0005)
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(configure(app, proxies=proxies)).run([listener])


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses that others may reach, a home network's kind first."""
    found = (
        ipaddress.ip_address(entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    )
    usable = [str(it) for it in found if not (it.is_loopback or it.is_link_local)]
    # Containers' bridges are usually in 172.16.0.0/12.
    return sorted(usable, key=lambda it: (not it.startswith("192.168."), it.startswith("172.")))
