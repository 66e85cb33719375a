"""Opening the analysis board, drawing on it, asking about it and sharing it."""

from collections.abc import Callable

from minesweeper.app.features import analysis_tab, files, learn
from minesweeper.app.features.analysis_board import (
    ASK,
    LOOKS,
    AnalysisBoard,
    ChooseTool,
    SetMines,
    SharePosition,
    name_of,
)
from minesweeper.app.features.analysis_tab import AnalyseBoard, OpenKept, Paste, StartEmpty
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.session import Session
from minesweeper.app.storage import drawings
from minesweeper.app.storage.table import Task
from minesweeper.core.errors import MinesweeperError
from minesweeper.core.position import Position, doubts
from minesweeper.formats.files import write
from minesweeper.text import numbers, words
from minesweeper.text.language import _, explained, ngettext
from minesweeper.ui import addresses, links, widgets
from minesweeper.ui.messages import AskBestMove, DrawCell, NextProof, ReopenAnalysis, UndoDrawing
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, tag


class SavePosition(Message, type="analysis.save"): ...


def overview(session: Session) -> Task[list[Child]]:
    return analysis_tab.body(session)


def show(session: Session, position: Position, text: str = "") -> None:
    """`text` is what the position was read from, if a person may have typed it."""
    AnalysisBoard(session, position).open([_(it) for it in doubts(text)])


class Analysis(Feature):
    @property
    def _board(self) -> AnalysisBoard | None:
        return self.session.view if isinstance(self.session.view, AnalysisBoard) else None

    # Opening it.

    @handles(AnalyseBoard)
    def analyse_board(self, message: AnalyseBoard) -> None:
        session = self.session
        if self._board:
            return
        if session.mode.is_exercise and not session.view:
            session.close_dialog()
            self.screen.refuse(_("A lesson or puzzle cannot be analysed."))
            return
        if analysis_tab.costs_record(session):
            if not message.confirmed:
                warning = _("Analysis counts as help, so this game would set no record.")
                confirmed = AnalyseBoard(confirmed=True)
                # Translators: a question, and its button "Analyse", a verb.
                session.confirm(_("Analyse this game?"), warning, _("Analyse"), confirmed)
                return
            session.assist()
        show(session, (session.view or session).game.board.position)

    @handles(StartEmpty)
    def start_empty(self, message: StartEmpty) -> Task[None]:
        return self._submit(message.values or {}, analysis_tab.empty_board)

    @handles(Paste)
    def paste(self, message: Paste) -> Task[None]:
        typed = {"text": (message.values or {}).get("text", "")}
        return self._submit(typed, lambda it: Position.parse(numbers.narrow(it["text"])))

    def _submit(
        self, typed: dict[str, str], read: Callable[[dict[str, str]], Position]
    ) -> Task[None]:
        try:
            position = read(typed)
        except MinesweeperError as error:
            body = yield from analysis_tab.body(self.session, typed, explained(error))
            learn.open_tab(self.session, "analysis", body)
        else:
            show(self.session, position, numbers.narrow(typed.get("text", "")))

    @handles(OpenKept)
    def open_kept(self, message: OpenKept) -> Task[None]:
        found = [it for it in (yield from drawings.read(self.storage)) if it.key == message.key]
        if found:
            show(self.session, found[0].position)
        else:
            gone = widgets.error(_("That position has been changed in another tab."))
            learn.open_tab(self.session, "analysis", [gone, *(yield from overview(self.session))])

    @handles(ReopenAnalysis)
    def reopen(self, message: ReopenAnalysis) -> Task[None]:
        session, key = self.session, drawings.SHOWN + self.context.page.seat
        kept = yield from self.storage.load(key, drawings.load, reused=True)
        if self._board or not kept:
            return
        # The player may have gone on to something else while Python was starting.
        if session.view or (session.game.status == "playing" and not session.mode.is_exercise):
            self.storage.remove(key)
        else:
            show(session, kept.position)

    # Drawing.

    @handles(ChooseTool)
    def choose_tool(self, message: ChooseTool) -> None:
        if self._board and message.tool in (ASK, *LOOKS):
            self._board.choose(message.tool)

    @handles(DrawCell)
    def draw(self, message: DrawCell) -> None:
        board, x, y = self._board, message.x, message.y
        if not board or not board.game.contains(x, y):
            return
        look, width = message.look or board.tool, board.drawing.position.width
        if look == ASK and not message.dragged:
            board.explain(y * width + x)
        elif look in LOOKS:
            if message.look == "F" and board.drawing.look(x, y) == "F":
                look = "H"
            if board.drawing.draw(x, y, look, dragged=message.dragged):
                board.changed()
            self.screen.say(_drawn(look, y * width + x, width))

    @handles(SetMines)
    def set_mines(self, message: SetMines) -> None:
        if not (board := self._board):
            return
        position, text = board.drawing.position, numbers.narrow(message.value).strip()
        most = position.width * position.height
        if text.isdecimal() and len(text) < 12 and int(text) <= most:
            board.drawing.set_mines(int(text))
            board.changed()
        else:
            board.tell(
                _(
                    "Mines must be a whole number from 0 to {most}. The total is still {mines}.",
                    most=most,
                    mines=position.mines,
                )
            )

    @handles(UndoDrawing)
    def undo(self, message: UndoDrawing) -> None:
        if not (board := self._board):
            return
        before = board.drawing.position
        if (board.drawing.redo if message.redo else board.drawing.undo)():
            board.changed()
            # Translators: read aloud after Redo and Undo.
            self.screen.say(_("Redone.") if message.redo else _("Undone."))
            self.screen.say(_difference(before, board.drawing.position))
        else:
            board.tell(_("Nothing to redo.") if message.redo else _("Nothing to undo."))

    # Asking and sharing.

    @handles(NextProof)
    def next_proof(self, message: NextProof) -> None:
        if self._board:
            self._board.next_proof()

    @handles(AskBestMove)
    def best_move(self, message: AskBestMove) -> None:
        if self._board:
            self._board.best_move()

    @handles(SharePosition)
    def share(self, message: SharePosition) -> None:
        if not self._board:
            return
        position, site = self._board.drawing.position, self.context.page.site
        link = widgets.group(
            _("Link"),
            # Translators: labels a link. A position is a board as the player sees it.
            widgets.copyable(_("This position"), links.position_link(site, position)),
            widgets.quiet(_("The link holds the whole position; nothing is uploaded.")),
            addresses.warning(site),
        )
        text = widgets.group(
            _("A position as text"),
            analysis_tab.text_box(_("A position as text"), str(position), readonly=True),
            widgets.buttons(
                tag("button", _("Copy the text"), shell={"copy": str(position)}),
                widgets.button(_("Save as a file"), SavePosition()),
            ),
        )
        self.session.open_dialog("position", _("Share"), link, text, wide=True)

    @handles(SavePosition)
    def save(self, message: SavePosition) -> None:
        if self._board:
            files.offer(self.screen, "position.mine", write(self._board.drawing.position, "mine"))


def _difference(before: Position, after: Position) -> str:
    old, new = "".join(before.rows), "".join(after.rows)
    cells = [cell for cell, look in enumerate(new) if look != old[cell]]
    if not cells:
        return ngettext("{count} mine in all.", "{count} mines in all.", after.mines)
    if len(cells) > 1:
        return ngettext("{count} cell changed.", "{count} cells changed.", len(cells))
    return _drawn(new[cells[0]], cells[0], after.width)


def _drawn(look: str, cell: int, width: int) -> str:
    # Translators: read aloud: "Covered", "Flag", "Blank" or a digit is now at "row 1, column 2".
    return _("{look} at {place}.", look=name_of(look), place=words.place(cell, width))
