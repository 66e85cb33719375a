"""When a player races next, and whom."""

from minesweeper.host.rooms.room import Room
from minesweeper.host.tournament import MOST_ROUNDS
from minesweeper.host.views import wording
from minesweeper.text.language import _


def for_late_joiner(room: Room) -> str:
    """For someone who joined after the present round began."""
    following = len(room.rounds) + 2
    if following > (room.plan.rounds if room.plan.format == "points" else MOST_ROUNDS):
        return _("You are in, but the last round has begun, so you can only watch.")
    name = wording.round_name(room.tournament, following)
    # Translators: {round} is a name such as "Round 2 of 3".
    return _("You are in. You play from the next round: {round}.", round=name)


def in_knockout(room: Room, player: int) -> str:
    """Nothing for someone who is out."""
    match = next((it for it in room.tournament.current_stage if player in it.sides), None)
    if match is None or match.winner not in (None, player):
        return ""
    rival = next(side for side in match.sides if side != player)
    if rival is None:
        if room.begun:
            return _("You have a bye, so you go straight through to the next stage.")
        return _("As things stand you have a bye, so you sit out the first stage.")
    if match.walkover:
        return _("Your opponent was removed, so you go straight through to the next stage.")
    if match.winner == player:
        return _("You are through, and wait while a tie is raced again.")
    name = room.players[rival].name
    if room.begun:
        # Translators: {name} is the opponent's nickname, which cannot be declined.
        return _("You race {name} next.", name=name)
    # Translators: "as things stand": the pairs may change as more players join.
    return _("As things stand you race {name} first.", name=name)
