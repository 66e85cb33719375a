"""Hints, a step at a time, and the odds overlay. Either marks the game as assisted."""

from functools import partial
from typing import Any

from minesweeper.app import ui
from minesweeper.app.page import Page
from minesweeper.app.ui import Message
from minesweeper.core.board import FLAG

_ASSISTED = "Assisted: this game sets no record."


def on_next(page: Page, message: Message) -> None:
    game = page.game
    if game.status == "ready" and "start" in game.info:
        page.tell("Start at the tick.")
    elif game.status == "ready":
        protected = game.rules.first_click != "off"
        start = "The first click is safe anywhere." if protected else "The first click is a guess."
        page.tell(f"{start} The middle tends to open the most.")
        page.watchers["hint"] = partial(_forget, page)
    elif game.status != "playing":
        page.say("Hints are for a game in progress.")
    elif page.hint:
        _show_step(page)
    elif not page.thinking.busy("hint"):
        page.assist()
        page.note(ui.tag("p.quiet", "Thinking…"))
        page.watchers["hint"] = partial(_forget, page)
        page.think("hint", "teach.hint", str(game.board.position), then=partial(_begin, page))


def _begin(page: Page, steps: list[dict[str, Any]]) -> None:
    page.hint = steps
    page.watchers["hint"] = partial(_moved, page, page.game.board.safe_left, steps[-1].get("flag"))
    _show_step(page, ui.tag("p.quiet", _ASSISTED))


def _show_step(page: Page, footnote: ui.Child = None) -> None:
    step = page.hint.pop(0) if len(page.hint) > 1 else page.hint[0]
    more = ui.button(step["next"], "hints.next") if "next" in step else None
    page.note(ui.tag("p", step["text"]), more, footnote)
    page.say(step.get("speech", step["text"]))
    page.frame["marks"] = step.get("marks", {})
    if "cell" in step:
        y, x = divmod(step["cell"], page.game.rules.width)
        page.frame["cursor"] = {"x": x, "y": y}


def _moved(page: Page, safe_left: int, wrong_flag: int | None) -> None:
    """A hint stays up while the player flags what it shows."""
    board = page.game.board
    unflagged = wrong_flag is not None and board.cells[wrong_flag] != FLAG
    if board.safe_left != safe_left or page.game.over or unflagged:
        _forget(page)


def _forget(page: Page) -> None:
    page.thinking.cancel("hint")
    del page.watchers["hint"]
    page.hint = []
    page.frame["marks"] = {}
    page.note()


def on_odds(page: Page, message: Message) -> None:
    if "odds" in page.watchers:
        _hide_odds(page)
        page.say("Odds off.")
    elif page.game.status in ("ready", "playing"):
        page.odds_legend = None
        page.watchers["odds"] = partial(_update_odds, page)
        if page.game.status == "ready":
            page.tell("Odds will show after the first click.", "The game will then set no record.")
        page.frame["odds"] = {"cells": {}, "rest": ""}
        _update_odds(page)


def _hide_odds(page: Page) -> None:
    page.thinking.cancel("odds")
    del page.watchers["odds"]
    page.frame["odds"] = None
    if not page.hint:
        page.note()


def _update_odds(page: Page) -> None:
    if page.game.over:
        _hide_odds(page)
    elif page.game.status == "playing":
        page.assist()
        if page.odds_legend is None and not page.hint:
            page.note(ui.tag("p.quiet", "Counting…"))
        position = str(page.game.board.position)
        page.think("odds", "teach.overlay", position, then=partial(_show_odds, page))


def _show_odds(page: Page, odds: dict[str, Any]) -> None:
    page.frame["odds"] = odds
    legend = "Each cell shows its chance of a mine, in percent."
    if not odds["exact"]:
        legend = "This position is too tangled to count exactly. Odds with ~ are estimates."
    if legend != page.odds_legend and not page.hint:
        page.tell(legend, _ASSISTED)
    page.odds_legend = legend
