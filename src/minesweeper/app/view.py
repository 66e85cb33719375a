"""The parts of a frame that show a game. They hold only what the player may know."""

from typing import Any

from minesweeper.app import words
from minesweeper.app.ui import Message
from minesweeper.core.board import COVERED, EXPLODED, FLAG, QUESTION, ZERO, Spans
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import AFTER_RIGHT

Frame = dict[str, Any]

_MARKED = {FLAG: "Flagged", QUESTION: "Question mark", COVERED: "Cleared"}


def counters(game: Playthrough, now_ms: int) -> Frame:
    """The status, the mine counter, and the clock as its reading at the time `at`."""
    return {
        "status": game.status,
        "minesLeft": game.mines_left,
        "clock": {"ms": game.elapsed_ms(now_ms), "at": now_ms, "runs": game.status == "playing"},
    }


def whole(game: Playthrough, now_ms: int) -> Frame:
    rules = game.rules
    board = {"width": rules.width, "height": rules.height, "cells": game.board.cells.decode()}
    return {
        "board": board,
        "level": rules.level,
        "marks": {},
        "odds": None,
        "viewing": False,
        **counters(game, now_ms),
    }


def changes(game: Playthrough, spans: Spans) -> list[tuple[int, str]]:
    return [(start, game.board.cells[start:stop].decode()) for start, stop in spans]


def move(game: Playthrough, message: Message, now_ms: int, *, question_marks: bool) -> Frame:
    """Make a move, and return what to paint, say and sound.

    The message's `move` is open, flag or chord; with `orChord` it is a chord on an open cell.
    """
    if game.over or game.status == "paused":
        return {}
    kind, x, y = message["move"], message["x"], message["y"]
    cell = y * game.rules.width + x
    if message.get("orChord") and game.contains(x, y) and game.board.is_open(cell):
        kind = "chord"
    elif kind == "flag" and question_marks:
        kind = "mark"
    safe_before = game.board.safe_left
    spans = game.move(kind, x, y, now_ms, AFTER_RIGHT if message.get("afterRight") else 0)
    frame = counters(game, now_ms)
    if game.contains(x, y):
        opened = safe_before - game.board.safe_left
        frame["say"] = _outcome(game, kind, cell, opened) if spans else _refusal(game, kind, cell)
    if spans:
        frame["changes"] = changes(game, spans)
        frame["sound"] = (
            game.status if game.over else "flag" if kind in ("flag", "mark") else "open"
        )
    return frame


def _outcome(game: Playthrough, kind: str, cell: int, opened: int) -> str:
    board = game.board
    if game.status == "lost":
        return f"You hit a mine at {words.place(board.cells.index(EXPLODED), board.width)}."
    if game.status == "won":
        return "The board is clear."
    if kind in ("flag", "mark"):
        return f"{_MARKED[board.cells[cell]]}. {words.count(game.mines_left, 'mine')} left."
    if kind == "open" and opened == 1:
        return f"{board.cells[cell] - ZERO or 'Blank'}."
    return f"Opened {words.count(opened, 'cell')}. {board.safe_left:,} to go."


def _refusal(game: Playthrough, kind: str, cell: int) -> str:
    board = game.board
    if not board.is_open(cell):
        return "Flagged, so it stays closed." if kind == "open" else "Only a number can be chorded."
    if kind != "chord":
        return "Already open."
    needed = board.mines_needed(cell)
    if needed > 0:
        return f"It needs {words.count(needed, 'more flag')} first."
    return f"It has {words.count(-needed, 'flag')} too many." if needed else "Nothing left to open."
