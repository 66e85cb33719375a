"""Later visits: offline, and across an update."""

import shutil

from playwright.sync_api import expect

from minesweeper.web import SITE
from minesweeper.web.server import site_app
from tests.pseudo import long
from tests.serving import serve


def wait_until(page, script):
    for _ in range(300):
        if found := page.evaluate(script):
            return found
        page.wait_for_timeout(100)
    raise TimeoutError(script)


def test_it_can_be_installed_and_a_game_is_won_offline(visit, whole_browser):
    with serve(site_app(SITE)) as url:
        player = visit(address=url, browser=whole_browser, service_workers="allow")
        player.page.evaluate("navigator.serviceWorker.ready")
        session = player.page.context.new_cdp_session(player.page)
        errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        session.send("Network.clearBrowserCache")
    player.reload().win()
    assert player.records("Beginner")[2] == "1"


def test_an_update_leaves_an_open_game_alone_and_arrives_whole_in_its_language(
    visit, pseudo_site, tmp_path
):
    # The next release has a folder of another name, and the host no longer has the old one.
    old = next(pseudo_site.glob("shell-*")).name
    shutil.copytree(pseudo_site, tmp_path, dirs_exist_ok=True)
    (tmp_path / old).rename(tmp_path / "shell-next")
    for path in set(tmp_path.glob("*.*")) - {tmp_path / "preview.png"}:
        text = path.read_text("utf-8").replace(old, "shell-next")
        path.write_text(text.replace('{"name": "', '{"name": "next'), "utf-8")
    broken = shutil.copytree(tmp_path, tmp_path / "broken")
    (broken / "shell-next" / "job-worker.js").write_text("// half uploaded")
    (broken / "shell-next" / "job-worker.js.br").unlink()
    releases = [site_app(pseudo_site)]

    async def host(scope, receive, send):
        await releases[-1](scope, receive, send)

    update = """async () => {
        const registration = await navigator.serviceWorker.ready;
        const { installing } = await registration.update();
        while (!["activated", "redundant"].includes(installing.state)) {
            await new Promise((resolve) => (installing.onstatechange = resolve));
        }
        return installing.state;
    }"""
    script = "document.querySelector('script[src]').src"
    with serve(host) as url:
        player = visit(address=url, service_workers="allow")
        wait_until(player.page, "navigator.serviceWorker.controller?.state === 'activated'")
        stored = "caches.match('manifest.uk.webmanifest').then(Boolean)"
        assert not player.page.evaluate(stored)
        for language in "uk", "en":
            player.element.evaluate(f"game => (game.lang = '{language}')")
            wait_until(player.page, stored)
        player.click(4, 4)
        player.expect_status("playing")
        rows = player.rows
        session = player.page.context.new_cdp_session(player.page)
        for folder, state in (broken, "redundant"), (tmp_path, "activated"):
            releases.append(site_app(folder))
            session.send("Network.clearBrowserCache")
            assert player.page.evaluate(update) == state
        assert (player.state["status"], old in player.page.evaluate(script)) == ("playing", True)
        expect(player.open_panel("Help")).to_contain_text("How to play")
        session.send("Network.clearBrowserCache")
    player.page.goto(f"{url}?lang=uk")
    assert player.ready().rows == rows
    expect(player.open_panel(long("Help"))).to_contain_text(long("How to play"))
    assert "shell-next" in player.page.evaluate(script)
