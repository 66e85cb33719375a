"""A knockout's bracket and its byes."""

from minesweeper.host.rooms.room import Room
from minesweeper.host.tournament import Match
from minesweeper.host.views import tables, wording
from minesweeper.text import words
from minesweeper.text.language import _, ngettext, pgettext
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import tag

TREE_MATCHES = 4  # A larger stage is a plain list, as more columns would leave no room for names.


def whole(room: Room) -> Node:
    lists = (
        tag(
            "details.stage",
            tag("summary", wording.stage_name(stage)),
            _matches(room, stage),
            open=stage is room.tournament.current_stage,
        )
        for stage in room.tournament.stages
        if len(stage) > TREE_MATCHES
    )
    # Translators: a knockout's tree of matches.
    return tag("div.bracket", *lists, tree(room), role="region", aria_label=_("Bracket"))


def tree(room: Room) -> Node:
    """The last stages, side by side."""
    columns = (
        tag("div.stage", tag("h3", wording.stage_name(stage)), _matches(room, stage))
        for stage in room.tournament.stages
        if len(stage) <= TREE_MATCHES
    )
    return tag("div.tree", *columns)


def is_bye(room: Room, match: Match) -> bool:
    return match.sides[1] is None and any(match is it for it in room.tournament.stages[0])


def byes(room: Room) -> list[int]:
    """Who goes through the present stage without racing."""
    stage = room.tournament.current_stage
    free = (match.winner for match in stage if match.sides[1] is None)
    return sorted(player for player in free if player and not room.players[player].removed)


def byes_sentence(room: Room) -> str:
    match [room.players[player].name for player in byes(room)]:
        case []:
            return ""
        case [name]:
            # Translators: a bye is going on to the next stage without an opponent.
            return _("{name} has a bye.", name=name)
        case names if len(names) <= 3:
            # Translators: {names} is two or three nicknames: "Ann and Bob".
            return _("{names} have byes.", names=words.all_of(names))
    return ngettext("{count} player has a bye.", "{count} players have byes.", len(byes(room)))


def match_box(room: Room, match: Match) -> Node:
    sides = []
    for side in match.sides:
        if side is None:
            # Translators: both stand in place of a nickname in a match.
            empty = pgettext("no opponent", "Bye") if is_bye(room, match) else _("To be decided")
            sides.append(tag("div", tag("span.quiet", empty)))
            continue
        won = side == match.winner and not is_bye(room, match)
        name = tag("strong.name" if won else "span.name", tables.name_of(room, side))
        raced = room.rounds[match.races[-1]].get(side) if match.races else None
        result = wording.short_result(raced) if raced else ""
        if match.walkover:
            # Translators: a win because the opponent was removed. Keep it short.
            result = _("Walkover") if won else ""
        # Translators: read aloud after the nickname of a match's winner.
        spoken = tag("span.unseen", " ", _("(won)"), " ") if won else " "
        sides.append(tag("div", name, spoken, tag("span", result), data_won=won))
    return tag("li", tag("div.match", *sides))


def _matches(room: Room, stage: list[Match]) -> Node:
    return tag("ol", *(match_box(room, match) for match in stage))
