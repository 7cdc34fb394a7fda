"""The settings. Each page's forms post to the page itself, and name their action in the field `do`."""

from starlette.responses import Response

from sayso.core.errors import Conflict, Invalid, NotFound
from sayso.relay.access import PersonCaller, must_be_owner
from sayso.web.request import PageRequest
from sayso.web.settings import activity, destinations, grants, people, policy, retention, tokens
from sayso.web.settings.forms import Sent
from sayso.web.settings.page import SettingsPage, Shown

_PAGES = {
    "policy": policy.PAGE,
    "people": people.PAGE,
    "destinations": destinations.PAGE,
    "tokens": tokens.PAGE,
    "grants": grants.PAGE,
    "retention": retention.PAGE,
    "activity": activity.PAGE,
    "account": people.OWN_PAGE,
}


async def first_page(request: PageRequest) -> Response:
    return request.go_to("/settings/policy" if (await request.signed_in()).is_owner else "/settings/account")


async def show(request: PageRequest) -> Response:
    return await _render(request, *await _opened(request), 200, {})


async def show_draft(request: PageRequest) -> Response:
    """The page with what a browser has kept of a form. Nothing is saved."""
    return await _render(request, *await _opened(request), 200, {"sent": Sent(request.form)})


async def change(request: PageRequest) -> Response:
    """The result is shown at once and not after a redirect, as it may hold a key that is kept nowhere."""
    caller, page = await _opened(request)
    try:
        if request.form_value("do") not in page.actions:
            raise Invalid("This page has no such action.")
        status, result = 200, await page.actions[request.form_value("do")](request, caller)
    except (Invalid, Conflict, NotFound) as refusal:
        status = refusal.status
        result = {"problem": refusal.message, "sent": Sent(request.form, refusal.fields)}
    return await _render(request, await request.signed_in(), page, status, result)


async def _opened(request: PageRequest) -> tuple[PersonCaller, SettingsPage]:
    caller, page = await request.signed_in(), _PAGES.get(request.http.path_params["page"])
    if page is None:
        raise NotFound("There is no such page.")
    if not page.for_everyone:
        must_be_owner(caller)
    return caller, page


async def _render(
    request: PageRequest, caller: PersonCaller, page: SettingsPage, status: int, result: Shown
) -> Response:
    name = request.http.path_params["page"]
    tabs = [tab for tab, each in _PAGES.items() if each.for_everyone or caller.is_owner]
    frame: Shown = {"tab": name, "tabs": tabs, "done": None, "problem": None, "reveal": None}
    shown = {**frame, "sent": Sent(), **await page.load(request, caller), **result}
    return await request.page(f"settings/{name}.html", status, **shown)
