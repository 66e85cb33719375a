"""Making, reading and changing a club."""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sql

from minesweeper.host.clubs.club import Club, Member, Season
from minesweeper.host.errors import HostError, MissingError, RefusedError
from minesweeper.host.names import new_code
from minesweeper.host.store.clubs.schema import CLUBS, MEMBERS, SEASONS
from minesweeper.host.store.database import Store
from minesweeper.host.store.schema import ROOMS


def no_such_club() -> RefusedError:
    return MissingError("There is no club with that code. Its organiser may have deleted it.")


def create(store: Store, title: str, secret: str, most: int) -> str:
    """Make a club, and return its code."""
    with store.transaction() as connection:
        code = insert(connection, title, secret, most)
        season = {"number": 1, "title": "", "starts": int(time.time())}
        connection.execute(SEASONS.insert(), season | {"club": code})
    return code


def insert(connection: sql.Connection, title: str, secret: str, most: int, code: str = "") -> str:
    """The club's own row. It gets the code that is asked for, unless that is taken."""
    taken = set(connection.scalars(sql.select(CLUBS.c.code)))
    if len(taken) >= most:
        raise HostError("This host is full: it keeps at most {most:,} clubs.", most=most)
    while not code or code in taken:
        code = new_code()
    row = {"code": code, "secret": secret, "title": title, "joining": True, "version": 0}
    connection.execute(CLUBS.insert(), row)
    return code


def load(connection: sql.Connection, code: str) -> Club:
    club = connection.execute(CLUBS.select().where(CLUBS.c.code == code)).first()
    if club is None:
        raise no_such_club()

    def rows(table: sql.Table) -> sql.CursorResult[Any]:
        query = table.select().where(table.c.club == code).order_by(table.c.number)
        return connection.execute(query)

    members = {row.number: Member(row.name, row.secret, row.removed) for row in rows(MEMBERS)}
    seasons = {row.number: Season(row.title, row.starts) for row in rows(SEASONS)}
    return Club(code, club.secret, club.title, club.joining, members, seasons)


@contextmanager
def change(store: Store, code: str, **values: Any) -> Iterator[sql.Connection]:
    """A transaction that has the club to itself, and after which its pages are redrawn."""
    update = CLUBS.update().where(CLUBS.c.code == code)
    with store.transaction() as connection:
        if not connection.execute(update.values(version=CLUBS.c.version + 1, **values)).rowcount:
            raise no_such_club()
        yield connection


def stamp(connection: sql.Connection, code: str) -> tuple[int, ...]:
    """Something cheap to read that differs whenever the club or one of its rooms has changed."""
    version = connection.scalar(sql.select(CLUBS.c.version).where(CLUBS.c.code == code))
    if version is None:
        raise no_such_club()
    rooms = sql.select(sql.func.sum(ROOMS.c.version)).where(ROOMS.c.club == code)
    return version, connection.scalar(rooms) or 0


def versions(store: Store, codes: Collection[str]) -> dict[str, int]:
    """Of those that exist."""
    query = sql.select(CLUBS.c.code, CLUBS.c.version).where(CLUBS.c.code.in_(codes))
    with store.transaction() as connection:
        return {row.code: row.version for row in connection.execute(query)}


def read(store: Store, code: str) -> Club:
    with store.transaction() as connection:
        return load(connection, code)


def update(store: Store, code: str, **values: Any) -> None:
    with change(store, code, **values):
        pass


def delete(store: Store, code: str) -> None:
    with change(store, code) as connection:
        connection.execute(ROOMS.delete().where(ROOMS.c.club == code))
        connection.execute(CLUBS.delete().where(CLUBS.c.code == code))
