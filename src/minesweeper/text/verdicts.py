"""The verdict on a lost game."""

from typing import TypedDict

from minesweeper.analysis.loss import Loss
from minesweeper.text import words
from minesweeper.text.hints import it_is_at
from minesweeper.text.language import _, ngettext, sentences
from minesweeper.text.proofs import Reason, reason

# Translators, of "{places}": {places} is one place or several, as in "row 1, column 2; row 3,
#   column 4".
# Translators, of "{risk}": {risk} is a chance of a mine: "12%", "under 1%" or "over 99%".
# Translators, of "{least}": {least} is the lowest such chance on the board.


class LossVerdict(TypedDict):
    title: str
    text: str
    speech: str
    marks: dict[int, str]


def loss_verdict(loss: Loss) -> LossVerdict:
    why = reason(loss.position, loss.deduction) if loss.provable else Reason()
    marks: dict[int, str] = {}
    where = Reason(speech=it_is_at(loss.better_cell, loss.position.width))
    if loss.cause == "wrong flag":
        # Beside a proof, a tick means that the proof covers that cell.
        ticked = [cell for cell in loss.wrong_flags if cell in why.marks or not why.marks]
        title, line, marks = _("Wrong flag."), _trusted(loss), dict.fromkeys(ticked, "wrong")
    elif loss.cause == "mistake":
        # Translators: it could have been proved from the numbers.
        title, line = _("Mistake."), _("That cell had to be a mine.")
    elif loss.cause == "needless guess":
        # Translators: the player guessed though a cell was certainly safe.
        title, line, marks = _("Needless guess."), _needless(loss), {loss.better_cell: "safe"}
        why = where
    elif words.percent(loss.risk) == words.percent(loss.least_risk):
        # Translators: the player guessed because no cell was certainly safe.
        title, line = _("Forced guess."), _unlucky(loss)
    else:
        line = _the_best(loss) if loss.best_guess and loss.exact else _not_the_safest(loss)
        # Translators: the player guessed because no cell was certainly safe.
        title, marks, why = _("Forced guess."), {loss.better_cell: "guess"}, where
        if loss.better_is_mined:
            line = sentences(line, _("As it happens, that one held a mine too."))
    return {
        "title": title,
        "text": sentences(line, why.text),
        "speech": sentences(line, why.speech),
        "marks": why.marks | marks,
    }


def _trusted(loss: Loss) -> str:
    # Translators: a chord is a click on a number that opens its unflagged neighbours.
    return ngettext(
        "Your chord trusted the flag at {places}, which had no mine under it.",
        "Your chord trusted the flags at {places}, which had no mines under them.",
        len(loss.wrong_flags),
        places=words.places(loss.wrong_flags, loss.position.width),
    )


def _needless(loss: Loss) -> str:
    risk = words.percent(loss.risk)
    if loss.exact:
        return _("That cell had {risk} risk, and the ticked one was safe.", risk=risk)
    return _("That cell had an estimated {risk} risk, and the ticked one was safe.", risk=risk)


def _unlucky(loss: Loss) -> str:
    risk = words.percent(loss.risk)
    if loss.exact:
        return _("That cell had {risk} risk, and no cell was safer. Bad luck.", risk=risk)
    return _(
        "That cell had an estimated {risk} risk, and no cell was safer. Bad luck.",
        risk=risk,
    )


def _the_best(loss: Loss) -> str:
    return _(
        "Bad luck: that cell was the best guess, at {risk} risk. "
        "The safest, marked with a question mark, had {least} but looked less likely to win.",
        risk=words.percent(loss.risk),
        least=words.percent(loss.least_risk),
    )


def _not_the_safest(loss: Loss) -> str:
    fields = {"risk": words.percent(loss.risk), "least": words.percent(loss.least_risk)}
    if loss.exact:
        return _(
            "That cell had {risk} risk; the safest, marked with a question mark, had {least}.",
            **fields,
        )
    return _(
        "That cell had an estimated {risk} risk; "
        "the safest, marked with a question mark, had {least}.",
        **fields,
    )
