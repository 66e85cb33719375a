"""One open socket. Nothing that it does, or fails to do, makes anyone else wait."""

import asyncio
import contextlib
import json
from collections import deque

from starlette.websockets import WebSocket, WebSocketDisconnect

from minesweeper.app.ui import Message, Node
from minesweeper.app.view import Frame
from minesweeper.host.limits import Allowance, HostError, Limits

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
# In messages. Anything but play may draw a screen or use the database.
_COMMAND_COST = 6


class RefusedError(HostError):
    """Ends the connection. The page shows why, and does not connect again by itself."""


class Visitor:
    def __init__(self, socket: WebSocket, limits: Limits) -> None:
        self.player: int | None = None
        self.key = ""  # The organiser's secret, if this is the organiser.
        self.projector = False
        self.link = ""  # The room's address, as others can reach it.
        self.qr: Node | None = None
        self.shown: Frame = {}  # What the page has, of the parts that are sent only on a change.
        self.news = 0  # The last edition of the race's progress that was sent.
        self._socket, self._limits = socket, limits
        self._allowance = Allowance(limits.messages_a_second, limits.message_burst)
        self._outbox: deque[str] = deque()
        self._unsent = 0
        self._flushing = False
        self._writer: asyncio.Task[None] | None = None
        self.life = asyncio.timeout(limits.hello_seconds)  # The connection runs inside this.
        self.gone = False
        self._why = ""

    async def receive(self) -> Message:
        event = await self._socket.receive()
        if event["type"] != "websocket.receive":
            raise WebSocketDisconnect
        text = event.get("text") or ""
        if len(text) > self._limits.message_bytes:
            raise RefusedError(f"A message may be {self._limits.message_bytes:,} bytes at most.")
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            message = None
        if not isinstance(message, dict) or not isinstance(message.get("type"), str):
            raise RefusedError("The host could not read a message. Reload the page.")
        play = message["type"].startswith(("game.", "reading."))
        if not self._allowance.take(1 if play else _COMMAND_COST):
            raise RefusedError("Too many messages came too quickly. Reload the page.")
        return message

    def send(self, frame: Frame) -> None:
        """Queue a frame, without waiting."""
        self._queue(frame)
        if not self._flushing:
            self._flushing = True
            self._writer = asyncio.create_task(self._flush())

    async def answer(self, frame: Frame) -> None:
        """Send from the connection's own task, which spares a turn of the loop."""
        self._queue(frame)
        if not self._flushing:
            self._flushing = True
            await self._flush()

    def changed(self, parts: Frame) -> Frame:
        """The parts that the page lacks. Sending one again would wipe what is being typed."""
        fresh = {name: part for name, part in parts.items() if self.shown.get(name) != part}
        self.shown |= parts
        return fresh

    def drop(self, why: str = "") -> None:
        """End the connection. Given no reason, a page connects again and is sent all afresh."""
        self._why = why
        if not self.gone and not self.life.expired():
            self.life.reschedule(0)
        self.gone = True

    async def close(self, why: str = "") -> None:
        self.gone, why = True, why or self._why
        if self._writer:
            self._writer.cancel()
        with contextlib.suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            async with asyncio.timeout(1):
                if why:
                    await self._socket.send_text(encode({"alert": why, "refused": True}))
                await self._socket.close(1008 if why else 1012)

    def _queue(self, frame: Frame) -> None:
        if self._unsent > self._limits.unsent_bytes:
            self.drop()
        if not self.gone:
            self._outbox.append(text := _text_of(frame))
            self._unsent += len(text)

    async def _flush(self) -> None:
        try:
            while self._outbox:
                text = self._outbox.popleft()
                await self._socket.send({"type": "websocket.send", "text": text})
                self._unsent -= len(text)
        except (WebSocketDisconnect, RuntimeError):
            self.drop()
        finally:
            self._flushing = False


def _text_of(frame: Frame) -> str:
    """A frame's `note` is JSON already: it is large, and a whole room is sent the same one."""
    if "note" not in frame:
        return encode(frame)
    parts = (f'"{name}":{part if name == "note" else encode(part)}' for name, part in frame.items())
    return f"{{{','.join(parts)}}}"
