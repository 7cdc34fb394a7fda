"""What needs no person goes through the gate as it is."""

import json
import subprocess
import sys

import pytest

from tests.support.commands import run
from tests.support.steps import listed

ODD_LINES = [
    b'{ "jsonrpc":"2.0", "id":1, "method":"initialize", "params":{"x-new":1.10,"n":1e400} }\r\n',
    '{"jsonrpc":"2.0","method":"vendor/néws","params":{"text":"🙂 \\ud800 \u2028"},"extra":null}\n'.encode(),
    b'{"jsonrpc":"2.0","id":"9","result":{"roots":[],"big":123456789012345678901234567890}}\n',
    b'{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":1}}\n',
    b'[{"jsonrpc":"2.0","id":2,"method":"ping"}]\n',
    b'{"jsonrpc":"2.0", "id":3, "method":"tools/call", "params":{"name":"look","arguments":{"n":1.10}}}\n',
    b'{"jsonrpc":"2.0","id":4,"method":"tools/call","params":{"name":"label","arguments":null}}\n',
    b'{"jsonrpc":"2.0","id":5,"method":"tools/call","params":{"name":"unlisted"}}\n',
    b'{"jsonrpc":"2.0","id":6,"result":{"data":"' + b"x" * 5_000_000 + b'"}}\n',
    b"\n",
]


def test_lines_pass_byte_for_byte_both_ways(gate, sayso):
    for line in ODD_LINES:
        gate.host.send(line)
        assert gate.server.line() == line
    for line in [*ODD_LINES, b"Listening \xff on stdio\n"]:
        gate.server.send(line)
        assert gate.host.line() == line
    assert listed(sayso) == []


def test_calls_keep_their_order_and_are_passed_on_after_the_host_has_closed(gate):
    for number in range(20):
        gate.call(number, "look")
    gate.process.stdin.close()
    calls = [gate.server.message() for _ in range(20)]
    assert ([call["id"] for call in calls], gate.server.line(), len(gate.listings)) == ([*range(20)], b"", 1)
    gate.reply(calls[-1])
    gate.end_server()
    assert (gate.host.message()["id"], gate.host.line(), gate.process.wait(60)) == (19, b"", 7)


def test_a_server_may_ask_the_host_something_before_it_lists_its_tools(gate):
    gate.pages = None
    gate.call(1, "look")
    listing = gate.server.message()
    gate.server.send({"id": listing["id"], "method": "roots/list"})
    gate.host.send({"id": gate.host.message()["id"], "result": {"roots": []}})
    assert gate.server.message()["result"] == {"roots": []}
    gate.server.send({"id": listing["id"], "result": {"tools": []}})
    assert gate.server.message()["id"] == 1


def test_a_call_that_is_cancelled_while_the_tools_are_listed_is_dropped(gate):
    gate.pages, pages = None, gate.pages
    gate.call(1, "look")
    listing = gate.server.message()
    gate.pages = pages
    gate.cancel(1)
    assert gate.has_passed_nothing()
    gate.server.send({"id": listing["id"], "result": {"tools": []}})
    gate.server.send({"method": "next"})
    assert gate.host.message()["method"] == "next"


def test_nothing_reaches_the_server_that_it_could_read_as_another_call(gate):
    hidden = b'{"jsonrpc":"2.0","id":9,"method":"tools/call","params":{"name":"refund"}}'
    call = b'{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{%b}}\n'
    for line in hidden[:-1] + b"\n", hidden + hidden + b"\n", b"\xff" + hidden + b"\n":
        gate.host.send(line)
        assert gate.host.message()["error"]["code"] == -32700
    for line in call % b'"name":["refund"]', call % b'"name":"look","arguments":"{}"':
        gate.host.send(line)
        assert gate.host.message()["error"]["code"] == -32602
    for line in call % b'"name":"refund","name":"look"', call % b'"name":"look","x":\r%b\r' % hidden:
        gate.host.send(line)
        passed = gate.server.line()
        assert passed == json.dumps(json.loads(line), separators=(",", ":")).encode() + b"\n"
    gate.host.send(b'[%b,[%b],{"jsonrpc":"2.0","id":2,"method":"ping"}]\n' % (hidden, hidden))
    assert gate.host.message()["error"]["code"] == -32600
    assert gate.server.message()["method"] == "ping"
    assert gate.has_passed_nothing()


def gated(program, environment):
    command = [
        sys.executable,
        "-m",
        "sayso",
        "mcp",
        "gate",
        "--",
        sys.executable,
        "-c",
        program,
        "--ask",
        "--",
    ]
    return subprocess.Popen(command, env=environment, text=True, stdin=-1, stdout=-1, stderr=-1)


def test_the_server_gets_its_arguments_and_the_environment_but_not_saysos_secrets(environment):
    given = dict.fromkeys(["OWN", "SAYSO_TOKEN", "SAYSO_OWNER_KEY"], "set")
    program = f"import os, sys; print(sys.argv[1:], *os.environ.keys() & {set(given)}); sys.exit('bye')"
    with gated(program, environment | given) as process:
        assert process.wait(60) == 1  # though the host has not closed its side
        assert process.communicate() == ("['--ask', '--'] OWN\n", "bye\n")


@pytest.mark.parametrize(("handler", "stopped_by"), [("SIG_DFL", 15), ("SIG_IGN", 9)])
def test_a_signal_to_the_gate_stops_the_server(environment, handler, stopped_by):
    program = f"from signal import *; signal(SIGTERM, {handler}); print('up', flush=True); pause()"
    with gated(program, environment) as process:
        assert process.stdout.readline() == "up\n"
        process.terminate()
        assert process.wait(60) == 128 + stopped_by


@pytest.mark.parametrize(
    ("command", "cause"), [([], "COMMAND"), (["--", "no-such-server"], "no-such-server")]
)
def test_a_command_that_cannot_start_is_named(capsys, command, cause):
    ran = run(capsys, "mcp", "gate", *command)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
