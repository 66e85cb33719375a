import json
import re
from urllib.error import HTTPError

import pytest
from websockets.exceptions import ConnectionClosed

from minesweeper.host import club_messages
from minesweeper.host.messages import OrganiserMessage
from minesweeper.host.store.schema import ROOMS
from minesweeper.ui.protocol import fields_of
from tests.host.club import in_hours, known, make, open_page, player_in
from tests.pseudo import Pseudo, frame_texts

QUICK = {"club_poll_seconds": 0.02, "save_seconds": 0.05}


def until_dropped(client):
    with pytest.raises(ConnectionClosed):
        client.until("nothing")


def backdate(host, seconds):
    """As if every event so far had been this long ago."""
    columns = "starts", "first_played", "last_played", "used"
    earlier = {name: ROOMS.c[name] - seconds for name in columns}
    with host.store.transaction() as connection:
        connection.execute(ROOMS.update().values(edits=ROOMS.c.edits + 1, **earlier))


def test_two_weeks_of_a_club_on_two_processes(start, database):
    host, other = start(database, **QUICK), start(database, **QUICK)
    club = make(host).add("Ann", "=Bob")
    cy = open_page(other, f"clubs/{club.code}/")
    assert cy.ask("club.join", values={"name": "Cy"}) == ""
    club.members["Cy"] = cy.secrets["player"]
    cy.sees("You are Cy")

    room = club.event(format="points", rounds="1")
    ann, bob, absent = (club.enter(room, name) for name in club.members)
    absent.close()
    guest = host.visit(room).join("Gus")
    ann.sees("Guests, who get no season points: Gus")
    cy.sees("4 have entered · You are in")
    organiser = club.in_room(room)
    organiser.ask("room.start")
    guest.win()
    bob.win()
    ann.lose()
    organiser.send("room.stop")
    cy.sees("=Bob")
    assert club.table() == ["1,'=Bob,2,1,1,1105", "2,Ann,1,0,1,895"]
    assert "Gus (guest)" in club.text(f"event-{room}")

    page = club.visit("member-2")
    assert "Place 1 of 2 members · 2 season points · Rating 1105" in page.text
    replay = re.search(r'"([^"]+\.evf)"', json.dumps(page.page["note"]))[1]
    assert player_in(host.url + replay.removeprefix("../../")) == "=Bob"

    club.add("Gustav").do("who_played", event=room, values={"player": "4", "member": "4"})
    assert [row.split(",")[1:3] for row in club.table()] == [
        ["Gustav", "3"],
        ["'=Bob", "2"],
        ["Ann", "1"],
    ]
    ann.sees("Gustav")

    backdate(host, 400 * 86_400)
    host.store.expire(90 * 86_400)
    for _twice in range(2):
        club.do("start_season", after=1, values={"title": "Spring"})
    again = club.do("repeat_event", event=room, values={"starts": in_hours(0)})
    room = again["open"].removeprefix("event-")
    club.play(room, [club.enter(room, "Ann"), club.enter(room, "=Bob")])
    assert [row.split(",")[1:3] for row in club.table(2)] == [["Ann", "2"], ["'=Bob", "1"]]
    assert len(club.table(1)) == 3
    assert "no such page" in club.text("season-3")

    club.do("merge_season", season=2)
    assert [row.split(",")[2] for row in club.table()] == ["3", "3", "3"]
    club.do("delete_event", event=room)
    assert [row.split(",")[2] for row in club.table()] == ["3", "2", "1"]


def test_a_nickname_twice_in_a_list_is_blamed_on_the_list(start):
    club = make(start(**QUICK))
    why = club.organiser.ask("club.add_members", values={"names": "José\nAnn\njosé"})
    assert why.startswith("The list has both José and josé")
    assert "3 members" in club.add("José", "Ann", "Bob").text("members")


def test_the_roster_is_the_organisers_to_change(start, database):
    club = make(start(database, club_members=3, **QUICK)).add("Ann", "Bob")
    stranger, ann = club.visit(), club.visit(player=club.members["Ann"])
    assert "already called" in stranger.ask("club.join", values={"name": "ann"})
    assert "at most" in club.organiser.ask("club.add_members", values={"names": "Cy\r\n\r\nDee"})
    assert "2 members" in club.text("members")
    club.do("joining", value=False)
    assert "closed" in stranger.sees("Joining is closed").ask("club.join", values={"name": "Cy"})

    room = club.event()
    playing = club.enter(room, "Ann")
    club.do("rename_member", member=1, values={"name": "Annie"})
    playing.sees("You are Annie")
    ann.sees("You are Annie")

    link = re.search(r'"(http[^"]+#player=[\w-]+)', json.dumps(club.do("issue_link", member=1)))[1]
    ann.sees("no longer works")
    until_dropped(playing)
    assert "Only the club's members" in club.in_room(room, "Ann").ask("club.enter")
    assert "not the personal link" in ann.ask("club.use_link", values={"link": club.address})
    assert ann.ask("club.use_link", values={"link": f" {link}\n"}) == ""
    club.members["Ann"] = ann.sees("You are Annie").secrets["player"]
    club.in_room(room, "Ann").sees("You are Annie").sees("1 player")

    club.do("remove_member", member=1)
    ann.sees("no longer works")
    club.do("remove_member", member=1, removed=False)
    ann.sees("You are Annie").ask("club.sign_out")
    assert ann.secrets["player"] == ""
    club.add("Cy").do("remove_member", member=2, values={"last": "3"})
    assert "1 member " in club.text("members")


def test_a_member_is_one_player_however_they_come(start):
    club = make(host := start(**QUICK)).add("Ann")
    room = club.event()
    assert host.visit(room).next() == {"keep": {"club": club.code}, "reconnect": True}
    tab, other_tab = club.in_room(room, "Ann"), club.in_room(room, "Ann")
    assert tab.sees("Enter as Ann").ask("club.enter") == other_tab.ask("club.enter") == ""
    other_tab.sees("You are Ann").sees("1 player")

    guest = host.visit(room).join("Bob")
    club.add("Bob")
    assert "already called Bob" in club.in_room(room, "Bob").ask("club.enter")
    both = host.visit(room, member=club.members["Bob"], **guest.secrets)
    assert both.sees("Count my results for Bob").ask("club.enter") == ""
    assert "(guest)" not in club.text(f"event-{room}")
    naming = {"event": room, "values": {"player": "2", "member": "1"}}
    assert "in this event already" in club.organiser.ask("club.who_played", **naming)

    club.in_room(room).send("room.remove", player=1)
    assert "removed you" in tab.sees("removed you").ask("club.enter")


def test_an_events_own_link_does_not_control_the_club(start):
    club = make(host := start())
    room, later = club.event(), club.event()
    organiser = club.in_room(room)
    organiser.send("room.organise", tab="links")
    secret = re.search(r"#organiser=([\w-]+)", json.dumps(organiser.until("panel")))[1]
    assert "It takes a player" in host.visit(room, organiser=secret).ask("room.start")
    assert "Only the organiser" in host.visit(later, organiser=secret).ask("room.start")
    assert "Only the organiser" in club.visit(organiser=secret).ask("club.ask_delete")


def test_only_a_clubs_own_organiser_can_change_it(start):
    club, rival = make(host := start()).add("Ann"), make(host)
    member, room = club.visit(player=club.members["Ann"]), club.event()
    for name, kind in club_messages.TAKEN.items():
        if issubclass(kind, OrganiserMessage):
            fields = {it: {int: 1, str: room}.get(hint) for it, hint in fields_of(kind).items()}
            fields = {it: value for it, value in fields.items() if value}
            assert member.ask(name, **fields) == "Only the organiser can do that."
            if "event" in fields:
                assert rival.organiser.ask(name, **fields) == "That event has been deleted."
    assert club.secret not in json.dumps(club.visit("organise", player=club.members["Ann"]).frames)


def test_an_event_can_be_moved_cancelled_and_deleted(start, database):
    club = make(start(database, **QUICK)).add("Ann", "Bob")
    room = club.event(hours=48)
    ann = club.enter(room, "Ann")
    assert "Give a date" in club.organiser.ask("club.move_event", event=room, values={})
    club.do("move_event", event=room, values={"starts": "2096-10-02T07:06:40"})
    club.do("cancel_event", event=room)
    assert "4000000000000" in json.dumps(ann.sees("cancelled").page["banner"])
    assert "cancelled" in club.in_room(room, "Bob").ask("club.enter")
    assert "cancelled" in club.in_room(room).ask("room.start")
    club.do("cancel_event", event=room, cancelled=False)
    assert club.in_room(room).ask("room.start") == ""
    assert "has begun" in club.organiser.ask("club.cancel_event", event=room)
    assert "being played" in club.organiser.ask("club.delete_event", event=room)
    ann.win()
    ann.sees("Replays")
    assert "On now" in club.text()
    club.do("delete_event", event=room)
    until_dropped(ann)
    assert "no such page" in club.text(f"event-{room}")


def test_single_races_are_finished_by_the_organiser(start, database):
    club = make(start(database, **QUICK)).add("Ann", "Bob")
    ann = club.enter(room := club.event(), "Ann")
    assert "as a guest" not in club.in_room(room).sees("Only members get season points").text
    assert "only be cancelled" in club.organiser.ask("club.finish_event", event=room)
    club.play(room, [], [ann])
    ann.sees("Event points").sees("share of the safe cells")
    assert "Finish the event" in club.text(f"event-{room}", organiser=club.secret)
    club.do("finish_event", event=room)
    assert re.search("Nothing is planned yet.*Past events.*Ann wins", club.text("events"))
    ann.sees("This event has finished.")
    assert "finished" in club.in_room(room).ask("room.start")
    assert "finished" in club.in_room(room, "Bob").ask("club.enter")
    assert len(club.table()) == 1
    club.do("finish_event", event=room, finished=False)
    assert "On now" in club.text("events")
    assert club.in_room(room).ask("room.start") == ""
    assert "being played" in club.organiser.ask("club.finish_event", event=room)


def test_co_op_scores_for_playing_and_is_not_rated(start):
    club = make(start(**QUICK)).add("Ann", "Bob")
    room = club.event(format="coop", lives="1")
    ann, bob = club.enter(room, "Ann"), club.enter(room, "Bob")
    organiser = club.in_room(room)
    organiser.ask("room.start")
    for client, x in (ann, 0), (bob, 8):
        client.racing()
        for y in range(9):
            client.send("game.move", move="flag", x=x, y=y)
        client.ask("club.enter")
    organiser.send("room.stop")
    organiser.sees("Replays")
    assert club.table() == ["1,Ann,1,0,1,", "1,Bob,1,0,1,"]


def test_clubs_have_limits_of_their_own(start):
    host = start(rooms=1, clubs=1, club_events=2, new_clubs_an_hour=2)
    club = make(host)
    club.event(), club.event()
    host.room()
    values = {"title": "More", "starts": in_hours(1)}
    assert "2 events at most" in club.organiser.ask("club.make_event", values=values)
    landing = open_page(host, "clubs/")
    assert "at most 1 clubs" in landing.ask("club.make", values=values)
    assert "2 clubs an hour" in landing.ask("club.make", values=values)
    assert "no club" in landing.ask("club.find", values={"code": "?"})
    landing.send("club.find", values={"code": f" {club.code.lower()}"})
    assert landing.until("go")["go"] == club.code


def test_deleting_a_club_takes_its_name_and_leaves_nothing(start, database):
    club = make(host := start(database, **QUICK)).add("Ann")
    room, lone = club.event(), host.room()[0]
    ann, page = club.enter(room, "Ann"), club.visit()
    assert "nothing was deleted" in club.organiser.ask("club.delete", values={"title": "Chess"})
    club.do("delete", values={"title": " chess  room"})
    assert club.organiser.frames[-1]["open"] == "../"
    for client in page, open_page(host, f"clubs/{club.code}/"):
        assert "no club" in client.until("refused")["alert"]
        assert "Nothing is here" in client.text
    until_dropped(ann)
    assert host.store.load(room) is None
    assert host.store.load(lone)
    with pytest.raises(HTTPError, match="404"):
        club.table()


def test_a_landing_page_lists_only_what_the_secrets_open(start, database):
    club = make(host := start(database)).add("Ann")
    room, organiser, bob = host.room("Bob", title="Friday")
    held = ["clubs", club.code, "", club.members["Ann"]]
    both = ["rooms", room, organiser.secrets["organiser"], bob.secrets["player"]]
    assert (
        known(host, held, both, ["rooms", "BBBBBB", "a", "b"]).split()
        == (
            f"Your clubs Chess Room Member: Ann · {club.code} "
            f"Your rooms Friday Organiser and player: Bob · {room}"
        ).split()
    )
    club.do("remove_member", member=1)
    assert known(host, held, ["rooms", room, "guess", ""]) == ""
    with pytest.raises(HTTPError, match="400"):
        known(host, ["clubs"])


def test_a_club_has_no_untranslated_words_besides_names(start):
    club = make(host := start(language=Pseudo(), **QUICK), "Ann").add("Ann", "Bob")
    room, coming = club.event("Ann"), club.event("Bob", hours=5)
    players = [club.enter(room, name) for name in club.members]
    organiser, guest = club.in_room(room), host.visit(room)
    organiser.ask("room.start")
    for client in players:
        client.win()
    organiser.sees("Ann")
    while not (host.store.load(room).rounds):
        organiser.next()
    club.do("start_season", after=1, values={"title": "Bob"})
    who = {"organiser": club.secret, "player": club.members["Ann"]}
    pages = "", "events", "season", "season-1", "members", "member-1", "organise", "nothing"
    clients = [club.visit(it, **who) for it in (*pages, f"event-{room}", f"event-{coming}")]
    for name in [*(it for it in club_messages.TAKEN if ".ask_" in it), "club.own_link"]:
        assert clients[0].ask(name, member=1, event=room, season=1, zone="UTC") == ""
    clients += club.visit(player="lapsed"), open_page(host, "clubs/"), club.organiser, guest
    clients[-3].next(), guest.until("banner")
    texts = (text for it in clients for frame in it.frames for text in frame_texts(frame))
    words = set(
        re.findall(r"\w*[A-Za-z]\w*", re.sub(r"http\S+|rooms/", "", " ".join(texts)), re.ASCII)
    )
    assert words <= {"Ann", "Bob", club.code, room}
