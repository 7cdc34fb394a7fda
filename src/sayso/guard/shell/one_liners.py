"""Finds the commands in a snippet of Python, JavaScript, Ruby, Perl, PHP or a language like them.

A call that shells out, deletes, writes a file, runs SQL or sends an HTTP DELETE is given as the shell command
that does the same. Only values that are spelled out in the snippet are followed.
"""

from sayso.guard.command import REDIRECT, Command
from sayso.guard.limits import UNKNOWN
from sayso.guard.names import word_set
from sayso.guard.shell.lexer import unescape

_SHELLS_OUT = word_set("""
    system popen Popen run call check_call check_output getoutput exec getstatusoutput execSync execFile
    execFileSync spawn spawnSync shell_exec passthru execa execvp Command
""")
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
_GLOB_NAMES = ("glob", "iglob", "globSync", "recursive", "True", "list", "sorted")
_HOME = {"home", "homedir", "HOME"}
_WORKING_FOLDER = {"getcwd", "cwd", "pwd"}
_TEMPORARY = {"mkdtemp", "mkdtempSync", "gettempdir", "tmpdir", "mktmpdir", "TemporaryDirectory"}
# Names that add nothing to the path in an expression such as `os.path.join(…)`.
_IGNORED_NAMES = word_set("""
    os path join Path pathlib expanduser abspath resolve str require process env environ ENV Dir File
    expand_path tempfile text split
""")
# Code with none of these is not tokenized.
_HINTS = (
    *(*_SHELLS_OUT, *_DELETES_TREE, *_DELETES, *_WRITES, *_QUERIES, *_WIPES, *_CLOUD),
    *("open", "`", "elete", "DELETE", "write", "qx", "%x"),
)
_TOKEN = r"""(?s)#[^\n]*|[rbf]{0,2}("{3}|'{3}|["'`])((?:\\.|(?!\1)[^\\])*+)(?:\1|\\?\Z)|([\w$]+)|([^ \t\r])"""
_QUOTED_COMMAND = r"(?:\bqx|%x)[({\[/]([^)}\]\n]*+)|\$`([^`]*+)"  # in Perl, Ruby, Bun and zx
_MAX_CALL_TOKENS = 60


class _String(str):
    """A token that was in quotes."""


def commands_in(code: str, command: Command) -> list[list[str]]:
    return _Snippet(code, command).commands() if any(hint in code for hint in _HINTS) else []


class _Snippet:
    def __init__(self, code: str, command: Command) -> None:
        import re

        self.code = code
        self.home = command.scope.machine.home
        self.variables: dict[str, str] = {}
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
                self.variables[self.tokens[at + 1]] = self._loop_pattern(self._arguments(at + 3))
        for at, token in enumerate(self.tokens[:-1]):
            following = self.tokens[at + 1]
            if isinstance(token, _String) or not token.replace("$", "_").isidentifier():
                continue
            if following == "=":
                value = next(iter(self._arguments(at + 2)), [])
                self.variables[token] = self._value(value)
                self.lists[token] = value if value[:1] == ["["] else []
            elif following == "(" or isinstance(following, _String):
                start = at + 2 if following == "(" else at + 1  # Ruby and Perl need no brackets
                self.found.append(self._call(token, at, self._arguments(start)))
        return [argv for argv in self.found if argv]

    def _loop_pattern(self, arguments: list[list[str]]) -> str:
        """The pattern that a loop over `glob(…)` or `Path(…).rglob(…)` goes through."""
        tokens = arguments[0] if arguments else []
        tokens = tokens[: tokens.index(":")] if ":" in tokens else tokens
        if "".join(tokens).startswith(("os.listdir()", "os.listdir(.)")) and "if" not in self.tokens:
            return "*"
        if not {"glob", "iglob", "rglob", "globSync"} & set(tokens):
            return UNKNOWN
        return self._value([_String("**") if t == "rglob" else t for t in tokens if t not in _GLOB_NAMES])

    def _call(self, name: str, at: int, arguments: list[list[str]]) -> list[str]:
        """The shell command that does what the call at token `at` does. Empty if the call is harmless."""
        first = self._value(arguments[0]) if arguments else self._receiver(at)
        if name in _SHELLS_OUT and arguments and (stored_argv := self.lists.get(arguments[0][0])):
            arguments = [stored_argv + arguments[0]]
        strings: list[str] = [token for each in arguments for token in each if isinstance(token, _String)]
        if name in _DELETES_TREE or (name in _DELETES and any("recursive" in a for a in arguments)):
            # A longer program mostly removes its own temporary folders, by names that cannot be followed.
            return ["rm", "-r", "--", first] if UNKNOWN not in first or "\n" not in self.code.strip() else []
        owner = self.tokens[at - 2] if self.tokens[at - 1] == "." else ""
        if (name == "remove" and owner and owner not in _FILE_MODULES) or (name == "exec" and owner == "/"):
            return []  # a method of a list, or of a regular expression
        if name in _DELETES and UNKNOWN not in first:
            return ["rm", "--", first]
        if name in _WRITES or (name in ("open", "write") and {"w", "a", "w+", "wb", "r+"} & set(strings[1:])):
            return [REDIRECT, ">>", "--", self._receiver(at) if name.startswith("write_") else first]
        if (name in _SHELLS_OUT or (owner, name) == ("os", "execute")) and strings:
            is_argv = any("[" in argument for argument in arguments) or (" " not in first and strings[1:])
            return strings if is_argv else ["sh", "-c", first]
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
        for token in self.tokens[start : start + _MAX_CALL_TOKENS]:
            sign = "" if isinstance(token, _String) else token
            if sign in ("(", "[", "{"):
                level += 1
            elif sign in (")", "]", "}"):
                level -= 1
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
            elif token in _TEMPORARY:
                return "/tmp/scratch"
            elif token in _WORKING_FOLDER:
                pieces.append(".")
            elif token.replace("$", "_").isidentifier() and token not in _IGNORED_NAMES:
                pieces.append(self.variables.get(token, UNKNOWN + token)[:1000])
        return ("" if "+" in tokens else "/").join(pieces) or UNKNOWN
