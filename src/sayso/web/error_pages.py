"""A browser gets a page for every error, wherever it arose. A program gets the error as it is."""

import json
import re
from contextlib import suppress
from functools import partial
from urllib.parse import quote

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sayso.core.errors import Refusal
from sayso.relay import Relay
from sayso.web.request import PageHandler, PageRequest, route

_KEYED = re.compile(r"(?:/s/(?P<page_key>[^/]+))?(?P<path>.*)", re.DOTALL)
_UP_TO_THE_LAST_WORD = re.compile(r".*[\w-]", re.ASCII | re.DOTALL)
_KEPT_HEADERS = ("allow", "retry-after", "www-authenticate")
_WORDS = {
    401: "This address is for programs, which send a token with their request.",
    404: "There is no page at this address.",
    405: "This address cannot be opened in this way. Nothing was changed.",
    500: "Sayso failed. Its log says why.",
}


class ErrorPages:
    def __init__(self, app: ASGIApp, relay: Relay, pages: list[BaseRoute]) -> None:
        self._app, self._relay = app, relay
        self._pages = [each for each in pages if isinstance(each, Route)]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_a_browser = scope["type"] == "http" and _is_a_browser(dict(reversed(scope["headers"])))
        await (self._for_a_browser if is_a_browser else self._app)(scope, receive, send)

    async def _for_a_browser(self, scope: Scope, receive: Receive, send: Send) -> None:
        page_key, path = _KEYED.findall(scope["path"])[0]

        async def answer(handler: PageHandler) -> None:
            """Send a page, with a page's security headers."""
            as_a_get = {**scope, "method": "GET", "path_params": {"page_key": page_key}}
            await route(self._relay, "/", get=handler).app(as_a_get, receive, send)

        if scope["method"] == "GET" and (mended := _mended(path)) != path and self._is_ours(mended):
            await answer(partial(_go_to, mended))
            return
        reply = _Reply(send)
        try:
            await self._app(dict(scope), receive, reply.send)
        except Exception:
            if not reply.was_passed_on:
                await answer(partial(_show, 500, Headers(), _WORDS[500], go_on=False))
            raise
        if not reply.was_passed_on:
            go_on = reply.status == 405 and self._is_ours(path)
            await answer(partial(_show, reply.status, reply.headers, reply.words, go_on=go_on))

    def _is_ours(self, path: str) -> bool:
        return any(each.path_regex.fullmatch(path) for each in self._pages)


class _Reply:
    """Passes a response on, unless it is an error that is not a page."""

    def __init__(self, send: Send) -> None:
        self._send, self._body = send, b""
        self.status, self.headers, self.was_passed_on = 500, Headers(), False

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self.status, self.headers = message["status"], Headers(raw=message.get("headers", []))
            self.was_passed_on = self.status < 400 or "text/html" in self.headers.get("content-type", "")
        if self.was_passed_on:
            await self._send(message)
        else:
            self._body += message.get("body", b"")

    @property
    def words(self) -> str:
        try:
            return _WORDS.get(self.status) or str(json.loads(self._body)["error"]["message"])
        except (ValueError, LookupError, TypeError):
            return "This address is for programs, and it refused the request."


def _is_a_browser(headers: dict[bytes, bytes]) -> bool:
    """Java's own HTTP client asks for HTML first too. A browser never sends a token by itself."""
    if not headers.get(b"accept", b"").startswith(b"text/html"):
        return False
    has_a_token = headers.get(b"authorization", b"").lower().startswith(b"bearer") or b"x-api-key" in headers
    return not (has_a_token or headers.get(b"user-agent", b"").startswith(b"Java/"))


def _mended(path: str) -> str:
    """Without a final slash, or the punctuation that a chat took for part of a link."""
    found = _UP_TO_THE_LAST_WORD.match(path)
    return found[0] if found else "/"


async def _go_to(path: str, request: PageRequest) -> Response:
    query = request.http.scope["query_string"].decode("latin-1")
    return request.go_to(quote(path) + (f"?{query}" if query else ""))


async def _show(status: int, headers: Headers, words: str, request: PageRequest, *, go_on: bool) -> Response:
    """With `go_on`, a browser that is signed in goes to the inbox: it has reloaded the result of a form."""
    if status < 500:
        with suppress(Refusal):
            await request.signed_in()
    refusal = {"status": status, "message": words}
    response = await request.page("refused.html", status, refusal=refusal, resume=go_on, then="/")
    response.headers.update({name: headers[name] for name in _KEPT_HEADERS if name in headers})
    return response
