"""Tells a browser that is too old for the game so. docs/storage.md gives the reasons."""

import base64
import hashlib
from html import escape

from minesweeper.text.language import _

OLDEST = {"Chrome": "112", "Firefox": "120", "Safari": "16.4"}

# An old browser may not even parse the shell, so this is a classic script in the oldest syntax.
# The three features are the last that the shell needs from Safari, Firefox and Chrome in turn.
_SCRIPT = (
    'if(!("adoptedStyleSheets"in document&&"ariaLabel"in document.body'
    '&&CSS.supports("color","color-mix(in srgb,red,red)")))'
    'document.getElementById("too-old").hidden=false'
)
# What a page's content security policy must allow.
SOURCE = f"'sha256-{base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()}'"


def notice() -> str:
    return _(
        "This browser is too old for Minesweeper, which needs Chrome or Edge {chrome}, "
        "Firefox {firefox}, or Safari or iOS {safari}, or later.",
        chrome=OLDEST["Chrome"],
        firefox=OLDEST["Firefox"],
        safari=OLDEST["Safari"],
    )


def markup() -> str:
    return f'<p id="too-old" hidden>{escape(notice())}</p><script>{_SCRIPT}</script>'
