"""The variables that a program would start with, after what the command line and its wrappers do to them."""

import os
from collections.abc import Container

from sayso.guard.command import Command, Scope
from sayso.guard.limits import UNKNOWN
from sayso.guard.names import fits, word_set
from sayso.guard.targets.disk import NOT_VISIBLE, Disk
from sayso.guard.targets.facts import Unresolved
from sayso.guard.targets.formats import table_at

# A note that is kept among a scope's variables. No real variable has a space in its name.
ALL_UNKNOWN = "all unknown"  # its value names the command that may have set any variable

_AS_ANOTHER_USER = ("sudo", "doas", "pkexec", "run0", "su", "runuser", "gosu", "su-exec", "gsudo")
# These pass their variables on unchanged. Any other wrapper may add some, as `doppler run` does.
_PLAIN_WRAPPERS = word_set("""
    sh bash zsh dash ksh ash eval source . pwsh powershell cmd nohup setsid builtin command exec busybox
    time timeout gtimeout nice ionice stdbuf unbuffer chronic noglob caffeinate flock watch xargs find fd
    parallel sshpass cross-env winpty npx npm pnpm pnpx yarn corepack uv uvx pipx poetry bundle rbenv pyenv
    asdf composer tar zip git python py node ruby php env tsx ts-node bunx shx
""")


class Environment:
    def __init__(self, scope: Scope, wrappers: list[Command], disk: Disk) -> None:
        """`wrappers` are the commands that wrap the program, the outermost first."""
        self.values = dict(os.environ) if scope.machine.local else {}
        self.inherited: set[str] = set()  # variables that were read, and that the command line does not set
        self._assigned: set[str] = set()
        self.user = ""  # set if the program runs as another user
        self.unfamiliar_wrapper = ""  # a wrapper that may run the program anywhere, with any variables
        self._why_unknown = "" if scope.machine.local else NOT_VISIBLE  # for those not in `values`
        self._unknown: dict[str, str] = {}  # single variables that are unknown, each with the reason
        for each in scope.chain():
            self._assign(each.variables, each.unexported)
            for wrapper in wrappers:
                if wrapper.scope is each:
                    self._apply_wrapper(wrapper, disk)

    def get(self, *names: str) -> str:
        """The value of the first of these variables that is set and not empty."""
        for name in names:
            self.inherited |= {name} - self._assigned
            if UNKNOWN in (value := self.values.get(name, "")):
                raise Unresolved(f"${name} is only known when the command runs")
            if name in self._unknown or (name not in self.values and self._why_unknown):
                raise Unresolved(self._unknown.get(name, self._why_unknown))
            if value:
                return value
        return ""

    def matching(self, *patterns: str) -> dict[str, str]:
        if self._why_unknown:
            raise Unresolved(self._why_unknown)
        self.inherited.update(patterns)
        names = sorted(name for name in {*self.values, *self._unknown} if fits(name, list(patterns)))
        return {name: value for name in names if (value := self.get(name))}

    def _assign(self, variables: dict[str, str], unexported: Container[str] = ()) -> None:
        for name, value in variables.items():
            if name == ALL_UNKNOWN:
                self._forget_all(f"{value} may change its variables")
            else:
                self._unknown.pop(name, None)
                self._assigned.add(name)
                self.values[name] = value
                if name in unexported:
                    self._unknown[name] = f"${name} is set but not exported"

    def _forget_all(self, why: str) -> None:
        self.values, self._unknown, self._why_unknown = {}, {}, why

    def _apply_wrapper(self, wrapper: Command, disk: Disk) -> None:
        program = wrapper.program
        options, _ = wrapper.split("-u -g -C -D -e -f -c --user --unset --chdir")
        if program in _AS_ANOTHER_USER:
            self.user = options.value("-u", "--user") or "root"
            lost = ["HOME"] if options.has("-E", "--preserve-env") else [*self.values, "HOME"]
            self._unknown.update(dict.fromkeys(lost, f"it runs as {self.user}"))
        elif program == "env" and (options.has("-i", "--ignore-environment") or "-" in options.args):
            self._forget_all("env clears its variables")
        elif program == "env":
            self._assign(dict.fromkeys(options.values("-u", "--unset"), ""))
        elif program == "aws-vault" and (profile := wrapper.after("exec")[:1]):
            self._assign({"AWS_PROFILE": profile[0], "AWS_ACCESS_KEY_ID": ""})
        elif program in ("dotenv", "env-cmd") and not options.has("-c", "-v"):
            self._load(options.values("-e", "-f", "--file") or [".env"], wrapper, disk)
        elif program not in _PLAIN_WRAPPERS and not wrapper.has_a_body:
            self._forget_all(f"{program} may change its variables")
            self.unfamiliar_wrapper = program
        elif program in ("uv", "node"):
            self._load(wrapper.values("--env-file"), wrapper, disk)

    def _load(self, files: list[str], wrapper: Command, disk: Disk) -> None:
        """Load `.env` files. Loaders disagree on whether a file overrides a variable that is already set."""
        for file in files:
            try:
                loaded = table_at(disk.settings(wrapper.scope.resolve(file), "env"))
            except Unresolved as why:
                self._forget_all(str(why))
                return
            for name, value in loaded.items():
                if self.values.setdefault(name, value) != value or "$" in value:
                    self._unknown[name] = f"${name} depends on how {file} is loaded"
