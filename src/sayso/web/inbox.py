"""The inbox: every wake that waits for an answer."""

from collections import Counter

from starlette.responses import Response

from sayso.core import flood, limits
from sayso.core.ask import Ask
from sayso.core.request import Severity
from sayso.core.search import Search
from sayso.core.validation import parse
from sayso.core.wake import Wake
from sayso.relay import Asker, devices, dismissing, history, mute
from sayso.relay.access import Agent
from sayso.web.request import PageRequest
from sayso.web.wake_list import list_item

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


async def show(request: PageRequest) -> Response:
    caller, relay = await request.signed_in(), request.relay
    search = parse(Search, {"status": "open", "cursor": request.http.query_params.get("cursor")})
    found = await history.page(relay, caller, search)
    gravest_first = sorted(found.wakes, key=lambda each: -list(Severity).index(each.wake.request.severity))
    all_on_this_page = search.cursor is None and found.next_cursor is None
    return await request.page(
        "inbox.html",
        wakes=(list_item(relay, state) for state in gravest_first),
        waiting=len(found.wakes) if all_on_this_page else await history.count(relay, caller, search),
        next_cursor=found.next_cursor,
        is_first_page=search.cursor is None,
        muted_until=await mute.ends_at(relay, caller),
        floods=_floods([each.wake for each in found.wakes]),
        ringing=await devices.ringing(relay, caller, request.session.secret),
    )


def _floods(wakes: list[Wake]) -> dict[str, Wake]:
    """A wake of each source that has more of these than a chat would show."""
    sources = list(map(flood.source, wakes))
    counts = Counter(sources)
    return {each: wake for each, wake in zip(sources, wakes, strict=True) if counts[each] > limits.CARDS}


async def change(request: PageRequest) -> Response:
    """Mute, unmute, or dismiss all from one wake's source."""
    caller, relay = await request.signed_in(), request.relay
    if wake_id := request.form_value("dismiss_like"):
        await dismissing.like(relay, caller, wake_id)
    else:
        await mute.put(relay, caller, parse(mute.Mute, {"seconds": request.form_value("mute")}).seconds)
    return request.go_to("/")


async def ask_a_test_question(request: PageRequest) -> Response:
    """It is an ordinary wake, so it rings the chats too."""
    caller = await request.signed_in()
    agent = Agent(caller.workspace_id, None, "Sayso")
    asked = await request.relay.ask(agent, parse(Ask, _TEST_QUESTION), Asker())
    return request.go_to(f"/wakes/{asked.wake_id}")
