"""Listing and searching a workspace's wakes."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from sayso.core.change import Event
from sayso.core.endings import Ending
from sayso.core.errors import NotFound
from sayso.core.picture import Picture
from sayso.core.search import Search
from sayso.relay.access import Agent, Guest, PersonCaller
from sayso.relay.wakes import named_events, save
from sayso.relay.wakes.operations import Relay
from sayso.relay.wakes.save import WakeState
from sayso.store.queries import history, pictures, tokens
from sayso.store.sql import Transaction


@dataclass(frozen=True, slots=True)
class Page:
    wakes: list[WakeState]  # newest first
    next_cursor: int | None


async def page(relay: Relay, caller: PersonCaller | Agent, search: Search) -> Page:
    """A person sees the whole workspace, and an agent what its token asked. Nothing is collected."""
    token_id = _token_id(caller)

    def read(tx: Transaction) -> Page:
        found, cursor = history.page(tx, caller.workspace_id, search, token_id)
        return Page([save.with_deliveries(tx, wake) for wake in found], cursor)

    return await relay.store.scan(read)


async def count(relay: Relay, caller: PersonCaller | Agent, search: Search) -> int:
    """Count the matches. This is quick for open wakes, but reads all the ended ones."""
    token_id = _token_id(caller)
    return await relay.store.scan(lambda tx: history.count(tx, caller.workspace_id, search, token_id))


def _token_id(caller: PersonCaller | Agent) -> str | None:
    """Anonymous callers cannot be told apart, so they are given an id that no wake has."""
    return (caller.token_id or "anonymous") if isinstance(caller, Agent) else None


async def everything(relay: Relay, caller: PersonCaller, search: Search) -> AsyncIterator[list[WakeState]]:
    """Every match, a page at a time."""
    search = search.model_copy(update={"limit": 500})
    while True:
        found = await page(relay, caller, search)
        yield found.wakes
        if found.next_cursor is None:
            return
        search = search.model_copy(update={"cursor": found.next_cursor})


async def token_name(relay: Relay, caller: PersonCaller, token_id: str) -> str | None:
    return await relay.store.read(lambda tx: tokens.name_even_if_revoked(tx, caller.workspace_id, token_id))


async def timeline(relay: Relay, caller: PersonCaller, wake_id: str) -> list[tuple[float, Event]]:
    state = await relay.peek(caller, wake_id)
    return await relay.store.scan(lambda tx: named_events.of(tx, state))


async def times(
    relay: Relay, caller: PersonCaller, since: float
) -> list[tuple[float, float | None, Ending | None]]:
    """For each wake since then: when it was asked and decided, and how it ended."""
    return await relay.store.scan(lambda tx: list(history.times_since(tx, caller.workspace_id, since)))


async def picture(relay: Relay, person: PersonCaller | Guest, wake_id: str) -> Picture:
    await relay.peek(person, wake_id)
    found = await relay.store.scan(lambda tx: pictures.get(tx, wake_id))
    if found is None:
        raise NotFound("This wake has no picture, or it was removed after the retention period.")
    return found
