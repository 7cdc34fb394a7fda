"""Whatever changes an outcome on its way to the agent, the client raises and returns nothing."""

import json

import httpx
import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from sayso import Client, ServerTooOld, Unverified


def on_the_way_back(change):
    def middle(request, forward):
        reply = forward(request).json()
        return httpx.Response(200, json=reply | change(reply) if "wake_id" in reply else reply)

    return middle


def on_the_way_there(**changes):
    def middle(request, forward):
        if request.method == "POST":
            request = httpx.Request("POST", request.url, json=json.loads(request.content) | changes)
        return forward(request)

    return middle


def resigned(key, algorithm):
    def change(wake):
        claims = jwt.decode(wake["receipt"], options={"verify_signature": False})
        receipt = jwt.encode(claims | {"decision": "approve"}, key, algorithm, {"kid": "fake"})
        return {"decision": "approve", "receipt": receipt}

    return change


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda _: {"decision": "approve"}, "`decision`"),
        (lambda _: {"status": "timeout_auto_recommended"}, "`status`"),
        (lambda _: {"answer": "Approve"}, "`answer_sha256`"),
        (lambda _: {"wake_id": "wk_other"}, "`sub`"),
        (lambda _: {"decided_by": {"kind": "human", "name": "Boss"}}, "`decided_by`"),
        (lambda wake: {"request": wake["request"] | {"question": "Other?"}}, "`request_sha256`"),
        (lambda wake: {"request": wake["request"] | {"size": 2**70}}, "no receipt could cover"),
        (lambda _: {"note": "Also drop the table."}, "`note_sha256`"),
        (lambda _: {"values": {"euros": 1}}, "`values_sha256`"),
        (lambda _: {"receipt": None}, "no receipt"),
        (lambda _: {"receipt": "nonsense"}, "does not verify"),
        (resigned(Ed25519PrivateKey.generate(), "EdDSA"), "does not verify"),
        (resigned(None, "none"), "does not verify"),
    ],
)
def test_a_changed_reply_is_not_believed(person, intercept, change, cause):
    person.rejects()
    intercept(on_the_way_back(change))
    with pytest.raises(Unverified, match=cause):
        Client().confirm("Deploy?")


def test_changed_typed_text_is_not_believed(person, intercept):
    person.types("use the replica")
    intercept(on_the_way_back(lambda _: {"answer": "use production"}))
    with pytest.raises(Unverified, match="answer_sha256"):
        Client().ask("Which database?")


@pytest.mark.parametrize(
    "changes",
    [
        {"question": "Say hello?"},
        {"severity": "low"},
        {"context_summary": "It is harmless."},
        {"command": {"text": "ls"}},
        {"action": "other work"},
        {"question": "[redacted:secret]"},
        {"fingerprint": None},
    ],
)
def test_a_genuine_approval_of_something_else_is_not_believed(person, intercept, changes):
    person.approves()
    intercept(on_the_way_there(**changes))
    with pytest.raises(Unverified):
        Client().confirm("Deploy?", command={"text": "./deploy"}, action="work")


def test_the_server_may_raise_the_severity(person, intercept):
    person.approves()
    intercept(on_the_way_there(severity="critical"))
    assert Client().confirm("Deploy?", severity="low")


def test_a_newer_server_may_scrub_one_more_secret(person, monkeypatch):
    monkeypatch.setattr(
        "sayso.client.testing.scrub", lambda text: text.replace("swordfish", "[redacted:fish]")
    )
    person.approves()
    assert Client().confirm("Sign in with swordfish?")
    assert person.asked[0].question == "Sign in with [redacted:fish]?"


@pytest.mark.parametrize("values", [{"euros": 250}, None])
def test_changed_values_are_not_believed(person, intercept, values):
    person.edits({"euros": 100})
    intercept(on_the_way_back(lambda _: {"values": values}))
    with pytest.raises(Unverified, match="values_sha256"):
        Client().ask("Refund?", tool={"name": "refund", "arguments": {"euros": 200}, "editable": ["euros"]})


def test_an_ask_whose_document_a_replica_dropped_is_withdrawn_and_no_yes(person, intercept):
    drop, paths = on_the_way_there(document=None), []

    def middle(request, forward):
        paths.append(request.url.path)
        return drop(request, forward) if request.url.path == "/api/wake" else forward(request)

    person.approves()
    intercept(middle)
    with pytest.raises(ServerTooOld, match="too old for document"):
        Client().confirm("Go on?", document="# Drop the table")
    assert any(path.endswith("/cancel") for path in paths)


def test_waiting_by_id_checks_the_action_that_it_is_given(person):
    person.approves()
    wake = Client().ask("Deploy?", confirm=True, action="mine")
    assert Client().wait(wake.wake_id, action="mine").approved
    with pytest.raises(Unverified, match="`action`"):
        Client().wait(wake.wake_id, action="theirs")
