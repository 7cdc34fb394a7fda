"""Asking for quiet in a chat: a bundle's buttons, `/mute`, `/unmute` and `/dismiss NAME`."""

import hmac
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from sayso.core import bundle, ids, limits
from sayso.core.errors import Invalid
from sayso.core.text import duration, plural
from sayso.core.validation import seconds
from sayso.core.wake import Actor
from sayso.relay.access import link_holder
from sayso.relay.channel import Feedback
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import dismissing
from sayso.relay.workspace import mute
from sayso.store.queries import conversations, deliveries, destinations, flood, sources, wakes
from sayso.store.sql import Transaction

_COMMAND = re.compile(r"/(mute|unmute|dismiss)(?:@\w+)?(?:\s+(.*))?", re.I | re.S)
_HOW_LONG = f"Say how long, up to {duration(limits.LONGEST_MUTE)}, as in /mute 30m or /mute 8h."
_WHOSE = "Say whose questions, by an agent’s name or a conversation’s tag, as in /dismiss deploy-bot."
_HOW_TO_UNMUTE = "End it on Sayso’s page, or with /unmute in a chat."
_UNMUTED = "The mute is off. What it held rings now."

_Find = Callable[[Transaction, str], list[str]]  # the wakes to dismiss in a workspace


def is_command(text: str) -> bool:
    return bool(_COMMAND.fullmatch(text.strip()))


def is_a_button(data: str) -> bool:
    return data == bundle.MUTE.data or data.partition(":")[0] in (bundle.ALL, bundle.WAITING)


@dataclass(frozen=True, slots=True)
class Quieting:
    """What one sender asks for. Dismissing can take a while, so it is no single transaction."""

    ctx: Context
    channel: str
    address: str  # as it is stored
    actors: Mapping[str, Actor]  # by workspace
    given_at: float  # what was sent before downtime counts from then

    async def press(self, data: str) -> Feedback:
        action, _, about = data.partition(":")
        if data == bundle.MUTE.data:
            return await self._mute(limits.HOUR)
        find = self._from_same_source if action == bundle.ALL else self._held_here
        return await self._dismiss(partial(find, about))

    async def command(self, text: str) -> Feedback:
        command = _COMMAND.fullmatch(text.strip())
        assert command
        name, argument = command[1].lower(), (command[2] or "").strip()
        if name == "dismiss":
            return (
                await self._dismiss(partial(self._named, argument)) if argument else Feedback(_WHOSE, False)
            )
        try:
            return await self._mute(0 if name == "unmute" else _period(argument))
        except Invalid as refusal:
            return Feedback(refusal.message, accepted=False)

    async def _mute(self, period: float) -> Feedback:
        until = self.given_at + period
        if period and until <= self.ctx.clock.now():
            return Feedback("That mute had run out before Sayso read it, so nothing was changed.")

        def write(tx: Transaction) -> None:
            for workspace_id, by in self.actors.items():
                mute.switch(self.ctx, tx, workspace_id, by, until)

        await self.ctx.store.write(write)
        if not period:
            return Feedback(_UNMUTED)
        return Feedback(f"Muted for {duration(period)}: only what is critical rings. {_HOW_TO_UNMUTE}")

    async def _dismiss(self, find: _Find) -> Feedback:
        count = 0
        for workspace_id, by in self.actors.items():
            found = await self.ctx.store.scan(lambda tx: find(tx, workspace_id))  # noqa: B023
            count += await dismissing.dismiss(self.ctx, found, by)
        if not count:
            return Feedback("No such question is open, so nothing was dismissed.")
        return Feedback(f"{plural(count, 'question')} dismissed. The agent is told not to go ahead.")

    def _from_same_source(self, wake_id: str, tx: Transaction, workspace_id: str) -> list[str]:
        wake = wakes.get(tx, wake_id) if ids.is_wake_id(wake_id) else None
        if wake is None or wake.workspace_id != workspace_id:
            return []
        return sources.open_like(tx, wake, self._asked_until)

    def _held_here(self, newest: str, tx: Transaction, workspace_id: str) -> list[str]:
        """Only those that the message counted."""
        here = (
            each
            for each in destinations.at(tx, self.channel, self.address)
            if each.workspace_id == workspace_id
        )
        held = [delivery for each in here for delivery in deliveries.held_at(tx, each.id)]
        return sorted((delivery.wake_id for delivery in held if delivery.id <= newest), reverse=True)

    def _named(self, name: str, tx: Transaction, workspace_id: str) -> list[str]:
        tag = name.removeprefix("#").lower()
        tagged = [each for each in conversations.latest(tx, workspace_id) if each.conversation.tag == tag]
        asked = [wake for each in tagged for wake in wakes.open_in(tx, conversations.key_of(each))]
        in_conversation = [wake.id for wake in reversed(asked) if wake.created_at <= self._asked_until]
        return sources.open_named(tx, workspace_id, name, None, self._asked_until) or in_conversation

    @property
    def _asked_until(self) -> float:
        return self.given_at + 1  # platforms count whole seconds


def for_link(ctx: Context, channel: str, link: str, given_at: float, tx: Transaction) -> Quieting | None:
    """For the holder of a bundle's link, while that bundle is the current one."""
    for pile in flood.piles_on(tx, channel):
        is_its_link = hmac.compare_digest(ctx.vault.link(pile.id).encode(), link.encode(errors="replace"))
        if is_its_link and (destination := destinations.get(tx, pile.destination_id)):
            actors = {pile.workspace_id: link_holder(tx, destination)}
            return Quieting(ctx, channel, pile.address, actors, given_at)
    return None


def _period(text: str) -> float:
    """A bare number is refused: to Sayso it is seconds, and to a person minutes or hours."""
    text = re.sub(r"^for\s+", "", text.lower())
    if text in ("0", "off"):
        return 0
    try:
        period = seconds(text or "1h")
    except ValueError:
        raise Invalid(_HOW_LONG) from None
    if text[-1:].isdigit() or period > limits.LONGEST_MUTE:
        raise Invalid(_HOW_LONG)
    return period
