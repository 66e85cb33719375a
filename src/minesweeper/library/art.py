"""The classic look as SVG. A cell is 16 units square, as in the page's `board/art.js`."""

from html import escape

FACE, LIGHT, SHADOW, RED = "#c0c0c0", "#fff", "#808080", "#f00"
DIGIT_WIDTH, DIGIT_HEIGHT, FACE_SIDE = 13, 23, 24

# Colours, and outlines in a 10x10 box.
_NUMBERS = {
    "1": ("#00f", "M5 0h2v8h2v2H2V8h2V4H2V3z"),
    "2": ("#008000", "M1 0h8l1 1v3L8 6 4 7 3 8h7v2H0V7l2-2 4-1 1-1V2H3v1H0V1z"),
    "3": (RED, "M0 0h9l1 1v3L9 5l1 1v3l-1 1H0V8h7V6H3V4h4V2H0z"),
    "4": ("#000080", "M2 0h3L3 4h3V0h3v4h1v2H9v4H6V6H0V4z"),
    "5": ("#800000", "M0 0h10v2H3v2h6l1 1v4l-1 1H0V8h7V6H0z"),
    "6": ("#008080", "M1 0h8v2H3v2h6l1 1v4l-1 1H1L0 9V1zM3 6v2h4V6z"),
    "7": ("#000", "M0 0h10v3l-4 7H3l4-7V2H0z"),
    "8": (SHADOW, "M1 0h8l1 1v3L9 5l1 1v3l-1 1H1L0 9V6l1-1-1-1V1zM3 2v2h4V2zM3 6v2h4V6z"),
}
_QUESTION = '<path d="M6 3h4l1 1v3L9 9v1H7V8l2-2V5H7v1H5V4zM7 11h2v2H7z"/>'
_TICK = '<path fill="#006000" d="m3 9 2-2 2 2 4-5 2 2-6 7z"/>'
_POLE = '<path d="M8 7h1v3h1v1h2v2H4v-2h2v-1h2z"/>'
_CLOTH = '<path fill="{}" d="M9 2v7L3 6V5z"/>'
_CROSS = f'<path stroke="{RED}" stroke-width="1.4" d="m1.5 1.5 13 13m0-13-13 13"/>'
_MINE = (
    '<circle cx="8.5" cy="8.5" r="4.6"/>'
    '<path stroke="#000" d="M2 8.5h13M8.5 2v13M4.1 4.1l8.8 8.8m0-8.8-8.8 8.8"/>'
)
_GLINT = f'<path fill="{LIGHT}" d="M6 6h2v2H6z"/>'
_ON_COVERED = {
    "H": "",
    "?": _QUESTION,
    "F": _POLE + _CLOTH.format(RED),
    "W": _POLE + _CLOTH.format("#000") + _CROSS,
    "S": _TICK,
    "M": f'<g transform="translate(1.9 1.9) scale(.72)">{_MINE}</g>',
}

_SMILE = '<path fill="none" stroke="#000" d="M7 13q4 4.5 8 0"/>'
_EYES = '<path d="M7.5 8h2v2h-2zm5 0h2v2h-2z"/>'
_EXPRESSIONS = {
    "won": _SMILE + '<path d="M5.5 7.5h11l2.5 3-.5.5-2-2q0 2.7-2.5 2.7T11.5 9h-1q0 2.7-2.5 2.7'
    'T5.5 9l-2 2-.5-.5z"/>',
    "lost": '<path fill="none" stroke="#000" '
    'd="m6.7 7 3 3m0-3-3 3m5.6-3 3 3m0-3-3 3M7 15.5q4-4.5 8 0"/>',
}

# A counter's digit, clockwise from the top, and then the middle.
_SEGMENTS = (
    "M1.6 1h9.8L8.6 3.8H4.4z",
    "M12 1.3v9l-1 1-1.8-1.8V4.1z",
    "M12 21.7v-9l-1-1-1.8 1.8v5.4z",
    "M1.6 22h9.8l-2.8-2.8H4.4z",
    "M1 21.7v-9l1-1 1.8 1.8v5.4z",
    "M1 1.3v9l1 1 1.8-1.8V4.1z",
    "M2.5 11.5l1.4-1.4h5.2l1.4 1.4-1.4 1.4H3.9z",
)
DIGITS = "0123456789-"
_LIT = dict(zip(DIGITS, (63, 6, 91, 79, 102, 109, 125, 7, 127, 111, 64), strict=True))


def cell(look: str) -> str:
    """A cell by the character that it shows. `S` is one proved safe, and `M` one proved mined."""
    if look in _ON_COVERED:
        return bevel(0, 0, 16, 16, 2) + _ON_COVERED[look]
    ground = box(0, 0, 16, 16, SHADOW) + box(1, 1, 15, 15, RED if look == "X" else FACE)
    if look in _NUMBERS:
        colour, outline = _NUMBERS[look]
        return f'{ground}<path transform="translate(3.5 3.5)" fill="{colour}" d="{outline}"/>'
    return ground if look == "0" else ground + _MINE + _GLINT


def odds_cell(label: str, percent: int, *, hit: bool) -> str:
    """A covered cell with its chance of a mine, on a gauge that fills with the danger."""
    level = round(13 * percent / 100, 1)
    gauge = box(1.5, 1.5, 13, 13, LIGHT) + box(1.5, 14.5 - level, 13, level, "#ffb3b3")
    ground = box(0, 0, 16, 16, RED) if hit else bevel(0, 0, 16, 16, 2) + gauge
    return ground + text(8, 10.7, label, 7.5 if len(label) < 3 else 6, bold=True)


def face(status: str) -> str:
    return (
        box(-1, -1, FACE_SIDE + 2, FACE_SIDE + 2, SHADOW)
        + bevel(0, 0, FACE_SIDE, FACE_SIDE, 2)
        + '<g transform="translate(1 1)"><circle cx="11" cy="11" r="8.2" fill="#ff0" '
        + f'stroke="#000"/>{_EXPRESSIONS.get(status, _SMILE + _EYES)}</g>'
    )


def counter(digits: str) -> str:
    parts = [box(0, 0, DIGIT_WIDTH * len(digits), DIGIT_HEIGHT, "#000")]
    for place, digit in enumerate(digits):
        left, lit = DIGIT_WIDTH * place, segments(digit, lit=True)
        parts.append(f'<path transform="translate({left})" fill="{RED}" d="{lit}"/>')
    return "".join(parts)


def segments(digit: str, *, lit: bool) -> str:
    """The outline of a digit's lit or dark segments. The page's counters are built from it too."""
    return "".join(path for bit, path in enumerate(_SEGMENTS) if _LIT[digit] >> bit & 1 == lit)


def bevel(x: float, y: float, width: float, height: float, edge: int, *, sunk: bool = False) -> str:
    upper, lower = (SHADOW, LIGHT) if sunk else (LIGHT, SHADOW)
    corner = f"M{x:g} {y:g}h{width:g}l-{edge} {edge}L{x + edge:g} {y + height - edge:g}"
    return (
        box(x, y, width, height, lower)
        + f'<path fill="{upper}" d="{corner}l-{edge} {edge}z"/>'
        + box(x + edge, y + edge, width - 2 * edge, height - 2 * edge, FACE)
    )


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<path fill="{colour}" d="M{x:g} {y:g}h{width:g}v{height:g}h-{width:g}z"/>'


def text(x: float, y: float, words: str, size: float, *, bold: bool = False) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return f'<text x="{x:g}" y="{y:g}" font-size="{size:g}"{weight}>{escape(words)}</text>'
