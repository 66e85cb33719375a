"""Live progress. A tree of bars is sent once, and after that only their `values`."""

from typing import NamedTuple

from minesweeper.app.ui import Node, tag
from minesweeper.app.view import Frame
from minesweeper.host.race import Race
from minesweeper.host.room import Room, now_ms

RIVALS = 3  # Shown under a player's own bar.
SLOTS = [(f"name{slot}", f"bar{slot}", f"state{slot}") for slot in range(1, RIVALS + 1)]
# How many racers a projector fits at each size of type.
_SIZES = (8, "few"), (24, "group"), (54, "crowd")


class Bar(NamedTuple):
    progress: int
    state: str


def measure(race: Race, player: int, *, here: bool) -> Bar:
    """No time or place is given: those are results, and wait for the commit."""
    game, progress = race.games.get(player), race.progress(player)
    if game and game.over:
        return Bar(progress, "Cleared" if game.status == "won" else "Mine")
    return Bar(progress, f"{progress // 10}%" if here else "Away")


def beside_board(race: Race, player: int) -> Node:
    rivals = min(RIVALS, len(race.heats[race.heat_of[player]]) - 1)
    return tag("div.bars.own", _bar(0, "You"), *(_bar(slot + 1, "") for slot in range(rivals)))


def everyone(room: Room, race: Race) -> Node:
    heats = (
        tag("div.bars", *(_bar(player, room.players[player].name) for player in heat))
        for heat in race.heats
    )
    crowd = len(race.heat_of)
    size = next((name for most, name in _SIZES if crowd <= most), "throng")
    return tag(f"div.heats.{size}.{room.plan.format}", *heats)


def overview(room: Room, race: Race, measured: dict[int, Bar]) -> Frame:
    """The values for `everyone`, and the clock above it."""
    left = -(-max(0, race.end_ms - now_ms()) // 1000)
    clock = f"{left // 60}:{left % 60:02d} left" if race.games else f"Starts in {room.countdown}"
    values: Frame = {"left": clock}
    for player, bar in measured.items():
        values[f"bar{player}"], values[f"state{player}"] = bar
    return values


def _bar(slot: int, name: str) -> Node:
    return tag(
        "div.bar",
        tag("span.name", name, name=f"name{slot}", id=f"name{slot}"),
        tag("progress", name=f"bar{slot}", max=1000, value=0, aria_labelledby=f"name{slot}"),
        tag("span", name=f"state{slot}"),
    )
