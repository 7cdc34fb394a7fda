"""Follows a command line as the shell would, and collects every command that it might run."""

from __future__ import annotations

from sayso.guard.bodies import body_of
from sayso.guard.command import FORK_BOMB, REDIRECT, UNREAD, Command, Excerpt, Place, Scope, quote, word_at
from sayso.guard.limits import UNKNOWN, UNKNOWN_OUTPUT, TooComplex
from sayso.guard.machine import inside
from sayso.guard.names import VIRTUAL_ENVIRONMENTS
from sayso.guard.programs import INERT, stays_local
from sayso.guard.shell import builtins, conditions, output, wrappers
from sayso.guard.shell.flow import Flow
from sayso.guard.shell.lexer import Lexer
from sayso.guard.shell.parser import parse
from sayso.guard.shell.tree import ParseError, Stage, Substitution, unquoted_start

TYPE_CHECKING = False
if TYPE_CHECKING:  # `collections` is slow to import
    from collections.abc import Callable

_COMMAND_COST = 500  # in characters, so that some thousands of commands are followed
_FILES_BUDGET = 1_000_000  # in characters, for all the files that one command line runs
_DECLARERS = ("export", "declare", "local", "readonly", "typeset")
_SHELLS = ("sh", "bash", "zsh", "dash", "ksh", "ash", "fish", "csh", "tcsh", "mksh")
_ON_WINDOWS = ("del", "erase", "rd", "ri", "remove-item", "robocopy", "gci", "iex", "move", "copy", "xcopy")
_PUNCTUATION = str.maketrans(dict.fromkeys(";&|()`", "\n") | dict.fromkeys("\"'\\"))
_MAX_UNPARSED_WORDS = 12  # how many words a command is taken to have, in text that does not parse


class Walk(Flow):
    """Calls `visit` with each command, in the state that the commands before it leave.

    `visit` returns whether it has decided on the command. If it has not, and the program is unfamiliar, the
    arguments are searched for a wrapped command. A script or a task is visited after the commands in it.
    """

    def __init__(self, visit: Callable[[Command], bool]) -> None:
        super().__init__()
        self._on_command = visit
        self.visits = 0
        self.gave_up = False  # on a file that was too much to follow
        self.doubts = 0  # how many commands and parts of files were not understood
        self.files_budget_left = _FILES_BUDGET
        self.windows_command = ""  # how the first Windows command in a bash script begins
        self.constants: set[tuple[Scope, str]] = set()  # the variables that refuse a new value
        self.aliases: dict[str, str] = {}
        self.calling: list[Stage] = []  # the functions that are being followed
        self.shadowed: list[dict[str, str]] = []  # for each of them, what its local variables hide
        self.traps: list[tuple[str, Scope, Place | None]] = []  # those of the shells that have not ended

    def follow(self, text: str, scope: Scope, *, powershell: bool) -> None:
        """Follow a command line as an agent gave it."""
        read = self.powershell if powershell else self.new_shell
        read(text.replace(UNKNOWN, "").removeprefix("\ufeff"), scope)

    def visit(self, command: Command) -> bool:
        command.place = command.place or self.place
        decided = self._on_command(command)
        self.visits += 1
        self.doubts += command.is_ignored
        return decided

    def new_shell(
        self, text: str, scope: Scope, stdin: str | None = None, place: Place | None = None
    ) -> str | None:
        """Follow a script, and then its traps, which read their variables when it ends."""
        start, may_have_left, self.may_have_left = len(self.traps), self.may_have_left, set()
        printed = self.bash(text, scope, stdin, place)
        self.may_have_left = may_have_left
        outer = self.place
        for script, trap_scope, trap_place in self.traps[start:]:
            self.leaving, self.place = "", trap_place
            self.bash(script, trap_scope)
        del self.traps[start:]
        self.leaving, self.place = "", outer
        return printed

    def bash(
        self, text: str, scope: Scope, stdin: str | None = None, place: Place | None = None
    ) -> str | None:
        self.spend(len(text))
        outer, self.windows_command, start = self.windows_command, "", scope.child()
        printed = None
        try:
            printed = self.script(parse(text, place), scope, stdin)
        except ParseError:
            self.doubts += 1
            if "]::" in text:  # a call such as [IO.Directory]::Delete(…)
                self.windows_command = "[" + text.partition("]::")[0].rpartition("[")[2]
            if not self.place:  # in a file, a guess is no evidence
                self._follow_unparsed(text, scope)
        if self.windows_command:  # an agent's "shell" tool does not always say which shell it is
            self._again_as_powershell(text, self.windows_command, start)
        self.windows_command = outer
        return printed

    def powershell(self, text: str, scope: Scope) -> set[str]:
        """Follow a script, and return the first word of each of its commands."""
        from sayso.guard.shell.powershell import PowerShell

        return PowerShell(self.visit, self.run, self.spend).follow(text, scope)

    def substitute(self, part: Substitution, scope: Scope) -> str:
        printed = self.subshell(part.script, scope, None)
        if part.as_file:
            path = f"/dev/fd/{len(scope.machine.written)}"
            scope.machine.written[path] = printed
            return path
        return UNKNOWN_OUTPUT if printed is None else printed.rstrip("\n")

    def run(self, command: Command) -> str | None:
        """Visit a command, and whatever it runs in turn."""
        if command.path == UNREAD:
            self.doubts += 1
            return None
        self.descend()
        self.spend(_COMMAND_COST + sum(len(arg) + 20 for arg in command.args) + len(command.stdin or ""))
        outer, self.place = self.place, command.place or self.place
        printed = self._shell(command) if isinstance(command, Excerpt) else self._program(command)
        self.spend(len(printed or ""))
        self.depth -= 1
        self.place = outer
        return printed

    def _program(self, command: Command) -> str | None:
        printed = self.follow_body(command)
        decided = self.visit(command)
        printed = printed if command.has_a_body else output.printed_by(command)
        output.note_effects(command)
        inner = [] if command.is_understood else wrappers.unwrap(command)
        inner = inner or ([] if decided or command.is_understood else wrappers.guess(command))
        if command.program in _SHELLS or command.program in ("eval", "source", "."):
            printed = printed if command.has_a_body else self._shell(command)
        elif command.program in ("pwsh", "powershell", "cmd"):
            from sayso.guard.shell.powershell import script_of

            self.doubts += 1
            self.powershell(script_of(command), command.scope.child())
        elif not (decided or command.has_a_body):
            self.doubts += not _is_understood(command, inner)
        for each in inner:
            printed = self.run(each)
        return printed

    def stage(self, stage: Stage, scope: Scope, stdin: str | None, end: str) -> str | None:
        outputs = []
        for redirect in stage.redirects:
            target = self.text(redirect.target, scope)
            if redirect.operator.startswith("<<"):
                stdin = target
            elif redirect.operator == "<":
                stdin = output.contents(target, scope)
            elif not (redirect.operator.endswith("&") and target.strip("-0123456789") == ""):
                outputs.append((redirect.operator, target))
        printed = self.compound(stage, scope, stdin) if stage.kind else self._simple(stage, scope, stdin, end)
        is_bare = not (stage.kind or stage.words or stdin)  # as in `> file`, which empties it
        for operator, target in outputs:
            if target != "/dev/null":
                self.visit(Command([REDIRECT, operator, "--", target], scope, "" if is_bare else printed))
                self.spend(output.note_write(scope, target, printed, append=operator.endswith(">>")))
        return printed

    def follow_body(self, command: Command) -> str | None:
        """Follow the script or task that a command runs, if it runs one."""
        try:
            body = body_of(command)
        except (TooComplex, RecursionError):
            body = None
        if body is None:
            return None
        command.has_a_body, doubts, count = True, self.doubts, self.visits
        machine = command.scope.machine
        files = {part.place.path for part in body if part.place}
        machine.has_run_a_file |= bool(files)
        may_be_edited = any(file in machine.filtered or file in machine.moved for file in files)
        printed = [
            self._enter_file(part) if part.place and not self.place else self.run(part) for part in body
        ]
        is_empty = self.visits == count and any(isinstance(part, Excerpt) for part in body)
        self.doubts += may_be_edited
        command.is_understood = doubts == self.doubts and not is_empty
        return printed[0] if len(printed) == 1 else None

    def _enter_file(self, part: Command) -> str | None:
        """Files have a budget of their own. What is beyond it is left unread, which is no reason to ask."""
        counters = self.depth, self.conditions, self.loops
        calls, traps, budget_left = len(self.calling), len(self.traps), self.budget_left
        self.budget_left = self.files_budget_left
        try:
            self.spend(0)
            return self.run(part)
        except (TooComplex, RecursionError):
            self.depth, self.conditions, self.loops = counters
            del self.calling[calls:], self.shadowed[calls:], self.traps[traps:]
            self.place, self.leaving, self.doubts, self.gave_up = None, "", self.doubts + 1, True
            return None
        finally:
            self.files_budget_left, self.budget_left = self.budget_left, budget_left

    def _again_as_powershell(self, text: str, first: str, scope: Scope) -> None:
        if not any(program.startswith(first) for program in self.powershell(text, scope)):
            self.powershell(text[max(text.find(first), 0) :], scope)  # bash's quoting hid the command

    def _simple(self, stage: Stage, scope: Scope, stdin: str | None, end: str) -> str | None:
        argv: list[str] = []
        assignments = []
        for word in stage.words:
            name, equals, _ = unquoted_start(word).partition("=")
            if equals and name.removesuffix("+").isidentifier() and (not argv or argv[0] in _DECLARERS):
                assignments.append((name, self.text(word, scope).partition("=")[2]))
            else:
                argv += self.arguments(word, scope)
        self.outcome = None
        if not argv or argv[0] in _DECLARERS:
            self._set_variables(argv, assignments, scope)
            return stdin if not stage.words else ""
        if assignments and argv[0] not in ("read", "cd"):
            scope = scope.child()
            for name, value in assignments:
                scope.assign(name, value)
        printed = self._call(command := Command(argv, scope, stdin), end)
        self.outcome = conditions.outcome_of(command, trusts_values=self.trusts_values)
        if argv[0] == "getopts":
            self.outcome = builtins.next_option(command) if self.trusts_values else None
            if self.outcome is None:
                builtins.forget_names_in(f"{command.word(1)} OPTARG OPTIND", scope)
        return printed

    def _set_variables(self, argv: list[str], assignments: list[tuple[str, str]], scope: Scope) -> None:
        """`argv` is empty, or one of the `_DECLARERS` with its flags and its bare names."""
        declarer, names = word_at(argv, 0), [*argv[1:], *(name for name, _ in assignments)]
        for name in names if declarer == "local" and self.shadowed else ():
            self.shadowed[-1].setdefault(name, scope.assigned(name) or "")
        for name, value in assignments:
            if (scope, name) not in self.constants:
                self.assign(name, value, scope)
        if declarer == "export" or "-x" in argv:
            for name in filter(str.isidentifier, names):
                inherited = scope.machine.setting(name) if scope.assigned(name) is None else ""
                scope.variables[name] = inherited or scope.value(name)
                scope.unexported.discard(name)
        if declarer == "readonly" or "-r" in argv:
            self.constants.update((scope, name) for name in names if not self.calling)

    def _call(self, command: Command, end: str) -> str | None:
        """Follow a function, an alias, a builtin or a program. `end` is the operator that comes after it."""
        scope, name = command.scope, command.path
        if _is_windows(command):
            self.windows_command = self.windows_command or name.rpartition("{")[2]
            return None
        function = self.functions.get(scope.machine, {}).get(name)
        if function in self.calling and end == "&":
            self.visit(Command([FORK_BOMB], scope))
        elif function and function not in self.calling:
            printed = self._function(function, command)
            if self.place:  # in a command line, its definition may have been skipped
                return printed
        if name in ("builtin", "command") and command.args[:1] == ["cd"]:
            command, name = Command(command.args, scope), "cd"
        if name in ("cd", "pushd", "popd"):
            builtins.change_folder(command, may_fail=end not in ("&&", "||"))
            return ""
        builtins.change_variables(command)
        if name in ("read", "exit", "return", "break", "continue"):
            self.leave(name if name != "read" else "")
            return ""
        if name == "set" and ({"-a", "+a", "allexport"} & {*command.args} or command.has("-a")):
            self.exports_all = not {"+a", "+o"} & {*command.args}
        elif name == "trap":
            self._set_trap(command)
        elif name == "alias":
            self.aliases.update(word.partition("=")[::2] for word in command.words)
        elif expansion := self.aliases.pop(name, ""):  # an alias is not expanded within itself
            self.bash(" ".join([expansion, *map(quote, command.args)]), scope, command.stdin)
            self.aliases[name] = expansion
        return self.run(command)

    def _set_trap(self, trap: Command) -> None:
        """It may be set off before its variables change, so it is also followed with their present values."""
        text, scopes = trap.word(0), [trap.scope]
        names = filter(None, (Lexer(piece.lstrip("{")).name() for piece in text.split("$")[1:]))
        # A lone word names a function, which may read variables that are not set yet.
        if " " in text and all(UNKNOWN not in trap.scope.value(name) for name in names):
            scopes.append(trap.scope.as_it_is_now())
        self.traps += [(text, scope, self.place) for scope in scopes]

    def _function(self, function: Stage, command: Command) -> str | None:
        scope, parameters = command.scope, command.scope.parameters
        self.calling.append(function)
        self.shadowed.append({})
        scope.parameters, outer, start = command.args, set(self.may_have_left), len(self.maybe_skipped)
        printed = self.script(function.body, scope, command.stdin)
        self.rejoin(outer, start)
        scope.parameters = parameters
        scope.variables.update(self.shadowed.pop())
        self.calling.pop()
        self.leaving = "exit" if self.leaving == "exit" and self.place else ""
        return printed

    def _shell(self, command: Command) -> str | None:
        """Follow the script that a shell or `eval` is given."""
        scope, stdin = command.scope, command.stdin
        place = command.place if isinstance(command, Excerpt) else None
        if command.program == "eval":
            printed = self.bash(" ".join(command.args), scope, stdin, place)
            self.leaving = ""
            return printed
        options, operands = command.split("-o -O --rcfile --init-file")
        inner = scope.for_a_new_shell()
        if options.has("-n"):
            return None
        if options.has("-c", "--command") and operands:
            inner.parameters = operands[2:]
            return self.new_shell(operands[0], inner, stdin, place)
        if options.has("-s") or operands[:1] in ([], ["/dev/stdin"]):
            inner.parameters = operands
            self.doubts += stdin is None
            return self.new_shell(stdin or "", inner)
        if command.program in ("source", "."):
            self.doubts += not operands[0].endswith(VIRTUAL_ENVIRONMENTS)
            return None
        path = operands[0] if "/" in operands[0] or "." in operands[0] else f"./{operands[0]}"
        return self.run(Command([path, *operands[1:]], scope, stdin))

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


def _is_understood(command: Command, inner: list[Command]) -> bool:
    """Whether all that a command does is in plain sight, if that holds for the `inner` ones that it runs."""
    machine = command.scope.machine
    if not command.place or command.program in INERT:
        return bool(command.place)
    if inner:
        return wrappers.is_known(command.program) and all(each.scope.machine is machine for each in inner)
    if UNKNOWN in "".join(command.args) or not stays_local(command.program, command.words):
        return False
    paths = [command.scope.resolve(word) for word in command.words if ":" not in word]
    is_near = all(inside(path, machine.project) or machine.is_temporary(path) for path in paths)
    return command.program in ("rm", "rimraf") or is_near


def _is_windows(command: Command) -> bool:
    """Whether the command is a cmdlet, such as `Remove-Item`, or belongs to cmd.exe."""
    verb, dash, noun = command.program.partition("-")
    if dash and noun.isalnum() and command.path[len(verb) + 1 :][:1].isupper() and "/" not in command.path:
        return True
    if command.program in ("rm", "rmdir"):
        return any(arg.lower() in ("-recurse", "-force", "-fo", "/s") for arg in command.args)
    return command.program in _ON_WINDOWS
