"""Collecting an answer. One asker gets a go-ahead, and any other asker gets a new wake."""

from sayso.core import ids, lifecycle, limits
from sayso.core.change import Change, Event
from sayso.core.errors import NotFound
from sayso.core.wake import Wake
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save
from sayso.relay.wakes.save import WakeState
from sayso.store.queries import destinations, grants, people, pictures, tokens, wakes, workspaces
from sayso.store.sql import Transaction


def release(ctx: Context, tx: Transaction, wake_id: str, asker: str) -> WakeState:
    """The wake to report to this asker: this wake or, if its go-ahead went to another, a successor.

    No successor is made for a wake that was collected long ago: reading an old wake must not ring anyone.
    """
    wake = wakes.lock(tx, wake_id)
    if wake is None:
        raise NotFound("There is no such wake, or it is not yours.")
    wake = collect(ctx, tx, wake, asker)
    recently = ctx.clock.now() - limits.ASKED_AGAIN_WITHIN
    while wake.went_to_another(asker) and (wake.successor or (wake.collected_at or 0) > recently):
        wake = collect(ctx, tx, _successor(ctx, tx, wake), asker)
    return save.with_deliveries(tx, wake)


def collect(ctx: Context, tx: Transaction, wake: Wake, asker: str) -> Wake:
    """Mark a locked wake's answer as this asker's, unless it is collected already."""
    if not wake.uncollected:
        return wake
    if wake.is_go_ahead and _lost_an_approver(tx, wake):
        return take_back(ctx, tx, wake)
    return _save(ctx, tx, wake, lifecycle.collect(wake, asker, ctx.clock.now()))


def take_back(ctx: Context, tx: Transaction, wake: Wake) -> Wake:
    return _save(ctx, tx, wake, lifecycle.take_back(wake, ctx.clock.now()))


def beginning(tx: Transaction, wake: Wake, muted_until: float) -> Change:
    """The start of a new wake, which a grant may settle."""
    grant = grants.find(tx, wake.digest, wake.created_at) if wake.digest and wake.may_be_granted else None
    return lifecycle.begin(wake, grant.by if grant else None, muted_until)


def _successor(ctx: Context, tx: Transaction, original: Wake) -> Wake:
    if original.successor and (known := wakes.lock(tx, original.successor)):
        return known
    now, token = ctx.clock.now(), tokens.get(tx, original.token_id)
    named = (token.id, token.name) if token else ()
    policy = workspaces.policy(tx, original.workspace_id)
    terms = policy.terms_for(original.request, named, ctx.config.defaults)
    wake = lifecycle.ask_again(original, ids.new_id("wk", now), terms, now)
    wake = save.apply(ctx, tx, None, beginning(tx, wake, workspaces.muted_until(tx, wake.workspace_id))).wake
    if original.request.image and (picture := pictures.get(tx, original.id)):
        pictures.add(tx, wake.id, picture)
    asked_again = Event("asked_again", detail={"wake": wake.id})
    _save(ctx, tx, original, Change(original.changed(successor=wake.id), (asked_again,)))
    return wake


def _lost_an_approver(tx: Transaction, wake: Wake) -> bool:
    assert wake.outcome
    return any(
        (by.person_id and not people.get(tx, by.person_id))
        or (by.destination_id and not destinations.get(tx, by.destination_id))
        for by in wake.outcome.approvers
    )


def _save(ctx: Context, tx: Transaction, wake: Wake, change: Change) -> Wake:
    """Save a change that shows on no card, and so needs no deliveries."""
    return save.apply(ctx, tx, WakeState(wake, ()), change).wake
