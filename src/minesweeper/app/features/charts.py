"""The charts of the Statistics tab. Each has a summary in words, and a list of its points."""

from collections.abc import Sequence
from time import localtime

from minesweeper.analysis import series
from minesweeper.analysis.results import Result
from minesweeper.analysis.series import Series
from minesweeper.app.features import plot
from minesweeper.app.features.plot import Axis, Point
from minesweeper.app.features.record_book import Watch
from minesweeper.text import dates, numbers, records, words
from minesweeper.text.language import N_, _, ngettext, sentences
from minesweeper.ui import widgets
from minesweeper.ui.widgets import Child, tag

_LINE_POINTS = 200
_LIST = "game"  # The name of the list of points.
_UNITS = {"time": N_("Seconds"), "pace": N_("3BV/s"), "efficiency": N_("Efficiency in percent")}


class Charts:
    """Games come by date. With `evenly` they get equal room, and days without play get none."""

    def __init__(self, title: str, *, evenly: bool, watched: str) -> None:
        self._title, self._evenly, self._watched = title, evenly, watched

    def by_date(self, record: str, wins: list[Result]) -> list[Child]:
        wins, undated = _dated(wins)
        if not (found := Series.of(record, wins)).values:
            return _nothing(undated)
        values, window = found.values, series.window_for(len(found.values))
        xs, across = self._dates(found.games)
        best, latest = (records.figure(record, it) for it in (found.pick(values), values[-1]))
        # Translators: both are times, speeds or percentages of wins.
        summary = [_("Best {best}, latest {latest}.", best=best, latest=latest)]
        if (half := len(values) // 2) >= 2:
            older, newer = (
                records.figure(record, series.median(it)) for it in (values[:half], values[-half:])
            )
            # Translators: the halves are of the wins in a chart. The fields are times, speeds or
            # percentages.
            halves = N_("Median {older} in the older half, {newer} in the newer.")
            summary.append(_(halves, older=older, newer=newer))
        line = _average(xs, values, window)
        key = ngettext(
            "The line is the average of {count} win.",
            "The line is the average of {count} wins.",
            window,
        )
        key = key if line else ""
        return self._dots(record, found, xs, across, line, sentences(*summary), key, undated)

    def progression(self, record: str, wins: list[Result]) -> list[Child]:
        wins, undated = _dated(wins)
        if not (found := Series.of(record, wins)).values:
            return _nothing(undated)
        every_x, across = self._dates(found.games)
        steps = found.progression()
        bests = Series(
            [found.games[at] for at in steps], [found.values[at] for at in steps], found.pick
        )
        xs = [every_x[at] for at in steps]
        drawn = series.thinned(xs, bests.values)
        ends = [*(xs[at] for at in drawn[1:]), every_x[-1]]
        line = [
            (x, bests.values[at]) for at, to in zip(drawn, ends, strict=True) for x in (xs[at], to)
        ]
        fields = {
            "best": records.figure(record, bests.values[-1]),
            "date": dates.date(localtime(bests.games[-1].ended // 1000)),
        }
        summary = _("The best is {best}, from {date}.", **fields)
        if len(steps) > 1:
            # Translators: "it" is a record, and {first} is its first value, such as "45.120 s".
            since = ngettext(
                "It has improved {count} time since {first}.",
                "It has improved {count} times since {first}.",
                len(steps) - 1,
                first=records.figure(record, bests.values[0]),
            )
            summary = sentences(summary, since)
        key = _("Each dot was the best so far.")
        return self._dots(record, bests, xs, across, line, summary, key, undated, whole=True)

    def against_bbbv(self, wins: list[Result]) -> list[Child]:
        if not (found := Series.of("time", wins)).values:
            return _nothing("")
        xs = [it.bbbv for it in wins]
        low, high = min(xs), max(xs)
        pace = sum(xs) / (sum(found.values) or 1)
        # Translators: {bbbv} is the 3BV of the board with the best time.
        summary = _(
            "3BV from {low} to {high}. The best time, {time}, was at {bbbv}.",
            low=low,
            high=high,
            time=words.seconds(wins[found.best].ms),
            bbbv=xs[found.best],
        )
        line = [(x, x / pace) for x in (low + (high - low) * n / 50 for n in range(51)) if pace]
        key = _(
            "Wins under the line beat the average pace, {pace} 3BV/s.",
            pace=records.figure("pace", pace),
        )
        across = Axis.of_numbers(low, high, 1)._replace(name=_("3BV"))
        return self._dots("time", found, xs, across, line, summary, key, "")

    def win_rate(self, games: list[Result]) -> list[Child]:
        games, undated = _dated([it for it in games if not it.assisted])
        won = [100.0 * (it.outcome == "won") for it in games]
        window = 2 * series.window_for(len(won))
        if len(won) < 2:
            return [tag("p", sentences(_("This chart needs two games."), undated))]
        xs, across = self._dates(games)
        if line := _average(xs, won, window):
            key = ngettext(
                "The line is the share won of {count} game, in percent.",
                "The line is the share won of {count} games, in percent.",
                window,
            )
        else:
            line = [(x, sum(won[:count]) / count) for count, x in enumerate(xs, 1)]
            key = _("The line is the share won so far, in percent.")
        first, last = (words.percent(it[1] / 100) for it in (line[0], line[-1]))
        # Translators: "it" is the win rate. Both fields are percentages.
        summary = _("It began at {first}, and is now {last}.", first=first, last=last)
        up = Axis.of_numbers(0, min(max(10, *(it[1] for it in line)), 100))
        spoken = ngettext(
            "Chart of {count} game. {title}.",
            "Chart of {count} games. {title}.",
            len(games),
            title=self._title,
        )
        picture = plot.draw(across, up, [], line, sentences(spoken, summary))
        return [picture, _caption(summary, key, undated)]

    def _dates(self, games: list[Result]) -> tuple[Sequence[float], Axis]:
        if self._evenly:
            last = len(games) - 1
            return range(len(games)), Axis.of_dates(0, last, lambda at: games[round(at)].ended)
        return [it.ended for it in games], Axis.of_dates(games[0].ended, games[-1].ended)

    def _dots(
        self,
        record: str,
        found: Series,
        xs: Sequence[float],
        across: Axis,
        line: list[tuple[float, float]],
        summary: str,
        *key: str,
        whole: bool = False,
    ) -> list[Child]:
        """Unless `whole`, a few very slow games may not flatten the rest."""
        games, values, best = found.games, found.values, found.best
        drawn = sorted(series.thinned(xs, values), key=xs.__getitem__)
        top = max(values)
        if found.pick is min and len(values) >= 20 and not whole:
            sample = sorted(values[:: len(values) // 500 + 1])
            top = min(top, 2 * sample[len(sample) * 9 // 10])
        up = Axis.of_numbers(min(values), top)
        if best not in drawn:  # Another had the same figure.
            drawn = sorted([*drawn, best], key=xs.__getitem__)
        titles = {games[at].id: _title(games[at], record, values[at]) for at in drawn}
        points = [
            Point(
                xs[at],
                values[at],
                titles[games[at].id],
                Watch(id=games[at].id, control=_LIST),
                "best" if at == best else "watched" if games[at].id == self._watched else "",
            )
            for at in drawn
        ]
        spoken = ngettext(
            "Chart of {count} win. {title}.",
            "Chart of {count} wins. {title}.",
            len(values),
            title=self._title,
        )
        notes = [*key, _("The ring marks the best. Press a dot to watch it.")]
        if len(drawn) < len(values):
            # Translators: {some} is a number. Extremes are the highest and lowest values.
            thinned = ngettext(
                "{some} of {count} win is drawn, extremes included.",
                "{some} of {count} wins are drawn, extremes included.",
                len(values),
                some=numbers.whole(len(drawn)),
            )
            notes.append(thinned)
        if max(values) > up.high:
            # Translators: their values are too high for the chart.
            notes.append(_("Dots on the top edge lie above it."))
        chosen = self._watched if self._watched in titles else games[best].id
        listed = widgets.select(titles, chosen, name=_LIST, aria_label=_("Games in the chart"))
        return [
            tag("p.unit", _(_UNITS[record]), aria_hidden="true"),
            plot.draw(across, up, points, line, sentences(spoken, summary)),
            tag("form.filters", listed, tag("button", _("Watch")), send=Watch(control=_LIST)),
            _caption(summary, *notes),
        ]


def _dated(games: list[Result]) -> tuple[list[Result], str]:
    """Those that have a date, and what to say of the rest."""
    count = next((at for at, game in enumerate(games) if game.ended), len(games))
    left_out = ngettext(
        "{count} game has no date, and is left out.",
        "{count} games have no date, and are left out.",
        count,
    )
    return games[count:], left_out if count else ""


def _average(xs: Sequence[float], values: list[float], window: int) -> list[tuple[float, float]]:
    """It starts where there are enough values, and is empty if that leaves no line."""
    sums, last = series.rolling_sums(values, window), len(values) - 1
    if last < window:
        return []
    places = [*range(window - 1, last, last // _LINE_POINTS + 1), last]
    # Games may crowd into a few days, and the days between have to be followed too.
    stretch = (xs[-1] - xs[0]) / _LINE_POINTS
    places += (
        it for at in range(window, last + 1) if xs[at] - xs[at - 1] > stretch for it in (at - 1, at)
    )
    return [(xs[at], sums[at] / window) for at in sorted(set(places))]


def _title(game: Result, record: str, value: float) -> str:
    bbbv = _("3BV {bbbv}", bbbv=game.bbbv)
    parts = records.figure(record, value), bbbv, records.date_of(game), records.origin(game)
    return words.listed(filter(None, parts))


def _caption(summary: str, *notes: str) -> Child:
    # A screen reader has had the summary with the picture.
    return tag("div", tag("p", summary, aria_hidden="true"), tag("p.quiet.key", sentences(*notes)))


def _nothing(undated: str) -> list[Child]:
    return [tag("p", sentences(_("There are no wins to chart here yet."), undated))]
