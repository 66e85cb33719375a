"""Keeps every visitor's page up to date with a room."""

import asyncio
from heapq import nlargest

from minesweeper.app.view import Frame
from minesweeper.host import bars, screens
from minesweeper.host.race import Race
from minesweeper.host.room import Room, now_ms
from minesweeper.host.visitor import Visitor

# A hundred people joining at once cause a few redraws, not a hundred.
_GATHER_SECONDS = 0.1


class Stage:
    def __init__(self, room: Room) -> None:
        self.room = room
        room.on_change, room.on_tick = self._changed, self._tick
        self._pending: asyncio.TimerHandle | None = None
        self._phase: object = None
        self._edition = 0
        self._bars: dict[int, bars.Bar] = {}
        self._leaders: list[list[int]] = []  # Of each heat.
        self._overview: Frame = {}

    def _changed(self) -> None:
        if self._phase != self._present_phase():
            self._draw()
        elif not self._pending:
            self._pending = asyncio.get_running_loop().call_later(_GATHER_SECONDS, self._draw)

    def _present_phase(self) -> object:
        """When this changes, nobody may be kept waiting."""
        room, race = self.room, self.room.race
        playing = race and bool(race.games), race and now_ms() < race.end_ms
        return len(room.rounds), room.countdown, playing

    def _draw(self) -> None:
        if self._pending:
            self._pending.cancel()
        room, race = self.room, self.room.race
        self._pending, self._phase = None, self._present_phase()
        shared = screens.Shared(room)
        if race:
            self._measure(race)
        else:
            self._bars = {}
        for visitor in room.visitors:
            frame = visitor.changed(screens.screen(room, visitor, shared))
            if visitor.shown.get("phase") != self._phase:
                visitor.shown["phase"] = self._phase
                frame |= self._turn(visitor, shared)
            if race and "note" in frame:
                frame["values"] = self._values(race, visitor)
            if frame:
                visitor.send(frame)

    def _turn(self, visitor: Visitor, shared: screens.Shared) -> Frame:
        """What a new phase brings, or the present one to someone who has just come."""
        room, race, now = self.room, self.room.race, now_ms()
        if not race:
            say = screens.verdict(room, visitor.player, shared) if room.rounds else ""
            return {"say": say, "status": "ready", "clock": {"ms": 0, "at": now, "runs": False}}
        if visitor.player is None or visitor.player not in race.heat_of:
            return {}
        frame = race.board(visitor.player, now) | {"panel": None, "countdown": room.countdown}
        if room.countdown:
            frame["say"] = str(room.countdown)
        elif now < race.end_ms and not race.moves(visitor.player):
            frame |= {"say": "Go!", "cursor": {"x": race.deal.x, "y": race.deal.y}}
        return frame

    def _measure(self, race: Race) -> None:
        present = self.room.present
        measured = {p: bars.measure(race, p, here=p in present) for p in race.heat_of}
        overview = bars.overview(self.room, race, measured)
        if measured == self._bars and overview == self._overview:
            return
        self._edition += 1
        self._bars, self._overview = measured, overview

        def lead(player: int) -> tuple[int, int]:
            game = race.games.get(player)
            return measured[player].progress, -game.ms if game and game.status == "won" else 0

        self._leaders = [nlargest(bars.RIVALS + 1, heat, key=lead) for heat in race.heats]

    def _tick(self) -> None:
        race = self.room.race
        if not race:
            return
        # Someone who is moving gets the news with their next answer. The rest are sent it.
        last = self._edition
        self._measure(race)
        for visitor in self.room.visitors:
            racing = visitor.player in race.heat_of
            if visitor.news < (last if racing else self._edition):
                visitor.send({"values": self._values(race, visitor)})

    def add_news(self, race: Race, visitor: Visitor, frame: Frame) -> None:
        if visitor.news < self._edition:
            frame["values"] = self._values(race, visitor)

    def _values(self, race: Race, visitor: Visitor) -> Frame:
        visitor.news = self._edition
        player = visitor.player
        if player is None or player not in race.heat_of:
            return self._overview
        rivals = [p for p in self._leaders[race.heat_of[player]] if p != player][: bars.RIVALS]
        values: Frame = {}
        values["bar0"], values["state0"] = bars.measure(race, player, here=True)
        for (name, bar, state), rival in zip(bars.SLOTS, rivals, strict=False):
            values[name] = self.room.players[rival].name
            values[bar], values[state] = self._bars[rival]
        return values
