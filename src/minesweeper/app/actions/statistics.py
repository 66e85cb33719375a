"""The Statistics tab. It reads a mode's tally and latest results, however many there are."""

from minesweeper.analysis.results import MASTERY_GAMES, PRACTICE, Result, Tally
from minesweeper.app import ledger, record_book, ui, words
from minesweeper.app.charts import chart
from minesweeper.app.page import Page
from minesweeper.app.ui import Message
from minesweeper.app.vault import Task

_GAMES_READ = 500
_WINS_CHARTED = 100


def on_show(page: Page, message: Message) -> Task[None]:
    played = [mode for mode in (yield from ledger.modes(page.vault)) if mode != PRACTICE]
    present = record_book.present_mode(page, played)
    mode = message.get("value", present)
    tally = yield from ledger.tally(page.vault, mode, page.date)
    latest = yield from ledger.results(page.vault, mode, page.date, _GAMES_READ)
    names = record_book.mode_names([*played, present])
    send = {"type": "statistics.show"}
    chooser = ui.select(names, mode, name="mode", aria_label="Level", send=send)
    record_book.show(page, "Statistics", chooser, _tiles(tally), *_charts(latest))


def _tiles(tally: Tally) -> ui.Node:
    best_time = words.seconds(tally.best_ms) if tally.best_id else "none"
    best_pace = f"{tally.best_pace / 1e6:.2f}" if tally.best_pace_id else "none"
    rate = words.percent(tally.wins / tally.played) if tally.played else "none"
    return ui.tag(
        "dl.tiles",
        _tile("Best time", best_time, _watch("best time", tally.best_id)),
        _tile("Best 3BV/s", best_pace, _watch("best 3BV/s", tally.best_pace_id)),
        _tile("Win rate", rate, f"{tally.wins:,} of {words.count(tally.played, 'game')}"),
        _tile("Streak", f"{tally.streak:,}", f"Best {tally.best_streak:,}"),
        _tile("Mastery", str(tally.mastery), f"Wins in last {MASTERY_GAMES}"),
        _tile("Best mastery", str(tally.best_mastery), f"In any {MASTERY_GAMES}"),
    )


def _tile(name: str, value: str, detail: ui.Child) -> ui.Node:
    below = ui.tag("dd.quiet", detail) if detail else None
    return ui.tag("div", ui.tag("dt", name), ui.tag("dd", ui.tag("strong", value)), below)


def _watch(what: str, game_id: str) -> ui.Node | None:
    send = {"type": "viewer.stored", "id": game_id}
    return ui.tag("button", "Watch", send=send, aria_label=f"Watch {what}") if game_id else None


def _charts(latest: list[Result]) -> list[ui.Node]:
    wins = [game for game in latest if game.outcome == "won" and not game.assisted]
    wins = wins[-_WINS_CHARTED:]
    if not wins:
        return [ui.tag("p.quiet", "Charts of time and 3BV/s appear with your next win here.")]
    times = [game.ms / 1000 for game in wins]
    charts = [chart("Time in seconds", times, min(times), "{:.2f} s".format)]
    if paces := [pace for game in wins if (pace := game.pace)]:
        charts.append(chart("3BV/s", paces, max(paces), "{:.2f}".format))
    key = (
        f"Your latest {words.count(len(wins), 'win')}, without assisted games. "
        "The line is the average of ten, and the ring marks the best."
    )
    return [ui.tag("div.charts", *charts), ui.tag("p.quiet", key)]
