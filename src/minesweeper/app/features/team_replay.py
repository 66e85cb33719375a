"""Who did what in the replay of a co-op game."""

from collections import Counter

from minesweeper.core.board import COVERED, EXPLODED, Spans
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import MOVES, Event, Record, events_of, info_of
from minesweeper.text import numbers
from minesweeper.text.language import _, pgettext
from minesweeper.ui import team, widgets
from minesweeper.ui.frames import Node, Team
from minesweeper.ui.widgets import tag


class TeamReplay:
    def __init__(self, record: Record) -> None:
        seats, info = {event.player for event in events_of(record)} - {0}, info_of(record)
        self._given = {seat: info.get(f"player{seat}") for seat in sorted(seats)}
        self.rewind()

    @property
    def names(self) -> dict[int, str]:
        return {seat: it or _("Player {number}", number=seat) for seat, it in self._given.items()}

    def rewind(self) -> None:
        self._opened: Counter[int] = Counter()
        self._hits: Counter[int] = Counter()
        self._cells: dict[int, int] = {}
        self._changed: dict[int, int] = {}  # Since the last frame.
        self._pointers: dict[int, tuple[float, float]] = {}

    def apply(self, game: Playthrough, event: Event) -> Spans:
        board, seat = game.board, event.player
        before, spans = bytes(board.cells), game.apply(event)
        if not (seat and event.kind in MOVES and game.contains(event.x, event.y)):
            return spans
        self._pointers[seat] = event.x + 0.5, event.y + 0.5
        for cell in {cell for span in spans for cell in range(*span)}:  # Spans may overlap.
            if (look := board.cells[cell]) == before[cell]:
                continue
            self._opened[seat] += board.is_open(cell)
            self._hits[seat] += look == EXPLODED
            # The mines and flags that the end of the game shows are nobody's work.
            if board.is_open(cell) or look == EXPLODED or not game.over:
                self._cells[cell] = self._changed[cell] = 0 if look == COVERED else seat
        return spans

    def frame(self, *, whole: bool = False) -> Team:
        cells, self._changed = self._changed, {}
        if not whole:
            return {"pointers": self._pointers, "cells": cells}
        members = {seat: (name, team.colour(seat)) for seat, name in self.names.items()}
        return {"members": members, "pointers": self._pointers, "cells": dict(self._cells)}

    def table(self, record: Record) -> Node:
        """Everyone's part in the whole game."""
        whole, game = TeamReplay(record), Playthrough(record.rules)
        for event in events_of(record):
            whole.apply(game, event)
        opened = whole._opened
        rows = (
            (
                tag("span", team.swatch(seat), " ", self.names[seat]),
                numbers.whole(opened[seat]),
                numbers.percent(opened[seat] / (opened.total() or 1)),
                numbers.whole(whole._hits[seat]),
            )
            for seat in sorted(self.names, key=lambda seat: -opened[seat])
        )
        # Translators: heads of narrow columns: who, the cells opened, their percentage, and mines
        # hit.
        heads = _("Player"), _("Cells"), pgettext("of the work", "Share"), _("Mines hit")
        # Translators: a table's name, read aloud: each player's part in a co-op game.
        return widgets.table(_("Who did what"), heads, rows)
