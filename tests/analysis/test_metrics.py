import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.analysis.board_metrics import BoardMetrics
from minesweeper.analysis.metrics import measure
from minesweeper.analysis.zini import zini
from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import AFTER_RIGHT, Record
from minesweeper.core.rules import Rules

BOARD = Layout.parse("*.*../...../*...*/...../*.*..")
START = "open", 1, 0


def played(*moves, layout=BOARD):
    game = Playthrough.on(layout)
    for number, (kind, x, y, *data) in enumerate(moves):
        game.move(kind, x, y, 1000 * number, *data)
    return measure(game.record)


@pytest.mark.parametrize(
    ("moves", "clicks"),
    [
        ([START, START, ("open", -1, -1), ("flag", -1, -1), ("mark", 1, 0)], (3, 2, 0)),
        ([START, ("chord", 4, 4), ("chord", -1, -1)], (1, 0, 1)),
        ([START, ("flag", 1, 0), ("chord", 1, 0, AFTER_RIGHT)], (1, 0, 1)),
        ([START, ("flag", 1, 0), ("chord", -1, -1, AFTER_RIGHT)], (1, 0, 0)),
        ([START, ("flag", 0, 0), ("chord", 1, 0, AFTER_RIGHT)], (1, 1, 1)),
        ([START, ("flag", 1, 0), *[("chord", 1, 0, AFTER_RIGHT)] * 2], (1, 0, 2)),
        ([("chord", 1, 1), ("open", -1, -1), START], (1, 0, 0)),
        ([("flag", 0, 0), ("chord", 1, 1), ("open", 0, 0), START], (2, 1, 1)),
        ([("flag", 0, 0), ("chord", 1, 1), ("flag", 0, 0), START], (1, 0, 0)),
    ],
)
def test_clicks_are_counted_as_the_rankings_count_them(moves, clicks):
    metrics = played(*moves)
    assert (metrics.left, metrics.right, metrics.double) == clicks


def test_only_a_flag_on_a_mine_ends_a_no_flag_game():
    assert played(START, ("flag", 1, 1)).no_flags
    assert not played(START, ("flag", 0, 0), ("flag", 0, 0)).no_flags


def test_a_loss_is_measured_by_what_was_solved():
    metrics = played(("open", 0, 0), ("open", 4, 0), ("open", 3, 0), layout=Layout.parse("...*.*."))
    assert (metrics.won, metrics.solved_bbbv, metrics.bbbv) == (False, 2, 3)
    assert (metrics.bbbv_per_second, metrics.estimated_ms) == (1, 3000)
    assert metrics.efficiency == 2 / 3


def test_a_game_with_no_deal_has_no_rates():
    metrics = measure(Record(Rules.parse("expert")))
    undefined = metrics.bbbv, metrics.bbbv_per_second, metrics.efficiency, metrics.estimated_ms
    assert undefined == (None,) * 4


def test_zini_equals_ms_toollibs(shared_data):
    peer = pytest.importorskip("ms_toollib")
    lines = (shared_data / "layouts.jsonl").read_text().splitlines()
    assert lines
    for case in map(json.loads, lines):
        layout = Layout.parse("/".join(case["rows"]))
        cells = [max(shown - ord("0"), -1) for shown in layout.numbers]
        rows = [cells[start : start + layout.width] for start in range(0, len(cells), layout.width)]
        assert zini(layout) == peer.cal_zini(rows)


def test_zini_saves_clicks_with_a_chord():
    assert zini(Layout.parse(".../.*./...")) == 5


@given(st.integers(1, 9), st.integers(1, 9), st.sets(st.integers(0, 80), max_size=20))
def test_zini_is_never_more_than_the_3bv(width, height, mines):
    layout = Layout.of(width, height, [mine for mine in mines if mine < width * height])
    work = BoardMetrics(layout)
    assert min(work.bbbv, 1) <= zini(layout) <= work.bbbv
