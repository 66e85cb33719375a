"""Open rounds and daily boards in an exported club. No board that is still in play is in it."""

import time
from datetime import date
from typing import Any

import sqlalchemy as sql

from minesweeper.core.rules import LEVELS
from minesweeper.host import plan_rules
from minesweeper.host.clubs.club import Club
from minesweeper.host.clubs.open_round import KEY, Daily, OpenRound, ended, zones
from minesweeper.host.names import read_title
from minesweeper.host.store.clubs import open_rounds
from minesweeper.host.store.clubs.attempts import NEW
from minesweeper.host.store.clubs.fields import LATEST, Fields
from minesweeper.host.store.clubs.members import MOST_EVER
from minesweeper.host.store.clubs.open_rounds_schema import ATTEMPTS, OPEN_ROUNDS

NAME = "open_rounds"
_MOST_ROUNDS = 50_000


def dump(connection: sql.Connection, code: str) -> dict[str, Any]:
    rounds = open_rounds.rounds(connection, code)
    results = open_rounds.results(connection, code)
    replays = open_rounds.replays(connection, code)

    def attempts(it: OpenRound) -> list[dict[str, Any]]:
        return [
            {"member": member, "outcome": result.outcome, "ms": result.ms}
            | {"progress": result.progress, "replay": replays[it.key, member] if it.closed else ""}
            for member, result in sorted(ended(results.get(it.key, {})).items())
        ]

    return {
        "daily": open_rounds.daily(connection, code)._asdict(),
        "rounds": [it._asdict() | {"attempts": attempts(it)} for it in rounds],
    }


def restore(connection: sql.Connection, club: Club, part: object) -> None:
    """An open round's board is not in the file. It closes if it has results, or gets a new one."""
    fields, now = Fields(part, NAME), int(time.time())
    daily = fields.child("daily")
    if (zone := daily.text("zone")) not in zones():
        raise daily.wrong("zone")
    open_rounds.set_daily(
        connection, club.code, Daily(daily.text("level", "|".join(("", *LEVELS))), zone)
    )
    rounds: dict[str, dict[str, Any]] = {}
    attempts: list[dict[str, Any]] = []
    for listed in fields.children("rounds", _MOST_ROUNDS):
        it = _round(listed)
        its = [_attempt(row, club, it) for row in listed.children("attempts", len(club.members))]
        if it.key in rounds:
            raise listed.wrong("key")
        if len({row["member"] for row in its}) < len(its):
            raise listed.wrong("attempts")
        if its and not it.closed:
            it = it._replace(closed=True, closes=min(it.closes, now))
        rounds[it.key] = it._asdict() | {"club": club.code, "deal": ""}
        attempts += its
    for table, rows in (OPEN_ROUNDS, list(rounds.values())), (ATTEMPTS, attempts):
        if rows:
            connection.execute(table.insert(), rows)


def closed_by_import(part: object) -> list[OpenRound]:
    """Of a part that has been restored."""
    listed = Fields(part, NAME).children("rounds", _MOST_ROUNDS)
    return [
        _round(it) for it in listed if not it.flag("closed") and it.items("attempts", MOST_EVER)
    ]


def _round(fields: Fields) -> OpenRound:
    it = OpenRound(
        fields.text("key", KEY),
        fields.text("title"),
        fields.text("level"),
        fields.number("minutes", plan_rules.MINUTES),
        fields.number("closes", range(LATEST)),
        fields.flag("closed"),
    )
    try:
        if it.day:
            date.fromisoformat(it.day)
    except ValueError:
        raise fields.wrong("key") from None
    title = read_title(it.title) if it.title and not it.day else ""
    return it._replace(title=title, level=plan_rules.read_level(it.level))


def _attempt(fields: Fields, club: Club, it: OpenRound) -> dict[str, Any]:
    return NEW | {
        "club": club.code,
        "key": it.key,
        "member": fields.number("member", club.members),
        "outcome": fields.text("outcome", "cleared|mine|unfinished"),
        "ms": fields.number("ms"),
        "progress": fields.number("progress", range(1001)),
        "replay": fields.replay("replay"),
    }
