"""Flood control: how much one source and one token may have of something that all agents share.

A wake's source is its conversation, or else its agent's name.
"""

from collections import Counter
from collections.abc import Iterable

from sayso.core import ids, limits
from sayso.core.request import Severity
from sayso.core.wake import Wake

SILENT = len(Severity)  # the last rank


def source_of(token_id: str | None, conversation_id: str | None, agent: str) -> str:
    name = f"conversation {conversation_id}" if conversation_id else f"agent {agent.strip().casefold()}"
    return ids.fingerprint(f"{token_id} {name}")[:16]


def source(wake: Wake) -> str:
    conversation = wake.request.conversation
    return source_of(wake.token_id, conversation.id if conversation else None, wake.agent)


def rank(wake: Wake) -> int:
    """The order in which wakes are sent: 0 for the gravest."""
    return SILENT if wake.is_silent else list(reversed(Severity)).index(wake.request.severity)


def has_room(limit: int, of_source: int, of_token: int) -> bool:
    """Agents often share a token, so a source that has nothing yet gets in where the others do not."""
    shares = limits.TOKEN_SHARES if of_source else 2 * limits.TOKEN_SHARES
    return of_source < limit and of_token < shares * limit


class Cards:
    """The cards that a destination shows or is about to, each given by its token and its source."""

    def __init__(self, cards: Iterable[tuple[str | None, str]], lapsed: Iterable[str] = ()) -> None:
        """`lapsed` has the source of each card that lapsed lately."""
        self._counts, self._lapsed = Counter(name for card in cards for name in card), Counter(lapsed)

    def have_room(self, token_id: str | None, source: str) -> bool:
        if self._lapsed[source] >= limits.LAPSED_CARDS:
            return False
        return has_room(limits.CARDS, self._counts[source], self._counts[token_id])
