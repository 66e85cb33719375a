"""A deduction in plain sentences, with the marks that show it on the board."""

from collections.abc import Callable
from dataclasses import dataclass

from minesweeper.app import words
from minesweeper.core.position import Position
from minesweeper.solver.proofs import Deduction

_MOST_SENTENCES = 3
_MOST_NAMED = 6


@dataclass
class Reason:
    text: str  # Names numbers by the letters drawn on them.
    speech: str  # Names them by row and column.
    marks: dict[int, str]


def reason(position: Position, deduction: Deduction) -> Reason:
    shown = "".join(position.rows)
    *earlier, _ = deduction.steps()
    # What one number shows, and what the player has flagged, goes without saying.
    news = [
        step
        for step in earlier
        if step.kind != "one number" and (step.safe or any(shown[c] != "F" for c in step.mines))
    ]
    told = [*news[1 - _MOST_SENTENCES :], deduction]
    clues = list(dict.fromkeys(clue for step in told for clue in step.clues))
    letters = dict(zip(clues, "ABCDEFGHJK", strict=False))
    near = {
        cell: why for step in told if step.kind != "mine count" for cell, why in step.given.items()
    }
    unsaid = [why for cell, why in near.items() if shown[cell] != "F" and why not in told]

    marks = {clue: "support" for why in unsaid for clue in why.clues}
    settled = near | {cell: step for step in told for cell in (*step.safe, *step.mines)}
    marks |= {cell: "mine" if cell in why.mines else "safe" for cell, why in settled.items()}
    if deduction.kind == "mine count":
        marks |= {cell: "mine" for cell, why in deduction.given.items() if cell in why.mines}
    marks |= {clue: letters.get(clue, "clue") for clue in clues}

    def by_letter(clue: int) -> str:
        return f"the {shown[clue]} at {letters[clue]}" if clue in letters else f"a {shown[clue]}"

    def by_place(clue: int) -> str:
        return f"the {shown[clue]} at {words.place(clue, position.width)}"

    text, speech = (
        " ".join(_sentence(s, shown, name) for s in told) for name in (by_letter, by_place)
    )
    if "support" in marks.values():
        text = f"The dashed numbers prove the mines beside them. {text}"
    if mines := [cell for cell, why in near.items() if why in unsaid and cell in why.mines]:
        places = "; ".join(words.place(cell, position.width) for cell in mines[:_MOST_NAMED])
        speech = f"Other numbers prove a mine at {places}. {speech}"
    return Reason(text, speech, marks)


def _sentence(step: Deduction, shown: str, name: Callable[[int], str]) -> str:
    if step.kind == "one number":
        sentence = _one(step, shown, name(step.clues[0]))
    elif step.kind == "two numbers":
        sentence = _two(step, shown, name)
    else:
        sentence = _several(step, shown, name)
    if step.pattern:
        return f"{step.pattern} pattern: {sentence}"
    return sentence[0].upper() + sentence[1:]


def _needs(step: Deduction, place: int, shown: str) -> str:
    need = step.needs[place]
    return words.count(need, "mine" if need == int(shown[step.clues[place]]) else "more mine")


def _are(cells: tuple[int, ...], noun: str, what: str) -> str:
    """As in "other cell is safe" or "other cells are mines"."""
    if len(cells) == 1:
        return f"{noun} is {'a mine' if what == 'mine' else what}"
    return f"{noun}s are {'mines' if what == 'mine' else what}"


def _one(step: Deduction, shown: str, clue: str) -> str:
    if step.mines:
        room = words.count(len(step.mines), "cell")
        so = "that is a mine" if len(step.mines) == 1 else "they are all mines"
        return f"{clue} needs {_needs(step, 0, shown)} and has only {room} left, so {so}."
    number = int(shown[step.clues[0]])
    has = {0: "touches no mine", 1: "already has its mine"}.get(
        number, f"already has its {number} mines"
    )
    return f"{clue} {has}, so its {_are(step.safe, 'other neighbour', 'safe')}."


def _two(step: Deduction, shown: str, name: Callable[[int], str]) -> str:
    first, second = map(name, step.clues)
    if not step.mines:
        return (
            f"{second} needs {_needs(step, 1, shown)}, in cells that all touch {first}. "
            f"That completes {first}, so its {_are(step.safe, 'other cell', 'safe')}."
        )
    sentence = (
        f"{second} needs {_needs(step, 1, shown)}, and only {step.needs[0]} can be in the cells "
        f"it shares with {first}. So its {_are(step.mines, 'other cell', 'mine')}"
    )
    if step.safe:
        sentence += f". The rest complete {first}, whose {_are(step.safe, 'other cell', 'safe')}"
    return sentence + "."


def _several(step: Deduction, shown: str, name: Callable[[int], str]) -> str:
    names = [name(clue) for clue in step.clues[:_MOST_NAMED]]
    if len(step.clues) > _MOST_NAMED:
        names.append(words.count(len(step.clues) - _MOST_NAMED, "more outlined number"))
    listed = " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
    if step.pattern:
        reduced = any(int(shown[c]) != need for c, need in zip(step.clues, step.needs, strict=True))
        return (
            f"{'less the known mines, ' if reduced else ''}{listed} fit only one way along this "
            f"edge: a mine beside each {'1' if step.pattern == '1-2-1' else '2'}, the rest safe."
        )
    found = [_are(step.safe, "ticked cell", "safe")] if step.safe else []
    found += [_are(step.mines, "marked cell", "mine")] if step.mines else []
    outcome = "the " + " and the ".join(found)
    if step.kind != "mine count":
        return f"however you place mines to satisfy {listed}, {outcome}."
    if not step.clues:
        how = "all are accounted for" if step.safe else "as many are left as cells"
        return f"count the mines: {how}, so {outcome}."
    left = words.count(step.mines_left, "mine")
    return (
        f"count the mines: with exactly {left} left to place, and {listed} to satisfy, {outcome}."
    )
