"""Changes to a club's roster."""

import time
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sql

from minesweeper.host.clubs.club import Club, Member
from minesweeper.host.errors import HostError
from minesweeper.host.names import check_distinct, check_list
from minesweeper.host.store.clubs import clubs
from minesweeper.host.store.clubs.schema import MEMBERS
from minesweeper.host.store.database import Store
from minesweeper.host.store.schema import PLAYERS, ROOMS

MOST_EVER = 5_000  # With those who have been removed.


def add(store: Store, code: str, new: Sequence[Member], most: int, *, invited: bool) -> None:
    """All of them, or none. Only those who are invited get past closed joining."""
    with clubs.change(store, code) as connection:
        club = clubs.load(connection, code)
        if not (invited or club.joining):
            raise HostError("Joining is closed. The organiser can add you.")
        _check_room_for(club, len(new), most)
        if len(club.members) + len(new) > MOST_EVER:
            raise HostError(
                "A club takes {most:,} members at most, counting those removed.",
                most=MOST_EVER,
            )
        names = [it.name for it in club.roster.values()]
        for member in new:
            check_distinct(member.name, names)
        check_list([member.name for member in new])
        numbered = enumerate(new, max(club.members, default=0) + 1)
        rows = [{"club": code, "number": number, **it._asdict()} for number, it in numbered]
        connection.execute(MEMBERS.insert(), rows)


def rename(store: Store, code: str, number: int, name: str) -> None:
    """In the club's events too."""
    with clubs.change(store, code) as connection:
        _check_name(clubs.load(connection, code), number, name)
        _update(connection, code, number, name=name)
        rooms = ROOMS.c.club == code
        connection.execute(ROOMS.update().where(rooms).values(edits=ROOMS.c.edits + 1))
        theirs = PLAYERS.c.room.in_(sql.select(ROOMS.c.code).where(rooms))
        connection.execute(
            PLAYERS.update().where(theirs, PLAYERS.c.member == number).values(name=name)
        )


def set_secret(store: Store, code: str, number: int, secret: str) -> None:
    with clubs.change(store, code) as connection:
        _update(connection, code, number, secret=secret)


def remove(store: Store, code: str, first: int, last: int) -> None:
    which = MEMBERS.c.club == code, MEMBERS.c.number.between(first, last)
    update = MEMBERS.update().where(*which, MEMBERS.c.removed.is_(None))
    with clubs.change(store, code) as connection:
        connection.execute(update.values(removed=int(time.time())))


def bring_back(store: Store, code: str, number: int, most: int) -> None:
    with clubs.change(store, code) as connection:
        club = clubs.load(connection, code)
        if number not in club.roster:
            _check_room_for(club, 1, most)
            _check_name(club, number, club.members[number].name)
            _update(connection, code, number, removed=None)


def _check_room_for(club: Club, more: int, most: int) -> None:
    if len(club.roster) + more > most:
        raise HostError("A club takes {most:,} members at most.", most=most)


def _check_name(club: Club, number: int, name: str) -> None:
    check_distinct(name, (it.name for other, it in club.roster.items() if other != number))


def _update(connection: sql.Connection, code: str, number: int, **values: Any) -> None:
    which = MEMBERS.c.club == code, MEMBERS.c.number == number
    connection.execute(MEMBERS.update().where(*which).values(**values))
