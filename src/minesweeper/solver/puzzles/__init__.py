"""Puzzles from logical play, and the theme and rating of any position. See docs/solver.md."""

from minesweeper.solver.puzzles.generator import Puzzle, generating
from minesweeper.solver.puzzles.rating import RATINGS, rating_of
from minesweeper.solver.puzzles.themes import THEMES, theme_of

__all__ = ["RATINGS", "THEMES", "Puzzle", "generating", "rating_of", "theme_of"]
