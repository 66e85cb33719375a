"""The window's markup, with its level tabs and the counters' digits filled in."""

import re
from html import escape
from pathlib import Path

from minesweeper.app.storage.settings import DEFAULTS
from minesweeper.core.rules import LEVELS
from minesweeper.library.art import DIGITS, segments
from minesweeper.text.words import level_name
from minesweeper.web import templates

_SOURCE = Path(__file__).parents[1] / "shell" / "window" / "window.html"


def window_html() -> str:
    levels = (
        f'<button data-send="game.level" data-level="{level}" '
        f'aria-pressed="{str(level == DEFAULTS["level"]).lower()}">'
        f"{escape(level_name(level))}</button>"
        for level in LEVELS
    )
    values = {"levels": "".join(levels), "digits": "".join(map(_digit, DIGITS))}
    html = templates.filled(_SOURCE.read_text("utf-8"), values)
    return re.sub(r"\n\s*", "", html)


def _digit(digit: str) -> str:
    dark, lit = segments(digit, lit=False), segments(digit, lit=True)
    return f'<g id="digit{digit}"><path d="{dark}"/><path class="lit" d="{lit}"/></g>'
