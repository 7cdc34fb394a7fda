"""A unit of systemd's user manager."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from sayso.cli.server.service.manager import Manager, State, run
from sayso.client import config
from sayso.core.errors import CannotStart
from sayso.files import read_text

_UNIT = "sayso.service"
_HEADER = "# Written by `sayso service install`, which replaces it. `systemctl --user edit sayso` adds to it."
_TEMPLATE = """\
{header}

[Unit]
Description=Sayso, which lets AI agents ask a person
StartLimitIntervalSec=0

[Service]
Type=exec
ExecStart={command}
WorkingDirectory=/
{environment}
Restart=always
RestartSec=5
UMask=0077
SyslogIdentifier=sayso

[Install]
WantedBy=default.target
"""

_systemctl = partial(run, "systemctl", "--user")


class Systemd(Manager):
    log_command = "journalctl --user --unit sayso"
    stop_command = "systemctl --user stop sayso"
    after_logout = (
        "It stops when you log out, unless you run `loginctl enable-linger`: then it starts at boot."
    )

    def __init__(self) -> None:
        """A unit in the usual folder is also found from a shell that sets XDG_CONFIG_HOME."""
        files = [base / "systemd/user" / _UNIT for base in (config.folder().parent, Path.home() / ".config")]
        self.file = next(filter(Path.exists, files), files[0])

    def definition(self, command: Sequence[str], environment: Mapping[str, str]) -> str:
        if re.search(r"""["'\\$]""", command[0]):  # systemd takes these in any word but the program's path
            command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
        return _TEMPLATE.format(
            header=_HEADER,
            command=" ".join(map(_argument, command)),
            environment="\n".join(f"Environment={_quoted('='.join(pair))}" for pair in environment.items()),
        )

    def installed_environment(self) -> dict[str, str]:
        text = read_text(self.file)
        if not text.startswith("# Written by `sayso service install`"):
            raise ValueError
        assignments = map(json.loads, re.findall(r'(?m)^Environment=(".*")$', text))
        return dict(each.replace("%%", "%").split("=", 1) for each in assignments)

    def must_be_reachable(self) -> None:
        try:
            _systemctl("show-environment")
        except CannotStart as error:
            raise CannotStart(
                f"systemd's user manager cannot be reached. {error} "
                "Log in as this user, not with su or sudo. On WSL, turn systemd on in /etc/wsl.conf. "
                "In a container, let its restart policy keep `sayso serve` running."
            ) from None

    def state(self) -> State:
        shown = _systemctl("show", _UNIT, "--property=UnitFileState,MainPID,SubState").stdout
        found = dict(re.findall(r"(?m)^(\w+)=(.*)$", shown))
        return State(
            starts_at_login=found.get("UnitFileState") == "enabled",
            pid=int(found.get("MainPID", 0)) or None,
            has_failed=found.get("SubState", "").startswith(("auto-restart", "failed")),
        )

    def start(self) -> None:
        _systemctl("daemon-reload")
        # By its path, which systemd links to if its own XDG_CONFIG_HOME is not this shell's.
        _systemctl("enable", _UNIT if self.file.is_symlink() else str(self.file))
        _systemctl("restart", _UNIT)

    def remove(self) -> None:
        files = {self.file, self.file.resolve()}
        if self.state() != State(starts_at_login=False, pid=None, has_failed=False):
            _systemctl("stop", _UNIT)
            _systemctl("disable", _UNIT)
        for file in files:
            file.unlink(missing_ok=True)
        _systemctl("daemon-reload")


def _argument(word: str) -> str:
    return word if re.fullmatch(r"[\w./-]+", word, re.ASCII) else _quoted(word).replace("$", "$$")


def _quoted(word: str) -> str:
    """systemd's quotes and escapes are JSON's, and `%` starts a specifier."""
    return json.dumps(word, ensure_ascii=False).replace("%", "%%")
