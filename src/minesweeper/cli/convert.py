"""`minesweeper convert`"""

from pathlib import Path
from typing import Annotated

import typer

from minesweeper.cli.console import fail, out
from minesweeper.cli.replay import load, printable
from minesweeper.core.errors import MinesweeperError
from minesweeper.formats.disk import write_file


def convert(
    source: Annotated[
        str, typer.Argument(metavar="IN", help="A replay, board or position; - for standard input.")
    ],
    target: Annotated[
        str, typer.Argument(metavar="OUT", help="Ends in .evf, .rawvf, .mbf, .abf, .mine or .json.")
    ],
) -> None:
    """Write a replay, board or position in another format."""
    try:
        thing = load(source)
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
