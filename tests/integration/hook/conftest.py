import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.waiting import free_port


def encoded(payload):
    return payload if isinstance(payload, bytes) else json.dumps(payload).encode()


class Hook:
    """The real `sayso-hook` program, in a scratch home. It judges commands and never runs them."""

    program = os.path.join(os.path.dirname(sys.executable), "sayso-hook")

    def __init__(self, folder):
        self.home, self.project = folder / "home", folder / "app"
        self.home.mkdir()
        self.project.mkdir()
        down = f"http://127.0.0.1:{free_port()}"
        self.environment = {"HOME": str(self.home), "PATH": os.defpath, "SAYSO_URL": down, "SAYSO_TOKEN": "t"}
        self.started = []

    def use(self, server, token=None):
        self.environment |= {"SAYSO_URL": server.url, "SAYSO_TOKEN": token or server.token}

    def start(self, payload, *arguments):
        """Without a payload, stdin stays open."""
        process = subprocess.Popen(
            [self.program, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=self.project,
            env=self.environment,
        )
        self.started.append(process)
        if payload is not None:
            with process.stdin:
                process.stdin.write(encoded(payload))
        return process

    def reply(self, process):
        reply = process.stdout.read().decode()
        assert process.wait() == 0
        return reply

    def __call__(self, payload, *arguments):
        return self.reply(self.start(payload, *arguments))


class Door:
    """`POST /api/hook/{token}`, used like the program: its flags become the query."""

    def __init__(self, server):
        self.calls = ThreadPoolExecutor()
        self.use(server)

    def use(self, server, token=None):
        self.server, self.token = server, token or server.token

    def start(self, payload, *arguments):
        query = {flag.removeprefix("--"): value for flag, value in zip(*[iter(arguments)] * 2, strict=True)}
        path = f"/api/hook/{self.token}"
        return self.calls.submit(self.server.nobody.post, path, content=encoded(payload), params=query)

    def reply(self, call):
        assert call.result().status_code == 200
        return call.result().text

    def __call__(self, payload, *arguments):
        return self.reply(self.start(payload, *arguments))


@pytest.fixture
def hook(tmp_path):
    program = Hook(tmp_path)
    yield program
    for process in program.started:
        with process:
            process.kill()


@pytest.fixture
def door(sayso):
    door = Door(sayso)
    yield door
    sayso.stop()  # which releases any call that still waits
    door.calls.shutdown()


@pytest.fixture(params=["hook", "door"])
def guard(request, sayso):
    """The program and then the HTTP hook, both with a server to ask."""
    guard = request.getfixturevalue(request.param)
    guard.use(sayso)
    return guard
