"""Rooms, players and results in SQLite or PostgreSQL. Every call blocks, so use a thread."""

import hashlib
import secrets
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, String, Table, Text
from sqlalchemy.exc import ArgumentError, IntegrityError, SQLAlchemyError

from minesweeper.host.limits import HostError
from minesweeper.host.tournament import Plan, Result, Round

# No vowels, so that a code spells nothing, and no letter or digit that looks like another.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ2346789"
CODE_LENGTH = 6
_MIGRATION_LOCK = int.from_bytes(b"mines")


def _room_key() -> Column[str]:
    return Column("room", String, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


SCHEMA = sql.MetaData()
_rooms = Table(
    "rooms",
    SCHEMA,
    Column("code", String, primary_key=True),
    Column("secret", String, nullable=False),
    Column("title", String, nullable=False),
    Column("format", String, nullable=False),
    Column("level", String, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("minutes", Integer, nullable=False),
    # Raised by every change, so that a process with an old copy of the room cannot write.
    Column("version", Integer, nullable=False),
    Column("racing", sql.Boolean, nullable=False),
    Column("used", BigInteger, nullable=False),
)
_players = Table(
    "players",
    SCHEMA,
    _room_key(),
    Column("number", Integer, primary_key=True),
    Column("name", String, nullable=False),
    Column("secret", String, nullable=False),
)
_results = Table(
    "results",
    SCHEMA,
    _room_key(),
    Column("round", Integer, primary_key=True),
    Column("player", Integer, primary_key=True),
    Column("outcome", String, nullable=False),
    Column("ms", Integer, nullable=False),
    Column("progress", Integer, nullable=False),
    Column("replay", Text, nullable=False),
)


class StoreError(HostError):
    """The database did not answer. Trying again may work."""


class StaleError(HostError):
    """The room in the database is not the one in memory."""


class Player(NamedTuple):
    name: str
    secret: str  # A digest.


class Saved(NamedTuple):
    code: str
    secret: str
    plan: Plan
    version: int
    racing: bool
    players: dict[int, Player]
    rounds: list[Round]


def digest(secret: object) -> str:
    """Only digests are kept, so a copy of the database controls no room."""
    return hashlib.sha256(str(secret).encode(errors="replace")).hexdigest()


class Store:
    def __init__(self, database: str) -> None:
        """Open a URL or an SQLite file, and bring it up to date."""
        self._engine = _engine(database)
        self.name = self._engine.url.set(query={}).render_as_string(hide_password=True)
        config = Config()
        folder = Path(__file__).parent / "migrations"
        config.set_main_option("script_location", str(folder).replace("%", "%%"))
        with self._transaction() as connection:
            if connection.dialect.name == "postgresql":
                # Several processes may be starting at once.
                connection.execute(sql.select(sql.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError:
                raise HostError(
                    "A later release or another program made this database. "
                    "Upgrade Minesweeper, or choose another with --database."
                ) from None

    def close(self) -> None:
        self._engine.dispose()

    def create(self, plan: Plan, secret: str, most: int) -> str:
        """Make a room, and return its code."""
        with self._transaction() as connection:
            taken = set(connection.scalars(sql.select(_rooms.c.code)))
            if len(taken) >= most:
                raise HostError(f"This host is full: it keeps at most {most:,} rooms.")
            code = ""
            while not code or code in taken:
                code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            new = {"code": code, "secret": secret, "version": 0, "racing": False}
            connection.execute(_rooms.insert(), new | plan._asdict() | {"used": int(time.time())})
        return code

    def load(self, code: str) -> Saved | None:
        with self._transaction() as connection:
            room = connection.execute(_rooms.select().where(_rooms.c.code == code)).first()
            if room is None:
                return None
            rows = connection.execute(
                _players.select().where(_players.c.room == code).order_by(_players.c.number)
            )
            players = {row.number: Player(row.name, row.secret) for row in rows}
            rounds: dict[int, dict[int, Result]] = {}
            columns = _results.c["round", "player", "outcome", "ms", "progress"]
            query = sql.select(*columns).where(_results.c.room == code)
            for number, player, *result in connection.execute(query):
                rounds.setdefault(number, {})[player] = Result(*result)
        plan = Plan(room.title, room.format, room.level, room.rounds, room.minutes)
        played: list[Round] = [rounds[number] for number in sorted(rounds)]
        return Saved(code, room.secret, plan, room.version, room.racing, players, played)

    def add_player(self, code: str, version: int, number: int, player: Player) -> None:
        with self._change(code, version) as connection:
            row = {"room": code, "number": number, **player._asdict()}
            connection.execute(_players.insert(), row)

    def remove_player(self, code: str, version: int, number: int) -> None:
        with self._change(code, version) as connection:
            which = _players.c.room == code, _players.c.number == number
            connection.execute(_players.delete().where(*which))

    def begin_round(self, code: str, version: int) -> None:
        with self._change(code, version, racing=True):
            pass

    def end_round(
        self, code: str, version: int, number: int, results: Round, replays: Mapping[int, str]
    ) -> None:
        rows = [
            {"room": code, "round": number, "player": p, "replay": replays[p], **result._asdict()}
            for p, result in results.items()
        ]
        with self._change(code, version, racing=False) as connection:
            connection.execute(_results.insert(), rows)

    def replay(self, code: str, number: int, player: int) -> str | None:
        which = _results.c.room == code, _results.c.round == number, _results.c.player == player
        with self._transaction() as connection:
            packed: str | None = connection.scalar(sql.select(_results.c.replay).where(*which))
        return packed

    def touch(self, *codes: str) -> None:
        """Note that these rooms are in use."""
        with self._transaction() as connection:
            connection.execute(
                _rooms.update().where(_rooms.c.code.in_(codes)).values(used=int(time.time()))
            )

    def expire(self, idle_seconds: float) -> None:
        with self._transaction() as connection:
            connection.execute(_rooms.delete().where(_rooms.c.used < time.time() - idle_seconds))

    @contextmanager
    def _change(self, code: str, version: int, **values: Any) -> Iterator[sql.Connection]:
        update = _rooms.update().where(_rooms.c.code == code, _rooms.c.version == version)
        update = update.values(version=version + 1, used=int(time.time()), **values)
        with self._transaction() as connection:
            if not connection.execute(update).rowcount:
                raise StaleError("The room has changed. Try again.")
            yield connection

    @contextmanager
    def _transaction(self) -> Iterator[sql.Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except IntegrityError as error:
            raise StaleError("The room has changed. Try again.") from error
        except SQLAlchemyError as error:
            # The cause may name the server and its user, so players are not shown it.
            raise StoreError("The host cannot use its database just now.") from error


def cause(error: StoreError) -> str:
    """What the driver said, for whoever runs the host."""
    return str(getattr(error.__cause__, "orig", error.__cause__)).strip().partition("\n")[0]


def _engine(database: str) -> sql.Engine:
    try:
        url = sql.make_url(database) if "://" in database else sql.URL.create("sqlite", None)
    except (ArgumentError, ValueError):
        raise HostError("--database is not a URL like postgresql://USER@HOST/NAME.") from None
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        try:
            return sql.create_engine(
                url.set(drivername="postgresql+psycopg"),
                pool_pre_ping=True,
                connect_args={"connect_timeout": 10},
            )
        except ImportError:
            raise HostError(
                "PostgreSQL needs its driver. In the clone, run: pip install '.[host,postgres]'"
            ) from None
    if "://" not in database:
        url = url.set(database=database)
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise HostError("--database takes a file, sqlite:///FILE or postgresql://USER@HOST/NAME.")
    engine = sql.create_engine(url, connect_args={"timeout": 15, "isolation_level": None})

    @sql.event.listens_for(engine, "begin")
    def begin(connection: sql.Connection) -> None:
        connection.exec_driver_sql("PRAGMA foreign_keys = ON")
        # Left to itself the driver would run a migration outside any transaction.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
