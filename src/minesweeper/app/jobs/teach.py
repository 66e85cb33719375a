"""Hints, the odds overlay and the verdict on a loss."""

from collections import Counter
from typing import Any

from minesweeper.analysis.verdict import judge
from minesweeper.app import words
from minesweeper.app.reasons import Reason, reason
from minesweeper.core.board import WRONG_FLAG
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.position import Position
from minesweeper.core.record import Record
from minesweeper.solver.deductions import explain, simplest_safe
from minesweeper.solver.guess import best_move
from minesweeper.solver.odds import Odds, odds_of
from minesweeper.solver.proofs import Deduction

Step = dict[str, Any]


def hint(text: str) -> list[Step]:
    """The steps of a hint. Each has `text`, and may have `speech`, `marks` and a `cell`."""
    position = Position.parse(text)
    shown, odds = "".join(position.rows), odds_of(position)
    wrong = next((cell for cell in odds.safe if shown[cell] == "F"), None)
    if wrong is not None:
        why = _why(position, explain(position, wrong, mine=False))
        where = "This flag is wrong: the cell is safe."
        return _steps(position, "One of your flags is wrong.", where, wrong, "wrong", why)
    if odds.safe:
        deduction = simplest_safe(position, odds)
        cell = deduction.safe[0] if deduction else odds.safe[0]
        why = _why(position, deduction)
        return _steps(position, "There is a safe move.", "This cell is safe.", cell, "safe", why)
    x, y = best_move(position)
    cell = y * position.width + x
    if odds.exact:
        whether = "No cell is certain, so you have to guess."
    else:
        whether = "This is too tangled to count exactly, and no safe cell was found."
    where = f"The best guess is this cell: {_chance(odds, odds.chance[cell] or 0)}."
    return _steps(position, whether, where, cell, "guess", None)


def _steps(
    position: Position, whether: str, where: str, cell: int, mark: str, why: Reason | None
) -> list[Step]:
    place = f"It is at {words.place(cell, position.width)}."
    steps: list[Step] = [
        {"text": whether, "next": "Where?"},
        {"text": where, "speech": f"{where} {place}", "marks": {cell: mark}, "cell": cell},
    ]
    if why:
        steps[-1]["next"] = "Why?"
        steps.append({"text": why.text, "speech": why.speech, "marks": why.marks | {cell: mark}})
    if mark == "wrong":
        steps[-1]["flag"] = cell
    return steps


def _why(position: Position, deduction: Deduction | None) -> Reason:
    if deduction:
        return reason(position, deduction)
    whole = "It follows from the whole board; there is no short proof."
    return Reason(whole, whole, {})


def _chance(odds: Odds, chance: float) -> str:
    return f"{'' if odds.exact else 'an estimated '}{words.percent(chance)} risk"


def overlay(text: str) -> dict[str, Any]:
    """Whole percentages. Only a certainty reads 0 or 100; most cells share the figure `rest`."""
    odds = odds_of(Position.parse(text))
    about = "" if odds.exact else "~"
    cells = {
        cell: f"{about}{min(max(round(100 * chance), 1), 99)}"
        for cell, chance in enumerate(odds.chance)
        if chance is not None
    }
    cells |= dict.fromkeys(odds.safe, "0") | dict.fromkeys(odds.mines, "100")
    rest = Counter(cells.values()).most_common(1)[0][0]
    others = {cell: figure for cell, figure in cells.items() if figure != rest}
    return {"cells": others, "rest": rest, "exact": odds.exact}


def verdict(text: str) -> Step:
    """Why a game was lost, as a `title`, `text`, `speech` and `marks`."""
    game = Playthrough.of(Record.from_json(text))
    move = game.events[-1]
    board = Playthrough.of(game.record, until=-1).board
    position, cell = board.position, move.y * board.width + move.x
    odds = odds_of(position)
    if move.kind == "chord":
        wrong = [other for other in board.around(cell) if game.board.cells[other] == WRONG_FLAG]
        line = "Your chord trusted the crossed flag, which had no mine under it."
        proved = next((other for other in wrong if other in odds.safe), None)
        why = None if proved is None else _why(position, explain(position, proved, mine=False))
        return _verdict("Wrong flag.", line, dict.fromkeys(wrong, "wrong"), why)
    judged = judge(odds, [cell])
    if judged.judgement == "mistake":
        why = _why(position, explain(position, cell, mine=True))
        return _verdict("Mistake.", "That cell had to be a mine.", {}, why)
    risk = f"That cell had {_chance(odds, judged.risk)}"
    if judged.judgement == "needless guess":
        deduction = simplest_safe(position, odds)
        safe = deduction.safe[0] if deduction else odds.safe[0]
        told = _verdict("Needless guess.", f"{risk}, and the ticked one was safe.", {safe: "safe"})
        told["speech"] += f" It is at {words.place(safe, board.width)}."
        return told
    best = words.percent(judged.least_risk)
    if best == words.percent(judged.risk):
        return _verdict(
            "Forced guess.", f"{risk}, and no cell was better than {best}. Bad luck.", {}
        )
    safest = odds.chance.index(judged.least_risk)
    line = f"{risk}; the best, marked with a question mark, had {best}."
    return _verdict("Forced guess.", line, {safest: "guess"})


def _verdict(title: str, line: str, marks: dict[int, str], why: Reason | None = None) -> Step:
    why = why or Reason("", "", {})
    return {
        "title": title,
        "text": f"{line} {why.text}".strip(),
        "speech": f"{line} {why.speech}".strip(),
        "marks": why.marks | marks,
    }
