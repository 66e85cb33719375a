"""An organiser at a desk and a pupil on a phone, in different time zones."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from minesweeper.host.limits import Limits
from minesweeper.host.server import host_app
from minesweeper.host.store.database import Store
from minesweeper.web import SITE
from tests.page.axe import violations
from tests.page.player import DESKTOP, PHONE
from tests.serving import serve


@pytest.fixture
def host(tmp_path):
    limits = Limits(club_poll_seconds=0.05)
    store = Store(str(tmp_path / "own.db"))
    with closing(store), serve(host_app(SITE, store, limits)) as url:
        yield url


def link(player, name):
    return player.element.get_by_role("link", name=name, exact=True)


def test_a_club_from_its_making_to_its_deletion_and_import(visit, host, tmp_path):
    teacher = visit(DESKTOP, host + "clubs", timezone_id="Europe/London")
    page, dialog = teacher.element, teacher.element.get_by_role("dialog")
    page.get_by_label("Name").fill("<b>7B</b>")
    teacher.button("Make the club").click()
    link(teacher, "Members").click()
    teacher.button("Add members").click()
    dialog.get_by_role("textbox").fill("Ann\nann")
    teacher.button("Add").click()
    expect(dialog.get_by_role("alert")).to_contain_text("too alike")
    dialog.get_by_role("textbox").fill("Ann\nBob")
    teacher.button("Add").click()
    anns_link = dialog.get_by_role("textbox", name="Link").first.input_value()
    ann = visit(PHONE, anns_link, timezone_id="Asia/Tokyo")
    expect(ann.element.get_by_text("You are Ann.")).to_be_visible()

    teacher.page.goto(anns_link.partition("#")[0])
    teacher.button("New event").click()
    dialog.get_by_label("Starts").fill("2097-03-28T15:30")
    teacher.button("Make the event").dblclick()
    expect(ann.element).to_contain_text(re.compile(r"Fri, Mar 29, 2097, 12:30\sAM"))
    expect(link(ann, "Enter: <b>7B</b>")).to_have_count(1)
    assert not violations(ann.page)
    link(ann, "Enter: <b>7B</b>").tap()
    expect(ann.element.get_by_text("The organiser starts each round.")).to_be_visible()
    ann.page.go_back()
    expect(ann.element).to_contain_text("You are in")

    teacher.button("Repeat next week").click()  # The clocks go forward in between.
    expect(dialog.get_by_label("Starts")).to_have_value("2097-04-04T15:30")
    teacher.button("Make the event").click()
    expect(page).to_contain_text(re.compile(r"Apr 4, 2097, 3:30\sPM"))
    link(teacher, "Open the room: <b>7B</b>").click()
    expect(teacher.button("Start")).to_be_visible()
    link(teacher, "<b>7B</b>").click()

    link(teacher, "Organise").click()
    teacher.button("Delete the club").click()
    with teacher.page.expect_download() as download:
        dialog.get_by_role("button", name="Export the club").click()
    download.value.save_as(file := tmp_path / "club.json")
    dialog.get_by_role("textbox").fill("<b>7B</b>")
    teacher.button("Delete").click()
    expect(ann.element).to_contain_text("There is no club with that code.")
    with teacher.page.expect_file_chooser() as chooser:
        teacher.button("Import a club").click()
    chooser.value.set_files(file)
    link(teacher, "Open the club").click()
    expect(link(teacher, "Organise")).to_be_visible()

    ann.page.goto(host + "rooms/")
    expect(ann.element).to_contain_text("Member: Ann")
    link(ann, "<b>7B</b>").tap()
    expect(ann.element).to_contain_text("You are in")
