"""Expert steps a second, beside a plain wrapper over release 1.0: `python -m benchmarks.gym_steps`.

Both come from `gymnasium.make`, get the same boards and actions, and must return the same.
"""

import json
import os
import random
import statistics
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import gymnasium

from benchmarks.report import Report
from minesweeper.gym import solver_action
from tests import first_release

OURS, PLAIN = "minesweeper.gym:Minesweeper-v0", "Plain-v0"
ROOT = Path(__file__).parents[1]
ROUNDS, STEPS, TARGET = 15, 4000, 3

Player = Callable[[gymnasium.Env[Any, Any], Any], int]


def episodes_of(player: Player) -> list[list[int]]:
    """Whole episodes from seed 0, until there are enough steps."""
    env = gymnasium.make(OURS, level="expert")
    episodes: list[list[int]] = []
    while sum(map(len, episodes)) < STEPS:
        _, info = env.reset(seed=None if episodes else 0)
        actions, over = [], False
        while not over:
            actions.append(player(env, info["action_mask"]))
            _, _, over, _, info = env.step(actions[-1])
        episodes.append(actions)
    return episodes


def start(name: str, source: Path) -> subprocess.Popen[str]:
    """A process each, since both engines are called `minesweeper`."""
    return subprocess.Popen(
        [sys.executable, "-m", "benchmarks.baselines.gym_runner", name],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(source)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def play(runner: subprocess.Popen[str], episodes: list[list[int]]) -> tuple[float, int]:
    """The CPU seconds that the episodes take, and a checksum of all that they return."""
    assert runner.stdin is not None
    assert runner.stdout is not None
    print(json.dumps(episodes), file=runner.stdin, flush=True)
    seconds, checksum = json.loads(runner.stdout.readline())
    return seconds, checksum


def main() -> None:
    rng = random.Random(0)
    players: dict[str, Player] = {
        "The solver's games": lambda env, _: solver_action(env),
        "Random covered cells": lambda _, mask: int(rng.choice(mask.nonzero()[0])),
    }
    report = Report("Expert steps a CPU second, resets included")
    with ExitStack() as stack:
        sides = (OURS, ROOT / "src"), (PLAIN, first_release.source())
        runners = [stack.enter_context(start(*side)) for side in sides]
        for name, player in players.items():
            episodes = episodes_of(player)
            steps = sum(map(len, episodes))
            rounds = [[play(runner, episodes) for runner in runners] for _ in range(ROUNDS)]
            if len({checksum for both in rounds for _, checksum in both}) != 1:
                raise SystemExit("The two environments did not play the same games.")
            ours, plain = (
                steps / statistics.median(seconds for seconds, _ in side)
                for side in zip(*rounds, strict=True)
            )
            label = f"{name}, {steps / len(episodes):.1f} steps each"
            report.speed(label, ours, plain, "steps", TARGET)
    report.show()


if __name__ == "__main__":
    main()
