"""Plays the page as a person does: with a real mouse, fingers and keys."""

import re

from playwright.sync_api import expect

from minesweeper import Game
from minesweeper.app.storage.autosave import restore
from minesweeper.core.layout import Layout
from minesweeper.core.rules import Rules
from tests.pseudo import long

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}

# No cell near the top left is blank, so nothing cascades there.
SMALL = "*.*../...../*...*/...../*.*.."


def seeded(seed):
    """An init script that fixes the page's entropy, so that its deals repeat."""
    return f"crypto.getRandomValues = (words) => words.fill({seed});"


class Player:
    def __init__(self, page, index=0):
        self.page = page
        self.element = page.locator("mine-sweeper").nth(index)
        self._cdp = None

    def ready(self):
        """Wait until Python answers, or the host of a room."""
        self.started()
        # An embedded board starts Python only for what needs it, such as reading the status.
        self.element.evaluate(
            """(game) => {
                const view = game.shadowRoot.querySelector("[data-engine=starter] .view");
                if (document.querySelector("link[rel=manifest]")) return;
                const press = { key: "s", bubbles: true, composed: true };
                view?.dispatchEvent(new KeyboardEvent("keydown", press));
            }"""
        )
        expect(self.element.locator("[data-engine=starter]")).to_have_count(0, timeout=60_000)
        return self

    def started(self):
        self.page.wait_for_function("() => customElements.get('mine-sweeper')")
        self.element.evaluate("game => game.ready")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    @property
    def state(self):
        return self.element.evaluate("game => game.state")

    @property
    def rows(self):
        return self.state["rows"]

    def until(self, condition, timeout=15_000):
        """Wait for a JavaScript condition on `state`."""
        self.page.wait_for_function(
            f"({{state}}) => {condition}", arg=self.element.element_handle(), timeout=timeout
        )

    def expect_status(self, status):
        self.until(f"state.status === '{status}'")

    def expect_cell(self, x, y, look):
        self.until(f"state.rows[{y}][{x}] === '{look}'")

    def settle(self):
        """Wait until everything sent so far is answered, by asking for something to be said."""
        speech = self.element.locator(".speech")
        speech.evaluate("speech => speech.replaceChildren()")
        self.element.evaluate("game => game.focus()")
        self.page.keyboard.press("s")
        expect(speech).to_contain_text(re.compile(f"to go|{long('to go')}"))

    def set(self, attribute, value):
        """Wait for the board itself, since other frames may come first."""
        rules = Rules.parse(value) if attribute == "level" else Layout.parse(value)
        self.element.evaluate(
            """(game, [name, value, size]) => new Promise((resolve) => {
                game.addEventListener("change", function changed() {
                    const { rows } = game.state;
                    if (`${rows[0].length}x${rows.length}` !== size) return;
                    game.removeEventListener("change", changed);
                    resolve();
                });
                game.setAttribute(name, value);
            })""",
            [attribute, value, f"{rules.width}x{rules.height}"],
        )
        return self

    def fresh(self, layout=SMALL):
        """Start a fixed board, even if it is the one that is showing."""
        return self.set("layout", "*.").set("layout", layout)

    def picture(self, x, y):
        """The pixels of a cell, on a board that is not turned or scrolled."""
        return self.element.locator(".field canvas").evaluate(
            """(canvas, [x, y]) => {
                const size = canvas.width / canvas.getRootNode().host.state.rows[0].length;
                const pen = canvas.getContext("2d");
                return pen.getImageData(x * size, y * size, size, size).data.join();
            }""",
            [x, y],
        )

    def point(self, x, y):
        """The middle of a cell in the window, on a turned board too."""
        return self.element.locator(".field").evaluate(
            """(field, [x, y]) => {
                if (field.closest(".turned")) [x, y] = [y, x];
                const { left, top } = field.getBoundingClientRect();
                const size = parseFloat(field.style.getPropertyValue("--cell"));
                return [left + (x + 0.5) * size, top + (y + 0.5) * size];
            }""",
            [x, y],
        )

    def hover(self, x, y):
        self.page.mouse.move(*self.point(x, y))

    def click(self, x, y, **options):
        self.page.mouse.click(*self.point(x, y), **options)

    def flag(self, x, y):
        self.click(x, y, button="right")

    def tap(self, x, y):
        # Down and up are sent together, so that a busy machine cannot stretch a tap into a hold.
        self.page.touchscreen.tap(*self.point(x, y))

    def press(self, x, y, seconds, wait=True):
        start = self.page.evaluate("Date.now()") / 1000
        self.touch("touchStart", self.point(x, y), timestamp=start)
        if wait:
            self.page.wait_for_timeout(1000 * seconds)
        self.touch("touchEnd", timestamp=start + seconds)

    def touch(self, kind, *points, **options):
        self._cdp = self._cdp or self.page.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._cdp.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, **options}
        )

    def button(self, name):
        return self.element.get_by_role("button", name=name, exact=True)

    @property
    def dialog(self):
        return self.element.get_by_role("dialog")

    @property
    def note(self):
        return self.element.locator(".note")

    @property
    def review(self):
        return self.element.get_by_role("region", name="Review")

    @property
    def banner(self):
        return self.element.locator(".banner")

    @property
    def alert(self):
        return self.element.locator(".alert")

    @property
    def speech(self):
        return self.element.locator(".speech")

    def open_panel(self, name):
        self.element.locator(".menu").get_by_role("button", name=name).click()
        expect(self.dialog).to_be_visible()
        return self.dialog

    def close_panel(self):
        self.button("Close").click()
        expect(self.dialog).to_be_hidden()

    def choose(self, label, value):
        """Change a setting."""
        dialog = self.open_panel("Game" if label == "No-guess boards" else "Settings")
        control = dialog.get_by_label(label)
        control.set_checked(value) if isinstance(value, bool) else control.select_option(value)
        self.close_panel()
        self.settle()

    def level(self, name):
        self.open_panel("Game").locator(f"[name='{name}']").click()
        expect(self.dialog).to_be_hidden()

    def custom(self, width, height, mines):
        dialog = self.open_panel("Game")
        expect(dialog.get_by_text("Custom board")).to_be_visible()
        if not dialog.locator("details[open]").count():
            dialog.get_by_text("Custom board").click()
        for label, value in ("Width", width), ("Height", height), ("Mines", mines):
            dialog.get_by_label(label, exact=True).fill(str(value))
        self.button("Start").click()

    def records(self, level):
        """A level's row in Records: best time, played, wins, streak and best streak."""
        row = self.open_panel("Records").get_by_role("row").filter(has_text=level).first
        cells = row.get_by_role("cell").all_inner_texts()
        self.close_panel()
        return cells

    def stored(self, prefix=""):
        """What is in the browser's storage, by key."""
        rows = self.page.evaluate(
            """() => new Promise((resolve) => {
                indexedDB.open("minesweeper").onsuccess = ({ target: { result } }) => {
                    const table = result.transaction("data").objectStore("data");
                    const [keys, values] = [table.getAllKeys(), table.getAll()];
                    values.onsuccess = () => {
                        result.close();
                        resolve(keys.result.map((key, i) => [key, values.result[i]]));
                    };
                };
            })"""
        )
        return {key: value for key, value in rows if key.startswith(prefix)}

    def store(self, rows):
        self.page.evaluate(
            """(rows) => new Promise((resolve) => {
                indexedDB.open("minesweeper").onsuccess = ({ target: { result } }) => {
                    const transaction = result.transaction("data", "readwrite");
                    for (const key in rows) transaction.objectStore("data").put(rows[key], key);
                    transaction.oncomplete = () => resolve(result.close());
                };
            })""",
            rows,
        )

    def peek(self):
        """The mines of the only saved game, read from storage so that a test can win it."""
        self.settle()
        return restore(self.stored("seat/")).board.layout

    def safe_cells(self, layout):
        """Each safe cell that is still covered when its turn comes."""
        game = Game.from_layout("/".join(layout.rows))
        covered = [(x, y, look) for y, row in enumerate(self.rows) for x, look in enumerate(row)]
        for x, y, look in sorted(covered, key=lambda cell: cell[2] == "H"):
            if layout.rows[y][x] == "." and game.position.rows[y][x] == "H":
                game.open(x, y)
                if look == "H":
                    yield x, y

    def win(self, act=None):
        """Open the middle if the game is new, and then every safe cell."""
        act = act or self.click
        if self.state["status"] == "ready":
            act(len(self.rows[0]) // 2, len(self.rows) // 2)
            self.until("state.status !== 'ready'")
        if self.state["status"] != "won":
            for x, y in self.safe_cells(self.peek()):
                act(x, y)
        self.expect_status("won")
