"""One request to a page: who makes it, what they sent, and the security headers of every response."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import unquote, urlsplit

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from sayso.core import endings
from sayso.core.errors import Forbidden, Refusal, Unauthorized, Unavailable
from sayso.core.search import Search
from sayso.core.validation import parse
from sayso.http import origin
from sayso.http.body import read_form
from sayso.relay import Relay, access, history, sign_in
from sayso.relay.access import Guest, PersonCaller
from sayso.web import times
from sayso.web.rendering import render

COOKIE = "sayso_session"

_FORM_BYTES = 2**20
_ANSWER_BYTES = 3 * 2**20  # room for the longest arguments of a tool, percent-encoded
_ZONE_COOKIE = "sayso_zone"  # set by static/sayso.js
_OPEN = parse(Search, {"status": "open"})
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Under `no-referrer` a browser would blank the Origin header, by which our own forms are known.
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
    "X-Robots-Tag": "noindex",
}


@dataclass(slots=True)
class PageRequest:
    relay: Relay
    http: Request
    form: QueryParams = field(default_factory=QueryParams)
    caller: PersonCaller | None = None  # set by `signed_in`
    _open_wakes: int | None = None

    @property
    def root(self) -> str:
        """The path under which a proxy serves us, if any."""
        return urlsplit(self.relay.config.url).path.rstrip("/")

    @property
    def base(self) -> str:
        """The start of our links. It carries the page key, so that pages work without scripts."""
        return f"{self.root}/s/{key}" if (key := self.session.page_key) else self.root

    @property
    def path(self) -> str:
        """The page's path, without the page key."""
        return re.sub(r"^/s/[^/]+|/draft$", "", self.http.url.path)

    @property
    def is_a_refresh(self) -> bool:
        """Whether a script asks, which needs only the parts that can change."""
        return "sayso-refresh" in self.http.headers

    @property
    def session(self) -> sign_in.Session:
        key = self.http.path_params.get("page_key", "")
        page_key = key if key.isascii() and key.isalnum() else ""
        return sign_in.Session(self.http.cookies.get(COOKIE, ""), page_key)

    @property
    def cookie_path(self) -> str:
        """Keeps the session cookie from other applications behind the same proxy."""
        return self.root or "/"

    @property
    def address(self) -> str:
        return origin.address(self.http)

    @property
    def now(self) -> times.Now:
        return times.Now(self.relay.clock.now(), times.zone(unquote(self.http.cookies.get(_ZONE_COOKIE, ""))))

    def form_value(self, name: str) -> str:
        """A field of the form, without the carriage returns that browsers add."""
        return self.form.get(name, "").replace("\r\n", "\n")

    async def signed_in(self) -> PersonCaller:
        if self.http.method == "POST":
            self.must_come_from_our_page()
        self.caller = await access.person(self.relay, self.session.secret, self.address, "web")
        return self.caller

    async def reader(self) -> tuple[PersonCaller | Guest, str]:
        """Who has come to a wake's page, by its id or by a delivery's link, and the wake's id."""
        if link := self.http.path_params.get("link"):
            guest = await access.guest(self.relay, link)
            return guest, guest.wake_id
        return await self.signed_in(), self.http.path_params["wake_id"]

    def must_come_from_our_page(self) -> None:
        if not origin.is_same_origin(self.http, self.relay.config):
            raise Forbidden("That form came from another site, so nothing was changed.")

    async def open_wakes(self) -> int:
        """How many wait for whoever is signed in. Counted once, as that reads each of them."""
        if self.caller and self._open_wakes is None:
            self._open_wakes = await history.count(self.relay, self.caller, _OPEN)
        return self._open_wakes or 0

    async def page(self, template: str, status: int = 200, /, **shown: object) -> Response:
        """Render a template, on a thread, as a long diff takes a while."""
        open_wakes = 0
        with suppress(Unavailable):  # the page may say just that, or show a key that is kept nowhere
            open_wakes = await self.open_wakes()
        frame = {
            "open_wakes": open_wakes,
            "root": self.root,
            "base": self.base,
            "path": self.path,
            "is_posted": self.http.method == "POST",
            "page_key": self.session.page_key,
            "me": self.caller,
            "now": self.now,
            "bots": self.relay.bots,
            "titles": self.relay.config.channel_titles,
            "where": partial(endings.where, titles=self.relay.config.channel_titles),
        }
        return HTMLResponse(await asyncio.to_thread(render, template, frame | shown), status)

    def go_to(self, path: str) -> Response:
        """A script that sent a form is told where to go, as it cannot read a redirect."""
        if "sayso-script" in self.http.headers:
            return Response(status_code=204, headers={"Location": self.base + path})
        return RedirectResponse(self.base + path, 303)


PageHandler = Callable[[PageRequest], Awaitable[Response]]


def route(
    relay: Relay, path: str, *, get: PageHandler | None = None, post: PageHandler | None = None
) -> Route:
    handlers = {method: each for method, each in {"GET": get, "HEAD": get, "POST": post}.items() if each}

    async def endpoint(http: Request) -> Response:
        request = PageRequest(relay, http)
        try:
            if http.method == "POST":
                most = _ANSWER_BYTES if http.path_params.keys() & {"wake_id", "link"} else _FORM_BYTES
                request.form = await read_form(http, most)
            response = await handlers[http.method](request)
        except Unauthorized:
            response = await _sign_in_first(request)
        except Refusal as refusal:
            response = await request.page("refused.html", refusal.status, refusal=refusal)
        response.headers.update(_HEADERS)
        return response

    return Route(path, endpoint, methods=list(handlers), include_in_schema=False)


async def _sign_in_first(request: PageRequest) -> Response:
    """The sign-in form, which then leads to the page that was asked for."""
    sent, query = request.http.method == "POST", request.http.url.query
    return await request.page(
        "sign_in.html",
        200 if request.path == "/" else 401,
        then=request.path + (f"?{query}" if query else ""),
        problem="You are signed out, so that was not sent. Sign in, then send it again." if sent else None,
        resume=not sent,
    )
