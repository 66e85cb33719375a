"""What the Import games dialog holds, and its buttons' messages."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from minesweeper.app.features import filtered
from minesweeper.app.features.history import ShowImported
from minesweeper.app.features.importing_room import SHARE
from minesweeper.app.features.importing_run import Run
from minesweeper.app.storage import replays
from minesweeper.formats.files import MAX_BYTES
from minesweeper.text import words
from minesweeper.text.language import _, ngettext, sentences
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import (
    ClosePanel,
    ImportBackup,
    ImportFiles,
    ShowHistory,
    ShowImporting,
)
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, tag

BAR, COUNT, HINT = "importing-bar", "importing-count", "importing-hint"
_FIRST_NAMES, _MOST_NAMES = 5, 1000


class Cancel(Message, type="importing.cancel"): ...


class Dismiss(Message, type="importing.dismiss"): ...


class ShowAllNames(Message, type="importing.all_names"): ...


class ChooseName(Message, type="importing.name"):
    name: str
    value: bool = False


class RemoveName(Message, type="importing.remove"):
    name: str
    confirmed: bool = False


class Outcome(NamedTuple):
    headline: str
    details: Sequence[str] = ()
    problem: str = ""
    damaged: Node | None = None
    backups: Mapping[str, int] = {}  # The size of each that waits to be imported, by its name.
    game: ShowImported | None = None  # If just one was added.


def outcome_of(run: Run, problem: str) -> Outcome:
    headline = ngettext("Imported {count} game.", "Imported {count} games.", run.added)
    if not run.added:
        found = run.known or run.damaged or problem
        headline = _("No game was imported.") if found else _("No replays were found there.")
        headline = "" if run.backups and not found else headline
    counted = (
        (
            count := run.known,
            ngettext("{count} game was here already.", "{count} games were here already.", count),
        ),
        (
            count := run.repeated,
            # Translators: it counts games.
            ngettext(
                "{count} more was a copy of a game in these files.",
                "{count} more were copies of games in these files.",
                count,
            ),
        ),
        (
            count := run.assisted,
            ngettext(
                "{count} game was played with help or on a known board, and sets no record.",
                "{count} games were played with help or on a known board, and set no record.",
                count,
            ),
        ),
        (
            count := run.others,
            ngettext(
                "{count} file is not a replay, and was passed over.",
                "{count} files are not replays, and were passed over.",
                count,
            ),
        ),
    )
    details = [text for count, text in (*counted, (run.room.not_kept, _not_kept(run))) if count]
    unread = ngettext(
        "{count} file could not be read.", "{count} files could not be read.", run.damaged
    )
    backups = ngettext("Found {count} backup.", "Found {count} backups.", len(run.backups))
    headline = sentences(headline, unread if run.damaged else "", backups if run.backups else "")
    only = run.last if run.added == 1 else None
    game = ShowImported(category=only.mode, id=only.id) if only else None
    return Outcome(headline, details, problem, _damaged(run), run.backups, game)


def _not_kept(run: Run) -> str:
    why = _(
        "An import fills the room for replays only up to {size}.",
        size=words.megabytes(round(SHARE * replays.LIMIT)),
    )
    return sentences(
        ngettext(
            "{count} imported game is kept as a result only, without its replay.",
            "{count} imported games are kept as results only, without their replays.",
            run.room.not_kept,
        ),
        _("This browser has no room for more replays.") if run.room.browser_full else why,
        _("Bests and the newest wins come first, so keep your files."),
    )


def _damaged(run: Run) -> Node | None:
    if not run.causes:
        return None
    rows = (
        tag("li", tag("strong", name, translate="no"), tag("span", f" {why}"))
        for name, why in run.causes
    )
    rest = run.damaged - len(run.causes)
    # Translators: it counts files.
    more = ngettext("{count} more is not listed.", "{count} more are not listed.", rest)
    title = _("Files that could not be read")
    listing = tag(
        "div.sheet.damaged", tag("ul", *rows), role="region", aria_label=title, tabindex=0
    )
    return widgets.group(title, listing, widgets.quiet(more if rest else ""))


def report(outcome: Outcome) -> list[Child]:
    details = (tag("p", it) for it in outcome.details)
    news = tag("div.news", tag("p", tag("strong", outcome.headline)), *details)
    told = outcome.headline or outcome.details
    return [widgets.error(outcome.problem), news if told else None, *_backups(outcome.backups)]


def _backups(sizes: Mapping[str, int]) -> list[Child]:
    """Each waits for a press, since a merge changes settings too and cannot be undone."""

    def row(name: str) -> Node:
        send, spoken = ImportBackup(name=name, size=sizes[name]), words.labelled(label, name)
        button = widgets.button(label, send, name=f"backup {name}", aria_label=spoken)
        return tag("div", tag("bdi.tick", name, translate="no"), button)

    label = _("Import backup")
    about = _("A backup's games, records and settings are merged with those here.")
    return [tag("div.names", *map(row, sizes)), widgets.quiet(about)] if sizes else []


def offer(outcome: Outcome | None, *, history: bool) -> list[Child]:
    def picker(label: str, kind: str) -> Node:
        return widgets.button(
            label, ImportFiles(), name=kind, shell={"pick": MAX_BYTES, kind: True}
        )

    # Translators: Arbiter, Metasweeper, Viennasweeper and Clone are programs.
    about = _(
        "Add replays from Arbiter, Metasweeper, Viennasweeper or Clone, or a backup of this game. "
        "Choose or drop files, a folder, a zip or .evfs sets."
    )
    safe = _("Nothing is uploaded or added twice. Replays never replace a record set here.")
    listing = outcome.game if outcome and outcome.game else ShowHistory()
    buttons = widgets.buttons(
        picker(_("Choose files"), "many"),
        picker(_("Choose a folder"), "folder"),
        widgets.button(_("History"), listing) if history else None,
    )
    return [buttons] if outcome else [tag("p", about), widgets.quiet(safe), buttons]


def progress(label: str, count: str) -> list[Child]:
    return [
        tag("label.loading", label, tag("progress", name=BAR)),
        tag("p", count, name=COUNT),
        widgets.quiet(_("You can play meanwhile. Closing or reloading the tab stops it.")),
        widgets.buttons(
            widgets.button(_("Cancel"), Cancel()), widgets.button(_("Hide"), ClosePanel())
        ),
    ]


def progress_under_board(label: str) -> Node:
    bar = tag("label.loading", label, tag("progress", name=f"{BAR}-under"))
    return tag("div.importing", bar, widgets.button(_("Show"), ShowImporting()))


def outcome_under_board(outcome: Outcome, unclaimed: int) -> Node:
    others = filtered.unclaimed_words(unclaimed) if unclaimed else ""
    details = widgets.button(_("Details"), ShowImporting())
    return tag(
        "div.importing",
        tag("p", sentences(outcome.headline, outcome.problem, others)),
        *(filtered.unclaimed_buttons() if unclaimed else [details]),
        widgets.button(_("OK"), Dismiss()),
    )


def name_label(name: str) -> str:
    # Translators: stands for the player's name where a replay has none.
    return name or _("(no name)")


def names(counts: Counter[str], own: set[str], *, every: bool) -> Node | None:
    if not counts:
        return None
    ranked = sorted(counts, key=lambda name: (-counts[name], name))
    most = _MOST_NAMES if every else _FIRST_NAMES
    shown = [name for place, name in enumerate(ranked) if place < most or name in own]
    more = not every and len(shown) < len(ranked)
    return widgets.group(
        # Translators: over the players' names that were found in imported replays.
        _("Which names are yours?"),
        tag("div.names", *(_name(name, counts[name], mine=name in own) for name in shown)),
        tag("p.quiet", names_hint(counts, own), name=HINT),
        widgets.buttons(widgets.button(_("More names"), ShowAllNames())) if more else None,
    )


def names_hint(counts: Counter[str], own: set[str]) -> str:
    if own & counts.keys():
        return _("Only the games of ticked names count as yours.")
    return _("No name is ticked, so none of these games counts as yours.")


def _name(name: str, count: int, *, mine: bool) -> Node:
    label = name_label(name)
    box = tag(
        "input", type="checkbox", name=f"mine {name}", checked=mine, send=ChooseName(name=name)
    )
    spoken = _("Remove the games of {name}", name=label)
    return tag(
        "div",
        tag("label.tick", box, tag("bdi", label, translate="no")),
        tag("span.quiet", ngettext("{count} game", "{count} games", count)),
        widgets.button(_("Remove"), RemoveName(name=name), aria_label=spoken),
    )


def removal_warning(name: str, count: int) -> list[Child]:
    # Translators: {name} is a player's name.
    question = ngettext(
        "Remove the {count} imported game of {name}, with its replay?",
        "Remove the {count} imported games of {name}, with their replays?",
        count,
        name=name_label(name),
    )
    way_back = _(
        "Games played here stay. Importing the files again, or a backup that has these games, "
        "brings them back."
    )
    choices = (
        widgets.button(_("Remove"), RemoveName(name=name, confirmed=True)),
        widgets.button(_("Cancel"), ShowImporting()),
    )
    return [tag("p", question), widgets.quiet(way_back), widgets.buttons(*choices)]
