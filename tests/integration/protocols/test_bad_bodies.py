"""Whatever is POSTed to the two JSON-RPC doors, the reply is JSON-RPC and the server does not fail."""

import copy
import itertools
import json
import logging
import random

import pytest

from tests.integration.protocols.steps import screenshot
from tests.integration.protocols.wire import A2a, Mcp, RpcError, messages
from tests.support.steps import listed, set_policy

PARSE_ERROR, INVALID_REQUEST, INTERNAL_ERROR = -32700, -32600, -32603
BODIES = {
    "nothing": (b"", PARSE_ERROR),
    "cut short": (b'{"jsonrpc": "2.0", "id": 1, "meth', PARSE_ERROR),
    "not text": (b"\xff\xfe\xfd", PARSE_ERROR),
    "a raw NUL": (b'{"method": "a\x00b"}', PARSE_ERROR),
    "deep": (b"[" * 100 + b"]" * 100, PARSE_ERROR),
    "very deep": (b'{"a":' * 50_000, PARSE_ERROR),
    "not a number": (b'{"id": NaN}', PARSE_ERROR),
    "an endless number": (b'{"id": ' + b"9" * 10_000 + b"}", PARSE_ERROR),
    "a number past any float": (json.dumps({"params": {"a": -(10**400)}}).encode(), PARSE_ERROR),
    "wide": (json.dumps([0] * 100_000).encode(), INVALID_REQUEST),
    "null": (b"null", INVALID_REQUEST),
    "a batch": (b'[{"jsonrpc": "2.0", "id": 1, "method": "ping"}]', INVALID_REQUEST),
    "no method": (b'{"jsonrpc": "2.0", "id": 1}', INVALID_REQUEST),
    "50 MB": (b" " * 50_000_000, INVALID_REQUEST),
}
ODD = [
    None,
    True,
    -1,
    1.5,
    10**30,
    10**400,
    "",
    "x",
    "\x00\ud800",
    "9" * 5000,
    [],
    [None],
    [[]],
    {},
    {"": {}},
]


def peers(sayso):
    mcps = [Mcp(sayso.agent, revision) for revision in Mcp.REVISIONS]
    return mcps + [A2a(sayso.agent, version) for version in A2a.VERSIONS]


@pytest.fixture(autouse=True)
def nothing_fails(caplog):
    yield
    assert [each.getMessage() for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []


def test_a_body_that_is_no_call_gets_a_json_rpc_error(sayso):
    for peer, (name, (body, code)) in itertools.product(peers(sayso), BODIES.items()):
        reply = sayso.agent.post(peer.path, content=body, headers=peer.frame("ping", {})[1])
        assert (reply.status_code < 500, reply.json()["error"]["code"]) == (True, code), name
    assert listed(sayso) == []


@pytest.mark.parametrize("path", ["/mcp", "/"])
def test_a_body_of_unstated_length_is_cut_off_at_the_limit(sayso, path):
    reply = sayso.agent.post(path, content=(b" " * 1_000_000 for _ in range(50)))
    assert (reply.status_code, reply.json()["error"]["message"]) == (
        413,
        "The body is over the limit of 16 MB.",
    )


def test_nul_and_lone_surrogates_are_replaced(sayso):
    for peer in peers(sayso):
        peer.ask("a\x00b\ud800c?", options=["\udfff"], agent_name="\x00")
    [wake] = listed(sayso)
    assert (wake["request"]["question"], wake["request"]["options"][0]["id"]) == (
        "a\ufffdb\ufffdc?",
        "\ufffd",
    )


def test_a_call_saved_with_a_byte_order_mark_is_read(sayso):
    wake_id = sayso.ask("Deploy?")["wake_id"]
    for peer, encoding in itertools.product(peers(sayso), ["utf-8-sig", "utf-16"]):
        body, headers = peer.frame(*calls(peer, wake_id)[0])
        assert (
            wake_id
            in sayso.agent.post(peer.path, content=json.dumps(body).encode(encoding), headers=headers).text
        )


def calls(peer, wake_id):
    """Sound calls, none of which holds: the wake has ended, and the asks are below the threshold."""
    ask = {"question": "Go?", "options": [{"id": "a", "label": "A", "recommended": True}], "severity": "low"}
    if isinstance(peer, Mcp):
        hello = {
            "protocolVersion": peer.revision,
            "capabilities": {},
            "clientInfo": {"name": "a", "version": "1"},
        }
        return [
            ("tools/call", {"name": "wait_for_wake", "arguments": {"wake_id": wake_id, "wait_seconds": 0}}),
            ("tools/call", {"name": "wake_human", "arguments": ask, "_meta": {"progressToken": 1}}),
            ("tools/list", {"cursor": "1"}),
            ("initialize", hello),
            ("notifications/cancelled", {"requestId": 1}),
        ]
    message = peer.message("Go?", peer.file("image/png", base64=screenshot("PNG")[1]), data=ask)
    message |= {"contextId": "c", "metadata": {"a": 1}, "extensions": ["e"]}
    send = {"message": message, "configuration": {"historyLength": 1}, "metadata": {"a": 1}}
    task = {"id": wake_id, "metadata": {"a": 1}}
    push = {"id": "a", "url": "nowhere", "token": "t", "authentication": {"schemes": ["a"], "scheme": "a"}}
    either = [
        ("GetTask", task | {"historyLength": 1}),
        ("SendMessage", send),
        ("SendStreamingMessage", send),
        ("CancelTask", task),
        ("SubscribeToTask", task),
    ]
    if peer.is_old:
        named = task | {"pushNotificationConfigId": "a"}
        return [
            *either,
            ("tasks/pushNotificationConfig/set", {"taskId": wake_id, "pushNotificationConfig": push}),
            *((f"tasks/pushNotificationConfig/{verb}", named) for verb in ("get", "list", "delete")),
            ("agent/getAuthenticatedExtendedCard", {}),
        ]
    since = "2026-01-01T00:00:00Z"
    return [
        *either,
        (
            "ListTasks",
            {"contextId": "c", "status": 2, "pageSize": 1, "pageToken": "9", "statusTimestampAfter": since},
        ),
        *(
            (f"{verb}TaskPushNotificationConfig", push | {"taskId": wake_id})
            for verb in ("Create", "Get", "Delete")
        ),
        ("ListTaskPushNotificationConfigs", {"taskId": wake_id}),
        ("GetExtendedAgentCard", {}),
    ]


def variants(value):
    """Copies with one odd value in the place of another."""
    yield from ODD
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            for variant in variants(value[key]):
                changed = copy.copy(value)
                changed[key] = variant
                yield changed


# Protobuf reads `true` as an enum's first value, with a warning that only the tests turn into an error.
@pytest.mark.filterwarnings("ignore:Bool value:FutureWarning")
def test_an_odd_value_anywhere_in_a_call_is_the_callers_error(start):
    sayso = start(SAYSO_ASKS_PER_MINUTE=0, HIL_HARD_TIMEOUT=1)
    set_policy(sayso, threshold="critical")
    wake_id = sayso.answer(sayso.ask("Deploy?"), "done")["wake_id"]
    cases = [
        (peer.path, variant, headers)
        for peer in peers(sayso)
        for body, headers in itertools.starmap(peer.frame, calls(peer, wake_id))
        for variant in variants(body)
    ]
    for path, body, headers in random.Random(1).sample(cases, 400):
        reply = sayso.agent.post(path, content=json.dumps(body), headers=headers)
        assert reply.status_code < 500, body
        try:
            assert reply.status_code == 202 or list(messages(reply)), body
        except RpcError as error:
            assert error.code < 0 and error.code != INTERNAL_ERROR, body
