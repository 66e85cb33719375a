"""Wildcards in the names of files, which the shells of Windows leave to the program."""

import glob
import os


def expanded(names: list[str]) -> list[str]:
    return [match for name in names for match in _matches(name)]


def _matches(name: str) -> list[str]:
    """A name that matches nothing is kept, so that it is reported as missing."""
    if os.path.lexists(name) or not ("*" in name or "?" in name):
        return [name]
    # Brackets are common in the names of replays, and no wildcard on Windows.
    return sorted(glob.glob(name.replace("[", "[[]"))) or [name]  # noqa: PTH207
