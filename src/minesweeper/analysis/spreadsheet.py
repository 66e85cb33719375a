"""Results as CSV."""

import time
from collections.abc import Iterable

from minesweeper.analysis.results import Result

_HEADS = (
    "ended_utc,level,mode,outcome,assisted,seconds,3bv,solved_3bv,3bv_per_second,"
    "clicks,left,right,double,efficiency,no_flags,id"
)


def to_csv(results: Iterable[Result]) -> str:
    return "".join(f"{line}\r\n" for line in (_HEADS, *map(_line, results)))


def _line(result: Result) -> str:
    cells = (
        time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(result.ended // 1000)),
        text_cell(result.level),
        text_cell(result.mode.removeprefix(f"{result.level} ")),
        result.outcome,
        int(result.assisted),
        _decimal(result.ms / 1000),
        result.bbbv,
        result.solved_bbbv,
        _decimal(result.pace),
        result.clicks,
        result.left,
        result.right,
        result.double,
        _decimal(result.efficiency),
        int(result.no_flags),
        text_cell(result.id),
    )
    return ",".join(map(str, cells))


def _decimal(value: float | None) -> str:
    return "" if value is None else f"{value:.3f}"


def text_cell(text: str) -> str:
    """A backup can hold any text, and a spreadsheet must not run it as a formula."""
    if not text[:1].isalnum():
        text = f"'{text}"
    # Some spreadsheets split at semicolons and tabs, even between quotes.
    text = " ".join(text.replace(";", " ").split()).replace('"', '""')
    return f'"{text}"' if "," in text or '"' in text else text
