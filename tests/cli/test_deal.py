"""`minesweeper deal`"""

import itertools
import json
from types import SimpleNamespace

import pytest

from minesweeper.analysis.board_metrics import BoardMetrics
from minesweeper.cli import deal as command
from minesweeper.cli import main
from minesweeper.core.layout import Layout
from tests.solver.test_noguess import is_won_by_logic


@pytest.fixture
def deal(monkeypatch, capsys):
    def run(flags):
        monkeypatch.setattr("sys.argv", ["minesweeper", "deal", *flags.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_json_has_a_solvable_board_a_line(deal):
    status, output, errors = deal("--level Expert --no-guess --count 5 --seed 1 --json")
    boards = [json.loads(line) for line in output.splitlines()]
    assert (status, errors, len(set(output.splitlines()))) == (0, "", 5)
    for board in boards:
        layout = Layout.parse("/".join(board["rows"]))
        assert (layout.rules.level, board["start"]) == ("expert", [15, 8])
        assert board["bbbv"] == BoardMetrics(layout).bbbv
        assert is_won_by_logic(layout, 8 * 30 + 15)


def test_only_a_seed_repeats_the_boards(deal):
    assert deal("--seed a --count 3")[1].startswith(deal("--seed a")[1])
    assert deal("--seed a") != deal("--seed b")
    assert deal("") != deal("")


def test_the_plain_output_shows_the_board_and_its_start(deal):
    assert (
        deal("--level 4x3x3")[1] == "Board 1: 4x3x3, start at (2, 1), 3BV 1\n" + "*...\n" * 3 + "\n"
    )


def test_a_long_run_reports_progress_apart_from_the_boards(deal, monkeypatch):
    monkeypatch.setattr(command, "time", SimpleNamespace(monotonic=itertools.count().__next__))
    _, output, errors = deal("--count 9 --json")
    assert len([json.loads(line) for line in output.splitlines()]) == 9
    assert "of 9 boards" in errors


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        ("--level huge", 1, "There is no level 'huge'"),
        ("--level 9x9x80", 1, "Mines must be from 1 to 72"),
        ("--count 0", 2, "Invalid value"),
    ],
)
def test_bad_input_is_explained(deal, flags, status, message):
    found, output, errors = deal(flags)
    assert (found, output) == (status, "")
    assert message in errors
