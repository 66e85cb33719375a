"""Judging a move by what could be known when it was made."""

from dataclasses import dataclass
from typing import Literal

from minesweeper.solver.odds import Odds

Judgement = Literal["safe", "forced guess", "needless guess", "mistake"]


@dataclass(frozen=True, slots=True)
class Verdict:
    judgement: Judgement
    cell: int  # The riskiest of the cells opened.
    risk: float  # Its chance of a mine.
    least_risk: float  # The lowest chance of a mine anywhere.


def judge(odds: Odds, cells: list[int]) -> Verdict:
    """Judge opening these cells at once: one for a click, and any number for a chord."""
    mined = set(cells).intersection(odds.mines)
    unproven = set(cells).difference(odds.safe)
    cell = max(sorted(mined or unproven or cells), key=lambda cell: odds.chance[cell] or 0.0)
    least = min(chance for chance in odds.chance if chance is not None)
    judgement: Judgement
    if mined:
        judgement = "mistake"
    elif not unproven:
        judgement = "safe"
    else:
        judgement = "needless guess" if odds.safe else "forced guess"
    return Verdict(judgement, cell, odds.chance[cell] or 0.0, least)
