"""Reporting a wake to a caller. Reporting an answer to an agent collects it."""

from dataclasses import replace
from functools import partial

from sayso.core.errors import Unauthorized
from sayso.core.report import Report, report, without_answer
from sayso.core.report import TooLate as TooLate
from sayso.core.wake import Status, Wake
from sayso.relay.access import Agent, Caller
from sayso.relay.runtime.context import Context
from sayso.relay.runtime.waiters import Asker
from sayso.relay.wakes import collecting, first_client
from sayso.relay.wakes.save import WakeState
from sayso.store.queries import tokens
from sayso.store.sql import Transaction


def for_person(ctx: Context, state: WakeState) -> Report:
    """The full report. Nothing is collected, and a secret answer is left out."""
    return report(*state, ctx.config.room_url(state.wake.id))


async def report_to(ctx: Context, caller: Caller | None, state: WakeState, asker: Asker) -> Report:
    """Report a wake, and collect its answer. If another asker has the go-ahead, report the successor."""
    wake, deliveries = state
    asked_for, secret = wake.id, None
    if may_collect(caller, wake) and wake.outcome:
        checked = caller is None or wake.request.is_a_gate or wake.request.kind.is_secret
        if checked and await ctx.store.read(lambda tx: lost_its_token(tx, state.wake)):
            raise Unauthorized("The token that asked has been revoked.")
        if wake.uncollected or wake.went_to_another(asker.id):
            release = partial(collecting.release, ctx, wake_id=asked_for, asker=asker.id)
            wake, deliveries = await ctx.store.write(release)
    if wake.outcome and wake.outcome.sealed and isinstance(caller, Agent):
        if ctx.clock.now() < (wake.erase_at or 0):
            secret = ctx.vault.unseal(wake.outcome.sealed, wake.id)
        else:
            wake = wake.changed(outcome=replace(wake.outcome, sealed=None))
    told = report(wake, deliveries, ctx.config.room_url(wake.id), secret=secret, brief=caller is None)
    if isinstance(caller, Agent) or (caller is None and wake.token_id is None):
        told = await first_client.report_for(ctx, wake, told)
    if wake.id != asked_for:
        told.replaces = asked_for
    return without_answer(told) if may_collect(caller, wake) and wake.went_to_another(asker.id) else told


def lost_its_token(tx: Transaction, wake: Wake) -> bool:
    """Whether the token that asked is revoked. A wait may then learn only that the wake was cancelled."""
    return bool(wake.token_id) and wake.status is not Status.CANCELLED and not tokens.get(tx, wake.token_id)


def may_collect(caller: Caller | None, wake: Wake) -> bool:
    """Whether reporting to this caller collects the answer. A caller without a token gets no secret."""
    return isinstance(caller, Agent) or (caller is None and not wake.request.kind.is_secret)
