"""Plays a user's function and the solver on the same boards, in other processes.

The function never runs in the command's own process, so it cannot write into the result or end
the command unreported. A `Pool` would wait for ever on a process that died.
"""

import faulthandler
import multiprocessing
import os
import signal
import sys
from collections.abc import Generator
from contextlib import suppress
from ctypes import Array, c_char
from multiprocessing.connection import Connection, wait
from typing import NamedTuple

from minesweeper.cli.console import errors
from minesweeper.cli.player import PlayerError, load, play, seed_randomness
from minesweeper.core.position import Position
from minesweeper.core.rules import Rules
from minesweeper.solver.bot import Bot

_SECONDS_TO_EXIT = 5
_SECONDS_A_LONG_MOVE = 10.0


class Match(NamedTuple):
    player: str
    rules: Rules
    seed: str
    games: int
    keep_losses: bool


class Outcome(NamedTuple):
    player_won: bool
    solver_won: bool
    lost_record: str | None


class MatchError(Exception):
    """The whole report of why a match stopped."""


def play_match(match: Match, jobs: int) -> Generator[Outcome, None, None]:
    """The outcomes in the order of the games, up to the first that the player cannot finish."""
    jobs = min(jobs, match.games)
    workers: list[_Worker] = []
    try:
        for first in range(jobs):
            workers.append(_Worker(match, range(first, match.games, jobs)))
        for worker in workers:
            worker.wait_until_loaded()
        notice = ""
        for game in range(match.games):
            worker = workers[game % jobs]
            if not notice and (notice := worker.stuck(game)):  # Once: some bots are just slow.
                errors.print(notice, style="yellow")
            yield worker.outcome(game)
        for worker in workers:
            worker.process.join(_SECONDS_TO_EXIT)  # The player may have files to close.
    finally:
        for worker in workers:
            worker.process.kill()
            worker.process.join()


class _Worker:
    def __init__(self, match: Match, games: range) -> None:
        context, rules = multiprocessing.get_context("spawn"), match.rules
        self._match = match
        # The position that the player is thinking about, in memory that outlasts a crash.
        self._asked = context.RawArray(c_char, (rules.width + 1) * rules.height + 32)
        self._pipe, far_end = context.Pipe(duplex=False)
        self.process = context.Process(target=_work, args=(match, games, far_end, self._asked))
        self.process.start()
        far_end.close()

    def wait_until_loaded(self) -> None:
        if isinstance(error := self._receive(), PlayerError):
            raise _stopped(f"Cannot load {self._match.player}. {error.cause}", error.trace)

    def outcome(self, game: int) -> Outcome:
        received, match = self._receive(), self._match
        if isinstance(received, Outcome):
            return received
        assert received is not None
        raise _stopped(
            f"{match.player} failed in {self._name(game)}.\n{received.cause}",
            self._position(),
            received.trace,
        )

    def stuck(self, game: int) -> str:
        """Wait for a game to end, or else for one move to take very long, and describe that."""
        asked = self._asked.value
        while self.process.is_alive() and not wait([self._pipe], _SECONDS_A_LONG_MOVE):
            if asked and asked == self._asked.value:
                return (
                    f"Still waiting for a move from {self._match.player} in {self._name(game)}. "
                    f"Ctrl-C stops it.\n\n{self._position()}"
                )
            asked = self._asked.value
        return ""

    def _name(self, game: int) -> str:
        rules, seed = self._match.rules, self._match.seed
        return f"game {game + 1:,} ({rules.level}, first click {rules.first_click}, seed {seed!a})"

    def _position(self) -> str:
        text = self._asked.value.decode()
        return text and f"It was given this position, which Position.parse reads:\n{text}"

    def _receive(self) -> Outcome | PlayerError | None:
        # A child of the player's can hold the pipe open, so its end is not the only sign.
        with suppress(EOFError, OSError):
            while self.process.is_alive() and not self._pipe.poll(1):
                pass
            if self._pipe.poll():
                received: Outcome | PlayerError | None = self._pipe.recv()
                return received
        self.process.join(_SECONDS_TO_EXIT)
        code = self.process.exitcode or 0
        how = f"by signal {-code}" if code < 0 else f"with exit status {code}"
        return PlayerError(f"Its process ended {how}.")


def _stopped(*paragraphs: str) -> MatchError:
    return MatchError("\n\n".join(filter(None, paragraphs)))


def _work(match: Match, games: range, pipe: Connection, asked: "Array[c_char]") -> None:
    """Send None once the player is loaded, then each outcome, or else a `PlayerError`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent stops us.
    os.dup2(2, 1)  # For what native code and subprocesses print.
    sys.stdout = sys.stderr
    faulthandler.enable()

    def watched(position: Position) -> object:
        asked.value = str(position).encode()
        return player(position)

    with suppress(BrokenPipeError):  # The parent is gone.
        try:
            player, solver = load(match.player), Bot(match.rules)
            pipe.send(None)
            for number in games:
                layout = solver.deal(match.seed, number)
                seed_randomness(match.seed, number)
                game = play(watched, match.rules, layout, solver.first)
                asked.value = b""
                won = game.status == "won"
                record = game.record.to_json() if match.keep_losses and not won else None
                pipe.send(Outcome(won, solver.wins(layout), record))
        except PlayerError as error:
            pipe.send(error)
