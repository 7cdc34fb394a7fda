"""What a person in a chat is about to type, and the notes that wait for their choice."""

from sqlalchemy import bindparam, null, select, update

from sayso.core.card import Prompt
from sayso.store.sql import Query, Transaction, Upsert, matching
from sayso.store.tables import drafts

_c = drafts.c
_PROMPT = Upsert(drafts, "awaiting", "prompted_at")
_SET_NOTE = Upsert(drafts, "awaiting", "note")
_NOTE = Query(select(_c.note).where(matching(drafts, "wake_id", "author")))
_AWAITED = Query(
    select(_c.wake_id, _c.awaiting)
    .where(matching(drafts, "author"), _c.awaiting.is_not(None), _c.prompted_at > bindparam("since"))
    .order_by(_c.prompted_at.desc())
)
_CLEAR_PROMPTS = Query(
    update(drafts).where(matching(drafts, "author"), _c.awaiting.is_not(None)).values(awaiting=null())
)


def prompt(tx: Transaction, wake_id: str, author: str, awaiting: Prompt, now: float) -> None:
    tx.run(_PROMPT, wake_id=wake_id, author=author, note=None, awaiting=awaiting, prompted_at=now)


def awaited(tx: Transaction, author: str, since: float) -> dict[str, Prompt]:
    """The prompts that this author has not yet answered, by wake, newest first."""
    return dict(tx.all(_AWAITED, author=author, since=since))


def clear_prompts(tx: Transaction, author: str) -> None:
    """Stop waiting for this author to answer any prompt."""
    tx.run(_CLEAR_PROMPTS, author=author)


def set_note(tx: Transaction, wake_id: str, author: str, note: str, now: float) -> None:
    tx.run(_SET_NOTE, wake_id=wake_id, author=author, note=note, awaiting=None, prompted_at=now)


def note(tx: Transaction, wake_id: str, author: str) -> str | None:
    text: str | None = tx.value(_NOTE, wake_id=wake_id, author=author)
    return text
