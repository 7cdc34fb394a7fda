"""The Apprise channel. An address is a list of URLs, and each target is a part of the delivery."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial

from sayso.channels.apprise import render
from sayso.channels.apprise.api import AppriseTarget, read_address, targets
from sayso.channels.apprise.settings import AppriseSettings
from sayso.core.bundle import Bundle
from sayso.core.request import Severity
from sayso.relay.channel import CARD, Channel, ChannelError, Incoming, Outgoing, Ring

_NO_LINK = "The message has no link to answer by: set SAYSO_PUBLIC_URL to an address that a phone can open."


class Apprise(Channel):
    secret_addresses = True
    can_edit = False
    read_address = staticmethod(read_address)

    def __init__(self, settings: AppriseSettings, incoming: Incoming) -> None:
        self.address = self._urls = settings.urls.get_secret_value()

    async def post(self, outgoing: Outgoing) -> None:
        if not outgoing.link_url and outgoing.card.is_open:
            outgoing.report_missing(_NO_LINK)
        _raise_any(await _failures(_post_to(target, outgoing) for target in targets(outgoing.address)))

    async def refresh(self, outgoing: Outgoing) -> None:
        """Nothing can be edited, and a new message could be a call at night. The link shows the outcome."""

    async def remind(self, batch: Sequence[Outgoing], ring: Ring) -> None:
        await _ring(batch[0].address, partial(render.reminder, batch), urgent=any(map(_is_urgent, batch)))

    async def post_bundle(self, address: str, bundle: Bundle, ring: Ring) -> str:
        await _ring(address, partial(render.bundle, bundle), urgent=bundle.severity.at_least(Severity.HIGH))
        return ""

    async def say(self, address: str, text: str) -> None:
        _raise_any(await _failures(target.send("Sayso", text) for target in targets(address)))

    async def check(self) -> str:
        """Apprise can try credentials only by sending a message."""
        return ", ".join(str(target.service.service_name) for target in targets(self._urls))

    def address_hint(self, address: str) -> str:
        """Only each URL's scheme. Depending on the service, the host or any other part is the credential."""
        return ", ".join(f"{scheme}…" for scheme in re.findall(r"^\w+://", address, re.MULTILINE))

    def is_shared(self, address: str) -> bool:
        return False  # holding the link is the permission


async def _post_to(target: AppriseTarget, outgoing: Outgoing) -> None:
    """Apprise reports no message ids, so we make our own."""

    async def send() -> str:
        await target.send(*render.wake(outgoing, target.room), urgent=_is_urgent(outgoing))
        return f"{outgoing.id}:{target.key}"

    async def card_id() -> str:
        return f"{outgoing.id}:{CARD}"

    await outgoing.send_once(target.key, send)
    await outgoing.send_once(CARD, card_id)  # the delivery counts as sent once any one target has it


async def _ring(address: str, message: Callable[[int], tuple[str, str]], *, urgent: bool) -> None:
    """Trying again would ring the targets that work, so one success is enough."""
    all_targets = targets(address)
    failures = await _failures(target.send(*message(target.room), urgent=urgent) for target in all_targets)
    if len(failures) == len(all_targets):
        _raise_any(failures)


def _is_urgent(outgoing: Outgoing) -> bool:
    return outgoing.card.severity.at_least(Severity.HIGH)


async def _failures(sends: Iterable[Awaitable[None]]) -> list[ChannelError]:
    """Send concurrently, so that a slow target delays no other."""
    failures = []
    for outcome in await asyncio.gather(*sends, return_exceptions=True):
        if isinstance(outcome, ChannelError):
            failures.append(outcome)
        elif isinstance(outcome, BaseException):
            raise outcome
    return failures


def _raise_any(failures: list[ChannelError]) -> None:
    if failures:
        raise ChannelError(" ".join(map(str, failures)))
