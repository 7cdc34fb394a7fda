"""Removing what has outlived its period."""

from collections import Counter
from functools import partial

from sayso.core.change import Event
from sayso.core.limits import CONVERSATION_LIFE, DAY, MINUTE
from sayso.core.retention import Retention
from sayso.relay.access import PersonCaller, audit, must_be_owner
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import Context
from sayso.relay.workspace import removal
from sayso.store.queries import (
    conversations,
    credentials,
    deliveries,
    events,
    grants,
    history,
    key_values,
    pictures,
    workspaces,
)
from sayso.store.sql import Transaction

_EVERY = 5 * MINUTE
_COUNTED = ("wakes", "pictures", "conversations")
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
        workspaces.lock(tx, owner.workspace_id)
        was = {f"was_{name}": period for name, period in workspaces.retention(tx, owner.workspace_id)}
        workspaces.set_retention(tx, owner.workspace_id, retention)
        audit(ctx, tx, owner, "retention_changed", **retention.model_dump(), **was)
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
                await ctx.store.write(partial(_remove_conversations, ctx, workspace_id, old))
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


def _remove_conversations(ctx: Context, workspace_id: str, before: float, tx: Transaction) -> None:
    _note(ctx, tx, workspace_id, Counter(conversations=conversations.remove_old(tx, workspace_id, before)))


async def _remove_pictures(ctx: Context, workspace_id: str, before: float) -> None:
    def remove(wake_id: str, tx: Transaction) -> None:
        _note(ctx, tx, workspace_id, Counter(pictures=pictures.remove(tx, wake_id)))

    for wake_id in await ctx.store.scan(lambda tx: pictures.ended_before(tx, workspace_id, before)):
        await ctx.store.write(partial(remove, wake_id))


async def _remove_wakes(ctx: Context, workspace_id: str, before: float) -> None:
    """Remove in small transactions, so that asks and answers are not held up."""
    after: int | None = 0
    while after is not None:
        batch = partial(history.ended_before, workspace_id=workspace_id, before=before, after=after)
        wake_ids, after = await ctx.store.scan(batch)
        if wake_ids:
            await ctx.store.write(partial(_remove_settled, ctx, workspace_id, wake_ids))


def _remove_settled(ctx: Context, workspace_id: str, wake_ids: list[str], tx: Transaction) -> None:
    """A wake stays until its cards are closed, unless their channel is gone from the settings."""
    removed: Counter[str] = Counter()
    for wake_id in wake_ids:
        pending = {each.channel for each in deliveries.of_wake(tx, wake_id) if each.due_at is not None}
        has_picture = pictures.exists(tx, wake_id)
        if pending.isdisjoint(ctx.channels) and history.remove(tx, wake_id):
            removed.update(wakes=1, pictures=has_picture)
    _note(ctx, tx, workspace_id, removed)


def _note(ctx: Context, tx: Transaction, workspace_id: str, removed: Counter[str]) -> None:
    """Count a removal in the activity. A day's run of them shares one line, or they would bury the rest."""
    if not removed.total():
        return
    now, last = ctx.clock.now(), next(iter(events.activity(tx, workspace_id, most=1)), None)
    so_far = last.event.detail if last and last.event.kind == "retention_removed" else {}
    if now - float(so_far.get("since") or 0) >= DAY:
        so_far = {}
    counts = {name: int(so_far.get(name) or 0) + removed[name] for name in _COUNTED}
    event = Event("retention_removed", detail={**counts, "since": so_far.get("since", now)})
    if last and so_far:
        events.replace(tx, last.seq, event, now)
    else:
        events.add(tx, workspace_id, None, event, now)
