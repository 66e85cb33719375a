"""The History tab: every game, a page at a time."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from minesweeper.analysis.results import PRACTICE, Result
from minesweeper.analysis.spreadsheet import to_csv
from minesweeper.app import files, ledger, record_book, replays, ui, words
from minesweeper.app.page import Page
from minesweeper.app.ui import Message, tag
from minesweeper.app.vault import Task

_ROWS = 10
_OUTCOMES = {"won": "Won", "lost": "Lost", "abandoned": "Left"}


class _Column(NamedTuple):
    key: Callable[[Result], Any]
    cell: Callable[[Result], ui.Child]
    falling: bool = True  # The order of its first press.


class _View(NamedTuple):
    mode: str = ""  # Empty for all.
    wins: bool = False
    column: str = "Date"
    falling: bool = True


def _date(game: Result) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(game.ended // 1000))


def _outcome(game: Result) -> ui.Node:
    aside = "practice" if game.mode == PRACTICE else "assisted" if game.assisted else ""
    return tag("span", _OUTCOMES[game.outcome], aside and tag("small", f" {aside}"))


def _bbbv(game: Result) -> str:
    return str(game.bbbv) if game.outcome == "won" else f"{game.solved_bbbv}/{game.bbbv}"


def _figure(value: float | None, form: str) -> str:
    return "\u2013" if value is None else format(value, form)


_COLUMNS = {
    "Date": _Column(lambda game: game.id, _date),
    "Level": _Column(lambda game: game.level, lambda game: words.level_name(game.level), False),
    "Result": _Column(lambda game: game.outcome, _outcome),
    "Time": _Column(lambda game: game.ms, lambda game: f"{game.ms / 1000:.3f}", False),
    "3BV": _Column(lambda game: game.bbbv, _bbbv),
    "3BV/s": _Column(lambda game: game.pace or 0, lambda game: _figure(game.pace, ".2f")),
    "Eff.": _Column(
        lambda game: game.efficiency or 0, lambda game: _figure(game.efficiency, ".0%")
    ),
}

# An order that took reading every result, kept while its pages are turned.
_sorted: WeakKeyDictionary[Page, tuple[_View, list[Result]]] = WeakKeyDictionary()


def on_show(page: Page, message: Message) -> Task[None]:
    """`view` is a `_View`, in which a field's `value` replaces the part that it `sets`."""
    view = _View(*message.get("view", ()))
    if "sets" in message:
        view = view._replace(**{message["sets"]: message["value"]})
    if "start" not in message:
        _sorted.pop(page, None)
    start = message.get("start", 0)
    modes = yield from ledger.modes(page.vault)
    games = yield from _first(page, view, [view.mode] if view.mode else modes, start + _ROWS + 1)
    used = yield from replays.used(page.vault, page.date)
    shown = games[start : start + _ROWS]
    listing = [tag("p", "No such games yet." if modes else "Your games will be listed here.")]
    if shown:
        listing = [_table(view, shown), _pager(view, start, len(shown), len(games))]
    room = (
        f"Replays take {replays.megabytes(used)} of {replays.megabytes(replays.LIMIT)}. Past that "
        "the oldest are removed, but never results or the replays of personal bests."
    )
    record_book.show(
        page,
        "History",
        _filters(view, modes) if modes else None,
        *listing,
        ui.buttons(
            files.picker("Open a replay file", "opening.file", files.REPLAY_LIMIT),
            ui.button("Export CSV", "history.export") if modes else None,
        ),
        tag("p.quiet", room),
    )


def on_export(page: Page, message: Message) -> Task[None]:
    games = yield from _read(page, (yield from ledger.modes(page.vault)))
    text = to_csv(sorted(games, key=lambda game: (game.ended, game.id)))
    day = words.day_of(page.date)
    files.offer(page, f"minesweeper-games-{day}.csv", text.encode(errors="replace"))


def _read(page: Page, modes: list[str], limit: int = 0) -> Task[list[Result]]:
    games = []
    for mode in modes:
        games += yield from ledger.results(page.vault, mode, page.date, limit)
    return games


def _first(page: Page, view: _View, modes: list[str], count: int) -> Task[list[Result]]:
    """The first games in this view's order."""
    if page in _sorted and _sorted[page][0] == view:
        return _sorted[page][1][:count]
    as_stored = view.column == "Date" and not view.wins
    games = yield from _read(page, modes, (count if view.falling else -count) if as_stored else 0)
    games = [game for game in games if game.outcome == "won" or not view.wins]
    games.sort(key=lambda game: game.id, reverse=True)  # Ties show the newest first.
    games.sort(key=_COLUMNS[view.column].key, reverse=view.falling)
    if not as_stored:
        _sorted[page] = view, games
    return games[:count]


def _send(view: _View, **fields: Any) -> Message:
    return {"type": "history.show", "view": view, **fields}


def _filters(view: _View, modes: list[str]) -> ui.Node:
    names = {"": "All levels"} | record_book.mode_names(modes)
    level = ui.select(
        names, view.mode, name="mode", aria_label="Level", send=_send(view, sets="mode")
    )
    wins = tag(
        "input", type="checkbox", name="wins", checked=view.wins, send=_send(view, sets="wins")
    )
    return tag("div.filters", level, tag("label.tick", wins, "Wins only"))


def _table(view: _View, games: list[Result]) -> ui.Node:
    heads = [_head(view, name) for name in _COLUMNS]
    heads.append(tag("th", tag("span", "Replay"), scope="col"))
    table = tag("table", tag("thead", tag("tr", *heads)), tag("tbody", *map(_row, games)))
    return tag("div.sheet.history", table, role="region", aria_label="Games", tabindex="0")


def _head(view: _View, name: str) -> ui.Node:
    chosen = name == view.column
    falling = not view.falling if chosen else _COLUMNS[name].falling
    send = _send(view._replace(column=name, falling=falling))
    button = tag("button", name, name=name, send=send, title=name == "Eff." and "Efficiency")
    order = "descending" if view.falling else "ascending"
    return tag("th", button, scope="col", aria_sort=chosen and order)


def _row(game: Result) -> ui.Node:
    date, *cells = (column.cell(game) for column in _COLUMNS.values())
    send = {"type": "viewer.stored", "id": game.id}
    watch = tag("button", tag("span", "Watch"), send=send, aria_label=f"Watch the game of {date}")
    return tag("tr", tag("th", date, scope="row"), *(tag("td", cell) for cell in (*cells, watch)))


def _pager(view: _View, start: int, shown: int, known: int) -> ui.Node:
    def turn(label: str, to: int) -> ui.Node:
        # Not `disabled`, which would drop the focus on reaching the last page.
        if 0 <= to < known:
            return tag("button", label, send=_send(view, start=to))
        return tag("button", label, aria_disabled="true")

    place = tag("span", f"Games {start + 1:,} to {start + shown:,}", role="status")
    return ui.buttons(place, turn("Previous", start - _ROWS), turn("Next", start + _ROWS))
