"""The Puzzles tab, and finding the next puzzle."""

from collections.abc import Callable

from minesweeper.analysis.puzzle_rating import expected, performance
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.puzzle_supply import RUSH, PuzzleSupply
from minesweeper.app.jobs.puzzles import MadePuzzle
from minesweeper.app.modes.base import Mode
from minesweeper.app.modes.puzzle import Puzzle, PuzzleBoard
from minesweeper.app.modes.rush import RushPuzzle, progress_of
from minesweeper.app.session import Session
from minesweeper.app.storage import puzzles
from minesweeper.app.storage.puzzles import Rush, Try
from minesweeper.app.storage.table import Task
from minesweeper.core.errors import FormatError
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import Record
from minesweeper.solver.odds import odds_of
from minesweeper.solver.puzzles import THEMES, rating_of, theme_of
from minesweeper.text import words
from minesweeper.text.language import _, sentences
from minesweeper.text.themes import theme_name
from minesweeper.ui import addresses, links, widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import PlayPuzzle, PlayRush, SharePuzzle, ShowAnswer
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, tag

_TRIES_READ = 1000
_ENOUGH = 3  # Tries of a theme before it is called a strength or a weakness.
_MOST_CELLS = 256  # In a link.


class PreparePuzzles(Message, type="puzzles.prepare"):
    rating: int


class Puzzles(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._supply = PuzzleSupply(self.context)

    @handles(PreparePuzzles)
    def prepare(self, message: PreparePuzzles) -> None:
        self._supply.rating = message.rating
        self._supply.refill()

    @handles(PlayPuzzle)
    def play(self, message: PlayPuzzle) -> Task[None]:
        mode, theme = self.session.mode, message.theme if message.theme in THEMES else ""
        known = mode.rating if isinstance(mode, Puzzle) else None
        rating = known or puzzles.rating_after((yield from puzzles.tries(self.storage, 1)))
        self._supply.rating = rating.value
        self._next(theme, lambda made: Puzzle.new(self.context, made, theme, rating))

    @handles(PlayRush)
    def rush(self, message: PlayRush) -> Task[None]:
        mode = self.session.mode
        if isinstance(mode, RushPuzzle) and not (message.afresh or mode.done):
            self.session.close_view()
            return
        latest = (
            [mode.rush]
            if isinstance(mode, RushPuzzle)
            else (yield from puzzles.rushes(self.storage))
        )
        goes_on = latest and not (message.afresh or latest[-1].over)
        rush = latest[-1] if goes_on else Rush(self.context.new_id())
        self._supply.rush_from(rush.score + rush.misses)
        self._next(RUSH, lambda made: RushPuzzle.new(self.context, made, rush))

    @handles(ShowAnswer)
    def show_answer(self, message: ShowAnswer) -> None:
        if isinstance(mode := self.session.mode, Puzzle):
            mode.show_answer()

    @handles(SharePuzzle)
    def share(self, message: SharePuzzle) -> None:
        if isinstance(mode := self.session.mode, PuzzleBoard):
            site = self.context.page.site
            box = widgets.copyable(
                _("Link to this puzzle"), links.link(site, "puzzle", mode.as_set)
            )
            self.session.open_dialog("sharing", _("Share"), box, addresses.warning(site), wide=True)

    def _next(self, series: str, mode_for: Callable[[MadePuzzle], Mode]) -> None:
        session, waits = self.session, False

        def show(made: MadePuzzle) -> None:
            # Closing the dialog calls it off.
            if not waits or session.dialog == "making":
                session.switch(mode_for(made))

        def failed(why: str) -> None:
            if session.dialog == "making":
                session.close_dialog()
                self.screen.alert(why)

        if not self._supply.take(series, show, failed):
            waits = True
            if session.view:
                session.close_view()
            bar = tag("label.loading", _("Making a puzzle…"), tag("progress"))
            session.open_dialog("making", _("Puzzles"), bar)


def from_link(session: Session, record: Record) -> Puzzle:
    """Its theme and difficulty are worked out here, so a link cannot lie about them."""
    game = Playthrough.of(record)
    position, layout = game.board.position, game.board.layout
    theme = theme_of(position) if game.under_way and len(game.board.cells) <= _MOST_CELLS else None
    if not (layout and theme) or any(layout.cells[cell] == "*" for cell in _safest(game)):
        raise FormatError("This link is damaged: it holds no puzzle.")
    made: MadePuzzle = {
        "layout": "/".join(layout.rows),
        "rows": list(position.rows),
        "theme": theme,
        "rating": rating_of(position),
    }
    return Puzzle.from_link(session.context, made)


def _safest(game: Playthrough) -> list[int]:
    chances = odds_of(game.board.position).chance
    least = min(it for it in chances if it is not None)
    return [cell for cell, it in enumerate(chances) if it is not None and it <= least + 1e-9]


def overview(session: Session) -> Task[list[Child]]:
    context = session.context
    tries = yield from puzzles.tries(context.storage, _TRIES_READ)
    rushes = yield from puzzles.rushes(context.storage)
    rating = puzzles.rating_after(tries).value
    context.posted.append(PreparePuzzles(rating=rating))
    best = max((it.score for it in rushes), default=0)
    # Translators: beside "Solve puzzles": an Elo rating, or that they suit the player's skill.
    standing = _("Your rating is {rating}", rating=rating) if tries else _("They adapt to you")
    # Translators: beside "Rush": the most puzzles solved in one, or the two things that end it.
    record = _("Your best is {score}", score=best) if best else _("Three minutes, three misses")
    choices = [
        widgets.choice(_("Solve puzzles"), standing, PlayPuzzle()),
        widgets.choice(_("Rush"), record, PlayRush(afresh=True)),
    ]
    if rushes and not rushes[-1].over:
        choices[1] = widgets.choice(_("Continue the rush"), progress_of(rushes[-1]), PlayRush())
    by_theme = {theme: [it for it in tries if it.theme == theme] for theme in THEMES}
    levels = {
        theme: performance([(it.difficulty, it.solved) for it in tried], rating)
        for theme, tried in by_theme.items()
        if len(tried) >= _ENOUGH
    }
    themes = (_theme_button(theme, tried, levels.get(theme)) for theme, tried in by_theme.items())
    estimate = _("Difficulty is the solver's estimate, not measured on players.")
    return [
        tag("div.choices", *choices),
        # Translators: a heading over puzzle themes, such as 1-2-1 and Holes.
        tag("h3", _("By theme")),
        _strengths(by_theme),
        tag("div.choices.themes", *themes),
        widgets.quiet(estimate),
    ]


def _theme_button(theme: str, tried: list[Try], level: int | None) -> Node:
    solved = sum(it.solved for it in tried)
    # Translators: puzzles of one theme.
    detail = _("{solved} of {tried} solved", solved=solved, tried=len(tried)) if tried else ""
    if level:
        detail = _(
            "{solved} of {tried} solved, rating {rating}",
            solved=solved,
            tried=len(tried),
            rating=level,
        )
    return widgets.choice(theme_name(theme), detail, PlayPuzzle(theme=theme))


def _strengths(by_theme: dict[str, list[Try]]) -> Node | None:
    """By how far the results are above or below what the player's rating led one to expect."""
    margins = {
        theme: sum(it.solved - expected(it.rating, it.difficulty) for it in tried) / len(tried)
        for theme, tried in by_theme.items()
        if len(tried) >= _ENOUGH
    }
    if len(margins) < 2:
        return None
    strong = [
        theme_name(it) for it in sorted(margins, key=lambda it: -margins[it])[:2] if margins[it] > 0
    ]
    weak = [
        theme_name(it) for it in sorted(margins, key=lambda it: margins[it])[:2] if margins[it] < 0
    ]
    text = sentences(
        # Translators: the puzzle themes at which the player does best.
        _("Strongest: {themes}.", themes=words.series(strong)) if strong else "",
        # Translators: the puzzle themes at which the player does worst.
        _("Most worth practising: {themes}.", themes=words.series(weak)) if weak else "",
    )
    return tag("p", text) if text else None
