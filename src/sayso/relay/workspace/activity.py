"""Reading a workspace's activity: its sign-ins, changes and deletions."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator, Field

from sayso.core.change import Event
from sayso.core.validation import Input
from sayso.relay.access import PersonCaller, must_be_owner
from sayso.relay.runtime.context import Context
from sayso.store.queries import events

PAGE = 200


class Paging(Input):
    cursor: Annotated[int | None, BeforeValidator(lambda given: given or None)] = Field(
        None, ge=1, le=events.END, description="`next_cursor` of the page before."
    )


@dataclass(frozen=True, slots=True)
class Page:
    events: list[tuple[float, Event]]  # newest first
    next_cursor: int | None


async def page(ctx: Context, owner: PersonCaller, paging: Paging) -> Page:
    must_be_owner(owner)
    before = paging.cursor or events.END
    found = await ctx.store.scan(lambda tx: events.activity(tx, owner.workspace_id, PAGE + 1, before))
    shown = found[:PAGE]
    return Page([(each.at, each.event) for each in shown], shown[-1].seq if found[PAGE:] else None)
