import json

from hypothesis import given
from hypothesis import strategies as st

from minesweeper.analysis.board_metrics import BoardMetrics
from minesweeper.core.board import Board
from minesweeper.core.layout import Layout


def test_the_reference_layouts_match(shared_data):
    lines = (shared_data / "layouts.jsonl").read_text().splitlines()
    assert lines
    for case in map(json.loads, lines):
        metrics = BoardMetrics(Layout.parse("/".join(case["rows"])))
        found = metrics.bbbv, metrics.openings, metrics.islands
        assert found == (case["bbbv"], case["openings"], case["islands"])


def test_groups_join_at_corners_but_not_round_the_edge():
    assert BoardMetrics(Layout.parse("...*/..../..../*...")).openings == 1
    assert BoardMetrics(Layout.parse("..*../..*..")).openings == 2
    assert BoardMetrics(Layout.parse(".*/*.")).islands == 1
    assert BoardMetrics(Layout.parse(".*./.*.")).islands == 2


def test_an_opening_is_solved_once_all_its_zeros_are_open():
    metrics = BoardMetrics(Layout.parse("...*."))
    assert [metrics.solved_bbbv(cells) for cells in ([], [0, 2], [0, 1], [4], [0, 1, 4])] == [
        0, 0, 1, 1, 2,
    ]  # fmt: skip


@given(st.integers(1, 9), st.integers(1, 9), st.sets(st.integers(0, 80), max_size=20))
def test_each_click_of_a_shortest_game_solves_one(width, height, mines):
    layout = Layout.of(width, height, [mine for mine in mines if mine < width * height])
    metrics, board = BoardMetrics(layout), Board(width, height, layout.mines)
    board.lay(layout)
    cells, clicks = range(width * height), 0
    for cell in sorted(cells, key=layout.numbers.__getitem__):
        if layout.cells[cell] == "." and not board.is_open(cell):
            board.open([cell])
            clicks += 1
            assert metrics.solved_bbbv(filter(board.is_open, cells)) == clicks
    assert metrics.bbbv == clicks
