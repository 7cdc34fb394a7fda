"""A server process that starts in a fraction of the time, as a fork of one that has done the imports.

It is for tests that kill or freeze servers. A test of how the program itself starts or exits uses `spawn`.
"""

import multiprocessing
import os
import signal
import subprocess
import threading
from multiprocessing.connection import wait

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(
    ["sayso.cli.server.serve", "sayso.doors.mcp.server", "sayso.store.postgres", "sayso.store.sqlite"]
)
_lock = threading.Lock()  # multiprocessing loses an exit status that two threads read at once


class ForkedProcess:
    """Runs `sayso serve`, behind the part of `subprocess.Popen` that the tests use."""

    def __init__(self, environment, folder, log):
        self._process = _context.Process(target=_serve, args=(environment, folder, log), daemon=True)
        with _lock:
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _lock:
            return self._process.exitcode

    def wait(self, timeout=None):
        if not wait([self._process.sentinel], timeout):
            raise subprocess.TimeoutExpired("sayso serve", timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _serve(environment, folder, log):
    from sayso.cli import main

    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    with open(log, "a") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    main(["serve"])
