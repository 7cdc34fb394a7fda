"""What time does to a wake: the ladder, reminders, the deadline, and erasing a secret."""

from dataclasses import replace
from typing import Literal

from sayso.core import attendance, holding
from sayso.core.change import Change, Event, end
from sayso.core.kind import Kind
from sayso.core.request import REJECT
from sayso.core.wake import POLICY, Outcome, Status, Wake

Reach = Literal["reached", "no destination", "nobody", "unread"]  # the last: a chat may hold an answer


def tick(wake: Wake, now: float, *, reach: Reach = "reached", muted_until: float = 0) -> Change:
    """Do what is due."""
    if not wake.is_due(now):
        return Change(wake)
    if wake.request.kind is Kind.NOTICE:
        return ring_due(wake, now, muted_until)
    if wake.outcome:
        return Change(wake.changed(outcome=replace(wake.outcome, sealed=None)), (Event("secret_erased"),))
    if unattended := attendance.tick(wake, now):
        return unattended
    if now < wake.deadline:
        return ring_due(wake, now, muted_until)
    rejection = Outcome(now, POLICY, REJECT, unheard=reach in ("no destination", "nobody"))
    if wake.status is not Status.PAUSED and not wake.held:
        return _time_out(wake, rejection, reach)
    if wake.status is not Status.PAUSED or wake.deadline == wake.agents_deadline:
        return end(wake, Status.REJECTED, rejection)
    return end(wake, Status.CANCELLED, Outcome(now, POLICY))


def _time_out(wake: Wake, rejection: Outcome, reach: Reach) -> Change:
    if wake.on_timeout == "pause":
        paused = wake.revised(status=Status.PAUSED, step_at=None, remind_at=None)
        return Change(paused, (Event(Status.PAUSED, POLICY),))
    recommended = wake.request.recommended
    if wake.on_timeout == "recommended" and recommended and reach in ("reached", "no destination"):
        taken = replace(rejection, decision=recommended.id, answer=recommended.label)
        return end(wake, Status.AUTO_RECOMMENDED, taken)
    return end(wake, Status.REJECTED, rejection)


def ring_due(wake: Wake, now: float, muted_until: float = 0) -> Change:
    """Ring the steps that are due, and send one reminder however many were missed. A hush delays both."""
    if wake.hush and now < wake.hush.until:
        return Change(wake)
    if wake.hush:
        wake = postpone(wake.changed(hush=None), wake.hush.until)
    step_due = wake.step_at is not None and wake.step_at <= now
    remind = wake.remind_at is not None and wake.remind_at <= now
    if not (step_due or remind):
        return Change(wake)
    if hush := holding.hush_for(wake, muted_until, now):
        return holding.hushed(wake, hush)
    if wake.rings_once:
        step = wake.terms.steps[wake.steps_rung]
        return Change(wake.changed(steps_rung=wake.steps_rung + 1, step_at=None), ring=(step,))

    steps, rung, step_at = wake.terms.steps, wake.steps_rung, wake.step_at
    while step_at is not None and step_at <= now:
        rung += 1
        last = rung == len(steps)
        step_at = None if last else step_at + steps[rung].after_seconds - steps[rung - 1].after_seconds
    remind_at, every = wake.remind_at, wake.terms.remind_every_seconds
    if every and (remind or remind_at is None):
        remind_at = now + every
    reminders = wake.reminders + 1 if remind else wake.reminders
    events = [Event("escalated", POLICY, {"step": rung})] if step_due and rung > 1 else []
    if remind:
        events.append(Event("reminded", POLICY, {"count": reminders}))
    advanced = wake.changed(steps_rung=rung, step_at=step_at, remind_at=remind_at, reminders=reminders)
    return Change(advanced, tuple(events), steps[wake.steps_rung : rung], remind)


def postpone(wake: Wake, until: float) -> Wake:
    """Let nothing ring before `until`. The intervals between later steps stay the same."""
    return wake.changed(
        step_at=None if wake.step_at is None else max(wake.step_at, until),
        remind_at=None if wake.remind_at is None else max(wake.remind_at, until),
    )


def skip_to_next_step(wake: Wake, now: float) -> Change:
    """The last step reached nobody, so ring the next at once, unless someone is looking."""
    if wake.rings_once:
        goes_on = wake.steps_rung < len(wake.terms.steps) and wake.is_worth_sending(now)
    else:
        goes_on = wake.step_at is not None and wake.resting_until <= now < wake.expires_at
    return ring_due(wake.changed(step_at=now), now) if goes_on else Change(wake)
