"""The library's `explain` and `review`."""

from dataclasses import dataclass

from minesweeper.analysis import review as analysis
from minesweeper.analysis.verdict import Judgement
from minesweeper.core.errors import check_type
from minesweeper.core.position import Position
from minesweeper.core.record import Record
from minesweeper.solver.deductions import all_steps
from minesweeper.solver.odds import odds_of
from minesweeper.solver.proofs import Pattern
from minesweeper.text.proofs import reason, step_in_words
from minesweeper.text.review import describe

Cells = tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Step:
    """With the steps before it, its `numbers` prove `safe` to be safe and `mines` to be mines."""

    safe: Cells
    mines: Cells
    numbers: Cells
    pattern: Pattern | None
    text: str


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """A click or chord that opened something, judged by what could be known at the time."""

    ms: int
    x: int
    y: int
    judgement: Judgement
    risk: float
    least_risk: float
    fatal: bool
    exact: bool
    text: str


def explain(position: Position) -> list[Step]:
    """Steps that prove every certain cell, simplest first. Flags are not trusted.

    Raises `MinesweeperError` if no layout fits the position.
    """
    check_type(position, Position)

    def cells(indices: tuple[int, ...] | list[int]) -> Cells:
        return tuple((cell % position.width, cell // position.width) for cell in indices)

    odds = odds_of(position)
    found = all_steps(position, odds)
    steps = [
        Step(
            cells(it.safe),
            cells(it.mines),
            cells(it.clues),
            it.pattern,
            step_in_words(position, it),
        )
        for it in found
    ]
    proved = {cell for step in found for cell in (*step.safe, *step.mines)}
    safe, mines = ([cell for cell in it if cell not in proved] for it in (odds.safe, odds.mines))
    if safe or mines:
        numbers = [cell for cell, sign in enumerate("".join(position.rows)) if sign.isdigit()]
        text = reason(position, None).text
        steps.append(Step(cells(safe), cells(mines), cells(numbers), None, text))
    return steps


def review(record: Record) -> list[ReviewedMove]:
    """The moves that opened something, in order."""
    check_type(record, Record)
    return [
        ReviewedMove(
            it.ms,
            it.x,
            it.y,
            it.judgement,
            it.risk,
            it.least_risk,
            it.fatal,
            it.exact,
            describe(it),
        )
        for it in analysis.review(record).moves
    ]
