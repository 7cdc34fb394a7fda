"""Plays a coding agent: gives a payload to the entries that were installed for its event."""

import contextlib
import json
import os
import re
import signal
import subprocess
from pathlib import Path

from sayso.agents.installing.entries import own_entries
from sayso.agents.installing.files import SettingsFile
from sayso.agents.installing.survey import INSTALLERS

AT_A_KEYBOARD = {"CLAUDE_CODE_ENTRYPOINT": "cli"}
_RECORDED = Path(__file__).with_name("events")  # from the real programs


class Run:
    def __init__(self, processes):
        self.processes = processes

    def ended(self):
        """The highest exit status, and all that was printed on each stream."""
        printed = [(process.stdout.read(), process.stderr.read()) for process in self.processes]
        status = max((process.wait() for process in self.processes), default=0)
        return status, "".join(out for out, _ in printed), "".join(err for _, err in printed)

    def reply(self):
        status, printed, errors = self.ended()
        assert (status, errors) == (0, "")
        return json.loads(printed or "null")

    def decision(self):
        return self.reply()["hookSpecificOutput"]["decision"]

    def send_signal(self, number):
        for process in self.processes:
            os.killpg(process.pid, number)


class PlayedAgent:
    def __init__(self, name, home, project, environment):
        self.installer, self.home, self.project = INSTALLERS[name], home, project
        self.environment = {"HOME": str(home), "PATH": os.defpath, **environment}
        self._started = contextlib.ExitStack()

    def recorded(self, name, **changes):
        """Start the entries for a recorded event, such as `PermissionRequest-Bash`."""
        payload = json.loads((_RECORDED / f"{self.installer.name}-{name}.json").read_text())
        payload |= {"session_id": "c1", "cwd": str(self.project), **changes}
        return self.start(payload["hook_event_name"], payload, payload.get("tool_name", ""))

    def start(self, event, payload, tool=""):
        files = [SettingsFile(self.installer.locations(scope).hooks) for scope in (None, self.project)]
        lists = [keys for keys in self.installer.hook_lists if keys[-1] == event]
        own = [found for file in files for found in own_entries(file, *lists)]
        matching = [each for each in own if not tool or re.match(each.entry.get("matcher", ""), tool)]
        return Run([self.run(each.command, payload) for each in matching])

    def run(self, command, payload=""):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(
            command, shell=True, text=True, env=self.environment, start_new_session=True, **pipes
        )
        self._started.enter_context(process)
        self._started.callback(_kill, process)
        with contextlib.suppress(BrokenPipeError), process.stdin:
            process.stdin.write(payload if isinstance(payload, str) else json.dumps(payload))
        return process

    def close(self):
        self._started.close()


def _kill(process):
    if process.poll() is None:
        os.killpg(process.pid, signal.SIGKILL)
