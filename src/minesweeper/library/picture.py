"""A board in the classic window as SVG, which a notebook shows."""

from dataclasses import dataclass

from minesweeper.core.position import Position
from minesweeper.library import art

_CELL = 16
_MARGIN = 18  # Beside the board, with room for the numbers of the rows.
_PANEL_TOP, _PANEL_HEIGHT, _BOARD_TOP = 9, 37, 62
_WIDEST_ENLARGED = 40  # In cells. A wider board keeps the classic size.
# With odds, the mines that a loss showed are covered again.
_AS_KNOWN = str.maketrans("*W", "HF")


@dataclass(frozen=True, slots=True)
class Picture:
    """A drawn board. A notebook shows it, and `str()` gives its SVG."""

    _svg: str

    def __str__(self) -> str:
        return self._svg

    def __repr__(self) -> str:
        return "<Picture of a Minesweeper board>"

    def _repr_svg_(self) -> str:
        return self._svg


def picture(
    position: Position, cells: str, mines_left: int, status: str, seconds: int | None, *, odds: bool
) -> Picture:
    """`cells` has the character that each cell shows. The odds follow from `position` alone."""
    looks, caption = _with_odds(position, cells) if odds else (list(cells), "")
    counters = [f"{mines_left:03}", "" if seconds is None else f"{min(seconds, 999):03}"]
    board_width, board_height = _CELL * position.width, _CELL * position.height
    inner = max(board_width, 2 * art.DIGIT_WIDTH * len(counters[0]) + art.FACE_SIDE + 20)
    width = inner + 2 * _MARGIN
    height = _BOARD_TOP + board_height + (22 if caption else 12)
    scale = 1.5 if position.width <= _WIDEST_ENLARGED else 1
    name = f"Minesweeper, {position.width}x{position.height}x{position.mines}"
    parts = [
        art.bevel(0, 0, width, height, 2),
        _placed(_MARGIN, _PANEL_TOP, _panel(inner, status, *counters)),
        _placed((width - board_width) // 2, _BOARD_TOP, _board(position, looks)),
        art.text(width / 2, height - 8, caption, 7) if caption else "",
    ]
    return Picture(
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width * scale:g}" height="{height * scale:g}" viewBox="0 0 {width} {height}" '
        'font-family="Tahoma, Arial, sans-serif" text-anchor="middle" role="img" '
        f'aria-label="{name}">{"".join(parts)}</svg>'
    )


def _with_odds(position: Position, cells: str) -> tuple[list[str], str]:
    """Each cell's look, which for an uncertain one is its character and then a percentage."""
    # Imported here so that ordinary games start without the solver.
    from minesweeper.solver.odds import odds_of

    odds, looks = odds_of(position), []
    for look, chance in zip(cells.translate(_AS_KNOWN), odds.chance, strict=True):
        if chance is None:
            looks.append(look)
        elif look == "F":
            looks.append("W" if chance == 0 else "F")
        elif chance == 0:
            looks.append("S")
        elif chance == 1:
            looks.append("X" if look == "X" else "M")
        else:
            looks.append(f"{'X' if look == 'X' else 'H'}{round(100 * chance)}")
    return looks, "% chance of a mine" if odds.exact else "Estimated % chance of a mine"


def _panel(width: int, status: str, mines_left: str, seconds: str) -> str:
    return (
        art.bevel(-3, 0, width + 6, _PANEL_HEIGHT, 2, sunk=True)
        + _placed(4, 7, art.counter(mines_left))
        + _placed((width - art.FACE_SIDE) // 2, 6, art.face(status))
        + _placed(width - 4 - art.DIGIT_WIDTH * len(seconds), 7, art.counter(seconds))
    )


def _board(position: Position, looks: list[str]) -> str:
    """The cells in their frame, with x along the top and y down the side."""
    width, height = position.width, position.height
    # Pictures on one page share their ids, so an id always stands for the same drawing.
    ids = {look: f"minesweeper-{look.encode().hex()}" for look in sorted(set(looks))}
    parts = [art.bevel(-3, -3, _CELL * width + 6, _CELL * height + 6, 3, sunk=True), "<defs>"]
    parts += (f'<g id="{name}">{_drawn(look)}</g>' for look, name in ids.items())
    parts.append("</defs>")
    for x in range(width):
        parts.append(art.text(_CELL * x + 8, -6, str(x), 6.5))
    for y in range(height):
        row = enumerate(looks[y * width : (y + 1) * width])
        cells = "".join(f'<use xlink:href="#{ids[look]}" x="{_CELL * x}"/>' for x, look in row)
        parts.append(_placed(0, _CELL * y, art.text(-9.5, 10.5, str(y), 6.5) + cells))
    return "".join(parts)


def _drawn(look: str) -> str:
    if len(look) == 1:
        return art.cell(look)
    percent = int(look[1:])
    # Never rounded to a certainty that is not one.
    label = {0: "<1", 100: ">99"}.get(percent, str(percent))
    return art.odds_cell(label, percent, hit=look[0] == "X")


def _placed(x: int, y: int, drawing: str) -> str:
    return f'<g transform="translate({x} {y})">{drawing}</g>'
