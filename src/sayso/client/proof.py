"""Whether a receipt proves the outcome that it came with."""

from dataclasses import replace
from typing import Any

from sayso.client.errors import Unverified
from sayso.client.question import Question
from sayso.core import receipt
from sayso.core.report import Report
from sayso.core.request import REPLY, Severity


def signed_claims(signed: str | None, jwks: dict[str, Any]) -> dict[str, Any]:
    if not signed:
        raise Unverified("The wake has no receipt.")
    try:
        return receipt.verify(signed, jwks)
    except receipt.BadReceipt as error:
        raise Unverified(str(error)) from None


def check_wake(wake: Report, claims: dict[str, Any]) -> None:
    """Raise `Unverified` unless the wake matches the signed claims."""
    expect(claims, "sub", wake.wake_id)
    expect(claims, "status", wake.status)
    expect(claims, "decision", wake.decision)
    expect(claims, "decided_by", wake.decided_by.model_dump() if wake.decided_by else None)
    if wake.request is not None:
        try:
            expect(claims, "request_sha256", receipt.request_digest(wake.request))
        except ValueError:  # it holds a number with no canonical form, which a real request never does
            raise Unverified("The wake's request is not one that a receipt could cover.") from None
    # A secret answer is the only typed text that is signed without its digest.
    secret = wake.decision == REPLY and claims.get("answer_sha256") is None
    if not secret:
        expect(claims, "answer_sha256", receipt.answer_digest(wake.answer))


def check_question(asked: Question, claims: dict[str, Any]) -> None:
    """Raise `Unverified` unless the claims are for this question. Its severity may have been raised."""
    expect(claims, "action", asked.action)
    allowed = (severity for severity in Severity if severity.at_least(asked.request.severity))
    severity = next((each for each in allowed if each == claims.get("severity")), asked.request.severity)
    shown = replace(asked.request, severity=severity)
    if claims.get("request_sha256") != receipt.request_digest(shown.as_json()):
        raise Unverified(
            "The receipt is for another question than the one asked. "
            "A server of another version may have scrubbed it differently."
        )


def expect(claims: dict[str, Any], name: str, value: object) -> None:
    if claims.get(name) != value:
        raise Unverified(f"The receipt's `{name}` does not match the wake.")
