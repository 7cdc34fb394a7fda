"""What this process remembers of its asks, so that a repeated call loses no answer and a yes is given once.

A host does not say which of its conversations makes a call, and some give up on a call without a word. So
an equal call cannot be told from a retry. It joins, and where that leaves a doubt the go-ahead is withheld.
"""

import secrets
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from sayso.core import limits
from sayso.core.errors import Conflict
from sayso.core.report import Report, without_answer
from sayso.core.request import YESES, is_a_no

if TYPE_CHECKING:
    from sayso.client.question import Question

REMEMBERED = 1_000  # askers. The one that was used least recently is forgotten first.


@dataclass(eq=False)
class Asker:
    """One ask with its retries, and the waits for its wake."""

    question: "Question | None" = None  # None if another process asked
    ignored: tuple[str, ...] = ()
    name: str = field(default_factory=secrets.token_urlsafe)  # for the server, and its idempotency key
    wake_ids: list[str] = field(default_factory=list)  # its wake, and any that replaced it
    calls: list[object] = field(default_factory=list)  # the asks that may yet get the answer, oldest first
    cut_off_at: float = 0  # when an ask last ended with no reply that the host is sure to have
    replies: int = 0  # how many asks were told of the wake. Each may have come from another conversation.
    answered: str | None = None  # the wake whose outcome was returned

    def follow(self, wake: Report) -> None:
        if wake.wake_id not in self.wake_ids:
            self.wake_ids.append(wake.wake_id)

    def awaits_retry(self, question: "Question") -> bool:
        """An equal ask that arrives before the server has replied is no retry, but a parallel call."""
        if (
            not self.question
            or self.answered
            or self.question.body["fingerprint"] != question.body["fingerprint"]
        ):
            return False
        return bool(self.wake_ids) if self.calls else time.time() - self.cut_off_at < limits.ANSWER_JOINS

    def is_for_one(self, wake: Report) -> bool:
        """Whether the outcome is a go-ahead or a secret answer."""
        if not (self.question and wake.decided_by and wake.decided_by.kind == "human"):
            return False
        request = self.question.request
        if request.kind.is_a_confirmation:
            return wake.decision in YESES
        return (
            (request.is_a_gate or request.secret) and wake.decision is not None and not is_a_no(wake.decision)
        )


class Askers:
    def __init__(self) -> None:
        self._known: deque[Asker] = deque(maxlen=REMEMBERED)

    def of_wake(self, wake_id: str) -> Asker:
        """The asker that the server gave the outcome to, or else the latest."""
        found = [asker for asker in reversed(self._known) if wake_id in asker.wake_ids]
        return self._use(
            max(found, key=lambda asker: bool(asker.answered), default=Asker(wake_ids=[wake_id]))
        )

    @contextmanager
    def asking(self, call: object, question: "Question", ignored: tuple[str, ...]) -> Iterator[Asker]:
        """The asker whose ask `call` repeats, or a new one. Leave the block with `reply_to_ask`."""
        without_picture = replace(question, body=question.body | {"image": None})
        found = [asker for asker in self._known if asker.awaits_retry(question)]
        asker = min(found, key=lambda asker: len(asker.calls), default=Asker(without_picture, ignored))
        self._use(asker).calls.append(call)
        try:
            yield asker
        except BaseException:
            asker.cut_off_at = time.time()
            raise
        finally:
            with suppress(ValueError):
                asker.calls.remove(call)

    def reply_to_ask(self, call: object, asker: Asker, wake: Report) -> Report:
        """The host may have given up on a call that it then repeated, so a go-ahead is the latest call's."""
        is_latest = asker.calls[-1:] == [call]
        if not is_latest and asker.is_for_one(wake):
            raise Conflict(
                "The same call was made again, and the answer is that call's. "
                "Do not go ahead, and ask again if you need one of your own."
            )
        asker.replies += 1
        if is_latest:
            asker.calls.clear()
            asker.cut_off_at = 0
        elif not wake.is_open:  # the server counts the answer as collected, and perhaps nobody reads this
            asker.cut_off_at = time.time()
            return _with_ignored(asker, wake)
        return self.reply(asker, wake)

    def reply(self, asker: Asker, wake: Report) -> Report:
        """What the host may be told of a verified wake. Only a wake's one asker may read a go-ahead again."""
        self._use(asker).follow(wake)
        wake = _with_ignored(asker, wake)
        if wake.is_open:
            return wake
        sharing = [each for each in self._known if not set(each.wake_ids).isdisjoint(asker.wake_ids)]
        was_given = any(each.answered == wake.wake_id for each in sharing)
        asker.answered = wake.wake_id
        if was_given and asker.is_for_one(wake) and sum(each.replies for each in sharing) > 1:
            return without_answer(wake)
        return wake

    def _use(self, asker: Asker) -> Asker:
        with suppress(ValueError):
            self._known.remove(asker)
        self._known.append(asker)
        return asker


def _with_ignored(asker: Asker, wake: Report) -> Report:
    """The server is sent no unknown field, so it cannot list them."""
    return wake.model_copy(update={"ignored": list(dict.fromkeys([*asker.ignored, *wake.ignored]))})
