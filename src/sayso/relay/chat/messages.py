"""What a person does in a chat: what each tap or message means."""

import math
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVarTuple

from sayso.core import ids
from sayso.core.answer import Answer
from sayso.core.card import Card, Prompt
from sayso.core.delivery import Delivery
from sayso.core.entries import Entry, trimmed
from sayso.core.errors import Forbidden, Invalid, Overdue
from sayso.core.limits import MINUTE
from sayso.core.request import APPROVE
from sayso.core.sheet import Sheet
from sayso.core.text import one_line
from sayso.core.validation import parse
from sayso.core.wake import Actor, Status, Wake
from sayso.relay.channel import CARD, Feedback
from sayso.relay.chat import commands, filling
from sayso.relay.chat.standing import FEEDBACK_LENGTH, UNKNOWN, NotAccepted, Standing
from sayso.relay.delivery import text_shown
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import answering
from sayso.relay.wakes.save import WakeState
from sayso.store.queries import deliveries, drafts, wakes

Args = TypeVarTuple("Args")

_PROMPT_LIFE = 15 * MINUTE
_JUST_ENDED = 2 * MINUTE  # an unthreaded message may be meant for a wake that ended this recently
_RECENT = 20  # wakes
_ON_ITS_WAY = Feedback("A question is on its way here. Nothing was answered.", accepted=False)
_WHICH = Feedback("Which question is that for? Nothing was answered. Reply to its own message.", False)
_UNSENT_CHANGES = (
    "Nothing was approved: you have changes that are not sent. Send them, or discard them first."
)
_NOT_AS_SHOWN = "Nothing was sent, as the values have changed since that message. Check them again."


def or_refusal(handle: Callable[[*Args], Feedback], *args: *Args) -> Feedback:
    try:
        return handle(*args)
    except NotAccepted as stop:
        return stop.feedback
    except (Forbidden, Invalid, Overdue) as refusal:  # the rules refuse before anything is written
        return Feedback(one_line(refusal.message, FEEDBACK_LENGTH), accepted=False)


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
class ChatEvent(Standing):
    """One tap or message, handled in one transaction."""

    given_at: float | None  # on the relay's clock; None if the platform gives no date

    def tap(self, wake_id: str, action: str) -> Feedback:
        locked, by = self.lock_open_wake(wake_id)
        if action == "ack":
            locked = answering.acknowledge(self.ctx, self.tx, locked, by)
            if locked.wake.status is Status.PAUSED:
                return self._feedback("Noted. The agent is still waiting.", locked)
            return self._feedback("Noted: no reminders for 15 minutes. The deadline stands.", locked)
        if action in ("note", "reply"):
            return self._prompt(locked, "note" if action == "note" else "reply")
        option_id = option_at(locked.wake, action)
        if option_id is None:
            return self._tap_on_sheet(locked, by, action)
        if option_id == APPROVE and (sheet := self._begun_sheet(locked.wake)) and sheet.has_changes:
            return self._show(locked, sheet.at(len(sheet.fields)), _UNSENT_CHANGES, accepted=False)
        note = drafts.note(self.tx, wake_id, self._author)
        return self._decide(locked, by, Answer(option_id=option_id, note=note, grant=action == "grant"))

    def fill(self, wake_id: str, entries: Mapping[int, Entry]) -> Feedback:
        """A form goes once its last field is in. An edit waits until the person has seen what it changes."""
        locked, by = self.lock_open_wake(wake_id)
        sheet = filling.entered(self._sheet(locked.wake), entries)
        if sheet.row or sheet.is_an_edit:
            return self._show(locked, sheet)
        return self._send(locked, by, sheet)

    def form(self, wake_id: str, action: str, text: str) -> Feedback:
        if ids.CODE.search(text):
            return commands.run(self, text)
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

    def is_for_a_field(self, replied_to: Delivery | None, sent_at: float) -> bool:
        """Whether a message would be a field's entry. That may start with a slash, as a path does."""
        try:
            wake_id = replied_to.wake_id if replied_to else self._intended_wake(sent_at, is_reply=False)[0]
        except NotAccepted:
            return False
        wake = wakes.get(self.tx, wake_id)
        sheet = self._begun_sheet(wake) if wake and not self._has_forms else None
        return bool(sheet and sheet.row)

    def unknown_command(self, replied_to: Delivery | None) -> Feedback:
        """Refuse it: people send `/stop` to stop a bot, and an agent would take that for an answer."""
        text = "I know no such command, and nothing was answered. Tap an option, or type without the “/”."
        return self._erasing_secrets(Feedback(text, accepted=False), replied_to)

    def _decide(self, locked: WakeState, by: Actor, answer: Answer) -> Feedback:
        if (here := next(filter(self.is_here, locked.deliveries), None)) is None:  # removed just now
            raise NotAccepted(UNKNOWN)
        text_shown.must_have_seen(self.ctx, self.tx, locked.wake, here, answer.option_id)
        drafts.clear_prompts(self.tx, self._author)
        locked = answering.decide(self.ctx, self.tx, locked, by, answer, self.given_at)
        return self._feedback("Your vote is counted. It needs more people to agree.", locked)

    def _tap_on_sheet(self, locked: WakeState, by: Actor, action: str) -> Feedback:
        wake = locked.wake
        sheet = self._sheet(wake)
        if action == "fill":
            return self._show(locked, filling.opened(sheet, in_a_form=self._has_forms))
        if action == "drop":
            drafts.clear_prompts(self.tx, self._author)
            drafts.set_sheet(self.tx, wake.id, self._author, None, self.ctx.clock.now())
            return self._feedback("What you entered is discarded. The question is still open.", locked)
        if not action.startswith("send."):
            return self._show(locked, filling.stepped(sheet, action))
        if sheet.problems or f"{wake.id}:{action}" != sheet.button_data("send"):
            return self._show(locked, sheet.at(len(sheet.fields)), _NOT_AS_SHOWN, accepted=False)
        return self._send(locked, by, sheet)

    def _send(self, locked: WakeState, by: Actor, sheet: Sheet) -> Feedback:
        return self._decide(locked, by, sheet.answer(drafts.note(self.tx, sheet.wake_id, self._author)))

    def _show(self, locked: WakeState, sheet: Sheet, text: str = "", *, accepted: bool = True) -> Feedback:
        """Save the sheet. Where fields are typed into the chat, the sender's next message is for it."""
        drafts.set_sheet(self.tx, sheet.wake_id, self._author, sheet.draft, self.ctx.clock.now())
        self._await_message(sheet.wake_id, "reply")
        return Feedback(text, accepted, self._card(locked), sheet=sheet)

    def _sheet(self, wake: Wake) -> Sheet:
        sheet = self._begun_sheet(wake) or Sheet.of(wake)
        if not sheet.fields:
            raise NotAccepted(UNKNOWN)
        return sheet

    def _begun_sheet(self, wake: Wake) -> Sheet | None:
        draft = drafts.sheet(self.tx, wake.id, self._author)
        return Sheet.of(wake, draft) if draft else None

    def _await_message(self, wake_id: str, prompt: Prompt) -> None:
        if not self._has_forms:
            drafts.clear_prompts(self.tx, self._author)
            drafts.prompt(self.tx, wake_id, self._author, prompt, self.ctx.clock.now())

    def _prompt(self, locked: WakeState, prompt: Prompt) -> Feedback:
        if prompt == "note" and locked.wake.request.kind.is_secret:
            text = "This question asks for a secret, so it takes no note here. Reply with the secret itself."
            return Feedback(text, accepted=False, card=self._card(locked))
        self._await_message(locked.wake.id, prompt)
        what = "the secret" if locked.wake.request.kind.is_secret else "your reply"
        text = "Type your note, then choose an option." if prompt == "note" else f"Type {what}."
        return Feedback(text, card=self._card(locked), prompt=prompt)

    def _take_text(self, wake_id: str, meant_as: Prompt, text: str) -> Feedback:
        drafts.clear_prompts(self.tx, self._author)
        locked, by = self.lock_open_wake(wake_id)
        if not trimmed(text):
            return Feedback("Only text can be an answer. Tap an option, or type.", False, self._card(locked))
        note = drafts.note(self.tx, wake_id, self._author) if locked.wake.terms.quorum == 1 else None
        answer = parse(Answer, {"text": trimmed(text), "note": note})
        sheet = None if self._has_forms else self._begun_sheet(locked.wake)
        if sheet and sheet.row and meant_as == "reply":
            try:
                return self._show(locked, filling.typed(sheet, sheet.row, text))
            except Invalid as wrong:
                return self._show(locked, sheet, wrong.message, accepted=False)
        if sheet or (meant_as == "note" and not locked.wake.request.kind.is_secret):
            drafts.set_note(self.tx, wake_id, self._author, answer.text or "", self.ctx.clock.now())
            if sheet:
                return self._show(locked, sheet, "Your message is saved as a note, and goes along.")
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
        is_secret = bool(feedback.card and feedback.card.kind.is_secret)
        if feedback.accepted or is_secret:
            return replace(feedback, erase=is_secret)
        related, chat = [replied_to] if replied_to else [], (self.channel, self.sender.address)
        if self.sender.private:
            related += deliveries.open_in_chat(self.tx, *chat)[-_RECENT:]
            since = self.ctx.clock.now() - _PROMPT_LIFE
            related += deliveries.ended_in_chat(self.tx, *chat, since)[-_RECENT:]
        asked = (wakes.get(self.tx, delivery.wake_id) for delivery in related)
        return replace(feedback, erase=any(wake and wake.request.kind.is_secret for wake in asked))

    def _feedback(self, while_open: str, locked: WakeState) -> Feedback:
        shown = self._card(locked)
        return Feedback(one_line(shown.outcome or while_open, FEEDBACK_LENGTH), card=shown)

    def _card(self, locked: WakeState) -> Card:
        return self.ctx.card(locked.wake)

    @property
    def _has_forms(self) -> bool:
        return self.ctx.channels[self.channel].has_forms

    @property
    def _author(self) -> str:
        return f"{self.channel} {self.sender.address} {self.sender.user_id}"
