"""Waiting for another thread or process to get somewhere."""

import contextlib
import itertools
import os
import random
import socket
import time
from concurrent.futures import Future
from threading import Thread

_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_OWN_PORTS = range(20_000 + _WORKER, 32_000, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1")))
_ports = itertools.cycle(random.sample(_OWN_PORTS, len(_OWN_PORTS)))  # shuffled, as two runs may overlap


def eventually(check, timeout=30, pause=0.001):
    """The first true result of `check`. A failed assertion in it counts as "not yet"."""
    deadline, longest = time.monotonic() + timeout, max(pause, 0.02)
    while time.monotonic() < deadline:
        try:
            if result := check():
                return result
        except AssertionError:
            pass
        time.sleep(pause)
        pause = min(1.5 * pause, longest)
    result = check()
    assert result, f"still not true after {timeout} s"
    return result


def free_socket(port=0):
    return socket.create_server(("127.0.0.1", port))


def free_port():
    """A port that stays free until it is used: the system assigns higher ports, and workers share none."""
    for port in itertools.islice(_ports, len(_OWN_PORTS)):
        with contextlib.suppress(OSError), free_socket(port):
            return port
    raise AssertionError("every port is taken")


def meanwhile(call, *args, **kwargs):
    """Make a call that blocks on another thread, and return a future for its result."""
    future = Future()

    def run():
        try:
            future.set_result(call(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future
