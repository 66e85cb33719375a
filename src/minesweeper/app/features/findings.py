"""What a replay's review lists."""

from minesweeper.analysis.metrics import Metrics
from minesweeper.analysis.verdict import Judgement
from minesweeper.app.features.playback import Playback
from minesweeper.app.jobs.review import ReviewedGame, ShownLesson, ShownMove
from minesweeper.core.record import Record
from minesweeper.text import numbers, words
from minesweeper.text.language import N_, _, pgettext, sentences
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, tag

_COUNTS: dict[Judgement, str] = {
    # Translators: labels a count of moves that logic showed to be safe.
    "safe": N_("Proven safe"),
    # Translators: guesses made when no cell was certainly safe.
    "forced guess": N_("Forced guesses"),
    # Translators: guesses made though some cell was certainly safe.
    "needless guess": N_("Needless guesses"),
    "mistake": N_("Mistakes"),
}
_MOST_LISTED = 30


class ShowMoment(Message, type="review.moment"):
    event: int


class StartDrill(Message, type="review.drill"):
    event: int


def findings(playback: Playback) -> list[Child]:
    """The moments come before the figures, since a phone shows only the first few lines."""
    if playback.team:
        return [playback.team.table(playback.record)]
    headline = widgets.quiet(_headline(playback.record, playback.figures))
    if playback.forgiving:
        headline = widgets.quiet(_("This game went on past a mine, so its time sets no record."))
    if playback.failure:
        return [widgets.error(playback.failure), headline]
    if not (review := playback.review):
        bar = tag("progress", name="progress", value=playback.progress)
        # Translators: beside a progress bar, while the game is being judged.
        return [tag("label.loading", _("Reviewing…"), bar), headline]
    return [*_judged(review, playback.moment), headline, widgets.quiet(review["waste"])]


def _judged(review: ReviewedGame, chosen: int | None) -> list[Node]:
    def shown(moment: ShownMove | ShownLesson, text: str) -> Node:
        button = widgets.button(
            # Translators: a button that puts a moment of the game on the board. Keep it short.
            _("Show"),
            ShowMoment(event=moment["event"]),
            # Translators: the Show button, read aloud. {time} is a moment, such as "4.0 s".
            aria_label=_("Show {time}", time=words.rough_seconds(moment["ms"])),
            aria_current=str(moment["event"] == chosen).lower(),
        )
        return _row(moment, text, button, chosen=moment["event"] == chosen)

    risky = [move for move in review["moves"] if move["judgement"] != "safe"]
    moments = [
        # Translators: this move did.
        shown(move, sentences(move["description"], _("It lost the game.") if move["fatal"] else ""))
        for move in risky[-_MOST_LISTED:]
    ]
    pauses = [
        # Translators: {summary} says how long it was, and about what.
        shown(pause, _("Hesitation: {summary}", summary=pause["summary"]))
        for pause in review["hesitations"]
    ]
    drills = [_row(it, it["summary"], _drill_button(it)) for it in review["practice"]]
    counts = (
        tag(
            f"li.{name.split()[0]}",
            _(label),
            " ",
            tag("strong", numbers.whole(review["counts"][name])),
        )
        for name, label in _COUNTS.items()
    )
    riskier = _("The guess likeliest to win is not always the one with the lowest risk.")
    return [
        tag("ul.counts", *counts),
        *_section(_("Guesses and mistakes"), moments),
        tag("p", review["luck"]),
        *([tag("p.quiet", riskier)] if any(map(_not_the_safest, risky)) else []),
        *_section(_("Longest hesitations"), pauses),
        *(
            _section(_("Most worth practising"), drills)
            or [tag("p", _("Nothing to practise here."))]
        ),
    ]


def _not_the_safest(move: ShownMove) -> bool:
    return move["judgement"] == "forced guess" and move["risk"] > move["least_risk"] + 1e-9


def _headline(record: Record, figures: Metrics) -> str:
    about = {"level": words.level_name(record.rules.level), "time": words.seconds(figures.ms)}
    if figures.won:
        outcome = _("{level}. Won in {time}, 3BV {bbbv}.", bbbv=figures.bbbv, **about)
    else:
        solved = {"solved": figures.solved_bbbv, "bbbv": figures.bbbv}
        # Translators: {solved} of the board's 3BV were done.
        outcome = _("{level}. Ended after {time}, 3BV {solved} of {bbbv}.", **solved, **about)
    pace = figures.bbbv_per_second
    return sentences(
        outcome,
        _("{pace} 3BV/s.", pace=numbers.decimal(pace, 2)) if pace else "",
        _(
            "Left clicks: {left}. Right clicks: {right}. Chords: {double}.",
            left=figures.left,
            right=figures.right,
            double=figures.double,
        ),
    )


def _section(title: str, items: list[Node]) -> list[Node]:
    return [tag("h3", title), tag("ul.moments", *items)] if items else []


def _drill_button(lesson: ShownLesson) -> Node:
    # Translators: the Drill button, read aloud. {time} is a moment, such as "4.0 s".
    name = _("Drill {time}", time=words.rough_seconds(lesson["ms"]))
    # Translators: a button: practise this position. Keep it short.
    return widgets.button(
        pgettext("verb", "Drill"), StartDrill(event=lesson["event"]), aria_label=name
    )


def _row(moment: ShownMove | ShownLesson, text: str, button: Node, *, chosen: bool = False) -> Node:
    # Translators: a moment of the game, such as "4.0 s". What happened follows, with a colon.
    when = tag("span.time", _("At {time}.", time=words.rough_seconds(moment["ms"])))
    return tag("li.chosen" if chosen else "li", tag("span", when, " ", text), button)
