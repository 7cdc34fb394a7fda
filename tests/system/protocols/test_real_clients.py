"""The official SDKs, old and new, each as a program of its own; and MCP's conformance suite."""

import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.integration.protocols.steps import open_wakes
from tests.support.outside import installed
from tests.support.steps import once_waiting

CLIENTS = Path(__file__).parent / "clients"
MCP_REVISIONS = {"mcp_2.py": "2026-07-28", "mcp_1.py": "2025-11-25", "mcp.mjs": "2025-11-25"}
A2A_CLIENTS = ("a2a_1.py", "a2a_0_3.py", "a2a.mjs")
NO_CHANNEL = "No channel has the question: only the web inbox has it"


@pytest.fixture
def launch(tmp_path):
    """`launch(sayso, client)` starts a client, whose question is its own name.

    An MCP client that is also given a command starts that, and speaks over stdio.
    """
    (tmp_path / "node_modules").symlink_to(installed("protocols/node_modules"))

    def runner(client):
        if client.endswith(".mjs"):
            return installed("protocols/node/bin/node")
        is_old = client in ("mcp_1.py", "a2a_0_3.py")
        return installed("protocols/venv/bin/python") if is_old else sys.executable

    def launch(sayso, client, *stdio):
        command = [runner(client), shutil.copy(CLIENTS / client, tmp_path), sayso.url, sayso.token, client]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = running.enter_context(subprocess.Popen([*command, *stdio], text=True, **pipes))
        running.callback(process.kill)
        return process

    with ExitStack() as running:
        yield launch


def answer_each(sayso, count):
    once_waiting(sayso, count)
    for wake in open_wakes(sayso, count):
        sayso.answer(wake, text=f"Hello, {wake['request']['question']} ✓")


def last_words(process):
    said = process.stdout.read()
    assert process.wait() == 0, said
    return said.splitlines()


@pytest.mark.parametrize("stdio", [[], [sys.executable, "-m", "sayso", "mcp"]], ids=["http", "stdio"])
def test_each_mcp_client_asks_hears_progress_and_is_answered(sayso, launch, stdio):
    clients = {name: launch(sayso, name, *stdio) for name in MCP_REVISIONS}
    for name, client in clients.items():
        assert [client.stdout.readline().strip() for _ in range(2)] == [MCP_REVISIONS[name], "progress"]
    answer_each(sayso, len(clients))
    for name, client in clients.items():
        assert [line for line in last_words(client) if line != "progress"] == [f"Hello, {name} ✓"]


def test_each_a2a_client_streams_an_ask_to_its_answer(sayso, launch):
    sayso.nobody.get("/.well-known/agent-card.json")  # loads the SDK, which a busy machine does slowly
    clients = {name: launch(sayso, name) for name in A2A_CLIENTS}
    answer_each(sayso, len(clients))
    for name, client in clients.items():
        assert last_words(client) == [NO_CHANNEL, f"Hello, {name} ✓"]


def test_each_a2a_client_holds_through_silence_and_resubscribes_after_a_kill(fork, launch):
    sayso = fork()
    sayso.nobody.get("/.well-known/agent-card.json")
    clients = {name: launch(sayso, name) for name in A2A_CLIENTS}
    for client in clients.values():
        assert client.stdout.readline().strip() == NO_CHANNEL
    time.sleep(20)  # their timeouts run on the real clock
    once_waiting(sayso, len(clients))

    sayso.kill()
    sayso.start()
    sayso.nobody.get("/.well-known/agent-card.json")
    for client in clients.values():
        assert client.stdout.readline().strip() == "broken"
        print(file=client.stdin, flush=True)
    answer_each(sayso, len(clients))
    for name, client in clients.items():
        assert last_words(client) == [NO_CHANNEL, f"Hello, {name} ✓"]


@pytest.mark.parametrize(
    "scenario",
    [
        "server-initialize",
        "ping",
        "tools-list",
        "dns-rebinding-protection",
        "caching",
        "http-header-validation",
    ],
)
def test_the_mcp_conformance_suite_passes(sayso, scenario, tmp_path):
    suite = [installed("protocols/node/bin/node"), installed("protocols/node_modules/.bin/conformance")]
    command = [*suite, "server", "--url", f"{sayso.url}/mcp/{sayso.token}", "--scenario", scenario]
    run = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "0 failed, 0 warnings" in run.stdout
    assert "Passed: 0/" not in run.stdout
