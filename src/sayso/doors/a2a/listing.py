"""`ListTasks`: the wakes that a token asked, newest first."""

from datetime import UTC

from a2a.types import a2a_pb2 as a2a
from a2a.utils.task import apply_history_length, validate_history_length, validate_page_size

from sayso.core.errors import Invalid
from sayso.core.report import without_answer
from sayso.core.search import AgentSearch
from sayso.core.validation import parse
from sayso.doors.a2a.tasks import STATES, TaskView
from sayso.relay import Relay, WakeState, history, reports
from sayso.relay.access import Agent
from sayso.scrub import scrub


async def page(relay: Relay, agent: Agent, params: a2a.ListTasksRequest) -> a2a.ListTasksResponse:
    """A list collects nothing, so it leaves out secret answers and a go-ahead that may be another's."""
    search = _search(params)
    if params.status and not search.status:
        return a2a.ListTasksResponse(page_size=search.limit)
    found = await history.page(relay, agent, search)
    tasks = (_task(relay, state) for state in found.wakes)
    return a2a.ListTasksResponse(
        tasks=[apply_history_length(task, params) for task in tasks],
        next_page_token=str(found.next_cursor or ""),
        page_size=search.limit,
        total_size=await history.count(relay, agent, search),
    )


def _task(relay: Relay, state: WakeState) -> a2a.Task:
    wake, shown = state.wake, reports.for_person(relay, state)
    is_collectable = wake.is_go_ahead and (wake.uncollected or wake.askers > 1)
    return TaskView.of(wake).task(without_answer(shown) if is_collectable else shown)


def _search(params: a2a.ListTasksRequest) -> AgentSearch:
    validate_history_length(params)
    if params.HasField("page_size"):
        validate_page_size(params.page_size)
    if params.page_token and not params.page_token.isdecimal():
        raise Invalid("pageToken: must be the nextPageToken of the page before")
    is_dated = params.HasField("status_timestamp_after")
    fields = {
        "status": [status for status, state in STATES.items() if state == params.status],
        "thread": scrub(params.context_id) or None,
        "changed_since": params.status_timestamp_after.ToDatetime(UTC) if is_dated else None,
        "limit": params.page_size or None,
        "cursor": params.page_token or None,
    }
    return parse(AgentSearch, fields)
