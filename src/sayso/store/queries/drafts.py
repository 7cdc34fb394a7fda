"""What a person in a chat is about to type, and the notes and half-filled forms that they have not sent."""

from pydantic import TypeAdapter
from sqlalchemy import bindparam, null, select, update

from sayso.core.card import Prompt
from sayso.core.sheet import Draft
from sayso.store.sql import Query, Transaction, Upsert, matching
from sayso.store.tables import drafts

_JSON = TypeAdapter(Draft)
_EMPTY = {"note": None, "awaiting": None, "sheet": None}

_c = drafts.c
_PROMPT = Upsert(drafts, "awaiting", "prompted_at")
_SET_NOTE = Upsert(drafts, "awaiting", "note")
_SET_SHEET = Upsert(drafts, "sheet")
_NOTE = Query(select(_c.note).where(matching(drafts, "wake_id", "author")))
_SHEET = Query(select(_c.sheet).where(matching(drafts, "wake_id", "author")))
_AWAITED = Query(
    select(_c.wake_id, _c.awaiting)
    .where(matching(drafts, "author"), _c.awaiting.is_not(None), _c.prompted_at > bindparam("since"))
    .order_by(_c.prompted_at.desc())
)
_CLEAR_PROMPTS = Query(
    update(drafts).where(matching(drafts, "author"), _c.awaiting.is_not(None)).values(awaiting=null())
)


def prompt(tx: Transaction, wake_id: str, author: str, awaiting: Prompt, now: float) -> None:
    tx.run(_PROMPT, wake_id=wake_id, author=author, prompted_at=now, **_EMPTY | {"awaiting": awaiting})


def awaited(tx: Transaction, author: str, since: float) -> dict[str, Prompt]:
    """The prompts that this author has not yet answered, by wake, newest first."""
    return dict(tx.all(_AWAITED, author=author, since=since))


def clear_prompts(tx: Transaction, author: str) -> None:
    """Stop waiting for this author to answer any prompt."""
    tx.run(_CLEAR_PROMPTS, author=author)


def set_note(tx: Transaction, wake_id: str, author: str, note: str, now: float) -> None:
    tx.run(_SET_NOTE, wake_id=wake_id, author=author, prompted_at=now, **_EMPTY | {"note": note})


def note(tx: Transaction, wake_id: str, author: str) -> str | None:
    text: str | None = tx.value(_NOTE, wake_id=wake_id, author=author)
    return text


def set_sheet(tx: Transaction, wake_id: str, author: str, draft: Draft | None, now: float) -> None:
    stored = _JSON.dump_json(draft).decode() if draft else None
    tx.run(_SET_SHEET, wake_id=wake_id, author=author, prompted_at=now, **_EMPTY | {"sheet": stored})


def sheet(tx: Transaction, wake_id: str, author: str) -> Draft | None:
    stored: str | None = tx.value(_SHEET, wake_id=wake_id, author=author)
    return _JSON.validate_json(stored) if stored else None
