"""Where the commands write. Text from files and players is never read as markup."""

import io
import sys
from pathlib import Path
from typing import NoReturn

from rich.console import Console

from minesweeper.web import SITE

out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
errors = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


def escape_what_cannot_be_written() -> None:
    """Redirected output on Windows is in a code page, which lacks most of Unicode."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def fail(message: str) -> NoReturn:
    errors.print(message, style="red")
    raise SystemExit(1)


def printable(name: str) -> str:
    """As it will be written, so that its width can be measured."""
    shown = name if name.isprintable() else ascii(name)
    return shown.encode(out.encoding, "backslashreplace").decode(out.encoding)


def built_site() -> Path:
    if not (SITE / "index.html").exists():
        fail("The site has not been built. In a checkout, run scripts/play.")
    return SITE
