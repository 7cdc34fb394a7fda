"""The processes that are measured."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tests.support.waiting import eventually, free_port

TOKEN, KEY = "benchmark-agent", "benchmark-owner"
SETTINGS = {
    "API_KEY": TOKEN,
    "SAYSO_OWNER_KEY": KEY,
    "SAYSO_SECRET_KEY": "a key for benchmarks, and nothing else",
    "SAYSO_ASKS_PER_MINUTE": "0",
}
_ROOT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Server:
    port: int
    pid: int
    start_up: float  # seconds until it first answered

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def cpu(self) -> float:
        """Seconds so far, over all its threads."""
        return time.clock_gettime(~self.pid << 3 | 2)  # how Linux numbers a process's CPU clock

    @property
    def memory(self) -> int:
        """Resident bytes."""
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


@contextmanager
def baseline() -> Iterator[Server]:
    options = "--no-access-log --no-server-header --backlog 16384 --timeout-keep-alive 75"
    with _running(f"uvicorn benchmarks.speed.baseline:app {options}", {"PYTHONPATH": str(_ROOT)}) as server:
        yield server


@contextmanager
def sayso(**settings: str) -> Iterator[Server]:
    with _running("sayso serve", SETTINGS | settings) as server:
        yield server


@contextmanager
def sayso_without(shortcut: str) -> Iterator[Server]:
    variables = SETTINGS | {"PYTHONPATH": str(_ROOT)}
    with _running(f"benchmarks.speed.without {shortcut} serve", variables) as server:
        yield server


@contextmanager
def _running(command: str, variables: dict[str, str]) -> Iterator[Server]:
    port, began = free_port(), time.perf_counter()
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            [sys.executable, "-m", *command.split(), "--port", str(port)],
            env={"HOME": home, "UVICORN_LOG_LEVEL": "warning", **variables},
            cwd=home,
            stdout=subprocess.DEVNULL,
        ) as process,
    ):
        try:
            eventually(lambda: _answers(port), timeout=120)
            yield Server(port, process.pid, time.perf_counter() - began)
        finally:
            process.kill()


def _answers(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as connection:
        connection.sendall(b"GET /healthz HTTP/1.1\r\nhost: localhost\r\n\r\n")
        return bool(connection.recv(1))
    return False
