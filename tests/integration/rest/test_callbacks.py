"""An ended wake is posted to the address that its agent gave."""

import base64
import hmac
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
import pytest

from sayso.core.limits import HOUR
from tests.integration.protocols.steps import open_wakes
from tests.integration.protocols.wire import A2a
from tests.support.harness import ok
from tests.support.kinds import FORM, PLAN, VALUES
from tests.support.steps import listed, on_disk, once_waiting, refused, timeline
from tests.support.waiting import eventually, meanwhile

SECRET = b"a secret that both sides know"


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.posts.append((self.path, self.headers, body))
        self.send_response(self.server.status)
        self.send_header("location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def receiver():
    with ThreadingHTTPServer(("127.0.0.1", 0), Receiver) as server:
        server.posts, server.status, server.host = [], 204, f"127.0.0.1:{server.server_port}"
        server.url = f"http://{server.host}/done?key=swordfish"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def sayso(start, receiver):
    secret = "whsec_" + base64.b64encode(SECRET).decode()
    return start(SAYSO_CALLBACK_HOSTS=receiver.host, SAYSO_CALLBACK_SECRET=secret)


def test_it_is_signed_with_the_shared_secret_and_the_published_key(sayso, receiver):
    ended = sayso.answer(sayso.ask("Deploy?", callback_url=receiver.url), "done")
    ((path, headers, body),) = eventually(lambda: receiver.posts)
    assert (path, json.loads(body)) == ("/done?key=swordfish", ended)
    signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
    signatures = dict(each.split(",") for each in headers["webhook-signature"].split())
    assert base64.b64decode(signatures["v1"]) == hmac.digest(SECRET, signed, "sha256")
    (key,) = jwt.PyJWKSet.from_dict(ok(sayso.nobody.get("/.well-known/jwks.json"))).keys
    key.key.verify(base64.b64decode(signatures["v1a"]), signed)
    assert b"swordfish" not in on_disk(sayso)


@pytest.mark.parametrize("status", [500, 307])
def test_it_is_tried_again_after_a_restart_and_follows_no_redirect(sayso, receiver, status):
    receiver.status = status
    wake = sayso.answer(sayso.ask("Deploy?", callback_url=receiver.url), "done")
    eventually(lambda: "callback_failed" in timeline(sayso, wake))
    sayso.stop()
    receiver.status = 200
    sayso.advance(HOUR)
    sayso.start()
    eventually(lambda: "callback_sent" in timeline(sayso, wake))
    assert len(receiver.posts) > 1
    assert len({(path, headers["webhook-id"]) for path, headers, _ in receiver.posts}) == 1


def test_it_carries_a_forms_values_and_the_document(sayso, receiver):
    sayso.answer(sayso.ask("How?", form=FORM, document=PLAN, callback_url=receiver.url), values=VALUES)
    ((_, _, body),) = eventually(lambda: receiver.posts)
    posted = json.loads(body)
    assert (posted["values"], posted["request"]["form"], posted["request"]["document"]) == (
        VALUES,
        FORM,
        PLAN,
    )


def test_it_never_carries_a_secret_answer(sayso, receiver):
    wake = sayso.answer(sayso.ask("Code?", secret=True, callback_url=receiver.url), text="quartz-481516")
    assert b"quartz" not in eventually(lambda: receiver.posts)[0][2]
    assert sayso.get(wake)["answer"] == "quartz-481516"


def test_a_timeout_is_posted_too(sayso, receiver):
    sayso.ask("Deploy?", callback_url=receiver.url, timeout_seconds=60)
    sayso.advance(60)
    assert json.loads(eventually(lambda: receiver.posts)[0][2])["status"] == "timeout_rejected"


def test_a_host_that_the_owner_did_not_list_is_refused(start, receiver):
    sayso = start(SAYSO_CALLBACK_HOSTS="hooks.example")
    malformed = ["ftp://hooks.example/", "nonsense", "http://xn--a.example/"]
    for url in [receiver.url, f"http://hooks.example@{receiver.host}/", *malformed]:
        reply = sayso.agent.post("/api/wake", json={"question": "Deploy?", "callback_url": url})
        assert refused(reply)[0] == 422 and refused(reply)[2].startswith("callback_url:")
    assert (listed(sayso), receiver.posts) == ([], [])


def test_a_retried_ask_rings_once_and_its_callback_is_sent(sayso, receiver):
    for _ in range(2):
        wake = sayso.ask("Deploy?", confirm=True, callback_url=receiver.url)
    waiting = meanwhile(sayso.wait, wake)
    once_waiting(sayso)
    sayso.answer(wake, "approve")
    [(_, _, body)] = eventually(lambda: receiver.posts)
    assert (waiting.result(60)["decision"], json.loads(body)["decision"], len(listed(sayso))) == (
        "approve",
        "approve",
        1,
    )


def test_two_push_notifications_of_a_joined_task_need_an_approval_each(sayso, receiver):
    a2a = A2a(sayso.agent, "1.0")
    for name in ("one", "other"):
        message = a2a.message("Deploy?", data={"confirm": True})
        task = a2a.send(message, taskPushNotificationConfig={"id": name, "url": receiver.url})
    sayso.answer(task.wake, "approve")
    sayso.answer(*open_wakes(sayso), "reject")
    eventually(lambda: len(receiver.posts) == 2)
    assert [
        json.loads(body)["task"]["status"]["message"]["parts"][0]["text"] for _, _, body in receiver.posts
    ] in (
        ["Approve", "Reject"],
        ["Reject", "Approve"],
    )
