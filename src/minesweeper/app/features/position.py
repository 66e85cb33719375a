"""The element's `position`."""

from minesweeper.app.features.base import Feature, handles
from minesweeper.app.modes.from_position import FromPosition
from minesweeper.app.storage.table import Task
from minesweeper.core.errors import FormatError, MinesweeperError
from minesweeper.ui.messages import ShowPosition


class Positions(Feature):
    @handles(ShowPosition)
    def show(self, message: ShowPosition) -> Task[None]:
        if message.atStart and self.session.game.under_way:
            return
        try:
            mode = FromPosition.new(self.context, message.text)
        except MinesweeperError as error:
            # The cause alone would seem to be about the board that stays.
            raise FormatError("The page's puzzle cannot be shown. {why}", why=error) from None
        yield from self.session.replace(mode)
