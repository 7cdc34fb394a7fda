"""The HTTP calls behind `ask`, `notify`, `wait` and `cancel`, as steps that both kinds of client can run."""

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
from sayso.client.errors import BadAsk, Refused, ServerTooOld, Unverified
from sayso.client.question import Question, safe_action
from sayso.client.wire import Call, Steps
from sayso.core import limits
from sayso.core.errors import AlreadyEnded, Conflict, NotFound
from sayso.core.ids import fingerprint
from sayso.core.report import Report
from sayso.core.wake import Status

Listener = Callable[[Report], object]

KEYS = Call("GET", "/.well-known/jwks.json")
FEATURES = Call("GET", "/api/features")

# In seconds.
_LONGEST_POLL = 45  # under the idle timeout of common proxies
_FIRST_POLL = 3  # short, so that a listener soon learns whether the deliveries were sent
_RESTART_TIMEOUT = 20  # how long a server may be down when the wake is past its deadline
_MIN_POLL_INTERVAL = 0.2


@dataclass(frozen=True, slots=True)
class Asker:
    """One call of the client. The server uses the name to give an approval to one asker only."""

    name: str
    deadline: float  # for waiting, on the monotonic clock
    retries_until: float  # for a request that fails, on the same clock
    states_deadline: bool = True  # False if later calls may go on waiting
    stops_at_pause: bool = False  # as the doors do, to tell that the deadline has passed

    @property
    def headers(self) -> dict[str, str]:
        left = max(0, self.deadline - time.monotonic())
        wait = {"Sayso-Wait": "inf" if left > limits.LONGEST_DURATION else f"{left:.3f}"}
        return {"Sayso-Asker": self.name} | (wait if self.states_deadline else {})


class Operations:
    def __init__(self, connection: Connection, asker: str | None = None) -> None:
        self._connection, self._name = connection, fingerprint(asker) if asker else None
        self._jwks: dict[str, Any] = {}

    def ask(self, question: Question, wait: float | None, listener: Listener | None) -> Steps[Report]:
        asker = self.asker(wait, question.key)
        wake = yield from self.post(question, asker)
        return (yield from self.wait_and_verify(wake, question, asker, listener))

    def post(self, question: Question, asker: Asker) -> Steps[Report]:
        """Have the server store the question. The wake is not yet verified."""
        if essential := question.essential_fields:
            known = yield from self._known_fields(asker)
            if unknown := [name for name in essential if name not in known]:
                raise self._too_old(*unknown)
        # A new key by default: a retry after a lost reply asks once, and a later call gets no stale answer.
        headers = asker.headers | {"Idempotency-Key": question.key or secrets.token_urlsafe()}
        call = Call("POST", "/api/wake", question.body, headers)
        wake = yield from self._fetch_wake(call, asker.retries_until)
        # While replicas are being upgraded, the ask may have gone to an older one than the check.
        if dropped := [name for name in essential if wake.request and name not in wake.request]:
            yield from self.withdraw(wake.wake_id, None, asker)
            raise self._too_old(*dropped)
        return wake

    def notify(self, body: dict[str, Any]) -> Steps[Report]:
        call = Call("POST", "/api/notify", body, {"Idempotency-Key": secrets.token_urlsafe()})
        try:
            return (yield from self._fetch_wake(call, inf))
        except Refused as refusal:
            if refusal.code == NotFound.code:
                raise self._too_old("notices") from None
            raise

    def wait(
        self, wake_id: str, action: str | None, wait: float | None, listener: Listener | None
    ) -> Steps[Report]:
        asker = self.asker(wait)
        action = safe_action(action, self._connection.token)
        wake = yield from self.poll(wake_id, 0, asker)
        return (yield from self.wait_and_verify(wake, action, asker, listener))

    def cancel(self, wake_id: str, wait: float | None) -> Steps[Report]:
        wake, _ = yield from self.withdraw(wake_id, None, self.asker(wait))
        return wake

    def use(self, wake_id: str) -> Steps[bool]:
        call = Call("POST", f"{_path(wake_id)}/use", headers={"Sayso-Asker": secrets.token_urlsafe()})
        try:
            yield from wire.fetch(self._connection, call, retry_timeout=_RESTART_TIMEOUT)
        except Refused as refusal:
            if refusal.code != Conflict.code:
                raise
            return False
        return True

    def withdraw(self, wake_id: str, asked: Question | None, asker: Asker) -> Steps[tuple[Report, bool]]:
        """The verified wake, and whether this call ended it."""
        call = Call("POST", f"{_path(wake_id)}/cancel", headers=asker.headers)
        try:
            wake, in_time = _the_one(wake_id, (yield from self._fetch_wake(call, asker.retries_until))), True
        except Refused as refusal:
            if refusal.status != AlreadyEnded.status:
                raise
            wake, in_time = (yield from self.poll(wake_id, 0, asker)), False
        if wake.is_open:  # another asker had collected the approval, so polling opened a new wake
            return (yield from self.withdraw(wake.wake_id, asked, asker))
        return (yield from self.wait_and_verify(wake, asked, asker, None)), in_time

    def _known_fields(self, asker: Asker) -> Steps[list[str]]:
        try:
            features = yield from wire.fetch(self._connection, FEATURES, deadline=asker.retries_until)
        except Refused as refusal:
            if refusal.code != NotFound.code:
                raise
            return []
        return list(features.get("ask_fields", ()))

    def _too_old(self, *unknown: str) -> ServerTooOld:
        problem = f"The server at {self._connection.url} is too old for {' and '.join(unknown)}"
        return ServerTooOld(f"{problem}. Upgrade it, then try again.", "server_too_old")

    def asker(self, wait: float | None, key: str | None = None) -> Asker:
        name = key or self._name or secrets.token_urlsafe()
        deadline = inf if wait is None else time.monotonic() + wait
        return Asker(name, deadline, retries_until=deadline)

    def wait_and_verify(
        self, wake: Report, asked: Question | str | None, asker: Asker, listener: Listener | None
    ) -> Steps[Report]:
        """Wait until the wake ends. `asked` is the question, or its action if only that is known."""
        poll_seconds, deadline = _FIRST_POLL if listener else _LONGEST_POLL, asker.deadline
        stops_at_pause = asker.stops_at_pause and wake.status is not Status.PAUSED
        while wake.is_open:
            proof.check_open(wake)
            if listener:
                listener(wake)
            began = time.monotonic()
            if began >= deadline or (stops_at_pause and wake.status is Status.PAUSED):
                return wake
            # Let the server end the poll. Disconnecting could lose an answer that it counts as collected.
            seconds = min(poll_seconds, deadline - began)
            wake = yield from self.poll(wake.wake_id, seconds, asker, _outage_timeout(wake))
            if wake.is_open and time.monotonic() - began < _MIN_POLL_INTERVAL:
                yield _MIN_POLL_INTERVAL  # a server that is stopping releases every wait at once
            poll_seconds = min(poll_seconds * 3, _LONGEST_POLL)
        claims = yield from self._claims(wake, asker.retries_until)
        proof.check_wake(wake, claims)
        if isinstance(asked, Question):
            proof.check_question(asked, wake, claims)
        elif asked is not None:
            proof.expect(claims, "action", asked)
        return wake

    def _claims(self, wake: Report, deadline: float) -> Steps[dict[str, Any]]:
        try:
            return proof.signed_claims(wake.receipt, self._jwks)
        except Unverified:  # no keys yet, or the server has a newer one
            self._jwks = yield from wire.fetch(
                self._connection, KEYS, deadline=deadline, retry_timeout=_outage_timeout(wake)
            )
            return proof.signed_claims(wake.receipt, self._jwks)

    def poll(
        self, wake_id: str, poll_seconds: float, asker: Asker, retry_timeout: float | None = None
    ) -> Steps[Report]:
        """The wake is not yet verified."""
        path = f"{_path(wake_id)}/wait?timeoutSec="
        # After an outage the whole poll could outlast the deadline, so the retry only looks.
        retry = Call("GET", f"{path}0", headers=asker.headers)
        call = Call("GET", f"{path}{round(poll_seconds, 3):g}", None, asker.headers, poll_seconds, retry)
        return _the_one(wake_id, (yield from self._fetch_wake(call, asker.retries_until, retry_timeout)))

    def _fetch_wake(self, call: Call, deadline: float, retry_timeout: float | None = None) -> Steps[Report]:
        try:
            body = yield from wire.fetch(
                self._connection, call, deadline=deadline, retry_timeout=retry_timeout
            )
        except Refused as refusal:
            if str(refusal).startswith("image: "):  # the one field that only the server can check in full
                raise BadAsk(str(refusal)) from None
            raise
        try:
            return Report.model_validate(body)
        except ValidationError:
            raise Refused(f"{self._connection.url} did not reply with a wake.") from None


def _the_one(wake_id: str, wake: Report) -> Report:
    if wake_id not in (wake.wake_id, wake.replaces):
        raise Unverified("The server replied with another wake than the one asked for.")
    return wake


def _path(wake_id: str) -> str:
    return f"/api/wakes/{quote(wake_id, safe='')}"


def _outage_timeout(wake: Report) -> float:
    """How long to retry a server that is down: for as long as the wake could still be answered."""
    life = limits.PAUSED_LIFE if wake.status is Status.PAUSED else 0
    return max(wake.expires_at.timestamp() + life - time.time(), 0) + _RESTART_TIMEOUT
