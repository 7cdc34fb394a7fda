"""Steps that many tests take against a running server."""

import io
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import jwt
from PIL import Image

from sayso.core.picture import data_url
from sayso.store.queries import deliveries, wakes
from tests.support.harness import ok
from tests.support.waiting import eventually

OPTIONS = [{"id": "flag", "label": "Use a flag", "recommended": True}, {"id": "ship", "label": "Ship it"}]
PLANTED = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"


def picture(kind="PNG", size=(8, 8)):
    saved = io.BytesIO()
    Image.new("L", size).save(saved, kind)
    return saved.getvalue()


def picture_url(kind="PNG", size=(8, 8)):
    return data_url(picture(kind, size), f"image/{kind.lower()}")


def path(wake, action=""):
    return f"/api/wakes/{wake['wake_id']}/{action}".rstrip("/")


def moment(text):
    return datetime.fromisoformat(text).timestamp()


def claims(sayso, wake):
    """The receipt's claims, as a stock JWT library verifies them."""
    keys = jwt.PyJWKSet.from_dict(ok(sayso.nobody.get("/.well-known/jwks.json")))
    key = keys[jwt.get_unverified_header(wake["receipt"])["kid"]]
    return jwt.decode(wake["receipt"], key, ["EdDSA"], {"verify_iat": False})


def listed(sayso, **search):
    return ok(sayso.owner.get("/api/wakes", params=search))["wakes"]


def refused(reply):
    """The status, the error's code and its message."""
    return reply.status_code, reply.json()["error"]["code"], reply.json()["error"]["message"]


def new_agent(sayso, name="other", **fields):
    return sayso.client(ok(sayso.owner.post("/api/tokens", json={"name": name, **fields}))["token"])


def add_person(sayso, name):
    return ok(sayso.owner.post("/api/people", json={"name": name}))


def new_person(sayso, name):
    return sayso.client(add_person(sayso, name)["key"])


def linking_code(sayso, person):
    return ok(sayso.owner.post(f"/api/people/{person['id']}/code"))["code"]


def ask_as(agent, question, **fields):
    return ok(agent.post("/api/wake", json={"question": question, "wait_seconds": 0, **fields}))


def at_once(calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call(), calls))


def metric(sayso, name):
    found = re.search(rf"^{re.escape(name)} (\S+)$", sayso.owner.get("/metrics").text, re.MULTILINE)
    return float(found[1]) if found else 0


def once_waiting(sayso, count=1):
    eventually(lambda: metric(sayso, "sayso_waiting") == count, timeout=90)


def on_disk(sayso):
    """Every byte in the server's data folder."""
    return b"".join(file.read_bytes() for file in (sayso.folder / "data").iterdir())


def set_policy(sayso, **policy):
    return ok(sayso.owner.put("/api/policy", json=policy))


def events(sayso, wake):
    return ok(sayso.owner.get(path(wake, "events")))["events"]


def timeline(sayso, wake):
    return [event["kind"] for event in events(sayso, wake)]


def settle(sayso):
    """Wait until no timer is due and no channel has anything left to send."""

    def is_idle(tx):
        now = sayso.clock.now()
        return not (wakes.due(tx, now) or wakes.under_another_mute(tx) or deliveries.backlog(tx, now))

    eventually(lambda: sayso.run(sayso.relay.store.read(is_idle)))


def later(sayso, seconds):
    """Move the clock, and let all happen that is due."""
    settle(sayso)
    sayso.advance(seconds)
    settle(sayso)


def down_for(sayso, seconds):
    settle(sayso)
    sayso.stop()
    sayso.advance(seconds)
    sayso.start()
    settle(sayso)
