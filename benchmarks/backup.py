"""What a large backup costs the tab: `python -m benchmarks.backup [SITE]`. Linux only."""

import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.browsing import Bench, Tab, bench
from benchmarks.history import a_replay, results
from benchmarks.report import Report
from minesweeper.app.storage import backup_file
from minesweeper.app.storage import results as stored_results
from minesweeper.app.storage.table import REPLAYS
from minesweeper.web import SITE

BUDGET_MB = 300
# The size of each file, and of the replays in it. They may take 100 MB; the rest is results.
SIZES = (88_000_000, 74_000_000), (198_000_000, 99_000_000)
ROOT = "document.querySelector('mine-sweeper').shadowRoot"


def write(path: Path, size: int, replay_size: int) -> int:
    """Gives the number of games."""
    replay, writer, games = a_replay(), backup_file.Writer(), 0
    with path.open("w") as file:
        for game in results(10**6):
            if games * len(replay) >= replay_size:
                break
            writer.add(REPLAYS + game.id, replay)
            games += 1
        written, games = file.write(writer.take()), 0
        for game in results(10**6):
            if written >= size:
                break
            writer.add(stored_results.key_of(game.mode, game.id), game.to_json())
            written, games = written + file.write(writer.take()), games + 1
        file.write(writer.take(last=True))
    return games


def press(tab: Tab, label: str) -> None:
    buttons = f"[...{ROOT}.querySelectorAll('button')]"
    script = f"{buttons}.find((it) => it.textContent.trim() === {label!r}).click()"
    tab.call("Runtime.evaluate", expression=script, userGesture=True)


def choose(tab: Tab, path: Path) -> None:
    tab.call("Page.setInterceptFileChooserDialog", enabled=True)
    press(tab, "Import backup")
    found = tab.call("Runtime.evaluate", expression=f"{ROOT}.querySelector('[type=file]')")
    tab.call("DOM.setFileInputFiles", files=[str(path)], objectId=found["result"]["objectId"])


class PeakMemory:
    """The most resident memory that the tab's process has added since this was made."""

    def __init__(self, site: Bench, tab: Tab) -> None:
        site.memory_mb(tab)
        processes = site.browser.call("SystemInfo.getProcessInfo")["processInfo"]
        renderers = (Path(f"/proc/{it['id']}") for it in processes if it["type"] == "renderer")
        self._process = max(renderers, key=lambda it: _status_mb(it, "VmRSS"))
        (self._process / "clear_refs").write_text("5")  # The kernel's peak starts again from here.
        self._before = self._peak = _status_mb(self._process, "VmRSS")

    def read(self) -> float:
        """In MB. Read it often, since Chromium too resets the kernel's peak at times."""
        self._peak = max(self._peak, _status_mb(self._process, "VmHWM"))
        return self._peak - self._before


def measure(site: Bench, tab: Tab, begin: Callable[[], None]) -> tuple[float, float]:
    """The peak of resident memory that is added, in MB, and the seconds taken."""
    tab.evaluate(f"{ROOT}.querySelector(\"[data-send='settings.show']\").click()")
    memory, start = PeakMemory(site, tab), time.monotonic()
    begin()
    for shown in True, False:
        while tab.evaluate(f"!!{ROOT}.querySelector('[name=backup-bar]')") != shown:
            time.sleep(0.1)
            memory.read()
    if error := tab.evaluate(f"{ROOT}.querySelector('dialog .error')?.textContent"):
        raise RuntimeError(error)
    took = time.monotonic() - start
    time.sleep(2)
    return memory.read(), took


def _status_mb(process: Path, name: str) -> float:
    return int((process / "status").read_text().partition(f"{name}:")[2].split()[0]) * 1024 / 1e6


def import_and_export(site: Bench, path: Path) -> dict[str, tuple[float, float]]:
    with site.visitor() as tab:
        context = tab.call("Target.getTargetInfo")["targetInfo"]["browserContextId"]
        saved = path.with_suffix("")
        site.browser.call(
            "Browser.setDownloadBehavior",
            behavior="allow",
            downloadPath=str(saved),
            browserContextId=context,
        )
        site.open_game(tab)
        figures = {"Import": measure(site, tab, lambda: choose(tab, path))}
        # Python's memory never shrinks, so the export gets a page of its own.
        tab.goto("about:blank")
        site.open_game(tab)
        figures["Export"] = measure(site, tab, lambda: press(tab, "Export backup"))
        for _ in range(60):
            if [it.stat().st_size for it in saved.glob("*.json")] == [path.stat().st_size]:
                return figures
            time.sleep(0.5)
    raise RuntimeError("The export is not the size of the import.")


def main() -> None:
    report = Report("Peak memory added to the tab by a backup")
    with bench(Path(sys.argv[1]) if sys.argv[1:] else SITE) as site:
        for size, replay_size in SIZES:
            with tempfile.TemporaryDirectory() as folder:
                games = write(path := Path(folder, "backup.json"), size, replay_size)
                for verb, (added, took) in import_and_export(site, path).items():
                    name = f"{verb} {size // 10**6} MB, {games:,} games"
                    report.ratio(f"{name} / budget", added, BUDGET_MB, "MB", 1)
                    report.figure(f"{name}: time", f"{took:.0f} s")
    report.show()


if __name__ == "__main__":
    main()
