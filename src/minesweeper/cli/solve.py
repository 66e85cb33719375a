"""`minesweeper solve`"""

import codecs
import json
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from minesweeper.cli.console import errors, out, printable
from minesweeper.cli.wildcards import expanded
from minesweeper.core.errors import FormatError, MinesweeperError, MoveError
from minesweeper.core.position import Position, doubts
from minesweeper.solver.guess import Move, best_move
from minesweeper.solver.odds import Odds, odds_of

_MOST_BYTES = 4_000_004  # Room for the longest position in any encoding read here.
_NUMBER_STYLES = "dim", "blue", "green", "red", "magenta", "yellow", "cyan", "bold", "dim"
_KEY = "Key: S safe, * mine, ! safe but flagged, two digits % chance of a mine, > best move"


def solve(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="FILE", help="Positions as text; - or none for standard input."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a line.")] = False,
) -> None:
    """Show each cell's chance of a mine, and the best move."""
    failed = False
    for file in expanded(files or ["-"]):
        name = "standard input" if file == "-" else printable(file)
        try:
            text = _read(file)
            position = Position.parse(text)
            for doubt in doubts(text):
                errors.print(f"{name}: Warning: {doubt}", style="yellow")
            odds, move = odds_of(position), _move(position)
        except MinesweeperError as error:
            errors.print(f"{name}: {error}", style="red")
            failed = True
            continue
        if as_json:
            starts = range(0, len(odds.chance), position.width)
            rows = [odds.chance[start : start + position.width] for start in starts]
            result = {"file": file, "probabilities": rows, "best": move, "exact": odds.exact}
            print(json.dumps(result), flush=True)
        else:
            out.print(f"{name}: {position.width}x{position.height}x{position.mines}", style="bold")
            _show(position, odds, move)
    if failed:
        raise typer.Exit(1)


def _read(file: str) -> str:
    try:
        if file != "-":
            with Path(file).open("rb") as stream:
                data = stream.read(_MOST_BYTES)
        else:
            if sys.stdin.isatty():
                errors.print("Type or paste a position, then Ctrl-D (on Windows, Ctrl-Z).")
            data = sys.stdin.buffer.read(_MOST_BYTES)
    except OSError as error:
        raise FormatError(f"Cannot read it: {error.strerror or error}.") from None
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if wide else "utf-8", "replace")


def _move(position: Position) -> Move | None:
    try:
        return best_move(position)
    except MoveError:
        return None


def _show(position: Position, odds: Odds, move: Move | None) -> None:
    out.print("   " + "".join(f"{x:3}" for x in range(position.width)), style="dim")
    for y, row in enumerate(position.rows):
        line = Text.assemble((f"{y:3}", "dim"))
        for x, shown in enumerate(row):
            label, style = _label(shown, odds.chance[y * position.width + x])
            if move == (x, y):
                label, style = ">" + label, "bold black on bright_cyan"
            line.append(label.rjust(3), style)
        out.print(line)
    out.print(_KEY, style="dim")
    if not odds.exact:
        warning = "ESTIMATE: too hard to count exactly. Only S, ! and * are certain."
        out.print(warning, style="bold yellow")
    if move is None:
        out.print("No move is left: every cell without a mine is open.\n")
        return
    risk = odds.chance[move.y * position.width + move.x] or 0
    about = "" if odds.exact else "about "
    verdict = f"a guess, with {about}{100 * risk:.3g}% chance of a mine" if risk else "safe"
    out.print(f"Proved safe: {len(odds.safe):,}. Proved mines: {len(odds.mines):,}.")
    out.print(f"Best move: ({move.x}, {move.y}), {verdict}.\n", style="bold")


def _label(shown: str, chance: float | None) -> tuple[str, str]:
    if chance is None:
        return shown, _NUMBER_STYLES[int(shown)]
    if chance == 0:
        return "!" if shown == "F" else "S", "bold black on green"
    if chance == 1:
        return "*", "bold white on red"
    shade = "grey85" if chance < 0.25 else "khaki1" if chance < 0.5 else "light_salmon1"
    return f"{min(max(round(100 * chance), 1), 99):02}", f"black on {shade}"
