"""The Share dialog of a replay: links, and files for other programs."""

from minesweeper.app.features import files, viewer
from minesweeper.app.features.base import Feature, handles
from minesweeper.formats.files import write
from minesweeper.text.language import N_, _
from minesweeper.ui import addresses, links, widgets
from minesweeper.ui.messages import ShowSharing
from minesweeper.ui.protocol import Message

_LINKS = {
    "replay": N_("This replay"),
    "board": N_("The same board, to play"),
    "ghost": N_("A race against this replay"),
}
_FILES = {
    "evf": N_("EVF"),
    "rawvf": N_("RAWVF"),
    "mbf": N_("Board (MBF)"),
    "mine": N_("Position (.mine)"),
}
# Other programs' replays cannot hold a game with lives.
_FILES_WITH_LIVES = {"json": N_("Replay (JSON)"), "mbf": _FILES["mbf"]}


class SaveAs(Message, type="sharing.save"):
    extension: str


class Sharing(Feature):
    @handles(ShowSharing)
    def show(self, message: ShowSharing) -> None:
        if not (playback := viewer.watching(self.session)):
            return
        site = self.context.page.site
        boxes = (
            widgets.copyable(_(label), links.link(site, kind, playback.record))
            for kind, label in _LINKS.items()
            if not (playback.forgiving and kind == "ghost")
        )
        about = widgets.quiet(_("A link holds the whole game; nothing is uploaded."))
        kinds = _FILES_WITH_LIVES if playback.forgiving else _FILES
        saves = (widgets.button(_(label), SaveAs(extension=name)) for name, label in kinds.items())
        self.session.open_dialog(
            "sharing",
            _("Share"),
            widgets.group(_("Links"), addresses.warning(site), *boxes, about),
            # Translators: over buttons that name file formats.
            widgets.group(_("Save as"), widgets.buttons(*saves)),
            wide=True,
        )

    @handles(SaveAs)
    def save(self, message: SaveAs) -> None:
        if playback := viewer.watching(self.session):
            extension = message.extension
            thing = playback.game.board.position if extension == "mine" else playback.record
            name = f"{playback.record.rules.level}-{playback.total_ms / 1000:.2f}s.{extension}"
            files.offer(self.screen, name, write(thing, extension))
