"""What a person does in a chat: who may answer there, and what each tap or message means."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVarTuple

from sayso.core import ids
from sayso.core.answer import Answer
from sayso.core.card import Card, Prompt
from sayso.core.change import Event
from sayso.core.delivery import Delivery
from sayso.core.errors import Forbidden, Invalid, Overdue
from sayso.core.limits import MINUTE
from sayso.core.request import APPROVE
from sayso.core.text import one_line
from sayso.core.validation import parse
from sayso.core.wake import Actor, Status, Wake
from sayso.relay.channel import CARD, Feedback, Sender
from sayso.relay.chat import commands
from sayso.relay.delivery import text_shown
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import answering, save
from sayso.relay.wakes.save import WakeState
from sayso.relay.workspace import removal
from sayso.store.queries import deliveries, destinations, drafts, events, people, wakes, workspaces
from sayso.store.sql import Transaction

Args = TypeVarTuple("Args")

_PROMPT_LIFE = 15 * MINUTE
_JUST_ENDED = 2 * MINUTE  # an unthreaded message may be meant for a wake that ended this recently
_FEEDBACK_LENGTH = 200  # characters
_RECENT = 20  # wakes
_UNKNOWN = Feedback("This question is not known here any more.", accepted=False)
_ON_ITS_WAY = Feedback("A question is on its way here. Nothing was answered.", accepted=False)
_WHICH = Feedback("Which question is that for? Nothing was answered. Reply to its own message.", False)


class NotAccepted(Exception):
    """Ends the handling of a tap or a message with this feedback. What was written so far is kept."""

    def __init__(self, feedback: Feedback) -> None:
        self.feedback = feedback


def or_refusal(handle: Callable[[*Args], Feedback], *args: *Args) -> Feedback:
    try:
        return handle(*args)
    except NotAccepted as stop:
        return stop.feedback
    except (Forbidden, Invalid, Overdue) as refusal:  # the rules refuse before anything is written
        return Feedback(one_line(refusal.message, _FEEDBACK_LENGTH), accepted=False)


def prompt_part(prompt: Prompt, message_id: str) -> str:
    """The part name under which our prompt is stored, so that a reply to it counts as a note or a reply."""
    return f"{prompt} {message_id}"


def option_at(wake: Wake, action: str) -> str | None:
    """The id of the option that a button stands for."""
    ids_by_action = {str(index): option.id for index, option in enumerate(wake.request.options)}
    return APPROVE if action == "grant" else ids_by_action.get(action)


def to_relay_time(ctx: Context, sent_at: float | None) -> float | None:
    """Convert a platform's date to the relay's clock. The event may have been queued for hours."""
    return None if sent_at is None else ctx.clock.now() - max(0, time.time() - sent_at)


@dataclass(frozen=True, slots=True)
class ChatEvent:
    """One tap or message, handled in one transaction."""

    ctx: Context
    tx: Transaction
    channel: str
    sender: Sender
    given_at: float | None  # on the relay's clock; None if the platform gives no date

    def tap(self, wake_id: str, action: str) -> Feedback:
        locked, by = self._lock_open_wake(wake_id)
        if action == "ack":
            locked = answering.acknowledge(self.ctx, self.tx, locked, by)
            if locked.wake.status is Status.PAUSED:
                return self._feedback("Noted. The agent is still waiting.", locked)
            return self._feedback("Noted: no reminders for 15 minutes. The deadline stands.", locked)
        if action in ("note", "reply"):
            return self._prompt(locked, "note" if action == "note" else "reply")
        option_id = option_at(locked.wake, action)
        if option_id is None:
            return _UNKNOWN
        here = next(delivery for delivery in locked.deliveries if self._is_here(delivery))
        text_shown.must_have_seen(self.ctx, self.tx, locked.wake, here, option_id)
        note = drafts.note(self.tx, wake_id, self._author)
        drafts.clear_prompts(self.tx, self._author)
        answer = Answer(option_id=option_id, note=note, grant=action == "grant")
        locked = answering.decide(self.ctx, self.tx, locked, by, answer, self.given_at)
        return self._feedback("Your vote is counted. It needs more people to agree.", locked)

    def form(self, wake_id: str, action: str, text: str) -> Feedback:
        if ids.CODE.search(text):
            return self.command(text)
        return self._take_text(wake_id, "note" if action == "note" else "reply", text)

    def reply(self, text: str, delivery: Delivery, replying_to: str) -> Feedback:
        """A message that replies to one of a delivery's messages."""
        is_note = (
            prompt_part("note", replying_to) in deliveries.parts(self.tx, delivery.id)
            or drafts.awaited(self.tx, self._author, 0).get(delivery.wake_id) == "note"
        )
        feedback = or_refusal(self._take_text, delivery.wake_id, "note" if is_note else "reply", text)
        return self._erasing_secrets(feedback, delivery)

    def unthreaded(self, text: str, sent_at: float, *, is_reply: bool) -> Feedback:
        """A message in a private chat that replies to no message of a wake."""
        feedback = or_refusal(lambda: self._take_text(*self._intended_wake(sent_at, is_reply), text))
        return self._erasing_secrets(feedback)

    def command(self, text: str) -> Feedback:
        return commands.run(self.ctx, self.tx, self.channel, self.sender, text)

    def unknown_command(self, replied_to: Delivery | None) -> Feedback:
        """Refuse it: people send `/stop` to stop a bot, and an agent would take that for an answer."""
        text = "I know no such command, and nothing was answered. Tap an option, or type without the “/”."
        return self._erasing_secrets(Feedback(text, accepted=False), replied_to)

    def _prompt(self, locked: WakeState, prompt: Prompt) -> Feedback:
        if prompt == "note" and locked.wake.request.secret:
            text = "This question asks for a secret, so it takes no note here. Reply with the secret itself."
            return Feedback(text, accepted=False, card=self._card(locked))
        if not self.ctx.channels[self.channel].has_forms:
            drafts.clear_prompts(self.tx, self._author)
            drafts.prompt(self.tx, locked.wake.id, self._author, prompt, self.ctx.clock.now())
        what = "the secret" if locked.wake.request.secret else "your reply"
        text = "Type your note, then choose an option." if prompt == "note" else f"Type {what}."
        return Feedback(text, card=self._card(locked), prompt=prompt)

    def _take_text(self, wake_id: str, meant_as: Prompt, text: str) -> Feedback:
        drafts.clear_prompts(self.tx, self._author)
        locked, by = self._lock_open_wake(wake_id)
        if not text.strip():
            return Feedback("Only text can be an answer. Tap an option, or type.", False, self._card(locked))
        note = drafts.note(self.tx, wake_id, self._author) if locked.wake.terms.quorum == 1 else None
        answer = parse(Answer, {"text": text, "note": note})
        if meant_as == "note" and not locked.wake.request.secret:
            drafts.set_note(self.tx, wake_id, self._author, answer.text or "", self.ctx.clock.now())
            return self._feedback("Your note is saved. Now choose an option, and it goes along.", locked)
        locked = answering.decide(self.ctx, self.tx, locked, by, answer, self.given_at)
        return self._feedback("Your comment is shown to the others. To vote, tap an option.", locked)

    def _intended_wake(self, sent_at: float, is_reply: bool) -> tuple[str, Prompt]:
        """The wake that an unthreaded message answers. If there is any doubt, ask the sender."""
        now, chat = self.ctx.clock.now(), (self.channel, self.sender.address)
        waiting = deliveries.open_in_chat(self.tx, *chat)
        posted = [each.sent_at for each in waiting if each.state == "sent" and each.sent_at is not None]
        if not waiting:
            raise NotAccepted(Feedback("No question is waiting for an answer here.", accepted=False))
        if not posted or (len(waiting) == 1 and CARD not in deliveries.parts(self.tx, waiting[0].id)):
            raise NotAccepted(_ON_ITS_WAY)
        if is_reply:
            raise NotAccepted(_WHICH)
        # The next message answers our prompt, unless another question has arrived since.
        if awaited := drafts.awaited(self.tx, self._author, max(now - _PROMPT_LIFE, *posted)):
            return next(iter(awaited.items()))
        ended = deliveries.ended_in_chat(self.tx, *chat, (self.given_at or now) - _JUST_ENDED)
        if len(waiting) > 1 or ended or sent_at < math.floor(posted[0]):  # platforms count whole seconds
            raise NotAccepted(_WHICH)
        return waiting[0].wake_id, "reply"

    def _erasing_secrets(self, feedback: Feedback, replied_to: Delivery | None = None) -> Feedback:
        """Erase a refused message if it may be the secret that a recent wake in this chat asked for."""
        is_secret = bool(feedback.card and feedback.card.secret)
        if feedback.accepted or is_secret:
            return replace(feedback, erase=is_secret)
        related, chat = [replied_to] if replied_to else [], (self.channel, self.sender.address)
        if self.sender.private:
            related += deliveries.open_in_chat(self.tx, *chat)[-_RECENT:]
            since = self.ctx.clock.now() - _PROMPT_LIFE
            related += deliveries.ended_in_chat(self.tx, *chat, since)[-_RECENT:]
        asked = (wakes.get(self.tx, delivery.wake_id) for delivery in related)
        return replace(feedback, erase=any(wake and wake.request.secret for wake in asked))

    def _lock_open_wake(self, wake_id: str) -> tuple[WakeState, Actor]:
        """Lock the wake, check that the sender may answer it here, and name the sender as an actor."""
        locked = save.lock(self.ctx, self.tx, wake_id) if ids.is_wake_id(wake_id) else None
        if locked is None:
            raise NotAccepted(_UNKNOWN)
        if not any(self._is_here(delivery) for delivery in locked.deliveries):
            raise self._refusal(locked.wake, _UNKNOWN.text)
        by = self._actor(locked)
        if not locked.wake.is_open:
            ended = self._card(locked)
            text = one_line(f"This had already ended. {ended.outcome}", _FEEDBACK_LENGTH)
            raise NotAccepted(Feedback(text, accepted=False, card=ended))
        return locked, by

    def _is_here(self, delivery: Delivery) -> bool:
        here = (delivery.channel, delivery.address) == (self.channel, self.sender.address)
        return here and destinations.get(self.tx, delivery.destination_id) is not None

    def _actor(self, locked: WakeState) -> Actor:
        sender, wake = self.sender, locked.wake
        for person in people.by_account(self.tx, self.channel, sender.user_id):
            if person.workspace_id == wake.workspace_id:
                for delivery in filter(self._is_here, locked.deliveries if sender.private else ()):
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

    def _feedback(self, while_open: str, locked: WakeState) -> Feedback:
        shown = self._card(locked)
        return Feedback(one_line(shown.outcome or while_open, _FEEDBACK_LENGTH), card=shown)

    def _card(self, locked: WakeState) -> Card:
        return self.ctx.card(locked.wake)

    @property
    def _unlinked(self) -> Actor:
        return Actor("human", one_line(self.sender.name, 200) or self.sender.user_id, self.channel)

    @property
    def _author(self) -> str:
        return f"{self.channel} {self.sender.address} {self.sender.user_id}"
