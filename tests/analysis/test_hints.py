import pytest

from minesweeper import Game, MinesweeperError, Position
from minesweeper.analysis.hints import hint_for
from minesweeper.analysis.loss import loss_of
from minesweeper.app.jobs import review, teach
from minesweeper.core.slices import finished
from minesweeper.text.review import topic_label


@pytest.mark.parametrize(
    ("text", "kind", "cell"),
    [("3x1x1\n0HH", "safe", 1), ("3x1x1\n0FH", "wrong", 1), ("3x1x1\nH1H", "guess", 0)],
)
def test_a_hint_is_a_cell_and_its_kind(text, kind, cell):
    hint = hint_for(Position.parse(text))
    assert (hint.kind, hint.cell, hint.deduction is None) == (kind, cell, kind == "guess")


def test_a_position_with_nothing_covered_has_no_odds_and_no_hint():
    assert teach.overlay("2x1x0\n00") == {"cells": {}, "rest": "", "exact": True}
    with pytest.raises(MinesweeperError, match="no move"):
        teach.hint("2x1x0\n00")


def test_only_a_lost_game_has_a_loss():
    with pytest.raises(MinesweeperError, match="not lost"):
        loss_of(Game().record)


def test_the_review_job_words_each_move_and_lesson():
    game = Game.from_layout(".*.*./...../.....")
    for ms, (x, y) in (0, (0, 2)), (5000, (2, 0)), (5100, (1, 0)):
        game.open(x, y, now_ms=ms)
    result = finished(review.game(game.record.to_json()))
    assert [move["description"] for move in result["moves"]] == [
        "Forced guess: 13% risk, and no cell had less.",
        "Proven safe.",
        "Mistake: a provable mine.",
    ]
    assert [lesson["summary"] for lesson in result["hesitations"]] == ["5.0 s on the 1-1 pattern."]
    lesson = result["practice"][-1]
    assert lesson["summary"] == "The 1-1 pattern, after a hesitation."


def test_the_topics_in_the_command_s_json_stay_as_released():
    topics = "guess", "one number", "two numbers", "three numbers", "chain", "mine count", "1-2-1"
    assert list(map(topic_label, topics)) == [
        "choosing a guess",
        "reading one number",
        "two numbers together",
        "three numbers together",
        "a chain of numbers",
        "counting the mines",
        "the 1-2-1 pattern",
    ]
