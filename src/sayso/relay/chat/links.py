"""A button that carries a delivery's link, on a platform that does not say who tapped."""

from sayso.core.answer import Answer
from sayso.core.errors import AlreadyEnded, Forbidden, Invalid, NotFound, Overdue
from sayso.core.text import one_line
from sayso.relay.access import guest_and_delivery
from sayso.relay.channel import Feedback
from sayso.relay.chat import messages
from sayso.relay.chat.standing import FEEDBACK_LENGTH
from sayso.relay.delivery import text_shown
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import answering, save
from sayso.store.sql import Transaction


def tap(ctx: Context, tx: Transaction, link: str, data: str, given_at: float | None) -> Feedback:
    guest, delivery = guest_and_delivery(tx, link)
    locked, refusal = save.lock(ctx, tx, guest.wake_id), None
    if locked is None:
        raise NotFound("This link is not valid.")
    wake_id, _, action = data.partition(":")
    option_id = messages.option_at(locked.wake, action)
    try:
        if wake_id != locked.wake.id or not (option_id or action == "ack"):
            raise Invalid("That button is not known.")
        if option_id is None:
            locked = answering.acknowledge(ctx, tx, locked, guest.actor)
        else:
            answer = Answer(option_id=option_id, grant=action == "grant")
            answering.must_not_grant(answer)
            text_shown.must_have_seen(ctx, tx, locked.wake, delivery, option_id)
            locked = answering.decide(ctx, tx, locked, guest.actor, answer, given_at)
    except (AlreadyEnded, Forbidden, Invalid, Overdue) as error:  # raised before anything is written
        refusal = error.message
    shown = ctx.card(locked.wake)
    return Feedback(one_line(shown.outcome or refusal or "Noted.", FEEDBACK_LENGTH), refusal is None, shown)
