"""The Settings dialog."""

from typing import Any

from minesweeper.app.context import Context
from minesweeper.app.features import keeping
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.browser import Browser
from minesweeper.app.modes.classic import Classic
from minesweeper.app.session import Session
from minesweeper.app.storage.backup_file import LIMIT
from minesweeper.app.storage.settings import SETTINGS
from minesweeper.app.storage.table import Task
from minesweeper.text import numbers
from minesweeper.text.language import _
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import (
    BrowserNews,
    ExportBackup,
    ImportBackup,
    SettingsChanged,
    ShowKeys,
    ShowSettings,
)
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, tag

_PLAYING = "firstClick", "holdMs", "clickChords", "questionMarks"
_LOOK = "theme", "cellSize", "sound", "counters"


class SetSetting(Message, type="settings.set"):
    name: str
    value: str | bool = False


class ChooseLanguage(Message, type="settings.language"):
    value: str = ""


class Settings(Feature):
    _browser: Browser | None = None  # Known only on our own page.

    @handles(ShowSettings)
    def show(self, message: ShowSettings) -> None:
        self._show(message.news, message.error)

    @handles(SetSetting)
    def set(self, message: SetSetting) -> None:
        choices = SETTINGS[message.name].choices or ()
        value = next((key for key in choices if str(key) == message.value), message.value)
        self._show(change(self.session, message.name, value))

    @handles(ChooseLanguage)
    def choose_language(self, message: ChooseLanguage) -> None:
        """The shell fetches it, and then sends `UseLanguage`."""
        self.context.set("language", message.value)
        self.screen.frame["chosenLanguage"] = message.value

    @handles(SettingsChanged)
    def read_again(self, message: SettingsChanged) -> Task[None]:
        before = self.context.settings
        yield from self.context.load_settings()
        now = self.context.settings
        if (now["firstClick"], now["noGuess"]) != (before["firstClick"], before["noGuess"]):
            deal_again(self.session)
        if self.session.dialog == "settings" and now != before:
            self._show()
        elif self.session.dialog == "keys" and now["keys"] != before["keys"]:
            self.context.posted.append(ShowKeys())

    @handles(BrowserNews)
    def hear_of_browser(self, message: BrowserNews) -> None:
        before, self._browser = self._browser, Browser(**message.browser)
        if self.session.dialog == "settings" and self._browser != before:
            self._show()

    def _show(self, news: str = "", error: str = "") -> None:
        def controls(names: tuple[str, ...]) -> list[Node]:
            return [control(self.context, it, SetSetting(name=it)) for it in names]

        keys = widgets.buttons(widgets.button(_("Change keys"), ShowKeys()))
        groups = (
            # Translators: a heading; "look" is appearance.
            widgets.group(_("Look and sound"), *controls(_LOOK)),
            # Translators: a heading over the settings for clicks, flags and keys.
            widgets.group(_("Playing"), *controls(_PLAYING), keys),
        )
        data = widgets.group(
            _("Your games and records"),
            widgets.quiet(_("They are kept only in this browser.")),
            keeping.warning(self._browser),
            widgets.buttons(
                widgets.button(_("Export backup"), ExportBackup()),
                widgets.file_button(_("Import backup"), ImportBackup(), LIMIT),
                keeping.install_button(self._browser),
            ),
        )
        body = widgets.error(error), widgets.news(news), *self._language(), *groups, data
        self.session.open_dialog("settings", _("Settings"), *body)

    def _language(self) -> list[Child]:
        context = self.context
        # Translators: a choice in the list of languages: whichever the browser prefers.
        browsers = _("Match the browser")
        names = {"": browsers, **(context.page.languages or {})}
        chosen = context.asked_language or context.settings["language"]
        menu = widgets.select(names, chosen, name="language", send=ChooseLanguage())
        # Translators: "model-translated" means by a language model. {file} is a file's name.
        about = _(
            "All but English are model-translated. To correct or add one, see {file} in the "
            "game's source.",
            file="docs/languages.md",
        )
        # Translators: keep the English word too, as in "Sprache (Language)", for whoever is lost.
        label = _("Language")
        return [
            widgets.field(label, menu),
            widgets.error(context.language_error()),
            widgets.quiet(about),
        ]


def change(session: Session, name: str, value: Any) -> str:
    """Change a setting, and return what there is to tell about that."""
    session.context.set(name, value)
    if name in ("firstClick", "noGuess") and not deal_again(session):
        return _("This starts with your next game.")
    return ""


def deal_again(session: Session, level: str = "") -> bool:
    """Bring an ordinary board that is not yet begun up to the settings. False if it is not one."""
    game = session.game
    if not session.mode.follows_settings or game.status != "ready" or session.view:
        return False
    mode = Classic.new(session.context, level or game.rules.level)
    if mode.game.rules.level == game.rules.level:
        for event in game.events:
            mode.game.apply(event)
    session.show(mode, close_dialog=False)
    return True


def _choice_label(name: str, key: Any, text: str) -> str:
    return _("{seconds} s", seconds=numbers.decimal(key / 1000)) if name == "holdMs" else _(text)


def control(context: Context, name: str, message: Message) -> Node:
    label, _default, choices = SETTINGS[name]
    value = dict(context.settings)[name]
    if choices:
        labels = {key: _choice_label(name, key, text) for key, text in choices.items()}
        return widgets.field(_(label), widgets.select(labels, value, name=name, send=message))
    box = tag("input", type="checkbox", name=name, checked=value, send=message)
    return tag("label.tick", box, _(label))
