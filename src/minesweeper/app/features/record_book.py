"""What the tabs of the Records dialog share: filters, the games in memory, and progress."""

from minesweeper.app.features import slices
from minesweeper.app.features.filters import Filters
from minesweeper.app.features.past_games import PastGames
from minesweeper.app.features.slices import Pause, Work
from minesweeper.app.session import Session, Watcher
from minesweeper.app.storage.table import Task
from minesweeper.text import numbers
from minesweeper.text.language import N_, _
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import ShowHistory, ShowRecords, ShowStatistics, ShowTimeUse
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, tag

ROWS = 10  # On a page of a table.
_DIALOG = "records"
_BAR = "records-bar"
_BEGUN = 0.02  # At 0 the bar is hidden.

# A tab's label, and the message that has its feature call `show` or `fill` with its name.
_TABS = {
    # Translators: personal bests. A menu, its dialog and the first of four tabs.
    "records": (N_("Records"), ShowRecords()),
    "statistics": (N_("Statistics"), ShowStatistics()),
    "time": (N_("Time"), ShowTimeUse()),
    # Translators: a tab that lists past games.
    "history": (N_("History"), ShowHistory()),
}


class GoOn(Message, type="records.go_on"):
    ticket: int


class Watch(Message, type="records.watch"):
    """Leaving the replay comes back to the tab, with the focus on the `control` of this name."""

    id: str = ""
    control: str = ""
    values: dict[str, str] | None = None  # From a form, with the id as `game`.


class RecordBook(Watcher):
    def __init__(self, session: Session) -> None:
        self._session, self._screen = session, session.context.screen
        self.games, self.filters = PastGames(session.context.storage), Filters()
        self.watched = Watch()  # The latest.
        self.news = self.focus = ""  # For the next time that a tab is filled.
        self._tab = "records"
        self._work: Work[list[Child]] | None = None
        self._ticket = 0
        self._if_stopped = ""

    @property
    def reopening(self) -> Message:
        return _TABS[self._tab][1]

    def returns_to(self, tab: str) -> bool:
        """Whether the player is on this tab, or comes back to it from a replay."""
        return self._tab == tab and (self._session.dialog == _DIALOG or bool(self.focus))

    def fill(self, tab: str, work: Work[list[Child]], if_stopped: str = "") -> Task[None]:
        """Show what the work gives, and its progress until then. Leaving the tab stops it."""
        if self._work and self._if_stopped and not if_stopped:
            self.news = self._if_stopped
        self._if_stopped = if_stopped
        in_sight = self._session.dialog == _DIALOG and self._tab == tab
        self._tab, self._work, self._ticket = tab, work, self._ticket + 1
        yield from self._step(work)
        if self._work and not in_sight and not self._screen.frame.get("panel"):
            self.show_meanwhile(tag("p", _("Going through your games…"), role="status"))

    def go_on(self, ticket: int) -> Task[None]:
        if not self._work or ticket != self._ticket:
            return
        if self._session.dialog == _DIALOG:
            yield from self._step(self._work)
        elif self._if_stopped:
            self._screen.alert(self._if_stopped)
            self._if_stopped = ""

    def show(self, tab: str, *body: Child) -> None:
        self._tab, self._work = tab, None
        self.show_meanwhile(widgets.news(self.news), *body)
        if self.focus and (panel := self._screen.frame["panel"]):
            _focus(panel["body"], self.focus)
        self.news = self.focus = ""

    def show_meanwhile(self, *body: Child) -> None:
        """For the work to show something before it ends."""
        topics = {name: (_(label), message) for name, (label, message) in _TABS.items()}
        share = _BEGUN if self._work else 0
        # Translators: read aloud for a progress bar.
        bar = tag("progress.records-bar", name=_BAR, value=share, aria_label=_("Progress"))
        tabs = widgets.tabs(topics, self._tab)
        self._session.open_dialog(_DIALOG, _("Records"), tabs, bar, *body, wide=True)

    def _step(self, work: Work[list[Child]]) -> Task[None]:
        step = yield from slices.run_slice(work, None)
        if isinstance(step, Pause):
            self._screen.frame.setdefault("values", {})[_BAR] = max(step.share, _BEGUN)
            self._screen.frame["next"] = GoOn(ticket=self._ticket).to_json()
        else:
            self.show(self._tab, *step)


def of(session: Session) -> RecordBook:
    for watcher in session.watchers:
        if isinstance(watcher, RecordBook):
            return watcher
    session.watchers.append(book := RecordBook(session))
    return book


def show(session: Session, tab: str, *body: Child) -> None:
    of(session).show(tab, *body)


def record_link(game_id: str, figure: str, name: str) -> Node:
    """A record's figure, which opens its replay."""
    # Translators: read aloud for a record, such as "12.345 s", that opens its replay.
    spoken = _("{figure}, watch", figure=figure)
    send = Watch(id=game_id, control=name)
    return tag("button.record-link", figure, send=send, name=name, aria_label=spoken)


def watch_button(game_id: str, spoken: str) -> Node:
    name = f"watch {game_id}"
    send = Watch(id=game_id, control=name)
    # Translators: a small button that plays a game's replay.
    return tag("button", tag("span", _("Watch")), send=send, name=name, aria_label=spoken)


def pager(start: int, count: int, turning: type[Message]) -> Node:
    """For a table of `count` rows. The message gets the `start` of another page."""

    def turn(name: str, label: str, to: int) -> Node:
        # Not `disabled`, which would drop the focus on reaching the last page.
        if 0 <= to < count:
            return widgets.button(label, turning(start=to), name=name)
        return tag("button", label, name=name, aria_disabled="true")

    first, last, every = map(numbers.whole, (start + 1, min(start + ROWS, count), count))
    # Translators: the rows on this page of a table, as in "11 to 20 of 54".
    place = _("{first} to {last} of {all}", first=first, last=last, all=every)
    turns = turn("previous", _("Previous"), start - ROWS), turn("next", _("Next"), start + ROWS)
    return widgets.buttons(tag("span", place, role="status"), *turns)


def page_start(start: int, count: int) -> int:
    """The nearest start of a page that exists."""
    return max(min(start, count - 1), 0) // ROWS * ROWS


def _focus(trees: list[Child] | Node, name: str) -> None:
    for tree in trees:
        if isinstance(tree, list):
            if tree[1].get("name") == name:
                tree[1]["autofocus"] = True
            _focus(tree[2:], name)
