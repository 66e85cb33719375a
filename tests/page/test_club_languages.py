"""Every page and dialog of a club, in long words on a narrow phone."""

from contextlib import ExitStack, closing
from urllib.parse import urlsplit, urlunsplit

from playwright.sync_api import expect

from minesweeper.host.server import host_app
from minesweeper.host.store.database import Store
from minesweeper.text.language import ENGLISH
from tests.host.club import in_hours, make
from tests.host.conftest import QUICK, Host
from tests.overflow import faults
from tests.page.player import PHONE
from tests.pseudo import long, long_translation
from tests.serving import serve

NARROW = PHONE | {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 1}
NAME = "Bartholomewthethird"


def test_a_club_is_translated_and_fits(visit, pseudo_site, tmp_path):
    store = Store(str(tmp_path / "own.db"))
    languages = {"en": ENGLISH, "uk": long_translation().host}
    app = host_app(pseudo_site, store, QUICK, languages=languages)
    with closing(store), serve(app) as url, ExitStack() as stack:
        club = make(Host(url, store, stack), "Chess").add("Ann", NAME)
        past, coming = club.event("Chess", format="points", rounds="1"), club.event("Chess", 48)
        club.play(past, [], [club.enter(past, name) for name in club.members])
        club.do("round.add", key="BBBBBB", values={"level": "beginner", "closes": in_hours(48)})
        club.do("start_season", after=1, values={})
        # The browser is English, so dates and lists must follow the page.
        ann = visit(NARROW, f"{club.address}?lang=uk", timezone_id="UTC")
        found = []

        def check(label=""):
            if label:
                ann.button(long(label)).tap()
                expect(ann.dialog).to_contain_text(long(label))
            expect(ann.element.locator(".banner > *").first).to_be_visible()
            names = "Ann", NAME, "Chess", "UTC", club.code
            found.extend(f"{ann.page.url} {label}: {it}" for it in faults(ann.page, names))
            if label:
                ann.page.keyboard.press("Escape")
                ann.page.wait_for_function("() => !history.state")

        check(), check("Sign in")
        ann.page.goto(f"{club.address}events?lang=uk#organiser={club.secret}")
        check()
        for page, labels in {
            f"#player={club.members['Ann']}": ("New event", "New round", "Daily board settings"),
            "season": ("New season", "Undo the new season"),
            "season-1": ("Rename",),
            "members": ("Add members",),
            "member-1": ("Personal link", "Sign out", "Issue a new link", "Remove the member"),
            "organise": ("Delete the club",),
            f"event-{past}": ("Guests and members", "Repeat next week", "Delete the event"),
            f"event-{coming}": (),
            "earlier": (),
            "../": (),
            "round-BBBBBB": ("Close the round", "Delete the round"),
        }.items():
            ann.page.goto(urlunsplit(urlsplit(club.address + page)._replace(query="lang=uk")))
            if page == "../":
                expect(ann.element.locator(".known")).to_contain_text("Ann")
            for label in "", *labels:
                check(label)
        ann.element.locator("[name=play-round-BBBBBB]").tap()
        ann.button(long("Begin")).tap()
        ann.expect_status("playing")
        check(), check("Give up")
        assert found == []

        rows = ann.rows
        ann.element.locator("button.language").tap()
        ann.button("English").tap()
        expect(ann.button("Give up")).to_be_visible()
        ann.expect_status("playing")
        assert ann.rows == rows
