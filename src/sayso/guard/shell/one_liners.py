"""Finds the commands in a snippet of Python, JavaScript, Ruby, Perl, PHP or a language like them.

A call that shells out, deletes, writes a file, runs SQL or sends an HTTP DELETE is given as the shell command
that does the same. Only values that are spelled out in the snippet are followed.
"""

from sayso.guard.command import REDIRECT, Command
from sayso.guard.limits import UNKNOWN
from sayso.guard.shell.lexer import unescape

_SHELLS_OUT = {
    *("system", "popen", "Popen", "run", "call", "check_call", "check_output", "getoutput", "exec"),
    *("getstatusoutput", "execSync", "execFile", "execFileSync", "spawn", "spawnSync", "shell_exec"),
    *("passthru", "execa", "execvp", "Command"),
}
_DELETES_TREE = {"rmtree", "rm_rf", "rm_r", "remove_tree", "remove_dir", "remove_entry", "rimraf"}
_DELETES_TREE |= {"rimrafSync", "emptyDirSync"}
_DELETES = {"remove", "unlink", "unlinkSync", "rm", "rmSync", "rmdirSync", "removeSync", "rm_f"}
_FILE_MODULES = {"os", "fs", "fse", "Deno", "FileUtils", ")"}
_WRITES = {"write_text", "write_bytes", "writeFile", "writeFileSync", "appendFileSync", "file_put_contents"}
_QUERIES = {"execute", "executescript", "query", "exec_driver_sql", "$executeRawUnsafe", "raw"}
_WIPES = {"flushall", "flushdb", "flushAll", "drop_all", "drop_database", "dropDatabase", "drop_collection"}
_WIPES |= {"delete_many", "deleteMany"}
_CLOUD = ("delete_", "terminate_", "purge_")
_SDKS = ("boto3", "google.cloud", "azure.")
_GLOBBING = ("glob", "iglob", "globSync", "recursive", "True", "list", "sorted")
_HOME = {"home", "homedir", "HOME"}
_HERE = {"getcwd", "cwd", "pwd"}
_SCRATCH = {"mkdtemp", "mkdtempSync", "gettempdir", "tmpdir", "mktmpdir", "TemporaryDirectory"}
_PLUMBING = {"os", "path", "join", "Path", "pathlib", "expanduser", "abspath", "resolve", "str", "require"}
_PLUMBING |= {"process", "env", "environ", "ENV", "Dir", "File", "expand_path", "tempfile", "text", "split"}
_HINTS = (
    *(*_SHELLS_OUT, *_DELETES_TREE, *_DELETES, *_WRITES, *_QUERIES, *_WIPES, *_CLOUD),
    *("open", "`", "elete", "DELETE", "write", "qx", "%x"),
)
_TOKEN = r"""(?s)#[^\n]*|[rbf]{0,2}("{3}|'{3}|["'`])((?:\\.|(?!\1)[^\\])*+)(?:\1|\\?\Z)|([\w$]+)|([^ \t\r])"""
_QUOTED_COMMAND = r"(?:\bqx|%x)[({\[/]([^)}\]\n]*+)|\$`([^`]*+)"  # in Perl, Ruby, Bun and zx
_REACH = 60  # tokens of one call that are read


class _String(str):
    """A token that was in quotes."""


def commands_in(code: str, command: Command) -> list[list[str]]:
    return _Snippet(code, command).commands() if any(hint in code for hint in _HINTS) else []


class _Snippet:
    def __init__(self, code: str, command: Command) -> None:
        import re

        self.code = code
        self.home = command.scope.place.home
        self.names: dict[str, str] = {}
        self.found: list[list[str]] = []
        self.tokens: list[str] = []
        self.lists: dict[str, list[str]] = {}  # the variables that hold a program and its arguments
        if command.program in ("ruby", "perl", "bun", "node"):
            self.found += [["sh", "-c", "".join(texts)] for texts in re.findall(_QUOTED_COMMAND, code)]
        for quote, text, name, sign in re.findall(_TOKEN, code):
            if quote == "`" and command.program in ("ruby", "perl", "php"):
                self.found.append(["sh", "-c", text])
            if quote or name or sign.strip("!"):
                self.tokens.append(_String(unescape(text)) if quote else name or sign)

    def commands(self) -> list[list[str]]:
        for at, token in enumerate(self.tokens[:-3]):  # first, as a comprehension names its variable last
            if token == "for" and self.tokens[at + 2] in ("in", "of"):
                self.names[self.tokens[at + 1]] = self._each_of(self._arguments(at + 3))
        for at, token in enumerate(self.tokens[:-1]):
            following = self.tokens[at + 1]
            if isinstance(token, _String) or not token.replace("$", "_").isidentifier():
                continue
            if following == "=":
                value = next(iter(self._arguments(at + 2)), [])
                self.names[token] = self._value(value)
                self.lists[token] = value if value[:1] == ["["] else []
            elif following == "(" or isinstance(following, _String):
                self.found.append(self._call(token, at, self._arguments(at + 1 + (following == "("))))
        return [argv for argv in self.found if argv]

    def _each_of(self, arguments: list[list[str]]) -> str:
        """The pattern that a loop over `glob(…)` or `Path(…).rglob(…)` goes through."""
        tokens = arguments[0] if arguments else []
        tokens = tokens[: tokens.index(":")] if ":" in tokens else tokens
        if "".join(tokens).startswith(("os.listdir()", "os.listdir(.)")) and "if" not in self.tokens:
            return "*"
        if not {"glob", "iglob", "rglob", "globSync"} & set(tokens):
            return UNKNOWN
        return self._value([_String("**") if t == "rglob" else t for t in tokens if t not in _GLOBBING])

    def _call(self, name: str, at: int, arguments: list[list[str]]) -> list[str]:
        first = self._value(arguments[0]) if arguments else self._receiver(at)
        if name in _SHELLS_OUT and arguments and (listed_before := self.lists.get(arguments[0][0])):
            arguments = [listed_before + arguments[0]]
        strings: list[str] = [token for each in arguments for token in each if isinstance(token, _String)]
        if name in _DELETES_TREE or (name in _DELETES and any("recursive" in a for a in arguments)):
            # A longer program mostly clears up after itself, by names that cannot be followed.
            return ["rm", "-r", "--", first] if UNKNOWN not in first or "\n" not in self.code.strip() else []
        owner = self.tokens[at - 2] if self.tokens[at - 1] == "." else ""
        if (name == "remove" and owner and owner not in _FILE_MODULES) or (name == "exec" and owner == "/"):
            return []  # a method of a list, or of a regular expression
        if name in _DELETES and UNKNOWN not in first:
            return ["rm", "--", first]
        if name in _WRITES or (name in ("open", "write") and {"w", "a", "w+", "wb", "r+"} & set(strings[1:])):
            return [REDIRECT, ">>", "--", self._receiver(at) if name.startswith("write_") else first]
        if (name in _SHELLS_OUT or (owner, name) == ("os", "execute")) and strings:
            listed = any("[" in argument for argument in arguments) or (" " not in first and strings[1:])
            return strings if listed else ["sh", "-c", first]
        return self._request(name, first, strings)

    def _request(self, name: str, first: str, strings: list[str]) -> list[str]:
        if first.startswith("http") and (name == "delete" or "DELETE" in strings):
            return ["curl", "-X", "DELETE", first]
        if name in _QUERIES and "connect" in self.code.lower() and ":memory:" not in self.code:
            return ["psql", "-c", first] if "django" not in self.code else []
        if name in _WIPES and ":memory:" not in self.code:
            return ["mongosh", "--eval", f"db.{name}()"]
        if f"{name}_".startswith(_CLOUD) and any(sdk in self.code for sdk in _SDKS):
            return ["aws", "sdk", name.replace("_", "-"), *strings]
        return []

    def _arguments(self, start: int) -> list[list[str]]:
        arguments: list[list[str]] = [[]]
        level = 0
        for token in self.tokens[start : start + _REACH]:
            sign = "" if isinstance(token, _String) else token
            level += (sign in ("(", "[", "{")) - (sign in (")", "]", "}"))
            if level < 0 or (level == 0 and sign in (";", "\n")):
                break
            if level == 0 and sign == ",":
                arguments.append([])
            else:
                arguments[-1].append(token)
        return [argument for argument in arguments if argument]

    def _receiver(self, at: int) -> str:
        """The path in `Path("x").unlink()` or in `path.unlink()`."""
        before = self.tokens[max(at - 4, 0) : at]
        if before[-2:] == [")", "."] and len(before) > 2:
            return self._value(before[-3:-2])
        return self._value(before[-2:-1] if before[-1:] == ["."] else [])

    def _value(self, tokens: list[str]) -> str:
        """The text of an expression. Its pieces are taken for the parts of a path."""
        pieces = []
        for token in tokens:
            if token in _HOME or token == "~":
                pieces.append(self.home)
            elif isinstance(token, _String):
                pieces += [token.replace("{", UNKNOWN + "{")] if token not in ("os", "path") else []
            elif token in _SCRATCH:
                return "/tmp/scratch"
            elif token in _HERE:
                pieces.append(".")
            elif token.replace("$", "_").isidentifier() and token not in _PLUMBING:
                pieces.append(self.names.get(token, UNKNOWN + token)[:1000])
        return ("" if "+" in tokens else "/").join(pieces) or UNKNOWN
