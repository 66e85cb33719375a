"""A known board, from an attribute, a file or a link. It may have a ticked cell to start on."""

from typing import Self

from minesweeper.app.context import Context
from minesweeper.app.modes.base import Mode
from minesweeper.app.storage.table import Task
from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough
from minesweeper.text import words
from minesweeper.text.language import _
from minesweeper.ui import board
from minesweeper.ui.messages import Move
from minesweeper.ui.widgets import tag

# Translators, of "the tick": the check mark on the cell to start on.


class Fixed(Mode):
    repeats_board = True
    must_start_at_tick = False

    @classmethod
    def on(cls, context: Context, layout: Layout, start: int | None = None, **info: str) -> Self:
        info = {"id": context.new_id(), "kind": "fixed", **info}
        if start is not None:
            info["start"] = str(start)
        return cls(context, Playthrough.on(layout, info))

    @property
    def _tick(self) -> int | None:
        start = self.game.info.get("start")
        return int(start) if start and self.game.status == "ready" else None

    @property
    def worth_keeping(self) -> bool:
        return super().worth_keeping or self._tick is not None

    def refusal(self, move: Move) -> str:
        opens = move.move == "open" and self.game.contains(move.x, move.y)
        elsewhere = self._tick not in (None, move.y * self.game.rules.width + move.x)
        if self.must_start_at_tick and opens and elsewhere:
            return _("This board starts at the tick.")
        return ""

    def first_hint(self) -> str:
        return super().first_hint() if self._tick is None else _("Start at the tick.")

    def shown(self) -> None:
        if (tick := self._tick) is not None:
            width = self.game.rules.width
            self.screen.note(self, tag("p", _("Start at the tick.")), marks={tick: "safe"})
            self.screen.frame["cursor"] = board.cursor(tick, width)
            self.screen.say(_("Start at {place}.", place=words.place(tick, width)))

    def moved(self) -> None:
        if self.game.status != "ready":
            self.screen.release(self)

    def next_game(self) -> Task[Mode | None]:
        yield from ()
        layout, info = self.game.board.layout, self.game.info | {"id": self.context.new_id()}
        if not (layout and self.repeats_board):
            return None
        return type(self)(self.context, Playthrough.on(layout, info))
