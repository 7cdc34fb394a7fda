"""A2A's push notifications."""

import json
import queue
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.integration.protocols.wire import A2a, Event, RpcError
from tests.support.harness import ok
from tests.support.steps import listed


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.posts.put(
            (self.headers, json.loads(self.rfile.read(int(self.headers["content-length"]))))
        )
        self.send_response(204)
        self.end_headers()


@pytest.fixture
def receiver():
    with ThreadingHTTPServer(("127.0.0.1", 0), Receiver) as server:
        server.posts, server.host = queue.Queue(), f"127.0.0.1:{server.server_port}"
        server.url = f"http://{server.host}/news"
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def sayso(start, receiver):
    return start(SAYSO_CALLBACK_HOSTS=receiver.host)


def ask_with_push(a2a, config, **fields):
    name = "pushNotificationConfig" if a2a.is_old else "taskPushNotificationConfig"
    return a2a.send(a2a.message("Deploy?", data=fields), **{name: config})


def test_the_ended_task_is_pushed_in_the_callers_version_even_after_a_restart(sayso, a2a, receiver):
    scheme = {"schemes": ["Bearer"]} if a2a.is_old else {"scheme": "Bearer"}
    config = {"url": receiver.url, "token": "mine", "authentication": scheme | {"credentials": "let-me-in"}}
    task = ask_with_push(a2a, config)
    sayso.restart()
    sayso.answer(task.wake, "done")

    headers, body = receiver.posts.get(timeout=30)
    assert (headers["x-a2a-notification-token"], headers["authorization"]) == ("mine", "Bearer let-me-in")
    assert "webhook-signature" in headers
    assert body.get("kind") == "task" if a2a.is_old else list(body) == ["task"]
    assert (Event(body).id, Event(body).state, Event(body).texts) == (task.id, "completed", ["Done"])


def test_a_secret_answer_is_not_pushed(sayso, a2a, receiver):
    task = ask_with_push(a2a, {"url": receiver.url}, secret=True)
    sayso.answer(task.wake, text="four-two-seven")
    assert "four-two-seven" not in str(receiver.posts.get(timeout=30)[1])
    assert a2a.get(task.id).texts == ["four-two-seven"]


def test_a_host_that_the_owner_has_not_listed_is_refused_before_anyone_is_asked(start, receiver, version):
    sayso = start()
    with pytest.raises(RpcError, match="SAYSO_CALLBACK_HOSTS"):
        ask_with_push(A2a(sayso.agent, version), {"url": receiver.url})
    assert listed(sayso) == []


def test_a_token_that_would_not_fit_in_a_header_is_refused(sayso, a2a, receiver):
    with pytest.raises(RpcError, match="printable ASCII"):
        ask_with_push(a2a, {"url": receiver.url, "token": "two\r\nlines"})
    assert listed(sayso) == []


def test_configs_are_set_read_and_deleted_in_1_0(sayso, receiver):
    a2a = A2a(sayso.agent)
    task = {"taskId": a2a.ask("Deploy?", callback_url=receiver.url).id}
    config = task | {"id": "a", "url": receiver.url}
    assert a2a.call("CreateTaskPushNotificationConfig", config) == config
    assert a2a.call("GetTaskPushNotificationConfig", task | {"id": "a"}) == config
    assert a2a.call("ListTaskPushNotificationConfigs", task) == {"configs": [config]}

    other = A2a(sayso.client(ok(sayso.owner.post("/api/tokens", json={"name": "other"}))["token"]))
    for verb in ("Create", "Get", "Delete"):
        with pytest.raises(RpcError, match="no such wake"):
            other.call(f"{verb}TaskPushNotificationConfig", config)

    a2a.call("DeleteTaskPushNotificationConfig", task | {"id": "a"})
    assert a2a.call("ListTaskPushNotificationConfigs", task) == {}


def test_configs_are_set_read_and_deleted_in_0_3(sayso, receiver):
    a2a = A2a(sayso.agent, "0.3")
    task_id = a2a.ask("Deploy?").id

    def call(verb, **params):
        return a2a.call(f"tasks/pushNotificationConfig/{verb}", params)

    config = call("set", taskId=task_id, pushNotificationConfig={"url": receiver.url})
    assert config == {"taskId": task_id, "pushNotificationConfig": {"id": task_id, "url": receiver.url}}
    assert call("set", taskId=task_id, pushNotificationConfig={"url": receiver.url}) == config
    assert [call("get", id=task_id)] == call("list", id=task_id) == [config]
    call("delete", id=task_id, pushNotificationConfigId=task_id)
    assert call("list", id=task_id) == []


def test_a_config_for_a_task_that_has_ended_is_served_at_once(sayso, receiver):
    wake = sayso.answer(sayso.ask("Deploy?"), "skip")
    A2a(sayso.agent).call(
        "CreateTaskPushNotificationConfig", {"taskId": wake["wake_id"], "url": receiver.url}
    )
    assert Event(receiver.posts.get(timeout=30)[1]).texts == ["Skip"]
