"""What a visitor to a room may ask for. Nothing in a message is trusted."""

from collections.abc import Callable

from minesweeper.app.ui import Message
from minesweeper.app.view import Frame
from minesweeper.core.errors import quoted
from minesweeper.host import screens
from minesweeper.host.limits import HostError, tidy_name
from minesweeper.host.race import READING
from minesweeper.host.room import now_ms
from minesweeper.host.stage import Stage
from minesweeper.host.visitor import RefusedError, Visitor

_ORGANISERS = ("room.start", "room.confirm", "room.stop", "room.organise", "room.remove")


def play(stage: Stage, visitor: Visitor, message: Message) -> Frame:
    """Make a move or read the board. It never waits, and a move's answer always has `moves`."""
    room, race, player = stage.room, stage.room.race, visitor.player
    moving = message["type"] == "game.move"
    if not (type(message.get("x")) is type(message.get("y")) is int) or (
        moving and message.get("move") not in ("open", "flag", "chord")
    ):
        raise RefusedError("The host could not read a move. Reload the page.")
    if race is None or player is None or player not in race.games:
        return {"moves": 0} if moving else {}
    if not moving:
        return race.read(player, message, now_ms())
    if race.moves(player) >= room.limits.moves:
        frame: Frame = {"alert": f"A game may have {room.limits.moves:,} moves at most."}
    else:
        frame = race.move(player, message, now_ms())
    if "changes" in frame:
        for other in room.tabs.get(player, ()):
            if other is not visitor:
                other.send(frame | {"say": "", "sound": ""})
        if race.games[player].over:
            room.on_change()
    frame["moves"] = race.moves(player)
    stage.add_news(race, visitor, frame)
    return frame


def is_play(message: Message) -> bool:
    return message["type"] == "game.move" or message["type"] in READING


def form(message: Message) -> Message:
    values = message.get("values")
    return values if isinstance(values, dict) else {}


async def command(
    stage: Stage, visitor: Visitor, message: Message, seed: Callable[[], str]
) -> Frame:
    room, kind = stage.room, message["type"]
    if kind in _ORGANISERS and not visitor.key:
        raise HostError("Only the organiser can do that.")
    match message:
        case {"type": "room.join"} if not visitor.projector:
            name = tidy_name(form(message).get("name"), "A nickname", screens.NAME_LENGTH)
            secret = await room.join(visitor, name)
            return {"keep": {"player": secret}, "alert": "", "say": f"You have joined as {name}."}
        case {"type": "room.start"}:
            await room.start(seed())
            return {"alert": ""}
        case {"type": "room.confirm"}:
            return screens.confirm_end()
        case {"type": "room.stop"}:
            if room.race:
                room.race.stop(now_ms())
            return {"panel": None}
        case {"type": "room.organise"}:
            return screens.organise(room, visitor)
        case {"type": "room.remove", "player": int(number), "name": name}:
            await room.remove(number, name)
            return screens.organise(room, visitor)
        case {"type": "room.replays"} if room.rounds:
            numbers = {str(number): number for number in range(1, len(room.rounds) + 1)}
            return screens.replays(room, numbers.get(str(message.get("value")), len(room.rounds)))
        case {"type": "room.ping"}:
            return {}
    raise HostError(f"The host cannot do {quoted(kind)} here.")
