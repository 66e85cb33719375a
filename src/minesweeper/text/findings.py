"""What the analysis board says about a position."""

from typing import NotRequired, TypedDict

from minesweeper.core.geometry import around
from minesweeper.core.position import Position
from minesweeper.solver.odds import Odds
from minesweeper.solver.proofs import Deduction
from minesweeper.text import words
from minesweeper.text.hints import it_is_at
from minesweeper.text.language import _, ngettext, sentences
from minesweeper.text.proofs import reason

# Translators, of "{place}": {place} is "row 1, column 2", and cannot be declined: brackets suit it.
# Translators, of "{risk}": {risk} is a chance of a mine: "12%", "under 1%" or "over 99%".

_SAME_RISK = 1e-9


class Finding(TypedDict):
    text: str
    speech: NotRequired[str]  # If it differs from the text.
    marks: NotRequired[dict[int, str]]
    cell: NotRequired[int]  # What it is about.


def impossible(position: Position, near: int | None) -> Finding:
    """`near` is where the solver met the trouble, or None if that was the mine total."""
    shown, lead = "".join(position.rows), _("This position is impossible.")
    for cell, look in enumerate(shown):
        if look in "HF0":
            continue
        room = sum(shown[it] in "HF" for it in around(position.width, position.height, cell))
        if room < int(look):
            why = ngettext(
                "The {number} at {place} touches {count} covered cell, which is too few.",
                "The {number} at {place} touches {count} covered cells, which is too few.",
                room,
                number=look,
                place=words.place(cell, position.width),
            )
            return {"text": sentences(lead, why), "marks": {cell: "clue"}, "cell": cell}
    if near is not None:
        place = words.place(near, position.width)
        why = _("No layout of mines fits the numbers around {place}.", place=place)
        return {"text": sentences(lead, why), "marks": {near: "clue"}, "cell": near}
    # Translators: "its" is the position's.
    why = ngettext(
        "Its cells do not fit a total of {count} mine. Try another total.",
        "Its cells do not fit a total of {count} mines. Try another total.",
        position.mines,
    )
    return {"text": sentences(lead, why)}


def summary(position: Position, odds: Odds) -> Finding:
    if not has_move(odds):
        return no_move()
    shown = "".join(position.rows)
    wrong = [cell for cell in odds.safe if shown[cell] == "F"]
    safe, mines = len(odds.safe), len(odds.mines)
    none = _("No cell is certainly safe.") if odds.exact else _("No safe cell was found.")
    lines = [ngettext("{count} cell is safe.", "{count} cells are safe.", safe) if safe else none]
    if mines:
        lines.append(ngettext("{count} cell is a mine.", "{count} cells are mines.", mines))
    if wrong:
        lines.append(ngettext("{count} flag is wrong.", "{count} flags are wrong.", len(wrong)))
    if not odds.exact:
        lines.append(_("This position is too tangled to count exactly. Odds with ~ are estimates."))
    elif any(chance and chance < 1 and shown[at] == "H" for at, chance in enumerate(odds.chance)):
        lines.append(_("Odds are the chance of a mine, in percent."))
    return {"text": sentences(*lines), "marks": dict.fromkeys(wrong, "wrong")}


def has_move(odds: Odds) -> bool:
    return any(chance is not None and chance < 1 for chance in odds.chance)


def no_move() -> Finding:
    return {"text": _("There is no move: every cell without a mine is open.")}


def proved(
    position: Position, cell: int, deduction: Deduction | None, lead: str = "", *, mine: bool
) -> Finding:
    why, place = reason(position, deduction), words.place(cell, position.width)
    if mine:
        claim = _("The cell at {place} is a mine.", place=place)
    else:
        claim = _("The cell at {place} is safe.", place=place)
    return {
        "text": sentences(lead, claim, why.text),
        "speech": sentences(lead, claim, why.speech),
        "marks": why.marks | {cell: "mine" if mine else "safe"},
        "cell": cell,
    }


def unproved(position: Position, odds: Odds, cell: int) -> Finding:
    place, chance = words.place(cell, position.width), odds.chance[cell]
    if chance is None:
        text = _("The cell at {place} is open. Ask about a covered one.", place=place)
    elif odds.exact:
        # Translators: either safe or a mine.
        text = _(
            "The cell at {place} could be either: its chance of a mine is {risk}.",
            place=place,
            risk=words.percent(chance),
        )
    else:
        text = _(
            "No proof was found for the cell at {place}. Its estimated chance of a mine is {risk}.",
            place=place,
            risk=words.percent(chance),
        )
    return {"text": text}


def no_proof(odds: Odds) -> Finding:
    if odds.safe or odds.mines:
        return {"text": _("The certain cells follow from the whole board, with no short proof.")}
    if odds.exact:
        return {"text": _("No covered cell is certain, so there is nothing to prove.")}
    return {"text": _("This is too tangled to count exactly, and no proof was found.")}


def guess(position: Position, odds: Odds, cell: int) -> Finding:
    chance = odds.chance[cell] or 0.0
    least = min(it for it in odds.chance if it is not None)
    risk, lowest = words.percent(chance), words.percent(least)
    text = _("The solver rates this guess the likeliest to win the game.")
    if not odds.exact:
        text = _("This is too tangled to tell which guess is likeliest to win.")
        aside = _("This cell has the lowest estimated risk, {risk}.", risk=risk)
    elif chance <= least + _SAME_RISK:
        aside = _("Its risk is {risk}, and no cell has less.", risk=risk)
    elif risk == lowest:
        aside = _("Its risk is {risk}, which is slightly above the lowest.", risk=risk)
    else:
        aside = _("Its risk is {risk}, though the lowest is {lowest}.", risk=risk, lowest=lowest)
    text = sentences(text, aside, it_is_at(cell, position.width))
    return {"text": text, "marks": {cell: "guess"}, "cell": cell}
