"""The page of each open round and daily board, and the list of those that have closed."""

import re
from itertools import groupby
from typing import NamedTuple

import sqlalchemy as sql

from minesweeper.host.clubs.club import Club
from minesweeper.host.clubs.open_round import KEY, OpenRound, Results, ended
from minesweeper.host.open_round_messages import CloseRound, DeleteRound
from minesweeper.host.store.clubs import open_rounds
from minesweeper.host.store.clubs.open_rounds import IS_OPEN
from minesweeper.host.store.database import Store
from minesweeper.host.tournament import finishing_order
from minesweeper.host.views import progress_note, replay_list, wording
from minesweeper.host.views.clubs import parts, roster, times
from minesweeper.host.views.clubs.open_round_words import about, how_it_counts, title
from minesweeper.host.views.clubs.open_rounds import EARLIER_PAGE, closing, own_part
from minesweeper.host.views.clubs.visit import Visit
from minesweeper.text import dates
from minesweeper.text.language import _, pgettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import Child, button, tag

PAGES = re.compile(f"{KEY}|{EARLIER_PAGE}")


class _Table(NamedTuple):
    round: OpenRound
    results: Results
    replays: bool


class RoundPages:
    """One drawing of `PAGES`. Each is read from the database once, if anyone has it open."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._tables: dict[str, _Table | None] = {}

    def draw(self, visit: Visit, page: str) -> list[Child]:
        if page == EARLIER_PAGE:
            with self._store.transaction() as connection:
                return _earlier(open_rounds.rounds(connection, visit.club.code, ~IS_OPEN))
        if page not in self._tables:
            with self._store.transaction() as connection:
                self._tables[page] = _load(connection, visit.club, page, visit.now)
        return _page(self._tables[page], visit)


def _load(connection: sql.Connection, club: Club, key: str, now: int) -> _Table | None:
    it = open_rounds.find_or_today(connection, club.code, key, now)
    if it is None:
        return None
    only = open_rounds.among([it])
    results = open_rounds.results(connection, club.code, only).get(key, {})
    # Whoever has joined since the roster was read is in the next drawing.
    known = {member: result for member, result in results.items() if member in club.members}
    return _Table(it, known, bool(open_rounds.with_replays(connection, club.code, only)))


def _page(table: _Table | None, visit: Visit) -> list[Child]:
    # Translators: a link to the rounds and daily boards that have closed.
    earlier = tag("a", _("Past rounds"), href=EARLIER_PAGE)
    if table is None:
        missing = _("There is no such round. It may have been deleted, or nobody played that day.")
        return [tag("p", missing), parts.actions(earlier)]
    it, results, replays = table
    guest = visit.member is None and it.takes_attempts(visit.now)
    return [
        tag("header", tag("h3", title(it)), widgets.quiet(about(it))),
        tag("p", *closing(it, visit.now)),
        own_part(it, results, visit),
        tag("p", _("Only the club's members can play.")) if guest else None,
        _table(it, results, visit, replays=replays),
        progress_note.under(results.values()),
        widgets.quiet(_why_no_replays(it) if results and not replays else ""),
        widgets.quiet(how_it_counts(daily=bool(it.day))),
        parts.actions(*_organising(it, visit), earlier),
    ]


def _table(it: OpenRound, results: Results, visit: Visit, *, replays: bool) -> Node:
    if not results:
        return tag("p", _("Nobody played.") if it.closed else _("Nobody has played yet."))
    members, finished = visit.club.members, ended(results)
    rows: list[list[Child]] = []
    for member, place in finishing_order(finished).items():
        name = members[member].name
        rows.append(
            [
                roster.placed(place, roster.link(visit.club, member)),
                wording.result(finished[member]),
            ]
        )
        if replays:
            address = open_rounds.replay_address(it.key, member)
            rows[-1].append(replay_list.links(name, address, lives=False))
    rows += (
        [members[member].name, pgettext("in place of a result", "Playing")]
        for member in results
        if member not in finished
    )
    heads = [_("Player"), _("Result"), *([_("Replay")] if replays else ())]
    return widgets.table(title(it), heads, rows)


def _why_no_replays(it: OpenRound) -> str:
    if it.closed:
        return _("There are no replays, since this was still open when the club was exported.")
    return _("Replays can be watched once it has closed.")


def _organising(it: OpenRound, visit: Visit) -> list[Child]:
    if it.day or not visit.organiser:
        return []
    close = button(_("Close the round"), CloseRound(key=it.key))
    return [
        close if it.takes_attempts(visit.now) else None,
        button(_("Delete the round"), DeleteRound(key=it.key)),
    ]


def _earlier(closed: list[OpenRound]) -> list[Child]:
    rounds = [
        tag("li", tag("a", title(it), href=it.key), " ", tag("span.quiet", times.day(it.closes)))
        for it in reversed(closed)
        if not it.day
    ]
    days = sorted((it for it in closed if it.day), key=lambda it: it.day, reverse=True)
    months = [_month(list(its)[::-1]) for _name, its in groupby(days, lambda it: it.day[:7])]
    return [
        tag("h3", _("Past rounds")),
        tag("ul.earlier", *rounds) if rounds else tag("p", _("No round has closed yet.")),
        tag("h3", _("Past daily boards")),
        *(months or [tag("p", _("No results yet."))]),
    ]


def _month(days: list[OpenRound]) -> Node:
    name = dates.month(*map(int, days[0].day.split("-")[:2]))
    links = (tag("a", str(int(it.day[8:])), href=it.key, aria_label=title(it)) for it in days)
    return tag("p.days", tag("strong", name), *links)
