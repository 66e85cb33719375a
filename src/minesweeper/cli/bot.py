"""`minesweeper bot`"""

import json
import secrets
import time
from typing import Annotated

import typer

from minesweeper.cli.console import errors, out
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
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object.")] = False,
) -> None:
    """Let the solver play, and report how often it wins."""
    # Imported here so that the other commands start without them.
    from rich.progress import Progress

    from minesweeper.cli.workers import cores, play_games
    from minesweeper.solver.bot import interval

    rules = Rules.parse(level, first_click.strip().lower())
    seed = secrets.token_hex(8) if seed is None else seed
    played = wins = 0
    began = reported = time.monotonic()
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Playing", total=games)
        for batch in play_games(rules, seed, games, jobs or cores()):
            played += len(batch.won)
            wins += sum(batch.won)
            so_far = f"Played {played:,} of {games:,}, won {wins / played:.1%}"
            bar.update(task, completed=played, description=so_far)
            if bar.disable and time.monotonic() - reported > _SECONDS_BETWEEN_LINES:
                reported = time.monotonic()
                errors.print(so_far)
    low, high = interval(wins, games)
    if as_json:
        result = {"games": games, "wins": wins, "interval": [low, high], "seed": seed}
        print(json.dumps(result | {"level": rules.level, "first_click": rules.first_click}))
        return
    out.print(f"Won {wins:,} of {games:,}: {wins / games:.2%}", style="bold", end=" ")
    out.print(f"(95% interval {low:.2%} to {high:.2%})")
    seconds = time.monotonic() - began
    out.print(f"{rules.level}, first click {rules.first_click}, seed {seed!a}, {seconds:.1f} s")
