"""What a player could know before anything was open."""

from minesweeper.core.playthrough import Playthrough
from minesweeper.solver.odds import Odds, odds_of


def ticked_start(game: Playthrough) -> int | None:
    """The cell that a daily board, a ghost or a board link gave as safe to start on."""
    start, layout = game.info.get("start", ""), game.board.layout
    # A file's notes can say anything.
    if not (layout and start.isdecimal() and len(start) < 10):
        return None
    return int(start) if layout.cells[int(start) :][:1] == "." else None


def is_protected(game: Playthrough, cell: int) -> bool:
    """Whether opening this cell is a first click that the rules keep safe.

    In practice the deal comes before the help, and was made for another first click.
    """
    if game.status != "ready" or game.rules.first_click == "off":
        return False
    order = [event.kind for event in game.events if event.kind in ("deal", "assist")]
    layout = game.board.layout
    return order[:2] != ["deal", "assist"] and not (layout and layout.cells[cell] == "*")


def known_odds(game: Playthrough) -> Odds:
    """The position's odds, and before the first click those that a ticked start leaves."""
    start = ticked_start(game) if game.status == "ready" else None
    if start is None:
        return odds_of(game.board.position)
    cells = range(len(game.board.cells))
    risk = game.rules.mines / max(1, len(cells) - 1)
    chance: list[float | None] = [0.0 if cell == start else risk for cell in cells]
    safe, mines = ([cell for cell in cells if chance[cell] == it] for it in (0, 1))
    return Odds(chance, safe, mines, exact=True)
