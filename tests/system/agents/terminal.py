"""A program in tmux, with no network but a few loopback ports."""

import contextlib
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support import outside
from tests.support.waiting import eventually
from tests.system.agents import offline


class Terminal:
    def __init__(self, socket):
        self.tmux = [outside.program("tmux"), "-S", str(socket), "-f", "/dev/null", "-u"]

    def run(self, *arguments):
        return subprocess.run([*self.tmux, *arguments], capture_output=True, text=True).stdout

    @property
    def screen(self):
        return self.run("capture-pane", "-p").strip()

    def shows(self, words):
        with contextlib.suppress(AssertionError):
            return eventually(lambda: words in self.screen, timeout=90, pause=0.2)
        raise AssertionError(f"“{words}” is not on the screen:\n{self.screen}")

    def press(self, *keys):
        self.run("send-keys", *keys)

    def type(self, line):
        """Type a line and send it. An agent takes an Enter that comes at once for a part of pasted text."""
        self.press("-l", line)
        self.shows(line)
        time.sleep(0.3)
        self.press("Enter")


@contextlib.contextmanager
def opened(command, ports, *, cwd, env):
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:  # a socket's path must be short
        terminal = Terminal(socket := Path(folder, "tmux"))
        with offline.started([*terminal.tmux, "-D"], ports, cwd=cwd, env=env, stdin=subprocess.DEVNULL):
            eventually(socket.exists)
            terminal.run("set", "-g", "update-environment", "", ";", "set", "-g", "remain-on-exit", "on")
            terminal.run("new-session", "-d", "-x", "160", "-y", "50", "-c", str(cwd), "env", *command)
            try:
                yield terminal
            finally:
                terminal.run("kill-server")
