"""A little of everything that a store can hold, and how a user would see it."""

import base64
import io

import jwt
from PIL import Image

from tests.support.harness import ok

AWKWARD = "Tab\there, \\N, \\., 'quotes', 100% and 𝄞?"


def fill_store(server):
    """Add people, a token, a policy and wakes. Return the wakes by name."""
    picture = io.BytesIO()
    Image.new("RGB", (4, 3), "teal").save(picture, "PNG")
    ok(server.owner.post("/api/people", json={"name": "Zoë"}))
    ok(server.owner.post("/api/tokens", json={"name": "nightly", "severity_floor": "high"}))
    ok(server.owner.put("/api/policy", json={"timeout_seconds": 7200, "on_timeout": "pause"}))
    wakes = {
        "answered": server.ask(AWKWARD, diff_snippet="-old\r\n+new\n"),
        "secret": server.ask("The code?", secret=True),
        "open": server.ask(
            "Like this?", image=f"data:image/png;base64,{base64.b64encode(picture.getvalue()).decode()}"
        ),
    }
    wakes["answered"] = server.answer(wakes["answered"], "done", note=AWKWARD)
    server.answer(wakes["secret"], text="424242")
    return wakes


def snapshot(server):
    paths = ("/api/wakes", "/api/people", "/api/tokens", "/api/policy", "/.well-known/jwks.json")
    return {path: ok(server.owner.get(path)) for path in paths}


def verified(server, receipt):
    """The receipt's key id and its claims, as a stock library verifies them."""
    keys = jwt.PyJWKSet.from_dict(ok(server.nobody.get("/.well-known/jwks.json")))
    kid = jwt.get_unverified_header(receipt)["kid"]
    return kid, jwt.decode(receipt, keys[kid], ["EdDSA"], options={"verify_iat": False})


def assert_still_works(server, wakes):
    """These steps need every row of the store, and its own secret key."""
    assert server.get(wakes["secret"])["answer"] == "424242"
    assert verified(server, wakes["answered"]["receipt"])[1]["decision"] == "done"
    assert verified(server, server.answer(wakes["open"], "skip")["receipt"])[1]["decision"] == "skip"
    newest = server.ask("And now?")
    assert ok(server.owner.get("/api/wakes"))["wakes"][0]["wake_id"] == newest["wake_id"]
