"""How a stall rings: late and quietly while the person is at their desk, and at once while they are away."""

from sayso.core import lifecycle, timers
from sayso.core.change import Change, Event
from sayso.core.wake import POLICY, Cause, Wake


def ring_now(wake: Wake, now: float, muted_until: float) -> Change:
    """The person has gone away, so a stall that was held for their desk is held no longer."""
    if not (wake.at_desk and wake.steps_rung == 0 and wake.step_at is not None):
        return Change(wake)
    unheld = wake.changed(at_desk=False)
    return timers.ring_due(unheld.changed(step_at=unheld.first_step_at), now, muted_until)


def withdraw(wake: Wake, now: float, cause: Cause | None = None) -> Change:
    """The agent has moved on. A notice has ended already: it is not sent, or else its cards say so."""
    if wake.is_open:
        return lifecycle.cancel(wake, POLICY if cause else None, now, cause)
    if wake.request.tells_of_a_stall and not wake.outdated:
        return Change(wake.revised(outdated=True, step_at=None, hush=None, held=None), (Event("outdated"),))
    return Change(wake)


def outlives_its_conversation(wake: Wake) -> bool:
    """A run without a keyboard ends right after its last words, which are still news."""
    request = wake.request
    has_a_keyboard = request.stall is not None and request.stall.keyboard
    return request.tells_of_a_stall and request.ends_a_turn and not (has_a_keyboard or wake.is_silent)
