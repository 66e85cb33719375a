"""What a merge did, in sentences."""

from minesweeper.app.storage import (
    attempts,
    course,
    drawings,
    drills,
    puzzles,
    results,
    runs,
    unfinished,
)
from minesweeper.app.storage.merge import Merge
from minesweeper.app.storage.settings import SETTINGS
from minesweeper.app.storage.table import REPLAYS
from minesweeper.text import words
from minesweeper.text.language import N_, _, ngettext
from minesweeper.ui.frames import Settings

_LABELS = {
    "level": N_("Level"),
    "custom": N_("Custom board"),
    "keys": N_("Keys"),
    "language": N_("Language"),
}


def report(merge: Merge, news: list[str]) -> list[str]:
    count, rest = merge.added[results.PREFIX], [*changes(merge), *news]
    if not (count or rest):
        return [_("Imported nothing new: this browser has it all already.")]
    return [ngettext("Imported {count} new result.", "Imported {count} new results.", count), *rest]


def changes(merge: Merge) -> list[str]:
    added = merge.added
    counted = (
        (
            count := added[REPLAYS],
            ngettext("Added {count} replay.", "Added {count} replays.", count),
        ),
        (
            count := added[attempts.PREFIX],
            ngettext("Added {count} daily attempt.", "Added {count} daily attempts.", count),
        ),
        (
            count := added[runs.LATEST],
            # Translators: a run is one try at a challenge, over several boards.
            ngettext("Added {count} challenge run.", "Added {count} challenge runs.", count),
        ),
        (
            count := added[runs.CLEARED],
            # Translators: a grade is a step of a challenge.
            ngettext("Added {count} cleared grade.", "Added {count} cleared grades.", count),
        ),
        (
            count := added[course.PREFIX],
            ngettext("Added {count} step of a lesson.", "Added {count} steps of lessons.", count),
        ),
        (
            count := added[drawings.PREFIX],
            ngettext(
                "Added {count} analysed position.", "Added {count} analysed positions.", count
            ),
        ),
        (
            count := added[drills.PREFIX] + merge.replaced[drills.PREFIX],
            ngettext("Updated {count} drill.", "Updated {count} drills.", count),
        ),
        (
            count := added[puzzles.TRIES],
            ngettext("Added {count} puzzle result.", "Added {count} puzzle results.", count),
        ),
        (
            count := added[puzzles.RUSHES],
            # Translators: a rush is a timed series of puzzles.
            ngettext("Added {count} rush.", "Added {count} rushes.", count),
        ),
        *((1, sentence) for sentence in merge.sentences),
        (
            count := merge.untold,
            # Translators: an entry is any stored item. This ends a list of what a backup replaced.
            ngettext(
                "{count} more entry was replaced by the same rules.",
                "{count} more entries were replaced by the same rules.",
                count,
            ),
        ),
        (
            count := merge.beaten_results,
            ngettext(
                "{count} game ended better here, and keeps that result.",
                "{count} games ended better here, and keep those results.",
                count,
            ),
        ),
        (
            count := merge.replaced[unfinished.PREFIX],
            ngettext(
                "{count} unfinished game had gone further elsewhere, in moves or time.",
                "{count} unfinished games had gone further elsewhere, in moves or time.",
                count,
            ),
        ),
        (
            count := merge.diverged,
            ngettext(
                "{count} unfinished game went on differently elsewhere. "
                "Both versions are kept, and the one that you end first counts.",
                "{count} unfinished games went on differently elsewhere. "
                "All versions are kept, and of each game the one that you end first counts.",
                count,
            ),
        ),
        (
            count := merge.newer,
            ngettext(
                "{count} entry needs a newer version of the game, and is kept until that runs.",
                "{count} entries need a newer version of the game, and are kept until that runs.",
                count,
            ),
        ),
        (1, merge.room.news()),
    )
    return [sentence for number, sentence in counted if number and sentence]


def settings(before: Settings, after: Settings) -> list[str]:
    labels = _LABELS | {name: setting.label for name, setting in SETTINGS.items()}
    names = [_(labels[name]) for name, value in after.items() if value != dict(before)[name]]
    changed = ngettext(
        "This setting changed: {names}.",
        "These settings changed: {names}.",
        len(names),
        names=words.series(names),
    )
    return [changed] if names else []
