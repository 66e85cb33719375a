"""Keys that find things on the board and read it aloud."""

from minesweeper.app import words
from minesweeper.app.page import Page
from minesweeper.app.ui import Message
from minesweeper.core.board import COVERED, EXPLODED, FLAG, MINE, QUESTION, WRONG_FLAG, ZERO, Board

_NAMES = {
    COVERED: "Covered",
    QUESTION: "Question mark",
    FLAG: "Flag",
    MINE: "Mine",
    EXPLODED: "Exploded mine",
    WRONG_FLAG: "Wrong flag",
    ZERO: "Blank",
}
_DIRECTIONS = {
    (0, -1): "above",
    (1, -1): "above right",
    (1, 0): "right",
    (1, 1): "below right",
    (0, 1): "below",
    (-1, 1): "below left",
    (-1, 0): "left",
    (-1, -1): "above left",
}


def on_status(page: Page, message: Message) -> None:
    game = page.shown
    page.say(
        f"{game.status.capitalize()}. {words.count(game.mines_left, 'mine')} left, "
        f"{words.count(game.board.safe_left, 'cell')} to go, "
        f"{words.count(game.elapsed_ms(page.now) // 1000, 'second')}."
    )


def on_neighbours(page: Page, message: Message) -> None:
    """Read the neighbours in groups, covered ones first. Directions are those on the screen."""
    game = page.shown
    if game.status == "paused":
        page.say("Paused.")
        return
    groups: dict[int, list[str]] = {look: [] for look in (*_NAMES, *b"12345678")}
    for step, direction in _DIRECTIONS.items():
        across, down = step[::-1] if message.get("turned") else step
        x, y = message["x"] + across, message["y"] + down
        if game.contains(x, y):
            groups[game.board.cells[y * game.rules.width + x]].append(direction)
    for look, directions in groups.items():
        if directions:
            page.say(f"{_NAMES.get(look, chr(look))}: {', '.join(directions)}.")


def on_next(page: Page, message: Message) -> None:
    """Move the cursor to the next number that touches a covered cell, wrapping round."""
    board = page.shown.board
    if page.shown.status == "paused":
        page.say("Paused.")
        return
    size, start = len(board.cells), message["y"] * board.width + message["x"]
    step = -1 if message.get("back") else 1
    cells = ((start + step * distance) % size for distance in range(1, size + 1))
    found = next((cell for cell in cells if _unfinished(board, cell)), None)
    if found is None:
        page.say("There is no unfinished number.")
    elif found == start:
        page.say("This is the only unfinished number.")
    else:
        page.frame["cursor"] = {"x": found % board.width, "y": found // board.width}


def _unfinished(board: Board, cell: int) -> bool:
    return board.is_open(cell) and any(board.can_open(other) for other in board.around(cell))
