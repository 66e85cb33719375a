"""A puzzle that a page has written out: a partly opened board, to be played to its end."""

import re

from minesweeper.app.context import Context
from minesweeper.app.modes.base import Mode
from minesweeper.app.storage.table import Task
from minesweeper.core.errors import FormatError
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.position import Position
from minesweeper.core.rng import Rng
from minesweeper.solver.fitting import fitting_layout
from minesweeper.solver.odds import odds_of
from minesweeper.text.language import _
from minesweeper.text.verdicts import LossVerdict
from minesweeper.ui import widgets
from minesweeper.ui.frames import Marks
from minesweeper.ui.messages import NewGame
from minesweeper.ui.widgets import tag

MOST_CELLS = 10_000


def _read(text: str) -> tuple[Position, Position]:
    """The position as it is shown, and with a flag on each `*` too."""
    text = text.replace("/", "\n").lstrip("\ufeff").strip()
    size, *rows = re.split(r"[\r\n]", text, maxsplit=1)
    # The library takes these for a flag and a covered cell, as some programs write them.
    for number, row in enumerate(filter(str.strip, "".join(rows).splitlines()), 1):
        if typo := re.search("[OIoi]", row):
            # Translators: the letter is O or I, typed for the digit 0 or 1.
            raise FormatError(
                "Row {row} has the letter {letter}. Did you mean the digit {digit}?",
                row=number,
                letter=typo[0],
                digit=int(typo[0] in "Ii"),
            )
    shown, mined = (
        Position.parse("\n".join([size, *(it.replace("*", sign) for it in rows)])) for sign in "HF"
    )
    if shown.width * shown.height > MOST_CELLS:
        raise FormatError("A puzzle can have at most {limit:,} cells.", limit=MOST_CELLS)
    return shown, mined


class FromPosition(Mode):
    """The player did not make its first moves, so it has no figures and is never counted."""

    is_exercise = True
    may_turn = False  # The page may speak of its top row.

    def __init__(self, context: Context, game: Playthrough) -> None:
        super().__init__(context, game)
        try:
            self._set = Playthrough.of(game.record, until=int(game.info["events"]))
        except (KeyError, ValueError):
            raise FormatError("A saved puzzle is damaged.") from None

    @staticmethod
    def new(context: Context, text: str) -> "FromPosition":
        shown, mined = _read(text)
        # Every reader of the page gets the same mines.
        layout = fitting_layout(mined, Rng(str(mined)))
        cells = "".join(shown.rows)
        covered = [cell for cell, look in enumerate(cells) if not look.isdigit()]
        if len(covered) == shown.mines:
            raise FormatError("This position has no safe cell left to open.")
        game = Playthrough.on(layout, {"id": context.new_id(), "kind": "position"})
        # Flags keep a blank from opening more than the text shows.
        moves = [("flag", cell) for cell in covered]
        moves += [("open", cell) for cell, look in enumerate(cells) if look.isdigit()]
        moves += [("flag", cell) for cell in covered if cells[cell] == "H"]
        for kind, cell in moves:
            game.move(kind, cell % shown.width, cell // shown.width)
        game.info["events"] = str(len(game.events))
        return FromPosition(context, game)

    @property
    def worth_keeping(self) -> bool:
        return not self.game.over

    def shown(self) -> None:
        if self.game.board.cells == self._set.board.cells:
            self.game = self._as_set()
            self.screen.tell(self, _("Open every safe cell."))
        elif self.game.over:
            self.moved()
        self.game.resume(self.context.now)

    def moved(self) -> None:
        if self.game.status == "won":
            self._end(_("Solved!"))
        elif self.game.status == "lost":
            self._end(_("You hit a mine."))
            if self._flags_are_proved():
                record = self.game.record.to_json()
                self.context.jobs.ask(
                    "verdict", "teach.verdict", record, then=self._explain, failed=self.screen.alert
                )

    def next_game(self) -> Task[Mode | None]:
        yield from ()
        game = self._as_set()
        game.info["id"] = self.context.new_id()
        return FromPosition(self.context, game)

    def _as_set(self) -> Playthrough:
        game = Playthrough.of(self._set.record)
        game.info.update(self.game.info)
        game.status = "ready"  # The clock waits for the player's own first opening.
        return game

    def _flags_are_proved(self) -> bool:
        """A verdict trusts no flag, and so would misjudge a player who was given one as a fact."""
        position = self._set.board.position
        flags = {cell for cell, look in enumerate("".join(position.rows)) if look == "F"}
        return not flags or flags <= set(odds_of(position).mines)

    def _explain(self, verdict: LossVerdict) -> None:
        self._end(verdict["title"], verdict["text"], verdict["marks"])
        self.screen.say(verdict["speech"])

    def _end(self, headline: str, why: str = "", marks: Marks | None = None) -> None:
        label = _("Play again") if self.game.status == "won" else _("Try again")
        again = widgets.buttons(widgets.button(label, NewGame()))
        self.screen.note(self, tag("p", tag("strong", headline), " ", why), again, marks=marks)
        self.screen.say(headline)
