"""Keeps everyone's copy of a co-op board up to date, watchers' too.

Whatever goes to everyone is encoded once for each language.
"""

import asyncio
from collections.abc import Callable
from typing import cast

from minesweeper.host.rooms.coop import Coop
from minesweeper.host.rooms.forgiving import lives_in_words
from minesweeper.host.rooms.room import Room
from minesweeper.host.rooms.visitor import Visitor, by_language
from minesweeper.host.views import coop as coop_view
from minesweeper.host.views import racing
from minesweeper.host.views.encoding import encode
from minesweeper.text.language import Language, _, current, sentences, speaking
from minesweeper.ui import team
from minesweeper.ui.frames import Team
from minesweeper.ui.messages import Move
from minesweeper.ui.rooms import Point, RoomFrame

_POINTERS_SECONDS = 0.1  # Pointers that move within this time go out together.


class CoopFeed:
    def __init__(self, room: Room) -> None:
        self._room = room
        # Those who have been sent the board, each with what it was sent for.
        self._audience: dict[Visitor, tuple[object, ...]] = {}
        self._readers: dict[Language, list[Visitor]] = {}  # The audience again.
        self._seats: dict[int, int] = {}
        self._members: dict[int, tuple[str, str]] = {}
        self._values: dict[Language, coop_view.Values] = {}
        self._pointers: dict[int, tuple[float, float]] = {}  # By seat.
        self._moved: set[int] = set()  # The seats whose pointers are yet to be sent.
        self._hits = 0

    def admit(self) -> None:
        """Let in whoever has joined since the round began. It comes before screens are drawn."""
        coop = self._room.race
        if isinstance(coop, Coop) and not coop.has_ended(self._room.now_ms()):
            for player in self._room.tabs:
                if player is not None:
                    coop.admit(player)

    def draw(self) -> None:
        """Send the board to whoever lacks it. It comes after screens are drawn."""
        room, coop, now = self._room, self._room.race, self._room.now_ms()
        if not isinstance(coop, Coop):
            self._send({"coop": None, "team": None})
            self._audience, self._readers, self._members, self._pointers = {}, {}, {}, {}
            return
        self._seats, self._hits = coop.seats(room.players), len(coop.game.board.hit)
        members = {
            seat: (room.players[player].name, team.colour(seat))
            for player, seat in self._seats.items()
            if player in coop.heat_of and player in room.tabs
        }
        self._pointers = {seat: at for seat, at in self._pointers.items() if seat in members}
        everyone: Team = {"members": members, "pointers": self._pointers}
        update: RoomFrame = {"countdown": room.countdown}
        if members != self._members:
            update["team"], self._members = everyone, members
        self._readers, before, update_json = by_language(room.visitors), self._audience, {}
        for language in self._readers:
            with speaking(language):
                self._values[language] = coop_view.values(room, coop)
            # A screen that has been drawn again has lost its values.
            update_json[language] = encode(update | {"values": self._values[language]})
        self._audience, phase = {}, (bool(coop.games), now < coop.end_ms, room.clock.paused)
        for visitor in room.visitors:
            seat = self._seats[visitor.player] if visitor.player in coop.heat_of else 0
            self._audience[visitor] = seat, coop, *phase
            if before.get(visitor) == self._audience[visitor]:
                visitor.channel.send_encoded(update_json[visitor.language])
                continue
            frame = cast(RoomFrame, room.board(coop, 0)) | update
            frame |= {"team": everyone, "coop": seat, "version": coop.version}
            frame["values"] = self._values[visitor.language]
            frame["timeLeft"] = racing.time_left(room, coop, now)
            arrived = seat and before.get(visitor, (0,))[0] != seat
            if arrived and coop.games and not coop.moves(visitor.player or 0):
                frame["cursor"] = {"x": coop.deal.x, "y": coop.deal.y}
            visitor.channel.send(frame)

    def tick(self) -> None:
        coop = self._room.race
        if not isinstance(coop, Coop):
            return

        def news() -> RoomFrame:
            before = self._values[current.get()]
            values = self._values[current.get()] = coop_view.values(self._room, coop)
            changed = {name: it for name, it in values.items() if before.get(name) != it}
            return {"values": changed} if changed else {}

        self._send_written(news)

    def moved(self, coop: Coop, visitor: Visitor, move: Move, answer: RoomFrame) -> None:
        """Pass on a move that changed the board. Only a mine or the end is said aloud."""
        assert visitor.player is not None
        answer["version"], seat = coop.version, self._seats.get(visitor.player, 0)
        place = self._pointers[seat] = move.x + 0.5, move.y + 0.5
        frame: RoomFrame = {
            "changes": answer["changes"],
            "minesLeft": answer["minesLeft"],
            "version": coop.version,
            "team": {"pointers": {seat: place}},
        }
        hits, self._hits = self._hits, len(coop.game.board.hit)
        name, hit = self._room.players[visitor.player].name, hits < self._hits
        if coop.game.over:
            frame["status"], frame["clock"] = answer["status"], answer["clock"]
            frame["sound"] = answer["sound"]

        def spoken() -> RoomFrame:
            mine = (_("{name} hit a mine.", name=name), lives_in_words(coop.game)) if hit else ()
            return frame | {"say": sentences(*mine, coop_view.status(coop))}

        if hit or coop.game.over:
            self._send_written(spoken, visitor)
        else:
            self._send(frame, visitor)

    def point(self, player: int, message: Point) -> None:
        coop, seat = self._room.race, self._seats.get(player)
        if not (isinstance(coop, Coop) and seat in self._members and seat):
            return
        if not coop.game.contains(message.x, message.y):
            return
        if not self._moved:
            asyncio.get_running_loop().call_later(_POINTERS_SECONDS, self._send_pointers)
        self._pointers[seat] = message.x + 0.5, message.y + 0.5
        self._moved.add(seat)

    def _send_pointers(self) -> None:
        moved, self._moved = self._moved & self._pointers.keys(), set()
        self._send({"team": {"pointers": {seat: self._pointers[seat] for seat in moved}}})

    def _send(self, frame: RoomFrame, but: Visitor | None = None) -> None:
        text = encode(frame)
        for visitor in self._audience:
            if visitor is not but:
                visitor.channel.send_encoded(text)

    def _send_written(self, write: Callable[[], RoomFrame], but: Visitor | None = None) -> None:
        """For a frame with text. `write` is called in each language, and may have nothing."""
        for language, visitors in self._readers.items():
            with speaking(language):
                if not (frame := write()):
                    continue
            text = encode(frame)
            for visitor in visitors:
                if visitor is not but:
                    visitor.channel.send_encoded(text)
