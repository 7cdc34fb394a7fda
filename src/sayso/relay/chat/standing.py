"""Who may answer a wake in a chat."""

from dataclasses import dataclass

from sayso.core import ids
from sayso.core.change import Event
from sayso.core.delivery import Delivery
from sayso.core.kind import Kind
from sayso.core.people import Person
from sayso.core.text import one_line
from sayso.core.wake import Actor, Wake
from sayso.relay.channel import Feedback, Sender
from sayso.relay.delivery import destination_changes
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

    def actors(self) -> dict[str, Actor]:
        """The sender as an actor, by each workspace that they may act for in this chat."""
        addresses = {self.sender.address, self.ctx.channels[self.channel].chat_of(self.sender.address)}
        here = {each.workspace_id for at in addresses for each in destinations.at(self.tx, self.channel, at)}
        if self.sender.private:
            here |= {person.workspace_id for person in self._people}
        return {workspace_id: by for workspace_id in sorted(here) if (by := self._actor_in(workspace_id))}

    def may_not(self) -> Feedback:
        """For a sender who has no `actors`."""
        text = f"You may not do that here. Your id is {self.sender.user_id}: the owner can link it."
        return Feedback(text, accepted=False)

    def _actor(self, locked: WakeState) -> Actor:
        sender, wake = self.sender, locked.wake
        if by := self._actor_in(wake.workspace_id):
            if sender.private:
                for delivery in filter(self.is_here, locked.deliveries):
                    destination_changes.claim(self.tx, delivery.destination_id, by, self.ctx.clock.now())
            return by
        if self._was_removed(wake.workspace_id):
            raise self._refusal(wake, "You have been removed from Sayso's people.")
        add = f"add it to {self.channel.upper()}_ALLOWED_USERS, or " if _has_a_list(wake.workspace_id) else ""
        fix = f"the owner can {add}link it to you under Settings"
        raise self._refusal(wake, f"You may not answer here. Your id is {sender.user_id}: {fix}.")

    def _actor_in(self, workspace_id: str) -> Actor | None:
        for person in self._people:
            if person.workspace_id == workspace_id:
                return Actor("human", person.name, self.channel, person.id)
        listed = self.ctx.channels[self.channel].allowed_users if _has_a_list(workspace_id) else ()
        is_allowed = self.sender.private or self.sender.user_id in listed or "*" in listed
        return self._unlinked if is_allowed and not self._was_removed(workspace_id) else None

    def _was_removed(self, workspace_id: str) -> bool:
        return removal.account_was_removed(self.tx, workspace_id, self.channel, self.sender.user_id)

    @property
    def _people(self) -> list[Person]:
        return people.by_account(self.tx, self.channel, self.sender.user_id)

    def _refusal(self, wake: Wake, text: str) -> NotAccepted:
        """Audit an attempt by someone who may not answer."""
        event = Event("refused", self._unlinked, {"user_id": self.sender.user_id})
        events.add(self.tx, wake.workspace_id, wake.id, event, self.ctx.clock.now())
        return NotAccepted(Feedback(text, accepted=False))

    @property
    def _unlinked(self) -> Actor:
        return Actor("human", one_line(self.sender.name, 200) or self.sender.user_id, self.channel)


def answerers(ctx: Context, tx: Transaction, channel: str, workspace_id: str) -> list[str]:
    """The user ids that may answer in a shared chat: those listed in the settings, then those linked."""
    listed = sorted(set(ctx.channels[channel].allowed_users) - {"*"}) if _has_a_list(workspace_id) else []
    linked = sorted(each.user_id for each in people.accounts_of(tx, workspace_id) if each.channel == channel)
    kept = [user for user in listed if not removal.account_was_removed(tx, workspace_id, channel, user)]
    return list(dict.fromkeys(kept + linked))


def _has_a_list(workspace_id: str) -> bool:
    """The settings' lists of allowed users apply to no other workspace."""
    return workspace_id == workspaces.DEFAULT
