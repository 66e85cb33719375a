"""Files that pass between the player's disk and the page."""

import base64

from minesweeper.app import ui
from minesweeper.app.page import Page
from minesweeper.app.ui import Message
from minesweeper.core.errors import FormatError, quoted
from minesweeper.formats.files import MAX_BYTES

REPLAY_LIMIT = MAX_BYTES


def picker(label: str, message: str, limit: int) -> ui.Node:
    """A button that sends a chosen file, for `received` to read."""
    return ui.tag("button", label, type="button", send={"type": message}, shell={"pick": limit})


def received(message: Message, limit: int) -> bytes:
    name = quoted(message["name"])
    if message["size"] > limit:
        raise FormatError(f"{name} is too big: the limit is {limit // 1_000_000} MB.")
    if message["base64"] is None:
        raise FormatError(f"The browser could not read {name}.")
    return base64.b64decode(message["base64"])


def offer(page: Page, name: str, data: bytes) -> None:
    """Save a file to the player's downloads."""
    page.frame["download"] = {"name": name, "base64": base64.b64encode(data).decode()}
