"""Reads an explanation as a player does, against what is drawn. It shares no code with the solver.

A sentence that it does not know is a failure, so that new wording gets a check too.
"""

import json
import re
import subprocess
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb
from pathlib import Path

PLACE = r"row \d+, column \d+"
NUMBER = rf"[Tt]he (\d) at ([A-K]|{PLACE})"
PERCENT = r"(\d+%|under 1%|over 99%)"
CLAIMS = []


@cache
def drawings():
    clues = [
        name + end for name in [*"ABCDEFGHJK", "clue"] for end in ["", *map("={}".format, range(8))]
    ]
    marks = " ".join(["safe", "mine", "guess", "wrong", "support", *clues])
    script = Path(__file__).with_name("drawn.mjs")
    command = ["node", script, marks, " ".join("012345678HF?*XW")]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


class Truth:
    """Every layout that fits a position, counted the slow way."""

    def __init__(self, position):
        self.width, self.total, self.shown = position.width, position.mines, "".join(position.rows)
        self.covered = {cell for cell, sign in enumerate(self.shown) if sign in "HF"}
        self.numbers = set(range(len(self.shown))) - self.covered
        self.chance = self.chances(self.numbers, {}, counting=True)
        self.safe = {cell for cell, chance in self.chance.items() if chance == 0}
        self.mines = {cell for cell, chance in self.chance.items() if chance == 1}
        self.least = min(self.chance.values())

    def near(self, cell):
        y, x = divmod(cell, self.width)
        columns = range(max(0, x - 1), min(self.width, x + 2))
        return {j * self.width + i for j in (y - 1, y, y + 1) for i in columns} & self.covered

    def chances(self, numbers, known, *, counting):
        """By these numbers and these known cells alone, and the total if `counting`."""
        rules = [(self.near(cell), int(self.shown[cell])) for cell in numbers]
        edge = set(known).union(*(cells for cells, _ in rules))
        layouts, placed = [frozenset()], set()
        for cell in sorted(edge):
            placed.add(cell)
            tests = [(near, len(near - placed), need) for near, need in rules if cell in near]
            layouts = [
                layout
                for before in layouts
                for layout in (before, before | {cell})
                if known.get(cell, cell in layout) == (cell in layout)
                and all(0 <= need - len(near & layout) <= room for near, room, need in tests)
            ]
        rest = self.covered - edge if counting else set()
        held, elsewhere, ways = Counter(), 0, 0
        for layout in layouts:
            left = self.total - len(layout) if counting else 0
            weight = comb(len(rest), left) if left >= 0 else 0
            ways, elsewhere = ways + weight, elsewhere + weight * left
            held.update(dict.fromkeys(layout, weight))
        outside = {cell: Fraction(elsewhere, ways * len(rest)) for cell in rest}
        return {cell: Fraction(held[cell], ways) for cell in edge} | outside


def claim(pattern):
    def register(check):
        CLAIMS.append((re.compile(pattern + r"(?: |$)"), check))
        return check

    return register


def says(percent, chance):
    if percent[0].isdigit():
        return abs(int(percent[:-1]) - 100 * chance) <= 0.5 and (percent == "0%") == (chance == 0)
    return 0 < (chance if percent == "under 1%" else 1 - chance) < 0.01


class Reader:
    """`looks` is the board under the marks, and `cell` the one that "that cell" means."""

    def __init__(self, truth, marks, looks, cell=None):
        self.truth, self.looks, self.cell = truth, looks, cell
        self.drawn = {at: drawings()[mark][looks[at]] for at, mark in marks.items()}
        self.ticks, self.mines = self.showing("tick"), self.showing("mine")
        self.pattern, self.heard = None, set()

    def showing(self, thing):
        return {cell for cell, drawn in self.drawn.items() if thing in drawn}

    def read(self, text):
        """Check each sentence, and give the names of the checks."""
        assert all(self.drawn.values())
        assert self.mines <= self.truth.mines
        assert self.ticks <= self.truth.safe or "trusted" in text
        while text:
            found = [(match, check) for it, check in CLAIMS if (match := it.match(text))]
            assert found, f"No check for: {text}"
            match, check = found[0]
            assert check(self, *match.groups()), match[0]
            self.heard.add(check.__name__)
            text = text[match.end() :]
        return self.heard

    def at(self, place):
        if len(place) == 1:
            (cell,) = self.showing(place)
            return cell
        row, column = map(int, re.findall(r"\d+", place))
        return (row - 1) * self.truth.width + column - 1

    def all_at(self, places):
        return {self.at(place) for place in re.findall(PLACE, places)}

    def number(self, number, place):
        cell = self.at(place)
        assert self.looks[cell] == number
        assert "outline" in self.drawn[cell]
        return cell

    def numbers(self, listed):
        return [self.number(*named) for named in re.findall(NUMBER, listed)]

    def readings(self, *numbers):
        """Each number's need and open question, for each choice of marks as the known ones."""
        near = [self.truth.near(cell) for cell in numbers]
        marked = set().union(*near) & (self.ticks | self.mines)
        for size in range(len(marked)):
            for known in map(set, combinations(marked, size)):
                yield [
                    (int(self.looks[cell]) - len(cells & known & self.mines), cells - known)
                    for cell, cells in zip(numbers, near, strict=True)
                ]

    def figure(self, cell):
        number, figure = filter(str.isdigit, self.drawn[cell])
        assert number == self.looks[cell]
        return int(figure)

    def proves_itself(self, *, counting):
        """Whether the marked numbers and the marked flags are enough for all the marks."""
        numbers = self.truth.numbers.intersection(self.drawn)
        flags = {cell: True for cell in self.mines if self.truth.shown[cell] == "F"}
        chance = self.truth.chances(numbers, flags, counting=counting)
        return all(chance.get(cell) == (cell in self.mines) for cell in self.ticks | self.mines)


def _counted(word, cells):
    return len(cells) > 1 if word.endswith("s") else len(cells) == 1


@claim(r"([12-]+) pattern:")
def pattern(reader, name):
    reader.pattern = [int(need) for need in name.split("-")]
    return True


@claim(rf"{NUMBER} needs (\d) (more )?mines? and has only \3 cells? left, so (.*?)\.")
def full(reader, number, place, need, more, ending):
    wanted = {"1": "that is a mine", "2": "both are mines"}.get(need, "they are all mines")
    return (ending, bool(more)) == (wanted, need < number) and any(
        left == len(cells) == int(need) and cells <= reader.mines
        for ((left, cells),) in reader.readings(reader.number(number, place))
    )


@claim(
    rf"{NUMBER} (?:touches no mine|already has (?:its mine|all its mines)), "
    r"so its other (neighbours?) (?:is|are) safe\."
)
def satisfied(reader, number, place, word):
    return any(
        left == 0 and cells <= reader.ticks and _counted(word, cells)
        for ((left, cells),) in reader.readings(reader.number(number, place))
    )


@claim(
    rf"{NUMBER} needs (\d) (?:more )?mines?, in cells that all touch {NUMBER}\. "
    r"That completes the \4 at \5, so its other (cells?) (?:is|are) safe\."
)
def nested(reader, number, place, need, other, other_place, word):
    pair = reader.number(number, place), reader.number(other, other_place)
    named, reader.pattern = reader.pattern, None
    return named in (None, [int(need)] * 2) and any(
        first == second == int(need)
        and inner <= outer
        and outer - inner <= reader.ticks
        and _counted(word, outer - inner)
        for (first, inner), (second, outer) in reader.readings(*pair)
    )


@claim(
    rf"{NUMBER} needs (\d) (?:more )?mines?, and only (\d) can be in the cells it shares with "
    rf"{NUMBER}\. So its other (cells?) (?:is a mine|are mines)\."
    r"(?: The shared cells complete the \5 at \6, whose other (cells?) (?:is|are) safe\.)?"
)
def overlapping(reader, number, place, need, shared, other, other_place, mines, safe):
    pair = reader.number(number, place), reader.number(other, other_place)
    named, reader.pattern = reader.pattern, None
    return named in (None, [int(shared), int(need)]) and any(
        (first, second) == (int(need), int(shared))
        and len(own - others) == first - second
        and own - others <= reader.mines
        and _counted(mines, own - others)
        and (not safe or (others - own <= reader.ticks and _counted(safe, others - own)))
        for (first, own), (second, others) in reader.readings(*pair)
    )


def _fits_one_way(reader, numbers, mined):
    needs, reader.pattern = reader.pattern, None
    width = reader.truth.width
    for reading in reader.readings(*numbers):
        cells = set().union(*(cells for _, cells in reading))
        mines = cells & reader.mines
        beside = {n for n in numbers for mine in mines if abs(mine - n) in (1, width)}
        fits = [need for need, _ in reading] == needs and cells - mines <= reader.ticks
        if fits and len(mines) == 2 and beside == set(mined):
            return True
    return False


@claim(r"Along this edge, (.*?) fit only one way: a mine beside each (\d), the rest safe\.")
def line(reader, listed, number):
    numbers = reader.numbers(listed)
    assert [int(reader.looks[cell]) for cell in numbers] == reader.pattern
    return _fits_one_way(reader, numbers, [it for it in numbers if reader.looks[it] == number])


@claim(
    r"Here (.*?) count as [12-]+\. Along this edge that fits only one way: "
    r"mines beside (.*?), the rest safe\."
)
def reduced_line(reader, listed, mined):
    return _fits_one_way(reader, reader.numbers(listed), reader.numbers(mined))


@claim(r"A small figure shows how many mines a number still needs\.")
def figures(reader):
    small = [cell for cell, drawn in reader.drawn.items() if any(map(str.isdigit, drawn))]
    return small and all(
        0 < int(reader.looks[it]) - reader.figure(it) <= len(reader.truth.near(it) & reader.mines)
        for it in small
    )


@claim(r"The dashed (number helps|numbers help) to prove (.*?)\.")
def dashed(reader, number, what):
    assert (len(reader.showing("dashes")) == 1) == (number == "number helps")
    beside = set().union(*map(reader.truth.near, reader.showing("dashes")))
    assert reader.showing("dashes") <= reader.truth.numbers
    return (
        ("mines" not in what or reader.mines)
        and (
            beside & reader.ticks if what == "the ticks" else beside & (reader.mines | reader.ticks)
        )
        and ("ticks" not in what or reader.ticks)
    )


@claim(r"Some of the marks come from earlier steps, too many to show\.")
def abridged(reader):
    return not reader.showing("dashes")


@claim(r"Try every way of placing mines to satisfy (.*?)\.")
def chain(reader, listed):
    more = re.search(r"(\d+) more number", listed)
    outlined = reader.showing("outline") & reader.truth.numbers
    return 1 < len(reader.numbers(listed)) + int(more[1] if more else 0) <= len(outlined)


@claim(r"Count the mines: exactly (\d+) (?:is|are) left to place, with (.*?) to satisfy\.")
def count(reader, left, listed):
    return reader.numbers(listed) and 0 <= reader.truth.total - int(left) <= len(reader.mines)


@claim(r"Count the mines: (all are accounted for|as many are left as cells)\.")
def count_alone(reader, _):
    return len(reader.mines) == reader.truth.total


@claim(r"The ticked (cells?) must be safe\.")
def ticked(reader, word):
    return _counted(word, reader.ticks) and reader.ticks <= reader.truth.safe


@claim(r"The (cells?) marked with a mine must (?:each )?hold one\.")
def marked(reader, word):
    return _counted(word, reader.mines)


@claim(r"(?:Other numbers prove|There must be) a (mine|safe cell) at (.*?)\.")
def placed(reader, what, places):
    return reader.all_at(places) <= (reader.mines if what == "mine" else reader.ticks)


@claim(r"That settles (\d+) more cells?\.")
def settles(reader, more):
    return len(reader.ticks | reader.mines) >= 6 + int(more)


@claim(r"It is at (.*?)\.")
def it_is_at(reader, place):
    return reader.ticks | reader.showing("question") == {reader.at(place)}


@claim(r"(?:Mistake\. )?That cell (?:had to be|is) a mine\.")
def mistake(reader):
    return reader.cell in reader.mines


@claim(r"(?:This cell is safe|This flag is wrong: the cell is safe|That cell is safe, so .*?)\.")
def safe(reader):
    return reader.cell in reader.ticks


@claim(r"There is a safe move\.")
def safe_move(reader):
    return reader.truth.safe


@claim(r"One of your flags is wrong\.")
def wrong_flag(reader):
    return any(reader.looks[cell] == "F" for cell in reader.truth.safe)


@claim(r"Wrong flag\. Your chord trusted the (flags?) at (.*?), which had no mines? under \w+\.")
def trusted(reader, word, places):
    crossed = {cell for cell in reader.truth.near(reader.cell) if reader.looks[cell] == "W"}
    return reader.all_at(places) == crossed and _counted(word, crossed)


@claim(r"(?:Forced guess|No cell (?:is|was) certainly safe(?:, so you .*?| here: .*?))\.")
def forced(reader):
    return not reader.truth.safe


@claim(rf"Needless guess\. That cell had {PERCENT} risk, and the ticked one was safe\.")
def needless(reader, risk):
    return says(risk, reader.truth.chance[reader.cell]) and len(reader.ticks) == 1


@claim(rf"That cell had {PERCENT} risk, and no cell was safer\. Bad luck\.")
def unlucky(reader, risk):
    return says(risk, reader.truth.chance[reader.cell]) and says(risk, reader.truth.least)


@claim(
    rf"(?:That cell had|Bad luck: that cell was the best guess, at) {PERCENT} risk[;.] [Tt]he "
    rf"safest, marked with a question mark, had {PERCENT}(?: but looked less likely to win)?\."
)
def not_the_safest(reader, risk, least):
    chance, (safest,) = reader.truth.chance, reader.showing("question")
    assert chance[safest] == reader.truth.least < chance[reader.cell]
    return says(risk, chance[reader.cell]) and says(least, chance[safest])


@claim(r"As it happens, that one held a mine too\.")
def mined_too(reader):
    return all(reader.looks[cell] in "*F" for cell in reader.showing("question"))


@claim(rf"The best guess is this cell: {PERCENT} risk\.")
def best_guess(reader, risk):
    return reader.showing("question") == {reader.cell} and says(
        risk, reader.truth.chance[reader.cell]
    )


@claim(rf"The safest has {PERCENT}, but this one looks likelier to win the game\.")
def riskier(reader, least):
    return says(least, reader.truth.least) and reader.truth.chance[reader.cell] > reader.truth.least


@claim(rf"No cell is certainly safe, and none has less risk than this one's {PERCENT}\.")
def safest_answer(reader, risk):
    return reader.truth.chance[reader.cell] == reader.truth.least > 0 and says(
        risk, reader.truth.least
    )


@claim(rf"That cell may be safe: its chance of a mine is {PERCENT}\.")
def unproved_flag(reader, risk):
    return says(risk, chance := reader.truth.chance[reader.cell]) and chance < 1


@claim(
    rf"(?:That would be a guess with|That cell has) {PERCENT} risk, "
    r"and another (cell is certainly safe|has less)\."
)
def risky_answer(reader, risk, other):
    chance = reader.truth.chance[reader.cell]
    assert bool(reader.truth.safe) == ("safe" in other)
    return says(risk, chance) and chance > reader.truth.least
