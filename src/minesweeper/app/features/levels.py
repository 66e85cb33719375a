"""The Game dialog: a level, a custom board, or an unfinished game."""

from minesweeper.app.features import settings
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.storage import unfinished
from minesweeper.app.storage.table import Task
from minesweeper.core.errors import RulesError
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.rules import LEVELS, MAX_SIDE, Rules, parse_size
from minesweeper.formats.files import MAX_BYTES
from minesweeper.text import numbers, words
from minesweeper.text.language import N_, _, explained, ngettext, sentences
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import ChooseLevel, OpenFile, ShowImporting, ShowLevels
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import tag

_FIELDS = {"width": N_("Width"), "height": N_("Height"), "mines": N_("Mines")}


class SetNoGuess(Message, type="levels.set"):
    value: bool = False


class ContinueGame(Message, type="levels.continue"):
    id: str


class StartCustom(Message, type="levels.custom"):
    values: dict[str, str] | None = None


class Levels(Feature):
    @handles(ShowLevels)
    def show(self, message: ShowLevels) -> Task[None]:
        return self._show()

    @handles(SetNoGuess)
    def set_no_guess(self, message: SetNoGuess) -> Task[None]:
        return self._show(news=settings.change(self.session, "noGuess", message.value))

    @handles(ContinueGame)
    def continue_game(self, message: ContinueGame) -> Task[None]:
        found = self.session.go_on_with(lambda it: unfinished.name_of(it.game) == message.id)
        if not (yield from found):
            self.session.close_dialog()
            self.screen.alert(_("That game is no longer waiting. It may be open in another tab."))

    @handles(StartCustom)
    def start_custom(self, message: StartCustom) -> Task[None]:
        values = message.values or {}
        typed = {name: numbers.narrow(values.get(name, "")).strip()[:20] for name in _FIELDS}
        try:
            rules = self._rules(typed)
        except RulesError as error:
            advice = _(
                "For a fuller board, untick No-guess and set First click to safe in Settings."
            )
            yield from self._show(
                typed, sentences(explained(error), advice if _fits_if_safe(typed) else "")
            )
        else:
            self.context.set("custom", f"{rules.width}x{rules.height}x{rules.mines}")
            self.context.posted.append(ChooseLevel(level=rules.level))

    def _rules(self, typed: dict[str, str]) -> Rules:
        if not typed["width"]:
            raise RulesError("Enter a width from 1 to {most}.", most=MAX_SIDE)
        if not typed["height"]:
            raise RulesError("Enter a height from 1 to {most}.", most=MAX_SIDE)
        if not typed["mines"]:
            raise RulesError("Enter the number of mines.")
        chosen = self.context.settings
        # What is not a number goes as text, for `Rules` to refuse with the allowed range.
        size = (
            int(text) if text.removeprefix("-").isdecimal() else text for text in typed.values()
        )
        return Rules(*size, "opening" if chosen["noGuess"] else chosen["firstClick"])  # type: ignore[arg-type,call-arg]

    def _show(
        self, typed: dict[str, str] | None = None, error: str = "", news: str = ""
    ) -> Task[None]:
        free, _busy = yield from self.session.waiting()
        waiting = [
            widgets.choice(
                # Translators: {game} is a name such as "Expert" or "Expert ghost race".
                _("Continue {game}", game=mode.title),
                _progress(mode.game),
                ContinueGame(id=unfinished.name_of(mode.game)),
            )
            for mode in free
        ]
        caution = tag("p.caution", _("Choosing a level gives up the game under way."))
        self.session.open_dialog(
            "levels",
            _("Game"),
            caution if self.session.level_change_gives_up else None,
            tag("div.choices", *map(self._choice, words.NAMED_LEVELS)),
            self._custom_form(typed, error),
            settings.control(self.context, "noGuess", SetNoGuess()),
            widgets.news(news),
            widgets.group(_("Unfinished games"), *waiting) if waiting else None,
            tag(
                "div.buttons.files",
                widgets.file_button(_("Open a replay or board"), OpenFile(), MAX_BYTES),
                widgets.button(_("Import games"), ShowImporting()),
            ),
        )

    def _choice(self, level: str) -> Node:
        width, height, mines = words.NAMED_LEVELS[level]
        size = f"{width}\u00d7{height}"
        # Translators: {size} is a board's, such as 9x9.
        detail = ngettext("{size}, {count} mine", "{size}, {count} mines", mines, size=size)
        if level == "evil":
            # Translators: of a board that logic alone can clear.
            detail = words.listed([detail, _("no-guess")])
        current = level == self.session.game.rules.level and not self.session.mode.is_exercise
        name, send = words.level_name(level), ChooseLevel(level=level)
        return widgets.choice(name, detail, send, current=current, key=level)

    def _custom_form(self, typed: dict[str, str] | None, error: str) -> Node:
        # The size on the board if that is a custom one, and otherwise the last that was started.
        level = self.session.game.rules.level
        size = parse_size(self.context.settings["custom"] if level in words.NAMED_LEVELS else level)
        values = typed or dict(zip(_FIELDS, map(str, size or LEVELS["beginner"]), strict=True))
        inputs = (
            widgets.field(_(label), widgets.number(name, values[name]))
            for name, label in _FIELDS.items()
        )
        # Translators: the largest width and height.
        limit = tag("span.quiet", _("Up to {most} each way.", most=MAX_SIDE))
        form = tag(
            "form",
            tag("div.across", *inputs),
            widgets.error(error),
            # Translators: a button that starts a game.
            widgets.buttons(limit, tag("button", _("Start"))),
            send=StartCustom(),
        )
        unfolded = bool(typed) or (
            level not in words.NAMED_LEVELS and self.session.mode.follows_settings
        )
        summary = tag("summary", _("Custom board"))
        return tag("details.custom", summary, form, name="custom", open=unfolded)


def _fits_if_safe(typed: dict[str, str]) -> bool:
    try:
        return bool(Rules.parse("x".join(typed.values()), "safe"))
    except RulesError:
        return False


def _progress(game: Playthrough) -> str:
    safe = len(game.board.cells) - game.rules.mines
    share = words.percent(1 - game.board.safe_left / safe)
    return _("{share} open, {time}", share=share, time=words.seconds(game.ms))
