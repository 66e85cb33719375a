"""`minesweeper site`"""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from minesweeper.cli.console import built_site, fail, out
from minesweeper.web import preview


def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write it.")],
    url: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS", help="Where it will be served, for the picture on shared links."
        ),
    ] = None,
) -> None:
    """Write the game as a static site for any folder of any host."""
    index = folder / "index.html"
    if index.exists() and not (folder / "mine-sweeper.js").exists():
        fail(f"{folder} has an index.html that is not ours. Choose another folder.")
    if url is not None and not preview.is_address(url):
        fail("--url must be the whole address of a folder, such as https://example.org/mines/")
    try:
        # Folders of an earlier release stay, for pages that are still open on it.
        shutil.copytree(built_site(), folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        if url:
            index.write_bytes(preview.at_address(index.read_bytes(), url))
    except OSError as error:
        fail(f"Cannot write to {folder}: {error.strerror or error}.")
    out.print(f"Wrote the site to {folder}")
