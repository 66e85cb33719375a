"""A hint in steps: whether there is a safe move, where it is, and why."""

from typing import NotRequired, TypedDict

from minesweeper.analysis.hints import Hint
from minesweeper.core.position import Position
from minesweeper.text import words
from minesweeper.text.language import _, sentences
from minesweeper.text.proofs import reason

# Translators, of "{place}": {place} is "row 1, column 2", and cannot be declined: brackets suit it.
# Translators, of "{risk}": {risk} is a chance of a mine: "12%", "under 1%" or "over 99%".
# Translators, of "{least}": {least} is the lowest such chance on the board.


class HintStep(TypedDict):
    text: str
    speech: NotRequired[str]  # If it differs from the text.
    next: NotRequired[str]  # The label of the button that leads on.
    marks: NotRequired[dict[int, str]]
    cell: NotRequired[int]  # Where the cursor goes.
    flag: NotRequired[int]  # A wrong flag. Taking it off ends the hint.


def hint_steps(position: Position, hint: Hint) -> list[HintStep]:
    whether, where = _whether_and_where(hint)
    marks: dict[int, str] = {hint.cell: hint.kind}
    speech = sentences(where, it_is_at(hint.cell, position.width))
    steps: list[HintStep] = [
        # Translators: a button that shows the hint's cell.
        {"text": whether, "next": _("Where?")},
        {"text": where, "speech": speech, "marks": marks, "cell": hint.cell},
    ]
    if hint.kind != "guess":
        why = reason(position, hint.deduction)
        # Translators: a button that explains the hint.
        steps[-1]["next"] = _("Why?")
        steps.append({"text": why.text, "speech": why.speech, "marks": why.marks | marks})
    if hint.kind == "wrong":
        steps[-1]["flag"] = hint.cell
    return steps


def it_is_at(cell: int, width: int) -> str:
    # Translators: "it" is a cell.
    return _("It is at {place}.", place=words.place(cell, width))


def _whether_and_where(hint: Hint) -> tuple[str, str]:
    if hint.kind == "wrong":
        return _("One of your flags is wrong."), _("This flag is wrong: the cell is safe.")
    if hint.kind == "safe":
        return _("There is a safe move."), _("This cell is safe.")
    risk = words.percent(hint.risk)
    if hint.exact:
        whether = _("No cell is certainly safe, so you have to guess.")
        where = _("The best guess is this cell: {risk} risk.", risk=risk)
    else:
        whether = _("This is too tangled to count exactly, and no safe cell was found.")
        where = _("The best guess is this cell: an estimated {risk} risk.", risk=risk)
    if (least := words.percent(hint.least_risk)) == risk:
        return whether, where
    trade = _("The safest has {least}, but this one looks likelier to win the game.", least=least)
    return whether, sentences(where, trade)
