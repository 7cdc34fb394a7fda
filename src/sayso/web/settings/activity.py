"""Who signed in, who changed which setting, and what was deleted."""

from sayso.core.validation import parse
from sayso.relay import activity
from sayso.relay.access import PersonCaller
from sayso.web.request import PageRequest
from sayso.web.settings import activity_lines
from sayso.web.settings.page import SettingsPage, Shown


async def _load(request: PageRequest, owner: PersonCaller) -> Shown:
    paging, config = parse(activity.Paging, dict(request.http.query_params)), request.relay.config
    page = await activity.page(request.relay, owner, paging)
    # A generator, so that the policies are compared on the thread that renders the page.
    lines = (activity_lines.of(at, event, request.now, config) for at, event in page.events)
    return {"lines": lines, "cursor": paging.cursor, "next_cursor": page.next_cursor}


PAGE = SettingsPage(_load)
