"""Writing files, and reading them back with our readers and with ms-toollib."""

import pytest

import minesweeper
from minesweeper.core.errors import FormatError
from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import events_of, info_of
from minesweeper.formats.files import read, write
from tests.formats.samples import LAYOUT, figures, moves, random_game, rawvf
from tests.formats.toollib import read_back

GAMES = [random_game(seed, marks=seed % 3 == 0, pointer=seed % 2 == 0) for seed in range(90)]


def path(record):
    return [event for event in events_of(record) if event.kind == "pointer"]


def layout_of(record):
    return Playthrough.of(record).board.layout


def test_the_games_end_in_every_way():
    assert {Playthrough.of(game).status for game in GAMES} >= {"won", "lost", "playing"}


def test_rawvf_keeps_every_move():
    for game in GAMES:
        again = read(write(game, "rawvf"))
        assert (moves(again), layout_of(again)) == (moves(game), layout_of(game))
        assert figures(again) == figures(game)


def test_evf_keeps_the_figures_even_with_question_marks():
    for game in GAMES:
        again = read(write(game, ".EVF"))
        assert (figures(again), layout_of(again)) == (figures(game), layout_of(game))


def test_ms_toollib_reads_our_evf_with_the_same_values(tmp_path):
    theirs = read_back([write(game, "evf") for game in GAMES], tmp_path)
    for game, values in zip(GAMES, theirs, strict=True):
        assert values.pop("rows") == list(layout_of(game).rows)
        assert values == {name: figures(game)[name] for name in values}


@pytest.mark.parametrize("extension", ["evf", "rawvf", "json"])
def test_recorded_presses_and_the_name_are_kept(extension):
    record = read(rawvf(header="Player: Zoë 扫雷"))
    again = read(write(record, extension))
    assert (events_of(again), info_of(again)["player"]) == (events_of(record), "Zoë 扫雷")


def test_presses_that_do_not_explain_the_moves_are_replaced_but_the_path_stays():
    game = Playthrough.on(LAYOUT, {"player": "a\nWidth: 9\0"})
    game.move("open", 0, 0, 0)
    game.point(41, 3, 1, 100)  # A long touch, which flags.
    game.move("flag", 2, 0, 400)
    game.point(50, 20, 0, 500)
    for extension in "evf", "rawvf":
        again = read(write(game.record, extension))
        assert moves(again) == moves(game.record)
        assert [(e.ms, e.x, e.y, e.data) for e in path(again)[2:]] == [
            (100, 41, 3, 0),
            (400, 41, 3, 2),
            (400, 41, 3, 0),
            (500, 50, 20, 0),
        ]


def test_question_marks_can_be_switched_in_mid_game():
    game = Playthrough.on(LAYOUT)
    for kind in "open", "mark", "mark", "flag", "flag":
        game.move(kind, 0 if kind == "open" else 2, 0, 0)
    assert moves(read(write(game.record, "rawvf"))) == moves(game.record)
    assert Playthrough.of(read(write(game.record, "evf"))).board.cells == game.board.cells


def test_boards_and_positions():
    record = read(rawvf("0 lc (8 8)\n0 lr (8 8)\n1 rc (40 8)"))
    assert write(record, "mbf") == write(LAYOUT, "abf") == bytes([4, 3, 0, 2, 2, 0, 0, 2])
    assert write(record, "mine") == b"4x3x2\n01FH\n12HH\nHHHH\n"
    assert write(read(write(record, "mine")), "mine") == write(record, "mine")


@pytest.mark.parametrize(
    ("thing", "extension", "cause"),
    [
        (GAMES[0], "avf", "Cannot write '.avf' files. Use .evf"),
        (GAMES[0], "", "no extension"),
        (read(rawvf(layout=Layout.parse("."))), "mbf", "has no mines"),
        (LAYOUT, "evf", "has no moves"),
        (Playthrough.on(LAYOUT).record, "rawvf", "no moves yet"),
        (minesweeper.Game().record, "mbf", "no mines yet"),
        (minesweeper.Game().position, "mbf", "where the mines are"),
        (read(rawvf("0 lc (8 8)\n0 lr (8 8)\n9999999 mv (9 9)")), "evf", "49 days"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_conversion_is_refused(thing, extension, cause):
    with pytest.raises(FormatError, match=cause):
        write(thing, extension)


def test_the_library_reads_and_writes_paths_and_bytes(tmp_path):
    minesweeper.write_file(GAMES[1], tmp_path / "game.evf")
    for source in tmp_path / "game.evf", (tmp_path / "game.evf").read_bytes():
        assert minesweeper.measure(minesweeper.read_file(source)) == minesweeper.measure(GAMES[1])
    game = minesweeper.Game.from_record(minesweeper.read_file(write(LAYOUT, "mbf")))
    game.open(2, 0)
    assert game.status == "lost"
    with pytest.raises(minesweeper.MinesweeperError):
        minesweeper.write_file(game.position, tmp_path / "position.evf")
    with pytest.raises(TypeError, match="not a Game"):
        minesweeper.write_file(game, tmp_path / "position.evf")
    assert not (tmp_path / "position.evf").exists()
