"""Who may answer a wake in a chat."""

from dataclasses import dataclass

from sayso.core import ids
from sayso.core.change import Event
from sayso.core.delivery import Delivery
from sayso.core.kind import Kind
from sayso.core.text import one_line
from sayso.core.wake import Actor, Wake
from sayso.relay.channel import Feedback, Sender
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save
from sayso.relay.wakes.save import WakeState
from sayso.relay.workspace import removal
from sayso.store.queries import destinations, events, people, workspaces
from sayso.store.sql import Transaction

FEEDBACK_LENGTH = 200  # characters
UNKNOWN = Feedback("This question is not known here any more.", accepted=False)
_A_NOTICE = Feedback("That is a notice, which takes no answer. Nothing was passed on.", accepted=False)


class NotAccepted(Exception):
    """Ends the handling of a tap or a message with this feedback. What was written so far is kept."""

    def __init__(self, feedback: Feedback) -> None:
        self.feedback = feedback


@dataclass(frozen=True, slots=True)
class Standing:
    """A sender in a chat, within one transaction."""

    ctx: Context
    tx: Transaction
    channel: str
    sender: Sender

    def lock_open_wake(self, wake_id: str) -> tuple[WakeState, Actor]:
        """Lock the wake, check that the sender may answer it here, and name the sender as an actor."""
        locked = save.lock(self.ctx, self.tx, wake_id) if ids.is_wake_id(wake_id) else None
        if locked is None:
            raise NotAccepted(UNKNOWN)
        if not any(self.is_here(delivery) for delivery in locked.deliveries):
            raise self._refusal(locked.wake, UNKNOWN.text)
        if locked.wake.request.kind is Kind.NOTICE:
            raise NotAccepted(_A_NOTICE)
        by = self._actor(locked)
        if not locked.wake.is_open:
            ended = self.ctx.card(locked.wake)
            text = one_line(f"This had already ended. {ended.outcome}", FEEDBACK_LENGTH)
            raise NotAccepted(Feedback(text, accepted=False, card=ended))
        return locked, by

    def is_here(self, delivery: Delivery) -> bool:
        here = (delivery.channel, delivery.address) == (self.channel, self.sender.address)
        return here and destinations.get(self.tx, delivery.destination_id) is not None

    def _actor(self, locked: WakeState) -> Actor:
        sender, wake = self.sender, locked.wake
        for person in people.by_account(self.tx, self.channel, sender.user_id):
            if person.workspace_id == wake.workspace_id:
                for delivery in filter(self.is_here, locked.deliveries if sender.private else ()):
                    destinations.claim(self.tx, delivery.destination_id, person.id)
                return Actor("human", person.name, self.channel, person.id)
        if removal.account_was_removed(self.tx, wake.workspace_id, self.channel, sender.user_id):
            raise self._refusal(wake, "You have been removed from Sayso's people.")
        has_a_list = wake.workspace_id == workspaces.DEFAULT  # the settings apply to no other workspace
        listed = self.ctx.channels[self.channel].allowed_users if has_a_list else ()
        if sender.private or sender.user_id in listed or "*" in listed:
            return self._unlinked
        add = f"add it to {self.channel.upper()}_ALLOWED_USERS, or " if has_a_list else ""
        fix = f"the owner can {add}link it to you under Settings"
        raise self._refusal(wake, f"You may not answer here. Your id is {sender.user_id}: {fix}.")

    def _refusal(self, wake: Wake, text: str) -> NotAccepted:
        """Audit an attempt by someone who may not answer."""
        event = Event("refused", self._unlinked, {"user_id": self.sender.user_id})
        events.add(self.tx, wake.workspace_id, wake.id, event, self.ctx.clock.now())
        return NotAccepted(Feedback(text, accepted=False))

    @property
    def _unlinked(self) -> Actor:
        return Actor("human", one_line(self.sender.name, 200) or self.sender.user_id, self.channel)
