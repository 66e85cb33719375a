"""`<mine-sweeper>` in someone else's page, on a plain static host, in a sub-folder."""

import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.page.player import Player

TWO = """<!doctype html><title>Two</title><script type="module" src="mine-sweeper.js"></script>
<div style="display: flex; gap: 8px">
<mine-sweeper layout="*../.../..*"></mine-sweeper><mine-sweeper level="intermediate"></mine-sweeper>
</div><script>
window.heard = [];
addEventListener("gameover", (event) => heard.push(event.target.state.status));
</script>"""


@pytest.fixture(scope="module")
def folder_url(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    subprocess.run([sys.executable, "-m", "minesweeper", "site", root / "a" / "b"], check=True)
    (root / "a" / "b" / "two.html").write_text(TWO)
    handler = partial(SimpleHTTPRequestHandler, directory=root)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/a/b/"
        server.shutdown()


def test_the_site_works_from_a_sub_folder(visit, folder_url):
    player = visit(address=folder_url)
    expect(player.element.get_by_role("gridcell")).to_have_count(81)
    player.element.get_by_role("gridcell").nth(9 + 2).click()
    player.expect_cell(2, 1, "0")


def test_two_on_a_page_are_independent(visit, folder_url):
    first = visit(address=folder_url + "two.html")
    second = Player(first.page, 1).ready()
    second.click(8, 8)
    second.expect_status("playing")
    assert first.state == {"status": "ready", "rows": ["HHH"] * 3, "minesLeft": 2, "elapsedMs": 0}
    first.click(0, 0)
    expect(first.note).to_contain_text("mine")
    assert first.page.evaluate("heard") == ["lost"]
    first.page.keyboard.press("F2")
    first.expect_status("ready")
    rows = second.rows
    first.reload()
    assert (second.ready().state["status"], second.rows) == ("paused", rows)
    assert first.state["status"] == "ready"

    second.element.evaluate("game => game.parentNode.append(game)")
    second.button("Continue").click()
    second.expect_status("playing")
    assert second.rows == rows
