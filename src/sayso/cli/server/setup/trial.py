"""The test question. A server with a store of its own asks it, so no policy can hold it back or answer it."""

import asyncio
import secrets
import tempfile
from contextlib import suppress

from sayso.channels.base.spec import Spec
from sayso.cli.outcome import outcome
from sayso.cli.server.setup.dialogue import TerminalDialogue
from sayso.cli.server.setup.local_server import serving
from sayso.cli.terminal import fail, say
from sayso.client.clients import AsyncClient
from sayso.core.report import Report
from sayso.core.request import REPLY
from sayso.core.text import duration
from sayso.core.wake import Status
from sayso.relay import status
from sayso.relay.channel import Feedback, Sender
from sayso.relay.chat.incoming import RelayIncoming
from sayso.server.service import Service
from sayso.store.queries import deliveries

QUESTION = "This is a test from Sayso. Did it reach you?"

_ADDRESS_VARIABLES = ("SAYSO_HOST", "SAYSO_PORT", "SAYSO_PUBLIC_URL")
_CLOSE_TIMEOUT = 5  # seconds for the card to lose its buttons


async def ask_test_question(name: str, spec: Spec, dialogue: TerminalDialogue) -> Sender | None:
    """Return once a person has tapped. In a shared chat with no allowed users yet, return who it was."""
    with tempfile.TemporaryDirectory(prefix="sayso-setup-") as folder:
        api_key = secrets.token_urlsafe()
        variables = _variables(spec, dialogue) | {"SAYSO_DATA_DIR": folder, "API_KEY": api_key}
        service = Service(variables)
        incoming = _RecordingIncoming(service.relay, name)
        if dialogue.needs_allowed_users and (channel_settings := spec.settings.read(variables)):
            service.relay.channels[name] = spec.open(channel_settings, incoming)
        async with serving(service):
            client = AsyncClient(service.local_url, api_key, agent_name="sayso setup")
            wake = await _ask(name, spec, service, client, dialogue.timeout)
            while wake.decision == REPLY:  # a message can be typed although no card arrived
                say("A typed message does not show that the buttons work. Asking again.", colour="yellow")
                wake = await _ask(name, spec, service, client, dialogue.timeout)
    if wake.status is not Status.RESOLVED:
        fail(f"The test question had no answer in {duration(dialogue.timeout)}. Nothing was saved.")
    say(f"{outcome(wake, {name: spec.title})}.", colour="green")
    return incoming.answerer


async def _ask(name: str, spec: Spec, service: Service, client: AsyncClient, seconds: float) -> Report:
    wake = await client.ask(QUESTION, options=["It works"], timeout_seconds=seconds, wait_seconds=0)
    try:
        return await _wait_for_answer(name, spec, service, client, wake)
    finally:
        await client.cancel(wake.wake_id, wait_seconds=_CLOSE_TIMEOUT)
        await _until_closed(service)


def _variables(spec: Spec, dialogue: TerminalDialogue) -> dict[str, str]:
    given = dialogue.variables
    variables = {name: value for name, value in given.items() if name.startswith(spec.settings.prefix)}
    if dialogue.needs_allowed_users:
        variables[dialogue.allowed_users_variable] = "*"
    if spec.needs_public_url:
        variables |= {name: given[name] for name in _ADDRESS_VARIABLES if name in given}
    else:
        variables["SAYSO_PORT"] = "0"
    return {**variables, **spec.trial_settings}


async def _wait_for_answer(
    name: str, spec: Spec, service: Service, client: AsyncClient, wake: Report
) -> Report:
    shown = set()
    while wake.is_open:
        delivery = wake.deliveries[0]
        if delivery.state == "failed" and not spec.person_can_unblock:
            fail(f"The test question was not delivered. {delivery.error} Nothing was saved.")
        sent = "A test question was sent. Tap “It works” on your phone…" if delivery.state == "sent" else None
        problem = delivery.error or status.channel_problems(service.relay)[name]
        for news, colour in ((sent, None), (problem, "yellow")):
            if news and news not in shown:
                shown.add(news)
                say(news, colour=colour)
        wake = await client.wait(wake.wake_id, wait_seconds=0.5)
    return wake


async def _until_closed(service: Service) -> None:
    relay = service.relay
    with suppress(TimeoutError):
        async with asyncio.timeout(_CLOSE_TIMEOUT):
            while await relay.store.read(lambda tx: deliveries.backlog(tx, relay.clock.now())):  # noqa: ASYNC110
                await asyncio.sleep(0.05)


class _RecordingIncoming(RelayIncoming):
    """Remembers whose tap ended the wake."""

    answerer: Sender | None = None

    async def tap(self, sender: Sender, data: str, sent_at: float | None = None) -> Feedback:
        feedback = await super().tap(sender, data, sent_at)
        if feedback.accepted and feedback.card and not feedback.card.is_open:
            self.answerer = sender
        return feedback
