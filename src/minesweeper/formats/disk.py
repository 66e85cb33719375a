"""The library's way to files. A mine layout comes as a game with no moves, to keep names few."""

from os import PathLike
from pathlib import Path

from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.position import Position
from minesweeper.core.record import Record
from minesweeper.formats import files


def read_file(source: str | PathLike[str] | bytes) -> Record | Position:
    """Read a replay, a board or a position, given its path or its bytes.

    A board comes as the record of a game that has no moves yet. Raises `MinesweeperError` for
    content that cannot be read, and `OSError` as `open` does.
    """
    if isinstance(source, bytes):
        thing = files.read(source)
    else:
        path = Path(source)
        with path.open("rb") as stream:
            thing = files.read(stream.read(files.MAX_BYTES + 1), path.name)
    return Playthrough.on(thing, {"kind": "fixed"}).record if isinstance(thing, Layout) else thing


def write_file(thing: Record | Position, path: str | PathLike[str]) -> None:
    """Write the format that the extension names: evf, rawvf, mbf, abf, mine or json.

    Raises `MinesweeperError`, and writes nothing, if that format cannot hold the thing.
    """
    if not isinstance(thing, Record | Position):
        raise TypeError(f"Give a Record or a Position, not a {type(thing).__name__}.")
    Path(path).write_bytes(files.write(thing, Path(path).suffix))
