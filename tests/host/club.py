"""Runs a club as its pages do."""

import json
import re
import time
from contextlib import closing
from urllib.request import Request, urlopen

from minesweeper.formats import files
from tests.host.client import Client, get


def in_hours(hours):
    return time.strftime("%FT%T", time.gmtime(time.time() + 3600 * hours))


def words_in(trees):
    words = (it if isinstance(it, str) else words_in(it[2:]) for it in trees)
    return " ".join(" ".join(words).split())


class Reader(Client):
    @property
    def text(self):
        return words_in(self.page.get("banner", []) + self.page.get("note", []))


def post(address, data, **headers):
    headers = {"Content-Type": "application/json"} | headers
    with urlopen(Request(address, data, headers), timeout=20) as response:
        return json.load(response)


def player_in(replay):
    return json.loads(files.read(get(replay)).to_json())["info"]["player"]


def open_page(host, path, **hello):
    return host._stack.enter_context(closing(Reader(f"{host.url}{path}", **hello)))


def make(host, title="Chess Room", **hello):
    landing = open_page(host, "clubs/", **hello)
    landing.send("club.make", values={"title": title})
    code = landing.until("go")["go"]
    return Club(host, code, landing.secrets["organiser"])


def import_to(host, data, **headers):
    answer = post(f"{host.url}clubs/import", data, **headers)
    return Club(host, answer["go"], answer["keep"]["organiser"])


class Club:
    def __init__(self, host, code, secret):
        self.host, self.code, self.secret, self.members = host, code, secret, {}
        self.address = f"{host.url}clubs/{code}/"
        self.organiser = self.visit(organiser=secret)

    def visit(self, page="", **hello):
        client = open_page(self.host, f"clubs/{self.code}/", page=page, **hello)
        client.next()
        return client

    def text(self, page="", **hello):
        with closing(self.visit(page, **hello)) as client:
            return client.text

    def do(self, kind, **fields):
        assert self.organiser.ask(f"club.{kind}", **fields) == ""
        return self.organiser.frames[-1]

    def add(self, *names):
        panel = self.do("add_members", values={"names": "\n".join(names)})["panel"]
        secrets = dict.fromkeys(re.findall(r"#player=([\w-]+)", json.dumps(panel)))
        self.members |= zip(names, secrets, strict=True)
        return self

    def event(self, title="Week 1", hours=0, **plan):
        values = {"title": title, "starts": in_hours(hours), **plan}
        return self.do("make_event", values=values)["open"].removeprefix("event-")

    def in_room(self, room, name=None):
        """As a member, or else as the organiser."""
        who = {"member": self.members[name]} if name else {"clubOrganiser": self.secret}
        return open_page(self.host, f"rooms/{room}/", club=self.code, **who)

    def enter(self, room, name):
        client = self.in_room(room, name)
        assert client.ask("club.enter") == ""
        return client

    def play(self, room, winners, losers=()):
        """One round, in which these clear the board in this order."""
        organiser = self.in_room(room)
        assert organiser.ask("room.start") == ""
        for client in winners:
            client.win()
        for client in losers:
            client.lose()
        organiser.sees("Replays")

    def table(self, season=1):
        lines = get(f"{self.address}season-{season}.csv").decode("utf-8-sig").splitlines()
        assert lines[0] == "place,member,points,wins,played,rating"
        return lines[1:]

    def export(self, secret=None, lang="en"):
        headers = {"Authorization": f"Bearer {secret or self.secret}", "Accept-Language": lang}
        return get(Request(f"{self.address}export.json", headers=headers))


def known(host, *rows):
    return words_in(post(f"{host.url}clubs/known", json.dumps(rows).encode()))
