"""One program that would run, with its arguments worked out, and the scope that it would run in."""

from __future__ import annotations

from sayso.guard.limits import UNKNOWN
from sayso.guard.machine import Machine
from sayso.guard.names import names_production, word_tuple

REDIRECT = ">"  # the program of a redirection. Its arguments are the operator and the file.
FORK_BOMB = "&"  # stands for a function that starts itself in the background
SDK_CALL = "()"  # stands for a call, in a one-liner, that deletes something through a vendor's library
UNREAD = f"{UNKNOWN}unread"
GIT_FLAGS = "-C -c --git-dir --work-tree --namespace"  # those before git's subcommand that take a value
OFF = ("false", "none", "no", "0", "$false", "off")
# A variable whose name ends in one of these chooses where commands act.
_CHOOSERS = word_tuple(
    "ENV ENVIRONMENT STAGE PROFILE CONTEXT WORKSPACE KUBECONFIG DATABASE_URL DB_HOST PGHOST"
)


class ToolSettings:
    """What a tool's own files and variables aim it at. This one reads nothing, as on another machine."""

    def production_of(self, command: Command) -> str:
        """The name of the target, if that is production. It holds no credential."""
        return ""

    def other_environment_of(self, command: Command) -> str:
        """The name of the target, if that is clearly not production."""
        return ""


class Scope:
    """What a shell knows at one point. A subshell gets a `child`, whose changes its parent does not see."""

    def __init__(self, machine: Machine, cwd: str = "", parent: Scope | None = None) -> None:
        self.machine = machine
        self.cwd = cwd or machine.start
        self.parent = parent
        self.production: bool = parent.production if parent else False  # as after `ENV=prod`
        self.settings: ToolSettings = parent.settings if parent else ToolSettings()
        self.variables: dict[str, str] = {}
        self.unexported: set[str] = set()  # those of `variables` that no other program sees
        self.parameters: list[str] | None = parent.parameters if parent else None  # `$1` and on, if known
        self.wrapper: Command | None = None  # the program that started this scope, such as `dotenv`
        self.commands: list[Command] = parent.commands if parent else []  # all that have run so far

    def child(self) -> Scope:
        return Scope(self.machine, self.cwd, self)

    def chain(self) -> list[Scope]:
        """This scope after those around it, the outermost first."""
        scopes = [self]
        while scopes[-1].parent:
            scopes.append(scopes[-1].parent)
        return scopes[::-1]

    def as_it_is_now(self) -> Scope:
        """A scope that later assignments do not reach."""
        copy = self.child()
        for scope in self.chain():
            copy.variables |= scope.variables
        return copy

    def for_a_new_shell(self) -> Scope:
        inner = self.child()
        for scope in self.chain():
            for name in scope.variables.keys() & inner.variables.keys():
                del inner.variables[name]
            inner.variables.update({name: f"{UNKNOWN}${name}" for name in scope.unexported})
        return inner

    def assigned(self, name: str) -> str | None:
        """The value that the script itself gave a variable."""
        if self.parameters is not None and (name in ("@", "*", "#") or name in tuple("123456789")):
            return self._parameter(name, self.parameters)
        scope: Scope | None = self
        while scope:
            if name in scope.variables:
                return scope.variables[name]
            scope = scope.parent
        return None

    def _parameter(self, name: str, parameters: list[str]) -> str | None:
        if name in ("@", "*"):
            return " ".join(parameters)
        if name != "#" and int(name) <= len(parameters):
            return parameters[int(name) - 1]
        if any(UNKNOWN in each or "*" in each for each in parameters):  # it may be any number of words
            return None
        return str(len(parameters)) if name == "#" else ""

    def value(self, name: str) -> str:
        if (value := self.assigned(name)) is not None:
            return value
        return self.cwd if name == "PWD" else self.machine.variable(name) or f"{UNKNOWN}${name}"

    def assign(self, name: str, value: str, *, in_a_file: bool = False) -> None:
        """A file also has values that it does not use, such as `PROD_HOST`, and defaults that it changes."""
        was_production = in_a_file and names_production(self.variables.get(name, ""))
        self.variables[name] = value
        if not in_a_file:
            self.production = self.production or (name.isupper() and names_production(value))
        elif name.endswith(_CHOOSERS) and not names_production(name):
            from_outside = bool(self.parent and self.parent.production)
            self.production = names_production(value) or (from_outside if was_production else self.production)

    def resolve(self, path: str) -> str:
        return self.machine.resolve(path, self.cwd)

    def enter(self, folder: str) -> None:
        self.variables["OLDPWD"] = self.cwd
        self.cwd = self.resolve(folder)


class Place:
    """A line of a script, or of a file that defines tasks. `text` is the whole file's."""

    def __init__(self, path: str, text: str, line: int) -> None:
        self.path = path
        self.text = text
        self.line = line
        self.command = ""  # for a call in code that starts a program: the same, as a shell would spell it

    def quoted(self) -> str:
        """The line and those that continue it. The scrubber knows a program's flags only in shell form."""
        if self.command:
            return self.command.replace(UNKNOWN, "")
        lines = self.text.split("\n")[self.line - 1 :]
        last = next((n for n, line in enumerate(lines) if not line.endswith(("\\", "(", "["))), len(lines))
        return " ".join(line.removesuffix("\\").strip() for line in lines[: last + 1])


class Command:
    """A program and its arguments. `stdin` is the text that it would read, or None if that is unknown."""

    def __init__(self, argv: list[str], scope: Scope, stdin: str | None = None) -> None:
        self.path, *self.args = argv
        self.program = program_name(self.path)
        self.scope = scope
        self.stdin = stdin
        self.place: Place | None = None  # set if the command is in an existing script or task
        self.is_ignored = False  # something about it would have asked, had it not been in one
        self.is_a_dry_run = False  # it would have asked, had it been meant
        self.has_a_body = False  # it runs a script or a task that could be read
        self.is_understood = False  # all of that body is known, so that its name says nothing more
        self.flags: dict[str, list[str]] = {}  # each flag, with the arguments that may be its value
        self.words: list[str] = []  # every argument that is not a flag, which includes flags' values
        self.flag_value_indexes: set[int] = set()  # the words that follow a flag, and so may be its value
        for n, arg in enumerate(self.args):
            if arg == "--":
                self.words += self.args[n + 1 :]
                break
            if not is_flag(arg):
                if arg[:1] == "+" or (is_flag(argv[n]) and "=" not in argv[n]):
                    self.flag_value_indexes.add(len(self.words))
                self.words.append(arg)
                continue
            flag, equals, value = arg.partition("=")
            self.flags.setdefault(flag, []).extend([value] if equals else self.args[n + 1 : n + 2])

    def has(self, *flags: str) -> bool:
        """Whether any of these flags is on. `-f` is also found in `-rf`, and `--force=false` is off."""
        for flag in flags:
            if flag in self.flags:
                if not any(f"{flag}={no}" in self.args for no in OFF):
                    return True
            elif len(flag) == 2 and any(_is_cluster(given) and flag[1] in given for given in self.flags):
                return True
        return False

    def values(self, *flags: str) -> list[str]:
        """The values of these flags, as in `-n x`, `-nx`, `-an x`, `--name x` and `--name=x`."""
        found: list[str] = []
        for flag in flags:
            found += self.flags.get(flag, ())
            if len(flag) == 2:
                found += [arg[2:] for arg in self.args if arg.startswith(flag) and arg[2:3] not in "="]
                ends = (given for given in self.flags if _is_cluster(given) and given[2:].endswith(flag[1]))
                found += [value for given in ends for value in self.flags[given]]
        return found

    def value(self, *flags: str) -> str:
        return word_at(self.values(*flags), 0)

    def word(self, index: int) -> str:
        return word_at(self.words, index)

    def sure_operands(self, start: int = 0) -> list[str]:
        """The words from index `start` on, without those that may be the value of a flag."""
        return [word for n, word in enumerate(self.words[start:], start) if n not in self.flag_value_indexes]

    def operands(self, value_flags: str = "") -> list[str]:
        """The arguments that are neither flags nor the values of `value_flags`, as in "-o --output"."""
        flags, args = value_flags.split(), iter(self.args)
        operands: list[str] = []
        for arg in args:
            if arg == "--":
                operands += args
            elif not is_flag(arg):
                operands.append(arg)
            elif takes_value(arg, flags):
                next(args, None)
        return operands

    def after(self, marker: str) -> list[str]:
        """The arguments that follow `marker`, or none if it is not there."""
        return self.args[self.args.index(marker) + 1 :] if marker in self.args else []

    def after_flags(self, value_flags: str = "", start: int = 0) -> list[str]:
        """The arguments from the first operand on."""
        flags, at = value_flags.split(), start
        while at < len(self.args) and self.args[at].startswith("-"):
            if self.args[at] == "--":
                return self.args[at + 1 :]
            at += 2 if takes_value(self.args[at], flags) else 1
        return self.args[at:]

    def before(self, rest: list[str]) -> Command:
        """This command without its last arguments, `rest`."""
        return Command([self.path, *self.args[: len(self.args) - len(rest)]], self.scope)

    def split(self, value_flags: str, start: int = 0) -> tuple[Command, list[str]]:
        """This command up to its first operand, and the arguments from that operand on."""
        rest = self.after_flags(value_flags, start)
        return self.before(rest), rest


class Excerpt(Command):
    """Shell text from a file, which starts at `place`. It gets its own shell unless it `is_sourced`."""

    def __init__(
        self,
        text: str,
        scope: Scope,
        place: Place,
        parameters: list[str] | None = None,
        *,
        stdin: str | None = None,
        is_sourced: bool = False,
    ) -> None:
        script = as_script(text, scope, stdin, parameters)
        super().__init__(["eval", text] if is_sourced else [script.path, *script.args], scope, stdin)
        self.place = place


def git_scope(command: Command) -> Scope:
    """The scope of a git command, in the folder that its `-C` flags lead to."""
    scope = command.scope.child()
    for folder in command.split(GIT_FLAGS)[0].values("-C"):
        scope.enter(folder)
    return scope


def unread(scope: Scope) -> Command:
    """Stands for a part of a file that may do anything."""
    return Command([UNREAD], scope)


def word_at(words: list[str], index: int) -> str:
    """`words[index]`, or "" if the list is too short."""
    return words[index] if -len(words) <= index < len(words) else ""


def is_flag(arg: str) -> bool:
    return len(arg) > 1 and arg[0] == "-" and " " not in arg.partition("=")[0]


def takes_value(arg: str, value_flags: list[str]) -> bool:
    if arg in value_flags:
        return True
    # In a cluster, the first flag that takes a value takes the rest of the word, if there is any.
    letters = [f"-{letter}" in value_flags for letter in arg[1:]]
    return _is_cluster(arg) and letters[-1] and not any(letters[:-1])


def _is_cluster(flag: str) -> bool:
    """Whether `flag` may be several one-letter flags, as `-rf` is."""
    return 2 < len(flag) < 10 and flag[1:].isalnum()


def program_name(path: str) -> str:
    """`/usr/bin/Git.exe`, `vercel@latest` and `python3.12` are `git`, `vercel` and `python`."""
    name = path.replace("\\", "/").rpartition("/")[2].lower()
    name = name.partition("@")[0] or name
    for suffix in (".exe", ".cmd", ".bat"):
        name = name.removesuffix(suffix)
    if name.startswith(("python", "pypy", "pip", "ruby", "perl", "php")):
        return name.rstrip("0123456789.")
    return "mkfs" if name.startswith(("mkfs.", "newfs")) else name


def shown(words: list[str]) -> str:
    """Up to five names, for a sentence. A long name is left out: the scrubber would miss half a secret."""
    names = [word.replace(UNKNOWN, "") if len(word) <= 200 else "…" for word in words[:5]]
    return ", ".join(names) + (f" and {len(words) - 5} more" if len(words) > 5 else "")


def quote(word: str) -> str:
    return "'" + word.replace("'", "'\\''") + "'"


def as_command(argv: list[str], scope: Scope, stdin: str | None) -> list[Command]:
    """The command after any leading `NAME=value` words, which are assigned. Empty if there is none."""
    for n, word in enumerate(argv):
        name, equals, value = word.partition("=")
        if not equals or not name.isidentifier():
            return [Command(argv[n:], scope, stdin)]
        scope.assign(name, value)
    return []


def as_script(
    text: str, scope: Scope, stdin: str | None = None, parameters: list[str] | None = None
) -> Command:
    return Command(["sh", "-c", "--", text, *(["sh", *parameters] if parameters else [])], scope, stdin)
