"""`sayso mcp` as a process, spoken to by hand as a host would."""

import itertools
import json
import os
import subprocess
import sys
from contextlib import contextmanager
from queue import Queue
from threading import Lock, Thread

from tests.integration.protocols.wire import Mcp, RpcError


class Stdio(Mcp):
    """It has a desktop host's bare environment, and finds its server in `home`."""

    def __init__(self, home):
        super().__init__(None)
        self.home, self._ids, self._said, self._lock = home, itertools.count(1), {}, Lock()
        self.hello = {
            "protocolVersion": self.revision,
            "capabilities": {},
            "clientInfo": {"name": "host", "version": "1"},
        }

    def __enter__(self):
        with (self.home / "stderr").open("w") as stderr:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "sayso", "mcp"],
                env={"PATH": os.defpath, "HOME": str(self.home)},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=stderr,
            )
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()
        self.greeting = self.call("initialize", self.hello)
        self.send(method="notifications/initialized")
        return self

    def __exit__(self, *_):
        with self.process:
            self.process.kill()
            self._reader.join()

    @property
    def stderr(self):
        return (self.home / "stderr").read_text()

    def aim_at(self, url, token):
        (folder := self.home / ".config/sayso").mkdir(parents=True, exist_ok=True)
        (folder / "config.toml").write_text(f'url = "{url}"')
        (folder / "token").write_text(token)

    def send(self, **message):
        with self._lock:
            self.process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
            self.process.stdin.flush()

    @contextmanager
    def open(self, method, params):
        """The messages of the reply. Leaving the block before the last one cancels the call."""
        number, said = next(self._ids), Queue()
        self._said[number] = self._said[params.get("_meta", {}).get("progressToken")] = said
        self.send(id=number, method=method, params=params)
        yield self._messages(said)
        if number in self._said:
            self.send(method="notifications/cancelled", params={"requestId": number})

    def _messages(self, said):
        while "id" not in (message := said.get(timeout=90)):
            yield message
        if "error" in message:
            raise RpcError(200, message["error"])
        yield message

    def _read(self):
        for message in map(json.loads, self.process.stdout):  # anything but protocol fails here
            if "id" in message:
                self._said.pop(message["id"], Queue()).put(message)
            else:
                self._said[message["params"]["progressToken"]].put(message)
