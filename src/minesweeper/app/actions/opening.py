"""Files and links that the player opens. A bad one leaves the current game alone."""

from minesweeper.app import files, links, shelf, ui, words
from minesweeper.app.actions import viewer
from minesweeper.app.page import Page
from minesweeper.app.ui import Message
from minesweeper.core.errors import MinesweeperError, quoted
from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.position import Position
from minesweeper.core.record import Record


def on_file(page: Page, message: Message) -> None:
    from minesweeper.formats.files import MAX_BYTES, read

    page.close_panel()
    data = files.received(message, min(MAX_BYTES, files.REPLAY_LIMIT))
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
    match links.read(message["fragment"]):
        case "replay", record:
            viewer.watch(page, record)
        case "board", record:
            layout, (_, *first) = Playthrough.of(record).board.layout, links.opening_of(record)
            assert layout
            _play(page, layout, first[0].y * layout.width + first[0].x if first else None)


def _play(page: Page, layout: Layout, start: int | None) -> None:
    game = Playthrough.on(layout, page.new_info("fixed"))
    waits = shelf.put_by(page)
    page.show(game)
    text = "This is a known board, so it sets no record."
    if start is not None and layout.cells[start] == ".":
        page.point_out(start)
        text += " Start at the tick."
    page.tell(text, waits)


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
