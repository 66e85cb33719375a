"""The sockets of clubs' pages."""

import asyncio
from functools import partial

from starlette.websockets import WebSocket

from minesweeper.host.limits import Limits
from minesweeper.host.names import read_code
from minesweeper.host.net import offers
from minesweeper.host.net.clubs.commands import command
from minesweeper.host.net.clubs.landing import ClubLanding
from minesweeper.host.net.clubs.open_club import OpenClub, Viewer
from minesweeper.host.net.clubs.playing import Playing, Taken
from minesweeper.host.net.connection import Connection
from minesweeper.host.net.serving import SocketServer, reply
from minesweeper.host.rooms.attempts import Attempts
from minesweeper.host.store.database import Store, digest
from minesweeper.host.views import invitation
from minesweeper.host.views.clubs.visit import Keys, Visit
from minesweeper.text.language import current
from minesweeper.ui.rooms import Hello, Ping, RoomFrame

_THREADS = 2


class ClubSockets:
    def __init__(
        self,
        server: SocketServer,
        landing: ClubLanding,
        store: Store,
        limits: Limits,
        shared_origin: str,
    ) -> None:
        self._server, self._landing, self._store, self._limits = server, landing, store, limits
        self._shared_origin = shared_origin
        self._open: dict[str, tuple[OpenClub, asyncio.Task[None]]] = {}
        self.attempts = Attempts(store, limits)
        self.turns = asyncio.Semaphore(_THREADS)

    async def to_landing(self, socket: WebSocket) -> None:
        async def talk(connection: Connection, hello: Hello) -> None:
            connection.protect(self._landing.makers.is_key(hello.maker))
            await connection.answer(self._landing.screen(hello))
            while True:
                message = await connection.receive()
                await reply(connection, self._landing.command(message, connection.address, hello))

        await self._server.serve(socket, talk)

    async def to_club(self, socket: WebSocket) -> None:
        code = read_code(socket.path_params["code"])

        async def talk(connection: Connection, hello: Hello) -> None:
            link = invitation.link(hello.address, self._shared_origin)
            keys = Keys(hello.organiser, hello.player)
            viewer = Viewer(connection, link, hello.page, keys, current.get())
            club = self._enter(code, viewer)
            playing = Playing(self._store, self._limits, self.attempts, club, viewer)
            try:
                await club.refresh()
                if hello.offered:
                    await reply(connection, club.act(viewer, partial(_judge_link, hello)))
                await playing.resume()
                while True:
                    message = await connection.receive()
                    if isinstance(message, Ping):
                        await connection.answer({})
                        continue
                    if isinstance(message, Taken):
                        await reply(connection, playing.answer(message))
                        continue
                    action = partial(command, self._store, self._limits, message=message)
                    viewer.asking = True
                    await reply(connection, club.act(viewer, action))
                    await club.refresh()
                    viewer.asking = False
            finally:
                playing.leave()
                club.viewers.remove(viewer)
                if not club.viewers:
                    self._open.pop(code)[1].cancel()

        await self._server.serve(socket, talk)

    def _enter(self, code: str, viewer: Viewer) -> OpenClub:
        if code not in self._open:
            club = OpenClub(self._store, code, self.turns)
            self._open[code] = club, asyncio.create_task(club.watch(self._limits.club_poll_seconds))
        self._open[code][0].viewers.append(viewer)
        return self._open[code][0]


def _judge_link(hello: Hello, visit: Visit) -> RoomFrame:
    club = visit.club

    def name_of(secret: str) -> str:
        member = club.member_with(digest(secret))
        return "" if member is None else club.members[member].name

    return offers.answer(hello, visit.link, lambda it: digest(it) == club.secret, name_of)
