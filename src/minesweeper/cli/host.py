"""`minesweeper host`"""

import contextlib
import errno
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from minesweeper.cli.console import built_site, fail, out

PORT = 8100
_EXTRA = (
    "alembic",
    "confusable_homoglyphs",
    "ifaddr",
    "openskill",
    "segno",
    "sqlalchemy",
    "websockets",
)


def host(
    bind: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets your network in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free one.")
    ] = PORT,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="MINESWEEPER_DATABASE",
            help="An SQLite file or postgresql://USER@HOST/NAME. By default, a file of your own.",
        ),
    ] = None,
    maker_key: Annotated[
        str,
        typer.Option(
            metavar="KEY",
            envvar="MINESWEEPER_MAKER_KEY",
            show_default=False,
            help="Only those who type this can make rooms and clubs. 12 to 100 characters.",
        ),
    ] = "",
    trusted_proxies: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESSES",
            help="Whose X-Forwarded-For is believed, with commas between. By default, loopback.",
        ),
    ] = None,
) -> None:
    """Host races and tournaments."""
    if not all(map(find_spec, _EXTRA)):
        fail("Hosting needs the host extra. In the clone, run: pip install '.[host]'")
    from minesweeper.host import server
    from minesweeper.host.errors import StoreError
    from minesweeper.host.store.database import Store
    from minesweeper.web.server import listen

    site = built_site()
    try:
        listener = listen(bind, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {port} is in use. Stop what is using it, or choose another with --port N.")
        fail(f"Cannot listen on {bind}, port {port}: {error.strerror}. Check --bind and --port.")
    try:
        store = Store(database or _own_file())
    except StoreError as error:
        fail(f"Cannot open the database: {error.driver_message}")

    address, port = listener.getsockname()[:2]
    everywhere = address in ("0.0.0.0", "::")
    names = {"0.0.0.0": [*server.network_addresses(), "127.0.0.1"], "::": ["::1"]}
    first, *others = (
        f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"
        for name in names.get(address, [address])
    )
    app = server.host_app(
        site, store, shared_origin=first if everywhere else "", maker_key=maker_key
    )
    out.print(f"Make a room at {first}/rooms/", style="bold")
    for origin in others:
        out.print(f"or at {origin}/rooms/")
    if address.startswith("127.") or address == "::1":
        out.print("Only this computer can reach it. To let your network in, add --bind 0.0.0.0")
    out.print(f"Results are kept in {store.name}. Press Ctrl+C to stop.", style="dim")
    with contextlib.closing(store):
        server.run(app, listener, trusted_proxies)


def _own_file() -> str:
    """In one place wherever the command is run from, so that a restart finds its rooms."""
    folder = Path(typer.get_app_dir("minesweeper"))
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        fail(f"Cannot make {folder}: {error.strerror}. Choose a file with --database.")
    return str(folder / "rooms.sqlite3")
