"""Whom to mention, on platforms where only a mention rings a phone in a shared chat."""

import re
from dataclasses import dataclass

from sayso.core.bundle import Bundle
from sayso.core.request import Severity
from sayso.relay.channel import Channel, Incoming, Outgoing

_MOST = 10


@dataclass(frozen=True, slots=True)
class Mentions:
    channel: Channel
    incoming: Incoming
    user_id: str  # a pattern. Any other id could be read as markup, or make the platform refuse the message.

    async def at(self, address: str, workspace_id: str) -> list[str]:
        if not self.channel.is_shared(address):
            return []
        users = await self.incoming.answerers(workspace_id)
        return [user for user in users if re.fullmatch(self.user_id, user)][:_MOST]

    async def on_bundle(self, address: str, bundle: Bundle) -> list[str]:
        return [] if bundle.is_silent else await self.at(address, bundle.workspace_id)

    async def on_card(self, outgoing: Outgoing) -> list[str]:
        card = outgoing.card
        is_urgent = not card.is_silent and (card.is_a_stall or card.severity.at_least(Severity.HIGH))
        return await self.at(outgoing.address, outgoing.workspace_id) if is_urgent else []
