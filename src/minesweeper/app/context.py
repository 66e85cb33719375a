"""What modes and features work with: storage, the screen, jobs, settings, time and entropy."""

from collections import deque
from collections.abc import Callable
from typing import Any, cast

from minesweeper.app.job_client import JobClient
from minesweeper.app.screen import Screen
from minesweeper.app.storage import settings
from minesweeper.app.storage.pending import Copies
from minesweeper.app.storage.table import Storage, Task
from minesweeper.core.rng import Rng
from minesweeper.text.language import ENGLISH, Language, _
from minesweeper.ui.frames import Settings
from minesweeper.ui.messages import Connect
from minesweeper.ui.protocol import Message

Step = Callable[[], Task[None] | None]


class Context:
    def __init__(self, page: Connect) -> None:
        self.page = page
        self.storage = Storage()
        self.copies = Copies(self.storage, page.seat)
        self.screen = Screen()
        self.jobs = JobClient(f"{Rng(page.entropy).below(1 << 30)}")
        self.settings = settings.DEFAULTS
        self.now = 0  # The page's steady clock when the message was sent, in milliseconds.
        self.open_seats: list[str] | None = None  # Where the browser can tell.
        self.later: deque[Step] = deque()  # Each runs after this frame, with a frame of its own.
        self.posted: deque[Message] = deque()  # For other features, within this frame.
        self._seeds = 0
        self._chosen_at: dict[str, int] = {}  # Each setting's date.
        self.use_language(page.language, page.catalogue, page.asked, page.missing)

    def use_language(self, tag: str, catalogue: str, asked: str, missing: str) -> None:
        """The arguments are those of `UseLanguage`."""
        self.language = Language.from_json(catalogue) if catalogue else None
        self.asked_language = asked
        self.missing_language = missing or ("" if catalogue or tag == ENGLISH.tag else tag)

    def language_error(self) -> str:
        if not self.missing_language:
            return ""
        name = (self.page.languages or {}).get(self.missing_language, "")
        # Translators: {language} is a language's own name, such as Deutsch.
        return _(
            "{language} could not be downloaded. Try again when you are online.", language=name
        )

    @property
    def date(self) -> int:
        """Milliseconds since 1970."""
        return self.storage.date

    def new_seed(self) -> str:
        self._seeds += 1
        return f"{self.page.entropy} {self._seeds}"

    def new_id(self) -> str:
        """It starts with the date, so that ids sort by age."""
        rng = Rng(self.new_seed())
        return f"{self.date:013d}-{rng.below(1 << 24):06x}{rng.below(1 << 24):06x}"

    def load_settings(self) -> Task[None]:
        chosen = yield from settings.read(self.storage)
        self._chosen_at = {it.name: it.date for it in chosen}
        self._use({**settings.DEFAULTS, **{it.name: it.value for it in chosen}})

    def set(self, name: str, value: Any) -> None:
        # Later than the choice before, even if that came from a clock that is ahead.
        date = self._chosen_at[name] = max(self.date, self._chosen_at.get(name, 0) + 1)
        settings.put(self.storage, name, value, date)
        self._use({**self.settings, name: value})
        # Other tabs read them as soon as this one shows them.
        self.screen.frame["hold"] = True

    def _use(self, values: dict[str, Any]) -> None:
        self.settings = self.screen.frame["settings"] = cast(Settings, values)
