"""The site as GitHub Pages serves it: plain files, in a folder of the host."""

from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from typer.testing import CliRunner

from minesweeper.cli import app
from tests.serving import serve


def test_it_installs_from_a_sub_path_and_then_plays_offline(visit, tmp_path):
    host = Starlette(routes=[Mount("/mines", StaticFiles(directory=tmp_path, html=True))])
    with serve(host) as origin:
        url = f"{origin}mines/"
        assert CliRunner().invoke(app, ["site", str(tmp_path), "--url", url]).exit_code == 0
        player = visit(address=url, service_workers="allow")
        assert (
            player.page.evaluate("async () => (await navigator.serviceWorker.ready).scope") == url
        )
        picture = player.page.locator("[property='og:image']").get_attribute("content")
        assert player.page.request.get(picture).headers["content-type"] == "image/png"
    player.page.reload()
    player.started().click(4, 4)
    player.expect_status("playing")
