"""`minesweeper solve` and `minesweeper bot`"""

import json

import pytest
from typer.testing import CliRunner

from minesweeper.cli import app
from minesweeper.cli import bot as bot_command
from minesweeper.solver import odds

POSITION = "4x2x2\n1F..\n1...\n"


def run(*arguments, text=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=text)


def test_solve_draws_a_position_from_standard_input():
    lines = run("solve", text=POSITION).stdout.splitlines()
    assert lines[1:4] == ["     0  1  2  3", "  0  1>50 25 25", "  1  1 50 25 25"]
    assert run("solve", "-", text="3x1x1\n0F.").stdout.splitlines()[2] == "  0  0 >!  *"
    assert "a guess, with 50% chance" in lines[-2]


def test_solve_says_what_is_wrong_with_its_own_grid():
    lines = run("solve", text=POSITION).stdout.splitlines()
    for given in lines, lines[1:4], ["4x2x2", *lines[1:4]]:
        error = " ".join(run("solve", text="\n".join(given)).stderr.split())
        assert "has column and row numbers" in error
        assert "H, # or . for a covered cell" in error


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_solve_goes_on_past_bad_files(tmp_path, encoding):
    texts = {"[bad]": "2x1x1\n0.", "good": POSITION.replace("\n", "\r\n"), "won": "2x1x1\n1."}
    for name, text in texts.items():
        (tmp_path / name).write_bytes(text.encode(encoding))
    result = run("solve", "--json", *(tmp_path / name for name in ["absent", *texts]))
    good, won = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, good["exact"], won["best"]) == (1, True, None)
    assert good["probabilities"] == [[None, 0.5, 0.25, 0.25]] * 2
    assert good["best"] in ([1, 0], [1, 1])
    assert "absent: Cannot read" in result.stderr
    assert "[bad]: This position is impossible" in result.stderr


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        ("..1?/..1?", "dot was read as a covered cell"),
        ("..1#/..1#", "dot was read as a covered cell"),
        ("OO1H/oo1H", "letter O was read as a flag"),
        ("001#/001?", ""),
        ("001./001.", ""),
    ],
)
def test_solve_says_how_it_read_a_doubtful_sign(rows, warning):
    result = run("solve", "--json", text="\n4x2x1\n" + rows.replace("/", "\n"))
    assert (json.loads(result.stdout)["exact"], result.exit_code) == (True, 0)
    assert warning in result.stderr if warning else not result.stderr


def test_solve_marks_an_estimate(monkeypatch):
    monkeypatch.setattr(odds, "STEPS", 0)
    text = "5x3x3\n.....\n.1.2.\n....."
    assert "ESTIMATE" in run("solve", text=text).stdout
    assert json.loads(run("solve", "--json", text=text).stdout)["exact"] is False


def test_the_bot_gives_the_same_result_for_any_number_of_jobs():
    flags = "bot", "--level", "beginner", "--first-click", "safe", "--games", 300, "--seed", 1
    one, two = (json.loads(run(*flags, "--json", "--jobs", jobs).stdout) for jobs in (1, 2))
    assert one == two
    assert 0.8 < one["interval"][0] < one["wins"] / one["games"] < one["interval"][1] < 1


def test_the_bot_reports_progress_apart_from_its_result(monkeypatch):
    monkeypatch.setattr(bot_command, "_SECONDS_BETWEEN_LINES", -1)
    result = run("bot", "--level", "3x3x8", "--first-click", "Safe", "--games", 5)
    assert result.stdout.startswith("Won 5 of 5: 100.00% (95% interval 56.55% to 100.00%)")
    assert result.stderr.rstrip() == "Played 5 of 5, won 100.0%"


def test_solve_takes_a_position_with_nothing_covered():
    assert "No move is left" in run("solve", text="2x1x0\n00").stdout
    assert json.loads(run("solve", "--json", text="2x1x0\n00").stdout)["best"] is None
