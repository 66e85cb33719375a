"""Learn's Analysis tab: the ways to come to the analysis board."""

from minesweeper.app.features.analysis_board import AnalysisBoard
from minesweeper.app.session import Session
from minesweeper.app.storage import drawings
from minesweeper.app.storage.table import Task
from minesweeper.core.errors import RulesError
from minesweeper.core.position import Position
from minesweeper.core.rules import MAX_SIDE, check_sides
from minesweeper.text import numbers, words
from minesweeper.text.language import N_, _, ngettext, pgettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, tag

_FIELDS = {"width": N_("Width"), "height": N_("Height"), "mines": N_("Mines")}
_EXAMPLE = "5x3x3\nHHHHH\n1212H\n0001H"
_LARGEST_PICTURE = 32  # Cells each way.


class AnalyseBoard(Message, type="analysis.current"):
    confirmed: bool = False


class StartEmpty(Message, type="analysis.empty"):
    values: dict[str, str] | None = None


class Paste(Message, type="analysis.paste"):
    values: dict[str, str] | None = None


class OpenKept(Message, type="analysis.kept"):
    key: str


def empty_board(typed: dict[str, str]) -> Position:
    size = [numbers.narrow(typed.get(name, "")).strip() for name in _FIELDS]
    if not all(text.isdecimal() and len(text) < 12 for text in size):
        raise RulesError("Enter whole numbers for the width, the height and the mines.")
    width, height, mines = map(int, size)
    check_sides(width, height)
    return Position(width, height, mines, ("H" * width,) * height)


def body(
    session: Session, typed: dict[str, str] | None = None, error: str = ""
) -> Task[list[Child]]:
    """An error goes into the form whose fields were `typed`."""
    typed = typed or {}
    kept = yield from drawings.read(session.context.storage)
    limit = ngettext(
        "The latest {count} position is kept.",
        "The latest {count} positions are kept.",
        drawings.MOST,
    )
    choices = tag("div.choices", *map(_kept_choice, kept))
    return [
        tag("p", _("Draw or paste a position to see its odds, proofs and best move.")),
        _current(session),
        _empty_form(session, typed, "" if "text" in typed else error),
        _paste_form(typed.get("text", ""), error if "text" in typed else ""),
        widgets.group(_("Your positions"), choices, widgets.quiet(limit)) if kept else None,
    ]


def _current(session: Session) -> Child:
    if isinstance(session.view, AnalysisBoard):
        return None
    if session.mode.is_exercise and not session.view:
        return widgets.quiet(_("A lesson or puzzle cannot be analysed."))
    detail = _("The game will then set no record.") if costs_record(session) else ""
    return tag(
        "div.choices", widgets.choice(_("The position on the board"), detail, AnalyseBoard())
    )


def costs_record(session: Session) -> bool:
    """Whether to analyse what the board shows would be the first help with a game."""
    return not session.view and session.game.under_way and not session.game.assisted


def _empty_form(session: Session, typed: dict[str, str], error: str) -> Node:
    rules = session.game.rules
    inputs = (
        widgets.field(_(label), widgets.number(name, typed.get(name, getattr(rules, name))))
        for name, label in _FIELDS.items()
    )
    # Translators: cells, across and down.
    limit = tag("span.quiet", _("Up to {most} each way.", most=MAX_SIDE))
    fields = widgets.group(
        _("An empty board"),
        tag("div.across", *inputs),
        widgets.error(error),
        # Translators: a button that opens an empty board, to draw numbers and flags on.
        widgets.buttons(limit, tag("button", pgettext("a position", "Draw"), name="draw")),
    )
    return tag("form", fields, send=StartEmpty(), novalidate=True)


def text_box(label: str, text: str, **attributes: str | bool) -> Node:
    return tag(
        "textarea.position",
        text,
        rows=4,
        wrap="off",
        spellcheck="false",
        autocapitalize="off",
        aria_label=label,
        **attributes,  # type: ignore[arg-type]
    )


def _paste_form(text: str, error: str) -> Node:
    # Translators: the format of a position. The signs x, F, H, # and . stay as they are.
    legend = _("Width x height x mines, then rows of 0 to 8, F (flag) and H, # or . (covered).")
    fields = widgets.group(
        _("A position as text"),
        text_box(_("A position as text"), text, name="text", placeholder=_EXAMPLE),
        widgets.error(error),
        # Translators: a button that opens the pasted position.
        widgets.buttons(
            tag("span.quiet", legend), tag("button", pgettext("a position", "Open"), name="paste")
        ),
    )
    return tag("form", fields, send=Paste())


def _kept_choice(kept: drawings.Kept) -> Node:
    position = kept.position
    opened = sum(look.isdigit() for row in position.rows for look in row)
    size = f"{position.width}\u00d7{position.height}"
    mines = ngettext("{count} mine", "{count} mines", position.mines)
    name = words.listed([size, mines, ngettext("{count} cell open", "{count} cells open", opened)])
    small = max(position.width, position.height) <= _LARGEST_PICTURE
    picture = tag("span", widgets.diagram("", position.rows), aria_hidden="true") if small else None
    return tag("button.choice.kept", tag("strong", name), picture, send=OpenKept(key=kept.key))
