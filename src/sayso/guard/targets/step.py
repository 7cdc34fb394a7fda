"""One program of a command line, with all that is needed to work out its target."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable

from sayso.guard.command import Command, Scope, is_flag, word_at
from sayso.guard.limits import UNKNOWN
from sayso.guard.pattern import parse_pattern
from sayso.guard.rule import lines
from sayso.guard.targets.disk import MAX_FILES, Disk
from sayso.guard.targets.environment import Environment
from sayso.guard.targets.facts import Facts, Unresolved

_RELATIVE_PATH = re.compile(r"(?<![\w./])\.\.?/[\w./-]+")


class CommandStep:
    """`earlier` are the programs that come before this step on the same machine.

    Flags, variables and file patterns are passed as one string, with spaces between them.
    """

    def __init__(self, command: Command, env: Environment, disk: Disk, earlier: list[CommandStep]) -> None:
        self.command = command
        self.env = env
        self.disk = disk
        self.machine = disk.machine
        self.earlier = earlier
        self.cwd = command.scope.cwd
        self.facts = Facts()
        self.conditional = False  # whether the step may be skipped
        self.must_succeed = False  # whether `&&` follows the step
        self.script = ""  # the source of the script or task that the step runs, if any

    def flag(self, flags: str) -> str:
        """The value of the last of these flags."""
        return word_at(self.flags(flags), -1)

    def flags(self, flags: str) -> list[str]:
        names, args, found = flags.split(), self.command.args, []
        args = args[: args.index("--")] if "--" in args else args
        for arg, following in zip(args, [*args[1:], ""], strict=False):
            name, equals, value = arg.partition("=")
            if name in names and equals:
                found.append(value)
            elif name in names:
                found.append("" if is_flag(following) else following)
            elif arg[:2] in names:
                found.append(arg[2:])
        if any(UNKNOWN in value for value in found):
            raise Unresolved("it is only known when the command runs")
        return [value for value in found if value]

    def option(self, flags: str, variables: str) -> str:
        """A setting from a flag, or else from a variable."""
        return self.flag(flags) or self.env.get(*variables.split())

    def path(self, name: str) -> str:
        """Resolve a name as the program would: with its own `$HOME` and `$XDG_CONFIG_HOME`."""
        if name.startswith("~/.config/") and (folder := self.env.get("XDG_CONFIG_HOME")):
            name = folder + name.removeprefix("~/.config")
        elif name.startswith("~/"):
            name = (self.env.get("HOME") or self.machine.home) + name[1:]
        return self.machine.resolve(name, self.cwd)

    def settings(self, name: str, kind: str = "") -> object:
        return self.disk.settings(self.path(name), kind) if name else None

    def name_of(self, path: str) -> str:
        return self.machine.show(path)

    def bind_variables(self, patterns: str) -> None:
        """Passwords are left out, as a new password opens the same database."""
        found = self.env.matching(*patterns.split())
        self.facts.bind({name: value for name, value in found.items() if not is_password(name)})

    def bind_files(self, *names: str, needed: bool = True) -> None:
        for path in map(self.path, names):
            if (digest := self.disk.digest(path)) is None and needed:
                raise Unresolved(f"{self.name_of(path)} is not there")
            self.facts.bind(path, digest)

    def show_file(self, label: str, name: str) -> None:
        self.bind_files(name)
        self.facts.show(label, name)

    def bind_folder(self, folder: str, *patterns: str) -> list[str]:
        """Bind the files that match, there and in the folders and files that they name by relative paths."""
        queue, files = [folder], []
        for each in queue:  # the paths that a file names join the queue
            for path in self.disk.matching(each, *patterns) if self.disk.is_folder(each) else [each]:
                self.bind_files(path)
                files.append(path)
                names = _RELATIVE_PATH.findall(self.machine.read(path) or "")
                named = {self.machine.resolve(name, posixpath.dirname(path)) for name in names}
                queue += sorted(filter(self.disk.has, named - {*queue}))
            if len(files) > MAX_FILES:
                raise Unresolved(f"{self.name_of(folder)} leads to too many files")
        return files

    def give_up_after(self, patterns: str) -> None:
        """Give up if an earlier command, or a script that it runs, matches one of these patterns."""
        self.give_up_after_script(patterns)
        for step in self.earlier:
            if step.matches(patterns):
                raise _changed_by(step)

    def after_switches(
        self, patterns: str, current: str, kept_in: Callable[[CommandStep], str] | None = None, flag: str = ""
    ) -> str:
        """The value of a setting after the earlier commands that match `patterns` have switched it.

        Each such command sets it to the value of its `flag`, or else to its last word. `kept_in` gives the
        file in which a step keeps the setting, as a switch that is kept in another file does not count.
        """
        self.give_up_after_script(patterns)
        for step in self.earlier:
            if step.matches(patterns) and (not kept_in or kept_in(step) == kept_in(self)):
                current = self.after_switch(step, current, step.flag(flag) or _final_operand(step.command))
        return current

    def after_switch(self, step: CommandStep, before: str, after: str) -> str:
        """Return `after`, and show `before` as well if this step would run after a failed switch."""
        if step.conditional or after in ("", "-") or UNKNOWN in after:
            raise _changed_by(step)
        if not step.must_succeed and before != after:
            self.facts.show(f"If the switch to {after} fails", before or "the default")
        return after

    def matches(self, patterns: str) -> bool:
        """`patterns` holds a pattern on each line, in the notation of the rules."""
        return any(parse_pattern(line).match(self.command) is not None for line in lines(patterns))

    def give_up_after_script(self, patterns: str) -> None:
        scope = Scope(self.machine, self.cwd)
        self.machine.spend(len(self.earlier) // 10)
        for step in (step for step in self.earlier if step.script):
            self.machine.spend(len(step.script) // 200)
            for pattern in map(parse_pattern, lines(patterns)):
                programs = "|".join(map(re.escape, pattern.programs))
                mentions = re.findall(rf"\b(?:{programs}) [^\n;&|]{{0,200}}", step.script)
                if any(pattern.match(Command(line.split(), scope)) is not None for line in mentions):
                    raise _changed_by(step)


def _changed_by(step: CommandStep) -> Unresolved:
    return Unresolved(f"{step.command.program} may change it earlier in this command line")


def _final_operand(command: Command) -> str:
    """The last argument, unless it is a flag or may be the value of one."""
    is_value = len(command.words) - 1 in command.flag_value_indexes
    return command.word(-1) if command.args[-1:] == command.words[-1:] and not is_value else ""


def is_password(name: str) -> bool:
    if not re.search("(?i)pass|pw|psk|mnemonic|phrase", name):  # the scrubber is slow to import
        return False
    from sayso.scrub.names import meaning

    found = meaning(name)
    return bool(found and found[0] == "password")
