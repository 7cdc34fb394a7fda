"""Stand-ins for `systemctl --user` and `launchctl`, which really start the command that a definition names.

`put_on_path` makes this file one of the two programs. They refuse what the real ones refuse, and give the
server only the environment that those would. They do not start it again after a crash.
"""

import contextlib
import json
import os
import plistlib
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path


class StandIn:
    """A manager's memory, in a folder. Its own HOME has no XDG variable, whatever a caller's shell sets."""

    def __init__(self, folder):
        self.folder, self.log = Path(folder), Path(folder, "journal")

    def put_on_path(self, program):
        script = self.folder / program
        command = shlex.join([sys.executable, "-I", __file__, str(self.folder), program])
        script.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        script.chmod(0o755)
        self["home"], self["calls"] = os.environ["HOME"], []

    def __getitem__(self, key):
        file = self.folder / f"{key}.json"
        return json.loads(file.read_text()) if file.exists() else None

    def __setitem__(self, key, value):
        (self.folder / f"{key}.json").write_text(json.dumps(value))

    @property
    def pid(self):
        """The server's, while it runs."""
        if pid := self["pid"]:
            state = subprocess.run(
                ["/bin/ps", "-o", "stat=", "-p", str(pid)], capture_output=True, check=False
            )
            if state.stdout.strip()[:1] not in (b"", b"Z"):
                return pid
        return None

    def launch(self):
        """Start what was loaded, as at a login or after a crash."""
        command, variables, folder, log = self["loaded"]
        assert os.path.isabs(command[0])
        with open(log or self.log, "a") as output:
            environment = {"HOME": self["home"], "PATH": os.defpath} | variables
            streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
            server = subprocess.Popen(command, env=environment, cwd=folder, start_new_session=True, **streams)
        self["pid"] = server.pid

    def stop(self, number=signal.SIGTERM):
        if pid := self.pid:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, number)
        while self.pid:
            time.sleep(0.05)
        self["pid"] = None


def _refuse(status, message):
    print(message, file=sys.stderr)
    sys.exit(status)


def _words(value):
    """A setting's words, after systemd's quotes, escapes and specifiers."""
    assert "%" not in value.replace("%%", ""), "a specifier"
    return [word.replace("%%", "%") for word in shlex.split(value)]


def _read_unit(file):
    settings = re.findall(r"(?m)^(\w+)=(.*)$", file.read_text(encoding="utf-8"))
    variables = dict(
        word.split("=", 1) for key, value in settings if key == "Environment" for word in _words(value)
    )
    program, *arguments = _words(dict(settings)["ExecStart"])
    assert not re.search(r"""["'\\]""", program), "Executable name contains special characters"
    assert not any("$" in word.replace("$$", "") for word in arguments), "a variable"
    command = [program, *(word.replace("$$", "$") for word in arguments)]
    return command, variables, dict(settings).get("WorkingDirectory", os.environ["HOME"]), None


def _enable(file, unit, wanted):
    if not (file.is_absolute() and file.exists()):
        _refuse(1, f"Failed to enable unit: Unit file {file} does not exist.")
    wanted.parent.mkdir(parents=True, exist_ok=True)
    for link in (unit, wanted):
        if link.exists() and not link.samefile(file):
            _refuse(1, f"Failed to enable unit: File {link} already exists.")
        if not link.exists():
            link.symlink_to(file)


def _systemctl(manager, arguments):
    if manager["away"]:
        _refuse(1, "Failed to connect to bus: No medium found")
    unit = Path(manager["home"], ".config/systemd/user/sayso.service")
    wanted = unit.parent / "default.target.wants/sayso.service"
    match arguments:
        case ["--user", "show-environment"]:
            print(f"HOME={manager['home']}")
        case ["--user", "daemon-reload"]:
            manager["loaded"] = _read_unit(unit) if unit.exists() else None
        case ["--user", "enable", name]:
            _enable(unit if name == unit.name else Path(name), unit, wanted)
            manager["loaded"] = _read_unit(unit)
        case ["--user", "disable", "sayso.service"]:
            if not unit.exists():
                _refuse(1, "Failed to disable unit: Unit file sayso.service does not exist.")
            for link in filter(Path.is_symlink, (wanted, unit)):
                link.unlink()
        case ["--user", "restart" | "stop" as verb, "sayso.service" | "sayso"]:
            if not manager["loaded"]:
                _refuse(5, f"Failed to {verb} sayso.service: Unit sayso.service not loaded.")
            manager.stop()
            if verb == "restart":
                manager.launch()
        case ["--user", "show", "sayso.service", "--property=UnitFileState,MainPID,SubState"]:
            pid = manager.pid
            print(f"MainPID={pid or 0}")
            print(f"SubState={'running' if pid else 'auto-restart' if manager['pid'] else 'dead'}")
            print(f"UnitFileState={'enabled' if wanted.exists() else 'disabled' if unit.exists() else ''}")
        case _:
            _refuse(1, f"Unknown command: {arguments}")


def _print_service(manager, service):
    if not manager["loaded"]:
        _refuse(113, 'Could not find service "local.sayso" in domain for user gui')
    state = "spawn scheduled\n\tlast exit code = 1"
    if pid := manager.pid:
        state = f"running\n\tpid = {pid}\n\tlast exit code = (never exited)"
    print(f"{service} = {{\n\tstate = {state}\n}}")
    if manager["leaving"]:  # after `bootout` a service is still there for a while
        manager.stop()
        manager["loaded"] = manager["leaving"] = None


def _launchctl(manager, arguments):
    domain = f"gui/{os.getuid()}"
    service = f"{domain}/local.sayso"
    if manager["away"]:
        _refuse(112, f"Could not find domain for user gui: {os.getuid()}")
    match arguments:
        case ["print", target] if target == domain:
            print(f"{domain} = {{\n}}")
        case ["print", target] if target == service:
            _print_service(manager, service)
        case ["print-disabled", target] if target == domain:
            word = "disabled" if manager["disabled"] else "enabled"
            print(f'disabled services = {{\n\t"local.sayso" => {word}\n}}')
        case ["enable" | "disable" as verb, target] if target == service:
            manager["disabled"] = verb == "disable"
        case ["bootout", target] if target == service:
            if not manager["loaded"]:
                _refuse(3, "Boot-out failed: 3: No such process")
            manager["leaving"] = True
        case ["bootstrap", target, file] if target == domain:
            if manager["loaded"] or manager["disabled"] or os.stat(file).st_mode & 0o022:
                _refuse(5, "Bootstrap failed: 5: Input/output error")
            agent = plistlib.loads(Path(file).read_bytes())
            keys = "ProgramArguments", "EnvironmentVariables", "WorkingDirectory", "StandardOutPath"
            manager["loaded"] = [agent[key] for key in keys]
            if agent["RunAtLoad"]:
                manager.launch()
        case _:
            _refuse(64, f"Unrecognized subcommand: {arguments}")


if __name__ == "__main__":
    _, folder, program, *given = sys.argv
    stand_in = StandIn(folder)
    stand_in["calls"] = [*stand_in["calls"], given]
    {"systemctl": _systemctl, "launchctl": _launchctl}[program](stand_in, given)
