"""The analysis board."""

import base64
import json
import random
import re
import zlib

import pytest

from minesweeper import MinesweeperError, Position, best_move, probabilities
from minesweeper.app.storage import drawings
from minesweeper.core.layout import Layout
from minesweeper.formats.packed_position import MAX_CHARACTERS, pack, unpack
from tests.app.tab import Storage, Tab, nodes
from tests.app.test_keeping import SAMPLES, export, import_
from tests.app.test_viewer import drop, lost, watching

TEXT = "5x3x3\nHHHHH\n1212H\n0001H"
ROWS = TEXT.split()[1:]


def learn(tab):
    return tab.send("learn.show", topic="analysis")


def paste(text=TEXT, tab=None):
    return (tab or Tab(site="https://example.invalid/")).send(
        "analysis.paste", values={"text": text}
    )


def empty(tab, width=4, height=3, mines=2):
    values = {"width": str(width), "height": str(height), "mines": str(mines)}
    return tab.send("analysis.empty", values=values)


def draw(tab, x, y, look="", **fields):
    return tab.send("analysis.draw", x=x, y=y, look=look, **fields)


def finding(tab):
    return tab.values["finding"]


def kept(tab):
    buttons = nodes(learn(tab).screen["panel"]["body"])
    sent = [it[1]["send"] for it in buttons if "send" in it[1]]
    return [it["key"] for it in sent if it["type"] == "analysis.kept"]


def odds(tab):
    shown = tab.screen["odds"]
    covered = (cell for cell, look in enumerate(tab.cells) if look in "HF")
    return {cell: int(shown["cells"].get(str(cell), shown["rest"])) for cell in covered}


def cursor(tab):
    return tab.screen["cursor"]["x"], tab.screen["cursor"]["y"]


def test_drawing_undoing_and_reading_aloud():
    tab = draw(empty(Tab()), 0, 0)
    assert (tab.rows[0], odds(tab)[1]) == ("1HHH", 33)
    assert tab.screen["say"].startswith("1 at row 1, column 1.")
    draw(tab.send("analysis.tool", tool="0"), 3, 0)
    for y in 0, 1, 2:
        draw(tab, 3, y, dragged=True)
    assert draw(tab, 1, 1, "F").rows == ["1HH0", "HFH0", "HHH0"]
    assert tab.screen["minesLeft"] == 1
    said = tab.send("reading.neighbours", x=0, y=0).screen["say"]
    assert said == "Covered: right, below. Flag: below right."
    said = tab.send("reading.status").screen["say"]
    assert said.startswith("Analysis board. Columns: 4. Rows: 3. Mines: 2. 3 cells are safe.")
    assert draw(tab, 1, 1, "F").rows[1] == "HHH0"
    assert tab.press("Undo").press("Undo").press("Undo").rows == ["1HHH", "HHHH", "HHHH"]
    assert tab.press("Redo").rows == ["1HH0", "HHH0", "HHH0"]
    assert finding(draw(tab, 0, 2, "1").press("Redo")) == "Nothing to redo."
    assert draw(draw(tab, 9, 9, "1"), 0, 0, "12").rows == ["1HH0", "HHH0", "1HH0"]


def test_a_press_is_answered_before_the_solver_and_stale_odds_never_show():
    tab = paste()
    tab.runs_jobs = False
    draw(draw(tab, 0, 0, "F"), 4, 2, "1")
    assert (tab.rows, tab.screen["odds"]) == (["FHHHH", "1212H", "00011"], None)
    frames = len(tab.frames)
    assert odds(tab.run_jobs())[9] == 100
    assert not any("note" in frame or "cursor" in frame for frame in tab.frames[frames:])


@pytest.mark.parametrize(
    ("text", "why", "marked"),
    [
        ("3x2x1\nHHH\n1H4", "The 4 at row 2, column 3 touches 3 covered cells", ["5"]),
        ("3x1x1\n1H0", "around row 1, column", ["0"]),
        ("3x1x2\n1H1", "a total of 2 mines", []),
    ],
)
def test_an_impossible_position_says_where_and_keeps_its_controls(text, why, marked):
    tab = paste(text)
    for label in "Best move", "Next proof":
        assert why in finding(tab.press(label))
        assert (list(tab.screen["marks"]), tab.screen["odds"]) == (marked, None)
    width, height = len(tab.rows[0]), len(tab.rows)
    draw(tab.send("analysis.mines", value="1"), width - 1, height - 1, "1")
    assert "impossible" not in finding(tab)
    assert tab.screen["odds"]


@pytest.mark.parametrize(
    ("rows", "warning"),
    [("..1?", "dot was read as a covered cell"), ("OO1H", "O was read as a flag"), ("001#", None)],
)
def test_a_doubtful_sign_in_a_pasted_or_opened_position_is_explained(rows, warning):
    text = f"4x2x1\n{rows}\n{rows}"
    for tab in paste(text), drop(Tab(), "typed.mine", text.encode("utf-16")):
        assert tab.rows[0].endswith("1H")
        note = str(tab.screen["note"])
        assert not warning or warning in [it["say"] for it in tab.frames if it.get("say")][-1]
        assert warning in note if warning else "was read as" not in note


def test_the_mine_total_changes_the_odds_and_a_bad_one_changes_nothing():
    tab = paste("4x1x1\n1HHH").send("analysis.mines", value="2")
    assert odds(tab) == {1: 100, 2: 50, 3: 50}
    for value in "", "-1", "5", "1.5", "9" * 5000:
        assert "still 2" in finding(tab.send("analysis.mines", value=value))
    assert (odds(tab.press("Undo"))[2], tab.values["total"]) == (0, 1)


def test_proofs_come_simplest_first_or_for_the_cell_asked_about():
    tab = paste("5x3x2\nHHHHH\n11211\n00000")
    total = int(re.match(r"Proof 1 of (\d+)", finding(tab.press("Next proof")))[1])
    lines = [finding(tab.press("Next proof")) for _ in range(total)]
    assert [line.split(" of ")[0] for line in lines[-2:]] == [f"Proof {total}", "Proof 1"]
    assert finding(draw(tab, 1, 0)).startswith("The cell at row 1, column 2 is a mine.")
    assert (tab.screen["marks"]["1"], cursor(tab), tab.rows[0]) == ("mine", (1, 0), "HHHHH")
    assert "is open" in finding(draw(tab, 1, 1))
    assert "could be either" in finding(draw(paste("2x2x1\nHH\n11"), 0, 0))
    assert "nothing to prove" in finding(paste("2x2x1\nHH\n11").press("Next proof"))
    assert "no move" in finding(paste("2x1x1\n1H").press("Best move"))


def test_what_is_said_of_the_best_move_is_true():
    rng, seen = random.Random(5), set()
    for _ in range(120):
        mines = rng.sample(range(12), 3)
        cells = "".join("*" if cell in mines else "." for cell in range(12))
        numbers = Layout(4, 3, cells).numbers.decode()
        shown = "".join("H" if c in mines or rng.random() < 0.75 else numbers[c] for c in range(12))
        position = Position(4, 3, 3, tuple(re.findall("....", shown)))
        chances = probabilities(position)
        tab = paste(str(position)).press("Best move")
        x, y = cursor(tab)
        least = min(it for row in chances for it in row if it is not None)
        if least:
            assert (x, y) == best_move(position)
            assert f"Its risk is {round(100 * chances[y][x])}%" in finding(tab)
            assert ("no cell has less" in finding(tab)) == (chances[y][x] < least + 1e-9)
        else:
            assert (chances[y][x], finding(tab)[:19]) == (0, "No guess is needed.")
        seen.add((least > 0, chances[y][x] > least + 1e-9))
    assert len(seen) == 3


def test_a_game_in_progress_is_assisted_only_after_a_warning():
    tab = Tab().begin()
    assert "set no record" in learn(tab).panel
    assert "set no record" in tab.send("analysis.current").panel
    assert tab.press("Cancel").win().records()[0] != "none"
    tab = Tab().begin()
    rows = tab.rows
    assert tab.send("analysis.current").press("Analyse").rows == rows
    draw(tab, 0, 0, "8").move("open", *next(tab.find("*")))
    assert tab.press("Close position").rows == rows
    assert Tab(tab.storage).send("game.resume").win().records()[0] == "none"


def test_a_finished_game_or_a_replay_needs_no_warning():
    for tab in lost(), watching(lost()):
        rows = [re.sub("[*X]", "H", row) for row in tab.rows]
        assert (tab.send("analysis.current").rows, tab.screen["editing"]) == (rows, True)


def test_an_exercise_cannot_be_analysed():
    tab = Tab().send("course.play", lesson="numbers")
    assert "The position on the board" not in learn(tab).panel
    assert not tab.send("analysis.current", confirmed=True).screen["viewing"]


@pytest.mark.parametrize(
    "leave",
    [
        lambda tab: tab.press("Close position"),
        lambda tab: tab.send("game.new"),
        lambda tab: tab.send("game.level", level="expert"),
        lambda tab: empty(tab).press("Close position"),
    ],
)
def test_a_drawing_outlasts_a_reload_and_any_way_of_leaving(leave):
    storage = draw(draw(paste(), 0, 0, "F"), 2, 0, "F").storage
    tab = Tab(storage)
    assert (tab.rows[0], odds(tab)[0]) == ("FHFHH", 100)
    tab = Tab(leave(tab).storage)
    assert not tab.screen["viewing"]
    (key,) = kept(tab)
    assert tab.send("analysis.kept", key=key).rows[0] == "FHFHH"


def test_two_tabs_keep_both_drawings_and_a_backup_has_them():
    first = paste()
    second = Tab(first.storage, seat="b")
    (key,) = kept(second)
    draw(second.send("analysis.kept", key=key), 1, 0, "F")
    draw(first, 0, 0, "F")
    assert "another tab" in second.send("analysis.kept", key=key).panel
    assert (Tab(first.storage).rows[0], Tab(first.storage, "b").rows[0]) == ("FHHHH", "HFHHH")
    assert len(kept(first)) == 2
    import_(other := Tab(), export(first))
    assert kept(other) == kept(first)


def test_only_the_latest_are_kept():
    tab = Tab()
    for mines in range(drawings.MOST + 2):
        paste(f"40x1x{mines}\n0{'H' * 39}", tab)
    totals = [drawings.load(tab.storage[key]).position.mines for key in kept(tab)]
    assert totals == list(range(drawings.MOST + 1, 1, -1))


def test_untidy_text_is_read_and_bad_text_is_kept():
    assert paste("\ufeff\r\n 5 X 3 x 3\r\n\r\nhh...\r\n1 2 1 2 h\r\n0001?\r\n\r\n").rows == ROWS
    for text, cause in ("", "empty"), (TEXT[6:], "9x9x10"), (TEXT + "9", "Row 3 has '9'"):
        tab = paste(text)
        (box,) = (it for it in nodes(tab.screen["panel"]["body"]) if it[0] == "textarea")
        assert (cause in tab.panel, "".join(box[2:]), tab.screen["viewing"]) == (True, text, False)
    assert "from 1 to 255" in empty(Tab(), 10**10).panel
    assert "whole numbers" in empty(Tab(), "").panel
    assert "from 0 to 12" in empty(Tab(), mines=13).panel


def test_a_link_and_a_file_carry_the_position():
    tab = paste().press("Share")
    link = next(it[1]["value"] for it in nodes(tab.screen["panel"]["body"]) if it[0] == "input")
    fragment = link.removeprefix("https://example.invalid/")
    untidy = f"{fragment[:20]}%0A{fragment[20:]})."
    for text in fragment, untidy, (SAMPLES / "position-link-1.txt").read_text():
        assert Tab().send("opening.link", fragment=text).rows == ROWS
    saved = tab.press("Save as a file").screen["download"]
    assert drop(Tab(), saved["name"], base64.b64decode(saved["base64"])).rows == ROWS
    assert "cut short" in Tab().send("opening.link", fragment=fragment[:-3]).screen["alert"]
    assert "newer" in Tab().send("opening.link", fragment="#position=Ag").screen["alert"]


def test_the_stored_sample_is_read():
    rows = json.loads((SAMPLES / "drawing-1.json").read_text())
    tab = Tab(Storage(rows))
    assert (tab.rows, len(kept(tab))) == (ROWS, 1)


def test_the_largest_position_fits_a_link_and_nothing_larger_is_unpacked():
    rng = random.Random(1)
    rows = tuple("".join(rng.choices("012345678FH", k=255)) for _ in range(255))
    assert unpack(pack(Position(255, 255, 65025, rows))).rows == rows
    padded = b"\1" + zlib.compress(TEXT.encode() + b"\n" * 10**7)
    for text in base64.urlsafe_b64encode(padded).decode().rstrip("="), "A" * (MAX_CHARACTERS + 1):
        with pytest.raises(MinesweeperError):
            unpack(text)


def mutated(rng, text):
    start = rng.randrange(len(text))
    put = "".join(rng.choices('AHFhx0129-_=%" \n\0\u00e9\u0663', k=rng.randrange(3)))
    return text[:start] + put + text[start + rng.choice((0, 1, 1, 2, 99)) :]


def test_a_mutated_link_is_refused_or_means_the_same():
    rng, position = random.Random(2), Position.parse(TEXT)
    for _ in range(3000):
        try:
            found = unpack(mutated(rng, pack(position)))
        except MinesweeperError:
            continue
        assert found == position


def test_mutated_text_and_rows_are_opened_or_refused():
    rng, tab, opened = random.Random(3), Tab(), 0
    row = drawings.FORM.dump({"position": TEXT, "date": 1})
    for _ in range(150):
        paste(mutated(rng, TEXT), tab)
        opened += not tab.screen["panel"]
        assert tab.screen["panel"] is None or any(
            it[1].get("class") == "error" for it in nodes(tab.screen["panel"]["body"])
        )
        other = Tab(Storage({"analysing/a": mutated(rng, row)}))
        assert other.screen["viewing"] or any(key.startswith("aside/") for key in other.storage)
    assert 0 < opened < 150
