import copy
import pickle
import subprocess
import sys
from pathlib import Path

from minesweeper import Game, Record, best_move

SAMPLE = Path(__file__).parents[1] / "samples" / "games-1.pickle"


def test_what_the_first_release_pickled_plays_on():
    old = pickle.loads(SAMPLE.read_bytes())
    game = old["playing"]
    assert (type(game), game.position, game.mines_left) == (Game, old["position"], 9)
    assert game.elapsed_ms(4000) == 3000
    old["ready"].open(4, 4)
    old["ready"].flag(0, 8)
    assert old["ready"].position == game.position
    game.flag(0, 8)
    while game.status == "playing":
        game.open(*best_move(game.position))
    assert Game.from_record(Record.from_json(game.record.to_json())).status == "won"
    assert old["lost"].status == Game.from_record(old["record"]).status == "lost"


def test_it_opens_before_anything_is_imported():
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer)['lost'])"
    shown = subprocess.check_output([sys.executable, "-c", code], input=SAMPLE.read_bytes())
    assert shown.split() == [b"XHH", b"HHH"]


def test_a_copy_of_a_subclass_keeps_its_fields():
    class Named(Game):
        __slots__ = ("name",)

    game = Named()
    game.name, game.score = "a", 1
    again = copy.deepcopy(game)
    assert (again.name, again.score, again.status) == ("a", 1, "ready")
