"""Conversations."""

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, select

from sayso.core import ids
from sayso.core.progress import Progress
from sayso.store.sql import Query, Transaction, Upsert, matching
from sayso.store.tables import conversations

_JSON = TypeAdapter(Progress)
_LISTED = 200

_c, _in_workspace = conversations.c, matching(conversations, "workspace_id")
_one = select(_c.body).where(matching(conversations, "key"))
_newest_first = select(_c.body).where(_in_workspace).order_by(_c.updated_at.desc())
_GET = Query(_one)
_LOCK = Query(_one.with_for_update())
_PUT = Upsert(conversations, "updated_at", "body")
_LATEST = Query(_newest_first.limit(_LISTED))
_WITH_ID = Query(_newest_first.where(matching(conversations, "id")))
_REMOVE_OLD = Query(delete(conversations).where(_in_workspace, _c.updated_at < bindparam("before")))


def key(workspace_id: str, token_id: str | None, conversation_id: str) -> str:
    """An agent chooses the id. With the token in the key, no agent can speak for another's conversation."""
    return ids.fingerprint(f"{workspace_id} {token_id} {conversation_id}")[:32]


def key_of(progress: Progress) -> str:
    return key(progress.workspace_id, progress.token_id, progress.conversation.id)


def get(tx: Transaction, key: str) -> Progress | None:
    return _maybe(tx.value(_GET, key=key))


def lock(tx: Transaction, key: str) -> Progress | None:
    """Lock a conversation before any of its wakes."""
    return _maybe(tx.value(_LOCK, key=key))


def _maybe(body: str | None) -> Progress | None:
    return None if body is None else _JSON.validate_json(body)


def put(tx: Transaction, progress: Progress) -> None:
    row = {"key": key_of(progress), "workspace_id": progress.workspace_id, "id": progress.conversation.id}
    tx.run(_PUT, **row, updated_at=progress.updated_at, body=_JSON.dump_json(progress).decode())


def latest(tx: Transaction, workspace_id: str) -> list[Progress]:
    return [_JSON.validate_json(body) for body in tx.column(_LATEST, workspace_id=workspace_id)]


def with_id(tx: Transaction, workspace_id: str, conversation_id: str) -> list[Progress]:
    """One for each token that has used the id, newest first."""
    bodies = tx.column(_WITH_ID, workspace_id=workspace_id, id=conversation_id)
    return [_JSON.validate_json(body) for body in bodies]


def remove_old(tx: Transaction, workspace_id: str, before: float) -> int:
    return tx.changed(_REMOVE_OLD, workspace_id=workspace_id, before=before)
