"""A served site and a Chromium to measure it in.

Chromium is driven over bare DevTools calls. Playwright follows every request, and on two cores
that costs more than the first paint that is being measured.
"""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright
from starlette.types import Message, Receive, Scope, Send
from websockets.sync.client import ClientConnection, connect

from benchmarks.link import Link
from minesweeper.web.server import site_app
from tests import chromium
from tests.serving import serve

PROBES = (Path(__file__).parent / "probes.js").read_text()
DESKTOP = {"width": 1280, "height": 800, "deviceScaleFactor": 1, "mobile": False}
_FLAGS = (
    "--headless --no-first-run --disable-background-networking --disable-component-update "
    "--disable-sync --disable-features=BackForwardCache --remote-debugging-port=0 "
    "--enable-blink-features=ForceEagerMeasureMemory"
)


@dataclass
class Tab:
    socket: ClientConnection
    session: str | None = None

    def call(self, method: str, **params: Any) -> Any:
        session = {"sessionId": self.session} if self.session else {}
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params, **session}))
        while "id" not in (reply := json.loads(self.socket.recv(timeout=240))):
            pass
        if "error" in reply or "exceptionDetails" in reply["result"]:
            raise RuntimeError(reply)
        return reply["result"]

    def goto(self, url: str) -> None:
        self.call("Page.navigate", url=url)

    def evaluate(self, script: str) -> Any:
        reply = self.call(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True
        )
        return reply["result"].get("value")

    def click(self, x: float, y: float) -> None:
        """A real click, at a quick player's pace."""
        for kind in "mousePressed", "mouseReleased":
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)
            time.sleep(0.03)


@dataclass
class Bench:
    browser: Tab
    url: str
    sent: list[tuple[str, int]]  # Each path served, and its bytes.
    link: Link

    @contextmanager
    def slow_link(self) -> Iterator[None]:
        self.link.slow = True
        try:
            yield
        finally:
            self.link.slow = False

    @contextmanager
    def visitor(self, screen: dict[str, Any] = DESKTOP, language: str = "en") -> Iterator[Tab]:
        """A tab in a profile that has never seen the site."""
        context = self.browser.call("Target.createBrowserContext")
        target = self.browser.call("Target.createTarget", url="about:blank", **context)
        session = self.browser.call("Target.attachToTarget", flatten=True, **target)["sessionId"]
        tab = Tab(self.browser.socket, session)
        tab.call("Emulation.setDeviceMetricsOverride", **screen)
        tab.call("Emulation.setUserAgentOverride", userAgent="", acceptLanguage=language)
        tab.call("Page.enable")
        tab.call("Page.addScriptToEvaluateOnNewDocument", source=f"{{{PROBES}}}")
        time.sleep(1)
        try:
            yield tab
        finally:
            self.browser.call("Target.disposeBrowserContext", **context)

    def memory_mb(self, tab: Tab) -> float:
        """The largest renderer's resident memory once garbage is collected. Linux only."""
        tab.evaluate("performance.measureUserAgentSpecificMemory()")
        tab.call("HeapProfiler.collectGarbage")
        time.sleep(5)
        processes = self.browser.call("SystemInfo.getProcessInfo")["processInfo"]
        tables = (Path(f"/proc/{p['id']}/statm") for p in processes if p["type"] == "renderer")
        pages = max(int(table.read_text().split()[1]) for table in tables)
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    def open_game(self, tab: Tab) -> None:
        tab.goto(self.url)
        settle(tab)


def settle(tab: Tab) -> None:
    """Let the game start, and finish storing itself for later visits."""
    tab.evaluate("probes.parsed.then(() => navigator.serviceWorker.ready).then(probes.stored)")
    time.sleep(3)


@contextmanager
def _browser() -> Iterator[Tab]:
    with sync_playwright() as playwright:
        command = [str(chromium.find(playwright)), *chromium.ARGUMENTS, *_FLAGS.split()]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        process = subprocess.Popen(
            [*command, f"--user-data-dir={profile}"], stderr=subprocess.DEVNULL
        )
        try:
            time.sleep(4)
            port, path = Path(profile, "DevToolsActivePort").read_text().split()
            with connect(f"ws://127.0.0.1:{port}{path}", max_size=None, proxy=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()
            process.wait()


@contextmanager
def bench(folder: Path) -> Iterator[Bench]:
    site, sent = site_app(folder), []

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        async def counted(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Isolation gives fine timers, and allows measuring the workers' memory.
                message["headers"] += [
                    (b"cross-origin-opener-policy", b"same-origin"),
                    (b"cross-origin-embedder-policy", b"require-corp"),
                ]
            elif message["type"] == "http.response.body":
                sent.append((scope["path"], len(message["body"])))
            await send(message)

        await site(scope, receive, counted)

    link = Link(app)
    with serve(link) as url, _browser() as browser:
        yield Bench(browser, url, sent, link)
