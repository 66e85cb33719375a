"""`--help`, which Typer writes differently from one version to the next."""

import pytest
from typer.testing import CliRunner

from minesweeper.cli import app, main

COMMANDS = [command.callback.__name__ for command in app.registered_commands]


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_no_flag_is_shown_with_a_value(command):
    result = CliRunner().invoke(app, [*command.split(), "--help"])
    assert result.exit_code == 0
    assert "-h, --help" in result.stdout
    assert "<bool" not in result.stdout


def test_the_version_is_the_installed_one(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["minesweeper", "--version"])
    monkeypatch.setattr("importlib.metadata.version", {"minesweeper-web": "7.8.9"}.get)
    main()
    assert capsys.readouterr().out == "minesweeper 7.8.9\n"
