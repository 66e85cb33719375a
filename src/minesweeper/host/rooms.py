"""The rooms that this process has open, and a socket's life from its hello to its close."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from starlette.websockets import WebSocket, WebSocketDisconnect

from minesweeper.app.ui import Message
from minesweeper.app.view import Frame
from minesweeper.host import commands, desk, invitation
from minesweeper.host.limits import Allowance, HostError, Limits
from minesweeper.host.room import Room, log
from minesweeper.host.stage import Stage
from minesweeper.host.store import Store, StoreError, cause, digest
from minesweeper.host.visitor import RefusedError, Visitor

_REMEMBERED_ADDRESSES = 10_000


class Rooms:
    def __init__(
        self, store: Store, limits: Limits, shared_origin: str, seed: Callable[[], str]
    ) -> None:
        self._store, self._limits = store, limits
        self._shared_origin, self._seed = shared_origin, seed
        self._open: dict[str, Stage] = {}
        self._connections = 0
        self._makers: dict[str, Allowance] = {}

    async def desk_socket(self, socket: WebSocket) -> None:
        async def talk(visitor: Visitor, hello: Message) -> None:
            await visitor.answer(desk.screen())
            address = socket.client.host if socket.client else ""
            while True:
                await _reply(visitor, self._at_desk(await visitor.receive(), address))

        await self._serve(socket, talk)

    async def room_socket(self, socket: WebSocket) -> None:
        async def talk(visitor: Visitor, hello: Message) -> None:
            visitor.projector = bool(hello.get("projector"))
            visitor.link = invitation.link(hello.get("address"), self._shared_origin)
            if visitor.projector or hello.get("organiser"):
                visitor.qr = await asyncio.to_thread(invitation.qr, visitor.link)
            stage = await self._find(socket.path_params["code"])
            try:
                stage.room.enter(visitor, hello.get("organiser"), hello.get("player"))
                while True:
                    message = await visitor.receive()
                    if commands.is_play(message):
                        await visitor.answer(commands.play(stage, visitor, message))
                    else:
                        await _reply(visitor, commands.command(stage, visitor, message, self._seed))
            finally:
                stage.room.leave(visitor)
                self._forget_idle()

        await self._serve(socket, talk)

    async def sweep(self) -> None:
        """Delete rooms that nobody has used for a long time, for as long as the host runs."""
        while True:
            self._forget_idle()
            try:
                await asyncio.to_thread(self._store.touch, *self._open)
                await asyncio.to_thread(self._store.expire, self._limits.idle_seconds)
            except StoreError as error:
                log.warning("Idle rooms could not be expired: %s", cause(error))
            await asyncio.sleep(self._limits.sweep_seconds)

    def close(self) -> None:
        for stage in self._open.values():
            stage.room.close()

    async def _serve(
        self, socket: WebSocket, talk: Callable[[Visitor, Message], Awaitable[None]]
    ) -> None:
        if not _same_origin(socket):
            await socket.close()
            return
        await socket.accept()
        visitor, why = Visitor(socket, self._limits), ""
        self._connections += 1
        try:
            async with visitor.life:
                if self._connections > self._limits.connections:
                    raise RefusedError("This host is full. Reload the page in a while.")
                hello = await visitor.receive()
                if hello["type"] != "room.hello":
                    raise RefusedError("The first message must be room.hello.")
                visitor.life.reschedule(None)
                await talk(visitor, hello)
        except RefusedError as error:
            why = str(error)
        except StoreError as error:
            log.warning("A room could not be opened: %s", cause(error))
        except (WebSocketDisconnect, TimeoutError):
            pass
        finally:
            self._connections -= 1
        await visitor.close(why)

    async def _find(self, text: str) -> Stage:
        code = desk.read_code(text) or ""
        if code not in self._open or self._open[code].room.closed:
            await asyncio.to_thread(self._store.touch, code)
            saved = await asyncio.to_thread(self._store.load, code)
            if saved is None:
                raise RefusedError(desk.NO_ROOM)
            # Someone else may have opened it meanwhile.
            if code not in self._open or self._open[code].room.closed:
                self._open[code] = Stage(Room(saved, self._store, self._limits))
        return self._open[code]

    def _forget_idle(self) -> None:
        rooms = self._open.items()
        self._open = {code: it for code, it in rooms if not (it.room.idle or it.room.closed)}

    async def _at_desk(self, message: Message, address: str) -> Frame:
        values = commands.form(message)
        if message["type"] == "desk.find":
            code = desk.read_code(values.get("code"))
            if not code or not await asyncio.to_thread(self._store.load, code):
                raise HostError(desk.NO_ROOM)
            return {"go": code}
        if message["type"] != "desk.make":
            return {}
        plan, most = desk.read_plan(values), self._limits.new_rooms_an_hour
        if len(self._makers) > _REMEMBERED_ADDRESSES:
            self._makers.clear()
        if not self._makers.setdefault(address, Allowance(most / 3600, most)).take():
            raise HostError(f"One address may make {most} rooms an hour. Try again later.")
        secret = secrets.token_urlsafe(18)
        code = await asyncio.to_thread(self._store.create, plan, digest(secret), self._limits.rooms)
        return {"go": code, "keep": {"organiser": secret}}


async def _reply(visitor: Visitor, work: Awaitable[Frame]) -> None:
    async def attempt() -> Frame:
        try:
            return await work
        except HostError as error:
            if isinstance(error, StoreError):
                log.warning("The database failed: %s", cause(error))
            return {"alert": str(error)}

    # A change must finish even if its visitor goes, or memory would fall behind the database.
    await visitor.answer(await asyncio.shield(attempt()))


def _same_origin(socket: WebSocket) -> bool:
    """Browsers always name the page that opens a socket. Other programs could claim any."""
    origin, host = socket.headers.get("origin"), socket.headers.get("host", "")
    try:
        return origin is None or urlsplit(origin).netloc.lower() == host.lower() != ""
    except ValueError:
        return False
