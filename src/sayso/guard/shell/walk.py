"""Follows a script as the shell would, and collects every command that it might run."""

from __future__ import annotations

import os

from sayso.guard.command import FORK_BOMB, REDIRECT, Command, Scope, quote
from sayso.guard.limits import UNKNOWN, UNKNOWN_OUTPUT, TooComplex
from sayso.guard.machine import Machine
from sayso.guard.shell import output, wrappers
from sayso.guard.shell.expansion import Expander
from sayso.guard.shell.parser import parse
from sayso.guard.shell.tree import ParseError, Pipeline, Stage, Substitution, unquoted_start

TYPE_CHECKING = False
if TYPE_CHECKING:  # `collections` is slow to import
    from collections.abc import Callable

_MAX_DEPTH = 50
_COMMAND_COST = 500  # in characters, so that some thousands of commands are followed
_DECLARERS = ("export", "declare", "local", "readonly", "typeset")
_SHELLS = ("sh", "bash", "zsh", "dash", "ksh", "ash", "fish", "csh", "tcsh", "mksh")
_PUNCTUATION = str.maketrans(dict.fromkeys(";&|()`", "\n") | dict.fromkeys("\"'\\"))
_MAX_UNPARSED_WORDS = 12  # how many words a command is taken to have, in text that does not parse


class Walk(Expander):
    """Calls `visit` with each command, in the state that the commands before it leave.

    `visit` returns whether it has decided on the command. If it has not, and the program is unfamiliar, the
    arguments are searched for a wrapped command. A method that returns `str | None` returns what would be
    printed, or None if that is unknown.
    """

    def __init__(self, visit: Callable[[Command], bool]) -> None:
        super().__init__()
        self.visit = visit
        self.depth = 0
        self.conditions = 0  # how many conditions decide whether the current command runs
        self.maybe_changed: list[tuple[Scope, str, str]] = []  # set under a condition, with old values
        self.windows_command = ""  # how the first Windows command in a bash script begins
        self.aliases: dict[str, str] = {}
        self.functions: dict[Machine, dict[str, Stage]] = {}  # a remote shell does not inherit them
        self.calling: list[Stage] = []  # the functions that are being followed

    def follow(self, text: str, scope: Scope, *, powershell: bool) -> None:
        """Follow a command line as an agent gave it."""
        read = self.powershell if powershell else self.bash
        read(text.replace(UNKNOWN, "").removeprefix("\ufeff"), scope)

    def bash(self, text: str, scope: Scope, stdin: str | None = None) -> str | None:
        self.spend(len(text))
        outer, self.windows_command, start = self.windows_command, "", scope.child()
        printed = None
        try:
            printed = self.script(parse(text), scope, stdin)
        except ParseError:
            if "]::" in text:  # a call such as [IO.Directory]::Delete(…)
                self.windows_command = "[" + text.partition("]::")[0].rpartition("[")[2]
            self._follow_unparsed(text, scope)
        if self.windows_command:  # an agent's "shell" tool does not always say which shell it is
            self._again_as_powershell(text, self.windows_command, start)
        self.windows_command = outer
        return printed

    def powershell(self, text: str, scope: Scope) -> set[str]:
        """Follow a script, and return the first word of each of its commands."""
        from sayso.guard.shell.powershell import PowerShell

        return PowerShell(self.visit, self.run, self.spend).follow(text, scope)

    def script(self, pipelines: list[Pipeline], scope: Scope, stdin: str | None) -> str | None:
        self._descend()
        printed, before = [], ""
        for pipeline in pipelines:
            text, in_subshell = stdin, len(pipeline.stages) > 1 or pipeline.end == "&"
            conditional = before == "||" or (before == "&&" and pipeline.end != "&&")
            if conditional:
                self.conditions += 1
            for stage in pipeline.stages:
                text = self._stage(stage, scope.child() if in_subshell else scope, text, pipeline.end)
            if conditional:
                self.conditions -= 1
            while self.maybe_changed and not self.conditions:
                self._make_unknown(*self.maybe_changed.pop())
            printed.append(text)
            before = pipeline.end
        self.depth -= 1
        if all(text is None for text in printed):
            return None
        combined = "".join(UNKNOWN_OUTPUT + "\n" if text is None else text for text in printed)
        self.spend(len(combined))
        return combined

    def substitute(self, part: Substitution, scope: Scope) -> str:
        printed = self.script(part.script, scope.child(), None)
        if part.as_file:
            path = f"/dev/fd/{len(scope.machine.written)}"
            scope.machine.written[path] = printed
            return path
        return UNKNOWN_OUTPUT if printed is None else printed.rstrip("\n")

    def run(self, command: Command) -> str | None:
        """Visit a command, and whatever it runs in turn."""
        self._descend()
        self.spend(_COMMAND_COST + sum(len(arg) + 20 for arg in command.args) + len(command.stdin or ""))
        decided = self.visit(command)
        printed = output.printed_by(command)
        output.note_effects(command)
        if command.program in _SHELLS or command.program in ("eval", "source", "."):
            printed = self._shell(command)
        elif command.program in ("pwsh", "powershell", "cmd"):
            from sayso.guard.shell.powershell import script_of

            self.powershell(script_of(command), command.scope.child())
        elif "/" in command.path and _is_shell(text := _written_script(command, command.path) or ""):
            self.bash(text, _with_parameters(command.scope, command.args))
        for inner in wrappers.unwrap(command) or ([] if decided else wrappers.guess(command)):
            printed = self.run(inner)
        self.spend(len(printed or ""))
        self.depth -= 1
        return printed

    def _again_as_powershell(self, text: str, first: str, scope: Scope) -> None:
        if not any(program.startswith(first) for program in self.powershell(text, scope)):
            self.powershell(text[max(text.find(first), 0) :], scope)  # bash's quoting hid the command

    def _descend(self) -> None:
        self.depth += 1
        if self.depth > _MAX_DEPTH:
            raise TooComplex

    def _stage(self, stage: Stage, scope: Scope, stdin: str | None, end: str) -> str | None:
        outputs = []
        for redirect in stage.redirects:
            target = self.text(redirect.target, scope)
            if redirect.operator.startswith("<<"):
                stdin = target
            elif redirect.operator == "<":
                stdin = output.contents(target, scope)
            elif not (redirect.operator.endswith("&") and target.strip("-0123456789") == ""):
                outputs.append((redirect.operator, target))
        if stage.kind:
            printed = self._compound(stage, scope, stdin)
        else:
            printed = self._simple(stage, scope, stdin, end)
        is_bare = not (stage.kind or stage.words or stdin)  # as in `> file`, which empties it
        for operator, target in outputs:
            if target != "/dev/null":
                self.visit(Command([REDIRECT, operator, "--", target], scope, "" if is_bare else printed))
                self.spend(output.note_write(scope, target, printed, append=operator.endswith(">>")))
        return printed

    def _compound(self, stage: Stage, scope: Scope, stdin: str | None) -> str | None:
        head = [argument for word in stage.words for argument in self.arguments(word, scope)]
        if stage.kind == "function":
            self.functions.setdefault(scope.machine, {})["".join(head)] = stage
            return ""
        if stage.kind in ("(", "{"):
            return self.script(stage.body, scope.child() if stage.kind == "(" else scope, stdin)
        self.conditions += 1
        if stage.kind == "for" and head:
            printed = []
            for value in head[2:] or [UNKNOWN_OUTPUT]:
                scope.variables[head[0]] = value
                printed.append(self.script(stage.body, scope, stdin))
        elif stage.kind == "while" and stdin and _reads_lines(stage):
            printed = [self.script(stage.body, scope, line) for line in stdin.splitlines()]
        else:
            printed = [self.script(stage.body, scope, stdin)]
        self.conditions -= 1
        return "".join(filter(None, printed)) or None

    def _simple(self, stage: Stage, scope: Scope, stdin: str | None, end: str) -> str | None:
        argv: list[str] = []
        assignments = []
        for word in stage.words:
            name, equals, _ = unquoted_start(word).partition("=")
            if equals and name.removesuffix("+").isidentifier() and (not argv or argv[0] in _DECLARERS):
                assignments.append((name, self.text(word, scope).partition("=")[2]))
            else:
                argv += self.arguments(word, scope)
        if not argv or argv[0] in _DECLARERS:
            for name, value in assignments:
                self._assign(name, value, scope)
            return stdin if not stage.words else ""
        if assignments and argv[0] != "read":
            scope = scope.child()
            for name, value in assignments:
                scope.assign(name, value)
        return self._call(Command(argv, scope, stdin), end)

    def _assign(self, name: str, value: str, scope: Scope) -> None:
        earlier = scope.assigned(name.removesuffix("+"))
        if name.endswith("+"):
            name, value = name[:-1], f"{earlier or ''} {value}".lstrip()
            self.spend(len(value))
        scope.assign(name, value)
        if self.conditions and earlier and earlier != value:
            self.maybe_changed.append((scope, name, earlier))

    def _make_unknown(self, scope: Scope, name: str, earlier: str) -> None:
        """Mark a variable as unknown. Values that may be command lines stay in it, for `eval` to follow."""
        scripts = [value for value in (earlier, scope.variables[name]) if " " in value]
        scope.variables[name] = "\n".join([f"{UNKNOWN}${name}", *scripts])
        self.spend(len(scope.variables[name]))

    def _call(self, command: Command, end: str) -> str | None:
        """Follow a function, an alias, a builtin or a program. `end` is the operator that comes after it."""
        scope, name = command.scope, command.path
        if _is_windows(command):
            self.windows_command = self.windows_command or name
            return None
        function = self.functions.get(scope.machine, {}).get(name)
        if function in self.calling and end == "&":
            self.visit(Command([FORK_BOMB], scope))
        elif function and function not in self.calling:
            self.calling.append(function)
            self.script(function.body, _with_parameters(scope, command.args), command.stdin)
            self.calling.pop()
        if name in ("builtin", "command") and command.args[:1] == ["cd"]:
            command, name = Command(command.args, scope), "cd"
        if name in ("cd", "pushd", "popd"):
            _change_folder(command, may_fail=end not in ("&&", "||"))
            return ""
        if name == "read":
            _read(command)
            return ""
        if name == "alias":
            self.aliases.update(word.partition("=")[::2] for word in command.words)
        elif expansion := self.aliases.pop(name, ""):  # an alias is not expanded within itself
            self.bash(" ".join([expansion, *map(quote, command.args)]), scope, command.stdin)
            self.aliases[name] = expansion
        if name == "unset":
            scope.variables.update(dict.fromkeys(command.words, ""))
        return self.run(command)

    def _shell(self, command: Command) -> str | None:
        """Follow the script that a shell, `eval` or `source` is given."""
        scope, stdin = command.scope, command.stdin
        if command.program == "eval":
            return self.bash(" ".join(command.args), scope, stdin)
        options, operands = command.split("-o -O --rcfile --init-file")
        if options.has("-n"):
            return None
        if options.has("-c", "--command") and operands:
            return self.bash(operands[0], _with_parameters(scope, operands[2:]), stdin)
        if options.has("-s") or operands[:1] in ([], ["/dev/stdin"]):
            return self.bash(stdin or "", _with_parameters(scope, operands))
        inner = scope if command.program in ("source", ".") else _with_parameters(scope, operands[1:])
        if text := _written_script(command, operands[0]):
            return self.bash(text, inner, stdin)
        return None if inner is scope else self.run(Command(operands, scope, stdin))

    def _follow_unparsed(self, text: str, scope: Scope) -> None:
        """In text that does not parse, any word but a flag may start a command."""
        for line in text.translate(_PUNCTUATION).splitlines():
            words = line.replace("$", UNKNOWN + "$").replace(">", " > ").split()
            words = [scope.machine.home + word[1:] if word[0] == "~" else word for word in words]
            for n, word in enumerate(words):
                if word == ">":
                    self.visit(Command([REDIRECT, ">>", "--", *words[n + 1 : n + 2]], scope))
                elif n == 0 or not word.startswith("-"):
                    self._call(Command(words[n : n + _MAX_UNPARSED_WORDS], scope), "&&")


def _is_windows(command: Command) -> bool:
    """Whether the command is a cmdlet, such as `Remove-Item`, or belongs to cmd.exe."""
    verb, dash, noun = command.program.partition("-")
    if dash and noun.isalnum() and command.path[len(verb) + 1 :][:1].isupper() and "/" not in command.path:
        return True
    if command.program in ("rm", "rmdir"):
        return any(arg.lower() in ("-recurse", "/s") for arg in command.args)
    return command.program in ("del", "erase", "rd", "ri", "remove-item", "robocopy", "gci", "iex")


def _reads_lines(loop: Stage) -> bool:
    return bool(loop.body) and "read" in map(unquoted_start, loop.body[0].stages[0].words)


def _read(command: Command) -> None:
    names = command.operands("-d -n -p -t -u -N") or ["REPLY"]
    fields = (command.stdin or "").partition("\n")[0].split(None, len(names) - 1)
    for n, name in enumerate(names):
        command.scope.variables[name] = fields[n] if n < len(fields) else UNKNOWN_OUTPUT


def _written_script(command: Command, path: str) -> str | None:
    """The text of a script that the command line itself wrote."""
    return command.scope.machine.written.get(command.scope.resolve(path))


def _is_shell(script: str) -> bool:
    return bool(script) and (not script.startswith("#!") or "sh" in script.partition("\n")[0])


def _with_parameters(scope: Scope, args: list[str]) -> Scope:
    inner = scope.child()
    inner.variables.update({str(n): arg for n, arg in enumerate(args[:9], 1)})
    inner.variables["@"] = inner.variables["*"] = " ".join(args)
    return inner


def _change_folder(command: Command, *, may_fail: bool) -> None:
    scope, machine = command.scope, command.scope.machine
    folder = command.words[0] if command.words else machine.home
    if command.program == "popd" or folder == "-":
        folder = scope.value("OLDPWD")
    path = scope.resolve(folder)
    # After `cd missing; rm -rf *` the shell is still where it was.
    missing = machine.readable and not (UNKNOWN in path or path in machine.folders or os.path.isdir(path))
    scope.enter(f"{UNKNOWN}{folder}?" if may_fail and missing else folder)
