"""Visitors of one club, each in a language of their own."""

import json
import re

from tests.host.client import get
from tests.host.club import import_to, in_hours, make, open_page, words_in
from tests.host.test_clubs import QUICK
from tests.pseudo import Pseudo, frame_texts, wide

OTHER = Pseudo(tag="de", decimal=",", group=".")


def texts(clients):
    return " ".join(text for it in clients for frame in it.frames for text in frame_texts(frame))


def test_nothing_shared_or_stored_keeps_a_visitors_language(start):
    host = start(others=[OTHER], **QUICK)
    club = make(host, "Ann", lang="de").add("Ann", "Bob")
    pages = "", "season", "season-1", "members", "member-1", "round-BBBBBB", "earlier"
    # The first visitor's task watches the club for all.
    club.organiser.close()
    club.organiser = club.visit(organiser=club.secret, lang="de")
    club.do("round.add", key="BBBBBB", values={"level": "beginner", "closes": in_hours(1)})
    english, other = ([club.visit(it, lang=tag) for it in pages] for tag in ("en", "de"))
    tabs = [club.visit(player=club.members["Ann"], lang=tag) for tag in ("en", "de")]
    for tab in tabs:
        tab.send("club.attempt.begin", key="round-BBBBBB")
        tab.racing()
    tabs[1].win()
    tabs[0].sees("Your result"), tabs[1].sees(wide("Your result"))
    english[4].sees("Open round").sees("Still open"), other[4].sees(wide("Still open"))
    club.do("round.close", key="round-BBBBBB", confirmed=True)
    english[2].sees("1 . Ann"), other[2].sees(wide("Wins"))
    club.do("start_season", after=1, values={"title": " "})
    english[1].sees("Season 2"), other[1].sees(wide("Season 2"))

    assert not re.search("[\uff21-\uff5a]", texts([*english, tabs[0]]))
    assert set(re.findall("[A-Za-z]+", texts([*other, tabs[1]]))) == {"Ann", "Bob"}
    csv = f"{club.address}season-1.csv"
    assert get(csv) == get(f"{csv}?lang=de")
    assert "".join(map(str, json.loads(club.export()).values())).isascii()
    assert club.export() == club.export(lang="de")
    copy = import_to(host, club.export())
    assert "Season 2" in copy.text()
    assert wide("Open round") in copy.text("member-1", lang="de")


def test_a_code_a_time_and_a_name_may_be_typed_full_width(start):
    def typed(text):
        return "".join(chr(ord(letter) + 0xFEE0) for letter in text)

    club = make(host := start(), "7B")
    landing = open_page(host, "clubs/")
    landing.send("club.find", values={"code": typed(club.code)})
    assert landing.until("go")["go"] == club.code
    size = {"width": typed("12"), "height": typed("8"), "mines": typed("12")}
    club.do("round.add", key="", values={"level": "custom", "closes": typed(in_hours(1))} | size)
    assert json.loads(club.export())["open_rounds"]["rounds"][0]["level"] == "12x8x12"
    club.do("delete", values={"title": typed("7B")})


def test_an_events_time_is_chosen_in_the_browsers_zone(start):
    club = make(start())

    def form(room, **fields):
        return club.do("ask_event_time", event=room, **fields)["panel"]["body"]

    room = club.event(starts="2097-03-28T15:30", zone="Europe/London")
    assert "2097-03-29T00:30" in str(form(room, zone="Asia/Tokyo"))
    # The clocks go forward in between.
    assert "2097-04-04T15:30" in str(form(room, zone="Europe/London", repeat=True))
    assert "Time zone" not in words_in(form(room, zone="Asia/Tokyo"))
    assert "Time zone" in words_in(form(room, zone="Mars/Olympus"))
    long_ago = club.event(hours=-24 * 20)
    offered = re.search(r"\d{4}-[\d-]+T[\d:]+", str(form(long_ago, zone="UTC", repeat=True)))[0]
    assert in_hours(23) < offered < in_hours(25)
    early = {"starts": "1999-01-01T00:00"}
    assert "2002 to 2285" in club.organiser.ask("club.move_event", event=room, values=early)
