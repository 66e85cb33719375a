"""A race against someone's replay. Only its progress is kept, never its cells."""

import json

from minesweeper.analysis.metrics import Metrics
from minesweeper.app import links, ui, words
from minesweeper.app.page import Page
from minesweeper.app.vault import Task
from minesweeper.core import versioned
from minesweeper.core.errors import FormatError
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import Record, events_of


def _percent(game: Playthrough) -> int:
    safe = len(game.board.cells) - game.rules.mines
    return 100 * (safe - game.board.safe_left) // safe


def race(page: Page, record: Record) -> Playthrough:
    ghost = Playthrough(record.rules)
    reached: list[int] = []  # When each percent was reached.
    for event in events_of(record):
        if ghost.apply(event):
            reached += [event.ms] * (_percent(ghost) - len(reached))
    layout, start = links.board_of(record)
    if start is None:
        raise FormatError("This ghost never got started, so there is nothing to race.")
    info = {
        "contest": "ghost",
        "start": str(start),
        "ghost": versioned.compact([ghost.ms, *reached]),
    }
    return Playthrough.on(layout, page.new_info("fixed") | info)


def _ghost(game: Playthrough) -> tuple[int, list[int]]:
    """When the ghost stopped, and when it reached each percent."""
    try:
        end, *reached = map(int, json.loads(game.info["ghost"]))
    except (KeyError, TypeError, ValueError):
        raise FormatError("This game's ghost is damaged.") from None
    return end, reached


def _banner(page: Page, text: str = "") -> tuple[int, int]:
    game = page.game
    end, reached = _ghost(game)
    ms = game.elapsed_ms(page.now)
    theirs = 0 if game.status == "ready" else sum(at <= ms for at in reached)
    stopped = ms >= end and game.status != "ready"
    label = f"{theirs}%" if not stopped else "done" if theirs == 100 else "out"
    lanes = (
        ui.tag("label", name, ui.tag("progress", value=percent, max=100), ui.tag("span", shown))
        for name, percent, shown in (
            ("You", _percent(game), f"{_percent(game)}%"),
            ("Ghost", theirs, label),
        )
    )
    page.frame["banner"] = [
        ui.tag("div.lanes", *lanes),
        *([ui.tag("p", ui.tag("strong", text))] if text else []),
    ]
    return _percent(game), theirs


def follow(page: Page) -> None:
    ours, theirs = _banner(page)
    # By ear: a word at each quarter of the ghost's way.
    if page.followed not in (None, theirs // 25) and theirs >= 25:
        page.say(f"Ghost {theirs}%, you {ours}%.")
    page.followed = theirs // 25


def count(page: Page, game: Playthrough, metrics: Metrics) -> None:
    if game is not page.game or not game.over:
        return
    end, reached = _ghost(game)
    gap = words.seconds(abs(game.ms - end))
    if len(reached) < 100:
        outcome = "further" if _percent(game) > len(reached) else "no further"
        text = f"The ghost stopped at {len(reached)}%: you got {outcome}."
    elif not metrics.won:
        text = f"The ghost wins, in {words.seconds(end)}."
    elif game.ms < end:
        text = f"You beat the ghost by {gap}{', with help' * game.assisted}."
    else:
        text = f"The ghost wins by {gap}." if game.ms > end else "A dead heat!"
    _banner(page, text)
    page.say(text)


def again(page: Page) -> Task[Playthrough]:
    yield from ()
    game = page.game
    assert game.board.layout
    return Playthrough.on(game.board.layout, game.info | page.new_info("fixed"))
