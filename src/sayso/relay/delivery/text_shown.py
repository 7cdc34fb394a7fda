"""An approval counts only in a chat that was sent all of the confirmation's text."""

from collections.abc import Mapping

from sayso.core.card import Card
from sayso.core.delivery import Delivery
from sayso.core.errors import Forbidden
from sayso.core.limits import DAY, PAUSED_LIFE
from sayso.core.request import ALLOW_RULE, APPROVE
from sayso.core.wake import Wake
from sayso.relay.channel import Channel
from sayso.relay.runtime.context import Context
from sayso.store.queries import deliveries, key_values
from sayso.store.sql import Transaction

_ARRIVALS_KEPT = PAUSED_LIFE + 15 * DAY


def is_shown(channel: Channel, card: Card, messages: Mapping[str, str]) -> bool:
    return not card.kind.is_a_confirmation or all(part in messages for part in channel.text_parts(card))


def note_arrival(tx: Transaction, channel: str, message_id: str, now: float) -> None:
    """Record by message id alone, as the platform's report can come before the send has returned."""
    key_values.first_time(tx, _key(channel, message_id), now + _ARRIVALS_KEPT)


def must_have_seen(
    ctx: Context, tx: Transaction, wake: Wake, delivery: Delivery, option_id: str | None
) -> None:
    if not (wake.request.kind.is_a_confirmation and option_id in (APPROVE, ALLOW_RULE)):
        return
    channel, messages = ctx.channels[delivery.channel], deliveries.parts(tx, delivery.id)
    for part in channel.text_parts(ctx.card(wake)):
        sent = messages.get(part)
        if sent is None or (
            channel.reports_arrival and key_values.get(tx, _key(delivery.channel, sent)) is None
        ):
            raise Forbidden(
                f"Nothing was approved: the {part.partition('.')[0]} has not arrived in this chat. "
                "Tap again once it has, or open Sayso's web page."
            )


def _key(channel: str, message_id: str) -> str:
    return f"arrived {channel} {message_id}"
