"""The test question. A server with a store of its own asks it, so no policy can hold it back or answer it."""

import asyncio
import secrets
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from sayso.channels import CHANNELS
from sayso.cli.outcome import outcome
from sayso.cli.server.setup.dialogue import Dialogue
from sayso.cli.terminal import fail, say
from sayso.client import wire
from sayso.client.clients import AsyncClient
from sayso.client.config import Connection
from sayso.client.errors import SaysoError
from sayso.core.report import Report
from sayso.core.text import duration
from sayso.core.wake import Status
from sayso.relay import status
from sayso.relay.channel import Feedback, Sender
from sayso.relay.chat.incoming import RelayIncoming
from sayso.server import settings, storage
from sayso.server.service import Service
from sayso.store.queries import deliveries

QUESTION = "This is a test from Sayso. Did it reach you?"

_CALLS_BACK = ("whatsapp", "apprise")  # the answer comes to the server's own address
_CLOSING = 5  # seconds for the card to lose its buttons


def running_channels(here: settings.Settings) -> list[str] | None:
    """Those of this machine's server, or None if it is not running."""
    server = Connection(storage.last_address(here) or here.local_url())
    try:
        return list(wire.once(server, wire.Call("GET", "/healthz")).get("channels", ()))
    except SaysoError:
        return None


async def ring(name: str, talk: Dialogue) -> Sender | None:
    """Return once a person has answered, with who it was if the platform said."""
    with tempfile.TemporaryDirectory(prefix="sayso-setup-") as folder:
        variables = _variables(name, talk) | {"SAYSO_DATA_DIR": folder, "API_KEY": secrets.token_urlsafe()}
        service = Service(variables)
        incoming = _NotingDesk(service.relay, name)
        if talk.open_list and (channel := CHANNELS[name].read(variables)):
            service.relay.channels[name] = channel.open(incoming)
        async with serving(service):
            client = AsyncClient(service.local_url, variables["API_KEY"], agent_name="sayso setup")
            wake = await client.ask(
                QUESTION, options=["It works"], timeout_seconds=talk.patience, wait_seconds=0
            )
            try:
                wake = await _follow(name, service, client, wake)
            finally:
                await client.cancel(wake.wake_id, wait_seconds=_CLOSING)
                await _until_closed(service)
    if wake.status is not Status.RESOLVED:
        fail(f"The test question had no answer in {duration(talk.patience)}. Nothing was saved.")
    say(f"{outcome(wake)}.", colour="green")
    return incoming.tapper


@asynccontextmanager
async def serving(service: Service) -> AsyncIterator[str | None]:
    """Run a server meanwhile. Yields the agent token that a first start makes."""
    ready: asyncio.Future[str | None] = asyncio.get_running_loop().create_future()

    async def on_ready(token: str | None) -> None:
        ready.set_result(token)

    running = asyncio.create_task(service.run(on_ready))
    running.add_done_callback(lambda _: ready.cancel())  # awaiting `running` then tells why it did not start
    try:
        yield await ready
    finally:
        service.stop()
        await running


def _variables(name: str, talk: Dialogue) -> dict[str, str]:
    prefix = CHANNELS[name].prefix
    shared = ("SAYSO_HOST", "SAYSO_PORT", "SAYSO_PUBLIC_URL") if name in _CALLS_BACK else ()
    own = {key: value for key, value in talk.variables.items() if key.startswith(prefix) or key in shared}
    if talk.open_list:
        own[f"{prefix}ALLOWED_USERS"] = "*"
    if name == "ntfy":
        own["HIL_REMINDER_INTERVAL"] = "1m"  # the phone may subscribe after the question went out
    return own if shared else own | {"SAYSO_PORT": "0"}


async def _follow(name: str, service: Service, client: AsyncClient, wake: Report) -> Report:
    told: set[str | None] = {None}
    while wake.is_open:
        copy = wake.deliveries[0]
        # A WhatsApp card that is refused outside the 24-hour window is sent again once the person writes.
        if copy.state == "failed" and name != "whatsapp":
            fail(f"The test question was not delivered. {copy.error} Nothing was saved.")
        sent = "A test question is on your phone. Tap “It works”…" if copy.state == "sent" else None
        for news, colour in (
            (sent, None),
            (copy.error or status.channel_problems(service.relay)[name], "yellow"),
        ):
            if news and news not in told:
                told.add(news)
                say(news, colour=colour)
        wake = await client.wait(wake.wake_id, wait_seconds=0.5)
    return wake


async def _until_closed(service: Service) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(_CLOSING):
            while any((await service.relay.store.read(deliveries.backlog)).values()):  # noqa: ASYNC110
                await asyncio.sleep(0.05)


class _NotingDesk(RelayIncoming):
    tapper: Sender | None = None

    async def tap(self, sender: Sender, data: str, sent_at: float | None = None) -> Feedback:
        feedback = await super().tap(sender, data, sent_at)
        if feedback.accepted and feedback.card and not feedback.card.is_open:
            self.tapper = sender
        return feedback
