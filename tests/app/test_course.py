"""The course: what each stage claims is proved, and then every stage is played."""

import itertools
import json
import random
import re

import pytest

from minesweeper.app.lessons import LESSONS
from minesweeper.app.storage import course
from minesweeper.core.errors import FormatError
from minesweeper.core.geometry import around, split_rows
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.position import Position
from minesweeper.solver.odds import odds_of
from tests.app.tab import Storage, Tab, nodes, text
from tests.app.test_keeping import SAMPLES, export, import_

STAGES = [(name, at) for name, it in LESSONS.items() for at in range(len(it.stages))]
each_stage = pytest.mark.parametrize(("name", "at"), STAGES)


def position_of(stage):
    layout = stage.layout
    rows = split_rows(stage.shown, layout.width)
    return Position(layout.width, layout.height, layout.mines, rows)


def near(stage, cell):
    return around(stage.layout.width, stage.layout.height, cell)


def proved_by(stage, clues, known):
    """Add what these numbers settle, by trying every arrangement. It knows no mine count."""
    shown = stage.shown
    touched = [[it for it in near(stage, clue) if shown[it] in "HF"] for clue in clues]
    fits = [known]
    for clue, cells in zip(clues, touched, strict=True):
        free = [it for it in cells if it not in fits[0]]
        tries = [
            dict(zip(free, it, strict=True)) for it in itertools.product((0, 1), repeat=len(free))
        ]
        fits = [fit | more for fit in fits for more in tries]
        fits = [fit for fit in fits if sum(fit[it] for it in cells) == int(shown[clue])]
    return {cell: mine for cell, mine in fits[0].items() if all(it[cell] == mine for it in fits)}


def settled(stage, at_once, known=()):
    """All that follows from looking at so many numbers at a time."""
    numbers = [cell for cell, look in enumerate(stage.shown) if look in "12345678"]
    known, before = dict(known), None
    while known != before:
        before = known
        for clues in itertools.combinations(numbers, at_once):
            known = proved_by(stage, clues, known)
    return known


def begin(name, at=0, tab=None):
    return (tab or Tab()).send("course.play", lesson=name, stage=at)


def act(tab, kind, cell):
    y, x = divmod(cell, len(tab.rows[0]))
    return tab.move(kind, x, y)


def solve(tab, stage):
    by_chords = stage.chords or stage.clicks > 1
    for cell in stage.cells("mk" if by_chords else "m"):
        act(tab, "flag", cell)
    for cell in stage.cells("ABC") if by_chords else ():
        if any(tab.cells[it] == "H" for it in stage.cells("s")):
            act(tab, "chord", cell)
    for cell in stage.cells("s") + stage.cells("g")[:1]:
        if tab.cells[cell] == "H":
            act(tab, "open", cell)
    return tab


def labels(tab):
    return [text(node) for node in nodes(tab.screen["note"]) if node[0] == "button"]


def is_done(tab, name, at):
    return f"lesson/{name}/{at}" in tab.storage


@each_stage
def test_what_a_stage_claims_is_proved(name, at):
    stage = LESSONS[name].stages[at]
    assert "".join(begin(name, at).rows) == stage.shown
    odds = odds_of(position_of(stage))
    assert sorted(odds.safe) == stage.cells("s")
    assert set(stage.cells("mkF")) <= set(odds.mines)
    if guesses := stage.cells("gx"):
        risks = {cell: risk for cell, risk in enumerate(odds.chance) if risk is not None}
        assert guesses == [it for it in risks if risks[it] < min(risks.values()) + 1e-9]
    said = f"{stage.task} {stage.why}"
    for mines, cells in re.findall(r"(\d) in (\d+)", said):
        assert pytest.approx(int(mines) / int(cells)) in odds.chance
    named = re.findall(r"(\d) at \{(\w)\}", said)
    assert len(named) == said.count("{")
    assert set(named) == {(stage.shown[cell], it.lower()) for cell, it in stage.letters.items()}
    assert bool(stage.why) == (at > 0)


@each_stage
def test_a_stage_needs_its_idea(name, at):
    stage = LESSONS[name].stages[at]
    goal, simple = set(stage.cells("sm")), settled(stage, 1)
    if not goal:
        assert not odds_of(position_of(stage)).safe
    elif name in ("numbers", "flags", "chords", "clicks") or (name == "corners" and at < 2):
        assert goal <= simple.keys()
    elif name == "mine-count":
        numbers = [cell for cell, look in enumerate(stage.shown) if look.isdigit()]
        assert not goal & proved_by(stage, numbers, {}).keys()
    else:
        assert not goal & simple.keys()
        assert goal <= settled(stage, 1, proved_by(stage, list(stage.letters), simple)).keys()
        assert name != "chains" or not goal <= settled(stage, 2).keys()


@pytest.mark.parametrize("stage", LESSONS["clicks"].stages)
def test_no_fewer_clicks_would_do(stage):
    layout = stage.layout
    moves = [("open", cell) for cell in stage.cells("s.")]
    moves += [("flag", cell) for cell in stage.cells("k*")]
    moves += [("chord", cell) for cell in stage.cells("-ABC")]
    for tried in itertools.product(moves, repeat=stage.clicks - 1):
        game = Playthrough.on(layout)
        game.board.open(stage.cells("-ABC"))
        for kind, cell in tried:
            game.move(kind, cell % layout.width, cell // layout.width)
        assert not all(map(game.board.is_open, stage.cells("s")))


@each_stage
def test_every_wrong_move_is_explained_and_not_made(name, at):
    stage, tab = LESSONS[name].stages[at], begin(name, at)
    task, odds = tab.note, odds_of(position_of(stage))
    for cell in stage.cells(".*smkgx"):
        risk = odds.chance[cell]
        if cell not in stage.cells("sgx"):
            act(tab, "open", cell)
            assert tab.note.startswith("Not that one.")
            assert ("That cell is a mine." in tab.note) == (risk == 1)
            assert cell in map(int, tab.screen["marks"])
        if risk < 1:
            act(tab, "flag", cell)
            assert ("That cell is safe" if risk == 0 else "may be safe") in tab.screen["say"]
    assert "".join(tab.rows) == stage.shown
    assert tab.press("Back to the task").note == task
    assert not is_done(tab, name, at)


@each_stage
def test_show_me_marks_the_solution_and_its_letters(name, at):
    stage, tab = LESSONS[name].stages[at], begin(name, at)
    if at:
        assert set(tab.screen["marks"].values()) <= set("ABCD")
        tab.press("Show the answer")
    marks = {int(cell): mark.partition("=")[0] for cell, mark in tab.screen["marks"].items()}
    for signs, mark in ("s", "safe"), ("mk", "mine"), ("gx", "guess"):
        assert sorted(cell for cell in marks if marks[cell] == mark) == stage.cells(signs)
    assert set(re.findall(r"at ([A-D])\b", tab.note)) == set(marks.values()) & set("ABCD")
    assert not re.search(r"at [A-D]\b", tab.screen["say"])


def test_the_whole_course_with_a_reload_at_every_step():
    tab = Tab().send("learn.show").press("Start the first lesson")
    for name, at in STAGES:
        lesson = LESSONS[name]
        assert not is_done(tab, name, at)
        tab = solve(Tab(tab.storage), lesson.stages[at])
        assert is_done(tab, name, at)
        note, tab = tab.note, Tab(tab.storage)
        assert tab.note == note
        assert f"{lesson.title} Step {at + 1} of" in tab.banner
        last = at + 1 == len(lesson.stages)
        assert ("Puzzles on this" in labels(tab)) == bool(last and lesson.theme)
        tab.press(labels(tab)[0])
    assert "You have done every lesson." in tab.panel
    assert not [key for key in tab.storage if key.startswith(("result/", "waiting/"))]


def test_reduction_shows_what_its_numbers_count_as():
    marks = begin("reduction", 2).press("Show the answer").screen["marks"]
    assert [marks[cell] for cell in ("11", "12", "13")] == ["A=1", "B=2", "C=1"]


def test_a_reload_keeps_the_moves_of_a_step():
    tab = begin("1-2-1").move("flag", 1, 1)
    again = Tab(tab.storage)
    assert (again.rows, again.note, again.status) == (tab.rows, tab.note, "playing")
    assert "1 mine to flag." in again.note


def test_a_right_guess_on_a_mine_passes_and_nothing_explodes():
    tab = begin("fifty-fifty").move("open", 0, 0)
    assert "bad luck" in tab.note
    assert is_done(tab, "fifty-fifty", 0)
    assert tab.move("open", 0, 1).rows == ["H100", "H100"]


def test_the_chord_lesson_wants_a_chord_and_a_tap_is_one():
    tab = begin("chords").move("open", 1, 0)
    assert "with a chord" in tab.note
    assert tab.rows[0][1] == "H"
    assert is_done(tab.send("game.move", move="open", x=2, y=1, orChord=True), "chords", 0)


def test_too_many_clicks_have_to_be_tried_again():
    tab = begin("clicks").move("open", 1, 1).move("open", 2, 1).move("open", 3, 1)
    assert "That took 3 clicks, and it can be done in 2." in tab.note
    assert not is_done(tab, "clicks", 0)
    tab.press("Try again").move("flag", 2, 3).move("open", 2, 2).move("chord", 2, 2)
    assert is_done(tab, "clicks", 0)


def test_the_face_starts_a_step_again_or_goes_on():
    tab = begin("flags", 1).move("flag", 0, 0).send("game.new")
    assert "F" not in tab.cells
    assert "Step 3 of 3" in solve(tab, LESSONS["flags"].stages[1]).send("game.new").banner


def test_progress_of_two_browsers_is_merged_in_either_order():
    here, there = (solve(begin("numbers", at), LESSONS["numbers"].stages[at]) for at in (0, 1))
    for tab, data in (here, export(there)), (there, export(here)):
        import_(tab, data)
        assert "2 of 3" in tab.send("learn.show").panel
        assert "Step 3 of 3" in tab.press("Continue: What a number says 0 of 15 done").banner


def test_stored_progress_is_read_or_refused_whatever_is_done_to_it():
    sample, rng = (SAMPLES / "lesson-1.json").read_text(), random.Random(1)
    assert course.load(sample) == ("numbers", 0)
    for _ in range(500):
        at = rng.randrange(len(sample))
        changed = sample[:at] + rng.choice(["", *'-9."{/', "true"]) + sample[at + 1 :]
        try:
            done = course.load(changed)
        except FormatError:
            continue
        assert done == (json.loads(changed)["lesson"], json.loads(changed)["stage"])
        assert done.key.count("/") == 2


def test_a_saved_lesson_that_this_release_lacks_is_set_aside():
    rows = {key: it.replace('"holes"', '"gone"') for key, it in begin("holes").storage.items()}
    tab = Tab(Storage(rows))
    assert tab.status == "ready"
    assert any(key.startswith("aside/") for key in tab.storage)


def test_the_first_lesson_is_offered_once():
    tab = Tab().send("welcome.offer")
    assert "New here?" in tab.note
    assert Tab(tab.storage).send("welcome.offer").note == ""
    assert "What a number says" in tab.press("Take the first lesson").banner
    assert Tab().send("welcome.offer").move("open", 4, 4).note == ""


def test_the_offer_waits_for_the_end_of_a_first_game_and_spares_other_players():
    tab = Tab().begin().send("welcome.offer")
    assert tab.note == ""
    assert "New here?" in tab.lose().send("welcome.offer").note
    played = Tab().begin().lose().send("game.new"), Tab().begin().lose().begin().lose()
    for other in *played, Tab(layout="*.."), begin("flags"):
        assert "New here?" not in other.send("welcome.offer").note
