"""A gate as a process, with the test as both its host and its server."""

import json
import os
import queue
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Thread

import pytest

from tests.support.waiting import free_socket

PUPPET = Path(__file__).parent / "programs/puppet.py"
TOOLS = [
    {"name": "look", "inputSchema": {}},
    {"name": "refund", "inputSchema": {}, "annotations": {"destructiveHint": True}},
    {"name": "label", "inputSchema": {}, "annotations": {"readOnlyHint": False}},
    {"name": "run_sql", "inputSchema": {}, "annotations": {"destructiveHint": False}},
]


class End:
    """One end of the gate. `intercept` may deal with a message, which is then not among those received."""

    def __init__(self, incoming, write, intercept):
        self._write, self._lines = write, queue.Queue()

        def read():
            with incoming, suppress(OSError):
                for line in incoming:
                    if not intercept(parsed(line)):
                        self._lines.put(line)
            self._lines.put(b"")

        Thread(target=read, daemon=True).start()

    def send(self, message):
        self._write(
            message
            if isinstance(message, bytes)
            else json.dumps({"jsonrpc": "2.0"} | message).encode() + b"\n"
        )

    def line(self):
        return self._lines.get(timeout=60)

    def message(self):
        return json.loads(self.line())


def parsed(line):
    with suppress(ValueError):
        if isinstance(message := json.loads(line), dict):
            return message
    return {}


class Gate:
    """The server lists `pages` by itself, unless that is None. The host keeps progress apart."""

    def __init__(self, stack, listener, options, environment, folder):
        self.pages, self.listings, self.progress, self._log = [{"tools": TOOLS}], [], [], folder / "gate.log"
        server = [sys.executable, PUPPET, str(listener.getsockname()[1])]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "sayso", "mcp", "gate", *options, "--", *server],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stack.enter_context(self._log.open("a")),
            env=environment,
            cwd=folder,
        )
        for end in self.process.stdin.close, self.process.wait, self.process.kill:
            stack.callback(end)
        self.socket = stack.enter_context(listener.accept()[0])
        stack.callback(self.end_server)
        self.host = End(self.process.stdout, self._write, self._keep_progress)
        self.server = End(self.socket.makefile("rb"), self.socket.sendall, self._list)

    @property
    def log(self):
        return self._log.read_text()

    def end_server(self):
        with suppress(OSError):
            self.socket.shutdown(1)

    def call(self, request_id, name="refund", arguments=None, **params):
        params = {"name": name, "arguments": {"order": "A-1042", "euros": 250} | (arguments or {}), **params}
        self.host.send({"id": request_id, "method": "tools/call", "params": params})

    def cancel(self, request_id):
        self.host.send({"method": "notifications/cancelled", "params": {"requestId": request_id}})

    def reply(self, call, text="done"):
        self.server.send({"id": call["id"], "result": {"content": [{"type": "text", "text": text}]}})

    def has_passed_nothing(self):
        """A harmless call is screened after all earlier ones, and is the next thing that the server gets."""
        self.call("probe", "look")
        return self.server.message().get("id") == "probe"

    def _write(self, line):
        self.process.stdin.write(line)
        self.process.stdin.flush()

    def _keep_progress(self, message):
        if is_progress := message.get("method") == "notifications/progress":
            self.progress.append(message["params"])
        return is_progress

    def _list(self, message):
        if is_listing := message.get("method") == "tools/list" and self.pages is not None:
            self.listings.append(message)
            page = self.pages[int(message.get("params", {}).get("cursor", 0))]
            self.server.send({"id": message["id"], "result": page})
        return is_listing


@pytest.fixture
def environment(sayso):
    return dict(os.environ, SAYSO_URL=sayso.url, SAYSO_TOKEN=sayso.token)


@pytest.fixture
def start_gate(environment, project):
    with ExitStack() as stack, free_socket() as listener:
        listener.settimeout(60)
        yield lambda *options, **variables: Gate(stack, listener, options, environment | variables, project)


@pytest.fixture
def gate(start_gate):
    return start_gate()
