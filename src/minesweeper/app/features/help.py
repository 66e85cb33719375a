"""The Help dialog."""

from collections.abc import Callable

from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.keys import key_name, label
from minesweeper.app.storage import keys
from minesweeper.text.language import _, pgettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import ShowHelp, ShowKeys, ShowLearn
from minesweeper.ui.widgets import tag


class Help(Feature):
    @handles(ShowHelp)
    def show(self, message: ShowHelp) -> None:
        pages: dict[str, tuple[str, Callable[[], list[Node]]]] = {
            # Translators: a tab of Help.
            "basics": (_("Basics"), _basics),
            # Translators: a tab of Help, on the mouse and the touch screen.
            "controls": (_("Controls"), _controls),
            # Translators: of the keyboard.
            "keys": (_("Keys"), lambda: _keys(keys.bound(self.context.settings["keys"]))),
            # Translators: a tab of Help, with advice. Not the Hint button.
            "tips": (_("Tips"), _tips),
        }
        topics = {name: (title, ShowHelp(topic=name)) for name, (title, _body) in pages.items()}
        body = pages[message.topic][1]()
        self.session.open_dialog(
            "help", _("Help"), widgets.tabs(topics, message.topic), *body, wide=True
        )


def _figure(label: str, rows: str, text: str) -> Node:
    return tag("div.figure", widgets.diagram(label, rows.split("/")), tag("p", text))


def _basics() -> list[Node]:
    goal = _(
        "Open every cell that has no mine. The left counter shows the mines left, the right one "
        "your time, and the face starts a new game."
    )
    numbers = _("A number counts the mines in the eight cells around it, diagonals included.")
    flags = _(
        "Flag a cell that you think is a mine: right-click it, or hold it on a phone. "
        "You need no flags to win."
    )
    stuck = _(
        "Hint says whether there is a safe move, then where, then why. Odds shows each cell's "
        "chance of a mine. A game that uses either sets no record."
    )
    game = _("The Game menu has no-guess boards, where logic is always enough.")
    after = _(
        "Review tells mistakes from bad luck. 3BV is the fewest clicks that clear the board "
        "without flags, and ZiNi about the fewest with them. Efficiency is 3BV over your clicks."
    )
    return [
        tag("h3", _("How to play")),
        tag("p", goal),
        _figure(_("A 2 with two mines among its eight neighbours"), "*10/221/1*1", numbers),
        tag("p", flags),
        widgets.buttons(widgets.button(_("Go to the lessons"), ShowLearn(topic="course"))),
        tag("h3", _("When you are stuck")),
        tag("p", stuck),
        tag("p", game),
        tag("h3", _("After a game")),
        tag("p", after),
    ]


def _controls() -> list[Node]:
    rows = (
        # Translators: the rows of a table: an action, and how to do it by mouse and by touch.
        (pgettext("a cell", "Open"), _("Click"), _("Tap")),
        (_("Flag or unflag"), _("Right-click, or Ctrl+click"), _("Hold, or tap with Flag on")),
        (
            # Translators: a verb: to open the neighbours of a number that has all its flags.
            _("Chord"),
            _("Double-click, both buttons, middle button or Shift+click"),
            _("Tap a number"),
        ),
        (_("Cancel a press"), _("Release off the board"), _("Slide the finger away")),
        (_("Play again"), _("Middle button, once the game is over"), _("The New game button")),
        (_("Move a big board"), _("Scroll"), _("Drag")),
        (_("Zoom"), _("The + and - keys"), _("The Zoom button, or pinch")),
        # Translators: Back is the phone's or the browser's own button.
        (_("Close a dialog"), _("Escape, or click outside it"), _("Back, or tap outside it")),
    )
    # Translators: the heads of columns: what to do, and how by mouse and on a touch screen.
    heads = _("Action"), _("Mouse"), _("Touch")
    return [
        tag("div.prose", widgets.table(_("Controls"), heads, rows)),
        tag("p", _("Pausing or leaving the tab stops the clock. Every move is saved.")),
    ]


def _keys(bound: dict[str, str]) -> list[Node]:
    def row(action: str, does: str = "") -> tuple[str, str]:
        return key_name(bound[action]), does or label(action)

    levels = (
        row(it, _("New game: {level}", level=label(it)))
        for it in bound
        if it.startswith(keys.LEVEL)
    )
    rows = (
        (_("Arrow keys"), _("Move. Home, End, Page Up and Page Down go to the edges.")),
        (_("Space or Enter"), _("Open a cell, chord a number, or continue a paused game")),
        *map(row, ("flag", "chord", "left", "right", "middle")),
        row("next", _("Next unfinished number; with Shift, the one before")),
        row("neighbours"),
        row("status", _("Read out mines left, cells to go and time")),
        row("hint", _("Hint; again for where, and again for why")),
        row("odds"),
        row("pause", _("Pause or continue, in a replay too")),
        ("F2", _("New game")),
        row("new", _("New game")),
        # Translators: the space bar.
        (_("Space"), _("New game, once this one is over")),
        *levels,
        # Translators: the comma key and the full stop key.
        (_(", and ."), _("In a replay, step back and forward")),
        (_("0 to 8, Delete"), _("On the analysis board, draw a number or cover the cell")),
        ("W, H, B", _("On the analysis board: this cell's proof, the next proof, the best move")),
        ("U", _("On the analysis board, undo; with Shift, redo")),
        (_("+ and -"), _("Zoom")),
        ("?", _("This list")),
    )
    # Translators: of the keyboard.
    listed = widgets.table(_("Keys"), (_("Key"), _("Action")), (it for it in rows if it[0]))
    return [
        tag(
            "p",
            _("Tab to the board, or press an arrow key. Letters work while the game has focus."),
        ),
        widgets.buttons(widgets.button(_("Change keys"), ShowKeys())),
        tag("div.prose", listed),
    ]


def _tips() -> list[Node]:
    return [
        tag("h3", _("1-1 from a wall")),
        _figure(
            _("Against the left wall, a 1 and a 1. The third cell above them is safe."),
            "HHSH/1111/0000",
            _(
                "The first 1 has its mine in one of two cells. The second 1 touches both, so that "
                "mine is its mine too, and its third cell is safe."
            ),
        ),
        tag("h3", "1-2-1"),
        _figure(
            _("A row 1, 2, 1. The cells above the 1s are mines, and the others are safe."),
            "SFSFS/11211/00000",
            _(
                "Along a straight edge, the mines are beside the two 1s. The cell beside the 2 is "
                "safe, and so are both ends."
            ),
        ),
        tag("h3", _("Chording")),
        _figure(
            _("A 1 with one flag beside it. Its other covered neighbours are safe."),
            "FSS/11S/01S",
            _(
                "When a number has all its flags, chord it to open its other neighbours in one go. "
                "If one of the flags is wrong, this opens a mine."
            ),
        ),
        tag("h3", _("For speed")),
        tag(
            "ul",
            tag("li", _("Start near the middle: it opens more cells than an edge or a corner.")),
            tag("li", _("Flag only when it lets you chord. Other flags cost time.")),
            tag("li", _("Take known mines off the numbers: beside a mine, 2-3-2 can be a 1-2-1.")),
            tag("li", _("Flag with the right button, keep it down, slide on, and add the left.")),
        ),
    ]
