"""A wake's page, for someone who is signed in or holds a delivery's link."""

from contextlib import suppress

from starlette.responses import Response

from sayso.core import ids
from sayso.core.answer import Answer
from sayso.core.card import card
from sayso.core.errors import AlreadyEnded, Forbidden, Invalid, NotFound, Refusal
from sayso.core.report import Report
from sayso.core.request import APPROVE, DEFAULT_OPTIONS, DONE
from sayso.core.search import Search
from sayso.core.validation import parse
from sayso.core.wake import Wake
from sayso.relay import access
from sayso.relay.access import Guest, PersonCaller
from sayso.relay.wakes import history
from sayso.web import timeline
from sayso.web.glance import mood
from sayso.web.visit import Visit

_ONE_OPEN = parse(Search, {"status": "open", "limit": 1})


async def show(visit: Visit, refusal: Refusal | None = None) -> Response:
    """After a refusal the page says why, and keeps the note. It never repeats a secret."""
    relay, status = visit.relay, refusal.status if refusal else 200
    sent = {"refusal": refusal, "note": visit.typed("note")}
    try:
        reader, wake_id = await visit.reader()
    except AlreadyEnded as ended:
        _, wake = await access.behind_link(relay, visit.request.path_params["link"])
        return await visit.page("link_ended.html", status, outcome=ended.message, mood=mood(wake), **sent)
    wake, copies = await relay.peek(reader, wake_id)
    refreshing = "sayso-refresh" in visit.request.headers  # which needs only the parts that can change
    stock_options = wake.request.options == DEFAULT_OPTIONS
    image, events, following = None, [], []
    if wake.request.image and not refreshing:
        with suppress(NotFound):
            image = await history.picture(relay, reader, wake_id)
    if isinstance(reader, PersonCaller):
        events = await history.timeline(relay, reader, wake_id)
        following = [] if wake.is_open else (await history.page(relay, reader, _ONE_OPEN)).wakes
    return await visit.page(
        "wake.html",
        status,
        wake=wake,
        card=card(wake, relay.clock.now()),
        mood=mood(wake),
        copies=copies,
        picture=image,
        timeline=timeline.told(wake, events, visit.now),
        more_are_waiting=bool(following),
        refreshing=refreshing,
        stock_options=stock_options,
        wants_words=_wants_words(wake),
        **sent,
    )


async def act(visit: Visit) -> Response:
    try:
        reader, wake_id = await visit.reader()
        doing = visit.typed("do")
        if doing == "ack":
            await visit.relay.ack(reader, wake_id)
            return await show(visit)  # not by a redirect, which would drop a half-written note
        if doing == "dismiss" and isinstance(reader, PersonCaller):
            result = await visit.relay.cancel(reader, wake_id)
        else:
            result = await _answer(visit, reader, wake_id)
    except (AlreadyEnded, Invalid) as refusal:
        return await show(visit, refusal)
    except Forbidden as refusal:
        if "link" not in visit.request.path_params:
            raise
        return await show(visit, refusal)
    return visit.go_to(visit.path + ("#progress" if result.status.is_open else "#decision"))


async def picture(visit: Visit) -> Response:
    found = await history.picture(visit.relay, *await visit.reader())
    return Response(found.data, media_type=found.media_type)


async def _answer(visit: Visit, reader: PersonCaller | Guest, wake_id: str) -> Report:
    wake = (await visit.relay.peek(reader, wake_id)).wake
    return await visit.relay.answer(reader, wake_id, parse(Answer, _filled_in(visit, wake)))


def _wants_words(wake: Wake) -> bool:
    """An agent that names no option may well be asking for words."""
    request = wake.request
    return (
        bool(request.text or request.options == DEFAULT_OPTIONS)
        and not request.secret
        and wake.terms.quorum == 1
    )


def _filled_in(visit: Visit, wake: Wake) -> dict[str, object]:
    """Options go by their number, as a browser would alter the line ends in an id."""
    doing, note, secret = visit.typed("do"), visit.typed("note"), visit.typed("secret")
    if secret.startswith(ids.PERSON_KEY) or secret == visit.relay.config.owner_key:
        raise Invalid("That was your Sayso key, perhaps filled in by a password manager. It was not sent.")
    if doing == "reply":
        text, note = (secret, note) if wake.request.secret else (note, "")
        if not text.strip():
            raise Invalid("Type your answer first.")
        return {"text": text, "note": note}
    if secret:
        raise Invalid("You typed a secret, but picked an option. Type it again and send it, or pick again.")
    if doing == "grant":
        return {"option_id": APPROVE, "note": note, "grant": True}
    numbered = {str(number): option.id for number, option in enumerate(wake.request.options, 1)}
    if visit.typed("choice") not in numbered:
        raise Invalid("Pick one of the options.")
    option_id = numbered[visit.typed("choice")]
    if option_id == DONE.id and note.strip() and _wants_words(wake):  # done typing the answer
        return {"text": note}
    return {"option_id": option_id, "note": note}
