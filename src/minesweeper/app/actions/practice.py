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


def play_on(page: Page, record: Record, events: int, text: str = "Play on from here.") -> None:
    game = Playthrough.of(record, until=events)
    kind = "fixed" if record is page.game.record and game.info["kind"] == "fixed" else "practice"
    game.info.clear()
    game.info.update(page.new_info(kind))
    game.pause()
    game.resume(page.now)
    waits = shelf.put_by(page)
    page.show(game)
    page.assist()
    page.tell(text, f"Assisted practice: it sets no record. {waits}".strip())
