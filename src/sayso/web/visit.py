"""One request to a page: who makes it, what they sent, and what guards every response."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from sayso.core.errors import Forbidden, Refusal, Unauthorized
from sayso.http import origin
from sayso.http.body import read_body
from sayso.relay import access
from sayso.relay.access import Guest, PersonCaller
from sayso.relay.wakes.operations import Relay
from sayso.relay.workspace.sign_in import Session
from sayso.web import times
from sayso.web.rendering import render

COOKIE = "sayso_session"

_FORM_BYTES = 2**20
_ZONE_COOKIE = "sayso_zone"  # set by static/sayso.js
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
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
class Visit:
    relay: Relay
    request: Request
    form: QueryParams = field(default_factory=QueryParams)
    human: PersonCaller | None = None  # once `signed_in` has found them

    @property
    def root(self) -> str:
        """The path under which a proxy serves us, if any."""
        return urlsplit(self.relay.config.url).path.rstrip("/")

    @property
    def base(self) -> str:
        """What our links start with. They carry the page key on, so that no script is needed for that."""
        return f"{self.root}/s/{key}" if (key := self.session.page_key) else self.root

    @property
    def path(self) -> str:
        """Without the page key."""
        return re.sub(r"^/s/[^/]+", "", self.request.url.path)

    @property
    def session(self) -> Session:
        key = self.request.path_params.get("page_key", "")
        return Session(self.request.cookies.get(COOKIE, ""), key if key.isascii() and key.isalnum() else "")

    @property
    def cookie_path(self) -> str:
        """Other applications behind the same proxy are not sent the session."""
        return self.root or "/"

    @property
    def address(self) -> str:
        return origin.address(self.request)

    @property
    def now(self) -> times.Now:
        return times.Now(
            self.relay.clock.now(), times.zone(unquote(self.request.cookies.get(_ZONE_COOKIE, "")))
        )

    def typed(self, name: str) -> str:
        """A field of the form, without the carriage returns that browsers add."""
        return self.form.get(name, "").replace("\r\n", "\n")

    async def signed_in(self) -> PersonCaller:
        if self.request.method == "POST":
            self.must_come_from_our_page()
        self.human = await access.human(self.relay, self.session.secret, self.address, "web")
        return self.human

    async def reader(self) -> tuple[PersonCaller | Guest, str]:
        """Who has come to a wake's page, by its id or by a delivery's link, and the wake's id."""
        if link := self.request.path_params.get("link"):
            guest = await access.guest(self.relay, link)
            return guest, guest.wake_id
        return await self.signed_in(), self.request.path_params["wake_id"]

    def must_come_from_our_page(self) -> None:
        if not origin.is_same_origin(self.request, self.relay.config):
            raise Forbidden("That form came from another site, so nothing was changed.")

    async def page(self, template: str, status: int = 200, /, **shown: object) -> Response:
        """Rendered on a thread, as a long diff takes a while."""
        frame = {
            "root": self.root,
            "base": self.base,
            "path": self.path,
            "page_key": self.session.page_key,
            "me": self.human,
            "now": self.now,
        }
        return HTMLResponse(await asyncio.to_thread(render, template, frame | shown), status)

    def go_to(self, path: str) -> Response:
        return RedirectResponse(self.base + path, 303)


Handler = Callable[[Visit], Awaitable[Response]]


def route(relay: Relay, path: str, *, get: Handler | None = None, post: Handler | None = None) -> Route:
    handlers = {method: each for method, each in {"GET": get, "HEAD": get, "POST": post}.items() if each}

    async def endpoint(request: Request) -> Response:
        visit = Visit(relay, request)
        try:
            if request.method == "POST":
                visit.form = QueryParams((await read_body(request, _FORM_BYTES)).decode(errors="replace"))
            response = await handlers[request.method](visit)
        except Unauthorized:
            response = await _sign_in_first(visit)
        except Refusal as refusal:
            response = await visit.page("refused.html", refusal.status, refusal=refusal)
        response.headers.update(_HEADERS)
        return response

    return Route(path, endpoint, methods=list(handlers), include_in_schema=False)


async def _sign_in_first(visit: Visit) -> Response:
    """Shown in place of the page that was asked for, to which it then leads."""
    request = visit.request
    sent = request.method == "POST"
    return await visit.page(
        "sign_in.html",
        200 if visit.path == "/" else 401,
        then=visit.path + (f"?{request.url.query}" if request.url.query else ""),
        problem="You are signed out, so that was not sent. Sign in, then send it again." if sent else None,
        resume=not sent,
    )
