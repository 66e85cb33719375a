"""The element's `position`."""

from minesweeper.app.features.base import Feature, handles
from minesweeper.app.modes.from_position import FromPosition
from minesweeper.app.storage.table import Task
from minesweeper.ui.messages import ShowPosition


class Positions(Feature):
    @handles(ShowPosition)
    def show(self, message: ShowPosition) -> Task[None]:
        if not (message.atStart and self.session.game.under_way):
            yield from self.session.replace(FromPosition.new(self.context, message.text))
