"""The history page, with what still needs attention first."""

import asyncio
from urllib.parse import urlencode

from starlette.responses import Response, StreamingResponse

from sayso.core.limits import DAY
from sayso.core.outcome_groups import OutcomeGroup, filed_under
from sayso.core.search import Search
from sayso.core.validation import parse
from sayso.core.wake import Status, Wake
from sayso.relay import WakeState, export, history
from sayso.web import chart
from sayso.web.request import PageRequest
from sayso.web.wake_list import list_item

_FILTERS = ("q", "status", "severity", "agent", "period", "token")
_PERIODS = {"day": DAY, "week": 7 * DAY, "month": 30 * DAY}
_OPEN_SHOWN = 10  # above the ended wakes, with a link to the rest
_MISSED = OutcomeGroup.MISSED.endings


async def show(request: PageRequest) -> Response:
    caller, relay, now = await request.signed_in(), request.relay, request.now
    filters, search = _filters(request), _search(request)
    statuses = search.status or frozenset(Status)
    opened = frozenset(status for status in statuses if status.is_open)
    ended = statuses - opened

    waiting: list[WakeState] = []
    more_are_waiting = False
    if opened and ended and search.cursor is None:
        open_only = search.model_copy(update={"status": opened, "limit": _OPEN_SHOWN})
        first = await history.page(relay, caller, open_only)
        waiting, more_are_waiting = first.wakes, first.next_cursor is not None
    found = await history.page(relay, caller, search.model_copy(update={"status": ended or opened}))

    groups: dict[str, list[WakeState]] = {"waiting": waiting, "unheard": [], "missed": [], "settled": []}
    for state in found.wakes:
        groups[_group(state.wake)].append(state)
    times = [] if filters or search.cursor else await history.times(relay, caller, chart.start(now))
    missed_today = sum(ending in _MISSED and asked > now.at - DAY for asked, _, ending in times)
    return await request.page(
        "history.html",
        groups={name: (list_item(relay, each) for each in group) for name, group in groups.items() if group},
        more_are_waiting=more_are_waiting,
        next_cursor=found.next_cursor,
        filters=filters,
        token_name=search.token and await history.token_name(relay, caller, search.token),
        query=lambda **changed: urlencode({name: each for name, each in (filters | changed).items() if each}),
        chart=await asyncio.to_thread(chart.of, times, now),
        missed_today=missed_today,
        missed_further_back=missed_today > len(groups["missed"]) + len(groups["unheard"]),
    )


async def download(request: PageRequest, suffix: str) -> Response:
    caller, now = await request.signed_in(), request.now
    lines, media_type = export.FORMATS[suffix]
    headers = {"Content-Disposition": f'attachment; filename="sayso-{now.local(now.at):%Y-%m-%d}.{suffix}"'}
    return StreamingResponse(lines(request.relay, caller, _search(request)), 200, headers, media_type)


def _group(wake: Wake) -> str:
    if wake.outcome is None:
        return "waiting"
    if filed_under(wake) not in _MISSED:
        return "settled"
    return "unheard" if wake.outcome.unheard else "missed"


def _filters(request: PageRequest) -> dict[str, str]:
    given = request.http.query_params
    return {name: value for name in _FILTERS if (value := given.get(name, "").strip())}


def _search(request: PageRequest) -> Search:
    filters = _filters(request)
    period = _PERIODS.get(filters.get("period", ""))
    since = request.now.local(request.now.at - period) if period else None
    agent, cursor = filters.pop("agent", None), request.http.query_params.get("cursor")
    return parse(Search, {**filters, "agent_part": agent, "since": since, "cursor": cursor})
