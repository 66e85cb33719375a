"""What Windows does to a command: wildcards arrive unexpanded, and output is in a code page."""

import io
import json
from pathlib import Path

import pytest

from minesweeper.cli import main
from tests.formats import samples


@pytest.fixture
def run(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in "[a] é.avf", "a.avf", "扫雷.avf":
        Path(name).write_bytes(samples.avf())
    for name in "one.txt", "扫雷.txt":
        Path(name).write_text("2x1x1\n1.")

    def run(*arguments):
        streams = [io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True) for _ in range(2)]
        streams[1].reconfigure(errors="backslashreplace")  # As Python's own standard error is.
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as stop:  # noqa: PT012
            patch.setattr("sys.argv", ["minesweeper", *arguments])
            patch.setattr("sys.stdout", streams[0])
            patch.setattr("sys.stderr", streams[1])
            main()
        return stop.value.code, *(it.buffer.getvalue().decode("cp1252") for it in streams)

    return run


@pytest.mark.parametrize(
    ("command", "pattern", "files"),
    [
        ("replay", "*.avf", ["[a] é.avf", "a.avf", "扫雷.avf"]),
        ("replay", "[a]*", ["[a] é.avf"]),
        ("replay", "?.avf", ["a.avf"]),
        ("solve", "*.txt", ["one.txt", "扫雷.txt"]),
    ],
)
def test_wildcards_are_expanded(run, command, pattern, files):
    status, output, _ = run(command, pattern, "--json")
    assert (status, [json.loads(line)["file"] for line in output.splitlines()]) == (0, files)


def test_a_pattern_that_matches_nothing_is_reported(run):
    status, _, errors = run("replay", "*.rmv")
    assert status == 1
    assert errors.startswith("*.rmv: Cannot read it")


def test_convert_takes_a_pattern_for_one_file_only(run):
    status, _, errors = run("convert", "*.avf", "out.evf")
    assert (status, errors) == (1, "*.avf: That matches 3 files. Convert one at a time.\n")
    assert run("convert", "a.*", "out.evf") == (0, "Wrote out.evf\n", "")


@pytest.mark.parametrize(
    "line", ["replay 扫雷.avf --review", "solve 扫雷.txt", "convert a.avf 扫雷.evf", "site 扫雷"]
)
def test_what_the_code_page_lacks_is_escaped(run, line):
    status, output, _ = run(*line.split())
    assert status == 0
    assert r"\u626b\u96f7" in output


def test_escaped_names_keep_the_columns_in_line(run):
    _, *rows = run("replay", "*.avf")[1].splitlines()
    assert rows[0].startswith("[a] é.avf")
    assert len({row.index("4x3x2") for row in rows}) == 1
