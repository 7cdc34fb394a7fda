"""Deliveries, the messages that each is made of, and the outbox that they form."""

from dataclasses import fields

from sqlalchemy import bindparam, delete, false, func, insert, or_, select, text, update

from sayso.core.delivery import NEVER_OPEN, Delivery, SendTask
from sayso.store.sql import Query, Row, Transaction, Upsert, given, matching
from sayso.store.tables import deliveries, messages

_FIELDS = [field.name for field in fields(Delivery)]
_FIXED = ("id", "wake_id", "destination_id", "destination_name", "channel")
_CHANGING = [name for name in _FIELDS if name not in _FIXED]

_c = deliveries.c
_all = select(*(_c[name] for name in _FIELDS))
_in_chat, _has_task = matching(deliveries, "channel", "address"), _c.due_at.is_not(None)
_not_held = _c.held == false()
_is_due = _c.due_at <= bindparam("now")
_has_card = (
    select(messages.c.part)
    .where(messages.c.delivery_id == _c.id, messages.c.part == bindparam("card"))
    .exists()
)


_ADD = Query(insert(deliveries))
_SAVE = Query(update(deliveries).where(matching(deliveries, "id")).values(given(*_CHANGING)))
_OF_WAKE = Query(_all.where(matching(deliveries, "wake_id")).order_by(_c.id))
_BY_LINK = Query(_all.where(matching(deliveries, "link")))
_BY_MESSAGE = Query(_all.join(messages).where(matching(messages, "message_id")))
_OPEN_IN_CHAT = Query(_all.where(_in_chat, _c.ended_at.is_(None), _not_held))
_HELD_AT = Query(_all.where(matching(deliveries, "destination_id"), text("held"), _c.ended_at.is_(None)))
_NOTICES_IN_CHAT = Query(
    _all.where(_in_chat, _c.ended_at == NEVER_OPEN, _not_held, ~_has_card).order_by(_c.id.desc()).limit(50)
)
_ENDED_IN_CHAT = Query(_all.where(_in_chat, _c.ended_at > bindparam("since"), _c.sent_at.is_not(None)))
_OPEN = Query(
    _all.where(matching(deliveries, "channel"), _c.ended_at.is_(None), _c.sent_at.is_not(None))
    .order_by(_c.sent_at.desc())
    .limit(500)
)
_LANES = Query(select(_c.address).where(matching(deliveries, "channel"), _has_task).distinct())
_NEXT = Query(
    _all.where(_in_chat, _has_task, _is_due, or_(_c.attempts == 0, bindparam("retries") == 1))
    .order_by(_c.rank, _c.task, _c.due_at)
    .limit(1)
)
_SOONEST = Query(
    select(func.min(_c.due_at).filter(_c.attempts == 0), func.min(_c.due_at)).where(_in_chat, _has_task)
)
_is_behind = or_(_c.attempts > 0, _c.due_at <= bindparam("now") + 1)
_BACKLOG = Query(select(_c.channel, func.count()).where(_has_task, _is_behind).group_by(_c.channel))
_PARTS = Query(select(messages.c.part, messages.c.message_id).where(matching(messages, "delivery_id")))
_ADD_PART = Upsert(messages, "message_id")
_FORGET_PART = Query(delete(messages).where(matching(messages, "delivery_id", "part")))


def add(tx: Transaction, delivery: Delivery, link_fingerprint: str) -> None:
    tx.run(_ADD, link=link_fingerprint, **_values(delivery))


def save(tx: Transaction, delivery: Delivery) -> None:
    tx.run(_SAVE, **_values(delivery))


def _values(delivery: Delivery) -> dict[str, object]:
    task = None if delivery.task is None else delivery.task.value
    return {name: getattr(delivery, name) for name in _FIELDS} | {"task": task}


def _read(rows: list[Row]) -> list[Delivery]:
    found = []
    for row in rows:
        values = dict(zip(_FIELDS, row, strict=True))
        values |= {name: bool(values[name]) for name in ("fully_sent", "remind", "held")}
        values["task"] = values["task"] and SendTask(values["task"])
        found.append(Delivery(**values))
    return found


def of_wake(tx: Transaction, wake_id: str) -> list[Delivery]:
    return _read(tx.all(_OF_WAKE, wake_id=wake_id))


def by_link(tx: Transaction, fingerprint: str) -> Delivery | None:
    return next(iter(_read(tx.all(_BY_LINK, link=fingerprint))), None)


def by_message(tx: Transaction, channel: str, message_id: str) -> list[Delivery]:
    """On some platforms a message id is unique only within its chat, so there may be several."""
    return [each for each in _read(tx.all(_BY_MESSAGE, message_id=message_id)) if each.channel == channel]


def open_in_chat(tx: Transaction, channel: str, address: str) -> list[Delivery]:
    """Those of open wakes, apart from the ones that flood control holds."""
    return _read(tx.all(_OPEN_IN_CHAT, channel=channel, address=address))


def held_at(tx: Transaction, destination_id: str) -> list[Delivery]:
    return _read(tx.all(_HELD_AT, destination_id=destination_id))


def unsent_notices(tx: Transaction, channel: str, address: str, card: str) -> list[Delivery]:
    """The latest deliveries of notices that lack the part `card`."""
    return _read(tx.all(_NOTICES_IN_CHAT, channel=channel, address=address, card=card))


def ended_in_chat(tx: Transaction, channel: str, address: str, since: float) -> list[Delivery]:
    return _read(tx.all(_ENDED_IN_CHAT, channel=channel, address=address, since=since))


def latest_open(tx: Transaction, channel: str) -> list[Delivery]:
    return _read(tx.all(_OPEN, channel=channel))


def lanes(tx: Transaction, channel: str) -> list[str]:
    """The addresses with something to send."""
    return tx.column(_LANES, channel=channel)


def next_due(tx: Transaction, channel: str, address: str, now: float, *, retries: bool) -> list[Delivery]:
    """The delivery whose task comes first at an address, if there is one."""
    return _read(tx.all(_NEXT, channel=channel, address=address, now=now, retries=int(retries)))


def soonest(tx: Transaction, channel: str, address: str) -> tuple[float | None, float | None]:
    """When the next first attempt at an address is due, and when the next attempt of any kind is."""
    ((fresh, anything),) = tx.all(_SOONEST, channel=channel, address=address)
    return fresh, anything


def backlog(tx: Transaction, now: float) -> dict[str, int]:
    """By channel. A reminder that waits for its destination's clock is no backlog."""
    return dict(tx.all(_BACKLOG, now=now))


def parts(tx: Transaction, delivery_id: str) -> dict[str, str]:
    return dict(tx.all(_PARTS, delivery_id=delivery_id))


def add_part(tx: Transaction, delivery_id: str, part: str, message_id: str) -> None:
    tx.run(_ADD_PART, delivery_id=delivery_id, part=part, message_id=message_id)


def forget_part(tx: Transaction, delivery_id: str, part: str) -> None:
    tx.run(_FORGET_PART, delivery_id=delivery_id, part=part)
