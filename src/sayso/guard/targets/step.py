"""One program of a command line, with all that a reader needs in order to work out its target."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable
from functools import cache

from sayso.guard.command import Command, is_flag
from sayso.guard.limits import UNKNOWN
from sayso.guard.pattern import Pattern
from sayso.guard.rule import lines
from sayso.guard.scope import Scope
from sayso.guard.targets.disk import MOST_FILES, Disk
from sayso.guard.targets.environment import Environment
from sayso.guard.targets.facts import Facts, Unknown
from sayso.scrub.names import meaning

_FOLDER_ABOVE = re.compile(r"(?<![\w./])\.\.?/[\w./-]+")


class Step:
    """`earlier` are the programs that come before it on the same machine."""

    def __init__(self, command: Command, env: Environment, disk: Disk, earlier: list[Step]) -> None:
        self.command = command
        self.env = env
        self.disk = disk
        self.earlier = earlier
        self.cwd = command.scope.cwd
        self.facts = Facts()
        self.conditional = False  # whether it may not run at all
        self.must_succeed = False  # whether what follows runs only if it does
        self.script = ""  # the text that defines it, if it is a script or a task

    def flag(self, flags: str) -> str:
        """The value of the last of these flags."""
        return "".join(self.flags(flags)[-1:])

    def flags(self, flags: str) -> list[str]:
        names, args, found = flags.split(), self.command.args, []
        args = args[: args.index("--")] if "--" in args else args
        for arg, following in zip(args, [*args[1:], ""], strict=False):
            name, equals, value = arg.partition("=")
            if name in names:
                found.append(value if equals else "" if is_flag(following) else following)
            elif arg[:2] in names:
                found.append(arg[2:])
        if any(UNKNOWN in value for value in found):
            raise Unknown("it is only known when the command runs")
        return [value for value in found if value]

    def given(self, flags: str, variables: str) -> str:
        """A setting from a flag, or else from a variable."""
        return self.flag(flags) or self.env.get(*variables.split())

    def path(self, name: str) -> str:
        if name.startswith("~/.config/") and (folder := self.env.get("XDG_CONFIG_HOME")):
            name = folder + name.removeprefix("~/.config")
        elif name.startswith("~/"):
            name = (self.env.get("HOME") or self.disk.place.home) + name[1:]
        return self.disk.place.resolve(name, self.cwd)

    def settings(self, name: str, kind: str = "") -> object:
        return self.disk.settings(self.path(name), kind) if name else None

    def name_of(self, path: str) -> str:
        return self.disk.place.show(path)

    def bind_variables(self, patterns: str) -> None:
        """Passwords are left out: a new one opens the same database."""
        found = self.env.matching(*patterns.split())
        self.facts.bind({name: value for name, value in found.items() if not is_password(name)})

    def bind_file(self, path: str, *, needed: bool = True) -> None:
        if (digest := self.disk.digest(path)) is None and needed:
            raise Unknown(f"{self.name_of(path)} is not there")
        self.facts.bind(path, digest)

    def bind_folder(self, folder: str, *patterns: str) -> list[str]:
        """Bind the files that match, there and in the folders and files that they name by relative paths."""
        waiting, files = [folder], []
        for each in waiting:  # it grows
            for path in self.disk.matching(each, *patterns) if self.disk.is_folder(each) else [each]:
                self.bind_file(path)
                files.append(path)
                names = _FOLDER_ABOVE.findall(self.disk.place.read(path) or "")
                named = {self.disk.place.resolve(name, posixpath.dirname(path)) for name in names}
                waiting += sorted(filter(self.disk.has, named - {*waiting}))
            if len(files) > MOST_FILES:
                raise Unknown(f"{self.name_of(folder)} leads to too many files")
        return files

    def unless_after(self, patterns: str) -> None:
        """Give up if an earlier command, or a script that it runs, matches one of these patterns."""
        self.unless_in_a_script(patterns)
        for step in self.earlier:
            if step.matches(patterns):
                raise Unknown(f"{step.command.program} may change it earlier in this command line")

    def switched(
        self, patterns: str, current: str, *, kept_in: Callable[[Step], str] | None = None, flag: str = ""
    ) -> str:
        """A setting, after the earlier commands that match and so change it to their `flag` or last word.

        `kept_in` gives where a step keeps the setting, as a switch in another place does not count.
        """
        self.unless_in_a_script(patterns)
        for step in self.earlier:
            if step.matches(patterns) and (not kept_in or kept_in(step) == kept_in(self)):
                words, args = step.command.words, step.command.args
                is_plain = words and args[-1] == words[-1] and len(words) - 1 not in step.command.after_a_flag
                current = self.after_switch(step, current, step.flag(flag) or (words[-1] if is_plain else ""))
        return current

    def after_switch(self, step: Step, before: str, after: str) -> str:
        if step.conditional or after in ("", "-") or UNKNOWN in after:
            raise Unknown(f"{step.command.program} may change it earlier in this command line")
        if not step.must_succeed and before != after:
            self.facts.show(f"If the switch to {after} fails", before or "the default")
        return after

    def matches(self, patterns: str) -> bool:
        """`patterns` holds one a line, in the notation of the rules."""
        return any(pattern.match(self.command) is not None for pattern in _compiled(patterns))

    def unless_in_a_script(self, patterns: str) -> None:
        scope = Scope(self.disk.place, self.cwd)
        self.disk.place.spend(len(self.earlier) // 10)
        for step in (step for step in self.earlier if step.script):
            self.disk.place.spend(len(step.script) // 200)
            for pattern in _compiled(patterns):
                programs = "|".join(map(re.escape, pattern.programs))
                mentions = re.findall(rf"\b(?:{programs}) [^\n;&|]{{0,200}}", step.script)
                if any(pattern.match(Command(line.split(), scope)) is not None for line in mentions):
                    raise Unknown(f"{step.command.program} may change it earlier in this command line")


def is_password(name: str) -> bool:
    found = meaning(name)
    return bool(found and found[0] == "password")


@cache
def _compiled(patterns: str) -> list[Pattern]:
    return [Pattern(line) for line in lines(patterns)]
