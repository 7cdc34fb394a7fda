"""The unit tier's rule: no connection, no listening socket and no other process."""

import os
import socket
import subprocess
import threading

import pytest

# Making a socket is allowed, as asyncio makes a pair for each event loop.
FORBIDDEN = {
    socket.socket: ["connect", "connect_ex", "listen", "sendto"],
    socket: ["getaddrinfo"],
    subprocess.Popen: ["__init__"],
    os: ["fork", "forkpty", "posix_spawn", "posix_spawnp", "system"],
}


def _forbid(owner, name, other_threads):
    real = getattr(owner, name)

    def forbidden(*args, **kwargs):
        if threading.current_thread() not in other_threads:
            # The code under test cannot swallow this, as it is not an `Exception`.
            pytest.fail(f"A unit test called {owner.__name__}.{name}. Move it to another tier.")
        return real(*args, **kwargs)

    return forbidden


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    other_threads = set(threading.enumerate()) - {threading.current_thread()}  # left by other tiers
    with pytest.MonkeyPatch.context() as patch:
        for owner, names in FORBIDDEN.items():
            for name in names:
                patch.setattr(owner, name, _forbid(owner, name, other_threads))
        return (yield)


pytest_runtest_setup = pytest_runtest_call  # the rule holds for fixtures too, whatever their scope
