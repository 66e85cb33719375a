"""Games that are part of something: a daily board, a challenge or a ghost race.

Such a game's info has `contest`, the name of the module here that follows it.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from minesweeper.app.vault import Task
from minesweeper.core.playthrough import Playthrough

if TYPE_CHECKING:
    from minesweeper.analysis.metrics import Metrics
    from minesweeper.app.page import Page

NAMES = ("daily", "challenge", "ghost")


class Contest(Protocol):
    def follow(self, page: "Page") -> Task[None] | None:
        """Write the banner: when the game is shown, each second, and when its cells change."""

    def count(self, page: "Page", game: Playthrough, metrics: "Metrics") -> Task[None] | None:
        """The game is won, lost or abandoned. After a crash this can come twice."""

    def again(self, page: "Page") -> Task[Playthrough | None]:
        """The game that the face starts, once this one is counted. None for an ordinary one."""


def contest_of(game: Playthrough) -> Contest | None:
    name = game.info.get("contest")
    return cast(Contest, import_module(f"{__name__}.{name}")) if name in NAMES else None
