"""`minesweeper replay`"""

import json
import sys
import time
from collections.abc import Iterable, Iterator
from typing import Annotated, Any

import typer
from rich.cells import cell_len

from minesweeper.analysis.metrics import measure
from minesweeper.analysis.spreadsheet import path_cell, text_cell, write_csv
from minesweeper.analysis.zini import zini
from minesweeper.cli.console import errors, out, printable
from minesweeper.cli.sources import Sources
from minesweeper.cli.wildcards import expanded
from minesweeper.core.errors import MinesweeperError
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import MOVES, Record
from minesweeper.formats.collection import A_POSITION, NO_GAME, Entry, NotAReplayError
from minesweeper.formats.dates import date_of
from minesweeper.formats.game_modes import mode_of

_SECONDS_BETWEEN_REPORTS = 2
# Fixed widths let each row be printed as soon as it is known.
_ROW = "{:>9} {:<10} {:>8} {:>7} {:>5} {:>11} {:>4} {:>4} {:>2} {:>7} {:<16} {:<16} {}"
_HEADINGS = "Board", "Result", "Time", "3BV", "3BV/s", "L+R+D", "Eff", "ZiNi", "NF", "Est", "Mode"
_MODES = {"standard": "", "cheat": "assisted", "upk": "UPK"}
_CSV = (
    *("file", "date", "player", "program", "format", "mode", "width", "height", "mines", "result"),
    *("time", "bbbv", "solved_bbbv", "bbbv_per_second", "left", "right", "double", "clicks"),
    *("efficiency", "openings", "islands", "zini", "no_flags", "estimated_time"),
)


def replay(
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE",
            help="AVF, RMV, MVF, EVF, RAWVF or JSON; a folder, zip, .evfs set or backup; "
            "- for standard input.",
        ),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a line.")] = False,
    review: Annotated[
        bool, typer.Option("--review", help="Judge each move, and say what to practise.")
    ] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="A table for a spreadsheet.")] = False,
) -> None:
    """Report the time, 3BV, clicks and efficiency of replays."""
    if as_csv and (as_json or review):
        raise typer.BadParameter("It cannot go with --json or --review.", param_hint="--csv")
    sources = Sources(expanded(files))
    table = _Table(sources.names)
    good = bad = others = 0
    if as_csv:
        _print_csv(_CSV)
    for entry in _with_progress(sources):
        try:
            record = entry.read()
            figures = {"file": entry.name} | _figures(record)
            details, lines = _review(record) if review else ({}, [])
        except MinesweeperError as error:
            if isinstance(error, NotAReplayError) and not sources.is_named(entry):
                others += 1
            else:
                bad += 1
                advice = " Try minesweeper solve." * (str(error) == A_POSITION)
                errors.print(f"{printable(entry.name)}: {error}{advice}", style="red")
            continue
        good += 1
        if as_json:
            print(json.dumps(figures | details), flush=True)
        elif as_csv:
            _print_csv([path_cell(entry.name), *(_cell(figures[key]) for key in _CSV[1:])])
        else:
            table.add(figures, lines, dated=not sources.is_named(entry))
    _sum_up(good, bad, others)


def _sum_up(good: int, bad: int, others: int) -> None:
    if others:
        what = "file that is not a replay" if others == 1 else "files that are not replays"
        errors.print(f"Passed over {others:,} {what}.", style="dim")
    if bad and good + bad > 1:
        errors.print(f"{bad:,} of {good + bad:,} files could not be read.")
    if not (good or bad):
        errors.print("No replay was found.", style="red")
    if bad or not good:
        raise typer.Exit(1)


class _Table:
    """Its heading comes again after a review, and when a zip brings longer names."""

    def __init__(self, names: list[str]) -> None:
        self._names, self._measured = names, 0
        self._width, self._headed = len("File"), False
        self._dated = False

    def add(self, figures: dict[str, Any], lines: list[str], *, dated: bool) -> None:
        """From the first that is `dated`, rows have their date and player."""
        new, self._measured = self._names[self._measured :], len(self._names)
        width = max([self._width, *(cell_len(printable(name)) for name in new)])
        if width > self._width or not self._headed or dated > self._dated:
            self._dated |= dated
            more = ("Date", "Player") if self._dated else ("", "")
            out.print("File".ljust(width), _ROW.format(*_HEADINGS, *more).rstrip(), style="bold")
        self._width, self._headed = width, not lines
        name = printable(figures["file"])
        out.print(name + " " * (width - cell_len(name)), _row(figures, dated=self._dated))
        for line in lines:
            out.print(line)


def _print_csv(cells: Iterable[str]) -> None:
    # As bytes, so that Windows changes neither the encoding nor the line ends.
    sys.stdout.buffer.write(write_csv(cells, ()).encode(errors="replace"))
    sys.stdout.buffer.flush()


def _cell(value: str | float | None) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        return text_cell(value)
    return f"{value:.3f}" if isinstance(value, float) else str(int(value))


def _with_progress(sources: Sources) -> Iterator[Entry]:
    reported = time.monotonic()
    for done, entry in enumerate(sources):
        if time.monotonic() - reported > _SECONDS_BETWEEN_REPORTS:
            reported = time.monotonic()
            of = "replays so far" if sources.counting else f"of {sources.total:,} files"
            errors.print(f"Read {done:,} {of}", style="dim")
        yield entry


def _figures(record: Record) -> dict[str, Any]:
    game = Playthrough.of(record)
    layout = game.board.layout
    if layout is None or not any(event.kind in MOVES for event in game.events):
        raise NotAReplayError(NO_GAME)
    metrics, date = measure(record), date_of(record)
    estimate = metrics.estimated_ms
    counts = "bbbv", "solved_bbbv", "left", "right", "double", "openings", "islands"
    rates = "clicks", "bbbv_per_second", "efficiency", "no_flags"
    return {
        **{name: getattr(metrics, name) for name in ("width", "height", "mines", "won")},
        "result": game.status if game.over else "unfinished",
        "time": metrics.ms / 1000,
        **{name: getattr(metrics, name) for name in counts + rates},
        "zini": zini(layout),
        "estimated_time": None if estimate is None else estimate / 1000,
        **{key: game.info.get(key) for key in ("format", "player", "program")},
        "date": date.isoformat(timespec="seconds") if date else None,
        "mode": mode_of(record),
        "rows": layout.rows,
    }


def _review(record: Record) -> tuple[dict[str, Any], list[str]]:
    # Imported here so that a plain report starts without it.
    from minesweeper.analysis.review import review
    from minesweeper.cli.review_report import as_fields, as_lines

    result = review(record)
    return {"review": as_fields(result)}, [*(f"  {line}" for line in as_lines(result)), ""]


def _row(figures: dict[str, Any], *, dated: bool) -> str:
    def shown(key: str, style: str) -> str:
        return "-" if figures[key] is None else format(figures[key], style)

    return _ROW.format(
        "{width}x{height}x{mines}".format_map(figures),
        figures["result"],
        shown("time", ".3f"),
        ("{bbbv}" if figures["won"] else "{solved_bbbv}/{bbbv}").format_map(figures),
        shown("bbbv_per_second", ".2f"),
        "{left}+{right}+{double}".format_map(figures),
        shown("efficiency", ".0%"),
        figures["zini"],
        "NF" if figures["no_flags"] else "",
        "" if figures["won"] else shown("estimated_time", ".2f"),
        _MODES.get(figures["mode"], figures["mode"]),
        (figures["date"] or "-")[:16].replace("T", " ") if dated else "",
        printable(figures["player"] or "-") if dated else "",
    ).rstrip()
