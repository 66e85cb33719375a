"""The analysis board: a position that can be drawn on, with its controls and the solver's word."""

from functools import partial

from minesweeper.analysis.drawing import Drawing
from minesweeper.app.jobs.analysis import Study
from minesweeper.app.session import VIEW_LANE, Session, View
from minesweeper.app.storage import drawings
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.position import Position
from minesweeper.core.rules import given_rules
from minesweeper.text.language import _, pgettext, sentences
from minesweeper.ui import board, widgets
from minesweeper.ui.frames import Marks, Node
from minesweeper.ui.messages import AskBestMove, CloseViewer, NextProof, UndoDrawing
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import tag

ASK = "?"  # The tool that draws nothing, and explains the cell.
LOOKS = tuple("HF012345678")


class ChooseTool(Message, type="analysis.tool"):
    tool: str


class SetMines(Message, type="analysis.mines"):
    value: str = ""


class SharePosition(Message, type="analysis.share"): ...


def name_of(look: str) -> str:
    names = {
        # Translators: what is drawn in a cell: it is not yet open.
        "H": pgettext("a cell", "Covered"),
        # Translators: what is drawn in a cell; the noun.
        "F": pgettext("a cell", "Flag"),
        # Translators: what is drawn in a cell: it is open, with no number.
        "0": pgettext("a cell", "Blank"),
    }
    return names.get(look, look)


def size_of(position: Position) -> str:
    # Translators: read aloud: a board's size, and all its mines.
    return _(
        "Columns: {width}. Rows: {height}. Mines: {mines}.",
        width=position.width,
        height=position.height,
        mines=position.mines,
    )


class AnalysisBoard(View):
    """Only a change of tool builds the controls again, which would lose a press or typed text."""

    takes_presses = True

    def __init__(self, session: Session, position: Position) -> None:
        self._session, self._context = session, session.context
        self._screen = session.context.screen
        self.drawing = Drawing(position)
        self.tool = "1" if drawings.is_blank(position) else ASK
        self.game = _as_game(position)
        self._shown = position
        self._line = self._said = ""
        self._warnings: list[str] = []  # Said again with the first answer, which follows at once.
        self._marks: Marks = {}
        self._proofs = 0  # How many of this position's have been asked for.

    def open(self, warnings: list[str]) -> None:
        context, frame = self._context, board.whole(self.game, 0)
        frame["clock"]["runs"], frame["caption"] = False, _("Analysis")
        self._session.open_view(self, frame)
        self._write_controls()
        self._warnings = warnings
        self._screen.footnote(*(tag("p", tag("strong", it)) for it in warnings))
        self._screen.say(self.status(), self._advice(), *warnings)
        drawings.put(context.storage, context.page.seat, self._shown, None)
        context.later.append(partial(drawings.trim, context.storage))
        self._ask("summary")

    def status(self) -> str:
        return sentences(_("Analysis board."), size_of(self._shown), self._line)

    def write_again(self) -> None:
        self._screen.frame |= {"level": self.game.rules.level, "caption": _("Analysis")}
        self._screen.clear_footnotes()
        self._write_controls()
        self._ask("summary")

    def closed(self) -> None:
        self._context.storage.remove(drawings.SHOWN + self._context.page.seat)
        if not (self._session.view or drawings.is_blank(self._shown)):
            # Translators: Learn is a menu and Analysis its tab: use their labels.
            text = _("Your position is kept in Learn, under Analysis.")
            self._screen.footnote(widgets.quiet(text))
            self._screen.say(text)

    def choose(self, tool: str) -> None:
        self.tool = tool
        self._write_controls()

    def changed(self) -> None:
        """Show and store the drawing as it now is, and have it solved."""
        before, position = self._shown, self.drawing.position
        self._shown, self.game, self._proofs = position, _as_game(position), 0
        rows = enumerate(zip(before.rows, position.rows, strict=True))
        frame = self._screen.frame
        frame["changes"] = [(y * position.width, new) for y, (old, new) in rows if old != new]
        frame["minesLeft"] = self.game.mines_left
        frame.setdefault("values", {})["total"] = position.mines
        drawings.put(self._context.storage, self._context.page.seat, position, before)
        self._screen.odds(None)
        self._ask("summary")

    def explain(self, cell: int) -> None:
        self._ask("cell", cell)

    def next_proof(self) -> None:
        self._ask("proof", self._proofs)

    def best_move(self) -> None:
        self._ask("best")

    def tell(self, text: str) -> None:
        self._write(text, {})
        self._screen.say(text)

    def _ask(self, question: str, *arguments: int) -> None:
        # Translators: the odds are being worked out.
        self._write(_("Counting…") if question == "summary" else _("Thinking…"), {})
        self._context.jobs.ask(
            VIEW_LANE,
            f"analysis.{question}",
            str(self._shown),
            *arguments,
            then=partial(self._answer, question),
            failed=self.tell,
        )

    def _answer(self, question: str, study: Study) -> None:
        finding, odds, asked = study["finding"], study["odds"], question != "summary"
        text, speech = finding["text"], finding.get("speech", finding["text"])
        self._proofs += question == "proof"
        if not asked and odds and drawings.is_blank(self._shown):
            text = self._advice()
        self._screen.odds({**odds} if odds else None)
        self._write(text, finding.get("marks", {}))
        # While the player draws, the cursor stays put and only news is said.
        if asked or speech != self._said:
            self._screen.say(*self._warnings, speech)
        self._said, self._warnings = speech, []
        if asked and "cell" in finding:
            self._screen.frame["cursor"] = board.cursor(finding["cell"], self._shown.width)

    def _advice(self) -> str:
        if self.tool == ASK:
            return _("Press a covered cell to ask why, or choose something to draw.")
        return _("Choose what to draw and press a cell, or type 0 to 8 at the cursor.")

    def _write(self, text: str, marks: Marks) -> None:
        self._line, self._marks = text, marks
        self._screen.mark(self, marks)
        self._screen.frame.setdefault("values", {})["finding"] = text

    def _write_controls(self) -> None:
        total = widgets.number("total", self._shown.mines, send=SetMines())
        editing = (
            tag("label", _("Mines"), total),
            widgets.button(_("Undo"), UndoDrawing(), name="undo"),
            widgets.button(_("Redo"), UndoDrawing(redo=True), name="redo"),
            widgets.button(_("Share"), SharePosition()),
        )
        asking = (
            # Translators: a button: show the next deduction that this position allows.
            widgets.button(_("Next proof"), NextProof()),
            widgets.button(_("Best move"), AskBestMove()),
            # Translators: a button that leaves the analysis board.
            widgets.button(_("Close position"), CloseViewer()),
        )
        tools = map(self._tool, (ASK, *LOOKS))
        controls = tag(
            "div.analysis",
            tag("div.palette", *tools, role="group", aria_label=_("What a press on a cell does")),
            tag("div.row", *editing),
            tag("div.row", *asking),
            tag("p", self._line, name="finding"),
        )
        self._screen.note(self, controls, marks=self._marks)

    def _tool(self, tool: str) -> Node:
        return tag(
            "button",
            # Translators: a very small button, for five letters or so. It explains the cell that is
            # pressed.
            _("Why?") if tool == ASK else widgets.diagram(name_of(tool), [tool]),
            type="button",
            send=ChooseTool(tool=tool),
            # Translators: W is a key, and stays W.
            title=_("Explain a cell (W)") if tool == ASK else name_of(tool),
            aria_pressed=str(tool == self.tool).lower(),
        )


def _as_game(position: Position) -> Playthrough:
    """For the counter, and for the keys that read the board aloud."""
    cells = "".join(position.rows)
    game = Playthrough(given_rules(position.width, position.height, 0, "off"))
    game.status = "playing"
    game.board.cells[:] = cells.encode()
    # Rules allow no board that is all mines, and a position can be one.
    game.board.flags = cells.count("F") - position.mines
    return game
