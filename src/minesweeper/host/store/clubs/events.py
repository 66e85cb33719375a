"""A club's events, each of which is a room."""

import time
from typing import Any

import sqlalchemy as sql

from minesweeper.host.clubs.event import Entrant, Event
from minesweeper.host.errors import HostError
from minesweeper.host.plan import Plan
from minesweeper.host.store.clubs import clubs
from minesweeper.host.store.database import SavedRoom, Store, digest, free_code
from minesweeper.host.store.schema import PLAYERS, ROOMS
from minesweeper.host.tournament import Tournament, places

Read = dict[tuple[str, str, int, int], Event]  # By code, secret, version and edits.


def no_such_event() -> HostError:
    return HostError("That event has been deleted.")


def organiser_secret(club_secret: str, room: str) -> str:
    """An event's own. Whoever is given it can run that event, and nothing else of the club."""
    return digest(f"event {room} {club_secret}")[:24]


def create(store: Store, club: str, club_secret: str, plan: Plan, starts: int, most: int) -> str:
    with clubs.change(store, club) as connection:
        count = sql.select(sql.func.count()).where(ROOMS.c.club == club)
        if connection.execute(count).scalar_one() >= most:
            raise HostError("A club may have {most:,} events at most.", most=most)
        return insert(connection, club, club_secret, plan.to_row() | {"starts": starts})


def insert(
    connection: sql.Connection, club: str, club_secret: str, row: dict[str, Any], code: str = ""
) -> str:
    """The room's own row. It gets the code that is asked for, unless that is taken."""
    code = free_code(connection, code)
    new = {"code": code, "club": club, "version": 0, "racing": False, "used": int(time.time())}
    secret = digest(organiser_secret(club_secret, code))
    connection.execute(ROOMS.insert(), row | new | {"secret": secret})
    return code


def load(store: Store, club: str, code: str) -> Event:
    saved = store.load(code) if code else None
    if saved is None or saved.listing is None or saved.listing.club != club:
        raise no_such_event()
    return _event(saved)


def load_all(store: Store, club: str, known: Read) -> Read:
    """Only those that have changed are read, each by itself, so that no race waits to be saved."""
    query = sql.select(*ROOMS.c["code", "secret", "version", "edits"]).where(ROOMS.c.club == club)
    with store.transaction() as connection:
        keys = [(row[0], row[1], row[2], row[3]) for row in connection.execute(query)]
    found = {}
    for key in keys:
        if key in known:
            found[key] = known[key]
        elif saved := store.load(key[0]):
            found[key] = _event(saved)
    return found


def move(store: Store, club: str, code: str, starts: int) -> None:
    with clubs.change(store, club) as connection:
        _edit(connection, club, code, starts=starts)


def set_cancelled(store: Store, club: str, code: str, *, cancelled: bool) -> None:
    with clubs.change(store, club) as connection:
        room = _edit(connection, club, code, cancelled=cancelled)
        if cancelled and (room.racing or room.first_played):
            raise HostError("This event has begun, so it can only be finished or deleted.")


def set_finished(store: Store, club: str, code: str, *, finished: bool) -> None:
    """The rounds that are not yet played are cancelled, and those that were played stand."""
    with clubs.change(store, club) as connection:
        room = _edit(connection, club, code, cancelled=finished)
        if finished and room.racing:
            raise HostError("A round of this event is being played. End it in the room first.")
        if not room.first_played:
            raise HostError("No round of this event has been played, so it can only be cancelled.")


def delete(store: Store, club: str, code: str) -> None:
    with clubs.change(store, club) as connection:
        if _edit(connection, club, code).racing:
            raise HostError("A round of this event is being played. End it in the room first.")
        connection.execute(ROOMS.delete().where(ROOMS.c.code == code))


def set_member(store: Store, club: str, code: str, player: int, member: int | None) -> None:
    """Say which member a player is, if any. They take that member's nickname."""
    with clubs.change(store, club) as connection:
        _edit(connection, club, code)
        values: dict[str, object] = {"member": member}
        here = PLAYERS.c.room == code
        if member is not None:
            values["name"] = name = clubs.load(connection, club).members[member].name
            others = here, PLAYERS.c.member == member, PLAYERS.c.number != player
            if connection.scalar(sql.select(PLAYERS.c.number).where(*others, ~PLAYERS.c.removed)):
                raise HostError("{name} is in this event already, as another player.", name=name)
            connection.execute(PLAYERS.update().where(*others).values(member=None))
        connection.execute(PLAYERS.update().where(here, PLAYERS.c.number == player).values(values))


def _edit(connection: sql.Connection, club: str, code: str, **values: Any) -> Any:
    """Return the room's row, which nobody else can change until the transaction ends."""
    which = ROOMS.c.code == code, ROOMS.c.club == club
    update = ROOMS.update().where(*which).values(edits=ROOMS.c.edits + 1, **values)
    if not connection.execute(update).rowcount:
        raise no_such_event()
    return connection.execute(ROOMS.select().where(*which)).one()


def _event(saved: SavedRoom) -> Event:
    tournament, listing = Tournament(saved.plan, saved.players, saved.rounds), saved.listing
    assert listing
    moved = {p for results in saved.rounds for p, it in results.items() if it.outcome != "absent"}
    finished = listing.cancelled and bool(saved.rounds)
    return Event(
        code=saved.code,
        plan=saved.plan,
        starts=listing.starts,
        first_played=listing.first_played,
        last_played=listing.last_played,
        cancelled=listing.cancelled and not saved.rounds,
        racing=saved.racing,
        over=tournament.over or finished,
        finished=finished and not tournament.over,
        players={
            p: Entrant(saved.players[p].name, saved.players[p].member) for p in tournament.players
        },
        rounds=saved.rounds,
        places=places(
            {it.player: (it.place,) for it in tournament.standings() if it.player in moved}
        ),
    )
