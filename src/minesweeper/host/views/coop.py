"""What is written beside a co-op board: the lives, the progress and everyone's share."""

from minesweeper.host.rooms.coop import Coop
from minesweeper.host.rooms.room import Room
from minesweeper.text import numbers
from minesweeper.text.language import _, ngettext
from minesweeper.ui import team
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import tag

Values = dict[str, str | int | float]


def beside_board(room: Room, coop: Coop, you: int | None = None) -> Node:
    """It is sent once, and after that only its `values`."""
    # Translators: each co-op player's part of the cells that the team opened.
    about = _("Shares of the cells opened")
    shares = tag("ul.mates", *mates(room, coop, you), tabindex="0", aria_label=about)
    return tag("div.coop", summary(), shares)


def summary() -> Node:
    return tag(
        "div.together",
        tag("strong", name="lives"),
        tag("progress", name="together", max=1000, value=0, aria_label=_("The team's progress")),
        tag("span", name="cleared"),
    )


def mates(room: Room, coop: Coop, you: int | None = None) -> list[Node]:
    seats = coop.seats(room.players)

    def mate(player: int) -> Node:
        name = room.players[player].name
        label = _("{name} (you)", name=name) if player == you else name
        share = tag("span", name=f"share{player}")
        return tag("li", team.swatch(seats[player]), tag("span.name", label), share)

    present = (player for player in coop.heat_of if not room.players[player].removed)
    return [mate(player) for player in sorted(present, key=lambda player: player != you)]


def values(room: Room, coop: Coop) -> Values:
    progress = coop.progress(coop.heats[0][0])
    shown: Values = {
        "lives": ngettext("{count} life", "{count} lives", coop.lives),
        "together": progress,
        "cleared": numbers.percent(progress // 10 / 100),
    }
    for player in coop.heat_of:
        share = numbers.percent(round(coop.share(player) / 10) / 100)
        shown[f"share{player}"] = share if player in room.tabs else _("Away")
    return shown


def status(coop: Coop) -> str:
    """How the game ended, if it has."""
    if coop.game.status == "won":
        return _("Cleared together!")
    return _("The team is out of lives.") if coop.game.over else ""
