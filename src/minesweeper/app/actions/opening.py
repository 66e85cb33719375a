"""Files and links that the player opens. A bad one leaves the current game alone."""

from functools import partial

from minesweeper.app import files, links, shelf, ui, words
from minesweeper.app.actions import backup, compete, viewer
from minesweeper.app.contests import ghost
from minesweeper.app.page import Page
from minesweeper.app.ui import Message
from minesweeper.core.errors import MinesweeperError, quoted
from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.position import Position
from minesweeper.core.record import Record
from minesweeper.formats.files import read


def on_file(page: Page, message: Message) -> None:
    page.close_panel()
    data = files.received(message, files.REPLAY_LIMIT)
    if backup.is_backup(data):
        page.alert(f"{quoted(message['name'])} is a backup. To use it, choose Import in Settings.")
        return
    try:
        thing = read(data, message["name"])
        if isinstance(thing, Record):
            viewer.watch(page, thing)
        elif isinstance(thing, Layout):
            _play(page, thing, None)
        else:
            _analyse(page, thing)
    except MinesweeperError as error:
        page.alert(f"{quoted(message['name'])} could not be opened. {error}")


def on_link(page: Page, message: Message) -> None:
    if message["fragment"] == "#daily":
        page.steps.append(partial(compete.on_show, page, {}))
    match links.read(message["fragment"]):
        case "replay", record:
            viewer.watch(page, record)
        case "board", record:
            _play(page, *links.board_of(record))
        case "ghost", record:
            shelf.switch(page, ghost.race(page, record))


def _play(page: Page, layout: Layout, start: int | None) -> None:
    info = page.new_info("fixed") | ({} if start is None else {"start": str(start)})
    shelf.switch(page, Playthrough.on(layout, info))
    page.note(ui.tag("p", "This is a known board, so it sets no record."), *page.frame["note"])


def _analyse(page: Page, position: Position) -> None:
    """A position has no mines to play against, so it is shown with its odds."""
    cells = "".join(position.rows)
    page.lend_board(
        {
            "board": {"width": position.width, "height": position.height, "cells": cells},
            "status": "playing",
            "minesLeft": position.mines - cells.count("F"),
            "clock": {"ms": 0, "at": 0, "runs": False},
        }
    )
    text = (
        f"A position with {words.count(position.mines, 'mine')}, and each cell's odds in percent."
    )
    page.note(ui.tag("p", text), ui.button("Close position", "viewer.close"))
    page.say(text)
    page.think(
        "review", "teach.overlay", str(position), then=lambda odds: page.frame.update(odds=odds)
    )
