"""What an organiser may do to a room's players. Each can be done at any time."""

import secrets
from collections.abc import Iterable, Mapping
from functools import partial

from minesweeper.host.errors import HostError
from minesweeper.host.names import check_distinct
from minesweeper.host.rooms.joining import check_name, check_space
from minesweeper.host.rooms.room import Room
from minesweeper.host.store import players as stored
from minesweeper.host.store.database import Player, digest
from minesweeper.host.tournament import moment
from minesweeper.text.language import _, speaking


async def remove(room: Room, numbers: Iterable[int]) -> list[int]:
    """Return those who had not been removed already. Their results are kept, for `restore`."""
    async with room.changing:
        changes = {
            number: player._replace(removed=True, withdrew=_withdrawal(room, player))
            for number in numbers
            if (player := room.players.get(number)) and not player.removed
        }
        await _save(room, changes)
        for visitor in room.visitors:
            if visitor.player in changes:
                visitor.become(None, removed_as=visitor.player)
        room.changed()
    return list(changes)


async def restore(room: Room, numbers: Iterable[int]) -> dict[int, Player]:
    """Put back all of these or none, and return them."""
    async with room.changing:
        changes: dict[int, Player] = {}
        for number in numbers:
            if (player := room.players.get(number)) and player.removed and number not in changes:
                check_name(room, player.name)
                check_distinct(player.name, (other.name for other in changes.values()))
                changes[number] = player._replace(removed=False, withdrew=_return(room, player))
        check_space(room, len(changes))
        await _save(room, changes)
        for visitor in room.visitors:
            if visitor.removed_as in changes:
                visitor.become(visitor.removed_as)
                with speaking(visitor.language):
                    visitor.channel.send({"say": _("The organiser has put you back.")})
        room.changed()
    return changes


async def rename(room: Room, number: int, name: str) -> None:
    async with room.changing:
        player = find(room, number)
        if name == player.name:
            return
        check_name(room, name, number)
        await _save(room, {number: player._replace(name=name)})
        for visitor in room.tabs.get(number, ()):
            if not visitor.organiser:
                with speaking(visitor.language):
                    news = _("The organiser has changed your nickname to {name}.", name=name)
                visitor.channel.send({"alert": news})
        room.changed()


async def reissue(room: Room, number: int) -> str:
    """Give a player a new secret. The old one stops working, except for the organiser's tabs."""
    async with room.changing:
        secret = secrets.token_urlsafe(18)
        await _save(room, {number: find(room, number)._replace(secret=digest(secret))})
        for visitor in room.visitors:
            if number == visitor.player and visitor.organiser:
                visitor.player_secret = secret
                visitor.channel.send({"keep": {"player": secret}})
            elif number in (visitor.player, visitor.removed_as):
                visitor.become(None)
        room.changed()
    return secret


async def set_joining(room: Room, *, closed: bool) -> None:
    async with room.changing:
        await room.commit(partial(stored.set_joining, room.store), closed)
        room.joining_closed = closed
        room.changed()


async def settle_withdrawals(room: Room) -> None:
    """Whoever was removed in a countdown that was then called off has left before that round."""
    async with room.changing:
        now = _now(room)
        late = {n: it for n, it in room.players.items() if (it.withdrew or 0) > now}
        await _save(room, {number: it._replace(withdrew=now) for number, it in late.items()})
        room.changed()


def find(room: Room, number: int) -> Player:
    if number not in room.players:
        raise HostError("There is no such player.")
    return room.players[number]


def _now(room: Room) -> int:
    return moment(len(room.rounds), racing=bool(room.race))


def _withdrawal(room: Room, player: Player) -> int | None:
    if room.plan.format != "knockout" or player.withdrew is not None:
        return player.withdrew
    return _now(room)


def _return(room: Room, player: Player) -> int | None:
    """A walkover can be taken back only until the next round starts, as that builds on it."""
    if player.withdrew is None or (player.withdrew + 1) // 2 >= (_now(room) + 1) // 2:
        return None
    if not player.withdrew:
        raise HostError("The knockout has begun without {name}.", name=player.name)
    return player.withdrew


async def _save(room: Room, changes: Mapping[int, Player]) -> None:
    if changes:
        await room.commit(partial(stored.update, room.store), changes)
        room.players.update(changes)
