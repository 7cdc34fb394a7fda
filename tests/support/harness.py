"""A real server for a test: on a thread, with a clock that moves, or as a process that can be killed."""

import asyncio
import contextlib
import os
import secrets
import ssl
import subprocess
import sys
import threading
import time

import httpx

from sayso.relay.runtime.clock import Clock
from sayso.server.service import Service
from sayso.server.watch import Watch
from tests.support import speedups
from tests.support.forked import ForkedProcess
from tests.support.waiting import eventually, free_port

_UNUSED_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # httpx would make a context for each client


class MovableClock(Clock):
    offset = 0.0

    def now(self):
        return time.time() + self.offset


class Server:
    """The port, token and owner's key stay the same across restarts. A setting of None is left unset."""

    def __init__(self, folder, fakes, settings):
        self.folder = folder
        self.token, self.key = f"token-{secrets.token_hex(12)}", f"key-{secrets.token_hex(12)}"
        given = {
            "SAYSO_PORT": free_port(),
            "SAYSO_DATA_DIR": folder / "data",
            "API_KEY": self.token,
            "SAYSO_OWNER_KEY": self.key,
        }
        for fake in fakes:
            given |= fake.settings
        self.settings = {name: str(value) for name, value in (given | settings).items() if value is not None}
        self.token, self.key = self.settings.get("API_KEY"), self.settings.get("SAYSO_OWNER_KEY")
        self.url = f"http://127.0.0.1:{self.settings['SAYSO_PORT']}"
        for fake in fakes:
            fake.sayso_url = self.url
        self._clients = contextlib.ExitStack()
        self.agent, self.owner, self.nobody = self.client(self.token), self.client(self.key), self.client()

    def client(self, credential=None):
        """An HTTP client that is closed with the server."""
        headers = {"authorization": f"Bearer {credential}"} if credential else {}
        client = httpx.Client(
            base_url=self.url, headers=headers, timeout=90, verify=_UNUSED_TLS, trust_env=False
        )
        return self._clients.enter_context(client)

    def ask(self, question, **fields):
        return ok(self.agent.post("/api/wake", json={"question": question, "wait_seconds": 0, **fields}))

    def wait(self, wake, seconds=30):
        return ok(self.agent.get(f"/api/wakes/{wake['wake_id']}/wait", params={"timeoutSec": seconds}))

    def get(self, wake):
        return ok(self.agent.get(f"/api/wakes/{wake['wake_id']}"))

    def answer(self, wake, option=None, **fields):
        return ok(
            self.owner.post(f"/api/wakes/{wake['wake_id']}/answer", json={"option_id": option, **fields})
        )

    @property
    def shared_settings(self):
        """For a replica: `spawn(**server.shared_settings)`."""
        own = ("SAYSO_PORT", "SAYSO_DATA_DIR")
        return {name: value for name, value in self.settings.items() if name not in own} | {
            "SAYSO_PUBLIC_URL": self.settings.get("SAYSO_PUBLIC_URL", self.url)
        }

    def restart(self):
        self.stop()
        self.start()

    def close(self):
        self.stop()
        self._clients.close()


def ok(reply):
    assert reply.is_success, f"{reply.status_code} {reply.text}"
    return reply.json() if reply.content else None


class ThreadServer(Server):
    def __init__(self, *args, follows_files=False):
        super().__init__(*args)
        self._follows_files = follows_files
        self.clock, self._thread = MovableClock(), None

    def start(self):
        watch = Watch(self.settings) if self._follows_files else None
        self._service = Service(watch.variables if watch else self.settings, self.clock, watch)
        ready, failures = threading.Event(), []
        self.relay = self._service.relay

        async def on_ready(_):
            self._loop = asyncio.get_running_loop()
            ready.set()

        async def serve():
            self._stopping = speedups.stop_event()
            await self._service.run(on_ready)

        def run():
            try:
                asyncio.run(serve())
            except Exception as error:
                if ready.is_set():
                    raise
                failures.append(error)
                ready.set()

        self._thread = threading.Thread(target=run, daemon=True)
        self._thread.start()
        ready.wait()
        if failures:
            self._thread = None
            raise failures[0]
        ok(self.nobody.get("/healthz"))

    def stop(self):
        if self._thread:
            self._service.stop()
            with contextlib.suppress(RuntimeError):  # its loop has already closed
                self._loop.call_soon_threadsafe(self._stopping.set)
            self._thread.join()
            self._thread = None

    def advance(self, seconds):
        """Move the clock, also while the server is stopped."""
        self.clock.offset += seconds
        if self._thread:
            self._loop.call_soon_threadsafe(self.relay.signals.send, None)

    def run(self, coroutine):
        """Await something on the server's own loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()


class ProcessServer(Server):
    process = None

    @property
    def log(self):
        """All that the process has printed, on both streams."""
        return (self.folder / "log").read_text()

    def start(self):
        (log := self.folder / "log").touch()
        self.process = self._launch(os.environ | self.settings, log)
        eventually(lambda: self.process.poll() is not None or self._is_up(), timeout=90)
        assert self.process.poll() is None, self.log

    def _launch(self, environment, log):
        command = [sys.executable, "-m", "sayso", "serve"]
        with log.open("a") as file:
            return subprocess.Popen(command, env=environment, cwd=self.folder, stdout=file, stderr=file)

    def _is_up(self):
        with contextlib.suppress(httpx.TransportError):
            return self.nobody.get("/healthz").is_success

    def kill(self):
        self.process.kill()
        self.process.wait()

    def terminate(self):
        """Returns the exit status."""
        self.process.terminate()
        return self.process.wait(30)

    def stop(self):
        if self.process:
            self.terminate()


class ForkedServer(ProcessServer):
    def _launch(self, environment, log):
        return ForkedProcess(environment, self.folder, log)
