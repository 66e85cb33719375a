"""A game's figures, counted from its moves as the ranking sites count them."""

from dataclasses import dataclass

from minesweeper.analysis.board_metrics import BoardMetrics
from minesweeper.core.board import FLAG
from minesweeper.core.errors import check_type
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import AFTER_RIGHT, OFF_BOARD, Record, events_of


@dataclass(frozen=True, slots=True)
class Metrics:
    """A game's figures. Those of the board are None until its mines are dealt."""

    width: int
    height: int
    mines: int
    won: bool
    ms: int
    bbbv: int | None
    solved_bbbv: int
    left: int
    right: int
    double: int
    openings: int | None
    islands: int | None
    no_flags: bool  # No flag was ever put on a mine.

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.double

    @property
    def bbbv_per_second(self) -> float | None:
        """Solved 3BV a second, or None if no time passed."""
        return 1000 * self.solved_bbbv / self.ms if self.ms else None

    @property
    def efficiency(self) -> float | None:
        """Solved 3BV a click, or None without a click. Chords can take it above 1."""
        return self.solved_bbbv / self.clicks if self.clicks else None

    @property
    def estimated_ms(self) -> int | None:
        """The time for the whole board at this pace, or None if nothing was solved."""
        if not (self.bbbv and self.solved_bbbv):
            return None
        return round(self.ms * self.bbbv / self.solved_bbbv)


def measure(record: Record) -> Metrics:
    """The figures of a game, finished or not."""
    check_type(record, Record)
    rules, game = record.rules, Playthrough(record.rules)
    board, flagged = game.board, set()
    left = right = double = 0
    idle_right = False  # The last move was a right click that changed nothing.
    for event, changed in game.apply_all(events_of(record)):
        if event.kind == "open":
            left += 1
        elif event.kind == "chord":
            right -= idle_right and event.data == AFTER_RIGHT
            double += event.x != OFF_BOARD
        else:
            right += 1
            if changed and board.cells[changed[0][0]] == FLAG:
                flagged.add(changed[0][0])
        idle_right = event.kind in ("flag", "mark") and not changed
        if game.status == "ready" and not board.flags:
            left = right = double = 0
            idle_right = False
            flagged.clear()
    layout, won = board.layout, game.status == "won"
    work, solved = layout and BoardMetrics(layout), 0
    if work:
        opened = filter(board.is_open, range(len(board.cells)))
        solved = work.bbbv if won else work.solved_bbbv(opened)
    return Metrics(
        width=rules.width,
        height=rules.height,
        mines=rules.mines,
        won=won,
        ms=game.ms,
        bbbv=work.bbbv if work else None,
        solved_bbbv=solved,
        left=left,
        right=right,
        double=double,
        openings=work.openings if work else None,
        islands=work.islands if work else None,
        no_flags=not (layout and any(layout.cells[cell] == "*" for cell in flagged)),
    )
