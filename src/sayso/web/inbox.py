"""The inbox: every wake that waits for an answer."""

from collections import Counter

from pydantic import Field
from starlette.responses import Response

from sayso.core import flood, limits
from sayso.core.ask import Ask
from sayso.core.text import storable
from sayso.core.validation import Input, parse
from sayso.core.wake import Wake
from sayso.relay import Asker, WakeState, devices, dismissing, inbox, mute
from sayso.relay.access import Agent, PersonCaller
from sayso.web.request import PageRequest
from sayso.web.wake_list import ListItem, list_item

_MOST_LISTED = 2 * inbox.PAGE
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


class _Wanted(Input):
    page: int = Field(1, ge=1, le=1_000_000)


async def show(request: PageRequest) -> Response:
    caller, relay = await request.signed_in(), request.relay
    number = parse(_Wanted, {"page": request.http.query_params.get("page", 1)}).page
    by_urgency, waiting = await inbox.page(relay, caller, number), await request.open_wakes()
    if number > 1 and not by_urgency and not request.is_a_refresh:
        return request.go_to("/")
    listed = await _as_on_screen(request, caller, by_urgency)
    still_open = [state.wake.id for state in listed if state.wake.is_open]
    misplaced = (wake for (wake, _), there in zip(by_urgency, still_open, strict=False) if wake.id != there)
    return await request.page(
        "inbox.html",
        wakes=(list_item(relay, state, to_answer=True) for state in listed),
        waiting=waiting,
        misplaced=next(misplaced, None),
        page=number,
        has_next_page=waiting > number * inbox.PAGE,
        previous=await just_answered(request),
        muted_until=await mute.ends_at(relay, caller),
        floods=_floods([state.wake for state in by_urgency]),
        ringing=await devices.ringing(relay, caller, request.session.secret),
    )


async def _as_on_screen(
    request: PageRequest, caller: PersonCaller, by_urgency: list[WakeState]
) -> list[WakeState]:
    """A list that is in use keeps its order, and a gap for each ended wake. New wakes come last."""
    on_screen = request.http.headers.get("sayso-listed", "").split()
    states = {state.wake.id: state for state in by_urgency}
    order = list(dict.fromkeys([*on_screen, *states]))
    if not on_screen or len(order) > _MOST_LISTED:
        return by_urgency
    others = await inbox.named(request.relay, caller, [each for each in order if each not in states])
    states |= {state.wake.id: state for state in others}
    listed = [states[wake_id] for wake_id in order if wake_id in states]
    while listed and not listed[-1].wake.is_open:
        listed.pop()
    return listed


async def next_for(request: PageRequest, person: PersonCaller) -> Wake | None:
    """The most urgent wake that this person has not voted on."""
    waiting = await inbox.page(request.relay, person)
    return next((wake for wake, _ in waiting if not _has_voted(person, wake)), None)


async def just_answered(request: PageRequest) -> ListItem | None:
    """The wake that the person has come from, so that they see what became of it."""
    person, wake_id = request.caller, storable(request.http.query_params.get("after", ""))
    if person and wake_id and not request.is_a_refresh:
        for state in await inbox.named(request.relay, person, [wake_id]):
            if state.wake.outcome or _has_voted(person, state.wake):
                return list_item(request.relay, state)
    return None


def _has_voted(person: PersonCaller, wake: Wake) -> bool:
    return any(vote.by.person_id == person.person.id for vote in wake.votes)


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
