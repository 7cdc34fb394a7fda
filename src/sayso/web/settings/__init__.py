"""The settings. Each page's forms post to the page itself, and name their action in the field `do`."""

from starlette.responses import Response

from sayso.core.errors import Conflict, Invalid, NotFound
from sayso.relay.access import PersonCaller, must_be_owner
from sayso.web.settings import activity, destinations, grants, people, policy, retention, tokens
from sayso.web.settings.page import Page, Shown
from sayso.web.visit import Visit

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


async def first_page(visit: Visit) -> Response:
    return visit.go_to("/settings/policy" if (await visit.signed_in()).is_owner else "/settings/account")


async def show(visit: Visit) -> Response:
    return await _render(visit, *await _opened(visit), 200, {})


async def change(visit: Visit) -> Response:
    """The result is shown at once and not after a redirect, as it may hold a key that is kept nowhere."""
    human, page = await _opened(visit)
    try:
        if visit.typed("do") not in page.actions:
            raise Invalid("This page has no such action.")
        status, result = 200, await page.actions[visit.typed("do")](visit, human)
    except (Invalid, Conflict, NotFound) as refusal:
        status, result = refusal.status, {"problem": refusal.message, "typed": visit.form}
    return await _render(visit, await visit.signed_in(), page, status, result)


async def _opened(visit: Visit) -> tuple[PersonCaller, Page]:
    human, page = await visit.signed_in(), _PAGES.get(visit.request.path_params["page"])
    if page is None:
        raise NotFound("There is no such page.")
    if not page.for_everyone:
        must_be_owner(human)
    return human, page


async def _render(visit: Visit, human: PersonCaller, page: Page, status: int, result: Shown) -> Response:
    name = visit.request.path_params["page"]
    tabs = [tab for tab, each in _PAGES.items() if each.for_everyone or human.is_owner]
    frame: Shown = {"tab": name, "tabs": tabs, "done": None, "problem": None, "reveal": None, "typed": {}}
    shown = {**frame, **await page.load(visit, human), **result}
    return await visit.page(f"settings/{name}.html", status, **shown)
