"""The element's attributes, methods, events and styling, as docs/element.md lists them."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from minesweeper.web import SITE
from tests.page.player import PHONE, SMALL, Player

DOCS = (Path(__file__).parents[2] / "docs" / "element.md").read_text("utf-8")
PAGE = """<!doctype html><html lang="en"><title>Article</title>
<script type="module" src="mine-sweeper.js"></script>{}
<script>
window.heard = [];
addEventListener("gameover", (event) => heard.push(event.detail));
</script>"""


def listed(section, heading):
    """The names in the first column of one table."""
    table = DOCS.partition(f"## {section}\n")[2].partition(f"| {heading} |")[2].partition("\n\n")[0]
    cells = [line.split("|")[1] for line in table.splitlines()[2:]]
    return {name for cell in cells for name in re.findall(r"`([\w-]+)", cell)}


@pytest.fixture
def article(visit, url):
    """Open a page with this markup. Python is held back until the returned function is called."""

    def article(markup, **options):
        held = []

        def before(context):
            page = {"body": PAGE.format(markup), "content_type": "text/html"}
            context.route("**/article.html", lambda route: route.fulfill(**page))
            context.route("**/worker.js", lambda route: held.append(route))

        address = f"{url.rstrip('/')}/article.html"
        player = visit(address=address, before=before, wait=False, **options)

        def let_python_in():
            for route in held:
                route.continue_()
            player.page.context.route("**/worker.js", lambda route: route.continue_())

        return player.started(), let_python_in

    return article


def call(player, code):
    return player.element.evaluate(
        f"game => game.{code}.catch(error => `${{error.name}}: ${{error.message}}`)"
    )


def test_the_public_surface_is_what_the_docs_and_the_types_list(article):
    player, _ = article("<mine-sweeper></mine-sweeper>")
    members, attributes, parts = player.element.evaluate(
        """game => [
            [game, game.constructor.prototype].flatMap(Object.getOwnPropertyNames),
            game.constructor.observedAttributes,
            [...game.shadowRoot.querySelectorAll("[part]")].map((it) => it.part.value),
        ]"""
    )
    members = {it for it in members if it != "constructor" and not it.endswith("Callback")}
    assert members == listed("Properties and methods", "Member")
    assert set(attributes) == listed("Attributes", "Attribute")
    assert set(parts) == listed("Styling", "Part") | {"counter", "face"}
    types = (SITE / "mine-sweeper.d.ts").read_text("utf-8")
    assert all(re.search(rf" {name}[(:]", types) for name in members - {"focus"})

    # Each colour reaches the canvas or the window, as soon as it is set.
    call(player, f"newGame({{layout: '{SMALL}'}})")
    call(player, "open(1, 0)")
    call(player, "flag(0, 0)")
    for name, cell in ("2", (1, 0)), ("flag", (0, 0)), ("covered", (4, 4)), ("open", (1, 0)):
        before = player.picture(*cell)
        player.element.evaluate(f"it => it.style.setProperty('--mine-sweeper-{name}', 'plum')")
        for _ in range(200):
            if player.picture(*cell) != before:
                break
            player.page.wait_for_timeout(50)
        assert "221,160,221" in player.picture(*cell), name


def test_a_script_plays_before_and_after_python_and_sets_no_record(article):
    player, let_python_in = article(
        """<mine-sweeper level="5x5x1"></mine-sweeper><script type="module">
        const game = document.querySelector("mine-sweeper");
        window.first = Promise.all([game.flag(0, 0), game.flag(0, 0), game.open(2, 2)]);
        </script>"""
    )
    assert [it["minesLeft"] for it in player.page.evaluate("first")][:2] == [0, 1]

    def win():
        """One mine mostly falls to the first opening."""
        return player.element.evaluate(
            """async (game) => {
                for (let tries = 0; game.state.status !== "won"; tries++) {
                    await game.newGame();
                    await game.open(tries % 5, Math.floor(tries / 5) % 5);
                }
            }"""
        )

    win()
    assert call(player, "open(5, 0)") == "RangeError: (5, 0) is off this 5x5 board."
    for bad in "open('1', 0)", "flag(0.5, 0)", "chord()", "newGame('expert')", "newGame(null)":
        assert call(player, bad).startswith("TypeError"), bad
    assert player.page.evaluate("heard") == [player.state]

    let_python_in()
    assert call(player, "newGame({level: 'tiny'})").startswith("Error: ")
    expect(player.alert).to_be_hidden()
    assert call(player, "newGame({level: '5x5x1'})")["status"] == "ready"
    win()
    expect(player.note).to_contain_text("sets no record")
    assert len(player.page.evaluate("heard")) == 2
    assert all('"assisted":true' in it for it in player.stored("result/").values())
    assert len(player.stored("result/")) >= 2

    # An attribute and the move after it keep their order.
    player.element.evaluate("game => game.setAttribute('layout', '*../.../..*')")
    call(player, "flag(0, 0)")
    call(player, "open(1, 0)")
    assert call(player, "chord(1, 0)")["rows"] == ["F10", "121", "HHH"]


def test_puzzles_alone_show_at_once_and_are_played_by_keyboard(article):
    puzzle = re.search(r'<mine-sweeper board-only position="[^>]*>', DOCS)[0]
    player, let_python_in = article(
        f"""{puzzle}</mine-sweeper>
        <mine-sweeper board-only theme="dark" position="3x2x2/###/131"></mine-sweeper>"""
    )
    impossible = Player(player.page, 1)
    rows = ["HHHHH", "HHHHH", "12F21", "01110"]
    assert (player.rows, player.state["minesLeft"]) == (rows, 3)
    expect(player.element.get_by_role("button")).to_have_count(1)
    expect(impossible.element.locator(".window")).to_have_attribute("data-theme", "dark")

    player.element.evaluate("game => game.focus()")
    player.page.keyboard.press("f")
    let_python_in()
    player.ready().until("state.minesLeft === 2")
    impossible.element.get_by_role("gridcell").first.click()
    expect(impossible.alert).to_contain_text("This position is impossible", timeout=60_000)
    assert "impossible" in call(impossible, "open(0, 0)")
    assert impossible.rows == ["HHH", "131"]
    assert call(player, "open(4, 0)")["status"] == "lost"
    assert [it["status"] for it in player.page.evaluate("heard")] == ["lost"]
    player.button("Try again").press("Enter")
    player.expect_status("ready")
    assert player.rows == rows
    assert player.stored("setting/") == {}

    begun = call(player, "open(2, 1)")["rows"]
    player.settle()
    held = []
    player.page.route("**/worker.js", lambda route: held.append(route))
    player.page.reload()
    player.started().until(f"state.rows[1] === '{begun[1]}'")
    player.page.unroute("**/worker.js")
    assert call(player, "chord(0, 3)")["rows"] == begun

    impossible.element.evaluate(
        "game => ['theme', 'board-only'].forEach((it) => game.removeAttribute(it))"
    )
    expect(impossible.element.locator(".window")).to_have_attribute("data-theme", "classic")
    expect(impossible.button("Settings")).to_be_visible()
    impossible.element.evaluate("game => game.setAttribute('position', '3x2x1/###/111')")
    impossible.until("state.rows[1] === '111'")
    expect(impossible.alert).to_be_hidden()


def test_a_game_follows_its_element_and_belongs_to_its_page(article, url):
    wide = f"20x2x1/{'#' * 20}/11{'0' * 18}"
    player, _ = article(
        f"""<meta name="viewport" content="width=device-width">
        <mine-sweeper layout="*../.../..*"></mine-sweeper>
        <mine-sweeper position="{wide}"></mine-sweeper>""",
        device=PHONE,
    )
    page = player.page
    box = Player(page, 1).element.locator(".field").bounding_box()
    assert box["width"] > box["height"]

    def move():
        player.element.evaluate("game => document.body.prepend(game)")

    player.set("level", "16x16x99")
    move()
    assert len(call(player, "flag(0, 0)")["rows"]) == 16
    rows = call(player, "open(8, 8)")["rows"]
    move()
    player.expect_status("paused")
    assert player.rows == rows

    def read(post):
        page.goto(f"{url.rstrip('/')}/{post}/article.html")
        return player.started()

    markup = PAGE.format('<script type="module" src="/mine-sweeper.js"></script><mine-sweeper>')
    page.route("**/*/article.html", lambda it: it.fulfill(body=markup, content_type="text/html"))
    # Our own page keeps its game where release 1.0 kept any such element's.
    page.goto(url)
    old = call(player.started(), "flag(0, 0)")["rows"]
    page.goto(f"{url.rstrip('/')}/NOTICES.txt")
    page.evaluate("for (const it in localStorage) /:owner /.test(it) && delete localStorage[it]")
    read("first").expect_cell(0, 0, "F")
    assert call(read("second"), "flag(1, 0)")["rows"][0] == "HFHHHHHHH"
    call(player, "newGame()")
    read("first").expect_cell(0, 0, "F")
    assert player.rows == old


def test_without_python_a_call_is_rejected_and_an_ordinary_game_is_left(article):
    player, _ = article('<mine-sweeper level="4x4x2"></mine-sweeper>')
    player.page.context.route("**/worker.js", lambda route: route.abort())
    assert call(player, "newGame({position: '3x2x1/###/111'})").startswith("Error: The game's")
    expect(player.alert).to_contain_text("could not start")
    assert call(player, "open(0, 0)")["status"] != "ready"
