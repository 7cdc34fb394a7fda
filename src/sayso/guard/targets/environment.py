"""The variables that a program would start with, after what the command line and its wrappers do to them."""

import os

from sayso.guard.command import Command
from sayso.guard.limits import UNKNOWN
from sayso.guard.pattern import fits
from sayso.guard.scope import Scope
from sayso.guard.targets.disk import UNSEEN, Disk
from sayso.guard.targets.facts import Unknown
from sayso.guard.targets.formats import table_at

# Marks that a shell keeps among its variables. No real variable has such a name.
CLOUDED = "clouded by"  # something has set variables that cannot be foreseen
UNEXPORTED = "unexported "  # before the name of a variable that only the shell itself sees

_AS_ANOTHER_USER = ("sudo", "doas", "pkexec", "run0", "su", "runuser", "gosu", "su-exec", "gsudo")
# These hand their own variables on. Any other wrapper may add some, as `doppler run` does.
_PLAIN_WRAPPERS = {
    *("sh", "bash", "zsh", "dash", "ksh", "ash", "eval", "source", ".", "pwsh", "powershell", "cmd", "trap"),
    *("nohup", "setsid", "builtin", "command", "exec", "busybox", "time", "timeout", "gtimeout", "nice"),
    *("ionice", "stdbuf", "unbuffer", "chronic", "noglob", "caffeinate", "flock", "watch", "xargs", "find"),
    *("fd", "parallel", "sshpass", "cross-env", "winpty", "npx", "npm", "pnpm", "pnpx", "yarn", "corepack"),
    *("uv", "uvx", "pipx", "poetry", "bundle", "rbenv", "pyenv", "asdf", "composer", "tar", "zip", "git"),
    *("python", "py", "node", "ruby", "php", "env", "tsx", "ts-node", "bunx", "shx"),
}


class Environment:
    def __init__(self, scope: Scope, wrappers: list[Command], disk: Disk) -> None:
        """`wrappers` are the commands that lead to the one in `scope`, the outermost first."""
        self.values = dict(os.environ) if scope.place.local else {}
        self.inherited: set[str] = set()  # those asked for that the command line does not set itself
        self._assigned: set[str] = set()
        self.user = ""  # the other user that it runs as
        self.strange_wrapper = ""  # one that may run it anywhere, with any variables
        self._hidden = "" if scope.place.local else UNSEEN  # why variables not in `values` are unknown
        self._doubtful: dict[str, str] = {}  # single variables that are unknown, each with the reason
        scopes = [scope]
        while scopes[-1].parent:
            scopes.append(scopes[-1].parent)
        for each in reversed(scopes):
            self._assign(each.variables)
            for wrapper in wrappers:
                if wrapper.scope is each:
                    self._wrap(wrapper, disk)

    def get(self, *names: str) -> str:
        """The first of these that is set and not empty."""
        for name in names:
            self.inherited |= {name} - self._assigned
            if UNKNOWN in (value := self.values.get(name, "")):
                raise Unknown(f"${name} is only known when the command runs")
            if why := self._doubtful.get(name) or (name not in self.values and self._hidden):
                raise Unknown(why)
            if value:
                return value
        return ""

    def matching(self, *patterns: str) -> dict[str, str]:
        if self._hidden:
            raise Unknown(self._hidden)
        self.inherited.update(patterns)
        names = sorted(name for name in {*self.values, *self._doubtful} if fits(name, list(patterns)))
        return {name: value for name in names if (value := self.get(name))}

    def _assign(self, variables: dict[str, str]) -> None:
        for name, value in variables.items():
            if name == CLOUDED:
                self._hide(f"{value} may change its variables")
            elif not name.startswith(UNEXPORTED):
                self._doubtful.pop(name, None)
                self._assigned.add(name)
                self.values[name] = value
                if UNEXPORTED + name in variables:
                    self._doubtful[name] = f"${name} is set but not exported"

    def _hide(self, why: str) -> None:
        self.values, self._doubtful, self._hidden = {}, {}, why

    def _wrap(self, wrapper: Command, disk: Disk) -> None:
        program = wrapper.program
        own = own_part(wrapper, "-u -g -C -D -e -f -c --user --unset --chdir")
        if program in _AS_ANOTHER_USER:
            self.user = own.value("-u", "--user") or "root"
            lost = ["HOME"] if own.has("-E", "--preserve-env") else [*self.values, "HOME"]
            self._doubtful.update(dict.fromkeys(lost, f"it runs as {self.user}"))
        elif program == "env" and (own.has("-i", "--ignore-environment") or "-" in own.args):
            self._hide("env clears its variables")
        elif program == "env":
            self._assign(dict.fromkeys(own.values("-u", "--unset"), ""))
        elif program == "aws-vault" and (profile := wrapper.after("exec")[:1]):
            self._assign({"AWS_PROFILE": profile[0], "AWS_ACCESS_KEY_ID": ""})
        elif program in ("dotenv", "env-cmd") and not own.has("-c", "-v"):
            self._load(own.values("-e", "-f", "--file") or [".env"], wrapper, disk)
        elif program not in _PLAIN_WRAPPERS and wrapper.scope.resolve(wrapper.path) not in disk.place.written:
            self._hide(f"{program} may change its variables")
            self.strange_wrapper = program
        elif program in ("uv", "node"):
            self._load(wrapper.values("--env-file"), wrapper, disk)

    def _load(self, files: list[str], wrapper: Command, disk: Disk) -> None:
        """Loaders disagree on whether a file overrules a variable that is already set."""
        for file in files:
            try:
                loaded = table_at(disk.settings(wrapper.scope.resolve(file), "env"))
            except Unknown as why:
                self._hide(str(why))
                return
            for name, value in loaded.items():
                if self.values.setdefault(name, value) != value or "$" in value:
                    self._doubtful[name] = f"${name} depends on how {file} is loaded"


def own_part(command: Command, valued: str) -> Command:
    """A program with only the flags that come before its first operand."""
    return command.before(command.after_flags(valued))
