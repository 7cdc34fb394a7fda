"""What the client says to the server, and in which order. It is written once, for both kinds of client."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Any
from urllib.parse import quote

from pydantic import ValidationError

from sayso.client import proof, wire
from sayso.client.config import Connection
from sayso.client.errors import Refused, Unverified
from sayso.client.question import Question
from sayso.client.wire import Call, Steps
from sayso.core import limits
from sayso.core.errors import AlreadyEnded
from sayso.core.ids import fingerprint
from sayso.core.report import Report
from sayso.core.wake import Status

Listener = Callable[[Report], object]

KEYS = Call("GET", "/.well-known/jwks.json")

# In seconds.
_HOLD = 45  # under the idle timeout of common proxies
_FIRST_HOLD = 3  # for a listener, who wants to know soon whether the deliveries went out
_RESTART = 20  # how long a server may be away when the wake is past its deadline
_BREATH = 0.2


@dataclass(frozen=True, slots=True)
class _Asker:
    """One call of the client. Its name tells the server whose an approval is."""

    name: str
    deadline: float  # on the monotonic clock

    @property
    def headers(self) -> dict[str, str]:
        left = max(0, self.deadline - time.monotonic())
        return {
            "Sayso-Asker": self.name,
            "Sayso-Wait": "inf" if left > limits.LONGEST_DURATION else f"{left:.3f}",
        }


class Conversation:
    def __init__(self, connection: Connection, asker: str | None) -> None:
        self._connection, self._name = connection, asker and fingerprint(asker)
        self._jwks: dict[str, Any] = {}

    def ask(self, question: Question, wait: float | None, listener: Listener | None) -> Steps[Report]:
        asker = self._asker(wait)
        # The key is this call's own: a lost reply asks nobody twice, and a later call gets no stale answer.
        headers = asker.headers | {"Idempotency-Key": secrets.token_urlsafe()}
        wake = yield from self._wake(Call("POST", "/api/wake", question.body, headers), asker.deadline)
        return (yield from self._follow(wake, question, asker, listener))

    def wait(
        self, wake_id: str, action: str | None, wait: float | None, listener: Listener | None
    ) -> Steps[Report]:
        asker = self._asker(wait)
        wake = yield from self._look(wake_id, 0, asker)
        return (yield from self._follow(wake, action, asker, listener))

    def cancel(self, wake_id: str, wait: float | None = None) -> Steps[Report]:
        asker = self._asker(wait)
        call = Call("POST", f"{_path(wake_id)}/cancel", headers=asker.headers)
        try:
            wake = yield from self._wake(call, asker.deadline)
        except Refused as refusal:
            if refusal.status != AlreadyEnded.status:
                raise
            wake = yield from self._look(wake_id, 0, asker)
        if wake.is_open:  # its approval was another asker's, so looking has asked again
            return (yield from self.cancel(wake.wake_id, wait))
        return (yield from self._follow(wake, None, asker, None))

    def _asker(self, wait: float | None) -> _Asker:
        return _Asker(self._name or secrets.token_urlsafe(), inf if wait is None else time.monotonic() + wait)

    def _follow(
        self, wake: Report, asked: Question | str | None, asker: _Asker, listener: Listener | None
    ) -> Steps[Report]:
        """Wait for the end, and verify it. `asked` is the question, or its action if only that is known."""
        hold, deadline = _FIRST_HOLD if listener else _HOLD, asker.deadline
        while wake.is_open:
            if listener:
                listener(wake)
            began = time.monotonic()
            if began >= deadline:
                return wake
            # The server ends the last wait. Hanging up on it could lose an answer that counts as collected.
            wake = yield from self._look(wake.wake_id, min(hold, deadline - began), asker, _patience(wake))
            if wake.is_open and time.monotonic() - began < _BREATH:
                yield _BREATH  # a server that is stopping releases every wait at once
            hold = min(hold * 3, _HOLD)
        claims = yield from self._claims(wake, deadline)
        proof.check_wake(wake, claims)
        if isinstance(asked, Question):
            proof.check_question(asked, claims)
        elif asked is not None:
            proof.check_action(asked, claims)
        return wake

    def _claims(self, wake: Report, deadline: float) -> Steps[dict[str, Any]]:
        try:
            return proof.signed_claims(wake.receipt, self._jwks)
        except Unverified:  # no keys yet, or the server has a newer one
            self._jwks = yield from wire.fetch(
                self._connection, KEYS, deadline=deadline, patience=_patience(wake)
            )
            return proof.signed_claims(wake.receipt, self._jwks)

    def _look(self, wake_id: str, hold: float, asker: _Asker, patience: float | None = None) -> Steps[Report]:
        call = Call(
            "GET", f"{_path(wake_id)}/wait?timeoutSec={round(hold, 3):g}", headers=asker.headers, hold=hold
        )
        wake = yield from self._wake(call, asker.deadline, patience)
        if wake_id not in (wake.wake_id, wake.replaces):
            raise Unverified("The server replied with another wake than the one asked for.")
        return wake

    def _wake(self, call: Call, deadline: float, patience: float | None = None) -> Steps[Report]:
        body = yield from wire.fetch(self._connection, call, deadline=deadline, patience=patience)
        try:
            return Report.model_validate(body)
        except ValidationError:
            raise Refused(f"{self._connection.url} did not reply with a wake.") from None


def _path(wake_id: str) -> str:
    return f"/api/wakes/{quote(wake_id, safe='')}"


def _patience(wake: Report) -> float:
    """A server that is away is waited for as long as the wake could still be answered."""
    life = limits.PAUSED_LIFE if wake.status is Status.PAUSED else 0
    return max(wake.expires_at.timestamp() + life - time.time(), 0) + _RESTART
