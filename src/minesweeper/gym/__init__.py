"""The Gymnasium environment. The names in `__all__` are public; every submodule is private."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"minesweeper.gym needs {error.name}, which comes with the gym extra. In the clone, run: "
        "pip install '.[gym]'",
        name=error.name,
    ) from None

from minesweeper.gym.env import MinesweeperEnv
from minesweeper.gym.solving import AddOdds, AddSolverAction, solver_action

__all__ = ["AddOdds", "AddSolverAction", "MinesweeperEnv", "solver_action"]

gymnasium.register("Minesweeper-v0", entry_point="minesweeper.gym:MinesweeperEnv")
