"""The Keys dialog."""

from minesweeper.app.features.base import Feature, handles
from minesweeper.app.storage import keys
from minesweeper.core.errors import quoted
from minesweeper.text import words
from minesweeper.text.language import N_, _, pgettext, sentences
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import ShowKeys
from minesweeper.ui.protocol import Message, MessageError
from minesweeper.ui.widgets import Child, tag

_LABELS = {
    "new": N_("New game, like F2"),
    # Translators: opens the cell under the mouse's pointer.
    "left": N_("Open at the pointer"),
    # Translators: a verb.
    "right": N_("Flag at the pointer"),
    "middle": N_("Chord at the pointer"),
    "flag": N_("Flag or unflag"),
    "chord": N_("Chord"),
    "next": N_("Next unfinished number"),
    "neighbours": N_("Read out the neighbours"),
    "status": N_("Read out the status"),
    "hint": N_("Hint"),
    "odds": N_("Show or hide the odds"),
    "pause": N_("Pause or continue"),
}
_GROUPS = (
    (N_("In place of the mouse buttons"), ("left", "right", "middle")),
    (N_("Starting a game"), ("new", *(keys.LEVEL + level for level in words.NAMED_LEVELS))),
    (N_("At the keyboard's cursor"), ("flag", "chord", "next", "neighbours")),
    (N_("During a game"), ("pause", "hint", "odds", "status")),
)


class BindKey(Message, type="keys.bind"):
    action: str
    value: str = ""  # Empty to clear it.
    takes: bool = False  # Whether another action that has the key is to lose it.


class ResetKeys(Message, type="keys.reset"):
    undo: bool = False


def label(action: str) -> str:
    if action in _LABELS:
        return _(_LABELS[action])
    return words.level_name(action.removeprefix(keys.LEVEL))


def key_name(key: str) -> str:
    """As it is written on the keyboard. The capital of some letters is two letters."""
    return key.upper() if len(key.upper()) == len(key) else key


class Keys(Feature):
    _before_reset: dict[str, str] | None = None

    @handles(ShowKeys)
    def show(self, message: ShowKeys) -> None:
        self._show()

    @handles(BindKey)
    def bind(self, message: BindKey) -> None:
        action, key = message.action, message.value
        bound = keys.bound(self.context.settings["keys"])
        if action not in bound:
            raise MessageError("There is no action {name}. Reload the page.", name=quoted(action))
        if why := keys.refusal(key):
            self._show(action, widgets.error(why))
            return
        other = next((it for it in bound if key and bound[it] == key and it != action), "")
        if other and not message.takes:
            taken = _("{key} is taken by: {action}.", key=key_name(key), action=label(other))
            take = BindKey(action=action, value=key, takes=True)
            button = widgets.button(_("Use it here instead"), take, name=f"key {action}")
            self._show(action, widgets.error(taken), widgets.buttons(button))
            return
        bound[action] = key
        if other:
            bound[other] = ""
        self.context.set("keys", keys.changes_in(bound))
        told = sentences(*(_standing(it, bound[it]) for it in (action, other) if it))
        self._show(action, widgets.news(told) if other else tag("p.speech", told, role="status"))

    @handles(ResetKeys)
    def reset(self, message: ResetKeys) -> None:
        before = self.context.settings["keys"]
        self.context.set("keys", (self._before_reset or before) if message.undo else {})
        self._before_reset = None if message.undo else before
        self._show(undoes=bool(self._before_reset))

    def _show(self, answered: str = "", *answer: Child, undoes: bool = False) -> None:
        """The answer stands under the action that it is about."""
        bound, groups = keys.bound(self.context.settings["keys"]), []
        for legend, actions in _GROUPS:
            rows: list[Child] = []
            for action in actions:
                rows += _row(action, bound[action]), *(answer if action == answered else ())
            groups.append(widgets.group(_(legend), *rows))
        reset = _("Undo the reset") if undoes else _("Reset all keys")
        self.session.open_dialog(
            "keys",
            _("Keys"),
            widgets.quiet(_("Choose a box, and press one key without Ctrl or Alt.")),
            *groups,
            widgets.news(_("The keys are the usual ones again.") if undoes else ""),
            widgets.buttons(widgets.button(reset, ResetKeys(undo=undoes))),
        )


def _standing(action: str, key: str) -> str:
    if key:
        # Translators: an action and the key that it has been given.
        return _("{action}: {key}.", action=label(action), key=key_name(key))
    return _("{action}: no key.", action=label(action))


def _row(action: str, key: str) -> Node:
    # A text box, since a screen reader keeps for itself the letters that are pressed on a button.
    box = tag(
        "input.key",
        name=f"key {action}",
        value=key_name(key),
        placeholder=pgettext("key", "none"),
        inputmode="none",
        autocomplete="off",
        send=BindKey(action=action),
    )
    clear = widgets.button(
        pgettext("key", "Clear"),
        BindKey(action=action),
        name=f"clear {action}",
        aria_label=_("Clear: {action}", action=label(action)),
        aria_disabled=str(not key).lower(),
    )
    return tag("div.binding", tag("label", label(action), box), clear)
