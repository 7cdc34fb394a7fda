"""`ListTasks`: the wakes that a token asked, newest first."""

from datetime import UTC

from a2a.types import a2a_pb2 as a2a
from a2a.utils.task import apply_history_length, validate_history_length, validate_page_size

from sayso.core.errors import Invalid
from sayso.core.report import withheld
from sayso.core.search import AgentSearch
from sayso.core.validation import parse
from sayso.doors.a2a.tasks import STATES, View
from sayso.relay.access import Agent
from sayso.relay.wakes import history, reports
from sayso.relay.wakes.operations import Relay
from sayso.relay.wakes.save import WakeState
from sayso.scrub import scrub


async def page(relay: Relay, agent: Agent, params: a2a.ListTasksRequest) -> a2a.ListTasksResponse:
    """It collects no answer, so it shows no secret one, and no go-ahead that may yet be another's."""
    search = _search(params)
    if params.status and not search.status:
        return a2a.ListTasksResponse(page_size=search.limit)
    found = await history.page(relay, agent, search)
    tasks = (_task(relay, standing) for standing in found.wakes)
    return a2a.ListTasksResponse(
        tasks=[apply_history_length(task, params) for task in tasks],
        next_page_token=str(found.next_cursor or ""),
        page_size=search.limit,
        total_size=await history.count(relay, agent, search),
    )


def _task(relay: Relay, standing: WakeState) -> a2a.Task:
    wake, shown = standing.wake, reports.shown(relay, standing)
    to_be_had = wake.releases and (wake.uncollected or wake.askers > 1)
    return View.of(wake).task(withheld(shown) if to_be_had else shown)


def _search(params: a2a.ListTasksRequest) -> AgentSearch:
    validate_history_length(params)
    if params.HasField("page_size"):
        validate_page_size(params.page_size)
    if params.page_token and not params.page_token.isdecimal():
        raise Invalid("pageToken: must be the nextPageToken of the page before")
    after = (
        params.status_timestamp_after.ToDatetime(UTC) if params.HasField("status_timestamp_after") else None
    )
    fields = {
        "status": [status for status, state in STATES.items() if state == params.status],
        "thread": scrub(params.context_id) or None,
        "changed_since": after,
        "limit": params.page_size or None,
        "cursor": params.page_token or None,
    }
    return parse(AgentSearch, fields)
