import hashlib

import jwt
import rfc8785
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from hypothesis import example, given
from hypothesis import strategies as st

from sayso.core import lifecycle, limits, receipt
from sayso.core.conversation import Stall
from sayso.core.policy import Terms
from sayso.core.request import Command, Option, Request
from sayso.core.tool import Tool
from sayso.core.wake import Wake

KEY = Ed25519PrivateKey.generate()
EVERY_ODD_CHARACTER = "".join(map(chr, range(0x100))) + "\u2028\ufeff\U0001f600"
OBJECTS = st.dictionaries(st.text(), st.floats(allow_nan=False, allow_infinity=False) | st.text(), min_size=1)
AGENTS_OWN = {"form": st.none() | OBJECTS, "tool": st.none() | st.builds(Tool, st.text(), OBJECTS)}
AGENTS_OWN["stall"] = st.none() | st.builds(
    Stall, hold_seconds=st.integers(0, limits.LONGEST_HOLD), reason=...
)


@given(st.builds(Request, **dict.fromkeys(Request.__dataclass_fields__, ...) | AGENTS_OWN))
@example(Request("Go?", tool=Tool("t", {"\U0001f600": 1.0, "\uffff": 1e21, "none": None})))
@example(Request(EVERY_ODD_CHARACTER, options=(Option("a", "b"),), command=Command(EVERY_ODD_CHARACTER)))
def test_the_digest_is_of_the_request_in_rfc_8785_form(asked):
    wake = Wake("wk_1", "ws", None, "agent", None, asked, Terms(), 0, 60)
    signed = receipt.sign(lifecycle.cancel(wake, None, 1).wake, "https://sayso.example", "kid", KEY)
    digest = jwt.decode(signed, KEY.public_key(), ["EdDSA"])["request_sha256"]
    assert digest == hashlib.sha256(rfc8785.dumps(asked.as_json())).hexdigest()
