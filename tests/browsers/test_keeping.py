"""What is stored, in Firefox and WebKit."""

import pytest

from minesweeper import Game
from minesweeper.formats.files import write
from tests.app.test_importing import MANY, zipped
from tests.browsers.site import Site

# Makes garbage until an input that nothing refers to has been collected.
COLLECTED = """window.unused ??= new WeakRef(document.createElement("input"));
for (let i = 0; i < 40; i++) window.garbage = new Array(1e6).fill(i);
return !unused.deref();"""


def test_a_game_outlasts_a_reload_and_its_win_moves_to_another_site(player, engine):
    player.begin()
    rows = player.rows
    assert player.reload().rows == rows
    player.press("Continue")
    player.expect_status("playing")
    player.win()
    player.sees(".note", {"webkit": "seven days", "firefox": "short of space"}[engine])
    assert player.reload().records() == (1, 1)
    player.open_panel("Settings")
    backup = player.download("Export backup")
    with Site() as other:
        player.open(other.url).open_panel("Settings")
        player.open_chooser("Import backup")
        player.choose(backup)
        player.sees("dialog", "1 new result")
        player.close_panel()
        assert player.records() == (1, 1)


def test_a_game_is_won_offline(player, site):
    player.until("navigator.serviceWorker.controller?.state === 'activated'")
    site.close()
    player.reload().begin()
    player.win()
    assert player.records() == (1, 1)


@pytest.mark.parametrize("engine", ["webkit"], indirect=True)
def test_a_file_that_is_chosen_late_is_opened(player, tmp_path):
    game = Game.from_layout("*..")
    game.open(2, 0)
    (tmp_path / "late.evf").write_bytes(write(game.record, "evf"))
    player.open_panel("Game")
    player.open_chooser("Open a replay or board")
    player.wait(lambda: player.run(COLLECTED), "a garbage collection")
    player.choose(tmp_path / "late.evf")
    player.until("root.querySelector('.window.viewing') && state.rows.length === 1")


@pytest.mark.parametrize("engine", ["webkit"], indirect=True)
def test_a_replay_and_a_zip_are_imported(player, tmp_path):
    files = {tmp_path / name: data for name, data in (MANY[0], zipped(MANY[:3]))}
    for path, data in files.items():
        path.write_bytes(data)
    player.open_panel("Game")
    player.open_chooser("Open a replay or board")
    player.choose("\n".join(map(str, files)))
    player.sees("dialog", "Imported 3 games.")
