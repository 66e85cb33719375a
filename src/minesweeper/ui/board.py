"""The parts of a frame that show a game. They hold only what the player may know."""

from minesweeper.core.board import COVERED, EXPLODED, FLAG, QUESTION, ZERO, Spans
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import AFTER_RIGHT
from minesweeper.text import words
from minesweeper.text.language import N_, _, ngettext, sentences
from minesweeper.ui.frames import Cell, Frame
from minesweeper.ui.messages import Move

# Translators, of "{place}": {place} is "row 1, column 2", and cannot be declined: brackets suit it.

_MARKED = {
    # Translators: read aloud when a flag is put on a cell.
    FLAG: N_("Flagged."),
    QUESTION: N_("Question mark."),
    # Translators: read aloud when a flag or question mark is taken off a cell.
    COVERED: N_("Cleared."),
}


def cursor(cell: int, width: int) -> Cell:
    return {"x": cell % width, "y": cell // width}


def counters(game: Playthrough, now_ms: int) -> Frame:
    """The status, the mine counter, and the clock as its reading at the time `at`."""
    return {
        "status": game.status,
        "minesLeft": game.mines_left,
        "clock": {"ms": game.elapsed_ms(now_ms), "at": now_ms, "runs": game.status == "playing"},
    }


def whole(game: Playthrough, now_ms: int) -> Frame:
    rules = game.rules
    return {
        "board": {"width": rules.width, "height": rules.height, "cells": game.board.cells.decode()},
        "level": rules.level,
        "viewing": False,
        **counters(game, now_ms),
    }


def changes(game: Playthrough, spans: Spans) -> list[tuple[int, str]]:
    return [(start, game.board.cells[start:stop].decode()) for start, stop in spans]


def move(
    game: Playthrough, message: Move, now_ms: int, *, question_marks: bool, player: int = 0
) -> Frame:
    """Make a move, and return what to paint, say and sound."""
    if game.over or game.status == "paused":
        return {}
    kind: str = message.move
    x, y = message.x, message.y
    board, cell, on_board = game.board, y * game.rules.width + x, game.contains(x, y)
    if message.orChord and on_board and board.is_open(cell):
        kind = "chord"
    elif kind == "flag" and question_marks:
        kind = "mark"
    safe_before, hits = board.safe_left, len(board.hit)
    spans = game.move(kind, x, y, now_ms, AFTER_RIGHT if message.afterRight else 0, player)
    frame = counters(game, now_ms)
    if on_board:
        opened = safe_before - board.safe_left
        frame["say"] = _outcome(game, kind, cell, opened) if spans else _refusal(game, kind, cell)
    if spans:
        marked = kind in ("flag", "mark")
        frame["changes"] = changes(game, spans)
        frame["sound"] = "won" if game.status == "won" else "flag" if marked else "open"
        if len(board.hit) > hits and game.status != "won":
            place = words.place(min(board.hit[hits:]), board.width)
            frame["say"], frame["sound"] = _("You hit a mine at {place}.", place=place), "lost"
    return frame


def _outcome(game: Playthrough, kind: str, cell: int, opened: int) -> str:
    board = game.board
    look = board.cells[cell]
    if game.status == "won":
        # Translators: the game is won.
        return _("The board is clear.")
    if kind in ("flag", "mark"):
        done = _(_MARKED[look])
        return sentences(
            done, ngettext("{count} mine left.", "{count} mines left.", game.mines_left)
        )
    if kind == "open" and opened == 1:
        # Translators: the cell that was opened has no number.
        return _("Blank.") if look == ZERO else f"{look - ZERO}."
    return sentences(
        ngettext("Opened {count} cell.", "Opened {count} cells.", opened),
        # Translators: safe cells that are still to be opened.
        ngettext("{count} to go.", "{count} to go.", board.safe_left),
    )


def _refusal(game: Playthrough, kind: str, cell: int) -> str:
    board = game.board
    if board.cells[cell] == EXPLODED:
        return _("That mine has been hit already.")
    if not board.is_open(cell):
        return (
            _("Flagged, so it stays closed.")
            if kind == "open"
            # Translators: to chord is to click a number, which opens its unflagged neighbours.
            else _("Only a number can be chorded.")
        )
    if kind != "chord":
        # Translators: said of a cell.
        return _("Already open.")
    needed = board.mines_needed(cell)
    if needed > 0:
        # Translators: "it" is the number that was clicked.
        return ngettext(
            "It needs {count} more flag first.", "It needs {count} more flags first.", needed
        )
    if needed < 0:
        # Translators: "it" is the number that was clicked.
        return ngettext("It has {count} flag too many.", "It has {count} flags too many.", -needed)
    return _("Nothing left to open.")
