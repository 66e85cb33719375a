"""`--help`, which Typer writes differently from one version to the next."""

import pytest
from typer.testing import CliRunner

from minesweeper.cli import app

COMMANDS = [command.callback.__name__ for command in app.registered_commands]


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_no_flag_is_shown_with_a_value(command):
    result = CliRunner().invoke(app, [*command.split(), "--help"])
    assert result.exit_code == 0
    assert "-h, --help" in result.stdout
    assert "<bool" not in result.stdout
