import itertools
import os
import secrets
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest
import sqlalchemy as sql

from minesweeper.host.limits import Limits
from minesweeper.host.server import configure, host_app
from minesweeper.host.store.database import Store
from minesweeper.text.language import ENGLISH
from tests.host.client import Client
from tests.serving import serve

QUICK = Limits(countdown_seconds=0, linger_seconds=0, message_burst=10_000)


@pytest.fixture
def postgres():
    """The URL of an empty database."""
    server = os.environ.get("MINESWEEPER_TEST_POSTGRES")
    if not server:
        pytest.skip("there is no PostgreSQL: run scripts/with-postgres scripts/test")
    url, name = sql.make_url(server), f"test_{secrets.token_hex(6)}"
    engine = sql.create_engine(url.set(drivername="postgresql+psycopg"), poolclass=sql.NullPool)
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        yield url.set(database=name).render_as_string(hide_password=False)
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres")
    return f"sqlite:///{tmp_path / 'rooms.db'}"


class Host:
    def __init__(self, url, store, stack, via=None):
        self.url, self.store, self._stack, self._via = url, store, stack, via

    def visit(self, code="", **hello):
        client = Client(f"{self.url}rooms/{code and code + '/'}", via=self._via, **hello)
        return self._stack.enter_context(closing(client))

    def room(self, *names, **plan):
        """A new room's code, its organiser and its players."""
        landing = self.visit()
        landing.send("landing.make", values=plan)
        code = landing.until("go")["go"]
        landing.close()
        organiser = self.visit(code, **landing.secrets)
        return code, organiser, *(self.visit(code).join(name) for name in names)


@pytest.fixture
def start(tmp_path):
    """Start a host in this process, with no countdown and these other limits.

    `language` takes the place of English, and visitors may ask for the `others`.
    """
    site = tmp_path / "site"
    (site / "shell-0").mkdir(parents=True)
    (site / "shell-0" / "room.css").touch()
    (site / "index.html").write_text("<head></head>")
    with ExitStack() as stack:

        def start(
            database=str(tmp_path / "own.db"),
            shared_origin="",
            language=ENGLISH,
            others=(),
            maker_key="",
            **limits,
        ):
            store = stack.enter_context(closing(Store(database)))
            seeds = map(str, itertools.count())
            limits = replace(QUICK, **limits)
            app = host_app(
                site,
                store,
                limits,
                shared_origin=shared_origin,
                seed=seeds.__next__,
                maker_key=maker_key,
                languages={"en": language} | {it.tag: it for it in others},
            )
            config = configure(app, limits)
            config.ws_max_size *= 4  # So that the host's own check of a message's size is reached.
            return Host(stack.enter_context(serve(app, config=config)), store, stack)

        yield start
