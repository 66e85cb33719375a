"""The picture on shared links. Open Graph asks for its whole address, which a build cannot know.

The page has no `og:url`: some sites link to that instead, and a challenge would lose its board.
"""

import html
import re

IMAGE = "preview.png"
_FOLDER = re.compile(r"https?://[^\s/?#]+(/[^\s?#]*)?", re.IGNORECASE)


def is_address(text: str) -> bool:
    return text.isprintable() and _FOLDER.fullmatch(text.strip()) is not None


def at_address(page: bytes, address: str) -> bytes:
    folder = address.strip().removesuffix("/index.html").rstrip("/")
    return page.replace(f'"{IMAGE}"'.encode(), f'"{html.escape(folder)}/{IMAGE}"'.encode())
