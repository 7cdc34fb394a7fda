"""Collecting an answer. A go-ahead is released to one asker, and any other is asked about anew."""

from dataclasses import replace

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
    """The wake that this asker is to be told of: this one, or the first after it that is not spent.

    One that was spent long ago is returned as it is: a look at an old wake must not ring.
    """
    wake = wakes.lock(tx, wake_id)
    if wake is None:
        raise NotFound("There is no such wake, or it is not yours.")
    wake = collect(ctx, tx, wake, asker)
    recently = ctx.clock.now() - limits.ASKED_AGAIN_WITHIN
    while wake.is_spent_for(asker) and (wake.successor or (wake.collected_at or 0) > recently):
        wake = collect(ctx, tx, _successor(ctx, tx, wake), asker)
    return save.standing(tx, wake)


def collect(ctx: Context, tx: Transaction, wake: Wake, asker: str) -> Wake:
    """Mark a locked wake's answer as this asker's, if it is still to be had."""
    if not wake.uncollected:
        return wake
    if wake.releases and _lost_an_approver(tx, wake):
        return take_back(ctx, tx, wake)
    return _save(ctx, tx, wake, lifecycle.collect(wake, asker, ctx.clock.now()))


def take_back(ctx: Context, tx: Transaction, wake: Wake) -> Wake:
    return _save(ctx, tx, wake, lifecycle.take_back(wake, ctx.clock.now()))


def begin(ctx: Context, tx: Transaction, wake: Wake) -> WakeState:
    """Start a new wake, which a grant may settle."""
    grant = grants.find(tx, wake.digest, wake.created_at) if wake.digest and wake.may_be_granted else None
    return save.apply(ctx, tx, None, lifecycle.begin(wake, grant.by if grant else None))


def _successor(ctx: Context, tx: Transaction, spent: Wake) -> Wake:
    if known := spent.successor and wakes.lock(tx, spent.successor):
        return known
    now, token = ctx.clock.now(), tokens.get(tx, spent.token_id)
    named = (token.id, token.name) if token else ()
    terms = workspaces.policy(tx, spent.workspace_id).terms_for(spent.request, named, ctx.config.defaults)
    wake = begin(ctx, tx, lifecycle.ask_again(spent, ids.new_id("wk", now), terms, now)).wake
    if picture := spent.request.image and pictures.get(tx, spent.id):
        pictures.add(tx, wake.id, picture)
    asked_again = Event("asked_again", detail={"wake": wake.id})
    _save(ctx, tx, spent, Change(replace(spent, successor=wake.id), (asked_again,)))
    return wake


def _lost_an_approver(tx: Transaction, wake: Wake) -> bool:
    assert wake.outcome
    return any(
        (by.person_id and not people.get(tx, by.person_id))
        or (by.destination_id and not destinations.get(tx, by.destination_id))
        for by in wake.outcome.approvers
    )


def _save(ctx: Context, tx: Transaction, wake: Wake, change: Change) -> Wake:
    """None of these changes shows on a card."""
    return save.apply(ctx, tx, WakeState(wake, ()), change).wake
