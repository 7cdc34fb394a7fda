"""Removing what has outlived its period."""

from functools import partial

from sayso.core.limits import CONVERSATION_LIFE, MINUTE
from sayso.core.retention import Retention
from sayso.relay.access import PersonCaller, audit, must_be_owner
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import Context
from sayso.relay.workspace import removal
from sayso.store.queries import (
    conversations,
    credentials,
    deliveries,
    grants,
    history,
    key_values,
    pictures,
    workspaces,
)
from sayso.store.sql import Transaction

_EVERY = 5 * MINUTE
_KEPT_AT_LEAST = 10  # seconds for which an ended wake is kept whatever the period, so that its waiters get it


async def get(ctx: Context, owner: PersonCaller) -> Retention:
    must_be_owner(owner)
    return await ctx.store.read(lambda tx: workspaces.retention(tx, owner.workspace_id))


async def would_remove(ctx: Context, owner: PersonCaller, retention: Retention) -> tuple[int, int]:
    """How many wakes, and how many pictures, these periods would remove at once."""
    must_be_owner(owner)
    now, workspace_id = ctx.clock.now(), owner.workspace_id
    shortest = min(filter(None, (retention.wakes_seconds, retention.pictures_seconds)), default=0)

    def count(tx: Transaction) -> tuple[int, int]:
        period = retention.wakes_seconds
        wakes = history.count_ended(tx, workspace_id, now - period) if period else 0
        return wakes, len(pictures.ended_before(tx, workspace_id, now - shortest)) if shortest else 0

    return await ctx.store.scan(count)


async def put(ctx: Context, owner: PersonCaller, retention: Retention) -> Retention:
    must_be_owner(owner)

    def write(tx: Transaction) -> None:
        workspaces.set_retention(tx, owner.workspace_id, retention)
        audit(ctx, tx, owner, "retention_changed", **retention.model_dump())
        tx.signals.append(signals.RETENTION)

    await ctx.store.write(write)
    return retention


async def run(ctx: Context) -> None:
    with ctx.signals.listen(signals.RETENTION) as changed:
        while True:
            now = ctx.clock.now()
            await ctx.store.write(partial(_remove_expired, now=now))
            await removal.cancel_orphans(ctx)
            for workspace_id, periods in (await ctx.store.scan(workspaces.retentions)).items():
                old = now - min(periods.wakes_seconds or CONVERSATION_LIFE, CONVERSATION_LIFE)
                await ctx.store.write(
                    partial(conversations.remove_old, workspace_id=workspace_id, before=old)
                )
                if periods.pictures_seconds:
                    await _remove_pictures(ctx, workspace_id, now - periods.pictures_seconds)
                if periods.wakes_seconds:
                    await _remove_wakes(ctx, workspace_id, now - max(periods.wakes_seconds, _KEPT_AT_LEAST))
            await changed.wait(_EVERY)


def _remove_expired(tx: Transaction, now: float) -> None:
    workspaces.remove_unclaimed(tx, now)
    credentials.remove_expired(tx, now)
    grants.remove_expired(tx, now)
    key_values.remove_expired(tx, now)


async def _remove_pictures(ctx: Context, workspace_id: str, before: float) -> None:
    for wake_id in await ctx.store.scan(lambda tx: pictures.ended_before(tx, workspace_id, before)):
        await ctx.store.write(partial(pictures.remove, wake_id=wake_id))


async def _remove_wakes(ctx: Context, workspace_id: str, before: float) -> None:
    """Remove in small transactions, so that asks and answers are not held up."""
    after: int | None = 0
    while after is not None:
        batch = partial(history.ended_before, workspace_id=workspace_id, before=before, after=after)
        wake_ids, after = await ctx.store.scan(batch)
        if wake_ids:
            await ctx.store.write(partial(_remove_settled, ctx, wake_ids=wake_ids))


def _remove_settled(ctx: Context, tx: Transaction, wake_ids: list[str]) -> None:
    """A wake stays until its cards are closed, unless their channel is gone from the settings."""
    for wake_id in wake_ids:
        pending = {each.channel for each in deliveries.of_wake(tx, wake_id) if each.due_at is not None}
        if pending.isdisjoint(ctx.channels):
            history.remove(tx, wake_id)
