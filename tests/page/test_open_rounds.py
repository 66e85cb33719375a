"""An organiser opens a round, and a member plays it on a phone."""

import re
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from minesweeper.host.limits import Limits
from minesweeper.host.server import host_app
from minesweeper.host.store.database import Store
from minesweeper.web import SITE
from tests.host.club import make
from tests.host.conftest import Host
from tests.page.axe import violations
from tests.page.player import DESKTOP, PHONE
from tests.page.test_clubs import link
from tests.page.test_host import open_safe, win
from tests.serving import serve


def test_a_round_from_its_form_to_its_replays(visit, tmp_path):
    store, limits = Store(str(tmp_path / "own.db")), Limits(countdown_seconds=1)
    with closing(store), serve(host_app(SITE, store, limits)) as url, ExitStack() as stack:
        club = make(Host(url, store, stack)).add("Ann")
        teacher = visit(
            DESKTOP, f"{club.address}#organiser={club.secret}", timezone_id="Asia/Tokyo"
        )
        teacher.button("New round").click()
        form, day = teacher.dialog, datetime.now(UTC) + timedelta(days=3)
        expect(form.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
        form.get_by_role("textbox", name="Name").fill("<b>Cup</b>")
        form.get_by_label("Level").select_option("beginner")
        form.get_by_label("Closes").fill(f"{day:%F}T15:30")
        teacher.button("Make the round").click()
        expect(teacher.note).to_contain_text(re.compile(r"3:30\sPM"))

        ann = visit(PHONE, f"{club.address}#player={club.members['Ann']}", timezone_id="UTC")
        expect(ann.note).to_contain_text(re.compile(r"6:30\sAM"))
        assert not violations(ann.page)
        ann.button("Play: <b>Cup</b>").tap()
        expect(ann.dialog).to_contain_text("You have one attempt.")
        ann.button("Begin").press("Enter")
        ann.expect_status("playing")
        expect(ann.element.locator("[role=gridcell]:focus")).to_have_count(1)
        open_safe(ann, ann.tap)
        if "H" in "".join(rows := ann.rows):
            ann.page.reload()
            ann.expect_status("playing")
            assert ann.rows == rows
        win(ann, ann.tap)
        expect(ann.speech).to_contain_text("Your result:")
        link(ann, "See the table").tap()
        expect(ann.note).to_contain_text("once it has closed")

        link(teacher, "<b>Cup</b>").click()
        teacher.button("Close the round").click()
        teacher.button("Close now").click()
        expect(link(ann, "Watch Ann")).to_be_visible()
        assert not violations(ann.page)
        address = club.address + link(ann, "Watch Ann").get_attribute("href")
        assert "#replay=" in ann.page.request.get(address, max_redirects=0).headers["location"]
