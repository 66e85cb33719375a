"""A deduction in sentences, with the marks that show it on the board."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from minesweeper.analysis.outline import Outline, outline
from minesweeper.core.position import Position
from minesweeper.solver.proofs import Deduction
from minesweeper.text import words
from minesweeper.text.language import _, ngettext, sentences

# Translators, of "{place}": {place} is a letter drawn on the cell, such as "B", or else "row 1,
#   column 2". Write what suits both, as in "the number {number} ({place})".
# Translators, of "{places}": {places} is one place or several, as in "row 1, column 2; row 3,
#   column 4".
# Translators, of "{other}": {other} is a second number on the board, with its own place.
# Translators, of "{shared}": {shared} is a count of mines from 1 to 7, which chooses no plural
#   form.
# Translators, of "{numbers}": {numbers} is a list such as "the 1 at A, the 2 at B and the 1 at C".

_MOST_NAMED = 6


@dataclass(frozen=True, slots=True)
class Reason:
    text: str = ""  # Names numbers by the letters drawn on them.
    speech: str = ""  # Names them by row and column.
    marks: dict[int, str] = field(default_factory=dict)


class _Clue(NamedTuple):
    number: int
    place: str
    need: int  # Its number less the mines already proved.


def reason(position: Position, deduction: Deduction | None) -> Reason:
    """Why a cell is certain. With no deduction, that it has no short proof."""
    if deduction is None:
        whole = _("It follows from the whole board; there is no short proof.")
        return Reason(whole, whole)
    shown, width, proof = "".join(position.rows), position.width, outline(position, deduction)

    def by_letter(cell: int) -> str:
        return proof.letters.get(cell) or words.place(cell, width)

    text = sentences(
        *(_step(step, shown, by_letter, _marked(step, proof)) for step in proof.steps),
        _legend(proof),
    )
    speech = sentences(
        _assumed(proof, width), *(step_in_words(position, step) for step in proof.steps)
    )
    return Reason(text, speech, proof.marks)


def step_in_words(position: Position, step: Deduction) -> str:
    """One step alone, for someone who sees no marks."""
    width = position.width
    outcome = _placed(step, width)
    return _step(step, "".join(position.rows), lambda cell: words.place(cell, width), outcome)


def _legend(proof: Outline) -> str:
    """What the marks mean that no step speaks of."""
    dashed = min(list(proof.marks.values()).count("support"), 2)
    if not proof.whole:
        known = _("Some of the marks come from earlier steps, too many to show.")
    elif not dashed:
        known = ""
    elif proof.assumed_mines and proof.assumed_safe:
        # Translators: these numbers have a dashed outline, and a tick marks a safe cell.
        known = ngettext(
            "The dashed number helps to prove the marked mines and the ticks.",
            "The dashed numbers help to prove the marked mines and the ticks.",
            dashed,
        )
    elif proof.assumed_mines:
        known = ngettext(
            "The dashed number helps to prove the marked mines.",
            "The dashed numbers help to prove the marked mines.",
            dashed,
        )
    else:
        known = ngettext(
            "The dashed number helps to prove the ticks.",
            "The dashed numbers help to prove the ticks.",
            dashed,
        )
    # Translators: a small digit in the corner of a number's cell.
    small = _("A small figure shows how many mines a number still needs.")
    return sentences(small if proof.reduced else "", known)


def _assumed(proof: Outline, width: int) -> str:
    mines = words.places(proof.assumed_mines[:_MOST_NAMED], width)
    safe = words.places(proof.assumed_safe[:_MOST_NAMED], width)
    return sentences(
        mines and _("Other numbers prove a mine at {places}.", places=mines),
        safe and _("Other numbers prove a safe cell at {places}.", places=safe),
    )


def _step(step: Deduction, shown: str, place: Callable[[int], str], outcome: str) -> str:
    """`outcome` ends a step that is too long to argue."""
    pairs = zip(step.clues, step.needs, strict=True)
    clues = [_Clue(int(shown[cell]), place(cell), need) for cell, need in pairs]
    if step.kind == "one number":
        proof = _one_full(clues[0]) if step.mines else _one_satisfied(clues[0], len(step.safe))
    elif step.kind == "two numbers":
        proof = _two_overlapping(step, *clues) if step.mines else _two_nested(step, *clues)
    elif step.pattern:
        proof = _line(step, clues)
    else:
        proof = sentences(_method(step, clues), outcome)
    if step.pattern:
        # Translators: a name such as "1-2-1", and then whole sentences.
        return _("{pattern} pattern: {proof}", pattern=step.pattern, proof=proof)
    return proof


def _one_full(clue: _Clue) -> str:
    fields = {"number": clue.number, "place": clue.place}
    if clue.need == clue.number == 2:
        return _(
            "The 2 at {place} needs 2 mines and has only 2 cells left, so both are mines.",
            place=clue.place,
        )
    if clue.need == 2:
        return _(
            "The {number} at {place} needs 2 more mines and has only 2 cells left, "
            "so both are mines.",
            **fields,
        )
    if clue.need == clue.number:
        return ngettext(
            "The {number} at {place} needs {count} mine and has only {count} cell left, "
            "so that is a mine.",
            "The {number} at {place} needs {count} mines and has only {count} cells left, "
            "so they are all mines.",
            clue.need,
            **fields,
        )
    return ngettext(
        "The {number} at {place} needs {count} more mine and has only {count} cell left, "
        "so that is a mine.",
        "The {number} at {place} needs {count} more mines and has only {count} cells left, "
        "so they are all mines.",
        clue.need,
        **fields,
    )


def _one_satisfied(clue: _Clue, safe: int) -> str:
    if clue.number == 0:
        return ngettext(
            "The 0 at {place} touches no mine, so its other neighbour is safe.",
            "The 0 at {place} touches no mine, so its other neighbours are safe.",
            safe,
            place=clue.place,
        )
    if clue.number == 1:
        return ngettext(
            "The 1 at {place} already has its mine, so its other neighbour is safe.",
            "The 1 at {place} already has its mine, so its other neighbours are safe.",
            safe,
            place=clue.place,
        )
    return ngettext(
        "The {number} at {place} already has all its mines, so its other neighbour is safe.",
        "The {number} at {place} already has all its mines, so its other neighbours are safe.",
        safe,
        number=clue.number,
        place=clue.place,
    )


def _two_nested(step: Deduction, first: _Clue, second: _Clue) -> str:
    """Every cell of the second number touches the first."""
    other = {"other": first.number, "other_place": first.place}
    fields = other | {"number": second.number, "place": second.place}
    if second.need == second.number:
        needs = ngettext(
            "The {number} at {place} needs {count} mine, "
            "in cells that all touch the {other} at {other_place}.",
            "The {number} at {place} needs {count} mines, "
            "in cells that all touch the {other} at {other_place}.",
            second.need,
            **fields,
        )
    else:
        needs = ngettext(
            "The {number} at {place} needs {count} more mine, "
            "in cells that all touch the {other} at {other_place}.",
            "The {number} at {place} needs {count} more mines, "
            "in cells that all touch the {other} at {other_place}.",
            second.need,
            **fields,
        )
    # Translators: to complete a number is to give it all its mines. "Its other cells" are those
    # which the two numbers do not share.
    safe = ngettext(
        "That completes the {other} at {other_place}, so its other cell is safe.",
        "That completes the {other} at {other_place}, so its other cells are safe.",
        len(step.safe),
        **other,
    )
    return sentences(needs, safe)


def _two_overlapping(step: Deduction, first: _Clue, second: _Clue) -> str:
    """The second number needs more mines than the shared cells can hold."""
    other = {"other": first.number, "other_place": first.place}
    fields = other | {"number": second.number, "place": second.place, "shared": first.need}
    if second.need == second.number:
        needs = ngettext(
            "The {number} at {place} needs {count} mine, and only {shared} can be in the cells "
            "it shares with the {other} at {other_place}.",
            "The {number} at {place} needs {count} mines, and only {shared} can be in the cells "
            "it shares with the {other} at {other_place}.",
            second.need,
            **fields,
        )
    else:
        needs = ngettext(
            "The {number} at {place} needs {count} more mine, and only {shared} can be in the "
            "cells it shares with the {other} at {other_place}.",
            "The {number} at {place} needs {count} more mines, and only {shared} can be in the "
            "cells it shares with the {other} at {other_place}.",
            second.need,
            **fields,
        )
    # Translators: "its" is the first number of the sentence before.
    mines = ngettext(
        "So its other cell is a mine.", "So its other cells are mines.", len(step.mines)
    )
    if not step.safe:
        return sentences(needs, mines)
    safe = ngettext(
        "The shared cells complete the {other} at {other_place}, whose other cell is safe.",
        "The shared cells complete the {other} at {other_place}, whose other cells are safe.",
        len(step.safe),
        **other,
    )
    return sentences(needs, mines, safe)


def _line(step: Deduction, clues: list[_Clue]) -> str:
    number = 1 if step.pattern == "1-2-1" else 2
    if any(clue.number != clue.need for clue in clues):
        # Translators: they count as a pattern such as "1-2-1" once known mines are taken off.
        # {mined} is a list of two of them.
        return _(
            "Here {numbers} count as {pattern}. Along this edge that fits only one way: "
            "mines beside {mined}, the rest safe.",
            numbers=_listed(clues),
            pattern=step.pattern,
            mined=_listed([clue for clue in clues if clue.need == number]),
        )
    # Translators: the edge is a straight row of covered cells.
    return _(
        "Along this edge, {numbers} fit only one way: a mine beside each {number}, the rest safe.",
        numbers=_listed(clues),
        number=number,
    )


def _method(step: Deduction, clues: list[_Clue]) -> str:
    if step.kind != "mine count":
        return _("Try every way of placing mines to satisfy {numbers}.", numbers=_listed(clues))
    if clues:
        # Translators: here {numbers} may also be a single one.
        return ngettext(
            "Count the mines: exactly {count} is left to place, with {numbers} to satisfy.",
            "Count the mines: exactly {count} are left to place, with {numbers} to satisfy.",
            step.mines_left,
            numbers=_listed(clues),
        )
    if step.safe:
        return _("Count the mines: all are accounted for.")
    return _("Count the mines: as many are left as cells.")


def _marked(step: Deduction, proof: Outline) -> str:
    # The board does not tell this step's marks from those of the steps before it.
    marks = list(proof.marks.values())
    # Only "one or several" is said, and Russian would give 21 its singular.
    safe, mines = (min(marks.count(mark), 2) for mark in ("safe", "mine"))
    return sentences(
        ngettext("The ticked cell must be safe.", "The ticked cells must be safe.", safe)
        if step.safe
        else "",
        ngettext(
            "The cell marked with a mine must hold one.",
            "The cells marked with a mine must each hold one.",
            mines,
        )
        if step.mines
        else "",
    )


def _placed(step: Deduction, width: int) -> str:
    safe, mines = (words.places(it[:_MOST_NAMED], width) for it in (step.safe, step.mines))
    more = sum(len(it[_MOST_NAMED:]) for it in (step.safe, step.mines))
    return sentences(
        safe and _("There must be a safe cell at {places}.", places=safe),
        mines and _("There must be a mine at {places}.", places=mines),
        # Translators: so many more cells are then known to be safe or mines.
        ngettext("That settles {count} more cell.", "That settles {count} more cells.", more)
        if more
        else "",
    )


def _listed(clues: list[_Clue]) -> str:
    # Translators: an item of a list that several sentences use. If your language has cases, use no
    # noun or article, as in "2 (B)", and put the noun in those sentences.
    names = [_("the {number} at {place}", number=c.number, place=c.place) for c in clues]
    if (more := len(names) - _MOST_NAMED) > 0:
        # Translators: the last item of a list, after "and".
        rest = ngettext("{count} more number", "{count} more numbers", more)
        names[_MOST_NAMED:] = [rest]
    return words.all_of(names)
