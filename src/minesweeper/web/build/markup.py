"""The window's markup, with the counters' digits filled in."""

import re
from pathlib import Path

from minesweeper.library.art import DIGITS, segments
from minesweeper.web import templates

_SOURCE = Path(__file__).parents[1] / "shell" / "window" / "window.html"


def window_html() -> str:
    values = {"digits": "".join(map(_digit, DIGITS))}
    html = templates.filled(_SOURCE.read_text("utf-8"), values)
    return re.sub(r"\n\s*|<!--.*?-->", "", html)


def _digit(digit: str) -> str:
    dark, lit = segments(digit, lit=False), segments(digit, lit=True)
    return f'<g id="digit{digit}"><path d="{dark}"/><path class="lit" d="{lit}"/></g>'
