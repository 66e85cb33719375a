import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper import Game, MinesweeperError, Record

SAMPLE = (Path(__file__).parents[1] / "samples" / "record-1.json").read_text()


def test_a_format_1_record_opens():
    game = Game.from_record(Record.from_json(SAMPLE))
    assert (game.status, game.elapsed_ms(), game.mines_left) == ("paused", 2500, 9)


def test_a_newer_record_is_refused_as_newer():
    with pytest.raises(MinesweeperError, match="newer version"):
        Record.from_json(json.dumps(json.loads(SAMPLE) | {"format": 2}))


def test_a_record_that_is_cut_short_says_so():
    with pytest.raises(MinesweeperError, match="cut short"):
        Record.from_json(SAMPLE[:-20])


@given(st.data())
def test_a_damaged_record_opens_or_gives_our_error(data):
    fields = json.loads(SAMPLE)
    part = data.draw(
        st.sampled_from([fields, fields["rules"], fields["events"], *fields["events"]])
    )
    key = data.draw(st.sampled_from(list(part) if part is fields else range(len(part))))
    part[key] = data.draw(st.sampled_from([None, -1, 300, 1.5, "", "deal", "ff", [], {}, 2**70]))
    try:
        outcome = Game.from_record(Record.from_json(json.dumps(fields))).status
    except MinesweeperError as error:
        outcome = str(error)[:15]
    assert outcome in ("ready", "playing", "paused", "The game record", "The mine layout")
