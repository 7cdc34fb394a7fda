"""Signing in, by a one-time link or a person's key, and out."""

import re
from contextlib import suppress
from urllib.parse import quote

from starlette.responses import RedirectResponse, Response

from sayso.core.errors import Forbidden, Unauthorized
from sayso.relay import access, policy, sign_in
from sayso.web import devices
from sayso.web.request import COOKIE, PageRequest

# A download or a picture leads to the page that it belongs to: only a page can keep the session's page key.
_OUR_PAGE = re.compile(
    r"(?P<page>/(wakes/\w+|agents|history|settings(/\w+)?)?)([./]\w+)?(?P<query>\?[!-~]*)?", re.ASCII
)
_PASTED_LINK = re.compile(r"/sign-in/([\w-]+)", re.ASCII)


async def ask_for_key(request: PageRequest, problem: str | None = None, **shown: object) -> Response:
    shown = {"then": _then(request), "problem": problem} | shown
    return await request.page("sign_in.html", 401 if problem else 200, **shown)


async def offer(request: PageRequest) -> Response:
    """Show a button, and do not sign in yet: a chat's link preview opens this page too."""
    try:
        person = await sign_in.invited(request.relay, request.http.path_params["code"], request.address)
    except Unauthorized as spent:
        return await _link_is_used(request, spent)
    with suppress(Unauthorized):
        await request.signed_in()
    has_a_cookie = bool(request.session.cookie)
    return await request.page("welcome.html", person=person, has_a_cookie=has_a_cookie, **_resuming(request))


async def with_link(request: PageRequest) -> Response:
    request.must_come_from_our_page()
    code = request.http.path_params["code"]
    try:
        session = await sign_in.start_with_link(request.relay, code, request.address, _device(request))
    except Unauthorized as spent:
        return await _link_is_used(request, spent)
    return await _enter(request, session)


async def with_key(request: PageRequest) -> Response:
    """A link may be pasted in place of a key, for a browser that links do not open in."""
    request.must_come_from_our_page()
    relay, key = request.relay, request.form_value("key").strip()
    if not key:
        return await ask_for_key(request, "Paste your key, or a sign-in link.")
    link = _PASTED_LINK.search(key)
    try:
        if link:
            session = await sign_in.start_with_link(relay, link[1], request.address, _device(request))
        else:
            caller = await access.person(relay, key, request.address, "web")
            session = await sign_in.start(relay, caller, _device(request))
    except (Unauthorized, Forbidden) as refusal:
        invitee = await sign_in.invitee(relay, link[1]) if link else None
        return await ask_for_key(request, refusal.message, invitee=invitee)
    return await _enter(request, session)


async def sign_out(request: PageRequest) -> Response:
    request.must_come_from_our_page()
    await sign_in.end(request.relay, request.session.secret)
    response = request.go_to("/")
    response.delete_cookie(COOKIE, request.cookie_path)
    return response


async def _link_is_used(request: PageRequest, spent: Unauthorized) -> Response:
    """A person who follows their own link a second time is most likely still signed in, and goes on."""
    invitee = await sign_in.invitee(request.relay, request.http.path_params["code"])
    with suppress(Unauthorized):
        caller = await request.signed_in()
        if invitee is None or invitee.person.id == caller.person.id:
            return request.go_to("/")
    return await ask_for_key(request, spent.message, invitee=invitee, **_resuming(request))


def _resuming(request: PageRequest) -> dict[str, object]:
    """A link has no page key. The page's script opens it again with one, to show who is signed in here."""
    return {"resume": True, "then": f"/sign-in/{quote(request.http.path_params['code'], safe='')}"}


def _device(request: PageRequest) -> str:
    return devices.name(request.http.headers.get("user-agent", ""), request.address)


def _then(request: PageRequest) -> str:
    """Where signing in leads. An address that only takes a form leads to the inbox."""
    wanted = _OUR_PAGE.fullmatch(request.form_value("then"))
    return wanted.expand(r"\g<page>\g<query>") if wanted else "/"


async def _enter(request: PageRequest, session: sign_in.Session) -> Response:
    """The cookie is `Lax`, so that a link in a chat opens signed in. No GET changes anything."""
    person = await access.person(request.relay, session.secret, request.address, "web")
    await policy.note_zone(request.relay, person, request.now.zone.key)
    encrypted = request.http.headers.get("origin", request.http.url.scheme).startswith("https")
    response = RedirectResponse(f"{request.root}/s/{session.page_key}{_then(request)}", 303)
    response.set_cookie(
        COOKIE,
        session.cookie,
        sign_in.SESSION_LIFE,
        path=request.cookie_path,
        secure=encrypted,
        httponly=True,
        samesite="lax",
    )
    return response
