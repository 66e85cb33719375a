"""Train a small network to play Beginner, with the exact odds as its teacher.

The network guesses a cell's chance of a mine from the 5x5 cells around it, and the agent opens the
safest. It is tested on other boards, without the teacher.
"""

from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from minesweeper.gym import AddOdds, solver_action

Array = NDArray[Any]

STEPS, GAMES, HIDDEN, RATE = 6000, 100, 48, 0.02


def squares(cells: Array, reach: int) -> Array:
    """For each cell, the square around it. Cells off the board are 0."""
    return sliding_window_view(np.pad(cells, reach), (2 * reach + 1, 2 * reach + 1))


def features(board: Array) -> Array:
    """A row of 100 inputs for each covered cell."""
    covered = board == -1
    share = board.clip(0) / squares(covered, 1).sum(axis=(2, 3)).clip(1)  # Mines a neighbour.
    planes = covered, board == 1, share, share == 1
    return np.hstack([squares(plane, 2)[covered].reshape(-1, 25) for plane in planes])


class Agent:
    def __init__(self) -> None:
        rng = np.random.default_rng(0)
        self.first = rng.normal(0, 0.1, (100, HIDDEN))
        self.second = rng.normal(0, 0.1, HIDDEN)

    def act(self, board: Array, odds: Array | None = None) -> int:
        """Choose a covered cell. Given the true odds, also take a step of gradient descent."""
        covered, inputs = board == -1, features(board)
        hidden = np.maximum(inputs @ self.first, 0)
        scores = hidden @ self.second
        if odds is not None:
            chances = (1 + np.tanh(scores / 2)) / 2
            change = RATE * (odds[covered] - chances)
            self.first += inputs.T @ (np.outer(change, self.second) * (hidden > 0))
            self.second += change @ hidden
        return int(np.flatnonzero(covered)[scores.argmin()])


def train(env: gymnasium.Env[Any, Any]) -> Agent:
    agent, env = Agent(), AddOdds(env)
    seen, _ = env.reset(seed=GAMES)
    for _step in range(STEPS):
        seen, _, terminated, truncated, _ = env.step(agent.act(seen["board"], seen["odds"]))
        if terminated or truncated:
            seen, _ = env.reset()
    return agent


def wins(env: gymnasium.Env[Any, Any], player: Callable[[Array, Array], Any]) -> int:
    won = 0
    for seed in range(GAMES):
        board, info = env.reset(seed=seed)
        terminated = truncated = False
        while not (terminated or truncated):
            board, _, terminated, truncated, info = env.step(player(board, info["action_mask"]))
        won += info["won"]
    return won


def main() -> None:
    env = gymnasium.make("minesweeper.gym:Minesweeper-v0", level="beginner")
    env.action_space.seed(0)
    agent = train(env)
    print(f"Wins in {GAMES} games")
    print("random:", wins(env, lambda _, mask: env.action_space.sample(mask)))
    print("trained:", wins(env, lambda board, _: agent.act(board)))
    print("solver:", wins(env, lambda *_: solver_action(env)))


if __name__ == "__main__":
    main()
