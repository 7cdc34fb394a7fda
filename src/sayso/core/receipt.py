"""The signed decision: a compact JWS that any JWT library verifies against the JWKS."""

import hashlib
import hmac
from typing import TYPE_CHECKING, Any

import rfc8785
from pydantic_core import to_json

from sayso.core.errors import Invalid
from sayso.core.request import Request
from sayso.core.wake import Actor, Wake

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

_ALGORITHM = "EdDSA"
# Asks that differ in the wait or the stall are the same ask, and the severity is a claim of its own.
_NOT_IN_HMAC = ("wait_seconds", "stall", "severity")


class BadReceipt(Exception):
    """A receipt is forged, damaged or signed with an unknown key."""


def json_digest(value: dict[str, Any] | None) -> str | None:
    """Of a request, or of values. A `ValueError` if it has no canonical form, which neither ever lacks."""
    return None if value is None else hashlib.sha256(rfc8785.dumps(value)).hexdigest()


def text_digest(text: str | None) -> str | None:
    return None if text is None else hashlib.sha256(text.encode()).hexdigest()


def request_digest(request: Request) -> str:
    return hashlib.sha256(rfc8785.dumps(request.as_json())).hexdigest()


def ask_hmac(body: dict[str, Any]) -> str | None:
    """Ties a receipt to an ask as it was sent, however this server scrubs and shows it.

    The key is the ask's `fingerprint`, which is not kept, so nobody can test guesses at a secret in the ask.
    """
    if not (key := body.get("fingerprint")):
        return None
    try:
        text = rfc8785.dumps({name: value for name, value in body.items() if name not in _NOT_IN_HMAC})
        return hmac.new(str(key).encode(), text, "sha256").hexdigest()
    except (ValueError, RecursionError):
        raise Invalid("fingerprint: needs a body that has an RFC 8785 form") from None


def sign(
    wake: Wake, issuer: str, kid: str, key: "Ed25519PrivateKey", request_sha256: str | None = None
) -> str:
    import jwt  # slow to import, and asking needs only the digests

    outcome = wake.outcome
    assert outcome
    claims = {
        "iss": issuer,
        "sub": wake.id,
        "iat": int(outcome.at),
        "workspace": wake.workspace_id,
        "status": wake.status,
        "decision": outcome.decision,
        "decided_by": outcome.by and _named(outcome.by),
        "approvers": [{**_named(actor), "id": actor.person_id} for actor in outcome.approvers],
        "severity": wake.request.severity,
        "action": wake.action,
        "ask_hmac": wake.ask_hmac,
        "request_sha256": request_sha256 or request_digest(wake.request),
        "answer_sha256": text_digest(outcome.answer),  # a secret answer is never in `answer`
        "values_sha256": json_digest(outcome.values),
        "note_sha256": text_digest(outcome.note),
    }
    return jwt.api_jws.encode(to_json(claims, ensure_ascii=True), key, _ALGORITHM, {"kid": kid})


def _named(actor: Actor) -> dict[str, str | None]:
    return {"kind": actor.kind, "name": actor.name, "channel": actor.channel}


def verify(receipt: str, jwks: dict[str, Any]) -> dict[str, Any]:
    """The claims of a receipt signed by one of `jwks`' keys. A receipt does not expire."""
    import jwt

    try:
        key = jwt.PyJWKSet.from_dict(jwks)[jwt.get_unverified_header(receipt).get("kid", "")]
        # The two machines' clocks may differ, and `iat` only records when the wake ended.
        return jwt.decode(receipt, key, [_ALGORITHM], {"verify_iat": False, "require": ["sub", "iss"]})
    except KeyError:
        raise BadReceipt("The receipt was signed with a key that this server does not list.") from None
    except jwt.PyJWTError as error:
        raise BadReceipt(f"The receipt does not verify: {error}.") from None
