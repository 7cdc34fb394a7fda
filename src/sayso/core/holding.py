"""Keeping a wake from ringing, and keeping its deadline from passing while nobody has been rung.

Quiet hours and the mute hush a wake until a known time. Flood control holds single deliveries. A wake is
held if either is why it has rung nobody.
"""

from collections.abc import Sequence

from sayso.core.change import Change, Event
from sayso.core.delivery import Delivery
from sayso.core.request import Severity
from sayso.core.wake import POLICY, HeldBy, Hush, Status, Wake


def hush_for(wake: Wake, muted_until: float, now: float) -> Hush | None:
    """What forbids this wake to ring now. Of two things, the one that ends later."""
    severity, quiet = wake.request.severity, wake.terms.quiet_hours
    until = quiet and quiet.hold_until(severity, now)
    if severity is not Severity.CRITICAL and muted_until > (until or now):
        return Hush("mute", muted_until)
    return Hush("quiet_hours", until) if until else None


def hushed(wake: Wake, hush: Hush) -> Change:
    return Change(wake.changed(hush=hush), (Event("held", POLICY, {"by": hush.by, "until": hush.until}),))


def settle(change: Change, was: Wake | None, deliveries: Sequence[Delivery], now: float) -> Change:
    """Bring `held`, and the deadline that depends on it, in line with the deliveries."""
    wake = change.wake
    if not wake.is_worth_sending(now):
        return change
    held = _held_by(wake, deliveries)
    if held == wake.held and (held is None or (was is not None and was.hush == wake.hush)):
        return change
    events = (Event("held", POLICY, {"by": held}),) if held == "flood" != wake.held else ()
    wake = wake.revised(held=held)
    if wake.status is Status.PAUSED:
        return change.then(Change(wake, events))
    return change.then(Change(_waiting(wake) if held else _released(wake, now), events))


def _held_by(wake: Wake, deliveries: Sequence[Delivery]) -> HeldBy | None:
    states = {delivery.state for delivery in deliveries if not delivery.held}
    if "sent" in states:
        return None
    # A hush also stops retries. That counts once, or a dead channel would keep a wake open night after night.
    would_be_tried = "queued" in states or ("failed" in states and not wake.was_held)
    if wake.hush and (would_be_tried or wake.step_at is not None):
        return wake.hush.by
    waits = any(delivery.held and delivery.state != "failed" for delivery in deliveries)
    return "flood" if waits and "queued" not in states else None


def _waiting(wake: Wake) -> Wake:
    """There is nothing to remind anyone of. Only a hush says when the deadline's time will start."""
    wake = wake.changed(remind_at=None)
    if wake.hush and wake.held != "flood":
        return _counted_from(wake, wake.hush.until)
    return wake.changed(expires_at=wake.deadline) if wake.is_open else wake


def _released(wake: Wake, now: float) -> Wake:
    wake, every = _counted_from(wake, now).changed(was_held=True), wake.terms.remind_every_seconds
    if wake.is_open and wake.expires_at == wake.agents_deadline:  # people get less time than the policy gives
        wake = wake.changed(shortened=True)
    if every and wake.steps_rung and not wake.rings_once:
        wake = wake.changed(remind_at=max(now + every, wake.resting_until))
    return wake


def _counted_from(wake: Wake, start: float) -> Wake:
    if not wake.is_open:  # a notice, whose life counts from here
        return wake.changed(expires_at=start)
    if wake.shortened:
        return wake
    expires_at = start + wake.terms.timeout_seconds
    return wake.changed(expires_at=min(expires_at, wake.agents_deadline or expires_at))
