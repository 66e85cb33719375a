"""`minesweeper puzzle`"""

import json

import pytest

from minesweeper import Position
from minesweeper.cli import main
from minesweeper.solver.puzzles import THEMES, rating_of, theme_of
from tests.solver.puzzle_checker import Checker


@pytest.fixture
def puzzle(monkeypatch, capsys):
    def run(flags):
        monkeypatch.setattr("sys.argv", ["minesweeper", "puzzle", *flags.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_json_has_a_puzzle_and_its_answer_a_line(puzzle):
    status, output, errors = puzzle("--count 12 --seed 1 --json")
    found = [json.loads(line) for line in output.splitlines()]
    assert (status, errors, len(found)) == (0, "", 12)
    assert len({each["theme"] for each in found}) > 3
    for each in found:
        position = Position.parse(each["position"])
        risks = Checker(position).risks()
        assert (each["theme"], each["rating"]) == (theme_of(position), rating_of(position))
        for field, risk in ("safe", 0), ("mines", 1):
            assert sorted(each[field]) == sorted([*cell] for cell in risks if risks[cell] == risk)


def test_only_a_seed_repeats_the_puzzles(puzzle):
    assert puzzle("--seed a --count 3")[1].startswith(puzzle("--seed a")[1])
    assert puzzle("--seed a") != puzzle("--seed b")
    assert puzzle("--theme chain --count 3") != puzzle("--theme chain --count 3")


def test_the_plain_output_answers_a_best_guess(puzzle):
    heading, *board, safe, _, lowest = puzzle("--theme Best-Guess --seed 1")[1].strip().split("\n")
    risks = Checker(Position.parse("\n".join(board))).risks()
    assert heading.startswith("Puzzle 1: best-guess, rated about ")
    assert safe == "Safe: none"
    assert lowest.startswith("Lowest risk: ")
    assert all((str(cell) in lowest) == (risks[cell] == min(risks.values())) for cell in risks)


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        ("--theme 2-2", 1, f"There is no theme '2-2'. The themes are {', '.join(THEMES)}."),
        ("--count 0", 2, "'--count'"),
        ("--count 10001", 2, "10000"),
    ],
)
def test_bad_input_is_explained(puzzle, flags, status, message):
    found, output, errors = puzzle(flags)
    assert (found, output) == (status, "")
    assert message in errors
