"""Follows PowerShell and cmd.exe: their variables, pipelines, loops and blocks."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable
from itertools import groupby, pairwise, product

from sayso.guard.command import REDIRECT, Command, Scope, program_name, word_at
from sayso.guard.limits import UNKNOWN, UNKNOWN_OUTPUT
from sayso.guard.names import word_set
from sayso.guard.shell.cmdlets import CMDLETS, Cmdlet, Values, unix_path
from sayso.guard.shell.output import decode_base64, note_write

_TOKEN = re.compile(
    r"""(?sx) (?P<skip> <\#.*?(?:\#>|\Z) | \#[^\n]* | `\r?\n | [ \t\r]+ | [\d*]?>&\d )
    | (?P<open> [$@]?\( | @?\{ ) | (?P<close> [)}] )
    | (?P<sign> (?: \|\| | && | [|,] ) \s*+ | [\d*]?>>? | [;\n&] )
    | (?P<here> @(?P<mark>['"])\r?\n.*?(?:\n(?P=mark)@|\Z) )
    | (?P<assign> (?:\[[\w.\[\]]{1,40}\])? \$\{? (?P<name>[\w:]++) \}? [ \t]*+ (?P<adds>\+?) = \s*+ )
    | (?P<word> (?: '[^']*+'? | "(?:`.|[^"`])*+"? | `. | \$\{[^}\n]{1,99}\} | [^\s;|&(){}>,'"`] )++ )"""
)
_PIECE = re.compile(r"""(?s)'([^']*+)'?|"((?:`.|[^"`])*+)"?|([^'"]+)""")
_VARIABLE = re.compile(
    r"""(?isx) ( `. | \$\((?:[^()]|\([^()]*+\))*+\) | \$\{[\w:]++\} | %\w++% | %%?[a-z]\b
    | \$(?:(?:env|script|global|local|using):)?\w++ )"""
)
_PATH_PROPERTY = re.compile(r"(?i)\.(?:FullName|Path|PSPath)\b")
# PowerShell refuses to assign these, and goes on with the value that they had.
_READ_ONLY = word_set("""
    $HOME $HOST $PID $PSHOME $ERROR $TRUE $FALSE $NULL $EXECUTIONCONTEXT $SHELLID $PSCULTURE $PSUICULTURE
    $PSEDITION $PSVERSIONTABLE $ISWINDOWS $ISLINUX $ISMACOS $ISCORECLR $CONSOLEFILENAME
    $ENABLEDEXPERIMENTALFEATURES
""")
_BETWEEN_VALUES = "\x1e"  # an array is kept in a variable as one text


class Token:
    """`kind` names a group of `_TOKEN`. A bracket holds the tokens up to its closing one in `inside`."""

    def __init__(self, kind: str, text: str) -> None:
        self.kind = kind
        self.text = text
        self.inside: list[Token] = []

    def is_sign(self, *signs: str) -> bool:
        return self.kind == "sign" and self.text in signs

    @property
    def is_block(self) -> bool:
        return self.kind == "open" and self.text.endswith("{")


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
    """Follows a script, and hands its commands to the methods of the `Walk` that have the same names.

    A method that returns `Values | None` returns what goes down the pipeline, or None if that is unknown.
    """

    def __init__(
        self,
        visit: Callable[[Command], bool],
        run: Callable[[Command], str | None],
        spend: Callable[[int], None],
    ) -> None:
        self.visit = visit
        self.run = run
        self.spend = spend
        self._programs: set[str] = set()

    def follow(self, text: str, scope: Scope) -> set[str]:
        """Follow a script, and return the first word of each of its commands."""
        self._script(self._parse(text), scope)
        return self._programs

    def _parse(self, text: str) -> list[Token]:
        self.spend(len(text))
        levels: list[list[Token]] = [[]]
        for match in _TOKEN.finditer(text):
            kind = match.lastgroup or ""
            self.spend(0)
            if kind == "close" and len(levels) > 1:
                levels.pop()
            elif kind == "close":
                levels[-1].append(Token("sign", ";"))
            elif kind == "assign":
                levels[-1].append(Token(kind, match["adds"] + match["name"]))
            elif kind != "skip":
                levels[-1].append(token := Token(kind, match[0].strip() or ";"))
                if kind == "open":
                    levels.append(token.inside)
        return levels[0]

    def _script(self, tokens: list[Token], scope: Scope) -> Values | None:
        output: Values = []
        for statement in _statements(tokens):
            values = self._statement(statement, scope)
            output += [UNKNOWN_OUTPUT] if values is None else values
        return None if output and set(output) == {UNKNOWN_OUTPUT} else output

    def _statement(self, tokens: list[Token], scope: Scope) -> Values | None:
        self.spend(20 * len(tokens))
        first, *rest = tokens
        if first.kind == "assign":
            values = self._statement(rest, scope) if rest else None
            name = first.text.removeprefix("+")
            earlier = _value_of(name, scope) if first.text[0] == "+" else []
            self._assign(name, [*earlier, *([f"{UNKNOWN}${name}"] if values is None else values)], scope)
            return []
        if first.text.lower() == "foreach" and len(rest) > 1 and len(head := rest[0].inside) > 2:
            output = self._loop(head[0].text.lstrip("$"), self._statement(head[2:], scope), rest[1:2], scope)
            return self._statement(rest[2:], scope) if rest[2:] else output
        piped: Values | None = None
        for stage in _split(tokens, "|"):
            is_called = stage[0].is_sign("&")
            for command in _split(stage, "&"):  # it calls a command, or in cmd.exe ends one
                piped = self._stage(command, scope, piped, is_called=is_called)
        return piped

    def _assign(self, name: str, values: Values, scope: Scope) -> None:
        if (key := _key(name)) not in _READ_ONLY:
            self.spend(sum(map(len, values)))
            scope.assign(key, _BETWEEN_VALUES.join(values))

    def _loop(self, name: str, values: Values | None, body: list[Token], scope: Scope) -> Values | None:
        output: Values = []
        for value in [UNKNOWN_OUTPUT] if values is None else values or [UNKNOWN_OUTPUT]:
            self._assign(name, [value], scope)
            for token in body:
                printed = self._block(token.inside, scope)
                output += [UNKNOWN_OUTPUT] if printed is None else printed
        return output

    def _block(self, tokens: list[Token], scope: Scope) -> Values | None:
        """A block may be skipped, so a variable that it changes may also have kept its value."""
        before = dict(scope.variables)
        self.spend(100 + len(before))
        output = self._script(tokens, scope)
        for name, value in before.items():
            if name.startswith("$") and scope.variables.get(name, value) != value:
                both = f"{value}{_BETWEEN_VALUES}{scope.variables[name]}".split(_BETWEEN_VALUES)
                scope.variables[name] = _BETWEEN_VALUES.join(dict.fromkeys(both))
        return output

    def _stage(
        self, tokens: list[Token], scope: Scope, piped: Values | None, *, is_called: bool
    ) -> Values | None:
        name = tokens[0].text.lower().lstrip("@")
        self._programs.add(tokens[0].text)
        if name in ("foreach-object", "%", "foreach") and any(token.is_block for token in tokens):
            outer = _value_of("_", scope)
            output = self._loop("_", piped, [token for token in tokens if token.is_block], scope)
            self._assign("_", outer, scope)
            return output
        if name in ("where-object", "where", "?"):
            return self._where(tokens[1:], scope, piped)
        if inner := self._after_keyword(name, tokens, scope):
            return self._statement(inner, scope)
        files = {n + 1 for n, token in enumerate(tokens[:-1]) if token.kind == "sign" and ">" in token.text}
        arguments = self._arguments([each for n, each in enumerate(tokens) if n not in files], scope)
        is_value = tokens[0].kind != "word" or tokens[0].text[0] in "'\"$"
        if is_value and not is_called and len(arguments) == 1:
            output = arguments[0] if arguments[0] != [UNKNOWN_OUTPUT] else None
        else:
            output = self._call(arguments, scope, piped)
        for n in sorted(files):
            for file in self._values(tokens[n], scope):
                self._write(tokens[n - 1].text.lstrip("0123456789*"), unix_path(file, scope), output, scope)
        return output

    def _after_keyword(self, name: str, tokens: list[Token], scope: Scope) -> list[Token]:
        """The command that follows cmd.exe's `if exist NAME` or `for … do`, or a keyword of bash."""
        words = [token.text.lower() for token in tokens[:8]]
        if name == "if" and "exist" in words[:3]:
            return tokens[words.index("exist") + 2 :]
        if name == "for" and "in" in words and "do" in words and "(" in words:
            values = [
                value for each in self._arguments(tokens[words.index("(")].inside, scope) for value in each
            ]
            values = [f"**/{value}" if "/r" in words else value for value in values]
            self._assign(
                words[words.index("in") - 1].lstrip("%"), [UNKNOWN_OUTPUT] if "/f" in words else values, scope
            )
            return tokens[words.index("do") + 1 :]
        return tokens[1:] if name in ("then", "do", "else", "call", "return") else []

    def _where(self, tokens: list[Token], scope: Scope, piped: Values | None) -> Values | None:
        """A test of the name alone narrows a pattern. After any other test, all of the input may be left."""
        test = tokens[0].inside if len(tokens) == 1 else tokens
        arguments = self._arguments(test, scope)
        words = [token.text.lower().removeprefix("$_.") for token in test[:2]]
        if piped and len(arguments) == 3 and word_at(words, 1) in ("-eq", "-like", "-in"):
            start = {"name": "", "extension": "*"}.get(words[0])
            if start is not None and all(posixpath.basename(path) == "*" for path in piped):
                self.spend(len(arguments[2]) * sum(map(len, piped)))
                return [path[:-1] + start + name for path in piped for name in arguments[2]]
        if len(tokens) == 1 and len(test) > 1 and test[0].kind == "word" and test[0].text[0] != "$":
            self._loop("_", piped, tokens, scope)
        return piped

    def _arguments(self, tokens: list[Token], scope: Scope) -> list[Values]:
        arguments: list[Values] = []
        joint = ""
        for before, token in zip([None, *tokens], tokens, strict=False):
            if token.kind == "sign" or token.text == "+":
                joint = token.text if arguments else ""
                continue
            if before and before.kind == "open" and _PATH_PROPERTY.fullmatch(token.text):
                continue
            values = self._values(token, scope)
            if joint == ",":
                arguments[-1] += values
            elif joint == "+" and len(arguments[-1]) == len(values) == 1:
                arguments[-1] = [arguments[-1][0] + values[0]]
            elif joint == "+":
                arguments[-1] += values
            else:
                arguments.append(values)
            joint = ""
        return arguments

    def _values(self, token: Token, scope: Scope) -> Values:
        if token.kind == "open":
            values = self._block(token.inside, scope) if token.is_block else self._script(token.inside, scope)
            return [UNKNOWN_OUTPUT] if values is None or token.is_block else values
        if token.kind == "here":
            return [token.text[2:-2]]
        parts: list[Values] = []
        for literal, quoted, plain in _PIECE.findall(token.text):
            pieces = [literal] if literal else _VARIABLE.split(quoted or plain)
            for n, piece in enumerate(pieces):
                if n % 2:
                    parts.append(self._expanded(piece, scope) or [""])
                elif n and plain and piece.startswith("."):  # a property
                    parts.append(
                        [_PATH_PROPERTY.sub("", piece) if _PATH_PROPERTY.match(piece) else UNKNOWN + piece]
                    )
                else:
                    parts.append([piece])
        values = []
        for choice in product(*parts):
            values.append("".join(choice))
            self.spend(len(values[-1]) + len(choice))
        return values

    def _expanded(self, piece: str, scope: Scope) -> Values:
        if piece.startswith("`"):
            return [{"n": "\n", "t": "\t"}.get(piece[1], piece[1])]
        if piece.startswith("$("):
            values = self._script(self._parse(piece[2:-1]), scope)
            return [UNKNOWN_OUTPUT] if values is None else values
        if piece.startswith("%") and piece.endswith("%"):
            return _value_of(f"env:{piece.strip('%')}", scope)
        if piece.startswith("%") and scope.assigned(_key(piece.strip("%"))) is None:
            return [piece]
        return _value_of(piece.strip("%${}"), scope)

    def _call(self, arguments: list[Values], scope: Scope, piped: Values | None) -> Values | None:
        words = [value for values in arguments for value in values]
        if not words:
            return None
        if method := re.search(r"(?i)(directory|file)\]::delete$", words[0]):
            flags = ["-r"] if method[1].lower() == "directory" else []
            self.run(Command(["rm", *flags, "--", *(unix_path(word, scope) for word in words[1:2])], scope))
            return []
        if words[0].lower().endswith("path]::gettemppath"):
            return [scope.machine.variable("TEMP") + "/"]
        if (program := program_name(words[0].lstrip("@"))) in CMDLETS:
            return self._cmdlet(Cmdlet(program, arguments[1:], scope, piped))
        if program == "set" and "=" in word_at(words, 1):  # cmd.exe's assignment
            name, _, value = " ".join(words[1:]).partition("=")
            self._assign(f"env:{name}", [value], scope)
            return []
        if re.fullmatch(r"[a-z]+-\w+", program):
            words[1:] = (re.sub(r":(?=true|false)", "=", w.lower()) if w[:1] == "-" else w for w in words[1:])
        printed = self.run(Command(words, scope, None if piped is None else "\n".join(piped)))
        return None if printed is None else printed.splitlines()

    def _cmdlet(self, cmdlet: Cmdlet) -> Values | None:
        scope, printed = cmdlet.scope, None
        self.spend(sum(map(len, cmdlet.piped or ())))
        self.spend(len(cmdlet.piped or ()) * sum(map(len, cmdlet.values.values())))
        for argv in cmdlet.commands():
            if argv[0] == REDIRECT:
                self._write(argv[1], argv[-1], cmdlet.values.get("value") or cmdlet.piped, scope)
            else:
                printed = self.run(Command(argv, scope))
        if cmdlet.name == "set-variable":
            self._assign(cmdlet.value("name"), cmdlet.values.get("value") or [UNKNOWN_OUTPUT], scope)
        elif cmdlet.name == "pop-location" or (cmdlet.name == "set-location" and cmdlet.paths()):
            scope.enter(word_at(cmdlet.paths(), 0) or scope.value("OLDPWD"))
            scope.variables["$PWD"] = scope.cwd
        return cmdlet.output() if printed is None else printed.splitlines()

    def _write(self, operator: str, path: str, lines: Values | None, scope: Scope) -> None:
        if path.lower() not in ("null", "nul"):
            self.spend(300)
            text = None if lines is None else "".join(line + "\n" for line in lines)
            self.visit(Command([REDIRECT, operator, "--", path], scope, text))
            self.spend(note_write(scope, path, text, append=operator == ">>"))


def _key(name: str) -> str:
    """`$env:HOME` is kept as `HOME`, which programs see, and `$home` as `$HOME`."""
    prefix, _, name = name.upper().rpartition(":")
    return name if prefix == "ENV" else "$_" if name == "PSITEM" else f"${name}"


def _value_of(name: str, scope: Scope) -> Values:
    key = _key(name)
    if key in ("$TRUE", "$FALSE", "$NULL"):
        return [key[1:].lower()]
    if (value := scope.assigned(key) if key.startswith("$") else scope.value(key)) is None:
        value = {"$HOME": scope.machine.home, "$PWD": scope.cwd}.get(key, UNKNOWN + key)
    return value.split(_BETWEEN_VALUES)


def _split(tokens: list[Token], *signs: str) -> list[list[Token]]:
    return [list(part) for is_sign, part in groupby(tokens, lambda each: each.is_sign(*signs)) if not is_sign]


def _statements(tokens: list[Token]) -> list[list[Token]]:
    """A block may open on the line after its `foreach (…)`, and needs no `;` after it."""
    marked = []
    for token, after in pairwise([*tokens, Token("sign", ";")]):
        if not (token.is_sign(";") and after.is_block):
            marked.append(token)
        if token.is_block and after.kind in ("word", "assign") and after.text[0] not in "-.":
            marked.append(Token("sign", ";"))
    return _split(marked, ";", "&&", "||")
