"""What is written under the board when a game ends."""

from typing import Any

from minesweeper.analysis.metrics import Metrics
from minesweeper.analysis.results import Tally
from minesweeper.analysis.zini import zini
from minesweeper.app import ui, words
from minesweeper.app.page import Page

_MOST_CELLS_AT_ONCE = 1000  # The ZiNi of a larger board is a job.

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


class Summary:
    """The note is written again as the verdict and the ZiNi come in."""

    def __init__(self, page: Page, metrics: Metrics) -> None:
        self._page, self._metrics = page, metrics
        self._headline = self._detail = ""
        self._zini = "…"

    def tell(self, tally: Tally) -> None:
        page, layout = self._page, self._page.game.board.layout
        assert layout
        if len(layout.cells) <= _MOST_CELLS_AT_ONCE:
            self._zini = str(zini(layout))
        else:
            board = layout.width, layout.height, layout.cells
            page.think("figures", "figures.zini", *board, then=self._hear_zini)
        if self._metrics.won:
            self._headline = f"You won in {words.seconds(page.game.ms)}."
            self._detail = _standing(page, tally)
            page.say(f"{self._headline} {self._detail}")
        else:
            self._headline, self._detail = "You hit a mine.", "Looking at why…"
            record = page.game.record.to_json()
            page.think("verdict", "teach.verdict", record, then=self._hear_verdict)
        self._write()

    def _hear_zini(self, clicks: int) -> None:
        self._zini = str(clicks)
        self._write()

    def _hear_verdict(self, verdict: dict[str, Any]) -> None:
        self._headline, self._detail = verdict["title"], verdict["text"]
        self._write()
        if "speech" in verdict:
            self._page.frame["marks"] = verdict["marks"]
            self._page.say(f"{verdict['title']} {verdict['speech']}")

    def _write(self) -> None:
        metrics = self._metrics
        line = ui.tag(
            "p.headline", ui.tag("strong", self._headline), " ", ui.tag("span", self._detail)
        )
        figures = (
            ui.tag("li", name, value and ui.tag("b", f" {value}"))
            for name, value in self._figures().items()
        )
        pace = metrics.ms / 1000 / max(metrics.mines, 1)
        rating = next(name for most, name in _RATINGS if pace <= most)
        extra = (
            ui.tag("span.quiet", f"Rating, just for fun: {rating}")
            if metrics.won
            else ui.button("Go back", "practice.go_back")
        )
        self._page.note(
            line,
            ui.tag("ul.game-figures", *figures, aria_label="Figures"),
            ui.tag("div.afterwards", extra, ui.button("Review", "viewer.current")),
        )

    def _figures(self) -> dict[str, str]:
        metrics = self._metrics
        figures = {"3BV": str(metrics.bbbv)}
        if not metrics.won:
            figures = {"Time": words.seconds(metrics.ms)}
            if metrics.estimated_ms:
                figures["Estimated"] = f"{metrics.estimated_ms / 1000:.1f} s"
            figures["3BV"] = f"{metrics.solved_bbbv}/{metrics.bbbv}"
        if metrics.bbbv_per_second is not None:
            figures["3BV/s"] = f"{metrics.bbbv_per_second:.2f}"
        figures["Clicks"] = str(metrics.clicks)
        if metrics.efficiency is not None:
            figures["Efficiency"] = f"{metrics.efficiency:.0%}"
        return figures | {"ZiNi": self._zini, "No flags" if metrics.no_flags else "Flags used": ""}


def _standing(page: Page, tally: Tally) -> str:
    game = page.game
    if game.assisted:
        return "An assisted game sets no record."
    if game.info["kind"] == "daily":
        return ""
    if not tally.best_id:
        return "A known board sets no record."
    if tally.best_id == game.info["id"]:
        standing = "New best time!"
    else:
        standing = f"Your best is {words.seconds(tally.best_ms)}."
        if tally.best_pace_id == game.info["id"]:
            standing = f"New best 3BV/s! Your best time is {words.seconds(tally.best_ms)}."
    return f"{standing} {tally.streak} wins in a row." if tally.streak > 1 else standing
