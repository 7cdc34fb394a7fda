"""What a token and each of its sources have open. See `core/flood.py`."""

from sqlalchemy import and_, bindparam, func, or_, select

from sayso.core import limits
from sayso.core.wake import Wake
from sayso.store.queries import conversations
from sayso.store.sql import Query, Transaction, matching
from sayso.store.tables import pictures, wakes

_c = wakes.c
_is_open = matching(wakes, "workspace_id"), _c.decided_at.is_(None)
_of_token = func.coalesce(_c.token_id, "") == bindparam("token")
_of_source = or_(
    matching(wakes, "conversation_key"), and_(_c.conversation_key.is_(None), matching(wakes, "agent"))
)
_ids = select(_c.id).where(*_is_open, _c.created_at <= bindparam("by")).order_by(_c.seq.desc())


_newest = select(_c.seq).where(*_is_open, _of_token).order_by(_c.seq.desc())
_COUNT = Query(
    select(func.count()).select_from(_newest.where(_of_source).limit(bindparam("most")).subquery())
)
_COUNT_OF_TOKEN = Query(select(func.count()).where(*_is_open, _of_token))
_bytes = func.sum(func.length(pictures.c.data))
_PICTURES = Query(
    select(_bytes.filter(_of_source), _bytes).where(*_is_open, _of_token, pictures.c.wake_id == _c.id)
)
_LIKE = Query(_ids.where(_of_token, _of_source))
_NAMED = Query(
    _ids.where(or_(bindparam("any_agent") == 1, matching(wakes, "agent")))
    .where(or_(bindparam("any_token") == 1, matching(wakes, "token_id")))
)  # fmt: skip


def _source(wake: Wake) -> dict[str, object]:
    conversation = wake.request.conversation
    return {
        "workspace_id": wake.workspace_id,
        "token": wake.token_id or "",
        "conversation_key": conversation
        and conversations.key(wake.workspace_id, wake.token_id, conversation.id),
        "agent": None if conversation else wake.agent.casefold(),
    }


def count_open(tx: Transaction, like: Wake, up_to: int = limits.OPEN_WAKES_OF_A_TOKEN) -> int:
    """How many are open from this wake's source."""
    return int(tx.value(_COUNT, most=up_to, **_source(like)))


def count_open_of_token(tx: Transaction, like: Wake) -> int:
    return int(tx.value(_COUNT_OF_TOKEN, **_source(like)))


def picture_bytes(tx: Transaction, like: Wake) -> tuple[int, int]:
    """The size of the pictures of open wakes: from this wake's source, and from its token."""
    ((of_source, of_token),) = tx.all(_PICTURES, **_source(like))
    return of_source or 0, of_token or 0


def open_like(tx: Transaction, like: Wake, by: float) -> list[str]:
    """The open wakes that this wake's source had asked by then, newest first."""
    return tx.column(_LIKE, by=by, **_source(like))


def open_named(
    tx: Transaction, workspace_id: str, agent: str | None, token_id: str | None, by: float
) -> list[str]:
    """The same for an agent's name, a token, or both."""
    agents = {"agent": agent and agent.casefold(), "any_agent": int(agent is None)}
    tokens = {"token_id": token_id, "any_token": int(token_id is None)}
    return tx.column(_NAMED, workspace_id=workspace_id, by=by, **agents, **tokens)
