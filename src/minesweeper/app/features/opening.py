"""Files and links that the player opens. A bad one leaves the current game alone."""

from base64 import b64decode

from minesweeper.app.features import analysis, files, puzzles, viewer
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.modes.fixed import Fixed
from minesweeper.app.modes.ghost import Ghost
from minesweeper.core.errors import MinesweeperError, quoted
from minesweeper.core.layout import Layout
from minesweeper.core.record import Record
from minesweeper.formats.files import MAX_BYTES, as_text, is_backup, read
from minesweeper.text.language import _, explained, sentences
from minesweeper.ui import links
from minesweeper.ui.messages import ImportFiles, ImportOpened, OpenFile, OpenLink, ShowCompete
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import tag

_COLLECTIONS = ".zip", ".evfs"


class AddToHistory(Message, type="opening.add"): ...


class Opening(Feature):
    _opened: ImportOpened | None = None  # The file that the viewer shows.

    @handles(OpenFile)
    def open_file(self, message: OpenFile) -> None:
        if _holds_many_games(message) or self.session.dialog == "importing":
            self.context.posted.append(ImportFiles(choice=message.choice))
            return
        self.session.close_dialog()
        data, name = files.received(message, MAX_BYTES), quoted(message.name)
        if is_backup(data):
            self.screen.refuse(
                _("{name} is a backup. To use it, choose Import backup in Settings.", name=name)
            )
            return
        try:
            thing = read(data, message.name)
            if isinstance(thing, Record):
                viewer.watch(self.session, thing, add=AddToHistory())
                self._opened = ImportOpened(name=message.name, base64=message.base64 or "")
            elif isinstance(thing, Layout):
                self._play(thing, None)
            else:
                analysis.show(self.session, thing, as_text(data).decode(errors="replace"))
        except MinesweeperError as error:
            self.screen.refuse(
                sentences(_("{name} could not be opened.", name=name), explained(error))
            )

    @handles(AddToHistory)
    def add_to_history(self, message: AddToHistory) -> None:
        if self._opened:
            self.context.posted.append(self._opened)

    @handles(OpenLink)
    def open_link(self, message: OpenLink) -> None:
        if message.fragment == "#daily":
            self.context.posted.append(ShowCompete())
        if position := links.read_position(message.fragment):
            analysis.show(self.session, position)
        match links.read(message.fragment):
            case "replay", record:
                viewer.watch(self.session, record)
            case "board", record:
                self._play(*links.board_of(record))
            case "puzzle", record:
                self.session.switch(puzzles.from_link(self.session, record))
            case "ghost", record:
                self.session.switch(Ghost.against(self.context, record))

    def _play(self, layout: Layout, start: int | None) -> None:
        self.session.switch(Fixed.on(self.context, layout, start))
        self.screen.footnote(tag("p", _("This is a known board, so it sets no record.")))


def _holds_many_games(file: OpenFile) -> bool:
    if file.name.lower().endswith(".json"):  # Only a backup is too large to have been read.
        return file.size > MAX_BYTES or is_backup(b64decode((file.base64 or "")[:400]))
    return file.name.lower().endswith(_COLLECTIONS)
