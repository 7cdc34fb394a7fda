"""The rule in `conftest.py` is in force."""

import asyncio
import socket
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    "forbidden",
    [lambda: subprocess.run([sys.executable, "--version"]), lambda: socket.getaddrinfo("127.0.0.1", 0)],
    ids=["a process", "a connection's first step"],
)
def test_a_unit_test_fails_if_it_reaches_outside_its_process(forbidden):
    with pytest.raises(pytest.fail.Exception, match="Move it to another tier"):
        forbidden()


def test_a_unit_test_fails_if_it_starts_a_server():
    with socket.socket() as server, pytest.raises(pytest.fail.Exception, match=r"socket\.listen"):
        server.bind(("127.0.0.1", 0))
        server.listen()


def test_a_unit_test_may_run_an_event_loop():
    assert asyncio.run(asyncio.sleep(0, "done")) == "done"
