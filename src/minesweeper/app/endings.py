"""Counting a game that has ended, and telling the player how it went."""

from functools import partial
from typing import Any

from minesweeper.analysis.results import Result, Tally, mode_of
from minesweeper.app import ledger, ui, words
from minesweeper.app.page import Page
from minesweeper.app.vault import Task
from minesweeper.core.playthrough import Playthrough

# Seconds a mine, at most.
_RATINGS = (
    (0.6, "Lightning bolt"),
    (1.0, "Peregrine falcon"),
    (1.8, "Cheetah"),
    (3.0, "Greyhound"),
    (5.0, "Busy beaver"),
    (9.0, "Careful cat"),
    (float("inf"), "Wise tortoise"),
)


def count(page: Page, game: Playthrough) -> Task[Tally]:
    """Count a game, as abandoned if it is not over."""
    outcome = game.status if game.over else "abandoned"
    ms = game.elapsed_ms(page.now)
    result = Result(
        game.info["id"], mode_of(game), game.rules.level, outcome, ms, page.date, game.assisted
    )
    return ledger.file(page.vault, result)


def finish(page: Page) -> Task[None]:
    game = page.game
    tally = yield from count(page, game)
    page.journal.clear()
    if game.status == "won":
        _tell_win(page, tally)
    else:
        _tell_loss(page, {"title": "You hit a mine.", "text": "Looking at why…"})
        page.think(
            "verdict", "teach.verdict", game.record.to_json(), then=partial(_tell_loss, page)
        )


def _tell_loss(page: Page, verdict: dict[str, Any]) -> None:
    line = ui.tag("p", ui.tag("strong", verdict["title"]), " ", verdict["text"])
    page.note(line, ui.button("Go back", "practice.go_back"))
    if "speech" in verdict:
        page.frame["marks"] = verdict["marks"]
        page.say(f"{verdict['title']} {verdict['speech']}")


def _tell_win(page: Page, tally: Tally) -> None:
    game = page.game
    headline = f"You won in {words.seconds(game.ms)}."
    if game.assisted:
        standing = "An assisted game sets no record."
    elif not tally.best_id:
        standing = "A known board sets no record."
    elif tally.best_id == game.info["id"]:
        standing = "New best time!"
    else:
        standing = f"Your best is {words.seconds(tally.best_ms)}."
    if tally.streak > 1 and not game.assisted:
        standing += f" {tally.streak} wins in a row."
    pace = game.ms / 1000 / game.rules.mines
    rating = next(name for most, name in _RATINGS if pace <= most)
    page.note(
        ui.tag("p", ui.tag("strong", headline), " ", standing),
        ui.tag("p.quiet", f"Rating, just for fun: {rating}"),
    )
    page.say(f"{headline} {standing}")
