"""Our solver for an agent: its odds as an input, and its move as a baseline or a teacher."""

from typing import Any, SupportsFloat, SupportsIndex

import numpy as np
from gymnasium import Env, Wrapper, spaces
from gymnasium.utils import RecordConstructorArgs
from numpy.typing import NDArray

from minesweeper.core.errors import MinesweeperError
from minesweeper.core.position import Position
from minesweeper.gym.env import Info, MinesweeperEnv
from minesweeper.solver.guess import best_move, start
from minesweeper.solver.odds import odds_of

AnyEnv = Env[Any, Any]


def solver_action(env: AnyEnv) -> int:
    """The action that our solver takes now, or -1 once the game is won or lost."""
    game = _unwrapped(env)
    if game._over:
        return -1
    rules, position = game.rules, game.position
    if _untouched(position):
        return start(rules.width, rules.height, rules.first_click)
    x, y = best_move(position)
    return y * rules.width + x


class _Addition(Wrapper[Any, SupportsIndex, Any, SupportsIndex], RecordConstructorArgs):
    """Adds something to what both `reset` and `step` return."""

    def __init__(self, env: AnyEnv) -> None:
        self._game = _unwrapped(env)
        RecordConstructorArgs.__init__(self)
        Wrapper.__init__(self, env)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        return self._add(*self.env.reset(seed=seed, options=options))

    def step(self, action: SupportsIndex) -> tuple[Any, SupportsFloat, bool, bool, Info]:
        observation, reward, terminated, truncated, info = self.env.step(action)
        observation, info = self._add(observation, info)
        return observation, reward, terminated, truncated, info

    def _add(self, observation: Any, info: Info) -> tuple[Any, Info]:
        raise NotImplementedError


class AddOdds(_Addition):
    """Makes the observation `{"board": ..., "odds": ...}`, with each cell's chance of a mine."""

    def __init__(self, env: AnyEnv) -> None:
        super().__init__(env)
        self._shape = self._game.rules.height, self._game.rules.width
        odds = spaces.Box(0, 1, self._shape, np.float32)
        self.observation_space = spaces.Dict(board=env.observation_space, odds=odds)

    def _add(self, observation: Any, info: Info) -> tuple[Any, Info]:
        odds, exact = self._odds()
        return {"board": observation, "odds": odds}, info | {"odds_exact": exact}

    def _odds(self) -> tuple[NDArray[np.float32], bool]:
        position = self._game.position
        if self._game.rules.first_click != "off" and _untouched(position):
            return np.zeros(self._shape, np.float32), True
        odds = odds_of(position)
        chances = np.array([chance or 0.0 for chance in odds.chance], np.float32)
        return chances.reshape(self._shape), odds.exact


class AddSolverAction(_Addition):
    """Adds `info["solver_action"]`, which is -1 once the game is won or lost."""

    def _add(self, observation: Any, info: Info) -> tuple[Any, Info]:
        return observation, info | {"solver_action": solver_action(self._game)}


def _untouched(position: Position) -> bool:
    return not any(row.strip("H") for row in position.rows)


def _unwrapped(env: object) -> MinesweeperEnv:
    game = getattr(env, "unwrapped", env)
    if not isinstance(game, MinesweeperEnv):
        raise MinesweeperError(
            f"This needs one Minesweeper-v0 environment, not a {type(game).__name__}. "
            "With make_vec, pass wrappers=[AddOdds] or wrappers=[AddSolverAction]."
        )
    return game
