"""The form in which a room's plan is chosen, and its reading. See also plan.css."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from minesweeper.core.rules import LEVELS, parse_size
from minesweeper.host import plan_rules
from minesweeper.host.errors import HostError
from minesweeper.host.messages import PlanForm
from minesweeper.host.names import TITLE_LENGTH
from minesweeper.host.plan import UNTITLED, Plan
from minesweeper.host.views.wording import FORMATS
from minesweeper.text import numbers, words
from minesweeper.text.language import N_, _, ngettext, pgettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import tag

_Name = Literal["format", "rounds", "level", "minutes", "cost", "lives"]
_BOARDS_LENGTH = 300


class _Select(NamedTuple):
    label: str
    options: dict[str, str]  # Each value's text.
    default: str
    refusal: str  # An error's sentence, for a value that is not an option.


def _selects() -> dict[_Name, _Select]:
    formats = {name: _(label) for name, label in FORMATS.items()}
    rounds = {str(number): str(number) for number in plan_rules.ROUNDS}
    levels = {level: words.level_name(level) for level in LEVELS}
    levels |= {"custom": _("Custom"), "list": _("A board for each round")}
    minutes = {
        str(number): ngettext("{count} minute a round", "{count} minutes a round", number)
        for number in plan_rules.MINUTES
    }
    costs = {name: _cost(*cost) for name, cost in plan_rules.MINE_COSTS.items()}
    lives = {str(number): str(number) for number in plan_rules.SHARED_LIVES}
    return {
        "format": _Select(
            pgettext("of a tournament", "Format"),
            formats,
            "race",
            N_("Format must be one of {values}."),
        ),
        # Translators: how many rounds a tournament has.
        "rounds": _Select(_("Rounds"), rounds, "3", N_("Rounds must be one of {values}.")),
        "level": _Select(_("Level"), levels, "beginner", N_("Level must be one of {values}.")),
        "minutes": _Select(
            _("Time limit"), minutes, "5", N_("Time limit must be one of {values}.")
        ),
        "cost": _Select(
            # Translators: its choices are "The round", "One of 3 lives" and "10 seconds".
            _("A mine costs"),
            costs,
            "round",
            N_("A mine's cost must be one of {values}."),
        ),
        # Translators: in co-op, how many mines end the game for the whole team.
        "lives": _Select(_("Shared lives"), lives, "3", N_("Lives must be one of {values}.")),
    }


def _cost(lives: int, seconds: int) -> str:
    if seconds:
        return ngettext("{count} second", "{count} seconds", seconds)
    if lives > 1:
        # Translators: a choice after "A mine costs".
        return ngettext("One of {count} life", "One of {count} lives", lives)
    # Translators: a choice after "A mine costs": it ends the player's round.
    return _("The round")


def custom_board() -> Node:
    """Shown while a list in the same form has "custom" chosen."""

    def number(label: str, name: str, value: int) -> Node:
        return widgets.field(label, widgets.number(name, value, maxlength=5, size=4))

    return tag(
        "div.across.custom-board",
        number(_("Width"), "width", 20),
        number(_("Height"), "height", 20),
        number(_("Mines"), "mines", 60),
    )


def fields(untitled: str = "") -> list[Node]:
    title = tag(
        "input", name="title", maxlength=TITLE_LENGTH, placeholder=untitled or _("Minesweeper")
    )
    selects = {
        name: widgets.field(it.label, widgets.select(it.options, it.default, name=name))
        for name, it in _selects().items()
    }
    boards = tag(
        "input",
        name="boards",
        value=_example(),
        maxlength=_BOARDS_LENGTH,
        autocapitalize="none",
        spellcheck="false",
    )
    how = _("Levels, or width x height x mines, with commas between. The last one repeats.")
    return [
        widgets.field(pgettext("of a room", "Name"), title),
        *(selects[name] for name in ("format", "rounds", "level")),
        custom_board(),
        # Translators: a box for a list of levels or sizes, one for each round.
        tag("div.board-list", widgets.field(_("Boards"), boards), widgets.quiet(how)),
        *(selects[name] for name in ("minutes", "cost", "lives")),
    ]


def read_plan(form: PlanForm) -> Plan:
    chosen = {}
    for name, select in _selects().items():
        chosen[name] = form.get(name, select.default)
        if chosen[name] not in select.options:
            raise HostError(select.refusal, values=words.series(select.options))
    first, *later = _levels(chosen["level"], form)
    coop = chosen["format"] == "coop"
    plan = Plan(
        form.get("title", "").strip() or UNTITLED,
        chosen["format"],
        first,
        int(chosen["rounds"]),
        int(chosen["minutes"]),
        tuple(later),
        *((int(chosen["lives"]), 0) if coop else plan_rules.MINE_COSTS[chosen["cost"]]),
    )
    return plan_rules.checked(plan)


def read_size(form: Mapping[str, object]) -> str:
    """What was typed into `custom_board`, as `WxHxMINES`."""
    size = "x".join(str(form.get(name, "")) for name in ("width", "height", "mines"))
    if not parse_size(size := numbers.narrow(size)):
        raise HostError("A board's width, height and mines must be whole numbers.")
    return size


def _example() -> str:
    return ", ".join([*map(words.level_name, ("beginner", "intermediate")), "20x20x70"])


def _levels(choice: str, form: PlanForm) -> list[str]:
    if choice == "custom":
        return [read_size(form)]
    if choice == "list":
        parts = re.split(r"[,;\n]", numbers.narrow(form.get("boards", "")))
        # A level may be typed by its name in the organiser's language.
        levels = {numbers.narrow(words.level_name(it)).casefold(): it for it in LEVELS}
        listed = [levels.get(part.strip().casefold(), part) for part in parts if part.strip()]
        if not listed:
            raise HostError("List a board for each round, as in: {boards}.", boards=_example())
        return listed
    return [choice]
