"""Keeping track of conversations, from their asks and from what their hooks report."""

from dataclasses import dataclass, replace
from functools import partial

from sayso.core import flood, limits, stalls
from sayso.core.conversation import Conversation
from sayso.core.errors import NotFound
from sayso.core.progress import Progress, Update
from sayso.core.request import Request, Severity
from sayso.core.wake import Cause
from sayso.relay.access import Agent
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save
from sayso.relay.wakes.save import WakeState
from sayso.scrub import scrub
from sayso.store.queries import conversations, key_values, wakes, workspaces
from sayso.store.sql import Transaction

_RECORD_EVERY = limits.OUT_OF_TOUCH / 3  # how often a report that changes nothing is written down


@dataclass(frozen=True, slots=True)
class Instructions:
    """What a conversation's hook needs to know."""

    away: bool
    stop: bool
    by_vote: list[Severity]  # the severities at which several people must agree


def away_key(workspace_id: str) -> str:
    return f"away {workspace_id}"


def is_away(tx: Transaction, workspace_id: str) -> bool:
    return bool(key_values.get(tx, away_key(workspace_id)))


async def report(ctx: Context, agent: Agent, update: Update) -> Instructions:
    """Most reports change nothing, and then nothing is written."""
    conversation, now = update.conversation.scrubbed(scrub), ctx.clock.now()
    name, words, turn = (
        text and scrub(text) for text in (update.agent_name, update.last_message, update.turn)
    )
    snapshots = {each.id: scrub(each.files) for each in update.snapshots}
    key = conversations.key(agent.workspace_id, agent.token_id, conversation.id)

    def updated(known: Progress | None) -> Progress:
        was = known or _new(agent, conversation, now)
        progress = replace(
            was, agent=name or was.agent, conversation=conversation, last_message=words or was.last_message
        )
        progress = progress if progress.entries else progress.in_state(update.state or was.state, now)
        for snapshot, files in snapshots.items():
            progress = progress.with_snapshot(snapshot, files, now)
        progress = progress.in_state(update.state or was.state, now)
        progress = progress.in_turn(turn) if turn else progress
        if progress != known:
            return replace(progress, updated_at=now, heard_at=now)
        return replace(progress, heard_at=now) if now - (was.heard_at or 0) > _RECORD_EVERY else progress

    def write(tx: Transaction) -> Progress:
        put(tx, progress := updated(conversations.lock(tx, key)))
        if progress.state == "ended":
            withdraw(ctx, tx, progress, "conversation_ended")
        return progress

    known = await ctx.store.read(partial(conversations.get, key=key))
    if known is None:
        token = agent.token_id or agent.workspace_id
        ctx.asks.spend(token, flood.source_of(token, conversation.id, agent.name), now)
    progress = known if known and updated(known) == known else await ctx.store.write(write)
    return await ctx.store.read(partial(_instructions, ctx, agent, progress))


def _instructions(ctx: Context, agent: Agent, progress: Progress, tx: Transaction) -> Instructions:
    policy = workspaces.policy(tx, agent.workspace_id)

    def quorum(severity: Severity) -> int:
        request = Request("", agent.at_least_its_floor(severity))
        return policy.terms_for(request, (agent.token_id or "", agent.name), ctx.config.defaults).quorum

    by_vote = [severity for severity in Severity if quorum(severity) > 1]
    return Instructions(is_away(tx, agent.workspace_id), progress.stopped, by_vote)


def note_ask(ctx: Context, tx: Transaction, agent: Agent, request: Request) -> None:
    """An ask makes its conversation known. The end of a turn replaces all that the turn before it left."""
    assert request.conversation
    now = ctx.clock.now()
    key = conversations.key(agent.workspace_id, agent.token_id, request.conversation.id)
    progress = conversations.lock(tx, key) or _new(agent, request.conversation, now)
    if progress.heard_at is None:  # it has no hook, whose reports would say more and which could stop it
        name, words = request.agent_name or progress.agent, request.question[: limits.LAST_MESSAGE]
        progress = replace(
            progress, agent=name, conversation=request.conversation, last_message=words, stopped=False
        )
    put(tx, replace(progress.in_state(progress.state, now), updated_at=now))
    if request.ends_a_turn:
        for wake in wakes.unsettled_in(tx, key):
            if wake.request.ends_a_turn:
                withdraw_one(ctx, wake.id, tx, "superseded")


def withdraw(ctx: Context, tx: Transaction, progress: Progress, cause: Cause) -> None:
    """Withdraw all that a conversation waits for."""
    for wake in wakes.unsettled_in(tx, conversations.key_of(progress)):
        if not stalls.outlives_its_conversation(wake):
            withdraw_one(ctx, wake.id, tx, cause)


def put(tx: Transaction, progress: Progress) -> None:
    conversations.put(tx, progress)
    tx.signals.append(signals.of_inbox(progress.workspace_id))


def withdraw_one(ctx: Context, wake_id: str, tx: Transaction, cause: Cause | None = None) -> WakeState:
    if (locked := save.read(tx, wake_id, lock=True)) is None:
        raise NotFound("There is no such wake, or it is not yours.")
    return save.apply(ctx, tx, locked, stalls.withdraw(locked.wake, ctx.clock.now(), cause))


def _new(agent: Agent, conversation: Conversation, now: float) -> Progress:
    return Progress(agent.workspace_id, agent.token_id, agent.name, conversation, now)
