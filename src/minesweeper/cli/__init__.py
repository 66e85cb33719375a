"""The `minesweeper` command, one module a subcommand. Private: only its flags are promised."""

import sys

import typer

from minesweeper.cli import bot, convert, deal, host, play, puzzle, replay, site, solve
from minesweeper.cli.console import escape_what_cannot_be_written, fail
from minesweeper.core.errors import MinesweeperError

app = typer.Typer(
    help="Minesweeper in your browser. With no command, it plays. --version gives its version.",
    add_completion=False,
    rich_markup_mode=None,  # Typer's boxed help shows a flag as if it took a `<bool>`.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    play.play,
    site.site,
    solve.solve,
    deal.deal,
    puzzle.puzzle,
    bot.bot,
    replay.replay,
    convert.convert,
    host.host,
):
    app.command()(command)


def main() -> None:
    escape_what_cannot_be_written()
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        return print(f"minesweeper {_version()}")
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "play")
    try:
        app(arguments, prog_name="minesweeper")
    except MinesweeperError as error:
        fail(str(error))


def _version() -> str:
    from importlib import metadata  # Slow to import.

    try:
        return metadata.version("minesweeper-web")
    except metadata.PackageNotFoundError:
        return "from source, not installed"
