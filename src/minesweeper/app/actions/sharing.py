"""The Share panel of a replay: links, and files for other programs."""

from minesweeper.app import files, links, ui
from minesweeper.app.page import Page
from minesweeper.app.ui import Message, tag
from minesweeper.formats.files import write

_LINKS = {
    "replay": "This replay",
    "board": "The same board, to play",
    "ghost": "A race against this replay",
}
_FILES = {"evf": "EVF", "rawvf": "RAWVF", "mbf": "Board (MBF)", "mine": "Position (.mine)"}


def on_show(page: Page, message: Message) -> None:
    if not (playback := page.playback):
        return
    boxes = (
        ui.copyable(label, links.link(page.site, kind, playback.record))
        for kind, label in _LINKS.items()
    )
    local = page.site.startswith(("http://127.", "http://localhost"))
    reach = "A link holds the whole game; nothing is uploaded."
    if local:
        reach += " This address works only for someone who runs the game on their own computer."
    saves = (ui.button(label, "sharing.save", extension=name) for name, label in _FILES.items())
    page.panel(
        "Share",
        ui.group("Links", *boxes, tag("p.quiet", reach)),
        ui.group("Save as", ui.buttons(*saves)),
        wide=True,
    )


def on_save(page: Page, message: Message) -> None:
    if playback := page.playback:
        extension = message["extension"]
        thing = playback.game.board.position if extension == "mine" else playback.record
        name = f"{playback.record.rules.level}-{playback.total_ms / 1000:.2f}s.{extension}"
        files.offer(page, name, write(thing, extension))
