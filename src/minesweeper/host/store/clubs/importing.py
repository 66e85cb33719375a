"""Reads an exported club, and adds all of it to the database or none of it."""

import json
from collections.abc import Container
from typing import Any, NamedTuple

from minesweeper.core.errors import FormatError, MinesweeperError, NewerFormatError
from minesweeper.core.versions import compact
from minesweeper.host import plan_rules
from minesweeper.host.clubs.club import Club, Member, Season
from minesweeper.host.limits import Limits
from minesweeper.host.names import check_distinct, read_code, read_nickname, read_title
from minesweeper.host.plan import Plan
from minesweeper.host.store.clubs import clubs, events, members, open_rounds_file, seasons
from minesweeper.host.store.clubs.exporting import CLUB_FILE, KIND, RESULT_NUMBERS
from minesweeper.host.store.clubs.fields import LATEST, Fields
from minesweeper.host.store.clubs.schema import CLUBS, MEMBERS, SEASONS
from minesweeper.host.store.database import Player, Store, digest
from minesweeper.host.store.schema import PLAYERS, RESULTS
from minesweeper.host.tournament import MOST_ROUNDS, RaceResult, Round, Tournament

Row = dict[str, Any]

_DIGEST = "[0-9a-f]{64}"
_TIMES = range(LATEST)
_MOST_PLAYERS = 10_000  # With those who were removed.


class _Event(NamedTuple):
    code: str
    room: Row
    players: dict[int, Player]
    results: list[Row]


class ClubFile(NamedTuple):
    club: Club
    events: list[_Event]
    open_rounds: object  # Not yet checked. None if the file has none.


def read(data: bytes, limits: Limits) -> ClubFile:
    """Raises `FormatError`."""
    try:
        # The hook is Python, which lets a race's moves in while a large file is parsed.
        parsed = json.loads(data, object_hook=lambda it: it)
    except (ValueError, RecursionError):
        raise CLUB_FILE.error(FormatError("It is cut short, or is not valid JSON.")) from None
    if not isinstance(parsed, dict) or parsed.get("kind") != KIND:
        raise CLUB_FILE.error(FormatError("It is not a file that “Export the club” saved."))
    CLUB_FILE.parse(compact({"format": parsed.get("format")}))
    try:
        fields = Fields(parsed := CLUB_FILE.migrate(parsed))
        club = _club(fields, limits)
        held = [_event(it, club) for it in fields.children("events", limits.club_events)]
    except NewerFormatError:
        raise NewerFormatError(CLUB_FILE.newer) from None
    except MinesweeperError as error:
        raise CLUB_FILE.error(FormatError("{cause}", cause=error)) from None
    return ClubFile(club, held, parsed.get(open_rounds_file.NAME))


def add(store: Store, file: ClubFile, secret: str, most: int) -> str:
    """`secret` is the new organiser's. Returns the club's code: its old one, if that is free."""
    old = file.club
    with store.transaction() as connection:
        code = clubs.insert(connection, old.title, digest(secret), most, old.code)
        connection.execute(CLUBS.update().where(CLUBS.c.code == code).values(joining=old.joining))
        for table, numbered in (MEMBERS, old.members), (SEASONS, old.seasons):
            if rows := [{"club": code, "number": n, **it._asdict()} for n, it in numbered.items()]:
                connection.execute(table.insert(), rows)
        for event in file.events:
            room = events.insert(connection, code, secret, event.room, event.code)
            players = [{"number": n, **it._asdict()} for n, it in event.players.items()]
            for table, rows in (PLAYERS, players), (RESULTS, event.results):
                if rows:
                    connection.execute(table.insert().values(room=room), rows)
        if file.open_rounds is not None:
            try:
                open_rounds_file.restore(connection, clubs.load(connection, code), file.open_rounds)
            except FormatError as error:
                raise CLUB_FILE.error(error) from None
    return code


def _club(fields: Fields, limits: Limits) -> Club:
    people = {
        number: Member(
            read_nickname(it.text("name")),
            it.text("secret", _DIGEST),
            it.number_or_none("removed", _TIMES),
        )
        for number, it in fields.numbered("members", members.MOST_EVER).items()
    }
    terms = {
        number: Season(
            it.text("title") and read_title(it.text("title")), it.number("starts", _TIMES)
        )
        for number, it in fields.numbered("seasons", seasons.MOST).items()
    }
    if not terms or (starts := [it.starts for it in terms.values()]) != sorted(starts):
        raise fields.wrong("seasons")
    code, title = read_code(fields.text("code")), read_title(fields.text("title"))
    club = Club(code, "", title, fields.flag("joining"), people, terms)
    names = [it.name for it in club.roster.values()]
    if len(names) > limits.club_members:
        raise FormatError("A club takes {most:,} members at most.", most=limits.club_members)
    for index, name in enumerate(names):
        check_distinct(name, names[:index])
    return club


def _event(fields: Fields, club: Club) -> _Event:
    plan = _plan(fields.child("plan"))
    players = {
        number: Player(
            name=read_nickname(it.text("name")),
            secret=it.text("secret", _DIGEST),
            removed=it.flag("removed"),
            withdrew=it.number_or_none("withdrew", range(1_000)),
            member=it.number_or_none("member", club.members),
        )
        for number, it in fields.numbered("players", _MOST_PLAYERS).items()
    }
    entered = [it.member for it in players.values() if it.member is not None]
    if len(set(entered)) < len(entered):
        raise fields.wrong("players")
    rounds: list[Round] = []
    results: list[Row] = []
    for index, listed in enumerate(fields.items("rounds", MOST_ROUNDS)):
        name = f"rounds[{index}]"
        games = Fields({name: listed}, fields.path("").rstrip(".")).children(name, _MOST_PLAYERS)
        rows = {row["player"]: row for row in (_result(it, players) for it in games)}
        replays = [bool(row["replay"]) for row in rows.values()]
        complete = any(replays) if plan.format == "coop" else all(replays)
        if not rows or len(rows) < len(games) or not complete:
            raise fields.wrong(name)
        rounds.append({p: _race_result(it) for p, it in rows.items()})
        results += (row | {"round": index + 1} for row in rows.values())
    try:
        Tournament(plan, players, rounds).standings()
    except KeyError:  # A knockout's round lacks someone who was due to race in it.
        raise fields.wrong("rounds") from None
    room: Row = {
        "starts": fields.number("starts", _TIMES),
        **{name: fields.number_or_none(name, _TIMES) for name in ("first_played", "last_played")},
        **{name: fields.flag(name) for name in ("cancelled", "joining_closed")},
    }
    return _Event(read_code(fields.text("code")), room | plan.to_row(), players, results)


def _race_result(row: Row) -> RaceResult:
    return RaceResult(*(row[name] for name in RaceResult._fields))


def _plan(fields: Fields) -> Plan:
    plan = Plan(
        title=fields.text("title"),
        format=fields.text("format"),
        level=fields.text("level"),
        later_levels=tuple(fields.items("later_levels", MOST_ROUNDS)),
        **{it: fields.number(it) for it in ("rounds", "minutes", "lives", "penalty_seconds")},
    )
    return plan_rules.checked(plan)


def _result(fields: Fields, players: Container[int]) -> Row:
    row: Row = {
        "player": fields.number("player", players),
        "outcome": fields.text("outcome", "cleared|mine|unfinished|absent"),
        "replay": fields.replay("replay"),
        **{name: fields.number(name) for name in RESULT_NUMBERS},
    }
    for name in "progress", "share":
        fields.number(name, range(1001))
    return row
