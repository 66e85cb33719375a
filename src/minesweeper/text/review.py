"""The sentences of a game's review."""

from minesweeper.analysis.review import JudgedMove, Lesson, Review, Topic
from minesweeper.solver.odds import odds_of
from minesweeper.text import numbers, words
from minesweeper.text.hints import it_is_at
from minesweeper.text.language import N_, _, ngettext, sentences
from minesweeper.text.proofs import Reason, reason

# Translators, of "{risk}": {risk} is a chance of a mine: "12%", "under 1%" or "over 99%".
# Translators, of "{least}": {least} is the lowest such chance on the board.
# Translators, of "{topic}": {topic} is a phrase such as "the 1-2 pattern", and cannot be declined:
#   set it off with a colon or a dash.

# Each topic as it reads inside a sentence, and at the start of one.
_TOPICS: dict[Topic, tuple[str, str]] = {
    # Translators: each topic comes twice, in its plain form: for the middle of a line, and for the
    # start.
    "guess": (N_("choosing a guess"), N_("Choosing a guess")),
    "one number": (N_("reading one number"), N_("Reading one number")),
    "two numbers": (N_("two numbers together"), N_("Two numbers together")),
    "three numbers": (N_("three numbers together"), N_("Three numbers together")),
    "chain": (N_("a chain of numbers"), N_("A chain of numbers")),
    "mine count": (N_("counting the mines"), N_("Counting the mines")),
    "1-1": (N_("the 1-1 pattern"), N_("The 1-1 pattern")),
    "1-2": (N_("the 1-2 pattern"), N_("The 1-2 pattern")),
    "1-2-1": (N_("the 1-2-1 pattern"), N_("The 1-2-1 pattern")),
    "1-2-2-1": (N_("the 1-2-2-1 pattern"), N_("The 1-2-2-1 pattern")),
}


def topic_label(topic: Topic) -> str:
    return _(_TOPICS[topic][0])


def luck(review: Review) -> str:
    if review.forgiven:
        return _("Moves are judged only up to the first mine that was hit.")
    guesses = review.guesses
    if not guesses:
        return _("No luck was involved: there were no guesses.")
    count, chance = len(guesses), words.percent(review.survival)
    likely, fatal = review.survival >= 0.5, guesses[-1].fatal
    if likely:
        verdict = _("Unlucky.") if fatal else _("A little luck.")
    else:
        # Translators: the player took many risks, and at last hit a mine.
        verdict = _("The odds caught up.") if fatal else _("Lucky.")
    if count == 2:
        odds = _("The chance of surviving both guesses was {chance}.", chance=chance)
    else:
        # Translators: if your first form is also for 21, it needs {count}.
        odds = ngettext(
            "The chance of surviving the one guess was {chance}.",
            "The chance of surviving all {count} guesses was {chance}.",
            count,
            chance=chance,
        )
    return sentences(verdict, odds)


def waste(review: Review) -> str:
    # Translators: each field is a count of clicks. Without plural forms, write "changed nothing:
    # 3".
    return _(
        "Wasted clicks: {idle} changed nothing, {undone} undid a flag, "
        "and {unused} set a flag that no chord used.",
        idle=numbers.whole(review.idle_clicks),
        undone=numbers.whole(review.undone_flags),
        unused=numbers.whole(review.unused_flags),
    )


def describe(move: JudgedMove) -> str:
    if move.judgement == "safe":
        # Translators: said of a move.
        return _("Proven safe.")
    if move.judgement == "mistake":
        return _("Mistake: a provable mine.")
    risk, least = words.percent(move.risk), words.percent(move.least_risk)
    if move.judgement == "needless guess":
        if move.exact:
            return _("Needless guess: {risk} risk while a cell was safe.", risk=risk)
        return _("Needless guess: about {risk} risk while a cell was safe.", risk=risk)
    if move.exact and move.risk <= move.least_risk + 1e-9:
        return _("Forced guess: {risk} risk, and no cell had less.", risk=risk)
    if risk == least:
        return _("Forced guess: about {risk} risk, close to the lowest.", risk=risk)
    if move.exact:
        return _("Forced guess: {risk} risk, the lowest being {least}.", risk=risk, least=least)
    return _("Forced guess: about {risk} risk, the lowest being {least}.", risk=risk, least=least)


def hesitation_summary(lesson: Lesson) -> str:
    time = words.rough_seconds(lesson.pause_ms)
    # Translators: a time such as "4.2 s" that was spent thinking.
    return _("{time} on {topic}.", time=time, topic=topic_label(lesson.topic))


def practice_summary(lesson: Lesson) -> str:
    topic = _(_TOPICS[lesson.topic][1])
    if lesson.cause == "mistake":
        return _("{topic}, after a mistake.", topic=topic)
    if lesson.cause == "needless guess":
        return _("{topic}, after a needless guess.", topic=topic)
    return _("{topic}, after a hesitation.", topic=topic)


def lesson_reason(lesson: Lesson) -> Reason:
    if lesson.deduction:
        return reason(lesson.position, lesson.deduction)
    odds = odds_of(lesson.position)
    if odds.safe:
        text = _("The ticked cell was safe, though there is no short proof.")
        where = it_is_at(odds.safe[0], lesson.position.width)
        return Reason(text, sentences(text, where), {odds.safe[0]: "safe"})
    if odds.exact:
        text = _("No cell was certainly safe here: a guess was needed.")
    else:
        text = _("This is too tangled to count exactly, and no safe cell was found.")
    return Reason(text, text)
