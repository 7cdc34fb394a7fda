"""Follows PowerShell and cmd.exe, giving their file commands as the Unix ones that do the same."""

import re
from collections.abc import Callable

from sayso.guard.command import REDIRECT, Command, Scope, word_at
from sayso.guard.limits import UNKNOWN, UNKNOWN_OUTPUT
from sayso.guard.shell.output import decode_base64

_TOKEN = re.compile(
    r"""(?sx) (?P<skip> <\#.*?(?:\#>|\Z) | \#[^\n]* | `\r?\n | [ \t\r,]+ | \d?>&\d )
    | (?P<sign> \|\| | && | \d?>>? | [$@]?\( | @\{ | [;\n|&(){}] )
    | (?P<here> @(?P<mark>['"])\r?\n.*?(?:\n(?P=mark)@|\Z) )
    | (?P<word> (?: '[^']*+'? | "(?:`.|[^"`])*+"? | `. | \$\{[^}\n]{1,99}\} | [^\s;|&(){}>,'"`] )++ )"""
)
_PIECE = re.compile(r"""(?s)'([^']*+)'?|"((?:`.|[^"`])*+)"?|([^'"]+)""")
_VARIABLE = re.compile(r"(?is)`(.)|\$\{?(?:env:)?(\w+)\}?(?:\.FullName)?|%(\w+)%")
_SUBEXPRESSION = re.compile(r"\$\(([^()]*)\)")
# Cmdlets, their aliases and the commands of cmd.exe, by the name that `_translate` knows them under.
_ALIASES = {
    **dict.fromkeys(("remove-item", "ri", "rm", "del", "erase", "rd", "rmdir"), "rm"),
    **dict.fromkeys(("get-childitem", "gci", "ls", "dir"), "ls"),
    **dict.fromkeys(("set-location", "sl", "cd", "chdir", "push-location", "pushd"), "cd"),
    **dict.fromkeys(("set-content", "out-file", "new-item", "ni"), ">"),
    **dict.fromkeys(("clear-content", "clc"), "truncate"),
    **dict.fromkeys(("add-content", "ac", "tee-object"), ">>"),
    **dict.fromkeys(("move-item", "mi", "move", "rename-item", "ren"), "mv"),
    **dict.fromkeys(("copy-item", "cpi", "copy"), "cp"),
    **dict.fromkeys(("write-output", "write", "get-item", "gi", "resolve-path"), "echo"),
    **dict.fromkeys(("invoke-expression", "iex"), "iex"),
    **dict.fromkeys(("where-object", "where", "?", "sort-object", "select-object"), "cat"),
    **dict.fromkeys(("foreach-object", "%", "foreach"), "each"),
    **dict.fromkeys(("start-process", "saps", "start"), "start"),
    "join-path": "join",
}
_VALUE_FLAGS = (
    "-filter -include -exclude -erroraction -ea -value -encoding -itemtype -depth -verb -inputobject"
)


def script_of(command: Command) -> str:
    """What `pwsh`, `powershell` or `cmd` is told to run."""
    for n, arg in enumerate(command.args):
        flag, rest = arg.lower(), command.args[n + 1 :]
        if flag in ("-c", "-command", "/c", "//c", "/k") and rest != ["-"]:
            return " ".join(rest)
        if flag in ("-e", "-ec", "-enc", "-encodedcommand") and rest:
            return decode_base64(rest[0], "utf-16-le") or ""
    return command.stdin or " ".join(command.after_flags("-ExecutionPolicy"))


class PowerShell:
    """Follows a script, and hands its commands to the methods of the `Walk` that have the same names."""

    def __init__(
        self,
        visit: Callable[[Command], bool],
        run: Callable[[Command], str | None],
        spend: Callable[[int], None],
    ) -> None:
        self.visit = visit
        self.run = run
        self.spend = spend

    def follow(self, text: str, scope: Scope) -> set[str]:
        """Follow a script, and return the first word of each of its commands."""
        self.spend(len(text))
        programs: set[str] = set()
        words: list[str] = []
        piped: str | None = None
        redirect = ""
        outer: list[tuple[list[str], str | None]] = []  # the commands that wait for a bracket to close
        for match in _TOKEN.finditer(text + "\n"):
            token, kind = match[0], match.lastgroup
            self.spend(0)
            if kind in ("word", "here"):
                word = token[2:-2] if kind == "here" else self._expand(token, scope)
                if redirect:
                    self.visit(Command([REDIRECT, redirect, "--", _path(word, scope)], scope))
                else:
                    words += _split_assignment(token, word, text[match.end() : match.end() + 8])
                redirect = ""
            elif kind == "sign" and token.endswith(">"):
                redirect = token.lstrip("0123456789")
            elif kind == "sign" and token.endswith("("):
                outer.append((words, piped))
                words, piped = [], None
            elif kind == "sign":
                if word_at(words, 0) in ("then", "do", "else"):  # a cmdlet within bash's syntax
                    del words[0]
                programs.update(words[2:3] if word_at(words, 1) == "=" else words[:1])
                printed = self._statement(words, scope, piped)
                if token == ")" and outer:
                    first_word = word_at(words, 0)
                    words, piped = outer.pop()
                    is_method_call = "::" in word_at(words, -1)  # its brackets hold an argument
                    words.append(((first_word if is_method_call else printed) or UNKNOWN_OUTPUT).strip())
                else:
                    words, piped = [], printed if token == "|" else None
        return programs

    def _expand(self, token: str, scope: Scope) -> str:
        def value(match: re.Match[str]) -> str:
            name = (match[2] or match[3] or "").upper()
            text = match[1] or (name.lower() if name in ("TRUE", "FALSE", "NULL") else scope.value(name))
            self.spend(len(text))
            return text

        pieces = []
        for literal, quoted, plain in _PIECE.findall(token):
            for inner in _SUBEXPRESSION.findall(quoted):
                self.follow(inner, scope)
            pieces.append(literal or _VARIABLE.sub(value, quoted or plain))
        return "".join(pieces)

    def _statement(self, words: list[str], scope: Scope, piped: str | None) -> str | None:
        """Follow an assignment or a command, and return what it prints if that is known."""
        if word_at(words, 1) == "=":
            value = words[2] if len(words) == 3 else self._statement(words[2:][:200], scope, piped)
            scope.assign(words[0][1:].upper().removeprefix("ENV:"), value or UNKNOWN + words[0])
            return None
        if not words:
            return None
        if words[0].lower().endswith("directory]::delete"):
            return self.run(Command(["rm", "-r", "--", *(_path(w, scope) for w in words[1:2])], scope))
        command = Command(words, scope, piped)
        alias = _ALIASES.get(command.program)
        if alias or re.fullmatch(r"[a-z]+-\w+", command.program):
            flags = (re.sub(r":(?=true|false)", "=", w.lower()) if w[:1] == "-" else w for w in words[1:])
            command = Command([words[0], *flags], scope, piped)
        if alias:
            return None if command.is_help_or_dry_run() else self._translate(alias, command)
        printed = self.run(command)
        return words[0] if printed is None and len(words) == 1 and "-" not in words[0] else printed

    def _translate(self, alias: str, command: Command) -> str | None:
        """Follow a cmdlet as the Unix command `alias`, and return what it prints if that is known."""
        scope, piped = command.scope, command.stdin
        switches = {word.lower() for word in command.words if re.fullmatch(r"/[a-zA-Z](:\w+)?", word)}
        operands = [word for word in command.operands(_VALUE_FLAGS) if word.lower() not in switches]
        paths = [_path(word, scope) for word in operands]
        recursive = "/s" in switches or any("-recurse".startswith(f) or f == "-rf" for f in command.flags)
        name = command.value("-filter", "-include")
        if alias == "ls" or (alias == "rm" and name):
            pattern = ("**/" if recursive else "") + (name or "*")
            paths = [path if "*" in path else f"{path}/{pattern}" for path in paths or ["."]]
        if alias == "rm":
            rm = ["rm", "-r"] if recursive else ["rm"]
            return self.run(Command([*rm, "--", *(paths or (piped or UNKNOWN_OUTPUT).splitlines())], scope))
        if alias in ("mv", "cp", "truncate"):
            return self.run(Command([alias, "--", *paths], scope))
        if alias in (">", ">>"):
            self.visit(Command([REDIRECT, alias, "--", *paths[:1]], scope))
        elif alias == "cd" and paths:
            scope.enter(paths[0])
        elif alias == "each":
            scope.variables["_"] = (piped or UNKNOWN_OUTPUT).strip()
        elif alias in ("iex", "start"):
            self.run(Command(["pwsh", "-c", " ".join(operands) or piped or ""], scope))
        printed = {"ls": "\n".join(paths), "echo": " ".join(operands), "join": "/".join(paths), "cat": piped}
        return printed.get(alias)


def _split_assignment(token: str, word: str, following: str) -> list[str]:
    """The words for a token whose value is `word`. `$x="a"` and `$x = "a"` both become `$x`, `=` and `a`."""
    name, equals, _ = token.partition("=")
    if name.startswith("$") and equals:
        return [name, "=", word.partition("=")[2]]
    if name.startswith("$") and following.lstrip(" ").startswith("="):
        return [name, "="]
    return [] if token == "=" else [word]


def _path(word: str, scope: Scope) -> str:
    path = word.replace("\\", "/")
    return scope.machine.home + path[1:] if path.startswith("~") else path
