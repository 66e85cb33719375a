"""A chart of errors by theme over time: a row of bars for each theme, all to one scale."""

from collections import Counter

from minesweeper.app.storage.attempts import day_of
from minesweeper.app.storage.findings import Findings
from minesweeper.text import dates, numbers
from minesweeper.text.language import _, ngettext, sentences
from minesweeper.text.themes import theme_name
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import tag

_MOST_BARS = 8
_WIDTH, _HEIGHT = 160, 24


def error_chart(games: list[Findings]) -> Node | None:
    """The games, oldest first, are split into equal runs, so that playing more is no worse."""
    totals = _themes(games)
    if not totals:
        return None
    bars = min(len(games), _MOST_BARS)
    runs = [games[len(games) * n // bars : len(games) * (n + 1) // bars] for n in range(bars)]
    counted = [(_themes(run), len(run)) for run in runs]
    rates = {theme: [errors[theme] / size for errors, size in counted] for theme in totals}
    top = max(map(max, rates.values()))
    rows = (_row(theme, total, rates[theme], top) for theme, total in totals.most_common())
    last = _day(games[-1]) if day_of(games[-1].date) != day_of(games[0].date) else None
    days = tag("div.dates", _day(games[0]), last, aria_hidden="true")
    # Translators: under a chart. {top} is a number such as 1.5.
    scale = _("A bar is mistakes per game; the tallest is {top}.", top=_rate(top))
    # Translators: what a chart is made from.
    source = ngettext("From {count} game.", "From {count} games.", len(games))
    return tag(
        "div.error-chart",
        tag("h3", _("Mistakes by theme")),
        tag("div.plot", *rows, days),
        tag("p.quiet", sentences(source, scale, _trend(games))),
    )


def _themes(games: list[Findings]) -> Counter[str]:
    return Counter(error.theme for game in games for error in game.errors or ())


def _rate(rate: float) -> str:
    return numbers.decimal(round(rate, 2))


def _day(game: Findings) -> Node:
    return tag("span", dates.iso_date(day_of(game.date)))


def _row(theme: str, total: int, rates: list[float], top: float) -> Node:
    step, name = _WIDTH / len(rates), theme_name(theme)
    path = "".join(
        f"M{step * (place + 0.5) - 8:.1f} {_HEIGHT}v-{_HEIGHT * rate / top:.1f}h16V{_HEIGHT}z"
        for place, rate in enumerate(rates)
        if rate
    )
    # Translators: a row of a chart, read aloud. {rates} is a list of numbers.
    spoken = ngettext(
        "{theme}: {count} mistake. Per game, oldest first: {rates}.",
        "{theme}: {count} mistakes. Per game, oldest first: {rates}.",
        total,
        theme=name,
        rates=_("; ").join(map(_rate, rates)),
    )
    box = f"0 0 {_WIDTH} {_HEIGHT}"
    picture = tag("svg", tag("path", d=path), viewBox=box, preserveAspectRatio="none")
    cells = tag("span", name), picture, tag("strong", numbers.whole(total))
    return tag("div", *cells, role="img", aria_label=spoken)


def _trend(games: list[Findings]) -> str:
    if (half := len(games) // 2) < 2:
        return ""
    older, newer = (_rate(_themes(run).total() / half) for run in (games[:half], games[-half:]))
    # Translators: the halves are of the player's games, by date.
    return _(
        "Mistakes per game: {older} in the older half, {newer} in the newer.",
        older=older,
        newer=newer,
    )
