"""The rules, against a naive model and by example."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper import Game, MinesweeperError, Position, Record, Rules


class Model:
    """The rules as anyone would first write them."""

    def __init__(self, rows):
        self.cells = {(x, y) for y, row in enumerate(rows) for x in range(len(row))}
        self.mines = {(x, y) for x, y in self.cells if rows[y][x] == "*"}
        self.size = len(rows[0]), len(rows)
        self.opened, self.flags = set(), set()

    def around(self, x, y):
        return {(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j} & self.cells

    def number(self, x, y):
        return len(self.around(x, y) & self.mines)

    @property
    def status(self):
        if self.opened & self.mines:
            return "lost"
        return (
            "won"
            if self.opened | self.mines == self.cells
            else "playing"
            if self.opened
            else "ready"
        )

    def open(self, x, y):
        if (x, y) not in self.opened | self.flags:
            self.opened.add((x, y))
            if (x, y) not in self.mines and self.number(x, y) == 0:
                for cell in self.around(x, y):
                    self.open(*cell)

    def flag(self, x, y):
        self.flags ^= {(x, y)} - self.opened

    def chord(self, x, y):
        if (x, y) in self.opened and len(self.around(x, y) & self.flags) == self.number(x, y):
            for cell in self.around(x, y):
                self.open(*cell)

    def look(self, *cell):
        lost, mine = self.status == "lost", cell in self.mines
        if cell in self.opened:
            return "X" if mine else str(self.number(*cell))
        if cell in self.flags:
            return "W" if lost and not mine else "F"
        return "F" if self.status == "won" else "*" if lost and mine else "H"

    def __str__(self):
        width, height = self.size
        return "\n".join("".join(self.look(x, y) for x in range(width)) for y in range(height))


@st.composite
def games(draw):
    width, height = draw(st.integers(2, 8)), draw(st.integers(1, 7))
    cells = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    mines = draw(st.sets(cells, min_size=1, max_size=max(1, width * height // 5)))
    rows = ["".join(".*"[(x, y) in mines] for x in range(width)) for y in range(height)]
    kinds = st.sampled_from(["flag", "flag", "open", "chord"])
    return rows, draw(st.lists(st.tuples(kinds, cells), min_size=10, max_size=50))


@given(games())
def test_the_game_agrees_with_a_naive_model_and_its_record_plays_back(drawn):
    rows, moves = drawn
    game, model = Game.from_layout("/".join(rows)), Model(rows)
    for now, (kind, cell) in enumerate(moves):
        if model.status in ("ready", "playing"):
            getattr(model, kind)(*cell)
        getattr(game, kind)(*cell, now_ms=100 * now)
        assert (str(game), game.status) == (str(model), model.status)
        assert game.mines_left == (
            0 if game.status == "won" else len(model.mines) - len(model.flags)
        )
    again = Game.from_record(Record.from_json(game.record.to_json()))
    assert (str(again), again.elapsed_ms()) == (str(game), game.elapsed_ms())


@given(st.integers(0, 8), st.integers(0, 8), st.integers(1, 72), st.integers())
def test_the_first_click_opens_an_area_by_default(x, y, mines, seed):
    game = Game(Rules(9, 9, mines), seed=seed)
    game.open(x, y)
    assert game.position.rows[y][x] == "0"


def test_a_safe_first_click_can_win_at_once():
    game = Game(Rules(3, 3, 8, "safe"))
    game.open(1, 1)
    assert (game.status, str(game), game.mines_left) == ("won", "FFF\nF8F\nFFF", 0)


@pytest.mark.parametrize(("first_click", "layouts"), [("opening", 6), ("safe", 10), ("off", 15)])
def test_every_allowed_layout_is_equally_likely(first_click, layouts):
    seen = Counter()
    for seed in range(300 * layouts):
        game = Game(Rules(6, 1, 2, first_click), seed=seed)
        for x in range(6):
            game.open(x, 0)
        seen[tuple(look in "*XF" for look in str(game))] += 1
    assert len(seen) == layouts
    assert sum((count - 300) ** 2 / 300 for count in seen.values()) < 36  # Chi-squared, p = 0.001.


def test_a_seed_deals_the_same_board_in_every_release():
    game = Game("beginner", seed=1)
    game.open(4, 4)
    assert game.position.rows == (
        "0000001HH",
        "1211002HH",
        "HHH1012HH",
        "121102HHH",
        "000002HHH",
        "111112HHH",
        "HHHHHHHHH",
        "HHHHHHHHH",
        "HHHHHHHHH",
    )


def test_the_largest_board_cascades_in_one_move():
    game = Game.from_layout("/".join(["*" + "." * 254] + ["." * 255] * 254))
    game.open(200, 200)
    assert game.status == "won"


def test_flags_never_win():
    game = Game.from_layout("*../...")
    game.open(1, 0)
    game.flag(0, 0)
    assert (game.status, game.mines_left) == ("playing", 0)


def test_the_clock_runs_from_the_first_opening_and_stops_for_pauses_and_the_end():
    game = Game.from_layout("*..")
    game.flag(0, 0, now_ms=500)
    game.open(1, 0, now_ms=1000)
    game.pause(now_ms=1250)
    assert game.elapsed_ms(90_000) == 250
    with pytest.raises(MinesweeperError, match="paused"):
        game.open(2, 0)
    game.resume(now_ms=100_000)
    game.open(2, 0, now_ms=1_300_001)
    game.pause(now_ms=2_000_000)
    assert (game.status, game.elapsed_ms(3_000_000)) == ("won", 1_200_251)


@pytest.mark.parametrize(
    ("level", "message"),
    [
        ("256x9x10", "width must be from 1 to 255"),
        ("9x0x10", "height must be from 1 to 255"),
        ("9x9x73", "from 1 to 72"),
        ("9x9x0", "from 1 to 72"),
        ("3x3x1", "no room"),
        ("hard", "no level 'hard'"),
    ],
)
def test_an_impossible_level_names_what_is_allowed(level, message):
    with pytest.raises(MinesweeperError, match=message):
        Rules.parse(level)


def test_a_cell_off_the_board_is_an_error():
    with pytest.raises(MinesweeperError, match="x runs from 0 to 29"):
        Game(" Expert ").open(30, 0)


def test_untidy_text_just_works():
    assert Position.parse("\ufeff\r\n3 X 2 x 1\r\n\r\n0 1 h\r\n01. \r\n") == Position.parse(
        "3x2x1\n01H\n01H"
    )
    assert Game.from_layout("\ufeff*..\r\n\r\n...\r\n").rules == Rules(3, 2, 1, "off")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("01H", "starts with a line"),
        ("3x2x1\n01H", "2 rows, not 1"),
        ("3x1x1\n01", "Row 1 should have 3 cells"),
        ("3x1x1\n09H", "Row 1 has '9'"),
    ],
)
def test_a_bad_position_says_why(text, message):
    with pytest.raises(MinesweeperError, match=message):
        Position.parse(text)
