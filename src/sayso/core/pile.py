"""What is stored of the wakes that flood control holds at a destination. `bundle.py` shows it."""

from dataclasses import dataclass, replace

from sayso.core import flood
from sayso.core.wake import Wake


@dataclass(frozen=True, slots=True)
class Posted:
    """A bundle's message, and what it rang for."""

    message_id: str
    shows: str  # a digest of its words
    rank: int
    added: int
    shown_at: float = 0  # when it got these words
    edits: int = 0  # with those of the messages that it replaced

    @property
    def next_edit_at(self) -> float:
        """Where edits are rationed, the pause doubles up to about half an hour."""
        return self.shown_at + (2 << min(self.edits, 10))


@dataclass(frozen=True, slots=True)
class Pile:
    """What is stored of a bundle. Its questions are the destination's held deliveries."""

    id: str
    workspace_id: str
    destination_id: str
    channel: str
    address: str
    added: int = 0  # wakes that it has taken in
    notices: int = 0
    notice_id: str | None = None  # the latest of its gravest notices
    notice_rank: int = flood.SILENT
    noticed_at: float = 0
    posted: Posted | None = None

    def with_question(self) -> "Pile":
        return replace(self, added=self.added + 1)

    def with_notice(self, notice: Wake, now: float) -> "Pile":
        pile = replace(self, added=self.added + 1, notices=self.notices + 1, noticed_at=now)
        rank = flood.rank(notice)
        return replace(pile, notice_id=notice.id, notice_rank=rank) if rank <= self.notice_rank else pile


@dataclass(frozen=True, slots=True)
class Queue:
    """One source's held questions at a destination."""

    token_id: str | None
    source: str
    count: int
    rank: int  # of the gravest
    oldest: str  # delivery ids, which sort by age
    newest: str
