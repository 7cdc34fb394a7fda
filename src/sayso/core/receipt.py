"""The signed decision: a compact JWS that any JWT library verifies against the JWKS."""

import hashlib
import json
from typing import Any

import jwt
import rfc8785
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from sayso.core.request import Request
from sayso.core.wake import Actor, Wake

_ALGORITHM = "EdDSA"


class BadReceipt(Exception):
    """A receipt is forged, damaged or signed with an unknown key."""


def request_digest(request: dict[str, Any]) -> str:
    return hashlib.sha256(rfc8785.dumps(request)).hexdigest()


def _own_digest(request: Request) -> str:
    """A faster `request_digest`: a request has no numbers and only ASCII keys, so sorting gives RFC 8785."""
    text = json.dumps(request.as_json(), ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()


def answer_digest(answer: str | None) -> str | None:
    return None if answer is None else hashlib.sha256(answer.encode()).hexdigest()


def sign(wake: Wake, issuer: str, kid: str, key: Ed25519PrivateKey) -> str:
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
        "request_sha256": _own_digest(wake.request),
        "answer_sha256": answer_digest(outcome.answer),  # a secret answer is never in `answer`
    }
    return jwt.encode(claims, key, _ALGORITHM, {"kid": kid})


def _named(actor: Actor) -> dict[str, str | None]:
    return {"kind": actor.kind, "name": actor.name, "channel": actor.channel}


def verify(receipt: str, jwks: dict[str, Any]) -> dict[str, Any]:
    """The claims of a receipt signed by one of `jwks`' keys. A receipt does not expire."""
    try:
        key = jwt.PyJWKSet.from_dict(jwks)[jwt.get_unverified_header(receipt).get("kid", "")]
        # The two machines' clocks may differ, and `iat` only records when the wake ended.
        return jwt.decode(receipt, key, [_ALGORITHM], {"verify_iat": False, "require": ["sub", "iss"]})
    except KeyError:
        raise BadReceipt("The receipt was signed with a key that this server does not list.") from None
    except jwt.PyJWTError as error:
        raise BadReceipt(f"The receipt does not verify: {error}.") from None
