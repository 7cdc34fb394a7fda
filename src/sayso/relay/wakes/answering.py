"""A person's answer, from any page, key or chat."""

from functools import partial

from sayso.core import ids, lifecycle, limits
from sayso.core.answer import Answer
from sayso.core.change import Change, Event
from sayso.core.errors import Forbidden
from sayso.core.grant_record import Grant
from sayso.core.text import code_line
from sayso.core.wake import Actor, Wake
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import named_events, save
from sayso.relay.wakes.save import WakeState
from sayso.store.queries import grants, people, workspaces
from sayso.store.sql import Transaction


def decide(
    ctx: Context,
    tx: Transaction,
    locked: WakeState,
    by: Actor,
    answer: Answer,
    given_at: float | None,
) -> WakeState:
    """Apply an answer to a locked wake. `given_at` is None for a tap with no date."""
    if answer.grant:  # so that removing this person cannot miss the grant
        workspaces.lock(tx, locked.wake.workspace_id, shared=True)
    if by.person_id and people.get(tx, by.person_id) is None:  # removed since their request was checked
        raise Forbidden("You have been removed from Sayso's people.")
    wake, now = locked.wake, ctx.clock.now()
    lifecycle.must_be_in_time(wake, given_at, answer.option_id, now)
    seal = partial(ctx.vault.seal, purpose=wake.id)
    change = lifecycle.submit(_recounted(tx, wake), by, answer.submission, answer.note, now, seal)
    if change.wake.outcome and change.wake.outcome.granted:
        change = change.then(_grant(tx, change.wake, by, now))
    # An asker who waits here collects it in this commit. What that earns is in docs/performance.md#shortcuts.
    wait = ctx.waiters.collector(wake.id) if change.wake.uncollected else None
    if wait is None:
        return save.apply(ctx, tx, locked, change)
    state = save.apply(ctx, tx, locked, change.then(lifecycle.collect(change.wake, wait.asker.id, now)))
    tx.afterwards.append(lambda: setattr(wait, "collected", state))
    return state


def acknowledge(ctx: Context, tx: Transaction, locked: WakeState, by: Actor) -> WakeState:
    return save.apply(ctx, tx, locked, lifecycle.ack(locked.wake, by, ctx.clock.now()))


def must_not_grant(answer: Answer) -> None:
    if answer.grant:
        raise Forbidden("A link answers one wake, and cannot allow a command for an hour.")


def _recounted(tx: Transaction, wake: Wake) -> Wake:
    """The wake without the votes of people who have since been removed."""
    for person_id in [vote.by.person_id for vote in wake.votes]:
        if person_id and people.get(tx, person_id) is None:
            wake = lifecycle.drop_votes(wake, person_id).wake
    return wake


def _grant(tx: Transaction, wake: Wake, by: Actor, now: float) -> Change:
    assert wake.request.command and wake.digest
    command, until = wake.request.command, now + limits.GRANT_LIFE
    grant = Grant(
        id=ids.new_id("gr", now),
        workspace_id=wake.workspace_id,
        wake_id=wake.id,
        token_id=wake.token_id,
        token_name=named_events.token_name(tx, wake),
        agent=wake.agent,
        command=code_line(command.text, 300),
        cwd=command.cwd,
        target=command.target,
        by=by,
        expires_at=until,
    )
    grants.add(tx, grant, wake.digest)
    return Change(wake, (Event("granted", by, {"grant": grant.id, "until": until}),))
