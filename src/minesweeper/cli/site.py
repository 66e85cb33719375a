"""`minesweeper site`"""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from minesweeper.cli.console import built_site, fail, out


def site(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write it.")]) -> None:
    """Write the game as a static site that works from any folder of any host."""
    if (folder / "index.html").exists() and not (folder / "mine-sweeper.js").exists():
        fail(f"{folder} has an index.html that is not ours. Choose another folder.")
    try:
        # Folders of an earlier release stay, for pages that are still open on it.
        shutil.copytree(built_site(), folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    except OSError as error:
        fail(f"Cannot write to {folder}: {error.strerror or error}.")
    out.print(f"Wrote the site to {folder}")
