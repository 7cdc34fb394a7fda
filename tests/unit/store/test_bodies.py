"""What a stored wake leaves out or packs must read the same in every later version."""

import json
from dataclasses import asdict

import jwt
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from hypothesis import given
from hypothesis import strategies as st

from sayso.core import lifecycle, receipt
from sayso.core.policy import Terms
from sayso.core.request import Request
from sayso.core.wake import Actor, Wake
from sayso.store.queries import bodies, receipts

KEY = Ed25519PrivateKey.from_private_bytes(bytes(32))
PLAIN = Wake("wk_1", "ws", None, "agent", None, Request("Go?"), Terms(), 1, 60)


def read(body):
    return bodies.from_json(f"{body} ")  # not from the cache


def set_fields(value):
    return {name: each for name, each in asdict(value).items() if each}


def test_the_defaults_that_stored_wakes_leave_out_never_change():
    stored = bodies.to_json(PLAIN)
    assert (json.loads(stored)["request"], json.loads(stored)["terms"]) == ({"question": "Go?"}, {})
    wake = read(stored)
    assert wake.terms.model_dump(mode="json") == {
        "threshold": "low",
        "timeout_seconds": 86_400,
        "on_timeout": "reject",
        "remind_every_seconds": 600,
        "ladder": [],
        "quorum": 1,
        "quiet_hours": None,
    }
    assert set_fields(wake.request).keys() == {"question", "severity", "options"}
    assert wake.request.severity == "medium"
    assert list(map(set_fields, wake.request.options)) == [
        {"id": "done", "label": "Done"},
        {"id": "skip", "label": "Skip"},
    ]
    stated = json.loads(stored).keys()
    defaults = {name: each for name, each in set_fields(wake).items() if name not in stated}
    assert defaults == {"status": "pending", "askers": 1}


def test_quiet_hours_and_a_ladder_are_stored_whole():
    quiet = {"from": "22:00", "to": "07:00", "zone": "UTC"}
    terms = Terms(quiet_hours=quiet, ladder=[{}, {"after_seconds": 60, "to": ["phone"]}])
    assert read(bodies.to_json(PLAIN.changed(terms=terms))).terms.model_dump() == terms.model_dump()


@given(st.text(), st.text(), st.text())
def test_a_receipt_comes_back_byte_for_byte(issuer, name, action):
    ended = lifecycle.cancel(PLAIN.changed(action=action), Actor("human", name), 2).wake
    signed = ended.changed(receipt=receipt.sign(ended, issuer, "kid", KEY))
    assert read(bodies.to_json(signed)) == signed


def test_a_receipt_that_was_packed_once_still_verifies():
    stored = (
        "rdJBCsIwEIXhG5XMJJNkjvMkk5WlhWzq7aVUcagKLrzB4__eZ54d6bvQzjpwG8tkG-b1al6Jnkx8ZvI8r_N4n2OkF3okcNn_0-"
        "wCKZWSNqQS1BIrs5aCLCwmNRjX3IDIiBGh9pB6JjMQqHWIvjc_lv5Y_Q4.va8Y7sv0ub5Jgj8rlQBJQQzAtM0ZZKriDzgIP_FX"
        "isP2COPdomo8Y6yl9nY2ZyTlReSMc-6laHIEf6xC40LmBg"
    )
    claims = jwt.decode(receipts.unpack(stored), KEY.public_key(), ["EdDSA"])
    assert (claims["sub"], claims["status"]) == ("wk_1", "cancelled")
