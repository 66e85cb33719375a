"""Has each request and socket answered in its visitor's language."""

from collections.abc import Mapping

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from minesweeper.text.language import Language, current, speaking
from minesweeper.text.languages import accepted, choose

# The setting is in the browser's storage, so room/language.js copies it into this cookie.
_COOKIE = "minesweeper-lang"


def language_query(request: HTTPConnection) -> str:
    """What a link needs in order to keep the language that this address asks for."""
    return f"?lang={current.get().tag}" if "lang" in request.query_params else ""


class Languages:
    def __init__(self, app: ASGIApp, languages: Mapping[str, Language]) -> None:
        self._app, self._languages = app, languages

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        language = self._choose(HTTPConnection(scope))

        async def declaring(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                # The solo site's files are the same for everyone.
                if message["status"] >= 400 or scope["path"].startswith(("/rooms", "/clubs")):
                    headers.add_vary_header("Accept-Language, Cookie")
                    if headers.get("content-type", "").startswith(("text/html", "text/plain")):
                        headers["Content-Language"] = language.tag
            await send(message)

        with speaking(language):
            await self._app(scope, receive, declaring if scope["type"] == "http" else send)

    def _choose(self, request: HTTPConnection) -> Language:
        asked = request.query_params.get("lang", ""), request.cookies.get(_COOKIE, "")
        usual = accepted(request.headers.get("accept-language", ""))
        return self._languages[choose([*(it[:40] for it in asked), *usual], self._languages)]
