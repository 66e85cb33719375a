"""Every explanation is true of the board that it is shown on."""

import random
from collections import Counter
from pathlib import Path

import pytest

import minesweeper
from minesweeper import Game, MinesweeperError, Position, Record, Rules
from minesweeper.analysis.answers import answer_of
from minesweeper.analysis.review import JudgedMove, Review, review
from minesweeper.app.jobs import teach
from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough
from minesweeper.solver.deductions import explain
from minesweeper.text.answers import answer_reason
from minesweeper.text.proofs import reason
from minesweeper.text.review import lesson_reason, luck
from minesweeper.ui import links
from tests.app.tab import Tab
from tests.app.test_viewer import drop
from tests.text import checker
from tests.text.checker import Reader, Truth

EDGE = ".*.*./...../....."


def is_clue(mark):
    return mark[0].isupper() or mark.startswith("clue")


def checked(truth, told, looks, cell=None):
    """The names of the checks that an explanation's words passed, written and spoken."""
    marks, text = told.get("marks", {}), told["text"]
    reader = Reader(truth, marks, looks, cell)
    reader.read(text)
    heard = reader.read(told.get("speech", text))
    if any(map(is_clue, marks.values())) and "abridged" not in heard:
        assert reader.proves_itself(counting="Count the mines" in text), text
    assert bool(reader.showing("dashes")) == ("dashed" in heard)
    assert any("=" in mark for mark in marks.values()) == ("figures" in heard)
    return heard


def fields(why):
    return {"text": why.text, "speech": why.speech, "marks": why.marks}


def moments(seed):
    """A game on a small, crowded board, before each move. Some of its flags are wrong."""
    rng = random.Random(seed)
    width, height, mines = rng.choice([(6, 5, 7), (7, 5, 8), (5, 5, 6), (8, 4, 7)])
    game = Playthrough(Rules(width, height, mines), seed)
    game.move("open", rng.randrange(width), rng.randrange(height), now := 0)
    while not game.over:
        truth, board = Truth(game.board.position), game.board
        yield game, truth, rng
        closed = [cell for cell in sorted(truth.covered) if board.can_open(cell)]
        safe = [cell for cell in closed if board.layout.cells[cell] == "."]
        if not safe:
            return
        now += rng.choice([100, 100, 100, 3000])
        if rng.random() < 0.3:
            kind, cells = "flag", sorted(truth.mines.intersection(closed)) or closed
        else:
            kind, cells = "open", sorted(truth.safe.intersection(safe)) or safe
        y, x = divmod(rng.choice(cells), width)
        game.move(kind, x, y, now)


def explanations(game, truth, rng):
    """Hints, answers and verdicts, each with the board under it and the cell that it is about."""
    board, looks = game.board, game.board.cells.decode()
    if not truth.safe and len(truth.covered - truth.mines) > 13:
        return  # The search for the best guess is slow there.
    steps = teach.hint(str(board.position))
    for step in steps:
        yield "hint", step, looks, steps[1]["cell"]
    closed = [cell for cell in sorted(truth.covered) if board.can_open(cell)]
    for cell in rng.sample(closed, min(2, len(closed))):
        answer = answer_of(board, rng.choice(["open", "flag"]), cell)
        yield "answer", fields(answer_reason(answer)), looks, cell
    mined = [cell for cell in closed if board.layout.cells[cell] == "*"]
    moves = [("open", cell) for cell in rng.sample(mined, min(2, len(mined)))]
    chords = [it for it in sorted(truth.numbers) if set(board.chord_targets(it)) & set(mined)]
    for kind, cell in moves + [("chord", cell) for cell in chords[:1]]:
        lost = Playthrough.of(game.record)
        lost.move(kind, cell % board.width, cell // board.width)
        verdict = teach.verdict(lost.record.to_json())
        titled = {key: f"{verdict['title']} {verdict[key]}" for key in ("text", "speech")}
        yield "verdict", verdict | titled, lost.board.cells.decode(), cell


def test_thousands_of_explanations_name_only_what_is_drawn_and_true():
    told, heard = Counter(), set()
    for seed in range(80):
        game = None
        for game, truth, rng in moments(seed):
            for kind, *explanation in explanations(game, truth, rng):
                heard |= checked(truth, *explanation)
                told[kind] += 1
        reviewed = review(game.record) if game else Review()
        for lesson in reviewed.hesitations + reviewed.practice:
            looks = "".join(lesson.position.rows)
            heard |= checked(Truth(lesson.position), fields(lesson_reason(lesson)), looks)
            told["lesson"] += 1
    assert min(told["hint"], told["verdict"], told["answer"]) > 2000
    assert told["lesson"] > 250
    # The two that are too rare here have tests of their own.
    assert heard | {"abridged", "riskier"} == {check.__name__ for _, check in checker.CLAIMS}


def test_a_long_proof_admits_that_it_is_not_all_shown():
    position = Position.parse("30x1x7\n0H" + "1H" * 14)
    why = reason(position, explain(position, 29, mine=False))
    assert "abridged" in checked(Truth(position), fields(why), position.rows[0])


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("The 1 at A already has its mine, so its other neighbour is safe.", {0: "A"}),
        ("The 2 at A needs 2 mines and has only 2 cells left, so both are mines.", {0: "A"}),
        ("The dashed number helps to prove the marked mines.", {0: "support", 2: "safe"}),
        ("The ticked cell must be safe.", {1: "safe"}),
        ("The ticked cells must be safe.", {2: "safe"}),
        ("Trust me.", {}),
    ],
)
def test_the_checker_refuses_what_is_false(text, marks):
    with pytest.raises(AssertionError):
        Reader(Truth(Position.parse("3x1x1\n1..")), marks, "1HH").read(text)


def test_the_library_s_steps_prove_every_certain_cell_in_order():
    for seed in range(20):
        for game, truth, _ in moments(seed):
            known, width = {}, game.rules.width
            for step in minesweeper.explain(game.board.position):
                safe, mines, numbers = (
                    [y * width + x for x, y in it] for it in (step.safe, step.mines, step.numbers)
                )
                proved = dict.fromkeys(safe, False) | dict.fromkeys(mines, True)
                chance = truth.chances(numbers, known, counting="Count the mines" in step.text)
                assert proved.items() <= chance.items()
                assert proved.keys() - known.keys()
                known |= proved
            assert known.keys() == truth.safe | truth.mines
    with pytest.raises(MinesweeperError):
        minesweeper.explain(Position.parse("2x1x1\n0."))


def sample(name):
    return Record.from_json((Path(__file__).parent / "verdicts" / f"{name}.json").read_text())


def test_the_safest_cell_is_drawn_though_it_is_a_mine():
    game = Playthrough.of(sample("best-cell-is-a-mine"))
    game.move("open", 5, 3)
    verdict = teach.verdict(game.record.to_json())
    (cell,) = verdict["marks"]
    assert "question" in checker.drawings()[verdict["marks"][cell]][chr(game.board.cells[cell])]
    assert verdict["text"].endswith("that one held a mine too.")


def test_the_verdict_agrees_with_the_hint_about_the_best_guess():
    game = Playthrough.of(sample("hinted-guess-loses"))
    where = teach.hint(str(game.board.position))[1]
    truth = Truth(game.board.position)
    assert "riskier" in checked(truth, where, game.board.cells.decode(), where["cell"])
    game.move("open", where["cell"] % 16, where["cell"] // 16)
    assert "that cell was the best guess" in teach.verdict(game.record.to_json())["text"]


def test_reduced_numbers_show_what_they_count_as():
    position = Game.from_record(sample("reduced-1-2-1")).position
    why, shown = teach.hint(str(position))[-1], "".join(position.rows)
    assert "count as 1-2-1" in why["text"]
    lettered = sorted((mark, shown[cell]) for cell, mark in why["marks"].items() if is_clue(mark))
    assert lettered == [("A=1", "4"), ("B=2", "3"), ("C=1", "2")]


@pytest.mark.parametrize("held", "*.")
def test_playing_on_from_the_very_start_promises_nothing(held):
    tab = Tab().begin()
    layout = tab.peek()
    tab.lose().send("viewer.current").send("game.close_panel")
    tab.send("viewer.seek", value=0).send("viewer.step", by=-1).send("viewer.play_on")
    assert tab.status == "ready"
    assert "first click is a guess" in tab.send("hints.next").note
    y, x = divmod(layout.cells.index(held), layout.width)
    record = tab.move("open", x, y)._dispatcher._session.game.record
    assert [move.judgement for move in minesweeper.review(record)] == ["forced guess"]


def test_a_ticked_start_is_no_guess_even_in_a_replay_link():
    def opened(x, y, start="10"):
        game = Playthrough.on(Layout.parse(EDGE), {"start": start})
        game.move("open", x, y)
        return game.record

    _, linked = links.read(links.link("", "replay", opened(0, 2)))
    assert [move.judgement for move in minesweeper.review(linked)] == ["safe"]
    (move,) = minesweeper.review(opened(1, 0))
    assert (move.judgement, move.risk, move.fatal) == ("needless guess", 2 / 14, True)
    assert teach.verdict(opened(1, 0).to_json())["marks"] == {10: "safe"}
    for start in "1", "15", "-1", "x", "", "9" * 5000:
        assert minesweeper.review(opened(1, 0, start))[0].judgement == "forced guess"


def test_luck_is_worded_for_two_guesses_and_never_rounds_to_a_certainty():
    def guesses(count):
        return Review([JudgedMove(0, 0, 0, 0, "forced guess", 0.5)] * count)

    assert luck(guesses(2)) == "Lucky. The chance of surviving both guesses was 25%."
    assert luck(guesses(9)).endswith("all 9 guesses was under 1%.")


def test_a_hint_does_not_erase_a_drill_s_verdict():
    tab = Tab(layout=EDGE).move("open", 0, 2).move("open", 2, 0).move("open", 1, 0)
    tab.send("viewer.current").press("Drill").send("hints.next").move("flag", 1, 0)
    verdict = tab.note, tab.screen["marks"]
    assert verdict[0].startswith(("Right.", "That move is right."))
    assert (tab.send("hints.next").note, tab.screen["marks"]) == verdict


def test_reading_aloud_describes_an_opened_position_and_not_the_game_behind_it():
    tab = Tab().begin()
    drop(tab, "small.mine", b"4x2x2\n1HHH\n1HHH")
    assert "Mines: 2" in tab.send("reading.status").screen["say"]
    assert "Columns: 4. Rows: 2" in tab.screen["say"]
