"""The static shell, and the assembly and serving of the site. Private."""

from pathlib import Path

SITE = Path(__file__).parent / "site"
