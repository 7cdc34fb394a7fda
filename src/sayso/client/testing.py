"""A stand-in for the server and the person behind it, for your own tests."""

import json
import time
from collections import deque
from collections.abc import Callable
from typing import Self

import httpx
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from jwt.algorithms import OKPAlgorithm

from sayso.client import wire
from sayso.client.operations import KEYS
from sayso.core import ids, lifecycle, picture, receipt, timers
from sayso.core.ask import Ask
from sayso.core.change import Change
from sayso.core.errors import Invalid
from sayso.core.policy import Terms
from sayso.core.report import report
from sayso.core.request import APPROVE, REJECT, Request
from sayso.core.wake import Actor, Vote, Wake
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
        self._script: deque[Callable[[Wake], Change]] = deque()
        self._key = Ed25519PrivateKey.generate()
        self._replies: dict[str, str] = {}

    def approves(self, note: str | None = None) -> Self:
        return self.picks(APPROVE, note)

    def rejects(self, note: str | None = None) -> Self:
        return self.picks(REJECT, note)

    def picks(self, option_id: str, note: str | None = None) -> Self:
        return self._then(lambda wake: lifecycle.choose(wake, Vote(_PERSON, option_id, note), time.time()))

    def types(self, text: str) -> Self:
        def reply(wake: Wake) -> Change:
            rule = lifecycle.reply_in_secret if wake.request.secret else lifecycle.reply
            return rule(wake, _PERSON, text, None, time.time())

        return self._then(reply)

    def dismisses(self) -> Self:
        return self._then(lambda wake: lifecycle.cancel(wake, _PERSON, time.time()))

    def stays_silent(self) -> Self:
        """The wake times out, at once."""
        return self._then(lambda wake: timers.tick(wake, wake.expires_at))

    def __enter__(self) -> Self:
        self._outer, wire.transport = wire.transport, httpx.MockTransport(self._serve)
        return self

    def __exit__(self, *error: object) -> None:
        wire.transport = self._outer

    def _then(self, answer: Callable[[Wake], Change]) -> Self:
        self._script.append(answer)
        return self

    def _serve(self, call: httpx.Request) -> httpx.Response:
        if call.url.path.endswith(KEYS.path):
            key = OKPAlgorithm.to_jwk(self._key.public_key(), as_dict=True)
            return httpx.Response(200, json={"keys": [{**key, "kid": "fake"}]})
        if call.url.path.endswith("/api/wake"):
            return httpx.Response(200, text=self._answer(Ask.model_validate(json.loads(call.content))))
        if reply := self._replies.get(call.url.path.split("/")[-2]):
            return httpx.Response(200, text=reply)
        return httpx.Response(404, json={"error": {"code": "not_found", "message": "There is no such wake."}})

    def _answer(self, ask: Ask) -> str:
        shown = ask.to_request(scrub, picture.from_data_url(ask.image).sha256 if ask.image else None)
        self.asked.append(shown)
        if not self._script:
            raise AssertionError(f"The fake person has no answer left for: {shown.question}")
        now, terms = time.time(), Terms()
        wake = Wake(
            ids.new_id("wk", now), "fake", None, "agent", None, shown, terms, now,
            now + terms.timeout_seconds, action=ask.action, ignored=ask.ignored(scrub),
        )  # fmt: skip
        try:
            wake = self._script.popleft()(wake).wake
        except Invalid:
            offered = ", ".join(option.id for option in shown.options)
            raise AssertionError(f"The fake person can only pick {offered} for: {shown.question}") from None
        ended = report(wake, (), _URL, secret=wake.outcome.sealed if wake.outcome else None)
        ended.receipt = receipt.sign(wake, _URL, "fake", self._key)
        self._replies[wake.id] = ended.model_dump_json()
        return self._replies[wake.id]
