"""Playing on from a moment of another game. It sets no record."""

from minesweeper.app.context import Context
from minesweeper.app.modes.base import Mode
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import Record
from minesweeper.text import words
from minesweeper.text.language import _


def resumed(context: Context, record: Record, events: int, kind: str = "practice") -> Playthrough:
    """A game of its own that stands after the record's first so many events."""
    game = Playthrough.of(record, until=events)
    game.info.clear()
    game.info.update(id=context.new_id(), kind=kind)
    game.pause()
    game.resume(context.now)
    game.assist(context.now)
    return game


class Practice(Mode):
    @property
    def caption(self) -> str:
        # Translators: a noun: a game that sets no record.
        return _("Practice")

    @property
    def title(self) -> str:
        return _("{level} practice", level=words.level_name(self.game.rules.level))
