"""Replays that other programs recorded, against the values that other readers give."""

import json

import pytest

from minesweeper.core.playthrough import Playthrough
from minesweeper.formats.files import read, write
from tests.formats.samples import figures, moves
from tests.formats.toollib import read_back

# These values came from flop-player, which counts a chord released off the board, and marks
# that were all removed again before the start. The ranking sites count neither.
OUR_COUNTS = {"rawvf-08.rawvf": {"double": 41}, "rawvf-10.rawvf": {"right": 10}}


@pytest.fixture(scope="module")
def replays(shared_data):
    """Each file's name, its record, and the values expected of it."""
    folder, found = shared_data / "replays", []
    for entry in json.loads((folder / "expected.json").read_bytes())["files"]:
        name, values = entry["file"], entry["expected"] | OUR_COUNTS.get(entry["file"], {})
        values["ms"], values["rows"] = round(1000 * values.pop("time")), values.pop("layout")
        found.append((name, read((folder / name).read_bytes()), values))
    assert len(found) == len(list(folder.iterdir())) - 1
    return found


def test_every_file_gives_the_expected_values(replays):
    for name, record, values in replays:
        ours = figures(record) | {"rows": list(Playthrough.of(record, until=1).board.layout.rows)}
        assert {key: ours[key] for key in values} == values, name


def test_ms_toollib_reads_each_as_evf_with_the_same_values(replays, tmp_path):
    theirs = read_back([write(record, "evf") for _, record, _ in replays], tmp_path)
    for (name, _, values), got in zip(replays, theirs, strict=True):
        assert got == values, name


def test_the_first_of_each_format_keeps_its_moves_as_rawvf(replays):
    firsts = [record for name, record, _ in replays if "-01." in name]
    assert len(firsts) == 5
    for record in firsts:
        assert moves(read(write(record, "rawvf"))) == moves(record)
