"""Asking, waiting and answering."""

from typing import Annotated

from fastapi import Header, Query
from pydantic import Field
from starlette.requests import Request

from sayso.core.answer import Answer
from sayso.core.ask import Ask, Notice, WaitSeconds
from sayso.core.report import Report
from sayso.core.validation import Input
from sayso.doors.rest.dependencies import AnAgent, Anyone, AnyoneOrNobody, APerson, TheRelay, router_for
from sayso.http import auth, body

router = router_for("Wakes")


class WaitQuery(Input):
    seconds: WaitSeconds = Field(45, alias="timeoutSec", description="Clamped to 0-300.")


@router.post("/api/wake")
async def ask(
    request: Request,
    relay: TheRelay,
    agent: AnAgent,
    question: Ask,
    idempotency_key: Annotated[str | None, Header()] = None,
) -> Report:
    """Ask a person. Answers as soon as the wake ends, or after `wait_seconds`."""
    asker, seconds = auth.asker(request), question.wait_seconds
    wake = await relay.ask(agent, question, asker, waits=seconds > 0, key=idempotency_key)
    del question  # it may hold a large picture, and the wait may be long
    body.let_go(request)
    if wake.is_open and seconds:
        return await relay.wait(agent, wake.wake_id, seconds, asker)
    return wake


@router.post("/api/notify")
async def notify(
    request: Request,
    relay: TheRelay,
    agent: AnAgent,
    notice: Notice,
    idempotency_key: Annotated[str | None, Header()] = None,
) -> Report:
    """Tell a person something that needs no answer. Replies once it is stored, before it is delivered."""
    return await relay.ask(agent, notice.as_ask(), auth.asker(request), key=idempotency_key)


@router.get("/api/wakes/{wake_id}/wait")
async def wait(
    request: Request,
    relay: TheRelay,
    caller: AnyoneOrNobody,
    wake_id: str,
    query: Annotated[WaitQuery, Query()],
) -> Report:
    """Answers when the wake ends, when it becomes paused, or on time.

    It works without a token until an hour after the end, but then leaves out `request` and a secret answer.
    """
    return await relay.wait(caller, wake_id, query.seconds, auth.asker(request))


@router.get("/api/wakes/{wake_id}")
async def get_wake(request: Request, relay: TheRelay, caller: Anyone, wake_id: str) -> Report:
    """For the token that asked, or a person of its workspace."""
    return await relay.get(caller, wake_id, auth.asker(request))


@router.post("/api/wakes/{wake_id}/answer")
async def answer(relay: TheRelay, person: APerson, wake_id: str, given: Answer) -> Report:
    """If the wake had ended, the reply is 409 and holds its outcome."""
    return await relay.answer(person, wake_id, given)


@router.post("/api/wakes/{wake_id}/ack")
async def ack(relay: TheRelay, person: APerson, wake_id: str) -> Report:
    """Say “I am looking”. Reminders and escalation pause for 15 minutes; the deadline stands."""
    return await relay.ack(person, wake_id)


@router.post("/api/wakes/{wake_id}/cancel")
async def cancel(request: Request, relay: TheRelay, caller: Anyone, wake_id: str) -> Report:
    """The agent withdraws its question, or a person dismisses it."""
    return await relay.cancel(caller, wake_id, auth.asker(request))


@router.post("/api/wakes/{wake_id}/use")
async def use(request: Request, relay: TheRelay, agent: AnAgent, wake_id: str) -> dict[str, bool]:
    """Call it just before acting on an answer. Every asker but the first gets 409."""
    await relay.use(agent, wake_id, auth.asker(request))
    return {"used": True}
