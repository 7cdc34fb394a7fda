"""A stand-in for the server and the person behind it, for your own tests."""

import json
import secrets
import time
from collections import deque
from collections.abc import Callable, Mapping
from typing import Any, Self

import httpx
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from jwt.algorithms import OKPAlgorithm

from sayso.client import wire
from sayso.client.operations import FEATURES, KEYS
from sayso.core import ids, lifecycle, picture, receipt, timers
from sayso.core.ask import FIELDS, Ask, Notice
from sayso.core.change import Change
from sayso.core.errors import Invalid
from sayso.core.policy import Terms
from sayso.core.report import report
from sayso.core.request import APPROVE, REJECT, Request
from sayso.core.submission import Edit, FilledForm, Pick, Reply, Submission
from sayso.core.wake import Actor, Wake
from sayso.scrub import scrub

_PERSON = Actor("human", "Fake person", "test")
_URL = "https://sayso.invalid"


class FakePerson:
    """Inside `with`, every client and gated function in this process asks this person and no server.

    Each method adds one answer to the script. The real rules turn it into an outcome with a real receipt.
    A question that the script has no answer for fails the test.
    """

    def __init__(self) -> None:
        self.asked: list[Request] = []  # as a person would have seen them
        self.told: list[Request] = []  # the notices, which take no answer from the script
        self._script: deque[Callable[[Wake], Change]] = deque()
        self._key = Ed25519PrivateKey.generate()
        self._replies: dict[str, str] = {}
        self._by_key: dict[str, str] = {}
        self._used: set[str] = set()

    def approves(self, note: str | None = None) -> Self:
        return self.picks(APPROVE, note)

    def rejects(self, note: str | None = None) -> Self:
        return self.picks(REJECT, note)

    def picks(self, option_id: str, note: str | None = None) -> Self:
        return self._submits(Pick(option_id), note)

    def fills_in(self, values: Mapping[str, Any], note: str | None = None) -> Self:
        return self._submits(FilledForm(dict(values)), note)

    def edits(self, values: Mapping[str, Any], note: str | None = None) -> Self:
        """Approve a tool call, with these arguments in place of its own."""
        return self._submits(Edit(dict(values)), note)

    def types(self, text: str) -> Self:
        return self._submits(Reply(text), None)

    def dismisses(self) -> Self:
        return self._then(lambda wake: lifecycle.cancel(wake, _PERSON, time.time()))

    def stays_silent(self) -> Self:
        """The wake times out, at once."""
        return self._then(lambda wake: timers.tick(wake, wake.expires_at, reach="no destination"))

    def __enter__(self) -> Self:
        self._outer, wire.transport = wire.transport, httpx.MockTransport(self._serve)
        return self

    def __exit__(self, *error: object) -> None:
        wire.transport = self._outer

    def _submits(self, given: Submission, note: str | None) -> Self:
        return self._then(lambda wake: lifecycle.submit(wake, _PERSON, given, note, time.time(), seal=str))

    def _then(self, answer: Callable[[Wake], Change]) -> Self:
        self._script.append(answer)
        return self

    def _serve(self, call: httpx.Request) -> httpx.Response:
        if call.url.path.endswith(KEYS.path):
            key = OKPAlgorithm.to_jwk(self._key.public_key(), as_dict=True)
            return httpx.Response(200, json={"keys": [{**key, "kid": "fake"}]})
        if call.url.path.endswith("/api/wake"):
            if (repeat := call.headers.get("Idempotency-Key") or secrets.token_hex()) not in self._by_key:
                self._by_key[repeat] = self._answer(Ask.model_validate(json.loads(call.content)))
            return httpx.Response(200, text=self._by_key[repeat])
        if call.url.path.endswith("/api/notify"):
            return httpx.Response(
                200, text=self._answer(Notice.model_validate(json.loads(call.content)).as_ask())
            )
        if call.url.path.endswith(FEATURES.path):
            return httpx.Response(200, json={"ask_fields": FIELDS})
        if call.url.path.endswith("/use"):
            if call.url.path in self._used:
                return httpx.Response(409, json={"error": {"code": "conflict", "message": "It is used."}})
            self._used.add(call.url.path)
        if reply := self._replies.get(call.url.path.split("/")[-2]):
            return httpx.Response(200, text=reply)
        return httpx.Response(404, json={"error": {"code": "not_found", "message": "There is no such wake."}})

    def _answer(self, ask: Ask) -> str:
        shown = ask.to_request(scrub, picture.digest(picture.data_in(ask.image)) if ask.image else None)
        (self.told if ask.notice else self.asked).append(shown)
        if not (self._script or ask.notice):
            raise AssertionError(f"The fake person has no answer left for: {shown.question}")
        now, terms = time.time(), Terms()
        wake = Wake(
            ids.new_id("wk", now), "fake", None, "agent", None, shown, terms, now,
            now + terms.timeout_seconds, action=ask.action, ignored=ask.ignored(scrub),
            ask_hmac=receipt.ask_hmac(ask.body),
        )  # fmt: skip
        try:
            wake = (lifecycle.begin if ask.notice else self._script.popleft())(wake).wake
        except Invalid as error:
            offered = ", ".join(option.id for option in shown.options)
            why = (
                f"can only pick {offered}"
                if error.message.startswith("option_id")
                else f"cannot send {error}"
            )
            raise AssertionError(f"The fake person {why} for: {shown.question}") from None
        ended = report(wake, (), _URL, secret=wake.outcome.sealed if wake.outcome else None)
        ended.receipt = receipt.sign(wake, _URL, "fake", self._key)
        self._replies[wake.id] = ended.model_dump_json()
        return self._replies[wake.id]
