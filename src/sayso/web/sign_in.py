"""Signing in, by a one-time link or a person's key, and out."""

import re

from starlette.responses import RedirectResponse, Response

from sayso.core.errors import Forbidden, Unauthorized
from sayso.relay import access
from sayso.relay.workspace import sign_in
from sayso.relay.workspace.sign_in import Session
from sayso.web import devices
from sayso.web.visit import COOKIE, Visit

_OUR_PAGE = re.compile(r"/(wakes/\w+|history|settings(/\w+)?)?(\?[\w=&%+,.*-]*)?", re.ASCII)


async def ask_for_key(visit: Visit, problem: str | None = None, *, resume: bool = False) -> Response:
    """With `resume`, a browser that is still signed in goes straight on."""
    status = 401 if problem else 200
    return await visit.page("sign_in.html", status, then=_then(visit), problem=problem, resume=resume)


async def offer(visit: Visit) -> Response:
    """Only a button, as a chat's link preview opens this page too."""
    try:
        person = await sign_in.invited(visit.relay, visit.request.path_params["code"], visit.address)
    except Unauthorized as spent:
        return await _instead(visit, spent)
    return await visit.page("welcome.html", person=person)


async def with_link(visit: Visit) -> Response:
    visit.must_come_from_our_page()
    try:
        session = await sign_in.start_with_link(
            visit.relay, visit.request.path_params["code"], visit.address, _device(visit)
        )
    except Unauthorized as spent:
        return await _instead(visit, spent)
    return _enter(visit, session)


async def with_key(visit: Visit) -> Response:
    """A link may be pasted in place of a key, for a browser that links do not open in."""
    visit.must_come_from_our_page()
    relay, key = visit.relay, visit.typed("key").strip()
    if not key:
        return await ask_for_key(visit, "Paste your key, or a sign-in link.")
    try:
        if code := key.partition("/sign-in/")[2]:
            session = await sign_in.start_with_link(relay, code, visit.address, _device(visit))
        else:
            human = await access.human(relay, key, visit.address, "web")
            session = await sign_in.start(relay, human, _device(visit))
    except (Unauthorized, Forbidden) as refusal:
        return await ask_for_key(visit, refusal.message)
    return _enter(visit, session)


async def leave(visit: Visit) -> Response:
    visit.must_come_from_our_page()
    await sign_in.end(visit.relay, visit.session.secret)
    response = visit.go_to("/")
    response.delete_cookie(COOKIE, visit.cookie_path)
    return response


async def _instead(visit: Visit, spent: Unauthorized) -> Response:
    """Whoever follows their link a second time is most likely still signed in."""
    return await ask_for_key(visit, spent.message, resume=True)


def _device(visit: Visit) -> str:
    return devices.name(visit.request.headers.get("user-agent", ""), visit.address)


def _then(visit: Visit) -> str:
    wanted = visit.typed("then")
    return wanted if _OUR_PAGE.fullmatch(wanted) else "/"


def _enter(visit: Visit, session: Session) -> Response:
    """The cookie is `Lax`, so that a link in a chat opens signed in. No GET changes anything."""
    request = visit.request
    encrypted = request.headers.get("origin", request.url.scheme).startswith("https")
    response = RedirectResponse(f"{visit.root}/s/{session.page_key}{_then(visit)}", 303)
    response.set_cookie(
        COOKIE,
        session.cookie,
        sign_in.SESSION_LIFE,
        path=visit.cookie_path,
        secure=encrypted,
        httponly=True,
        samesite="lax",
    )
    return response
