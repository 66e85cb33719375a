"""A race's bars in one language, measured once for all who read it."""

from heapq import nlargest

from minesweeper.host.rooms.race import Race
from minesweeper.host.rooms.room import Room
from minesweeper.host.views import bars, tables


class Progress:
    def __init__(self, room: Room) -> None:
        self._room = room
        self.version = 0  # Goes up whenever the fields below change.
        self._bars: dict[int, bars.Bar] = {}
        self._leaders: list[list[int]] = []  # Of each heat.
        self._overview: bars.Values = {}
        self._rival_values: dict[tuple[int, int | None], bars.Values] = {}

    def measure(self) -> None:
        room, race = self._room, self._room.race
        if not race:
            self._bars = {}
            return
        heats = bars.heats(room, race)
        measured = {p: bars.measure(race, p, here=p in room.tabs) for it in heats for p in it}
        overview = bars.overview(room, race, measured)
        if measured == self._bars and overview == self._overview:
            return
        self.version += 1
        self._bars, self._overview, self._rival_values = measured, overview, {}

        def lead(player: int) -> tuple[int, int]:
            game = race.games.get(player)
            return measured[player].progress, -game.ms if game and game.status == "won" else 0

        self._leaders = [nlargest(bars.RIVALS + 1, heat, key=lead) for heat in heats]

    def values(self, race: Race, player: int | None) -> bars.Values:
        if player is None or player not in race.heat_of:
            return self._overview
        heat = race.heat_of[player]
        # Everyone who is not among the leaders is shown the same rivals.
        key = heat, player if player in self._leaders[heat] else None
        if key not in self._rival_values:
            self._rival_values[key] = self._rivals(heat, player)
        progress, label = bars.measure(race, player, here=True)
        return {"bar0": progress, "state0": label, **self._rival_values[key]}

    def _rivals(self, heat: int, player: int) -> bars.Values:
        rivals = (leader for leader in self._leaders[heat] if leader != player)
        values: bars.Values = {}
        for (name, bar, state), rival in zip(bars.RIVAL_ELEMENTS, rivals, strict=False):
            values[name] = tables.name_of(self._room, rival)
            values[bar], values[state] = self._bars[rival]
        return values
