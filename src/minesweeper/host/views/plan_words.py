"""A plan's board and what a mine costs, in words."""

from minesweeper.core.rules import Rules
from minesweeper.host.plan import Plan
from minesweeper.host.rooms.races import spare_lives
from minesweeper.text import words
from minesweeper.text.language import _, ngettext


def about(plan: Plan, rounds_played: int, *, racing: bool, over: bool) -> list[str]:
    level = plan.level_of(rounds_played + (not over))
    name, lives = words.level_name(level), spare_lives(plan, Rules.parse(level).mines) + 1
    said = [name]
    if plan.boards_vary:
        said = [_("Boards vary by round")]
        if racing:
            # Translators: {board} is a level or a size.
            said.append(_("This board: {board}", board=name))
        elif not over:
            # Translators: {board} is a level or a size.
            said.append(_("Next board: {board}", board=name))
    if seconds := plan.penalty_seconds:
        said.append(ngettext("A mine adds {count} second", "A mine adds {count} seconds", seconds))
    if plan.boards_vary and over:
        return said  # The lives go by the board.
    if plan.format == "coop":
        said.append(ngettext("{count} shared life", "{count} shared lives", lives))
    elif seconds:
        # Translators: the player is out on hitting this many.
        said.append(ngettext("{count} mine ends your round", "{count} mines end your round", lives))
    elif lives > 1:
        said.append(ngettext("{count} life", "{count} lives", lives))
    return said
