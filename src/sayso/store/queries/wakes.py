"""Wakes, one at a time. `history.py` has the queries over many."""

from sqlalchemy import bindparam, case, func, insert, select, update

from sayso.core import searchable
from sayso.core.outcome_groups import filed_under
from sayso.core.request import Severity
from sayso.core.wake import Wake
from sayso.store.queries import conversations
from sayso.store.queries.bodies import from_json, to_json
from sayso.store.sql import Query, Transaction, Upsert, given, matching
from sayso.store.tables import idempotency_keys, tokens, wakes, workspaces

_FIXED = ("id", "workspace_id", "token_id", "severity", "agent", "thread", "conversation_key", "created_at")
_SEARCHED = ("answer_by", "ending", "agent_words", "words")
_CHANGING = ("status", "decided_at", "due_at", "muted_until", "joinable_digest", *_SEARCHED, "body")

_c = wakes.c
_one = select(_c.body).where(matching(wakes, "id"))
_ADD = Query(insert(wakes).values(given(*_FIXED, *_CHANGING)).inline())
_status_or_null = case((_c.status == bindparam("was"), bindparam("status")))  # the column refuses null
_SAVE = Query(
    update(wakes).where(matching(wakes, "id")).values({**given(*_CHANGING), "status": _status_or_null})
)
_GET = Query(_one)
_LOCK = Query(_one.with_for_update(key_share=True))
_LOCK_IF_FREE = Query(_one.with_for_update(key_share=True, skip_locked=True))
_JOINABLE = Query(select(_c.body).where(matching(wakes, "joinable_digest")).order_by(_c.seq.desc()).limit(20))
_gravest_first = case({severity.value: -rank for rank, severity in enumerate(Severity)}, value=_c.severity)
_DUE = Query(
    select(_c.id, _c.due_at)
    .where(_c.due_at <= bindparam("by"))
    .order_by(_c.due_at, _gravest_first, _c.seq)
    .limit(128)
)
_its_mute = select(workspaces.c.muted_until).where(workspaces.c.id == _c.workspace_id).scalar_subquery()
_UNDER_ANOTHER_MUTE = Query(
    select(_c.id)
    .where(_c.muted_until.is_not(None), _c.muted_until != _its_mute)
    .order_by(_gravest_first, _c.created_at)
    .limit(128)
)
_open = select(_c.id).where(matching(wakes, "workspace_id"), _c.decided_at.is_(None))
_COUNT_OPEN = Query(select(func.count()).select_from(_open.subquery()))
_COUNT_ALL_OPEN = Query(select(func.count()).where(_c.decided_at.is_(None)))
_source = _c.token_id, func.coalesce(_c.conversation_key, _c.agent)
_turn = func.row_number().over(partition_by=_source, order_by=(_gravest_first, _c.seq))
_PRESSING = Query(_open.order_by(_turn, _gravest_first, _c.seq).limit(500))
_urgent_first = _gravest_first, _c.answer_by, _c.seq
_place = func.row_number().over(partition_by=_source, order_by=_urgent_first)
_INBOX = Query(
    _open.order_by(_place > bindparam("share"), *_urgent_first)
    .limit(bindparam("most"))
    .offset(bindparam("skip"))
)
# A tool's arguments may also hold a "quorum". That can add a wake to the result, but not take one out.
_OPEN_UNDER_QUORUM = Query(_open.where(func.replace(_c.body, '"quorum":1,', "").contains('"quorum":')))
_its_token = select(tokens.c.id).where(tokens.c.id == _c.token_id, tokens.c.revoked_at.is_(None))
_ORPHANS = Query(
    select(_c.id).where(_c.decided_at.is_(None), _c.token_id.is_not(None), ~_its_token.exists()).limit(200)
)
_in_conversation = select(_c.body).where(matching(wakes, "conversation_key"))
_LATEST_IN = Query(_in_conversation.order_by(_c.seq.desc()).limit(bindparam("most")))
_OPEN_IN = Query(_in_conversation.where(_c.decided_at.is_(None)).order_by(_c.seq))
_keys = select(idempotency_keys.c.wake_id, idempotency_keys.c.digest)
_KEY = Query(_keys.where(matching(idempotency_keys, "fingerprint")))
_ADD_KEY = Upsert(idempotency_keys)


def add(tx: Transaction, wake: Wake) -> None:
    conversation = wake.request.conversation
    tx.run(
        _ADD,
        workspace_id=wake.workspace_id,
        token_id=wake.token_id,
        severity=wake.request.severity.value,
        agent=wake.agent.casefold(),
        thread=wake.thread,
        conversation_key=conversation
        and conversations.key(wake.workspace_id, wake.token_id, conversation.id),
        created_at=wake.created_at,
        **_changing(wake),
    )


def save(tx: Transaction, before: Wake, wake: Wake) -> None:
    """The database refuses this if the status has changed, so not even a missing lock replaces an outcome."""
    tx.run(_SAVE, was=before.status.value, **_changing(wake))


def _changing(wake: Wake) -> dict[str, object]:
    return {
        "id": wake.id,
        "status": wake.status.value,
        "decided_at": wake.outcome.at if wake.outcome else None,
        "due_at": wake.due_at,
        "muted_until": wake.hush.until if wake.hush and wake.hush.by == "mute" else None,
        "joinable_digest": wake.digest if wake.is_open or wake.uncollected else None,
        **search_columns(wake),
        "body": to_json(wake),
    }


def search_columns(wake: Wake) -> dict[str, object]:
    """What lists are filtered and sorted by."""
    ending = filed_under(wake)
    return {
        "answer_by": wake.answer_by if wake.is_open else None,
        "ending": ending.name if ending else None,
        "agent_words": searchable.fold(wake.agent),
        "words": searchable.text_of(wake),
    }


def get(tx: Transaction, wake_id: str) -> Wake | None:
    return _maybe(tx.value(_GET, id=wake_id))


def lock(tx: Transaction, wake_id: str, *, if_free: bool = False) -> Wake | None:
    """A wake, its deliveries and its callbacks are changed only under this lock."""
    return _maybe(tx.value(_LOCK_IF_FREE if if_free else _LOCK, id=wake_id))


def count_open(tx: Transaction, workspace_id: str) -> int:
    return int(tx.value(_COUNT_OPEN, workspace_id=workspace_id))


def count_all_open(tx: Transaction) -> int:
    return int(tx.value(_COUNT_ALL_OPEN))


def joinable(tx: Transaction, digest: str) -> list[Wake]:
    """The newest few wakes with this content that are open or uncollected."""
    return [from_json(body) for body in tx.column(_JOINABLE, joinable_digest=digest)]


def _maybe(body: str | None) -> Wake | None:
    return None if body is None else from_json(body)


def due(tx: Transaction, by: float) -> list[tuple[str, float]]:
    """The first few timers, soonest first. When quiet hours end, many are due at one time."""
    return tx.all(_DUE, by=by)


def under_another_mute(tx: Transaction) -> list[str]:
    """Some of the wakes that a mute has hushed which has since been ended or changed."""
    return tx.column(_UNDER_ANOTHER_MUTE)


def most_pressing(tx: Transaction, workspace_id: str) -> list[str]:
    """Up to 500 open wakes: each source's gravest, then each one's next, and so on."""
    return tx.column(_PRESSING, workspace_id=workspace_id)


def most_urgent(tx: Transaction, workspace_id: str, share: int, most: int, skip: int) -> list[str]:
    """Open wakes by severity, then by deadline. What a source has beyond its `share` comes after all that."""
    return tx.column(_INBOX, workspace_id=workspace_id, share=share, most=most, skip=skip)


def latest_in(tx: Transaction, conversation_key: str, most: int = 100) -> list[Wake]:
    """A conversation's wakes, newest first."""
    return [from_json(body) for body in tx.column(_LATEST_IN, conversation_key=conversation_key, most=most)]


def open_in(tx: Transaction, conversation_key: str) -> list[Wake]:
    """Oldest first."""
    return [from_json(body) for body in tx.column(_OPEN_IN, conversation_key=conversation_key)]


def unsettled_in(tx: Transaction, conversation_key: str) -> list[Wake]:
    """A conversation's open wakes, and its latest notices of stalls that are not known to be over."""
    latest = latest_in(tx, conversation_key, 10)
    notices = [wake for wake in latest if wake.request.tells_of_a_stall and not wake.outdated]
    return open_in(tx, conversation_key) + notices


def by_key(tx: Transaction, fingerprint: str) -> tuple[str, str] | None:
    """The wake that an idempotency key stands for, and the digest of what was asked with it."""
    return tx.one(_KEY, fingerprint=fingerprint)


def add_key(tx: Transaction, fingerprint: str, wake_id: str, digest: str) -> None:
    tx.run(_ADD_KEY, fingerprint=fingerprint, wake_id=wake_id, digest=digest)


def open_under_quorum(tx: Transaction, workspace_id: str) -> list[str]:
    """The ids of the open wakes that need several people."""
    return tx.column(_OPEN_UNDER_QUORUM, workspace_id=workspace_id)


def orphans(tx: Transaction) -> list[str]:
    """Some of the open wakes whose token is revoked or gone."""
    return tx.column(_ORPHANS)
