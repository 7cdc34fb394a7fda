"""The gate between the official SDKs' clients and real servers."""

import asyncio
import json
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from tests.support.commands import open_wake
from tests.support.outside import installed
from tests.support.steps import listed

PROGRAMS = Path(__file__).parent / "programs"
GATE = [sys.executable, "-m", "sayso", "mcp", "gate", "--"]


def node():
    return installed("protocols/node/bin/node")


def from_npm(server):
    return [node(), installed(f"mcp-servers/node_modules/@modelcontextprotocol/{server}/dist/index.js")]


class Host:
    def __init__(self, process):
        self.process, self.heard_progress = process, False

    def call(self, name, arguments, timeout=90):
        print(json.dumps([name, arguments, timeout]), file=self.process.stdin, flush=True)

    def result(self):
        while (line := self.process.stdout.readline()) == "progress\n":
            self.heard_progress = True
        return json.loads(line)


@pytest.fixture
def start_host(environment, tmp_path):
    (tmp_path / "node_modules").symlink_to(installed("protocols/node_modules"))
    runners = {
        "host_2.py": sys.executable,
        "host_1.py": installed("protocols/venv/bin/python"),
        "host.mjs": node(),
    }

    def start(program, *server):
        command = [runners[program], shutil.copy(PROGRAMS / program, tmp_path), *GATE, *server]
        process = subprocess.Popen(command, env=environment, text=True, stdin=-1, stdout=-1, cwd=tmp_path)
        running.enter_context(process)
        running.callback(process.kill)
        return Host(process)

    with ExitStack() as running:
        yield start


@pytest.mark.parametrize("program", ["host_2.py", "host_1.py", "host.mjs"])
def test_each_client_reads_freely_and_writes_only_as_a_person_decides(start_host, sayso, project, program):
    host, file = start_host(program, *from_npm("server-filesystem"), project), project / "notes.txt"
    file.write_text("1")
    host.call("read_text_file", {"path": str(file)})
    assert (host.result(), listed(sayso)) == ([False, "1"], [])

    edit = {"path": str(file), "edits": [{"oldText": "1", "newText": "1 2"}]}
    host.call("edit_file", edit)
    sayso.answer(open_wake(sayso), "reject", note="leave my notes")
    failed, told = host.result()
    assert (failed, "leave my notes" in told, host.heard_progress) == (True, True, True)

    host.call("edit_file", edit, timeout=1)
    assert host.result()[0] == "gave up"
    host.call("edit_file", edit)
    assert host.process.stdout.readline() == "progress\n"
    sayso.answer(open_wake(sayso), "approve", values={"edits": [{"oldText": "1", "newText": "1 3"}]})
    failed, _, told = host.result()
    assert (failed, "A person changed" in told) == (False, True)
    assert (file.read_text(), len(listed(sayso))) == ("1 3", 2)

    host.process.stdin.close()
    assert host.process.wait(60) == 0


def test_a_call_of_two_rounds_in_the_newest_revision_needs_one_answer(start_host, sayso):
    host = start_host("host_2.py", sys.executable, PROGRAMS / "shop.py")
    host.call("refund", {"euros": 250})
    wake = open_wake(sayso)
    assert "Server: shop" in wake["request"]["context_summary"]
    sayso.answer(wake, "reject")
    assert host.result()[0] is True
    host.call("refund", {"euros": 250})
    sayso.answer(open_wake(sayso), "approve", values={"euros": 100})
    assert (host.result()[:2], len(listed(sayso))) == ([False, "Refunded [100], as it is broken"], 2)


def test_a_server_with_every_feature_looks_the_same_through_the_gate(environment):
    async def seen(program, *args):
        steps = []

        async def progress(*step):
            steps.append(step)

        server = StdioServerParameters(command=str(program), args=list(map(str, args)), env=environment)
        async with Client(server) as client:
            resources = await client.list_resources()
            return [
                client.instructions,
                client.server_capabilities,
                await client.list_tools(),
                await client.get_prompt("simple-prompt"),
                await client.read_resource(resources.resources[0].uri),
                await client.call_tool("get-tiny-image"),
                await client.call_tool("get-sum", {"a": "one"}),
                await client.call_tool("trigger-long-running-operation", {"duration": 1}, None, progress),
                steps[0],
            ]

    server = from_npm("server-everything")
    assert asyncio.run(seen(*GATE, *server)) == asyncio.run(seen(*server))
