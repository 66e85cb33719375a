"""A round's replays: in finishing order, or match by match in a knockout."""

from minesweeper.host.rooms.room import Room
from minesweeper.host.tournament import Round
from minesweeper.host.views import coop_results, progress_note, tables, wording
from minesweeper.text.language import _
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import table, tag


def replays(room: Room, number: int) -> list[Node]:
    results = room.tournament.rounds[number - 1]
    if room.plan.format == "coop":
        address = f"replays/{number}-{min(results)}"
        watch = tag("a", _("Watch who did what"), href=address, target="_blank")
        return [tag("p", coop_results.team_result(results), " ", watch)]
    if room.plan.format != "knockout":
        return [_table(room, number, _("Replays of round {number}", number=number), results)]
    parts = []
    for match in (it for stage in room.tournament.stages for it in stage):
        if number - 1 in match.races:
            sides = [side for side in match.sides if side is not None]
            first, second = (tables.name_of(room, side) for side in sides)
            # Translators: a match between two nicknames.
            title = _("{first} against {second}", first=first, second=second)
            raced = {side: results[side] for side in sides if side in results}
            parts += [tag("h3", title), _table(room, number, title, raced)]
    return parts


def round_names(room: Room) -> dict[int, str]:
    numbers = range(1, len(room.rounds) + 1)
    return {number: wording.round_name(room.tournament, number) for number in numbers}


def _table(room: Room, number: int, caption: str, results: Round) -> Node:
    rows = tables.result_rows(room, results)
    for player, row in rows.items():
        absent = results[player].outcome == "absent" or room.players[player].removed
        address = f"replays/{number}-{player}"
        lives = bool(results[player].mines)
        row.append(None if absent else links(tables.name_of(room, player), address, lives=lives))
    heads = _("Player"), _("Result"), _("Replay")
    return tag(
        "div.replays", table(caption, heads, rows.values()), progress_note.under(results.values())
    )


def links(name: str, address: str, *, lives: bool) -> Node:
    """EVF cannot hold a game with lives."""
    # Translators: read aloud for the links that open and download this player's replay.
    watch, save = _("Watch {name}", name=name), _("Save: {name}", name=name)
    return tag(
        "span",
        # Translators: a verb: open the replay.
        tag("a", _("Watch"), href=address, target="_blank", aria_label=watch),
        None
        if lives
        else tag("a", _("Save"), href=f"{address}.evf", download=True, aria_label=save),
    )
