"""Keeps every visitor's page up to date with a room, sending each only what it lacks.

It runs in whichever task or timer changed the room, so it sets each language itself.
"""

import asyncio
from dataclasses import dataclass
from typing import NamedTuple, cast

from minesweeper.host.rooms.race import Race
from minesweeper.host.rooms.room import Room
from minesweeper.host.rooms.visitor import Visitor, by_language
from minesweeper.host.views import bars, dialogs, racing
from minesweeper.host.views.coop_feed import CoopFeed
from minesweeper.host.views.progress import Progress
from minesweeper.host.views.screens import Screen, Screens
from minesweeper.text.language import Language, _, sentences, speaking
from minesweeper.ui.rooms import RoomFrame

# A redraw waits this long, so that a hundred people joining at once cause only a few.
_REDRAW_DELAY_SECONDS = 0.1


class _Phase(NamedTuple):
    """Where the room is in its rounds. A change in this is drawn without delay."""

    rounds_played: int
    countdown: int
    has_race: bool
    started: bool
    running: bool
    paused: bool


@dataclass(slots=True)
class _Sent:
    """What one visitor's page has been sent."""

    progress: Progress  # That of their language.
    screen: Screen | None = None
    phase: _Phase | None = None
    player: int | None = None
    progress_version: int = 0

    def catch_up(self, race: Race, player: int | None) -> bars.Values:
        self.progress_version = self.progress.version
        return self.progress.values(race, player)


class Broadcaster:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.coop = CoopFeed(room)
        room.on_change, room.on_tick = self._changed, self._tick
        self._sent: dict[Visitor, _Sent] = {}
        self._redraw: asyncio.TimerHandle | None = None
        self._drawn_phase: _Phase | None = None
        self._readers: dict[Language, list[Visitor]] = {}
        self._progress: dict[Language, Progress] = {}

    def add_progress(self, race: Race, visitor: Visitor, frame: RoomFrame) -> None:
        """Put the race's progress into the answer to a move, if the visitor is behind on it."""
        sent = self._sent.get(visitor)
        if sent and sent.progress_version < sent.progress.version:
            frame["values"] = sent.catch_up(race, visitor.player)

    def _changed(self) -> None:
        if self._drawn_phase != self._phase():
            self._draw()
        elif not self._redraw:
            self._redraw = asyncio.get_running_loop().call_later(_REDRAW_DELAY_SECONDS, self._draw)

    def _phase(self) -> _Phase:
        room, race = self.room, self.room.race
        started, running = bool(race and race.games), bool(race and room.now_ms() < race.end_ms)
        return _Phase(
            len(room.rounds), room.countdown, bool(race), started, running, room.clock.paused
        )

    def _draw(self) -> None:
        if self._redraw:
            self._redraw.cancel()
        self._redraw, self._drawn_phase = None, self._phase()
        room = self.room
        self._readers = by_language(room.visitors)
        self._progress = {it: self._progress.get(it) or Progress(room) for it in self._readers}
        self._sent = {
            it: self._sent.get(it) or _Sent(self._progress[it.language]) for it in room.visitors
        }
        self.coop.admit()
        for language, visitors in self._readers.items():
            with speaking(language):
                screens = Screens(room)
                self._progress[language].measure()
                for visitor in visitors:
                    self._draw_for(visitor, screens)
        self.coop.draw()

    def _draw_for(self, visitor: Visitor, screens: Screens) -> None:
        race, sent, screen = self.room.race, self._sent[visitor], screens.of(visitor)
        frame, note_json = _difference(sent.screen, screen)
        if (sent.phase, sent.player) != (self._drawn_phase, visitor.player):
            frame.update(self._start_of_phase(visitor, screens))
        if race and sent.phase and not sent.phase.has_race:
            frame["newRound"] = True
        sent.screen, sent.phase, sent.player = screen, self._drawn_phase, visitor.player
        dialogs.keep_up(visitor, frame)
        if race and note_json:
            frame["values"] = sent.catch_up(race, visitor.player)
        if frame or note_json:
            visitor.channel.send(frame, note_json)

    def _start_of_phase(self, visitor: Visitor, screens: Screens) -> RoomFrame:
        """The board, the clock and what to say, when the phase changes or a visitor arrives."""
        room, race, player, now = self.room, self.room.race, visitor.player, self.room.now_ms()
        if not race:
            say = "" if player is None else sentences(*screens.outcomes.of(player))
            return {"say": say, "status": "ready", "clock": {"ms": 0, "at": now, "runs": False}}
        if player is None or player not in race.heat_of:
            return {}
        frame = cast(RoomFrame, room.board(race, player))
        frame["panel"], frame["countdown"] = None, room.countdown
        frame["timeLeft"] = racing.time_left(room, race, now)
        if room.countdown:
            frame["say"] = str(room.countdown)
        elif frame["status"] == "playing" and now < race.end_ms and not race.moves(player):
            # Translators: said aloud at the start of a race.
            frame["say"], frame["cursor"] = _("Go!"), {"x": race.deal.x, "y": race.deal.y}
        return frame

    def _tick(self) -> None:
        race = self.room.race
        if not race:
            return
        self.coop.tick()
        for language, progress in self._progress.items():
            with speaking(language):
                previous = progress.version
                progress.measure()
                for visitor in self._readers[language]:
                    # A racer may fall one version behind: the answer to their next move brings it.
                    due = previous if visitor.player in race.heat_of else progress.version
                    if (sent := self._sent[visitor]).progress_version < due:
                        visitor.channel.send({"values": sent.catch_up(race, visitor.player)})


def _difference(old: Screen | None, new: Screen) -> tuple[RoomFrame, str]:
    """The parts that have changed: a frame, and the note or else nothing."""
    frame: RoomFrame = {}
    if not old or old.scene != new.scene:
        frame["scene"] = new.scene
    if not old or old.title != new.title:
        frame["title"] = new.title
    if not old or old.banner != new.banner:
        frame["banner"] = [new.banner]
    return frame, "" if old and old.note_json == new.note_json else new.note_json
