"""Players, results, standings and the bracket, as trees."""

from minesweeper.app import ui, words
from minesweeper.app.ui import Child, Node, tag
from minesweeper.host.room import Room
from minesweeper.host.tournament import Match, Result, finishing_order, stage_name


def outcome(result: Result) -> str:
    if result.outcome == "cleared":
        return words.seconds(result.ms)
    if result.outcome == "absent":
        return "Absent"
    return f"{'Mine' if result.outcome == 'mine' else 'Stopped'} at {result.progress / 10:g}%"


def section(title: str, *body: Child) -> Node:
    return tag("section", tag("h3", title), *body)


def roll(room: Room) -> Node:
    present = room.present
    names = [
        tag("li", player.name, None if number in present else tag("span.quiet", " (away)"))
        for number, player in room.players.items()
    ]
    listed = tag("ul.roll", *names) if names else tag("p.roll.quiet", "Nobody has joined yet.")
    return section(words.count(len(names), "player"), listed)


def results(room: Room, number: int, *, replays: bool = False) -> Node:
    played, rows = room.rounds[number - 1], []
    for player, place in finishing_order(played).items():
        name, address = room.players[player].name, f"replays/{number}-{player}"
        row: list[Child] = [f"{place}. {name}", outcome(played[player])]
        if replays:
            watch = tag("a", "Watch", href=address, target="_blank", aria_label=f"Watch {name}")
            file = tag("a", "EVF", href=f"{address}.evf", download=True, aria_label=f"EVF: {name}")
            row.append(None if played[player].outcome == "absent" else tag("span", watch, file))
        rows.append(row)
    heads = ["Player", "Result", "Replay"] if replays else ["Player", "Result"]
    return ui.table(f"{'Replays' if replays else 'Results'} of round {number}", heads, rows)


def standings(room: Room) -> Node:
    rows = (
        (f"{row.place}. {room.players[row.player].name}", str(row.points), str(row.cleared))
        for row in room.tournament.standings()
    )
    return section("Standings", ui.table("Standings", ("Player", "Points", "Cleared"), rows))


def bracket(room: Room) -> Node:
    stages = room.tournament.stages
    columns = (
        tag(
            "div.stage",
            tag("h3", stage_name(stage)),
            tag("ol", *(_match(room, match, first=stage is stages[0]) for match in stage)),
            data_past=len(stage) > 8 and all(match.winner is not None for match in stage),
        )
        for stage in stages
    )
    return tag("div.bracket", *columns, role="region", aria_label="Bracket", tabindex="0")


def _match(room: Room, match: Match, *, first: bool) -> Node:
    sides = []
    for side in match.sides:
        if side is None:
            sides.append(tag("div", tag("span.quiet", "Bye" if first else "To be decided")))
            continue
        name = tag("strong.name" if side == match.winner else "span.name", room.players[side].name)
        result = outcome(room.rounds[match.races[-1]][side]) if match.races else ""
        result = result.removeprefix("Stopped at ").replace(" at ", " ")  # Names need the room.
        through = tag("span.unseen", " (won) ") if side == match.winner else " "
        sides.append(tag("div", name, through, tag("span", result), data_won=side == match.winner))
    return tag("li", tag("div.match", *sides))
