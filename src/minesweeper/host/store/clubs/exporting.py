"""A club as the fields of an exported file. docs/clubs.md says what it holds."""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sql

from minesweeper.core.errors import N_
from minesweeper.core.versions import Form, compact
from minesweeper.host.plan import Plan
from minesweeper.host.store.clubs import clubs, open_rounds_file
from minesweeper.host.store.database import Store
from minesweeper.host.store.schema import PLAYERS, RESULTS, ROOMS

CLUB_FILE = Form(
    damaged=N_("This file cannot be imported as a club."),
    newer=N_("A later release exported this club. Upgrade this host to import it."),
)
KIND = "minesweeper club"
RESULT_NUMBERS = "ms", "progress", "mines", "penalty_ms", "share"
_EVENT = "code", "starts", "first_played", "last_played", "cancelled", "joining_closed"
_PLAYER = "number", "name", "secret", "member", "removed", "withdrew"


def export(store: Store, code: str) -> Iterator[str]:
    """The file, in pieces. It has no round that is being played, and no organiser's secret."""
    query = sql.select(ROOMS.c.code).where(ROOMS.c.club == code)
    with store.transaction() as connection:
        rooms = connection.scalars(query.order_by(ROOMS.c.starts, ROOMS.c.code)).all()
    yield f'{CLUB_FILE.dump({"kind": KIND})[:-1]},"events":[\n'
    # A transaction for each, so that no race waits long to be saved.
    for index, event in enumerate(filter(None, (_event(store, room) for room in rooms))):
        yield f"{',' if index else ''}{compact(event)}\n"
    with store.transaction() as connection:
        rounds = open_rounds_file.dump(connection, code)
        # The roster only grows, so when it is read last it has everyone who has a result.
        club = clubs.load(connection, code)
    rest = {
        "code": club.code,
        "title": club.title,
        "joining": club.joining,
        "members": [{"number": number, **it._asdict()} for number, it in club.members.items()],
        "seasons": [{"number": number, **it._asdict()} for number, it in club.seasons.items()],
        open_rounds_file.NAME: rounds,
    }
    # Unlike `encode`, this is written in Python, and so lets a race's moves in as it goes.
    pieces = json.JSONEncoder(separators=(",", ":")).iterencode(rest)
    yield f"],{''.join(pieces)[1:]}\n"


def _event(store: Store, code: str) -> dict[str, Any] | None:
    results = sql.select(*RESULTS.c[("round", "player", "outcome", *RESULT_NUMBERS, "replay")])
    results = results.where(RESULTS.c.room == code).order_by(RESULTS.c.round, RESULTS.c.player)
    players = sql.select(*PLAYERS.c[_PLAYER]).where(PLAYERS.c.room == code)
    rounds: dict[int, list[dict[str, Any]]] = {}
    with store.transaction() as connection:
        for row in map(dict, connection.execute(results).mappings()):
            rounds.setdefault(row.pop("round"), []).append(row)
        entered = connection.execute(players.order_by(PLAYERS.c.number)).mappings().all()
        room = connection.execute(ROOMS.select().where(ROOMS.c.code == code)).first()
    if room is None:
        return None
    return {
        **{name: getattr(room, name) for name in _EVENT},
        "plan": Plan.from_row(room)._asdict(),
        "players": list(map(dict, entered)),
        "rounds": list(rounds.values()),
    }
