"""Queries over many wakes."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, bindparam, delete, false, func, or_, select

from sayso.core import searchable
from sayso.core.endings import Ending
from sayso.core.outcome_groups import OutcomeGroup
from sayso.core.search import AgentSearch, Search
from sayso.core.wake import Status, Wake
from sayso.store.queries.bodies import from_json
from sayso.store.queries.events import END
from sayso.store.sql import Query, Transaction, matching
from sayso.store.tables import callbacks, wakes

_c, _in_workspace = wakes.c, matching(wakes, "workspace_id")
_AGES = Query(
    select(_c.seq, _c.id, _c.created_at, _c.decided_at)
    .where(_in_workspace, _c.seq > bindparam("after"))
    .order_by(_c.seq)
    .limit(200)
)
_TIMES = Query(
    select(_c.seq, _c.created_at, _c.decided_at, _c.ending)
    .where(_in_workspace, _c.seq < bindparam("before"))
    .order_by(_c.seq.desc())
    .limit(2000)
)
_has_queued_callback = (
    select(callbacks.c.id).where(callbacks.c.wake_id == _c.id, callbacks.c.due_at.is_not(None)).exists()
)
_REMOVE = Query(delete(wakes).where(matching(wakes, "id"), _c.due_at.is_(None), ~_has_queued_callback))
_ENDED = Query(select(func.count()).where(_in_workspace, _c.decided_at < bindparam("before")))
_PAGE_CHARACTERS = 8_000_000


def page(
    tx: Transaction, workspace_id: str, search: Search, token_id: str | None = None
) -> tuple[list[Wake], int | None]:
    """Newest first, and the next page's cursor if there is one. Very large wakes make a page shorter."""
    query = _page_query(search.model_copy(update={"cursor": None}), token_id)
    rows = tx.all(query, workspace_id=workspace_id, before=search.cursor or END)
    found: list[Wake] = []
    size = 0
    for _, body in rows[: search.limit]:
        if size < _PAGE_CHARACTERS:
            found.append(from_json(body))
            size += len(body)
    return found, rows[len(found) - 1][0] if len(rows) > len(found) else None


@lru_cache(64)
def _page_query(search: Search, token_id: str | None) -> Query:
    rows = select(_c.seq, _c.body).where(_c.seq < bindparam("before"), *_conditions(search, token_id))
    return Query(rows.order_by(_c.seq.desc()).limit(search.limit + 1))


def count(tx: Transaction, workspace_id: str, search: Search, token_id: str | None = None) -> int:
    query = Query(select(func.count()).select_from(wakes).where(*_conditions(search, token_id)))
    return int(tx.value(query, workspace_id=workspace_id))


def _conditions(search: Search, token_id: str | None) -> Iterator[ColumnElement[Any]]:
    yield _in_workspace
    if token_id:
        yield _c.token_id == token_id
    if search.token:
        yield _c.token_id == search.token
    if search.status:
        yield or_(false(), *map(_has_status, search.status))
        if all(status.is_open for status in search.status):
            yield _c.decided_at.is_(None)  # redundant, but lets the index of open wakes be used
    if search.severity:
        yield or_(false(), *(_c.severity == severity.value for severity in search.severity))
    if search.since:
        yield _c.created_at >= search.since.timestamp()
    yield from _text_conditions(search)
    if isinstance(search, AgentSearch):
        if search.thread:
            yield func.coalesce(_c.thread, _c.id) == search.thread
        if search.changed_since:
            since = search.changed_since.timestamp() - 1e-6  # a time that we gave out was rounded
            yield func.coalesce(_c.decided_at, _c.created_at) > since


def _text_conditions(search: Search) -> Iterator[ColumnElement[bool]]:
    if search.agent:
        yield _c.agent_words == searchable.fold(search.agent)
    if search.agent_part:
        yield _c.agent_words.contains(searchable.fold(search.agent_part), autoescape=True)
    for term in searchable.terms(search.q or ""):
        yield _c.words.contains(term, autoescape=True)


def _has_status(status: Status | OutcomeGroup) -> ColumnElement[bool]:
    if isinstance(status, Status):
        return _c.status == status.value
    return or_(*(_c.ending == ending.name for ending in status.endings))


def times_since(
    tx: Transaction, workspace_id: str, since: float
) -> Iterator[tuple[float, float | None, Ending | None]]:
    """When each recent wake was asked and decided, and how it ended."""
    before = END
    while rows := tx.all(_TIMES, workspace_id=workspace_id, before=before):
        for _, asked, decided, ending in rows:
            if asked >= since:
                yield asked, decided, Ending[ending] if ending else None
        before, oldest = rows[-1][:2]
        if oldest < since:
            return


def ended_before(
    tx: Transaction, workspace_id: str, before: float, after: int
) -> tuple[list[str], int | None]:
    """A batch of the wakes that ended before a time, oldest first, and the `after` of the next batch."""
    rows = tx.all(_AGES, workspace_id=workspace_id, after=after)
    ended = [wake_id for _, wake_id, _, decided in rows if decided is not None and decided < before]
    return ended, rows[-1][0] if rows and rows[-1][2] < before else None


def count_ended(tx: Transaction, workspace_id: str, before: float) -> int:
    return int(tx.value(_ENDED, workspace_id=workspace_id, before=before))


def remove(tx: Transaction, wake_id: str) -> bool:
    """Remove a wake with its picture, deliveries and events, unless a timer or a callback is still due."""
    return tx.changed(_REMOVE, id=wake_id) == 1
