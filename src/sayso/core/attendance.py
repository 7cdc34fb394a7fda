"""Whether an asker still waits for an attended wake. What nobody waits for must not stay open."""

from sayso.core import limits
from sayso.core.change import Change, Event, end
from sayso.core.wake import POLICY, Outcome, Status, Wake

_SMALLEST_EDIT = 5 * limits.MINUTE  # a deadline that moves by less is not worth editing the cards for


def record_waiting(wake: Wake, until: float, leaves_at: float | None) -> Change:
    """Record that an asker waits at least `until` then. `leaves_at` is when it plans to give up."""
    if wake.waited_until is None or not wake.is_open:
        return Change(wake)
    wake = wake.changed(waited_until=max(wake.waited_until, until))
    shown = wake.asker_leaves_at
    if leaves_at == shown or (leaves_at and shown and abs(leaves_at - shown) < _SMALLEST_EDIT):
        return Change(wake)
    return Change(_with_leaving_time(wake, leaves_at))


def expect_no_waiter(wake: Wake) -> Change:
    """The outcome goes to a callback, so nobody has to wait for it."""
    if wake.waited_until is None or not wake.is_open:
        return Change(wake)
    return Change(_with_leaving_time(wake.changed(waited_until=None), None))


def tick(wake: Wake, now: float) -> Change | None:
    """Withdraw the wake, or tell its cards that the asker has gone, if either is due."""
    if wake.withdraw_at is not None and wake.withdraw_at <= min(now, wake.deadline):
        return end(wake, Status.CANCELLED, Outcome(now, POLICY, cause="unattended"))
    if wake.unattended_at is not None and wake.unattended_at <= now:
        return Change(_with_leaving_time(wake, wake.waited_until), (Event("unattended"),))
    return None


def _with_leaving_time(wake: Wake, leaves_at: float | None) -> Wake:
    """The cards are edited only if their deadline changes."""
    changed = wake.changed(asker_leaves_at=leaves_at)
    return changed if changed.stated_deadline == wake.stated_deadline else changed.revised()
