"""A button that carries a delivery's link, on a platform that does not say who tapped."""

from sayso.core import lifecycle
from sayso.core.answer import Answer
from sayso.core.delivery import Delivery
from sayso.core.errors import AlreadyEnded, Forbidden, Invalid, NotFound, Overdue
from sayso.core.text import one_line
from sayso.core.wake import Actor
from sayso.relay import access
from sayso.relay.channel import Feedback
from sayso.relay.chat import messages
from sayso.relay.delivery import text_shown
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import answering, save
from sayso.relay.wakes.save import WakeState
from sayso.store.sql import Transaction


def tap(ctx: Context, tx: Transaction, link: str, data: str, given_at: float | None) -> Feedback:
    guest, delivery = access.holder_of_link(tx, link)
    held, refusal = save.hold(ctx, tx, guest.wake_id), None
    if held is None:
        raise NotFound("This link is not valid.")
    try:
        held = _press(ctx, tx, held, guest.actor, delivery, data, given_at)
    except (AlreadyEnded, Forbidden, Invalid, Overdue) as error:
        # The rules refuse before anything is written.
        refusal = error.message
    shown = ctx.card(held.wake)
    return Feedback(one_line(shown.outcome or refusal or "Noted.", 200), refusal is None, shown)


def _press(
    ctx: Context,
    tx: Transaction,
    held: WakeState,
    by: Actor,
    delivery: Delivery,
    data: str,
    given_at: float | None,
) -> WakeState:
    wake_id, _, action = data.partition(":")
    option_id = messages.option_at(held.wake, action)
    if wake_id != held.wake.id or not (option_id or action == "ack"):
        raise Invalid("That button is not known.")
    if option_id is None:
        return save.apply(ctx, tx, held, lifecycle.ack(held.wake, by, ctx.clock.now()))
    answer = Answer(option_id=option_id, grant=action == "grant")
    answering.must_not_grant(answer)
    text_shown.must_have_seen(ctx, tx, held.wake, delivery, option_id)
    return answering.decide(ctx, tx, held, by, answer, given_at)
