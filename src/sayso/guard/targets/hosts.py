"""Other machines: those that ssh and rsync log in to, and those that an HTTP client calls."""

import posixpath
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from sayso.guard.command import Command, word_at
from sayso.guard.evidence.requests import HttpRequest
from sayso.guard.rules.files import RSYNC_VALUE_FLAGS
from sayso.guard.shell.remote import SSH_VALUE_FLAGS
from sayso.guard.targets import paths
from sayso.guard.targets.facts import Unresolved
from sayso.guard.targets.step import CommandStep

_ROUTE_KEYS = ("hostname", "port", "user", "proxyjump", "proxycommand")
_SSH_LINE = re.compile(r"(?m)^[ \t]*+(\w++)[ \t=]++([^\r\n]*+)")
_MAX_INCLUDE_DEPTH = 8


def read_ssh(step: CommandStep) -> None:
    command = step.command
    rest = command.after_flags(SSH_VALUE_FLAGS)
    after_host = command.after_flags(SSH_VALUE_FLAGS, len(command.args) - len(rest) + 1)
    _show_host(step, word_at(rest, 0), command.before(after_host))


def _show_host(step: CommandStep, destination: str, ssh: Command) -> None:
    user, _, host = destination.removeprefix("ssh://").rpartition("@")
    route = {"user": ssh.value("-l") or user, "port": ssh.value("-p"), "proxyjump": ssh.value("-J")}
    route = {key: value for key, value in route.items() if value}
    for key, value in _SSH_LINE.findall("\n".join(ssh.values("-o"))):
        route.setdefault(key.lower(), value)
    files = ssh.values("-F")[-1:] or ["~/.ssh/config", "/etc/ssh/ssh_config"]
    for file in files:
        for key, value in _settings_for(step, host, step.path(file), 0):
            route.setdefault(key, value)
    real = route.get("hostname", host).replace("%h", host)
    step.facts.show("Host", host if real == host else f"{host} ({real})", [*map(route.get, _ROUTE_KEYS)])


def _settings_for(step: CommandStep, host: str, path: str, depth: int) -> Iterator[tuple[str, str]]:
    """The lines of an ssh_config that apply to a host. For each key, ssh takes the first."""
    applies: bool | None = True  # None under a `Match`, whose conditions are not worked out
    for key, value in _SSH_LINE.findall(step.disk.text(path) or ""):
        key, words = key.lower(), [word.strip('"') for word in value.partition(" #")[0].split()]
        if key == "host":
            matches = [word for word in words if fnmatchcase(host, word.lstrip("!"))]
            applies = bool(matches) and not any(word.startswith("!") for word in matches)
        elif key == "match":
            applies = True if words == ["all"] else None
        elif (applies is None and key in _ROUTE_KEYS) or depth > _MAX_INCLUDE_DEPTH:
            raise Unresolved(f"it depends on a Match or an Include in {step.name_of(path)}")
        elif key == "include" and applies is not False:
            base = "/etc/ssh" if path.startswith("/etc/") else "~/.ssh"
            for pattern in (step.path(w if w.startswith(("/", "~")) else f"{base}/{w}") for w in words):
                for file in step.disk.matching("/", posixpath.relpath(pattern, "/")):
                    found = list(_settings_for(step, host, file, depth + 1))
                    if found and applies is None:
                        raise Unresolved(f"it depends on a Match in {step.name_of(path)}")
                    yield from found
        elif applies and key in _ROUTE_KEYS:
            yield key, " ".join(words)


def read_rsync(step: CommandStep) -> None:
    ssh = Command(step.flag("-e --rsh").split() or ["ssh"], step.command.scope)
    for operand in step.command.operands(RSYNC_VALUE_FLAGS):
        host, colon, _ = operand.partition(":")
        if not colon or "/" in host:
            paths.show_path(step, operand)
        elif "::" not in operand and host != "rsync":  # a daemon is named in full
            _show_host(step, host, ssh)
    step.bind_files(*step.flags("--files-from --exclude-from --include-from"))


def read_http(step: CommandStep) -> None:
    if step.command.has("-K", "--config", "--session"):
        raise Unresolved("the request is partly in a file of settings")
    for url in HttpRequest(step.command).urls:
        step.facts.show("Host", url.partition("/")[0])
    bodies = (re.fullmatch(r"(?:-d|[\w-]*:?=)?@([^;]+)", arg) for arg in step.command.args)
    for file in [body[1] for body in bodies if body] + step.flags("-T --upload-file --post-file --body-file"):
        if file != "-":
            step.show_file("Body", file)
