"""What flood control counts at a destination, and the piles behind its bundles."""

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, func, literal_column, select, text, union_all

from sayso.core import ids
from sayso.core.delivery import Delivery, SendTask
from sayso.core.flood import Cards
from sayso.core.limits import HOUR
from sayso.core.pile import Pile, Queue
from sayso.store.sql import Query, Transaction, Upsert, matching
from sayso.store.tables import deliveries, piles

_JSON = TypeAdapter(Pile)

_c, _there = deliveries.c, matching(deliveries, "destination_id")
_cards = select(_c.token_id, _c.source).where(_there, matching(deliveries, "held"))
_in_chat = _cards.where(matching(deliveries, "channel", "address"))
_closing = _c.task == SendTask.REFRESH.value, _c.due_at.is_not(None), _c.attempts == 0
_CARDS = Query(
    union_all(
        _in_chat.where(_c.ended_at.is_(None)),
        _in_chat.where(*_closing, func.coalesce(_c.ended_at, 0) > 0),  # so that the outbox's index is used
    )
)
_LAPSED = Query(select(_c.source).where(_there, _c.lapsed_at > bindparam("since")))
# The conditions of partial indexes are written as in `tables.py`, or SQLite would not use them.
_recent_notices = _cards.where(
    _c.ended_at == literal_column("0"), _c.id > bindparam("since"), _c.rank <= bindparam("rank")
)
_NOTICES = Query(_recent_notices)
_NOTICE_OF = Query(_recent_notices.where(matching(deliveries, "source")).order_by(_c.id.desc()).limit(1))
_is_waiting = _there, text("held"), _c.ended_at.is_(None)
_QUEUES = Query(
    select(
        func.min(_c.token_id), _c.source, func.count(), func.min(_c.rank), func.min(_c.id), func.max(_c.id)
    )
    .where(*_is_waiting)
    .group_by(_c.source)
)
_NEXT = Query(
    select(_c.wake_id).where(*_is_waiting, matching(deliveries, "source")).order_by(_c.rank, _c.id).limit(1)
)

_PILE = Query(select(piles.c.body).where(matching(piles, "destination_id")))
_PILES = Query(select(piles.c.body).where(matching(piles, "channel")))
_PUT = Upsert(piles, "body")
_REMOVE = Query(delete(piles).where(matching(piles, "destination_id")))


def lock_room(tx: Transaction, token_id: str | None) -> None:
    """So that two wakes cannot both take the last room. Each token has room of its own."""
    tx.lock(f"room {token_id}")


def lock_piles(tx: Transaction, workspace_id: str) -> None:
    tx.lock(f"piles {workspace_id}")


def cards(tx: Transaction, at: Delivery | Pile, now: float) -> Cards:
    """The open cards, with those whose buttons are about to be taken off."""
    chat = {"destination_id": at.destination_id, "channel": at.channel, "address": at.address}
    return Cards(tx.all(_CARDS, held=False, **chat), lapsed(tx, at.destination_id, now))


def lapsed(tx: Transaction, destination_id: str, now: float) -> list[str]:
    """The source of each card that lapsed in the last hour."""
    return tx.column(_LAPSED, destination_id=destination_id, since=now - HOUR)


def notices(tx: Transaction, new: Delivery, since: float) -> Cards:
    """The notices that got cards since then, and are at least as grave as the new one."""
    return Cards(tx.all(_NOTICES, held=False, **_like(new, since)))


def bundles_notices(tx: Transaction, new: Delivery, since: float) -> bool:
    """Whether such a notice from the same source was bundled."""
    return tx.one(_NOTICE_OF, held=True, source=new.source, **_like(new, since)) is not None


def _like(new: Delivery, since: float) -> dict[str, object]:
    return {"destination_id": new.destination_id, "rank": new.rank, "since": ids.first_at("dl", since)}


def queues(tx: Transaction, destination_id: str) -> list[Queue]:
    """The gravest first, and then the oldest."""
    found = (Queue(*row) for row in tx.all(_QUEUES, destination_id=destination_id))
    return sorted(found, key=lambda queue: (queue.rank, queue.oldest))


def next_of(tx: Transaction, destination_id: str, source: str) -> str | None:
    """The wake whose turn is next in a source's queue."""
    wake_id: str | None = tx.value(_NEXT, destination_id=destination_id, source=source)
    return wake_id


def pile(tx: Transaction, destination_id: str) -> Pile | None:
    body = tx.value(_PILE, destination_id=destination_id)
    return None if body is None else _JSON.validate_json(body)


def piles_on(tx: Transaction, channel: str) -> list[Pile]:
    return [_JSON.validate_json(body) for body in tx.column(_PILES, channel=channel)]


def put(tx: Transaction, pile: Pile) -> None:
    """A pile is changed only under `lock_piles`."""
    where = {
        "destination_id": pile.destination_id,
        "workspace_id": pile.workspace_id,
        "channel": pile.channel,
    }
    tx.run(_PUT, body=_JSON.dump_json(pile).decode(), **where)


def remove(tx: Transaction, pile: Pile) -> None:
    tx.run(_REMOVE, destination_id=pile.destination_id)
