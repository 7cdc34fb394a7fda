"""Telling a caller about a wake. An agent that is told an answer has collected it."""

from dataclasses import replace

from sayso.core.errors import AlreadyEnded, Unauthorized
from sayso.core.report import Report, report, withheld
from sayso.core.wake import Status, Wake
from sayso.relay.access import Agent, Caller
from sayso.relay.runtime.context import Context
from sayso.relay.runtime.waiters import Asker
from sayso.relay.wakes import collecting
from sayso.relay.wakes.save import WakeState
from sayso.store.queries import tokens
from sayso.store.sql import Transaction


class TooLate(AlreadyEnded):
    """Everyone who comes after the outcome is shown it."""

    def __init__(self, standing_outcome: Report) -> None:
        super().__init__("This wake had already ended. Its outcome stands.")
        self.report = standing_outcome


def shown(ctx: Context, standing: WakeState) -> Report:
    """As a person sees it."""
    return report(*standing, ctx.config.room_url(standing.wake.id))


async def hand_over(ctx: Context, caller: Caller | None, standing: WakeState, asker: Asker) -> Report:
    """An asker who comes for a go-ahead that is not theirs is told of the wake that asks again."""
    wake, copies = standing
    asked_for, secret = wake.id, None
    if may_collect(caller, wake) and wake.outcome:
        checked = caller is None or wake.request.is_a_gate or wake.request.secret
        if checked and await ctx.store.read(lambda tx: lost_its_token(tx, standing.wake)):
            raise Unauthorized("The token that asked has been revoked.")
        if wake.uncollected or wake.is_spent_for(asker.id):
            wake, copies = await ctx.store.write(lambda tx: collecting.release(ctx, tx, asked_for, asker.id))
    if wake.outcome and wake.outcome.sealed and isinstance(caller, Agent):
        if ctx.clock.now() < (wake.erase_at or 0):
            secret = ctx.vault.unseal(wake.outcome.sealed, wake.id)
        else:
            wake = replace(wake, outcome=replace(wake.outcome, sealed=None))
    told = report(wake, copies, ctx.config.room_url(wake.id), secret=secret, brief=caller is None)
    if wake.id != asked_for:
        told.replaces = asked_for
    return withheld(told) if may_collect(caller, wake) and wake.is_spent_for(asker.id) else told


def lost_its_token(tx: Transaction, wake: Wake) -> bool:
    """A wait can outlast the token that began it, or have none. It may still hear that it was cancelled."""
    return bool(wake.token_id) and wake.status is not Status.CANCELLED and not tokens.get(tx, wake.token_id)


def may_collect(caller: Caller | None, wake: Wake) -> bool:
    """Whether telling this caller uses an answer up. A caller with no token is not told a secret."""
    return isinstance(caller, Agent) or (caller is None and not wake.request.secret)
