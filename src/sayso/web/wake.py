"""A wake's page, for someone who is signed in or holds a delivery's link."""

from contextlib import suppress

from starlette.responses import Response

from sayso.core import ids
from sayso.core.answer import Answer
from sayso.core.errors import AlreadyEnded, Forbidden, Invalid, NotFound, Refusal
from sayso.core.kind import Kind
from sayso.core.request import APPROVE, DEFAULT_OPTIONS, DONE
from sayso.core.search import Search
from sayso.core.validation import parse
from sayso.core.wake import Wake
from sayso.relay import access, dismissing, history
from sayso.relay.access import PersonCaller
from sayso.web import fields, timeline
from sayso.web.request import PageRequest
from sayso.web.wake_list import mood

_ONE_OPEN = parse(Search, {"status": "open", "limit": 1})


class _BadFields(Invalid):
    """The page says what is wrong beside each field."""


async def show(request: PageRequest, refusal: Refusal | None = None, *, checked: bool = False) -> Response:
    """After a refusal the page says why, and keeps what was entered. It never repeats a secret.

    `checked` says to show what is wrong with the fields, or else what they change.
    """
    relay, status = request.relay, refusal.status if refusal else 200
    sent = {"refusal": refusal, "note": request.form_value("note")}
    try:
        reader, wake_id = await request.reader()
    except AlreadyEnded as ended:
        _, wake = await access.guest_and_wake(relay, request.http.path_params["link"])
        outcome, sheet = ended.message, fields.sheet_of(request, wake)
        return await request.page(
            "link_ended.html", status, outcome=outcome, mood=mood(wake), sheet=sheet, **sent
        )
    wake, deliveries = await relay.peek(reader, wake_id)
    refreshing = "sayso-refresh" in request.http.headers  # a refresh needs only the parts that can change
    image, events, following, has_others = None, [], [], False
    if wake.request.image and not refreshing:
        with suppress(NotFound):
            image = await history.picture(relay, reader, wake_id)
    if isinstance(reader, PersonCaller):
        events = await history.timeline(relay, reader, wake_id)
        following = [] if wake.is_open else (await history.page(relay, reader, _ONE_OPEN)).wakes
        has_others = wake.is_open and not refreshing and await dismissing.has_others(relay, wake)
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
        more_are_waiting=bool(following),
        has_others=has_others,
        refreshing=refreshing,
        stock_options=wake.request.options == DEFAULT_OPTIONS,
        wants_words=_wants_words(wake),
        **sent,
    )


async def act(request: PageRequest) -> Response:
    try:
        reader, wake_id = await request.reader()
        doing = request.form_value("do")
        if doing == "ack":
            await request.relay.ack(reader, wake_id)
            return await show(request)  # not by a redirect, which would drop a half-written note
        if doing == "dismiss_all" and isinstance(reader, PersonCaller):
            await dismissing.like(request.relay, reader, wake_id)
            return request.go_to("/")
        if doing == "dismiss" and isinstance(reader, PersonCaller):
            result = await request.relay.cancel(reader, wake_id)
        else:
            wake, _ = await request.relay.peek(reader, wake_id)
            answer = _answer(request, wake)
            if answer is None:
                return await show(request, None if wake.is_open else AlreadyEnded(), checked=True)
            result = await request.relay.answer(reader, wake_id, answer)
    except (AlreadyEnded, Invalid) as refusal:
        return await show(request, refusal, checked=isinstance(refusal, _BadFields))
    except Forbidden as refusal:
        if "link" not in request.http.path_params:
            raise
        return await show(request, refusal)
    return request.go_to(request.path + ("#progress" if result.status.is_open else "#decision"))


async def picture(request: PageRequest) -> Response:
    found = await history.picture(request.relay, *await request.reader())
    return Response(found.data, media_type=found.media_type)


def _wants_words(wake: Wake) -> bool:
    """Whether to lead with the text box. An agent that names no option may well be asking for text."""
    kind = wake.request.kind
    expects_text = kind is Kind.TEXT or (kind is Kind.CHOICE and wake.request.options == DEFAULT_OPTIONS)
    return expects_text and wake.terms.quorum == 1


def _answer(request: PageRequest, wake: Wake) -> Answer | None:
    """The answer in the form. None if it changes a tool call in a way that the person has yet to be shown."""
    doing, sheet = request.form_value("do"), fields.sheet_of(request, wake)
    if not (sheet.fields and doing in ("check", "send")):
        answer = parse(Answer, _filled_in(request, wake))
        if not (answer.option_id == APPROVE and sheet.has_changes):
            return answer
    if wrong := sheet.problems:
        raise _BadFields(f"Nothing was sent: check {', '.join(f'“{row.title}”' for row in wrong)}.")
    is_as_shown = doing == "send" and (not sheet.is_an_edit or request.form_value("shown") == sheet.digest)
    return sheet.answer(request.form_value("note")) if is_as_shown else None


def _filled_in(request: PageRequest, wake: Wake) -> dict[str, object]:
    """An option or a reply. Options are sent by number, as a browser would alter line ends in an id."""
    doing, note, secret = request.form_value("do"), request.form_value("note"), request.form_value("secret")
    if secret.startswith(ids.PERSON_KEY) or secret == request.relay.config.owner_key:
        raise Invalid("That was your Sayso key, perhaps filled in by a password manager. It was not sent.")
    if doing == "reply":
        text, note = (secret, note) if wake.request.kind.is_secret else (note, "")
        if not text.strip():
            raise Invalid("Type your answer first.")
        return {"text": text, "note": note}
    if secret:
        raise Invalid("You typed a secret, but picked an option. Type it again and send it, or pick again.")
    if doing == "grant":
        return {"option_id": APPROVE, "note": note, "grant": True}
    numbered = {str(number): option.id for number, option in enumerate(wake.request.options, 1)}
    if request.form_value("choice") not in numbered:
        raise Invalid("Pick one of the options.")
    option_id = numbered[request.form_value("choice")]
    if option_id == DONE.id and note.strip() and _wants_words(wake):
        return {"text": note}  # Done with typed text sends that text as the answer
    return {"option_id": option_id, "note": note}
