"""The unit tier's rule: no connection, no listening socket and no other process."""

import os
import socket
import subprocess

import pytest

# Making a socket is allowed, as asyncio makes a pair for each event loop.
FORBIDDEN = {
    socket.socket: ["connect", "connect_ex", "listen", "sendto"],
    socket: ["getaddrinfo"],
    subprocess.Popen: ["__init__"],
    os: ["fork", "forkpty", "posix_spawn", "posix_spawnp", "system"],
}


def _forbid(name):
    # The code under test cannot swallow this: `pytest.fail` does not raise an `Exception`.
    return lambda *_, **__: pytest.fail(f"A unit test called {name}. Move it to another tier.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    with pytest.MonkeyPatch.context() as patch:
        for owner, names in FORBIDDEN.items():
            for name in names:
                patch.setattr(owner, name, _forbid(f"{owner.__name__}.{name}"))
        return (yield)


pytest_runtest_setup = pytest_runtest_call  # the rule holds for fixtures too, whatever their scope
