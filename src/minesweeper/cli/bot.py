"""`minesweeper bot`"""

import json
import secrets
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from minesweeper.cli.console import errors, fail, out, printable
from minesweeper.core.rules import LEVELS, Rules

_SECONDS_BETWEEN_LINES = 5


def bot(
    level: Annotated[
        str, typer.Option(metavar="L", help=f"{', '.join(LEVELS)} or WxHxMINES.")
    ] = "expert",
    first_click: Annotated[
        str, typer.Option(metavar="F", help="What is promised: opening, safe or off.")
    ] = "opening",
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many to play.")] = 1000,
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="The same seed gives the same games.")
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="J", min=1, max=256, help="Processes; by default one a core."),
    ] = None,
    player: Annotated[
        str | None,
        typer.Option(
            metavar="MODULE:FUNCTION",
            help="Your function from Position to x, y. It plays the same boards as the solver.",
        ),
    ] = None,
    save_losses: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Save the games that your player loses, as replays."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object.")] = False,
) -> None:
    """Let the solver play, or your own bot beside it, and report how often each wins."""
    # Imported here so that the other commands start without them.
    from minesweeper.cli.win_rates import Comparison, WinRate
    from minesweeper.cli.workers import cores

    if player is None and save_losses is not None:
        raise typer.BadParameter("It needs --player.", param_hint="--save-losses")
    if player is not None and not all(part.strip() for part in player.rpartition(":")):
        raise typer.BadParameter("Write MODULE:FUNCTION, as in mybot:play.", param_hint="--player")
    rules = Rules.parse(level, first_click.strip().lower())
    seed = secrets.token_hex(8) if seed is None else seed
    began = time.monotonic()
    result: WinRate | Comparison
    if player is None:
        result = WinRate(_solver_wins(rules, seed, games, jobs or cores()), games)
    else:
        pairs = _paired_results(player, rules, seed, games, jobs or cores(), save_losses)
        result = Comparison(player, pairs)
    if as_json:
        played = {"seed": seed, "level": rules.level, "first_click": rules.first_click}
        print(json.dumps({"games": games} | result.fields() | played))
        return
    out.print(result.text())
    seconds = time.monotonic() - began
    out.print(f"{rules.level}, first click {rules.first_click}, seed {seed!a}, {seconds:.1f} s")


def _solver_wins(rules: Rules, seed: str, games: int, jobs: int) -> int:
    from minesweeper.cli.workers import play_games

    played = wins = 0
    with _progress(games) as report:
        for batch in play_games(rules, seed, games, jobs):
            played += len(batch.won)
            wins += sum(batch.won)
            report(played, wins)
    return wins


def _paired_results(
    player: str, rules: Rules, seed: str, games: int, jobs: int, folder: Path | None
) -> Counter[tuple[bool, bool]]:
    """How many games ended each way: whether the player won, and whether the solver did."""
    from minesweeper.cli.player_workers import Match, MatchError, play_match

    if folder:
        _prepare(folder)
    match = Match(player, rules, seed, games, keep_losses=folder is not None)
    pairs: Counter[tuple[bool, bool]] = Counter()
    wins = 0
    try:
        with _progress(games) as report, closing(play_match(match, jobs)) as outcomes:
            for number, (won, solver_won, lost_record) in enumerate(outcomes, 1):
                pairs[won, solver_won] += 1
                wins += won
                if folder and lost_record:
                    name = f"game-{number:0{len(str(games))}}{'-solver-won' if solver_won else ''}"
                    with _writing(folder):
                        (folder / f"{name}.json").write_text(f"{lost_record}\n", "utf-8")
                report(number, wins)
    except MatchError as error:
        fail(str(error))
    if folder:
        errors.print(f"Lost games saved in {printable(str(folder))}: {games - wins:,}")
    return pairs


def _prepare(folder: Path) -> None:
    """Refuse a folder before the games are played, and never mix two runs in one."""
    if folder.is_file():
        fail(f"{printable(str(folder))}: That is a file. --save-losses needs a folder.")
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.glob("game-*.json")):
            fail(f"{printable(str(folder))}: It holds saved games already. Choose another folder.")


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fail(f"{printable(str(folder))}: Cannot write there: {error.strerror or error}.")


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int, int], None]]:
    """A bar in a terminal, and elsewhere a line now and then."""
    from rich.progress import Progress

    reported = time.monotonic()

    def report(played: int, wins: int) -> None:
        nonlocal reported
        so_far = f"Played {played:,} of {games:,}, won {wins / played:.1%}"
        bar.update(task, completed=played, description=so_far)
        if bar.disable and time.monotonic() - reported > _SECONDS_BETWEEN_LINES:
            reported = time.monotonic()
            errors.print(so_far)

    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Playing", total=games)
        yield report
