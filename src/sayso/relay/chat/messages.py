"""What a person does in a chat: who may answer there, and what each tap or message means."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from sayso.core import ids, lifecycle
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

_PROMPT_LIFE = 15 * MINUTE
_JUST_ENDED = 2 * MINUTE  # a bare message may have been meant for a wake that ended this recently
_TOAST = 200  # characters
_RECENT = 20  # wakes
_UNKNOWN = Feedback("This question is not known here any more.", accepted=False)
_WHICH = Feedback("Which question is that for? Nothing was answered. Reply to its own message.", False)


class Refused(Exception):
    """Ends the handling of a tap or a message. What was written so far is kept."""

    def __init__(self, feedback: Feedback) -> None:
        self.feedback = feedback


def or_refusal(handle: Callable[[], Feedback]) -> Feedback:
    try:
        return handle()
    except Refused as refused:
        return refused.feedback
    except (Forbidden, Invalid, Overdue) as refusal:  # the rules refuse before anything is written
        return Feedback(one_line(refusal.message, _TOAST), accepted=False)


def prompt_part(prompt: Prompt, message_id: str) -> str:
    """The part of a copy that a message of ours becomes, so that a reply to it is taken as that."""
    return f"{prompt} {message_id}"


def option_at(wake: Wake, action: str) -> str | None:
    """The id of the option that a button stands for."""
    ids_by_action = {str(index): option.id for index, option in enumerate(wake.request.options)}
    return APPROVE if action == "grant" else ids_by_action.get(action)


def by_our_clock(ctx: Context, sent_at: float | None) -> float | None:
    """A platform's date. What it dates may have waited for us for hours."""
    return None if sent_at is None else ctx.clock.now() - max(0, time.time() - sent_at)


@dataclass(frozen=True, slots=True)
class Visit:
    """One tap or message, handled in one transaction."""

    ctx: Context
    tx: Transaction
    channel: str
    sender: Sender
    given_at: float | None  # by our clock, if the platform dates it

    def tap(self, wake_id: str, action: str) -> Feedback:
        held, by = self._enter(wake_id)
        if action == "ack":
            held = save.apply(self.ctx, self.tx, held, lifecycle.ack(held.wake, by, self.ctx.clock.now()))
            if held.wake.status is Status.PAUSED:
                return self._told("Noted. The agent is still waiting.", held)
            return self._told("Noted: no reminders for 15 minutes. The deadline stands.", held)
        if action in ("note", "reply"):
            return self._prompt(held, "note" if action == "note" else "reply")
        option_id = option_at(held.wake, action)
        if option_id is None:
            return _UNKNOWN
        here = next(copy for copy in held.copies if self._is_here(copy))
        text_shown.must_have_seen(self.ctx, self.tx, held.wake, here, option_id)
        note = drafts.note(self.tx, wake_id, self._author)
        drafts.settle(self.tx, self._author)
        answer = Answer(option_id=option_id, note=note, grant=action == "grant")
        held = answering.decide(self.ctx, self.tx, held, by, answer, self.given_at)
        return self._told("Your vote is counted. It needs more people to agree.", held)

    def form(self, wake_id: str, action: str, text: str) -> Feedback:
        if ids.CODE.search(text):
            return self.command(text)
        return self._typed(wake_id, "note" if action == "note" else "reply", text)

    def reply(self, text: str, copy: Delivery, replying_to: str) -> Feedback:
        """A message that replies to one of a copy's."""
        is_note = (
            prompt_part("note", replying_to) in deliveries.parts(self.tx, copy.id)
            or drafts.awaited(self.tx, self._author, 0).get(copy.wake_id) == "note"
        )
        feedback = or_refusal(lambda: self._typed(copy.wake_id, "note" if is_note else "reply", text))
        return self._guarding_secrets(feedback, copy)

    def loose(self, text: str, sent_at: float, *, is_reply: bool) -> Feedback:
        """A message in a private chat that replies to nothing, or to some message that is no wake's."""
        return self._guarding_secrets(or_refusal(lambda: self._typed(*self._meant(sent_at, is_reply), text)))

    def command(self, text: str) -> Feedback:
        return commands.run(self.ctx, self.tx, self.channel, self.sender, text)

    def unknown_command(self, *replied_to: Delivery) -> Feedback:
        """People send `/stop` to make a bot stop, and an agent would take it for an answer."""
        text = "I know no such command, and nothing was answered. Tap an option, or type without the “/”."
        return self._guarding_secrets(Feedback(text, accepted=False), *replied_to)

    def _prompt(self, held: WakeState, prompt: Prompt) -> Feedback:
        if prompt == "note" and held.wake.request.secret:
            text = "This question asks for a secret, so it takes no note here. Reply with the secret itself."
            return Feedback(text, accepted=False, card=self._card(held))
        if not self.ctx.channels[self.channel].has_forms:
            drafts.settle(self.tx, self._author)
            drafts.prompt(self.tx, held.wake.id, self._author, prompt, self.ctx.clock.now())
        what = "the secret" if held.wake.request.secret else "your reply"
        text = "Type your note, then choose an option." if prompt == "note" else f"Type {what}."
        return Feedback(text, card=self._card(held), prompt=prompt)

    def _typed(self, wake_id: str, meant_as: Prompt, text: str) -> Feedback:
        drafts.settle(self.tx, self._author)
        held, by = self._enter(wake_id)
        if not text.strip():
            return Feedback("Only text can be an answer. Tap an option, or type.", False, self._card(held))
        note = drafts.note(self.tx, wake_id, self._author) if held.wake.terms.quorum == 1 else None
        answer = parse(Answer, {"text": text, "note": note})
        if meant_as == "note" and not held.wake.request.secret:
            drafts.set_note(self.tx, wake_id, self._author, answer.text or "", self.ctx.clock.now())
            return self._told("Your note is saved. Now choose an option, and it goes along.", held)
        held = answering.decide(self.ctx, self.tx, held, by, answer, self.given_at)
        return self._told("Your comment is shown to the others. To vote, tap an option.", held)

    def _meant(self, sent_at: float, is_reply: bool) -> tuple[str, Prompt]:
        """The wake that a loose message must be for. Where there is any doubt, ask."""
        now, chat = self.ctx.clock.now(), (self.channel, self.sender.address)
        waiting = deliveries.open_in_chat(self.tx, *chat)
        posted = [copy.sent_at for copy in waiting if copy.state == "sent" and copy.sent_at is not None]
        if not waiting:
            raise Refused(Feedback("No question is waiting for an answer here.", accepted=False))
        if not posted or (len(waiting) == 1 and CARD not in deliveries.parts(self.tx, waiting[0].id)):
            raise Refused(Feedback("A question is on its way here. Nothing was answered.", accepted=False))
        if is_reply:
            raise Refused(_WHICH)
        # A prompt claims the next message only until another question arrives.
        if awaited := drafts.awaited(self.tx, self._author, max(now - _PROMPT_LIFE, *posted)):
            return next(iter(awaited.items()))
        ended = deliveries.ended_in_chat(self.tx, *chat, (self.given_at or now) - _JUST_ENDED)
        if len(waiting) > 1 or ended or sent_at < math.floor(posted[0]):  # platforms count whole seconds
            raise Refused(_WHICH)
        return waiting[0].wake_id, "reply"

    def _guarding_secrets(self, feedback: Feedback, *replied_to: Delivery) -> Feedback:
        """A message that was not taken may be the secret that any recent wake in this chat asked for."""
        if feedback.accepted or (feedback.card and feedback.card.secret):
            return replace(feedback, erase=bool(feedback.card and feedback.card.secret))
        copies, chat = list(replied_to), (self.channel, self.sender.address)
        if self.sender.private:
            copies += deliveries.open_in_chat(self.tx, *chat)[-_RECENT:]
            copies += deliveries.ended_in_chat(self.tx, *chat, self.ctx.clock.now() - _PROMPT_LIFE)[-_RECENT:]
        asked = (wakes.get(self.tx, copy.wake_id) for copy in copies)
        return replace(feedback, erase=any(wake and wake.request.secret for wake in asked))

    def _enter(self, wake_id: str) -> tuple[WakeState, Actor]:
        """The wake, locked and open, and who the sender is to it."""
        held = save.hold(self.ctx, self.tx, wake_id) if ids.is_wake_id(wake_id) else None
        if held is None:
            raise Refused(_UNKNOWN)
        if not any(self._is_here(copy) for copy in held.copies):
            raise self._refusal(held.wake, _UNKNOWN)
        by = self._actor(held)
        if not held.wake.is_open:
            ended = self._card(held)
            text = one_line(f"This had already ended. {ended.outcome}", _TOAST)
            raise Refused(Feedback(text, accepted=False, card=ended))
        return held, by

    def _is_here(self, copy: Delivery) -> bool:
        here = (copy.channel, copy.address) == (self.channel, self.sender.address)
        return here and destinations.get(self.tx, copy.destination_id) is not None

    def _actor(self, held: WakeState) -> Actor:
        sender, wake = self.sender, held.wake
        for person in people.behind(self.tx, self.channel, sender.user_id):
            if person.workspace_id == wake.workspace_id:
                for copy in filter(self._is_here, held.copies if sender.private else ()):
                    destinations.claim(self.tx, copy.destination_id, person.id)
                return Actor("human", person.name, self.channel, person.id)
        if removal.account_was_removed(self.tx, wake.workspace_id, self.channel, sender.user_id):
            raise self._refusal(wake, Feedback("You have been removed from Sayso's people.", False))
        has_a_list = wake.workspace_id == workspaces.DEFAULT  # the settings speak for no other workspace
        listed = self.ctx.channels[self.channel].allowed_users if has_a_list else ()
        if sender.private or sender.user_id in listed or "*" in listed:
            return self._unlinked
        add = f"add it to {self.channel.upper()}_ALLOWED_USERS, or " if has_a_list else ""
        fix = f"the owner can {add}link it to you under Settings"
        raise self._refusal(
            wake, Feedback(f"You may not answer here. Your id is {sender.user_id}: {fix}.", False)
        )

    def _refusal(self, wake: Wake, feedback: Feedback) -> Refused:
        """Audit an attempt by someone who may not answer."""
        event = Event("refused", self._unlinked, {"user_id": self.sender.user_id})
        events.add(self.tx, wake.workspace_id, wake.id, event, self.ctx.clock.now())
        return Refused(feedback)

    def _told(self, while_open: str, held: WakeState) -> Feedback:
        shown = self._card(held)
        return Feedback(one_line(shown.outcome or while_open, _TOAST), card=shown)

    def _card(self, held: WakeState) -> Card:
        return self.ctx.card(held.wake)

    @property
    def _unlinked(self) -> Actor:
        return Actor("human", one_line(self.sender.name, 200) or self.sender.user_id, self.channel)

    @property
    def _author(self) -> str:
        return f"{self.channel} {self.sender.address} {self.sender.user_id}"
