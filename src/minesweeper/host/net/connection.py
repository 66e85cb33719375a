"""One open socket. Nothing that it does, or fails to do, makes anyone else wait."""

import asyncio
import contextlib
import json
import time
from collections import deque

from starlette.websockets import WebSocket, WebSocketDisconnect

from minesweeper.core.errors import MinesweeperError, quoted
from minesweeper.host import club_messages, messages, open_round_messages
from minesweeper.host.errors import EvictedError, MissingError, RefusedError
from minesweeper.host.limits import Limits
from minesweeper.host.messages import Play
from minesweeper.host.net.rate_limit import TokenBucket
from minesweeper.host.net.seats import Seats, network_of
from minesweeper.host.views import missing
from minesweeper.host.views.encoding import encode, with_note
from minesweeper.text.language import _, explained
from minesweeper.ui.protocol import Message
from minesweeper.ui.rooms import Ping, RoomFrame

TAKEN = messages.TAKEN | club_messages.TAKEN | open_round_messages.TAKEN
# Anything but play may draw a screen or use the database, so it counts as this many messages.
_COMMAND_COST = 6
_COSTS = {name: 1 for name, kind in TAKEN.items() if issubclass(kind, Play)}
_DECODER = json.JSONDecoder()


class Connection:
    def __init__(self, socket: WebSocket, limits: Limits, seats: Seats) -> None:
        # The connection's task runs inside this, so another task can end it by bringing it forward.
        self.deadline = asyncio.timeout(limits.hello_seconds)
        self._socket, self._limits = socket, limits
        self._tokens = TokenBucket(limits.messages_a_second, limits.message_burst)
        self._outbox: deque[str] = deque()
        self._unsent = 0
        self._flushing = False
        self._writer: asyncio.Task[None] | None = None
        self._ended = False
        self._why: MinesweeperError | None = None
        self.address = network_of(socket.client.host if socket.client else "")
        self.used = time.monotonic()  # When it last asked for anything but play or a ping.
        self._seats, self._seat = seats, seats.take(self.address, self._evict)

    def greeted(self) -> None:
        """The hello came in time."""
        if not self._ended and not self.deadline.expired():
            self.deadline.reschedule(None)

    def protect(self, keyed: bool = True) -> None:
        """Whether it has shown a key, and so is not to be evicted when the host is full."""
        self._seats.protect(self._seat, keyed)

    async def receive(self) -> Message:
        """The next message of a type that the host takes, checked against its declaration."""
        while True:
            event = await self._socket.receive()
            if event["type"] != "websocket.receive":
                raise WebSocketDisconnect
            text, most = event.get("text") or "", self._limits.message_bytes
            if len(text) > most:
                raise RefusedError("A message may be {most:,} bytes at most.", most=most)
            fields = _parsed(text)
            if not isinstance(fields, dict) or not isinstance(name := fields.get("type"), str):
                raise RefusedError("The host could not read a message. Reload the page.")
            if not self._tokens.take(_COSTS.get(name, _COMMAND_COST)):
                raise RefusedError("Too many messages came too quickly. Reload the page.")
            if name in _COSTS:
                return TAKEN[name].from_json(fields)
            if name in TAKEN:
                if name != Ping.type:
                    self.used = time.monotonic()
                    self._seats.touch(self._seat)
                return TAKEN[name].from_json(fields)
            await self.answer({"alert": _("The host cannot do {type} here.", type=quoted(name))})

    def send(self, frame: RoomFrame, note_json: str = "") -> None:
        """Queue a frame, without waiting."""
        self.send_encoded(with_note(frame, note_json) if note_json else encode(frame))

    def send_encoded(self, text: str) -> None:
        self._queue(text)
        if not self._flushing:
            self._flushing = True
            self._writer = asyncio.create_task(self._flush())

    async def answer(self, frame: RoomFrame) -> None:
        """Send from the connection's own task, which is quicker than starting another."""
        self._queue(encode(frame))
        if not self._flushing:
            self._flushing = True
            await self._flush()

    def drop(self, why: RefusedError | None = None) -> None:
        """End the connection. Given no reason, a page connects again and is sent all afresh."""
        self._why = why
        if not self._ended and not self.deadline.expired():
            self.deadline.reschedule(0)
        self._ended = True

    async def close(self, why: MinesweeperError | None = None) -> None:
        self._ended, why = True, why or self._why
        self._seats.free(self._seat)
        if self._writer:
            self._writer.cancel()
        with contextlib.suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            async with asyncio.timeout(1):
                if why:
                    await self._socket.send_text(encode(_refusal(why)))
                await self._socket.close(1008 if why else 1012)

    def _evict(self) -> None:
        # One that has yet to say hello may have a key, so it is left to try again.
        greeted = self.deadline.when() is None
        why = EvictedError("This host is full, so this idle page was disconnected.")
        self.drop(why if greeted else None)

    def _queue(self, text: str) -> None:
        if self._unsent > self._limits.unsent_bytes:
            self.drop()
        if not self._ended:
            self._outbox.append(text)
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


def _refusal(why: MinesweeperError) -> RoomFrame:
    frame: RoomFrame = {"alert": explained(why), "refused": True}
    if isinstance(why, EvictedError):
        frame["evicted"] = True
    elif isinstance(why, MissingError):
        frame |= missing.no_board()
        frame["banner"], frame["note"] = [missing.way_back()], []
    return frame


def _parsed(text: str) -> object:
    """None unless it is JSON. This is quicker than `json.loads`, and every move comes through."""
    try:
        value, end = _DECODER.raw_decode(text := text.strip())
    except (ValueError, RecursionError):
        return None
    return value if end == len(text) else None
