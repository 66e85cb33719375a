"""The names of the ideas that puzzles teach."""

from minesweeper.text.language import N_, _

_NAMES = {
    "one-number": N_("One number"),
    # Translators: taking known mines off a number, to reveal a simpler pattern.
    "reduction": N_("Reduction"),
    # Translators: a pattern in which an open cell pokes into a wall of covered ones.
    "hole": N_("Holes"),
    # Translators: proofs that pass through several numbers.
    "chain": N_("Chains"),
    # Translators: reasoning from the number of mines that are left.
    "mine-count": N_("Mine count"),
    "best-guess": N_("Best guess"),
}


def theme_name(theme: str) -> str:
    """A pattern such as 1-2-1 is its own name."""
    return _(_NAMES[theme]) if theme in _NAMES else theme
