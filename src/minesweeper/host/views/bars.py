"""Live progress. A tree of bars is sent once, and after that only their `values`."""

from collections.abc import Iterable
from typing import NamedTuple

from minesweeper.host.rooms.forgiving import ForgivingRace, lives_left
from minesweeper.host.rooms.race import Race
from minesweeper.host.rooms.room import Room
from minesweeper.host.views import tables
from minesweeper.text import numbers, words
from minesweeper.text.language import _, pgettext
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import tag

Values = dict[str, str | int | float]  # By the names of a tree's elements.

RIVALS = 3  # Shown under a player's own bar.
RIVAL_ELEMENTS = [(f"name{slot}", f"bar{slot}", f"state{slot}") for slot in range(1, RIVALS + 1)]


class Bar(NamedTuple):
    progress: int
    label: str


def measure(race: Race, player: int, *, here: bool) -> Bar:
    """It gives no time or place, since results are shown only once they are in the database."""
    game, progress = race.games.get(player), race.progress(player)
    if game and game.over:
        won = game.status == "won"
        # Translators: beside a progress bar, with room for 11 letters: the board is won, or lost.
        return Bar(progress, pgettext("race result", "Cleared") if won else _("Mine hit"))
    lives = f" \u2665{lives_left(game)}" if game and isinstance(race, ForgivingRace) else ""
    # Translators: the player is not connected. Room for 11 letters.
    return Bar(progress, numbers.percent(progress // 10 / 100) + lives if here else _("Away"))


def heats(room: Room, race: Race) -> list[list[int]]:
    """Without those who have been removed, so one may be empty."""
    return [[it for it in heat if not room.players[it].removed] for heat in race.heats]


def beside_board(room: Room, race: Race, player: int) -> Node:
    rivals = min(RIVALS, len(heats(room, race)[race.heat_of[player]]) - 1)
    # Translators: in place of the player's own nickname, beside their progress bar.
    return tag("div.bars.own", _bar(0, _("You")), *(_bar(slot + 1, "") for slot in range(rivals)))


def rows(room: Room, players: Iterable[int]) -> list[Node]:
    return [_bar(player, tables.name_of(room, player)) for player in players]


def everyone(room: Room, race: Race) -> Node:
    groups = (tag("div.bars", *rows(room, heat)) for heat in heats(room, race) if heat)
    return tag(f"div.heats.{room.plan.format}", *groups)


def overview(room: Room, race: Race, measured: dict[int, Bar]) -> Values:
    """The values for `everyone`, and the clock above it."""
    if race.has_ended(room.now_ms()):
        clock = _("Round over")
    elif race.games:
        rounded_up_ms = race.end_ms - room.now_ms() + 999
        # Translators: {time} is minutes and seconds, as in 4:59.
        clock = _("{time} left", time=words.minutes(rounded_up_ms))
    elif not room.countdown:
        clock = ""
    else:
        # Translators: a countdown of seconds: 3, 2, 1.
        clock = _("Starts in {seconds}", seconds=room.countdown)
    values: Values = {"left": clock}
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
