"""`minesweeper convert`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from minesweeper.cli.console import fail, out, printable
from minesweeper.cli.sources import unreadable
from minesweeper.cli.wildcards import expanded
from minesweeper.core.errors import MinesweeperError
from minesweeper.formats.disk import read_file, write_file
from minesweeper.formats.files import MAX_BYTES


def convert(
    source: Annotated[
        str, typer.Argument(metavar="IN", help="A replay, board or position; - for standard input.")
    ],
    target: Annotated[
        str, typer.Argument(metavar="OUT", help="Ends in .evf, .rawvf, .mbf, .abf, .mine or .json.")
    ],
) -> None:
    """Write a replay, board or position in another format."""
    first, *others = expanded([source])
    if others:
        fail(f"{printable(source)}: That matches {len(others) + 1:,} files. Convert one at a time.")
    source = first
    try:
        thing = read_file(sys.stdin.buffer.read(MAX_BYTES + 1) if source == "-" else source)
    except OSError as error:
        fail(f"{printable(source)}: {unreadable(error)}")
    except MinesweeperError as error:
        fail(f"{printable(source)}: {error}")
    try:
        if source != "-" and Path(target).exists() and Path(target).samefile(source):
            fail(f"{printable(target)}: That would overwrite the original. Choose another name.")
        write_file(thing, target)
    except MinesweeperError as error:
        fail(f"{printable(target)}: {error}")
    except OSError as error:
        fail(f"{printable(target)}: Cannot write it: {error.strerror or error}.")
    out.print(f"Wrote {printable(target)}")
