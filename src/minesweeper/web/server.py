"""Serves the site, compressed and with caching."""

import gzip
import hashlib
import re
import socket
from functools import cache
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

# Tells a second `minesweeper` that the port is held by us.
SIGNATURE = "X-Minesweeper"
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
# A worker takes its policy from its own response, not from the page.
_WORKER_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"


@cache
def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6, mtime=0)


def _encodings(header: str) -> set[str]:
    """The encodings that an Accept-Encoding header allows. A weight of 0 refuses one."""
    offers = (offer.partition(";") for offer in header.lower().replace(" ", "").split(","))
    return {name for name, _, weight in offers if not re.fullmatch(r"q=0\.?0*", weight)}


def site_route(folder: Path, head: str = "") -> Route:
    """Answer for the files of a built site, from memory: a rebuild cannot mix two versions.

    `head` is markup to add to the head of its page.
    """
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }
    if head:
        files["index.html"] = files["index.html"].replace(b"</head>", f"{head}</head>".encode(), 1)
    brotli = {name[:-3]: files.pop(name) for name in list(files) if name.endswith(".br")}
    tags = {name: f'W/"{hashlib.sha256(data).hexdigest()[:16]}"' for name, data in files.items()}

    async def serve(request: Request) -> Response:
        name = request.path_params["name"] or "index.html"
        if name not in files:
            return PlainTextResponse("There is no such page.", 404)
        headers = {
            # Folders are named after their contents, so what is in them never changes.
            "Cache-Control": "max-age=31536000, immutable" if "/" in name else "no-cache",
            "ETag": tags[name],
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
            SIGNATURE: "1",
        }
        if name.endswith(".js"):
            headers["Content-Security-Policy"] = _WORKER_POLICY
        if tags[name] in request.headers.get("If-None-Match", ""):
            return Response(status_code=304, headers=headers)
        body, accepted = files[name], _encodings(request.headers.get("Accept-Encoding", ""))
        if "br" in accepted and name in brotli:
            body, headers["Content-Encoding"] = brotli[name], "br"
        elif "gzip" in accepted and not name.endswith(".png"):
            body, headers["Content-Encoding"] = await run_in_threadpool(_gzipped, body), "gzip"
        return Response(body, headers=headers, media_type=_TYPES.get(Path(name).suffix))

    return Route("/{name:path}", serve)


def site_app(folder: Path) -> Starlette:
    return Starlette(routes=[site_route(folder)])


def listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    listener = socket.create_server((address, port), family=family)
    # Connections inherit this. Without it a small reply can wait 40 ms to be sent.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
