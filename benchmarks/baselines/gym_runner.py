"""The plain wrapper over `Game`, and the loop that times it or ours for `benchmarks.gym_steps`."""

import json
import sys
import time
import zlib
from typing import Any

import gymnasium
import numpy as np

from minesweeper import Game

VALUES = {"H": -1, "F": -1} | {str(number): number for number in range(9)}


class Plain(gymnasium.Env[Any, Any]):
    """What a user of the library would write."""

    def __init__(self, level: str) -> None:
        self.game = Game(level)
        rules = self.game.rules
        self.observation_space = gymnasium.spaces.Box(-1, 8, (rules.height, rules.width), np.int8)
        self.action_space = gymnasium.spaces.Discrete(rules.width * rules.height)

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        seed = self.np_random.bit_generator.random_raw() if seed is None else seed
        self.game = Game(self.game.rules, seed=seed)
        return self.observe()

    def step(self, action: int) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        y, x = divmod(action, self.game.rules.width)
        self.game.open(x, y)
        board, info = self.observe()
        reward = {"won": 1.0, "lost": -1.0}.get(self.game.status, 0.0)
        return board, reward, self.game.status in ("won", "lost"), False, info

    def observe(self) -> tuple[Any, dict[str, Any]]:
        rows = self.game.position.rows
        board = np.array([[VALUES[cell] for cell in row] for row in rows], np.int8)
        return board, {"action_mask": (board.ravel() < 0).astype(np.int8)}


def seconds_for(env: gymnasium.Env[Any, Any], episodes: list[list[int]]) -> float:
    start = time.process_time()
    for number, actions in enumerate(episodes):
        env.reset(seed=None if number else 0)
        for action in actions:
            env.step(action)
    return time.process_time() - start


def checksum_of(env: gymnasium.Env[Any, Any], episodes: list[list[int]]) -> int:
    checksum = 0
    for number, actions in enumerate(episodes):
        env.reset(seed=None if number else 0)
        for action in actions:
            board, *outcome, info = env.step(action)
            returned = board.tobytes() + info["action_mask"].tobytes() + repr(outcome).encode()
            checksum = zlib.crc32(returned, checksum)
    return checksum


def main() -> None:
    gymnasium.register("Plain-v0", entry_point=f"{__name__}:Plain")
    env = gymnasium.make(sys.argv[1], level="expert")
    for episodes in map(json.loads, sys.stdin):
        print(json.dumps([seconds_for(env, episodes), checksum_of(env, episodes)]), flush=True)


if __name__ == "__main__":
    main()
