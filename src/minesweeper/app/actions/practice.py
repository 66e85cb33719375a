"""Playing on from a moment of another game."""

from minesweeper.app import shelf
from minesweeper.app.page import Page
from minesweeper.app.ui import Message
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import Record


def on_go_back(page: Page, message: Message) -> None:
    """Return to just before the fatal move. The loss stays counted."""
    game = page.game
    if game.status == "lost":
        play_on(page, game.record, len(game.events) - 1)


def play_on(page: Page, record: Record, events: int) -> None:
    game = Playthrough.of(record, until=events)
    kind = "fixed" if game.info.get("kind") == "fixed" else "practice"
    game.info.clear()
    game.info.update(page.new_info(kind))
    game.pause()
    game.resume(page.now)
    shelf.put_by(page)
    page.show(game)
    page.assist()
    page.tell("Play on from here.", "Assisted practice: this game sets no record.")
