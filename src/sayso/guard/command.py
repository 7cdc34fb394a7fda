"""One program that would run, with its arguments worked out."""

from __future__ import annotations

from sayso.guard.limits import UNKNOWN
from sayso.guard.scope import Scope

REDIRECT = ">"  # the program of a redirection. Its arguments are the operator and the file.
FORK_BOMB = "&"  # stands for a function that starts itself in the background
_NO = ("false", "none", "no", "0", "$false", "off")
_REHEARSALS = (
    *("--help", "--dry-run", "--dryrun", "--dry_run", "-dry-run", "-help", "--what-if", "-whatif"),
    *("--generate-cli-skeleton", "--validate-only", "--pretend", "--noop", "--simulate"),
    *("--preview-only", "--no-act", "--just-print", "--build-only"),
)
_WITHOUT_REHEARSAL = ("rm", "mv", "cp", "dd", "shred", "chmod", "chown", "tee")


class Command:
    """`stdin` is the text that it would read, or None where that is not known."""

    def __init__(self, argv: list[str], scope: Scope, stdin: str | None = None) -> None:
        self.path, *self.args = argv
        self.program = program_name(self.path)
        self.scope = scope
        self.stdin = stdin
        self.flags: dict[str, list[str]] = {}  # each with whatever might be a value of it
        self.words: list[str] = []  # the other arguments, with the values that stand apart from their flags
        self.after_a_flag: set[int] = set()  # the places in `words` of those that may be such values
        for n, arg in enumerate(self.args):
            if arg == "--":
                self.words += self.args[n + 1 :]
                break
            if not is_flag(arg):
                if arg[:1] == "+" or (is_flag(argv[n]) and "=" not in argv[n]):
                    self.after_a_flag.add(len(self.words))
                self.words.append(arg)
                continue
            flag, equals, value = arg.partition("=")
            self.flags.setdefault(flag, []).extend([value] if equals else self.args[n + 1 : n + 2])

    def has(self, *flags: str) -> bool:
        """Whether any of these flags is on. `-f` is also found in `-rf`."""
        for flag in flags:
            if flag in self.flags:
                if not any(f"{flag}={no}" in self.args for no in _NO):
                    return True
            elif len(flag) == 2 and any(_is_cluster(given) and flag[1] in given for given in self.flags):
                return True
        return False

    def values(self, *flags: str) -> list[str]:
        """What these flags are given, as in `-n x`, `-nx`, `-an x`, `--name x` and `--name=x`."""
        found: list[str] = []
        for flag in flags:
            found += self.flags.get(flag, ())
            if len(flag) == 2:
                found += [arg[2:] for arg in self.args if arg.startswith(flag) and arg[2:3] not in "="]
                ends = (given for given in self.flags if _is_cluster(given) and given[2:].endswith(flag[1]))
                found += [value for given in ends for value in self.flags[given]]
        return found

    def value(self, *flags: str) -> str:
        return next(iter(self.values(*flags)), "")

    def operands(self, valued: str = "") -> list[str]:
        """The arguments that are neither flags nor the values of the `valued` flags."""
        flags, args = valued.split(), iter(self.args)
        operands: list[str] = []
        for arg in args:
            if arg == "--":
                operands += args
            elif not is_flag(arg):
                operands.append(arg)
            elif takes_value(arg, flags):
                next(args, None)
        return operands

    def after(self, mark: str) -> list[str]:
        """The arguments that follow this one, or none if it is not there."""
        return self.args[self.args.index(mark) + 1 :] if mark in self.args else []

    def after_flags(self, valued: str = "", start: int = 0) -> list[str]:
        """The arguments from the first operand on."""
        flags, at = valued.split(), start
        while at < len(self.args) and self.args[at].startswith("-"):
            if self.args[at] == "--":
                return self.args[at + 1 :]
            at += 2 if takes_value(self.args[at], flags) else 1
        return self.args[at:]

    def before(self, rest: list[str]) -> Command:
        """The program with only the arguments ahead of `rest`, which is their tail."""
        return Command([self.path, *self.args[: len(self.args) - len(rest)]], self.scope)

    def only_rehearses(self) -> bool:
        """Whether it asks for help or a dry run."""
        if self.program in _WITHOUT_REHEARSAL:
            return self.has("--help", "--version") and not self.words
        if self.args[:1] == ["help"] or (self.program == "aws" and self.args[-1:] == ["help"]):
            return True
        if self.args[-1:] in (["-h"], ["/?"]) and self.program not in ("shutdown", "halt", "rsync"):
            return True
        if self.args[:1] == ["run"] and self.args[-2:] == ["--", "--dry-run"]:  # it is passed to a script
            return True
        return self.has(*_REHEARSALS)


def word_at(words: list[str], index: int) -> str:
    """`words[index]`, or "" if the list is too short."""
    return words[index] if -len(words) <= index < len(words) else ""


def is_flag(arg: str) -> bool:
    return len(arg) > 1 and arg[0] == "-" and " " not in arg.partition("=")[0]


def takes_value(arg: str, valued: list[str]) -> bool:
    if arg in valued:
        return True
    # In a cluster, the first flag that takes a value takes the rest of the word, if there is any.
    letters = [f"-{letter}" in valued for letter in arg[1:]] if _is_cluster(arg) else [False]
    return letters[-1] and not any(letters[:-1])


def _is_cluster(flag: str) -> bool:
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
    """The first few of some names, for a sentence. None is cut, lest half a secret escape the scrubber."""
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


def as_script(text: str, scope: Scope, stdin: str | None = None) -> Command:
    return Command(["sh", "-c", "--", text], scope, stdin)
