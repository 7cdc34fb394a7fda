"""The inbox: every wake that waits for an answer."""

from starlette.responses import Response

from sayso.core.ask import Ask
from sayso.core.request import Severity
from sayso.core.search import Search
from sayso.core.validation import parse
from sayso.relay.access import Agent
from sayso.relay.runtime.waiters import Asker
from sayso.relay.wakes import history
from sayso.web.glance import glance
from sayso.web.visit import Visit

_TEST_QUESTION = {
    "question": "This is a test. Can you answer from here?",
    "context_summary": "An agent’s question looks like this. Nothing happens, whichever you pick.",
    "diff_snippet": "@@ tonight @@\n-Watch the terminal\n+Sleep, and be asked when it matters",
    "options": [
        {"id": "yes", "label": "Yes, it works", "summary": "An agent would now get your signed decision."},
        {"id": "later", "label": "Not yet", "summary": "You can also add a note, or send only a reply."},
    ],
    "timeout_seconds": "15m",
}


async def show(visit: Visit) -> Response:
    human, relay = await visit.signed_in(), visit.relay
    search = parse(Search, {"status": "open", "cursor": visit.request.query_params.get("cursor") or None})
    found = await history.page(relay, human, search)
    gravest_first = sorted(found.wakes, key=lambda each: -list(Severity).index(each.wake.request.severity))
    whole = search.cursor is None and found.next_cursor is None
    return await visit.page(
        "inbox.html",
        wakes=(glance(standing, relay.clock.now()) for standing in gravest_first),
        waiting=len(found.wakes) if whole else await history.count(relay, human, search),
        next_cursor=found.next_cursor,
        is_first_page=search.cursor is None,
        has_channels=bool(relay.channels),
    )


async def ask_a_test_question(visit: Visit) -> Response:
    """It goes the way of any other, so it rings the chats too."""
    human = await visit.signed_in()
    asked = await visit.relay.ask(
        Agent(human.workspace_id, None, "Sayso"), parse(Ask, _TEST_QUESTION), Asker()
    )
    return visit.go_to(f"/wakes/{asked.wake_id}")
