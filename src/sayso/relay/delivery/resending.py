"""Sending again what a channel reports as undelivered, or as left behind in a chat that has moved."""

from dataclasses import replace
from functools import partial

from sayso.core.delivery import Delivery
from sayso.relay.channel import CARD, ChannelError
from sayso.relay.delivery import bundles, destination_changes, send
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save
from sayso.store.queries import deliveries, destinations, people, wakes
from sayso.store.sql import Transaction


def bounced(ctx: Context, tx: Transaction, delivery: Delivery, message_id: str, error: ChannelError) -> None:
    """The platform took one of the delivery's messages, and then could not deliver it."""
    wakes.lock(tx, delivery.wake_id)
    sent = deliveries.parts(tx, delivery.id)
    if parts := [part for part in sent if sent[part] == message_id]:
        for part in parts:
            deliveries.forget_part(tx, delivery.id, part)
        requeued = partial(send.bounced, sent=sent, message_id=message_id, now=ctx.clock.now(), error=error)
        save.edit_delivery(ctx, tx, delivery, requeued)
    if send.reminder_part(message_id) in sent:  # it did not ring, so it must not hold back its retry
        destinations.set_reminded_at(tx, delivery.destination_id, 0)


def post_again(ctx: Context, tx: Transaction, channel: str, address: str) -> None:
    for delivery in _unfinished(tx, channel, address):
        save.edit_delivery(ctx, tx, delivery, _to_post_again)


def moved(ctx: Context, tx: Transaction, channel: str, address: str, new_address: str) -> None:
    """Messages stay behind in the old chat, so open wakes are posted anew."""

    def unsent(delivery: Delivery) -> Delivery:
        return replace(_to_post_again(delivery), address=new_address, state="queued", sent_at=None)

    destination_changes.move(tx, channel, address, new_address, ctx.clock.now())
    people.move_account(tx, channel, address, new_address)  # where a user's id is their address
    for delivery in _unfinished(tx, channel, address):
        save.edit_delivery(ctx, tx, delivery, unsent)
        for part in deliveries.parts(tx, delivery.id):
            deliveries.forget_part(tx, delivery.id, part)
    bundles.move(tx, channel, address, new_address)


def _unfinished(tx: Transaction, channel: str, address: str) -> list[Delivery]:
    notices = deliveries.unsent_notices(tx, channel, address, CARD)
    return [*deliveries.open_in_chat(tx, channel, address), *reversed(notices)]


def _to_post_again(delivery: Delivery) -> Delivery:
    return replace(delivery, fully_sent=False, task=None)
