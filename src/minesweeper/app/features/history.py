"""The History tab: the games that the filters choose, a page at a time."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from minesweeper.analysis import spreadsheet
from minesweeper.analysis.results import PRACTICE, Result
from minesweeper.analysis.selection import Selection, by_size
from minesweeper.app.features import files, filtered, record_book
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.filters import SetFilter
from minesweeper.app.features.past_games import MANY, SLICE
from minesweeper.app.features.slices import Pause, Work
from minesweeper.app.storage import names, replays, results
from minesweeper.app.storage.attempts import day_of
from minesweeper.app.storage.table import Task
from minesweeper.text import numbers, records, words
from minesweeper.text.language import N_, _, ngettext, pgettext, sentences
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import ShowHistory, ShowImporting
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, tag

_KINDS = {
    # Translators: small print under a game's result: it was a daily board.
    "daily": N_("daily"),
    # Translators: small print under a game's result: the daily board of an earlier day.
    "past-daily": N_("past daily"),
    # Translators: small print under a game's result: it was part of a challenge.
    "challenge": N_("challenge"),
    "ghost": N_("ghost race"),
}


class ExportHistory(Message, type="history.export"): ...


class ShowImported(Message, type="history.imported"):
    """The page that has this game, whatever hid it."""

    category: str
    id: str


class Sort(Message, type="history.sort"):
    """By the same column again, it turns the order round."""

    column: str


class Include(Message, type="history.include"):
    what: Literal["wins", "left"]
    value: bool = False


class TurnPage(Message, type="history.page"):
    start: int


class _Column(NamedTuple):
    label: str
    key: Callable[[Result], Any]
    cell: Callable[[Result], Child]
    falling: bool = True  # The order of its first press.


class _Order(NamedTuple):
    column: str = "date"
    falling: bool = True
    wins: bool = False  # Whether only wins are listed.
    left: bool = False  # Whether games that were left are listed too.

    def of(self, games: list[Result]) -> list[Result]:
        """They come by date. Ties show the newest first, and games with no date come last."""
        hidden = ("lost", "abandoned") if self.wins else () if self.left else ("abandoned",)
        games = [it for it in reversed(games) if it.outcome not in hidden]
        games.sort(key=_COLUMNS[self.column].key, reverse=self.falling)
        if self.column == "date" and not self.falling:
            games.sort(key=lambda it: not it.ended)
        return games


def _with_aside(text: str, aside: str) -> Node:
    return tag("span", text, aside and tag("small", f" {aside}", title=aside))


def _level(game: Result) -> Node:
    return _with_aside(words.level_name(game.level), records.origin(game))


def _outcome(game: Result) -> Node:
    # Translators: how a game ended, in a narrow column.
    outcomes = {"won": _("Won"), "lost": _("Lost"), "abandoned": pgettext("given up", "Left")}
    kind = game.kind.partition(" ")[0]
    if kind == "ghost":
        outcomes["won"] = pgettext("a board was finished", "Cleared")  # The ghost may have won.
    # Translators: a noun, in small print under a game's result.
    known = _(_KINDS.get(kind, N_("practice"))) if game.mode == PRACTICE else ""
    # Translators: small print under a game's result: hints or odds were used.
    asides = filter(None, (known, _("assisted") if game.assisted else ""))
    return _with_aside(outcomes[game.outcome], words.listed(asides))


def _bbbv(game: Result) -> str:
    return str(game.bbbv) if game.outcome == "won" else f"{game.solved_bbbv}/{game.bbbv}"


def _time(game: Result) -> str:
    return numbers.decimal(game.ms / 1000, 3)


def _pace(game: Result) -> str:
    return "\u2013" if game.pace is None else records.figure("pace", game.pace)


def _efficiency(game: Result) -> str:
    return "\u2013" if game.efficiency is None else numbers.percent(game.efficiency)


_size = cache(by_size)
_COLUMNS = {
    "date": _Column(N_("Date"), attrgetter("ended"), records.date_of),
    "level": _Column(N_("Level"), lambda it: _size(it.level), _level, False),
    # Translators: a narrow column that says Won, Lost or Left.
    "result": _Column(N_("Result"), attrgetter("outcome"), _outcome),
    "time": _Column(N_("Time"), attrgetter("ms"), _time, False),
    "bbbv": _Column(N_("3BV"), attrgetter("bbbv"), _bbbv),
    "pace": _Column(N_("3BV/s"), lambda it: it.pace or 0.0, _pace),
    # Translators: "Efficiency" in about four letters, for a narrow column.
    "efficiency": _Column(N_("Eff."), lambda it: it.efficiency or 0.0, _efficiency),
}


class History(Feature):
    _order, _start = _Order(), 0
    _selection = Selection()  # That of the page, so that another starts from the top.
    _sought = ""  # The id of a game whose page is to be shown.
    # Games, an order and the outcome of that, kept while its pages are turned.
    _sorted: tuple[list[Result], _Order, list[Result]] | None = None

    @handles(ShowHistory)
    def show(self, message: ShowHistory) -> Task[None]:
        # Coming back from a replay keeps the place, but coming afresh shows the latest games.
        if not record_book.of(self.session).returns_to("history"):
            self._order, self._start = self._order._replace(column="date", falling=True), 0
        return self._fill()

    @handles(ShowImported)
    def show_imported(self, message: ShowImported) -> Task[None]:
        if game := (yield from results.find(self.storage, message.category, message.id)):
            filters = record_book.of(self.session).filters
            filters.change(SetFilter(name="reset"))
            if game.player not in (yield from names.own(self.storage)):
                filters.change(SetFilter(name="source", value="all"))
            self._order, self._sought = _Order(left=game.outcome == "abandoned"), game.id
        yield from self._fill()

    @handles(Sort)
    def sort(self, message: Sort) -> Task[None]:
        name, order = message.column if message.column in _COLUMNS else "date", self._order
        falling = not order.falling if name == order.column else _COLUMNS[name].falling
        self._order, self._start = order._replace(column=name, falling=falling), 0
        return self._fill()

    @handles(Include)
    def include(self, message: Include) -> Task[None]:
        wins, left = (message.value and message.what == it for it in ("wins", "left"))
        self._order, self._start = self._order._replace(wins=wins, left=left), 0
        return self._fill()

    @handles(TurnPage)
    def turn(self, message: TurnPage) -> Task[None]:
        self._start = message.start
        return self._fill()

    @handles(ExportHistory)
    def export(self, message: ExportHistory) -> Task[None]:
        stopped = _("The CSV export was stopped. Stay on History until the file is saved.")
        return record_book.of(self.session).fill("history", self._export(), stopped)

    def _fill(self) -> Task[None]:
        return record_book.of(self.session).fill("history", self._body())

    def _export(self) -> Work[list[Child]]:
        book = record_book.of(self.session)
        categories = yield from results.categories(self.storage)
        games = yield from book.games.select(Selection(source="all"), categories)
        parts = [spreadsheet.to_csv([])]
        for start in range(0, len(games), 2 * SLICE):
            if start:
                yield Pause(start / len(games))
            parts.append(spreadsheet.to_csv(games[start : start + 2 * SLICE], heads=False))
        name = f"minesweeper-games-{day_of(self.context.date)}.csv"
        files.offer(self.screen, name, "".join(parts).encode(errors="replace"))
        return (yield from self._body())

    def _body(self) -> Work[list[Child]]:
        book, order = record_book.of(self.session), self._order
        categories = yield from results.categories(self.storage)
        selection = book.filters.selection(categories, self.context.date)
        if selection != self._selection:
            self._selection, self._start = selection, 0
        offered = yield from book.games.holding(selection.source, categories)
        controls = book.filters.controls(categories, offered, selection.group, all_levels=True)
        controls = [*controls, _ticks(order)] if categories else []
        newest_first = order.column == "date" and order.falling and not self._start
        latest = (yield from book.games.latest(selection, categories)) if newest_first else []
        if latest := order.of(latest):
            book.show_meanwhile(*controls, _table(order, latest[: record_book.ROWS]))
        games = yield from book.games.select(selection, categories)
        if not self._sorted or self._sorted[0] is not games or self._sorted[1] != order:
            if len(games) > MANY:
                yield Pause(0.6)
            self._sorted = games, order, order.of(games)
        if self._sought:
            places = (at for at, it in enumerate(self._sorted[2]) if it.id == self._sought)
            self._start = next(places, 0)
            book.focus, self._sought = f"watch {self._sought}", ""
        others = yield from filtered.unclaimed(
            self.session, selection.source, categories, empty=not games
        )
        room = _(
            "Replays take {size} of {limit}. Past that the oldest are removed, "
            "but never results or the replays of personal bests.",
            size=words.megabytes((yield from replays.used(self.storage))),
            limit=words.megabytes(replays.LIMIT),
        )
        return [
            *controls,
            others,
            *self._listing(self._sorted[2], len(games), played=bool(categories)),
            widgets.buttons(
                widgets.button(_("Import games"), ShowImporting()),
                widgets.button(_("Export CSV"), ExportHistory()) if categories else None,
            ),
            widgets.quiet(room),
        ]

    def _listing(self, games: list[Result], chosen: int, *, played: bool) -> list[Child]:
        if not played:
            return [tag("p", _("Your games will be listed here."))]
        if not chosen and (way_out := record_book.of(self.session).filters.way_out()):
            return [way_out]
        if not games:
            hidden = ngettext(
                "{count} game that was left is hidden.",
                "{count} games that were left are hidden.",
                chosen,
            )
            why = hidden if chosen and not self._order.wins else ""
            return [tag("p", sentences(_("No such games yet."), why), role="status")]
        start = record_book.page_start(self._start, len(games))
        table = _table(self._order, games[start : start + record_book.ROWS])
        return [table, record_book.pager(start, len(games), TurnPage)]


def _ticks(order: _Order) -> Node:
    def tick(what: Literal["wins", "left"], label: str) -> Node:
        checked, send = getattr(order, what), Include(what=what)
        box = tag("input", type="checkbox", name=what, checked=checked, send=send)
        return tag("label.tick", box, label)

    # Translators: tick boxes over a list of games. A game that was left was given up.
    return tag("div.filters", tick("wins", _("Wins only")), tick("left", _("Show games I left")))


def _table(order: _Order, games: list[Result]) -> Node:
    heads = [_head(order, name) for name in _COLUMNS]
    # Translators: a noun: the recording of a game.
    heads.append(tag("th", tag("span", _("Replay")), scope="col"))
    table = tag("table", tag("thead", tag("tr", *heads)), tag("tbody", *map(_row, games)))
    return tag("div.sheet.history", table, role="region", aria_label=_("Games"), tabindex="0")


def _head(order: _Order, name: str) -> Node:
    title = name == "efficiency" and _("Efficiency")
    button = widgets.button(_(_COLUMNS[name].label), Sort(column=name), name=name, title=title)
    direction = "descending" if order.falling else "ascending"
    return tag("th", button, scope="col", aria_sort=name == order.column and direction)


def _row(game: Result) -> Node:
    date, *cells = (column.cell(game) for column in _COLUMNS.values())
    spoken = _("Watch the game of {date}", date=date) if game.ended else _("Watch the game")
    watch = record_book.watch_button(game.id, spoken)
    return tag("tr", tag("th", date, scope="row"), *(tag("td", cell) for cell in (*cells, watch)))
