"""What a person sees of the conversations, stopping one, and the switch that says that they are away."""

from dataclasses import dataclass, replace
from functools import partial
from typing import get_args

from sayso.core import limits, stalls
from sayso.core.card import outcome_line
from sayso.core.change import Event
from sayso.core.errors import NotFound
from sayso.core.kind import Kind
from sayso.core.progress import Entry, Progress, State
from sayso.core.text import code_line, one_line
from sayso.core.wake import Actor, Wake
from sayso.relay.access import PersonCaller
from sayso.relay.runtime import signals
from sayso.relay.runtime.context import Context
from sayso.relay.wakes import save, tracking
from sayso.store.queries import conversations, events, key_values, tokens, wakes, workspaces
from sayso.store.sql import Transaction

_ENTRIES = {
    "working": "Working",
    "waiting": "Waiting at the keyboard",
    "idle": "Idle",
    "failed": "Failed",
    "ended": "Ended",
    "stopped": "{by} told it to stop",
    "snapshot": "Kept a copy of {files}. To bring it back: sayso undo {snapshot}",
}


@dataclass(frozen=True, slots=True)
class Line:
    """A line of a conversation's timeline."""

    at: float
    text: str
    wake_id: str | None = None
    command: str = ""  # with which the text ends


@dataclass(frozen=True, slots=True)
class Overview:
    """A conversation as a person sees it."""

    progress: Progress
    state: State  # `waiting` while a question of its is open
    open_wakes: list[Wake]  # oldest first


async def listed(ctx: Context, person: PersonCaller) -> list[Overview]:
    return await ctx.store.scan(partial(overviews, workspace_id=person.workspace_id))


def overviews(tx: Transaction, workspace_id: str) -> list[Overview]:
    """Those that need a person come first, and the newest first among equals."""
    found = [_overview(tx, progress) for progress in conversations.latest(tx, workspace_id)]
    return sorted(found, key=lambda each: get_args(State).index(each.state))


async def with_timeline(
    ctx: Context, person: PersonCaller, conversation_id: str
) -> tuple[Overview, list[Line]]:
    """A conversation, and its latest states, snapshots and wakes, oldest first."""

    def read(tx: Transaction) -> tuple[Overview, list[Line]]:
        progress = _with_id(tx, person.workspace_id, conversation_id)[0]
        lines = list(map(_line_of, progress.entries))
        for wake in wakes.latest_in(tx, conversations.key_of(progress)):
            lines += _lines_of(ctx, wake)
        return _overview(tx, progress), sorted(lines, key=lambda line: line.at)

    return await ctx.store.scan(read)


def _line_of(entry: Entry) -> Line:
    files = code_line(entry.files or "", limits.LABEL)
    return Line(entry.at, _ENTRIES[entry.state].format(by=entry.by, snapshot=entry.snapshot, files=files))


def _lines_of(ctx: Context, wake: Wake) -> list[Line]:
    request = wake.request
    if request.command:
        question = one_line(request.question[:200], 80)
        command = code_line(request.command.text[:200], 159 - len(question))
        lines = [Line(wake.created_at, f"{question} {command}", wake.id, command)]
    else:
        text = f"{request.question[:200]} {(request.document or '')[:200]}"
        lines = [Line(wake.created_at, one_line(text, 160), wake.id)]
    if wake.outcome and request.kind is not Kind.NOTICE:
        lines.append(Line(wake.outcome.at, outcome_line(wake, ctx.config.channel_titles).partition(" ")[2]))
    return lines


async def stop(ctx: Context, person: PersonCaller, conversation_id: str) -> Overview:
    def write(tx: Transaction) -> Overview:
        found = _with_id(tx, person.workspace_id, conversation_id)
        newest, *_ = [stop_one(ctx, tx, progress, person.actor) for progress in found]
        return newest

    return await ctx.store.write(write)


def stop_one(ctx: Context, tx: Transaction, progress: Progress, by: Actor) -> Overview:
    """Its hook halts it at the next tool call. What it waits for is withdrawn, so that it gets that far."""
    progress = conversations.lock(tx, conversations.key_of(progress)) or progress
    if progress.state != "ended":
        tracking.put(tx, progress := progress.stopped_by(by.name, ctx.clock.now()))
        tracking.withdraw(ctx, tx, progress, "stopped")
    return _overview(tx, progress)


async def is_away(ctx: Context, person: PersonCaller) -> bool:
    return await ctx.store.read(partial(tracking.is_away, workspace_id=person.workspace_id))


async def set_away(ctx: Context, person: PersonCaller, away: bool) -> None:
    await ctx.store.write(lambda tx: switch_away(ctx, tx, person.workspace_id, person.actor, away))


def switch_away(ctx: Context, tx: Transaction, workspace_id: str, by: Actor, away: bool) -> None:
    if away == tracking.is_away(tx, workspace_id):
        return
    now, muted_until = ctx.clock.now(), workspaces.muted_until(tx, workspace_id)
    key_values.put(tx, tracking.away_key(workspace_id), "yes" if away else "")
    events.add(tx, workspace_id, None, Event("went_away" if away else "came_back", by), now)
    tx.signals.append(signals.of_inbox(workspace_id))
    for progress in conversations.latest(tx, workspace_id) if away else ():
        for found in wakes.unsettled_in(tx, conversations.key_of(progress)):
            if found.at_desk and (locked := save.read(tx, found.id, lock=True)):
                save.apply(ctx, tx, locked, stalls.ring_now(locked.wake, now, muted_until))


def _with_id(tx: Transaction, workspace_id: str, conversation_id: str) -> list[Progress]:
    if found := conversations.with_id(tx, workspace_id, conversation_id):
        return found
    raise NotFound("There is no such conversation.")


def _overview(tx: Transaction, progress: Progress) -> Overview:
    if progress.token_id and not tokens.get(tx, progress.token_id):  # revoked, so it can report no more
        progress = replace(progress, state="ended")
    open_wakes = wakes.open_in(tx, conversations.key_of(progress))
    asks = not all(wake.rings_once for wake in open_wakes)
    return Overview(progress, "waiting" if asks else progress.state, open_wakes)
