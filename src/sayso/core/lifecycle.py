"""What agents and people do to a wake. `timers.py` has what time does to it."""

from collections.abc import Callable
from dataclasses import replace

from sayso.core import form, limits, timers, tool
from sayso.core.change import Change, Event, end
from sayso.core.errors import AlreadyEnded, Conflict, Forbidden, Invalid, Overdue
from sayso.core.fields import Values
from sayso.core.kind import Kind
from sayso.core.policy import Terms
from sayso.core.request import APPROVE, EDITED, REPLY, SUBMIT, Option, is_rejection
from sayso.core.submission import Edit, FilledForm, Pick, Reply, Submission
from sayso.core.wake import POLICY, Actor, Cause, Comment, Outcome, Status, Vote, Wake

_COMMENTS_KEPT = 20  # on the wake; the audit trail keeps them all


def begin(wake: Wake, granted_by: Actor | None = None, muted_until: float = 0) -> Change:
    """Start a new wake: a grant or the threshold settles it, or else its ladder starts."""
    if wake.terms.quorum > 1:  # a rule would let one person's yes stand for later calls
        wake = wake.changed(request=wake.request.without_rule())
    now, request, step_at = wake.created_at, wake.request, wake.first_step_at
    asked = Change(wake, (Event("asked"),))
    if request.kind is Kind.NOTICE:  # it waits for nothing, so it ends before it is even sent
        told = wake.changed(status=Status.RESOLVED, outcome=Outcome(now, None), expires_at=now)
        rung = timers.ring_due(told.changed(step_at=step_at), now, muted_until)
        return Change(told, (Event("notified"),)).then(rung)
    if granted_by and wake.may_be_granted:
        by = replace(granted_by, kind="grant")
        outcome = Outcome(now, by, APPROVE, request.options[0].label, approvers=(by,))
        return asked.then(end(wake, Status.RESOLVED, outcome))
    recommended = request.recommended
    if recommended and not wake.needs_a_person and not request.severity.at_least(wake.terms.threshold):
        outcome = Outcome(now, POLICY, recommended.id, recommended.label, by_threshold=True)
        return asked.then(end(wake, Status.RESOLVED, outcome))
    return asked.then(timers.ring_due(wake.changed(step_at=step_at), now, muted_until))


def ask_again(wake: Wake, wake_id: str, terms: Terms, now: float) -> Wake:
    """A new wake with the same question, for the askers of `wake` who did not get its go-ahead."""
    own_timeout = wake.agents_deadline - wake.created_at if wake.agents_deadline else None
    timeout = min(own_timeout or terms.timeout_seconds, terms.timeout_seconds)
    return Wake(
        id=wake_id,
        workspace_id=wake.workspace_id,
        token_id=wake.token_id,
        agent=wake.agent,
        digest=wake.digest,
        request=wake.request,
        terms=terms,
        created_at=now,
        expires_at=now + timeout,
        shortened=timeout < terms.timeout_seconds,
        action=wake.action,
        thread=wake.thread,
        redactions=wake.redactions,
        ignored=wake.ignored,
        ask_hmac=wake.ask_hmac,
        stated_digest=wake.stated_digest,
        askers=wake.askers - 1,
        waited_until=now if wake.request.is_attended else None,
        agents_deadline=now + own_timeout if own_timeout else None,
    )


def submit(
    wake: Wake, by: Actor, given: Submission, note: str | None, now: float, seal: Callable[[str], str]
) -> Change:
    """A person answers. `seal` encrypts a secret."""
    match given:
        case Pick(option_id, grant):
            return choose(wake, Vote(by, option_id, note), now, grant=grant)
        case Reply(text) if wake.request.kind.is_secret:
            return reply_in_secret(wake, by, seal(text), note, now)
        case Reply(text):
            return reply(wake, by, text, note, now)
        case FilledForm(values):
            return _fill_in(wake, by, values, note, now)
        case Edit(values):
            return _edit(wake, by, values, note, now)


def _fill_in(wake: Wake, by: Actor, given: Values, note: str | None, now: float) -> Change:
    _must_be_open(wake)
    if wake.request.kind is Kind.TOOL:
        raise Invalid("values: go with the option approve, as this is a tool call")
    if not (fields := wake.fields):
        raise Invalid("values: this wake has no form to fill in")
    values = form.values(fields, given)
    return end(wake, Status.RESOLVED, Outcome(now, by, SUBMIT, "Submitted", note, (by,), values=values))


def _edit(wake: Wake, by: Actor, given: Values, note: str | None, now: float) -> Change:
    """Values that equal the call's own change nothing, and so are a plain approval."""
    _must_be_open(wake)
    if wake.request.kind is not Kind.TOOL:
        raise Invalid("values: this wake has no tool call to change")
    if changes := tool.changes(wake.fields, given):
        return end(wake, Status.RESOLVED, Outcome(now, by, EDITED, "Edited", note, (by,), values=changes))
    return choose(wake, Vote(by, APPROVE, note), now)


def choose(wake: Wake, vote: Vote, now: float, *, grant: bool = False) -> Change:
    """A person picks an option. Under a quorum that is a vote, which they may change."""
    _must_be_open(wake)
    option = wake.request.option(vote.option_id)
    if option is None:
        raise Invalid("option_id: is not one of this wake's options")
    if grant and not (option.id == APPROVE and wake.may_be_granted):
        raise Invalid("grant: is not offered here")
    if wake.terms.quorum == 1 or is_rejection(option.id):
        return _resolve(wake, option, [vote], now, granted=grant)
    _must_be_identified(vote.by)
    votes = (*(earlier for earlier in wake.votes if earlier.by.person_id != vote.by.person_id), vote)
    event = Event("voted", vote.by, {"decision": option.id, "note": vote.note})
    voted = Change(wake.revised(votes=votes), (event,))
    agreed = [each for each in votes if each.option_id == option.id]
    if len(agreed) < wake.terms.quorum:
        return voted
    return voted.then(_resolve(voted.wake, option, agreed, now))


def _resolve(wake: Wake, option: Option, votes: list[Vote], now: float, *, granted: bool = False) -> Change:
    notes = [f"{vote.by.name}: {vote.note}" if len(votes) > 1 else vote.note for vote in votes if vote.note]
    approvers = () if is_rejection(option.id) else tuple(vote.by for vote in votes)
    note = "\n".join(notes) or None
    outcome = Outcome(now, votes[-1].by, option.id, option.label, note, approvers, granted=granted)
    return end(wake, Status.RESOLVED, outcome)


def reply(wake: Wake, by: Actor, text: str, note: str | None, now: float) -> Change:
    """A person types. That never picks an option, whatever it says; under a quorum it is a comment."""
    _must_be_open(wake)
    assert not wake.request.kind.is_secret
    if wake.terms.quorum == 1:
        return end(wake, Status.RESOLVED, Outcome(now, by, REPLY, text, note))
    said = f"{text}\n{note}" if note else text
    comments = (*wake.comments, Comment(by, said))[-_COMMENTS_KEPT:]
    return Change(wake.revised(comments=comments), (Event("commented", by, {"text": said}),))


def reply_in_secret(wake: Wake, by: Actor, sealed: str, note: str | None, now: float) -> Change:
    """A person types a secret. Others cannot vote on it, so one person decides under any quorum."""
    _must_be_open(wake)
    if wake.terms.quorum > 1:
        _must_be_identified(by)
    return end(wake, Status.RESOLVED, Outcome(now, by, REPLY, note=note, sealed=sealed))


def ack(wake: Wake, by: Actor, now: float) -> Change:
    """A person is looking, which pauses reminders and escalation, but not the deadline."""
    _must_be_open(wake)
    if wake.status is Status.PAUSED:
        return Change(wake)
    until = now + limits.ACK_PAUSE
    acked = wake.revised(status=Status.ACKED, acked_by=by, resting_until=until)
    return Change(timers.postpone(acked, until), (Event("acked", by),))


def cancel(
    wake: Wake, by: Actor | None, now: float, cause: Cause | None = None, note: str | None = None
) -> Change:
    """The agent withdraws its question (`by` is None), a person dismisses it, or Sayso has a `cause`."""
    _must_be_open(wake)
    return end(wake, Status.CANCELLED, Outcome(now, by, note=note, cause=cause))


def join(wake: Wake, asker: str) -> Change:
    """An equal ask gets this wake. It counts as another asker, as a retry cannot be told from one."""
    if not wake.request.is_a_gate or asker == wake.asker:
        return Change(wake)
    return Change(wake.changed(askers=wake.askers + 1, asker=asker))


def collect(wake: Wake, asker: str, now: float) -> Change:
    """An asker is sent a person's answer. From now on, a repeated ask gets a new wake."""
    collector = asker if wake.request.is_a_gate else None
    return Change(wake.changed(collected_at=now, asker=collector), (Event("collected"),))


def use(wake: Wake, asker: str) -> Change:
    """An asker is about to act on an ended wake. Only the first may, and it may repeat this call."""
    if wake.is_open:
        raise Invalid("The wake is still open, so there is no answer to use.")
    if wake.used_by not in (None, asker):
        raise Conflict("Its answer has been used already.")
    return Change(wake) if wake.used_by else Change(wake.changed(used_by=asker), (Event("used"),))


def take_back(wake: Wake, now: float) -> Change:
    """Void an approval that is not yet collected. An asker who comes for it gets a new wake."""
    if not (wake.uncollected and wake.is_go_ahead):
        return Change(wake)
    voided = wake.changed(collected_at=now, asker=None, askers=wake.askers + 1)
    return Change(voided, (Event("taken_back"),))


def drop_votes(wake: Wake, person_id: str) -> Change:
    """Drop the votes of a person who was removed."""
    votes = tuple(vote for vote in wake.votes if vote.by.person_id != person_id)
    if not wake.is_open or votes == wake.votes:
        return Change(wake)
    return Change(wake.revised(votes=votes), (Event("vote_struck"),))


def must_be_in_time(wake: Wake, given_at: float | None, option_id: str | None, now: float) -> None:
    """Refuse a late answer. After downtime a wake stays open past its deadline while the chats are read."""
    _must_be_open(wake)
    if now < wake.deadline or (wake.status is not Status.PAUSED and wake.on_timeout == "pause"):
        return
    if given_at is not None and given_at >= wake.deadline:
        raise Overdue("That came after the deadline, so it does not count.")
    option = wake.request.option(option_id) if option_id else None
    if given_at is None and option and option.is_an_approval:
        raise Overdue("Nothing was approved: your tap reached Sayso after the deadline, and has no date.")


def _must_be_open(wake: Wake) -> None:
    if not wake.is_open:
        raise AlreadyEnded("This wake has already ended.")


def _must_be_identified(by: Actor) -> None:
    if by.person_id is None:
        raise Forbidden("This needs several people, so only those linked in Sayso's settings can vote.")
