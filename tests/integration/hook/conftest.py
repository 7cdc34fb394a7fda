from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.hook import encoded, hook_reply


class Caller:
    """Calls the guard on a thread, so that the test can answer in the meantime."""

    def __init__(self, server):
        self.threads = ThreadPoolExecutor()
        self.use(server)

    def start(self, payload, *arguments):
        return self.threads.submit(self, payload, *arguments)


class Hook(Caller):
    """`sayso-hook`, in this process."""

    def __init__(self, server, project, monkeypatch):
        self.project, self.setenv = project, monkeypatch.setenv
        super().__init__(server)

    def use(self, server, token=None):
        self.setenv("SAYSO_URL", server.url)
        self.setenv("SAYSO_TOKEN", token or server.token)

    def __call__(self, payload, *arguments):
        return hook_reply(payload, *arguments)


class Door(Caller):
    """`POST /api/hook/{token}`, used like the program: its flags become the query."""

    def use(self, server, token=None):
        self.server, self.token = server, token or server.token

    def __call__(self, payload, *arguments):
        flags, values = arguments[::2], arguments[1::2]
        query = {flag.removeprefix("--"): value for flag, value in zip(flags, values, strict=True)}
        reply = self.server.nobody.post(f"/api/hook/{self.token}", content=encoded(payload), params=query)
        assert reply.status_code == 200
        return reply.text


@pytest.fixture
def hook(sayso, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hook = Hook(sayso, tmp_path, monkeypatch)
    with hook.threads:
        yield hook


@pytest.fixture
def door(sayso):
    door = Door(sayso)
    with door.threads:
        yield door
        sayso.stop()  # which releases any call that still waits


@pytest.fixture(params=["hook", "door"])
def guard(request):
    """The program and then the HTTP hook."""
    return request.getfixturevalue(request.param)
