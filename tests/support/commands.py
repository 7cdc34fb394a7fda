"""Running `sayso` in a test: to its end, or meanwhile, so that the test can play the person."""

import io
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from unittest.mock import patch

import pytest

from sayso.cli import main
from tests.support.waiting import eventually


@dataclass
class Ran:
    status: int
    out: str
    err: str


def run(capsys, *args):
    return Ran(_status(args), *capsys.readouterr())


def _status(args):
    with pytest.raises(SystemExit) as exited:
        main([str(arg) for arg in args])
    return exited.value.code or 0


class Running:
    def __init__(self, out, err, status):
        self._out, self._err, self._status = out, err, status

    def shows(self, pattern):
        """The first match on either stream, once there is one."""
        return eventually(lambda: re.search(pattern, self._out() + self._err()), timeout=60)

    def end(self):
        return Ran(self._status(), self._out(), self._err())


@contextmanager
def meanwhile(*args, typed=""):
    """On a thread, with `typed` as its piped input."""
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True) for _ in range(2))
    with (
        redirect_stdout(out),
        redirect_stderr(err),
        patch("sys.stdin", io.StringIO(typed)),
        ThreadPoolExecutor() as threads,
    ):
        status = threads.submit(_status, args)
        yield Running(
            lambda: out.buffer.getvalue().decode(), lambda: err.buffer.getvalue().decode(), status.result
        )


@contextmanager
def as_a_process(folder, *args, program=(sys.executable, "-m", "sayso"), **options):
    out, err = folder / "out", folder / "err"
    with ExitStack() as stack:
        streams = {"stdout": stack.enter_context(out.open("w")), "stderr": stack.enter_context(err.open("w"))}
        process = subprocess.Popen(
            [*program, *args], stdin=subprocess.DEVNULL, cwd=folder, **streams, **options
        )
        stack.callback(process.wait)
        stack.callback(process.kill)
        running = Running(out.read_text, err.read_text, lambda: process.wait(90))
        running.process = process
        yield running


@contextmanager
def at_a_terminal(*args):
    """As a process on a pseudo-terminal. `type` waits for a prompt, then types."""
    ours, theirs = os.openpty()
    os.set_blocking(ours, False)
    screen = bytearray()

    def read():
        with suppress(OSError):
            while chunk := os.read(ours, 65_536):
                screen.extend(chunk)
        return screen.decode(errors="replace")

    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    command = [sys.executable, "-m", "sayso", *args]
    with subprocess.Popen(command, start_new_session=True, **streams) as process:
        running = Running(
            read,
            str,
            lambda: eventually(lambda: read() and process.poll() is not None) and process.returncode,
        )

        def type(prompt, text):
            eventually(lambda: read().endswith(prompt), timeout=60)
            seen = len(screen)
            os.write(ours, f"{text}\n".encode())
            eventually(lambda: read() and len(screen) > seen)

        running.type = type
        try:
            yield running
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


def open_wake(server):
    """The newest one, once there is one."""
    return eventually(lambda: server.owner.get("/api/wakes?status=open").json()["wakes"])[0]


def github_token(letter="a"):
    return "ghp_" + f"{letter}B3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0hL3nR6"
