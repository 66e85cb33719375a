"""`minesweeper bot --player`"""

import json
import subprocess
import sys
from collections import Counter
from math import comb
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from minesweeper import Game, Position, read_file
from minesweeper.cli import app, player_workers
from minesweeper.cli.player import PlayerError, load, play
from minesweeper.cli.win_rates import Comparison, paired_interval
from minesweeper.core.layout import Layout

BOTS = """
import atexit, os, random, time
import numpy as np
from minesweeper import best_move

print("loading")
atexit.register(print, "leaving")

def noisy(position):
    print("thinking")
    os.write(1, b"natively")
    covered = np.argwhere(np.asarray(position) == -1)[:, ::-1]
    guess = covered[np.random.randint(len(covered))]
    return guess if random.random() < 0.1 else best_move(position)

def raises(position):
    return best_move(position) if position.rows[0][0] == "0" else 1 / 0

def waits(position):
    while not os.path.exists("noticed"):
        time.sleep(0.01)
    return best_move(position)

def dies(position):
    os._exit(7)
"""
FLAGS = "bot", "--level", "beginner", "--games", "30", "--seed", "s"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mybots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    return tmp_path


def run(*arguments):
    return CliRunner().invoke(app, [*FLAGS, *arguments])


def test_a_noisy_random_player_gives_clean_json_for_any_jobs_and_its_losses_replay(folder):
    flags = "--player", "mybots:noisy", "--json"
    # With -P the current folder is not on the path, as for the installed command.
    command = [sys.executable, "-P", "-m", "minesweeper", *FLAGS, *flags]
    done = subprocess.run(
        [*command, "--jobs", "2", "--save-losses", "a/b"], capture_output=True, text=True
    )
    result = json.loads(done.stdout)
    assert all(word in done.stderr for word in ("loading", "thinking", "natively", "leaving"))
    assert result == json.loads(run(*flags, "--jobs", "1").stdout)
    assert result.items() > json.loads(run("--json").stdout).items()
    assert 0 < result["player_wins"] < result["wins"]
    assert result["difference"] == (result["player_wins"] - result["wins"]) / 30
    losses = list(folder.glob("a/b/*"))
    assert len(losses) == 30 - result["player_wins"]
    assert sum("solver-won" in path.name for path in losses) == result["only_solver"]
    assert {Game.from_record(read_file(path)).status for path in losses} == {"lost"}
    again = run(*flags, "--save-losses", "a/b")
    assert (again.exit_code, "holds saved games already" in again.stderr) == (1, True)


def test_the_solver_as_a_player_wins_the_very_same_boards():
    lines = run("--player", "minesweeper:best_move", "--first-click", "off", "--jobs", "1").stdout
    ours, solvers, difference, only, _ = lines.splitlines()
    assert ours.removeprefix("minesweeper:best_move") == solvers.removeprefix("The solver")
    assert difference.startswith("Difference: +0.00 points (95% interval -8.66 to +8.66). These")
    assert only == "Won only by minesweeper:best_move: 0. Only by the solver: 0."


@pytest.mark.parametrize(
    ("function", "cause"),
    [("raises", "It raised ZeroDivisionError."), ("dies", "Its process ended with exit status 7.")],
)
def test_a_failure_is_reported_with_its_game_seed_and_position(function, cause):
    result = run("--player", f"mybots.py:{function}", "--jobs", "2", "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    heading, position, *trace = result.stderr.split("\n\n")
    assert heading.startswith(f"mybots.py:{function} failed in game ")
    assert heading.endswith(f"(beginner, first click opening, seed 's').\n{cause}")
    assert Position.parse(position.partition("\n")[2]).rows[2][2] == "0"
    if function == "raises":
        assert (trace[0].count("File "), "else 1 / 0" in trace[0]) == (1, True)


def test_a_move_that_seems_stuck_is_shown_once(folder, monkeypatch):
    notices = []

    def notice(text, style):
        notices.append(text)
        (folder / "noticed").touch()

    monkeypatch.setattr(player_workers, "_SECONDS_A_LONG_MOVE", 0.01)
    monkeypatch.setattr(player_workers, "errors", SimpleNamespace(print=notice))
    assert run("--player", "mybots:waits", "--jobs", "1").exit_code == 0
    [text] = notices
    assert text.startswith("Still waiting for a move from mybots:waits in game 1 (beginner")
    assert "\n9x9x10\n" in text


def test_a_player_that_cannot_be_loaded_or_a_wrong_flag_is_refused():
    result = run("--player", "missing:play", "--jobs", "1")
    assert result.exit_code == 1
    assert result.stderr.startswith("Cannot load missing:play. There is no module missing in ")
    for flags in ("--player", "mybots"), ("--player", "mybots:"), ("--save-losses", "a"):
        assert run(*flags).exit_code == 2
    assert "That is a file" in run("--player", "a:b", "--save-losses", "mybots.py").stderr


@pytest.mark.parametrize(
    ("source", "name", "cause", "trace"),
    [
        ("def play(:", "broken:play", "Importing broken raised SyntaxError", "def play(:"),
        ("import absent", "broken:play", "raised ModuleNotFoundError", "import absent"),
        ("raise SystemExit", "broken:play", "Importing broken called sys.exit", "line 1"),
        ("", "broken:play", r"There is no play in .*broken\.py", ""),
        ("play = 3", "broken:play", "play is 3, not a function", ""),
        ("", "other/broken.py:play", "There is no file", ""),
    ],
)
def test_loading_names_the_cause(folder, source, name, cause, trace):
    (folder / "broken.py").write_text(source)
    with pytest.raises(PlayerError, match=cause) as caught:
        load(name)
    sys.modules.pop("broken", None)
    assert trace in caught.value.trace
    assert "importlib" not in caught.value.trace


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        (lambda _: None, "returned None, not two integers"),
        (lambda _: 4, "returned 4, not"),
        (lambda _: "11", "returned '11', not"),
        (lambda _: (1.0, 1), r"returned \(1.0, 1\), not"),
        (lambda _: (True, True), "not two integers"),
        (lambda _: {1, 2}, "not two integers"),
        (lambda _: (1, 1, 1), "not two integers"),
        (lambda _: (-1, 0), "off the board"),
        (
            lambda _: (0, 2),
            "off the board: x is the column, from 0 to 2, and y the row, from 0 to 1",
        ),
        (lambda _: (0, 0), r"chose \(0, 0\), which is already open"),
        (lambda _: sys.exit(0), "It called sys.exit"),
        (lambda _: (1 // n for n in (1, 0)), "It raised ZeroDivisionError"),
        (lambda: None, "It raised TypeError"),
    ],
)
def test_a_wrong_answer_names_the_cause(player, cause):
    layout = Layout.parse(".*./...")
    with pytest.raises(PlayerError, match=cause):
        play(player, layout.rules, layout, 0)


@pytest.mark.parametrize(("first", "second"), [(0.02, 0.02), (0.01, 0.2), (0.3, 0.3), (0, 0.9)])
def test_the_paired_interval_holds_the_truth_95_times_in_100(first, second):
    games, covered = 60, 0
    for a in range(games + 1):
        for b in range(games + 1 - a):
            low, high = paired_interval(a, b, games)
            assert low <= (a - b) / games <= high
            chance = comb(games, a) * comb(games - a, b) * first**a * second**b
            chance *= (1 - first - second) ** (games - a - b)
            covered += chance * (low <= first - second <= high)
    assert covered > 0.94


def test_the_stronger_one_is_named():
    assert "a:b is stronger" in Comparison("a:b", Counter({(True, False): 9})).text()
    assert "The solver is stronger" in Comparison("a:b", Counter({(False, True): 9})).text()


def test_a_player_given_by_its_path_imports_from_the_current_folder(folder):
    (folder / "beside.py").write_text("move = (1, 2)")
    (folder / "bots").mkdir()
    (folder / "bots" / "nested.py").write_text("from beside import move\nplay = lambda _: move")
    assert load("bots/nested.py:play")(None) == (1, 2)
