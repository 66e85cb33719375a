"""The keys that find things on the board and read it aloud."""

from minesweeper.core.board import COVERED, EXPLODED, FLAG, MINE, QUESTION, WRONG_FLAG, ZERO, Board
from minesweeper.core.playthrough import Playthrough
from minesweeper.text import words
from minesweeper.text.language import N_, _, ngettext, sentences
from minesweeper.ui.board import cursor
from minesweeper.ui.frames import Frame
from minesweeper.ui.messages import FindNext, ReadNeighbours

_STATUSES = {
    # Translators: the state of the game, as are the next four.
    "ready": N_("Ready."),
    "playing": N_("Playing."),
    "paused": N_("Paused."),
    "won": N_("Won."),
    "lost": N_("Lost."),
}
_LOOKS = {
    # Translators: a cell that is not open yet.
    COVERED: N_("Covered"),
    QUESTION: N_("Question mark"),
    # Translators: a noun: what a cell shows.
    FLAG: N_("Flag"),
    # Translators: a noun: the explosive.
    MINE: N_("Mine"),
    EXPLODED: N_("Exploded mine"),
    WRONG_FLAG: N_("Wrong flag"),
    # Translators: an open cell with no number.
    ZERO: N_("Blank"),
}
_DIRECTIONS = {
    # Translators: where a neighbour of a cell lies, as are the next seven.
    (0, -1): N_("above"),
    (1, -1): N_("above right"),
    # Translators: the direction.
    (1, 0): N_("right"),
    (1, 1): N_("below right"),
    (0, 1): N_("below"),
    (-1, 1): N_("below left"),
    # Translators: the direction.
    (-1, 0): N_("left"),
    (-1, -1): N_("above left"),
}


def status(game: Playthrough, now_ms: int) -> Frame:
    # Translators: read aloud: "10 mines left, 71 cells to go, 5 seconds."
    figures = _(
        "{mines_left}, {cells_to_go}, {seconds}.",
        # Translators: the count is negative if there are too many flags.
        mines_left=ngettext("{count} mine left", "{count} mines left", game.mines_left),
        # Translators: safe cells that are still to be opened.
        cells_to_go=ngettext("{count} cell to go", "{count} cells to go", game.board.safe_left),
        seconds=ngettext("{count} second", "{count} seconds", game.elapsed_ms(now_ms) // 1000),
    )
    return {"say": sentences(_(_STATUSES[game.status]), figures)}


def neighbours(game: Playthrough, message: ReadNeighbours) -> Frame:
    """Read the neighbours in groups, covered ones first. Directions are those on the screen."""
    if game.status == "paused":
        return {"say": _("Paused.")}
    groups: dict[int, list[str]] = {look: [] for look in (*_LOOKS, *b"12345678")}
    for step, direction in _DIRECTIONS.items():
        across, down = step[::-1] if message.turned else step
        x, y = message.x + across, message.y + down
        if game.contains(x, y):
            groups[game.board.cells[y * game.rules.width + x]].append(_(direction))
    said = (
        # Translators: read aloud: "Covered: above, left." or "2: below."
        _(
            "{look}: {directions}.",
            look=_(_LOOKS[look]) if look in _LOOKS else chr(look),
            directions=words.series(directions),
        )
        for look, directions in groups.items()
        if directions
    )
    return {"say": sentences(*said)}


def next_number(game: Playthrough, message: FindNext) -> Frame:
    """Move the cursor to the next number that touches a covered cell, wrapping round."""
    board = game.board
    if game.status == "paused":
        return {"say": _("Paused.")}
    size, start = len(board.cells), message.y * board.width + message.x
    step = -1 if message.back else 1
    cells = ((start + step * distance) % size for distance in range(1, size + 1))
    found = next((cell for cell in cells if _unfinished(board, cell)), None)
    if found is None:
        # Translators: an unfinished number still touches a covered cell.
        return {"say": _("There is no unfinished number.")}
    if found == start:
        return {"say": _("This is the only unfinished number.")}
    return {"cursor": cursor(found, board.width)}


def _unfinished(board: Board, cell: int) -> bool:
    return board.is_open(cell) and any(board.can_open(other) for other in board.around(cell))
