"""The kinds of game. Each is a `Mode`, and nothing else asks which one a game is."""

from importlib import import_module

from minesweeper.app.context import Context
from minesweeper.app.modes.base import Mode
from minesweeper.core.errors import NewerFormatError
from minesweeper.core.playthrough import Playthrough

# By the name that a stored game has: its info's `contest`, or else its `kind`.
_MODES = {
    "random": "classic.Classic",
    "no-guess": "classic.Classic",
    "fixed": "fixed.Fixed",
    "position": "from_position.FromPosition",
    "practice": "practice.Practice",
    "review-drill": "review_drill.ReviewDrill",
    "queue-drill": "queue_drill.QueueDrill",
    "daily": "daily.Daily",
    "past-daily": "past_daily.PastDaily",
    "challenge": "challenge.Challenge",
    "lesson": "lesson.InLesson",
    "puzzle": "puzzle.Puzzle",
    "rush": "rush.RushPuzzle",
    "ghost": "ghost.Ghost",
}


def restore(context: Context, game: Playthrough) -> Mode:
    """The mode of a stored game. Its module is imported only now."""
    name = game.info.get("contest") or game.info["kind"]
    if name not in _MODES:
        raise NewerFormatError("A saved game comes from a newer version of the game.")
    module, _, kind = _MODES[name].partition(".")
    mode: Mode = getattr(import_module(f"{__name__}.{module}"), kind)(context, game)
    return mode
