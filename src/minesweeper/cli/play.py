"""`minesweeper play`"""

import contextlib
import errno
import http.client
import os
import threading
import webbrowser
from typing import Annotated

import typer

from minesweeper.cli.console import built_site, fail, out

# Fixed, because the browser keeps games and records for each address and port.
PORT = 8099
_LOOPBACK = "127.0.0.1"


def play(
    port: Annotated[
        int,
        typer.Option(
            metavar="N", min=0, max=65535, help="Each port has its own games and records."
        ),
    ] = PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the URL.")] = False,
) -> None:
    """Serve the game on this computer and open it."""
    # Imported here so that the other commands start without them.
    import uvicorn

    from minesweeper.web.server import SIGNATURE, listen, site_app

    site = built_site()
    try:
        listener = listen(_LOOPBACK, port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            fail(f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}. Try --port N.")
        if not _answers_with(SIGNATURE, port):
            fail(
                f"Another program is using port {port}. Stop it, or choose a port with --port N.\n"
                "The browser keeps games and records for each port, so stay with the one you pick."
            )
        _announce("Minesweeper is already running at", port, no_browser)
        return
    config = uvicorn.Config(site_app(site), log_level="warning", timeout_graceful_shutdown=1)
    _announce("Minesweeper is at", listener.getsockname()[1], no_browser)
    out.print("Press Ctrl+C to stop.", style="dim")
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _answers_with(header: str, port: int) -> bool:
    try:
        with contextlib.closing(http.client.HTTPConnection(_LOOPBACK, port, timeout=3)) as other:
            other.request("HEAD", "/")
            return other.getresponse().getheader(header) is not None
    except (OSError, http.client.HTTPException):
        return False


def _announce(words: str, port: int, no_browser: bool) -> None:
    url = f"http://{_LOOPBACK}:{port}/"
    out.print(f"{words} {url}", style="bold")
    if not no_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(url,)).start()
