"""Whether a receipt proves the outcome that it came with."""

import glob
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any

from sayso.client.errors import Unverified
from sayso.client.question import Question
from sayso.core import receipt
from sayso.core.report import Report
from sayso.core.request import DEFAULT_OPTIONS, ONLY_SKIP, REPLY, Severity
from sayso.scrub.draft import MARKER


def signed_claims(signed: str | None, jwks: dict[str, Any]) -> dict[str, Any]:
    if not signed:
        raise Unverified("The wake has no receipt.")
    try:
        return receipt.verify(signed, jwks)
    except receipt.BadReceipt as error:
        raise Unverified(str(error)) from None


def check_open(wake: Report) -> None:
    """An open wake has no receipt, so it may hold nothing that a receipt would have to prove."""
    outcome = (wake.decision, wake.answer, wake.values, wake.decided_by, wake.decided_at)
    if any(part is not None for part in outcome):
        raise Unverified("The wake is open, but holds an outcome that no receipt proves.")


def check_wake(wake: Report, claims: dict[str, Any]) -> None:
    """Raise `Unverified` unless the wake matches the signed claims."""
    expect(claims, "sub", wake.wake_id)
    expect(claims, "status", wake.status)
    expect(claims, "decision", wake.decision)
    expect(claims, "decided_by", wake.decided_by.model_dump() if wake.decided_by else None)
    try:
        if wake.request is not None:
            expect(claims, "request_sha256", receipt.json_digest(wake.request))
        expect(claims, "values_sha256", receipt.json_digest(wake.values))
        if "note_sha256" in claims:  # 0.1.0 did not sign the note
            expect(claims, "note_sha256", receipt.text_digest(wake.note))
        # A secret answer is the only typed text that is signed without its digest.
        if not (wake.decision == REPLY and claims.get("answer_sha256") is None):
            expect(claims, "answer_sha256", receipt.text_digest(wake.answer))
    except ValueError:  # a number or a text with no canonical form
        raise Unverified("The wake holds a value that no receipt could cover.") from None


def check_question(asked: Question, wake: Report, claims: dict[str, Any]) -> None:
    """Raise `Unverified` unless the wake's claims are for this question. Its severity may be raised."""
    expect(claims, "action", asked.action)
    allowed = [severity for severity in Severity if severity.at_least(asked.request.severity)]
    if "ask_hmac" in claims:
        is_ours = claims["ask_hmac"] == asked.ask_hmac
    else:
        is_ours = _was_shown(asked, (wake.request or {}) | {"severity": asked.request.severity})
    if not (is_ours and claims.get("severity") in allowed):
        raise Unverified("The receipt is for another question than the one asked.")


def _was_shown(asked: Question, shown: dict[str, Any]) -> bool:
    """A server of 0.1.0 signs only what it showed: the fields that it knows, scrubbed in its own way."""
    request = replace(asked.request.without_rule(), script=None, conversation=None, stall=None, attended=None)
    if request.command:
        request = replace(request, command=replace(request.command, target=None, once=None))
    if request.options == ONLY_SKIP and not asked.body["options"]:
        request = replace(request, options=DEFAULT_OPTIONS)
    return _is_scrubbed_from(shown, request.as_json())


def _is_scrubbed_from(shown: Any, sent: Any) -> bool:
    if isinstance(shown, dict) and isinstance(sent, dict):
        return shown.keys() == sent.keys() and all(
            _is_scrubbed_from(shown[name], sent[name]) for name in sent
        )
    if isinstance(shown, list) and isinstance(sent, list):
        return len(shown) == len(sent) and all(map(_is_scrubbed_from, shown, sent))
    if not (isinstance(shown, str) and isinstance(sent, str)):
        return bool(shown == sent)
    return fnmatchcase(sent, "?*".join(map(glob.escape, MARKER.split(shown))))


def expect(claims: dict[str, Any], name: str, value: object) -> None:
    if claims.get(name) != value:
        raise Unverified(f"The receipt's `{name}` does not match the wake.")
