"""The morning view: what happened, with what still needs attention first."""

import asyncio
from collections.abc import AsyncIterator, Callable
from urllib.parse import urlencode

from starlette.responses import Response, StreamingResponse

from sayso.core.limits import DAY
from sayso.core.search import Search
from sayso.core.validation import parse
from sayso.core.wake import Status
from sayso.relay.access import PersonCaller
from sayso.relay.wakes import export, history
from sayso.relay.wakes.operations import Relay
from sayso.relay.wakes.save import WakeState
from sayso.web import chart
from sayso.web.glance import MISSED, glance
from sayso.web.visit import Visit

_FILTERS = ("q", "status", "severity", "agent", "period")
_PERIODS = {"day": DAY, "week": 7 * DAY, "month": 30 * DAY}
_OPEN_SHOWN = 10  # above the ended ones; the rest are a link away


async def show(visit: Visit) -> Response:
    human, relay, now = await visit.signed_in(), visit.relay, visit.now
    filters, search = _filters(visit), _search(visit)
    statuses = search.status or frozenset(Status)
    opened = frozenset(status for status in statuses if status.is_open)
    ended = statuses - opened

    waiting: list[WakeState] = []
    more_are_waiting = False
    if opened and ended and search.cursor is None:
        first = await history.page(
            relay, human, search.model_copy(update={"status": opened, "limit": _OPEN_SHOWN})
        )
        waiting, more_are_waiting = first.wakes, first.next_cursor is not None
    found = await history.page(relay, human, search.model_copy(update={"status": ended or opened}))

    groups: dict[str, list[WakeState]] = {"waiting": waiting, "missed": [], "settled": []}
    for standing in found.wakes:
        wake = standing.wake
        groups["waiting" if wake.is_open else "missed" if wake.status in MISSED else "settled"].append(
            standing
        )
    times = [] if filters or search.cursor else await history.times(relay, human, chart.start(now))
    missed_today = sum(status in MISSED and asked > now.at - DAY for asked, _, status in times)
    return await visit.page(
        "history.html",
        groups={name: (glance(each, now.at) for each in group) for name, group in groups.items() if group},
        more_are_waiting=more_are_waiting,
        next_cursor=found.next_cursor,
        filters=filters,
        query=lambda **changed: urlencode(filters | changed),
        chart=await asyncio.to_thread(chart.of, times, now) if times else None,
        missed=",".join(MISSED),
        missed_today=missed_today,
        missed_further_back=missed_today > len(groups["missed"]),  # than this page reaches
    )


async def as_csv(visit: Visit) -> Response:
    return await _download(visit, export.spreadsheet, "text/csv", "csv")


async def as_json_lines(visit: Visit) -> Response:
    return await _download(visit, export.json_lines, "application/x-ndjson", "jsonl")


async def _download(
    visit: Visit,
    lines: Callable[[Relay, PersonCaller, Search], AsyncIterator[str]],
    media_type: str,
    suffix: str,
) -> Response:
    human, now = await visit.signed_in(), visit.now
    headers = {"Content-Disposition": f'attachment; filename="sayso-{now.local(now.at):%Y-%m-%d}.{suffix}"'}
    return StreamingResponse(lines(visit.relay, human, _search(visit)), 200, headers, media_type)


def _filters(visit: Visit) -> dict[str, str]:
    given = visit.request.query_params
    return {name: value for name in _FILTERS if (value := given.get(name, "").strip())}


def _search(visit: Visit) -> Search:
    filters = _filters(visit)
    period = _PERIODS.get(filters.get("period", ""))
    since = visit.now.local(visit.now.at - period) if period else None
    return parse(
        Search, {**filters, "since": since, "cursor": visit.request.query_params.get("cursor") or None}
    )
