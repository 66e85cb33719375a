"""The environment: the engine's board behind Gymnasium's interface."""

import operator
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from minesweeper.core.board import EIGHT, ZERO, Board
from minesweeper.core.errors import MinesweeperError, MoveError, RulesError, quoted
from minesweeper.core.geometry import split_rows
from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.position import Position
from minesweeper.core.record import Event, Record
from minesweeper.core.rng import Rng
from minesweeper.core.rules import FirstClick, Rules
from minesweeper.formats.disk import write_file
from minesweeper.gym.picture import picture
from minesweeper.gym.rewards import read_rewards
from minesweeper.library.game import Game
from minesweeper.solver.noguess import deal_no_guess

Cells = NDArray[np.int8]
Info = dict[str, Any]

_STEPS_A_SECOND = 4  # In a video and in a replay.
_INT8 = np.dtype(np.int8)
# Mines shown at the end stay covered, and 255 is -1 as an int8.
_AS_OBSERVATION = bytes(code - ZERO if ZERO <= code <= EIGHT else 255 for code in range(256))
_AS_MASK = bytes(value == 255 for value in _AS_OBSERVATION)


class MinesweeperEnv(Env[Cells, SupportsIndex]):
    """Minesweeper in which each action, `y * width + x`, opens a cell. See docs/gym.md.

    It plays on a bare board, and makes the record only when that is asked for.
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": _STEPS_A_SECOND}  # noqa: RUF012

    def __init__(
        self,
        level: str | Rules = "beginner",
        first_click: FirstClick | None = None,
        no_guess: bool = False,
        rewards: Mapping[str, float] | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise MinesweeperError(
                f"render_mode must be ansi, rgb_array or None, not {quoted(render_mode)}."
            )
        if no_guess not in (True, False):
            raise RulesError(f"no_guess must be True or False, not {no_guess!r}.")
        self._rules = rules = Game(_read_rules(level, first_click), no_guess=no_guess).rules
        self._deal = deal_no_guess if no_guess else Layout.deal
        self._record_info = {"kind": "no-guess"} if no_guess else {}
        self._rewards = read_rewards(rewards)
        self._size, self._shape = rules.width * rules.height, (rules.height, rules.width)
        self._progress_a_cell = self._rewards.progress / (self._size - rules.mines)
        self.render_mode = render_mode
        self.observation_space = spaces.Box(-1, 8, self._shape, np.int8)
        self.action_space = spaces.Discrete(self._size)
        self._board: Board | None = None
        self._seed = 0
        self._actions: list[int] = []
        self._repeats = 0

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Cells, Info]:
        super().reset(seed=seed)
        # NumPy keeps the raw stream the same in every version, unlike `integers`.
        self._seed = self.np_random.bit_generator.random_raw() if seed is None else seed
        self._board = board = Board(self._rules.width, self._rules.height, self._rules.mines)
        self._actions, self._repeats = [], 0
        return self._observe(board)

    def step(self, action: SupportsIndex) -> tuple[Cells, float, bool, bool, Info]:
        board = self._board or self._current_board()
        try:
            cell = operator.index(action)
        except TypeError:
            cell = -1
        if not 0 <= cell < self._size:
            raise MoveError(
                f"An action is y * width + x, an integer from 0 to {self._size - 1}, "
                f"not {action!r:.40}."
            )
        over = board.exploded or not board.safe_left or self._repeats == self._size
        reward = 0.0 if over else self._open(board, cell)
        observation, info = self._observe(board)
        return observation, reward, board.exploded or info["won"], self._repeats == self._size, info

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        cells, width = self._current_board().cells, self._rules.width
        if self.render_mode == "ansi":
            return "\n".join(split_rows(cells.decode(), width))
        return picture(cells, width)

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask under the name and type that sb3-contrib's MaskablePPO asks for."""
        return np.frombuffer(self._current_board().cells.translate(_AS_MASK), np.bool_)

    @property
    def _over(self) -> bool:
        board = self._current_board()
        return board.exploded or not board.safe_left

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def position(self) -> Position:
        """What the agent may know, for the library's solver."""
        return self._current_board().position

    @property
    def record(self) -> Record:
        """The episode so far. Its times are made up, so it is marked as played with help."""
        play = Playthrough(self._rules, info=self._record_info)
        if layout := self._current_board().layout:
            play.assist()
            play.apply(Event.deal(layout))
        for step, cell in enumerate(self._actions):
            y, x = divmod(cell, self._rules.width)
            play.move("open", x, y, step * 1000 // _STEPS_A_SECOND)
        return play.record

    def save_replay(self, path: str | PathLike[str]) -> None:
        """Write the episode so far, in the format that the extension names."""
        if not self._actions:
            raise MinesweeperError(
                "This episode has no steps to save. Save an episode before the next reset()."
            )
        write_file(self.record, path)

    def _current_board(self) -> Board:
        if self._board is None:
            raise ResetNeeded("There is no episode yet. Call reset() first.")
        return self._board

    def _open(self, board: Board, cell: int) -> float:
        """Take a step, and give its reward."""
        if board.layout is None:
            board.lay(self._deal(self._rules, cell, Rng(self._seed)))
        self._actions.append(cell)
        rewards, before = self._rewards, board.safe_left
        if not board.open((cell,)):
            self._repeats += 1
            return rewards.repeat
        if board.exploded:
            return rewards.loss
        reward = rewards.safe + self._progress_a_cell * (before - board.safe_left)
        return reward if board.safe_left else reward + rewards.win

    def _observe(self, board: Board) -> tuple[Cells, Info]:
        # Each array owns the new bytes that `translate` makes, so an agent may keep or change it.
        mask = np.ndarray(self._size, _INT8, board.cells.translate(_AS_MASK))
        observation = np.ndarray(self._shape, _INT8, board.cells.translate(_AS_OBSERVATION))
        return observation, {"action_mask": mask, "won": not board.safe_left}


def _read_rules(level: object, first_click: FirstClick | None) -> Rules:
    if isinstance(level, str):
        return Rules.parse(level, "opening" if first_click is None else first_click)
    if isinstance(level, Rules):
        return level if first_click is None else replace(level, first_click=first_click)
    raise RulesError(
        f"level must be a name such as 'expert', a size such as '20x20x60', or Rules, "
        f"not {level!r:.40}."
    )
