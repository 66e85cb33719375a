"""The Statistics tab: a chart and the figures of the games that the filters choose."""

from time import localtime

from minesweeper.analysis import series
from minesweeper.analysis.results import MASTERY_GAMES, PRACTICE, RECORDS, Result
from minesweeper.analysis.series import Form, Series
from minesweeper.app.features import filtered, record_book
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.charts import Charts
from minesweeper.app.features.past_games import MANY
from minesweeper.app.features.slices import Pause, Work
from minesweeper.app.storage import results
from minesweeper.app.storage.table import Task
from minesweeper.text import dates, numbers, records, words
from minesweeper.text.language import N_, Language, _, current, ngettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import ShowStatistics
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, tag

_CHARTS = {
    "time": N_("Time by date"),
    "pace": N_("3BV/s by date"),
    "efficiency": N_("Efficiency by date"),
    "win rate": N_("Win rate by date"),
    # Translators: a chart of how the best time has improved.
    "best time": N_("Progress of best time"),
    "best pace": N_("Progress of best 3BV/s"),
    "best efficiency": N_("Progress of best efficiency"),
    # Translators: a scatter chart, with time on one axis and 3BV on the other.
    "scatter": N_("Time against 3BV"),
    "table": N_("Bests for each 3BV"),
}


class ChooseChart(Message, type="statistics.chart"):
    value: str = ""


class SpaceEvenly(Message, type="statistics.evenly"):
    value: bool = False


class TurnPage(Message, type="statistics.page"):
    start: int


class Statistics(Feature):
    _chart, _evenly, _start = "time", False, 0
    # With the games that they are of, and the language that they are in.
    _tiles: tuple[list[Result], Language, list[Child]] | None = None

    @handles(ShowStatistics)
    def show(self, message: ShowStatistics) -> Task[None]:
        return self._fill()

    @handles(ChooseChart)
    def choose(self, message: ChooseChart) -> Task[None]:
        self._chart, self._start = message.value if message.value in _CHARTS else "time", 0
        return self._fill()

    @handles(SpaceEvenly)
    def space(self, message: SpaceEvenly) -> Task[None]:
        self._evenly = message.value
        return self._fill()

    @handles(TurnPage)
    def turn(self, message: TurnPage) -> Task[None]:
        self._start = message.start
        return self._fill()

    def _fill(self) -> Task[None]:
        return record_book.of(self.session).fill("statistics", self._body())

    def _body(self) -> Work[list[Child]]:
        book, stored = record_book.of(self.session), (yield from results.categories(self.storage))
        categories = [it for it in stored if it != PRACTICE]
        selection = book.filters.selection(stored, self.context.date)
        offered = yield from book.games.holding(selection.source, categories)
        selection = yield from filtered.with_level(self.session, selection, offered)
        games = yield from book.games.select(selection, categories)
        if len(games) > MANY:
            yield Pause(0.5)
        # Other programs save few of their losses, so those games would flatter the win rate.
        rated = [it for it in games if not it.imported] or games
        wins = series.unaided_wins(games)
        if not self._tiles or self._tiles[0] is not games or self._tiles[1] is not current.get():
            self._tiles = games, current.get(), _tiles(wins, rated, len(games))
            if len(games) > MANY:
                yield Pause(0.8)
        others = yield from filtered.unclaimed(
            self.session, selection.source, stored, empty=not games
        )
        titles = {name: _(title) for name, title in _CHARTS.items()}
        chooser = widgets.select(
            titles, self._chart, name="chart", aria_label=_("Chart"), send=ChooseChart()
        )
        evenly = tag("input", type="checkbox", checked=self._evenly, send=SpaceEvenly())
        dated = self._chart not in ("scatter", "table")
        return [
            *book.filters.controls(stored, offered, selection.group, all_levels=False),
            others,
            None if games else book.filters.way_out(),
            tag(
                "div.filters",
                chooser,
                # Translators: a tick box that gives each game of a chart the same width.
                tag("label.tick", evenly, _("Space evenly")) if dated else None,
            ),
            tag("div.chart", *self._drawn(wins, rated, book.watched.id)),
            *self._tiles[2],
        ]

    def _drawn(self, wins: list[Result], rated: list[Result], watched: str) -> list[Child]:
        name = self._chart
        charts = Charts(_(_CHARTS[name]), evenly=self._evenly, watched=watched)
        if name == "table" and wins:
            return self._table(series.bests_by_bbbv(wins))
        if name in ("scatter", "table"):
            return charts.against_bbbv(wins)
        if name == "win rate":
            return charts.win_rate(rated)
        if name.startswith("best "):
            return charts.progression(name.removeprefix("best "), wins)
        return charts.by_date(name, wins)

    def _table(self, bests: list[tuple[Result, int]]) -> list[Child]:
        start = record_book.page_start(self._start, len(bests))
        heads = _("3BV"), _("Wins"), _("Best time"), _("3BV/s"), _("Date"), _("Replay")
        rows: list[list[Child]] = [
            [
                str(game.bbbv),
                numbers.whole(count),
                words.seconds(game.ms),
                "\u2013" if game.pace is None else records.figure("pace", game.pace),
                _date(game),
                record_book.watch_button(
                    game.id, _("Watch the best at 3BV {bbbv}", bbbv=game.bbbv)
                ),
            ]
            for game, count in bests[start : start + record_book.ROWS]
        ]
        table = widgets.table(_(_CHARTS["table"]), heads, rows)
        return [tag("div.bests", table), record_book.pager(start, len(bests), TurnPage)]


def _tiles(wins: list[Result], rated: list[Result], count: int) -> list[Child]:
    """`rated` are those of the `count` games that win rates and streaks are taken from."""
    tiles, form = [_best_tile(it, Series.of(it, wins)) for it in RECORDS], Form.of(rated)
    rate = words.percent(form.wins / form.played) if form.played else _("none")
    number, streak, best = map(numbers.whole, (form.wins, form.streak, form.best_streak))
    # Translators: under a win rate. {wins} is the number won.
    won = ngettext("{wins} of {count} game", "{wins} of {count} games", form.played, wins=number)
    tiles.append(_tile(_("Win rate"), rate, won))
    if rated and rated[0].imported:
        note = _("Other programs often save only wins, so the win rate may be too high.")
        return [tag("dl.tiles.of-games", *tiles), widgets.quiet(note)]
    tiles += [
        # Translators: "Best {streak}" is the longest run of wins, a number, in a small tile.
        _tile(_("Streak"), streak, _("Best {streak}", streak=best)),
        # Translators: mastery is the players' term for the wins in 100 games in a row. {games} is
        # always 100.
        _tile(_("Mastery"), str(form.mastery), _("Wins in last {games}", games=MASTERY_GAMES)),
        # Translators: "In any {games}" means in any 100 games in a row. It is in a small tile.
        _tile(_("Best mastery"), str(form.best_mastery), _("In any {games}", games=MASTERY_GAMES)),
    ]
    note = _("Win rate, streak and mastery leave out imported games, whose losses may be missing.")
    return [tag("dl.tiles.of-games", *tiles), widgets.quiet(note if len(rated) < count else "")]


def _best_tile(record: str, found: Series) -> Node:
    name = _(records.RECORD_NAMES[record])
    if not found.values:
        return _tile(name, _("none"), None)
    game, figure = found.games[found.best], records.figure(record, found.values[found.best])
    link = record_book.record_link(game.id, figure, f"best {record}")
    return _tile(name, link, _date(game))


def _date(game: Result) -> str:
    return dates.date(localtime(game.ended // 1000)) if game.ended else _("No date")


def _tile(name: str, value: Child, detail: Child) -> Node:
    below = tag("dd.quiet", detail) if detail else None
    return tag("div", tag("dt", name), tag("dd", tag("strong", value)), below)
