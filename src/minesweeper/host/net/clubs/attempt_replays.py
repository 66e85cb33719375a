"""The replays of open rounds and daily boards that have closed."""

import re

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from minesweeper.core.record import Record, events_of, info_of
from minesweeper.formats import files
from minesweeper.formats.packed import unpack
from minesweeper.host.clubs.open_round import KEY
from minesweeper.host.names import read_code
from minesweeper.host.net.pages import download, not_found
from minesweeper.host.net.replays import to_viewer
from minesweeper.host.store.clubs import clubs, open_rounds
from minesweeper.host.store.database import Store
from minesweeper.text.language import _


def route(store: Store) -> Route:
    def replay(request: Request) -> Response:
        code = read_code(request.path_params["code"])
        name = re.fullmatch(rf"({KEY})-([0-9]{{1,9}})(\.evf)?", request.path_params["name"])
        packed = name and open_rounds.replay(store, code, name[1], int(name[2]))
        if not name or not packed:
            return not_found(request, _("There is no such replay, or its round is still open."))
        played, player = unpack(packed), clubs.read(store, code).members[int(name[2])].name
        record = Record(played.rules, events_of(played), {**info_of(played), "player": player})
        if name[3]:
            data = files.write(record, "evf")
            return download(data, f"{code}-{name[0]}", "application/octet-stream")
        return to_viewer(request, record)

    return Route("/clubs/{code}/replays/{name}", replay)
