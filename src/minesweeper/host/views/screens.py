"""What a room looks like to each visitor.

Forms go in the banner, which seldom changes, since redrawing one wipes what is being typed.
"""

from typing import Literal, NamedTuple

from minesweeper.host.rooms.coop import Coop
from minesweeper.host.rooms.room import Room
from minesweeper.host.rooms.visitor import Visitor
from minesweeper.host.views import banners, bars, coop, lobby, projector, racing, wording
from minesweeper.host.views.encoding import encode
from minesweeper.host.views.outcomes import Outcomes
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import tag


class Screen(NamedTuple):
    scene: Literal["lobby", "race", "projector"]
    title: str
    banner: Node
    note_json: str


class Screens:
    """One drawing of a room. The parts that visitors share are built only once."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self.outcomes = Outcomes(room)
        self._notes: dict[tuple[bool, str, bool], str] = {}

    def of(self, visitor: Visitor) -> Screen:
        room, race, player = self._room, self._room.race, visitor.player
        if race and player is not None and player in race.heat_of:
            banner = racing.banner(room, race, visitor, player)
            if isinstance(race, Coop):
                beside = coop.beside_board(room, race, player)
            else:
                beside = bars.beside_board(room, race, player)
            return Screen("race", wording.title(room.plan), banner, encode([beside]))
        kind = visitor.projector, visitor.link, visitor.organiser
        if kind not in self._notes:
            self._notes[kind] = encode([self._note(visitor)])
        banner = banners.banner(room, visitor, self.outcomes)
        scene: Literal["lobby", "projector"] = "projector" if visitor.projector else "lobby"
        return Screen(scene, wording.title(room.plan), banner, self._notes[kind])

    def _note(self, visitor: Visitor) -> Node:
        room, race = self._room, self._room.race
        if visitor.projector:
            return projector.note(room, visitor.link)
        parts = racing.watched(room, race, visitor) if race else lobby.note(room, visitor)
        return tag("div.stack", *parts)
