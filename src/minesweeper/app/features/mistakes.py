"""The Mistakes tab: what is due, and how errors have gone over time."""

from math import ceil

from minesweeper.app.features.drills import StartDrills
from minesweeper.app.features.error_chart import error_chart
from minesweeper.app.features.error_search import search
from minesweeper.app.session import Session
from minesweeper.app.storage import drills, findings
from minesweeper.app.storage.table import Task
from minesweeper.text import numbers
from minesweeper.text.language import _, ngettext
from minesweeper.ui import widgets
from minesweeper.ui.messages import ClosePanel
from minesweeper.ui.widgets import Child, tag

_MINUTE_MS, _HOUR_MS = 60_000, 3_600_000


def overview(session: Session) -> Task[list[Child]]:
    storage, date = session.context.storage, session.context.date
    missing = yield from findings.missing(storage)
    games = yield from findings.latest(storage)
    queue = yield from drills.read(storage, games)
    progress = yield from search(session, missing, len(games))
    judged = [game for game in games if game.errors is not None]
    # Translators: a drill is a position from the player's own game, to be solved again.
    about = _(
        "Your mistakes, needless guesses and long hesitations come back as drills, "
        "until you solve each quickly three times in a row."
    )
    if not queue:
        if progress:
            return [tag("p", about), progress]
        news = _("Your games show no mistakes so far.") if judged else _("Finish a game to begin.")
        back = widgets.button(_("Back to the board"), ClosePanel(), name="close")
        return [tag("p", about), tag("p", tag("strong", news)), widgets.buttons(back)]
    due, waiting = drills.due(queue, date), [it.due for it in queue if not it.learned]
    counts = (
        # Translators: over a count of drills that are ready to be done. Keep it short.
        (_("Due now"), len(due)),
        # Translators: over a count of drills that will come back. Keep it short.
        (_("Due later"), len(waiting) - len(due)),
        # Translators: over a count of drills that will not come back. Keep it short.
        (_("Learned"), len(queue) - len(waiting)),
    )
    tiles = (
        tag("div", tag("dt", label), tag("dd", tag("strong", numbers.whole(count))))
        for label, count in counts
    )
    if due:
        action = widgets.choice(_("Start the drills"), "", StartDrills())
    else:
        news = _next_in(min(waiting) - date) if waiting else _("You have learned every drill.")
        action = tag("p", tag("strong", news))
    return [tag("p", about), action, tag("dl.tiles", *tiles), progress, error_chart(judged)]


def _next_in(ms: int) -> str:
    if ms < _HOUR_MS:
        return ngettext(
            "The next drill is due in {count} minute.",
            "The next drill is due in {count} minutes.",
            ceil(ms / _MINUTE_MS),
        )
    if ms < 2 * drills.DAY_MS:
        return ngettext(
            "The next drill is due in {count} hour.",
            "The next drill is due in {count} hours.",
            round(ms / _HOUR_MS),
        )
    return ngettext(
        "The next drill is due in {count} day.",
        "The next drill is due in {count} days.",
        round(ms / drills.DAY_MS),
    )
