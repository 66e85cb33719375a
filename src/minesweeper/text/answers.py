"""Why an answer to an exercise is right or wrong."""

from minesweeper.analysis.answers import Answer
from minesweeper.solver.deductions import explain
from minesweeper.text import words
from minesweeper.text.language import _, sentences
from minesweeper.text.proofs import Reason, reason

# Translators, of "{risk}": {risk} is a chance of a mine: "12%", "under 1%" or "over 99%".


def answer_reason(answer: Answer) -> Reason:
    """It gives away nothing but what concerns the answer's own cell."""
    cell, risk = answer.cell, words.percent(answer.risk)
    if answer.verdict in ("proved", "disproved"):
        mine = answer.risk == 1
        why = reason(answer.position, explain(answer.position, cell, mine=mine))
        lead = ""
        if answer.verdict == "disproved":
            lead = (
                _("That cell is a mine.") if mine else _("That cell is safe, so it takes no flag.")
            )
        marks = why.marks | {cell: "mine" if mine else "safe"}
        return Reason(sentences(lead, why.text), sentences(lead, why.speech), marks)
    if answer.verdict == "safest guess":
        text = _(
            "No cell is certainly safe, and none has less risk than this one's {risk}.", risk=risk
        )
    elif answer.flags:
        text = _("That cell may be safe: its chance of a mine is {risk}.", risk=risk)
    elif answer.odds.safe:
        text = _(
            "That would be a guess with {risk} risk, and another cell is certainly safe.", risk=risk
        )
    else:
        text = _("That cell has {risk} risk, and another has less.", risk=risk)
    return Reason(text, text, {cell: "guess"})
