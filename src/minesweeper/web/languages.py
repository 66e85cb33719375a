"""The languages that the build compiled for the host."""

from functools import cache
from pathlib import Path

from minesweeper.text.language import ENGLISH, Language

COMPILED = Path(__file__).parent / "compiled"


@cache
def installed() -> dict[str, Language]:
    """By tag, English first."""
    others = (Language.from_json(path.read_bytes()) for path in sorted(COMPILED.glob("*.json")))
    return {language.tag: language for language in (ENGLISH, *others)}
