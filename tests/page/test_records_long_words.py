"""Records and importing in a language of long words, on a narrow phone."""

from playwright.sync_api import expect

from minesweeper.analysis.results import Result
from tests.app import test_time_use
from tests.app.tab import Tab
from tests.app.test_importing import replay
from tests.app.test_keeping import export
from tests.app.test_statistics import mixed_history
from tests.overflow import faults
from tests.page.player import PHONE
from tests.page.test_importing import drop, saved
from tests.pseudo import long

NARROW = PHONE | {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 1}


def test_nothing_overflows_or_stays_english(visit, pseudo_url, tmp_path):
    player, found = visit(NARROW, pseudo_url, locale="uk"), {}
    dialog = player.dialog

    def check(name, sign):
        expect(player.element.locator(sign).first).to_be_visible()
        allowed = r"\S+\.(json|evf)", "Arbiter", "EVF"
        # A chart's labels lie around its picture, and History cuts long names short.
        found[name] = faults(player.page, allowed, ".plotted > svg, .history small")

    def control(name):
        return dialog.locator(f"[name={name}]").first

    rows = mixed_history().storage | test_time_use.history(test_time_use.GUESS, 2)
    player.store({key: it for key, it in rows.items() if key.startswith(("result/", "replay/"))})
    player.win(player.tap)
    check("win", ".new-record")

    files = [replay(it, "Ёж") for it in range(3)]
    files += [("cut.evf", files[0][1][:-20]), ("mine.json", export(Tab()))]
    drop(player, *saved(tmp_path / "files", files))
    check("import", ".damaged")
    player.button(long("Close")).click()

    player.element.locator(".menu").get_by_role("button", name=long("Records")).click()
    check("records", ".record-link")
    control("statistics").click()
    control("fold").click()
    control("dates").select_option("between")
    check("statistics", "[type=date]")
    control("chart").select_option("table")
    check("bests", ".bests")
    control("history").click()
    check("history", ".history")
    control("fold").click()
    expect(control("dates")).to_be_hidden()
    control("time").click()
    timed = next(it for key, it in rows.items() if key.startswith("result/") and "x" in key[7:10])
    control("group").select_option(Result.from_json(timed).level)
    check("time", ".time-rows")
    assert {name: it for name, it in found.items() if it} == {}
