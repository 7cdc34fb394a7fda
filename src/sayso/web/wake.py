"""A wake's page, for someone who is signed in or holds a delivery's link."""

import asyncio
from contextlib import suppress

from starlette.responses import Response

from sayso.core.errors import AlreadyEnded, Forbidden, Invalid, NotFound, Overdue, Refusal
from sayso.core.pixels import opaque
from sayso.core.request import DEFAULT_OPTIONS
from sayso.relay import access, dismissing, history
from sayso.relay.access import PersonCaller
from sayso.web import answer_form, fields, inbox, timeline
from sayso.web.request import PageRequest
from sayso.web.wake_list import mood


async def show(request: PageRequest, refusal: Refusal | None = None, *, checked: bool = False) -> Response:
    """After a refusal the page says why, and keeps what was entered. It never repeats a secret.

    `checked` says to show what is wrong with the fields, or else what they change.
    """
    relay, status = request.relay, refusal.status if refusal else 200
    try:
        reader, wake_id = await request.reader()
    except AlreadyEnded as ended:
        guest, wake = await access.guest_and_wake(relay, request.http.path_params["link"])
        unsent = answer_form.unsent(request, wake, guest.actor)
        return await request.page(
            "link_ended.html", status, wake_id=wake.id, outcome=ended.message, mood=mood(wake), unsent=unsent
        )
    wake, deliveries = await relay.peek(reader, wake_id)
    image, events, following, has_others = None, [], None, False
    if wake.request.image and not request.is_a_refresh:
        with suppress(NotFound):
            image = await history.picture(relay, reader, wake_id)
    if isinstance(reader, PersonCaller):
        events = await history.timeline(relay, reader, wake_id)
        following = None if wake.is_open else await inbox.next_for(request, reader)
        has_others = wake.is_open and not request.is_a_refresh and await dismissing.has_others(relay, wake)
    return await request.page(
        "wake.html",
        status,
        wake=wake,
        card=relay.card(wake),
        sheet=fields.sheet_of(request, wake),
        checked=checked,
        input_attributes=fields.attributes,
        mood=mood(wake),
        deliveries=deliveries,
        picture=image,
        timeline=timeline.sentences_of(wake, events, request.now, relay.config.channel_titles),
        token=events[0][1].detail.get("token") if events else None,
        previous=await inbox.just_answered(request),
        following=following,
        has_others=has_others,
        refreshing=request.is_a_refresh,
        stock_options=wake.request.options == DEFAULT_OPTIONS,
        wants_words=answer_form.wants_words(wake),
        refusal=refusal,
        note=request.form_value("note"),
        unsent=answer_form.unsent(request, wake, reader.actor),
    )


async def act(request: PageRequest) -> Response:
    relay, doing = request.relay, request.form_value("do")
    try:
        reader, wake_id = await request.reader()
        if doing == "ack":
            await relay.ack(reader, wake_id)
            return await show(request)  # not by a redirect, which would drop a half-written note
        if doing in answer_form.DISMISSALS and isinstance(reader, PersonCaller):
            return await _dismiss(request, reader, wake_id)
        wake, _ = await relay.peek(reader, wake_id)
        answer = answer_form.answer(request, wake)
        if answer is None:
            return await show(request, None if wake.is_open else AlreadyEnded(), checked=True)
        is_open = (await relay.answer(reader, wake_id, answer)).status.is_open
    except (AlreadyEnded, Invalid, Overdue) as refusal:
        return await show(request, refusal, checked=isinstance(refusal, answer_form.BadFields))
    except Forbidden as refusal:
        if "link" not in request.http.path_params:
            raise
        return await show(request, refusal)
    here = request.path + ("#progress" if is_open else "#decision")
    is_a_comment = is_open and bool(answer.text)
    if is_a_comment or not isinstance(reader, PersonCaller):
        return request.go_to(here)
    return await _go_on(request, reader, wake_id, here)


async def picture(request: PageRequest) -> Response:
    stored = await history.picture(request.relay, *await request.reader())
    found = await asyncio.to_thread(opaque, stored)
    return Response(found.data, media_type=found.media_type)


async def _dismiss(request: PageRequest, person: PersonCaller, wake_id: str) -> Response:
    await request.relay.cancel(person, wake_id, note=answer_form.dismissal(request).note)
    if request.form_value("do") == "dismiss":
        return await _go_on(request, person, wake_id, f"{request.path}#decision")
    await dismissing.like(request.relay, person, wake_id)
    return request.go_to("/")


async def _go_on(request: PageRequest, person: PersonCaller, wake_id: str, here: str) -> Response:
    """Back to the list that it was answered from, or to the next wake. After the last one, stay."""
    if "listed" in request.http.query_params:
        return request.go_to(f"/?after={wake_id}")
    following = await inbox.next_for(request, person)
    return request.go_to(f"/wakes/{following.id}?after={wake_id}" if following else here)
