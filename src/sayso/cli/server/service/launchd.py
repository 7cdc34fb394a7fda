"""A launch agent on macOS."""

import os
import plistlib
import re
import time
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from xml.parsers.expat import ExpatError

from sayso.cli.server.service.manager import Manager, State, run
from sayso.core.errors import CannotStart

_LABEL = "local.sayso"
_LOG = "Library/Logs/sayso.log"
_UNLOAD_TIMEOUT = 30  # seconds; launchd kills a process that has not stopped after 20

_launchctl = partial(run, "launchctl")


class Launchd(Manager):
    log_command = f"tail ~/{_LOG}"
    after_logout = "It stops when you log out. A locked screen does not stop it."

    def __init__(self) -> None:
        self.file, self._log = Path.home() / f"Library/LaunchAgents/{_LABEL}.plist", Path.home() / _LOG
        self._domain = f"gui/{os.getuid()}"
        self._service = f"{self._domain}/{_LABEL}"
        self.stop_command = f"launchctl bootout {self._service}"

    def definition(self, command: Sequence[str], environment: Mapping[str, str]) -> str:
        agent = {
            "Label": _LABEL,
            "ProgramArguments": list(command),
            "WorkingDirectory": "/",
            "EnvironmentVariables": dict(environment),
            "RunAtLoad": True,
            "KeepAlive": True,
            "ThrottleInterval": 10,
            "Umask": 0o077,
            "StandardOutPath": str(self._log),
            "StandardErrorPath": str(self._log),
        }
        return plistlib.dumps(agent, sort_keys=False).decode()

    def installed_environment(self) -> dict[str, str]:
        try:
            return dict(plistlib.loads(self.file.read_bytes())["EnvironmentVariables"])
        except (ExpatError, KeyError, TypeError) as error:
            raise ValueError from error

    def must_be_reachable(self) -> None:
        try:
            _launchctl("print", self._domain)
        except CannotStart as error:
            raise CannotStart(
                f"launchd has no session for this user. {error} Log in at the Mac's screen, and use no sudo."
            ) from None

    def state(self) -> State:
        shown = _launchctl("print", self._service, check=False).stdout
        pid = re.search(r"(?m)^\tpid = (\d+)$", shown)
        has_ended = re.search(r"(?m)^\tlast (exit code = \d|terminating signal)", shown)
        overrides = _launchctl("print-disabled", self._domain).stdout
        return State(
            starts_at_login=not re.search(rf'"{re.escape(_LABEL)}" => (disabled|true)', overrides),
            pid=int(pid[1]) if pid else None,
            has_failed=bool(has_ended and not pid),
        )

    def start(self) -> None:
        self._log.parent.mkdir(parents=True, exist_ok=True)
        self._log.touch(0o600)
        self._unload()
        _launchctl("enable", self._service)
        _launchctl("bootstrap", self._domain, str(self.file))

    def remove(self) -> None:
        self._unload()
        self.file.unlink()

    def _unload(self) -> None:
        """`bootout` returns early, and `bootstrap` fails until the service has gone."""
        if not self._is_loaded():
            return
        _launchctl("bootout", self._service, check=False)  # it may report that it is still at work
        deadline = time.monotonic() + _UNLOAD_TIMEOUT
        while self._is_loaded():
            if time.monotonic() > deadline:
                raise CannotStart(f"launchd did not stop the server. Try `{self.stop_command}`.")
            time.sleep(0.2)

    def _is_loaded(self) -> bool:
        return _launchctl("print", self._service, check=False).returncode == 0
