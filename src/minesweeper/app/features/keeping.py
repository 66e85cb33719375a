"""Warns that the browser may delete the records, and offers installing and exporting."""

from minesweeper.analysis.results import PRACTICE
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.browser import Browser
from minesweeper.app.storage.table import TOLD, Task
from minesweeper.core.versions import compact
from minesweeper.text.language import _
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import BrowserNews, ExportBackup, PersistenceAnswered
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import tag

_TOLD = TOLD + "deletion"


class ExplainInstalling(Message, type="keeping.install"):
    """For the browsers in which only the player can install a site."""

    ios: bool


class Keeping(Feature):
    @handles(PersistenceAnswered)
    def warn_once(self, message: PersistenceAnswered) -> Task[None]:
        browser, session, game = Browser(**message.browser), self.session, self.session.game
        self.context.posted.append(BrowserNews(browser=message.browser))
        counted = game.status == "won" and not game.assisted and session.mode.category != PRACTICE
        if (
            not (browser.may_delete and counted)
            or session.view
            or (yield from self.storage.get(_TOLD))
        ):
            return
        self.storage.put(_TOLD, compact({"format": 1}))
        # Translators: a verb, short for "Export backup", where there is room for few letters.
        export = widgets.button(_("Back up"), ExportBackup())
        offers = widgets.buttons(export, install_button(browser))
        self.screen.footnote(tag("div.keeping", tag("p", _risk(browser)), offers))
        self.screen.say_also(_risk(browser))

    @handles(ExplainInstalling)
    def explain_installing(self, message: ExplainInstalling) -> None:
        # Translators: use the names that iOS gives these in your language.
        on_ios = _(
            "To install the game, open the browser's Share menu and choose Add to Home Screen."
        )
        # Translators: use the names that Safari gives these in your language.
        on_mac = _(
            "To install the game on macOS 14 or later, choose Add to Dock in Safari's File menu."
        )
        separate = _(
            "The app keeps its records however long you stay away, but it starts with none: "
            "export a backup here, and import it in the app's Settings."
        )
        steps = tag("p", on_ios if message.ios else on_mac), tag("p", separate)
        export = widgets.buttons(widgets.button(_("Export backup"), ExportBackup()))
        self.session.open_dialog("install", _("Install"), *steps, export)


def warning(browser: Browser | None) -> Node | None:
    return widgets.quiet(_risk(browser)) if browser and browser.may_delete else None


def install_button(browser: Browser | None) -> Node | None:
    if not browser or browser.installed:
        return None
    if browser.installable:
        return tag("button", _("Install"), type="button", shell={"install": True})
    if browser.ios or browser.dock:
        return widgets.button(_("Install"), ExplainInstalling(ios=browser.ios))
    return None


def _risk(browser: Browser) -> str:
    if browser.webkit:
        return _("This browser may delete your records after seven days without a visit.")
    return _("This browser may delete your records if the device runs short of space.")
