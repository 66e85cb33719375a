"""Which language suits a visitor."""

import re
from collections.abc import Iterable

# Browsers often name only the region, and leave the script to be inferred.
_TRADITIONAL = {"hant", "tw", "hk", "mo"}


def choose(preferences: Iterable[str], tags: Iterable[str]) -> str:
    """The first of a browser's preferences that one of the tags serves, or else English."""
    known = {tag.lower(): tag for tag in ("en", *tags)}
    for preference in preferences:
        parts = preference.strip().lower().replace("_", "-").split("-")
        if parts[0] == "zh" and "hans" not in parts:
            parts.insert(1, "hant" if _TRADITIONAL.intersection(parts) else "hans")
        fitting = ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]
        for tag in fitting + [tag for tag in known if tag.split("-")[0] == parts[0]]:
            if tag in known:
                return known[tag]
    return "en"


def accepted(header: str) -> list[str]:
    """The preferences of an `Accept-Language` header, the strongest first."""
    weights: dict[str, float] = {}
    for item in header[:1000].lower().replace(" ", "").split(","):
        if found := re.fullmatch(r"([a-z0-9_-]+)(?:;q=([01](?:\.[0-9]*)?))?", item):
            weights.setdefault(found[1], float(found[2] or 1))
    return sorted((tag for tag in weights if weights[tag]), key=lambda tag: -weights[tag])
