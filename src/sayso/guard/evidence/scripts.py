"""Collects what a database client is told to run: its arguments, its input, and the files that they name."""

import glob
import posixpath
import re
from itertools import islice

from sayso.guard.command import Command
from sayso.guard.limits import UNKNOWN_OUTPUT
from sayso.guard.names import word_tuple

_MAX_TEXT = 2_000_000  # characters, over all the files of one command
_MAX_FILES = 500
_ENDINGS = (".sql", ".js", ".cql", ".cypher", ".hql", ".lua", ".rb")
_FILE_FLAGS = word_tuple("""
    -f --file -i --input-file --queries-file -init --filename -inputfile --source --javascript.execute
""")
# How psql, MySQL, SQLite, sqlcmd, SnowSQL, SQL*Plus and mongosh run another file.
_INCLUDE = re.compile(
    r"""(?imx) (?: (?:^|;) [ \t]*+
                   (?: (?: \\i[r]? | \\include(?:_relative)? | \\\. | !?source | \.read | :r ) [ \t]++
                     | @@?(?=[^\s;]+\.sql) )
                 | \bload\((?=['"]) )
    (?: '([^'\n]++)' | "([^"\n]++)" | ([^\s;'"=]++)(?=[ \t]*+(?:[;\r\n]|--|\Z)) )"""
)


class ClientInputs:
    def __init__(self, command: Command) -> None:
        self._scope = scope = command.scope
        self.files: dict[str, str] = {}  # by path
        self.unread: list[str] = []  # the names of files that could not be read
        self.too_long: list[str] = []
        self._characters_left = _MAX_TEXT
        self.arguments = _code_among(command.args)
        self.stdin = command.stdin or ""
        self._on_stdin = files_on_stdin(command)

        queue = [word.lstrip("@") for word in command.words if _names_a_script(word)]
        queue += [file for file in command.values(*_FILE_FLAGS) if self._may_be_a_file(file)]
        queue += self._on_stdin
        if (piped := self.stdin.strip()).startswith(UNKNOWN_OUTPUT):
            self.unread.append(piped.removeprefix(UNKNOWN_OUTPUT))
        queue += [file for text in [*self.arguments, self.stdin] for file in _included_by(text)]
        seen = set()
        for file in queue:  # included files join the queue as they are found
            if (path := scope.resolve(file)) not in seen:
                seen.add(path)
                queue += self._read(file, path)

    def texts(self) -> list[str]:
        return [*self.arguments, *self.scripts()]

    def scripts(self) -> list[str]:
        """The standard input, and the text of each file that the input does not already hold in full."""
        return [self.stdin, *(text for path, text in self.files.items() if text != self._on_stdin.get(path))]

    def _may_be_a_file(self, value: str) -> bool:
        """`-f` and `-i` are switches to some clients."""
        return bool(re.fullmatch(r"\S*[./]\S*", value)) or self._is_readable(value)

    def _is_readable(self, file: str) -> bool:
        return self._scope.machine.read(self._scope.resolve(file), 1) is not None

    def _read(self, file: str, path: str) -> list[str]:
        """Read a file, and return the files that it includes or, for a glob pattern, matches."""
        machine = self._scope.machine
        if len(self.files) >= _MAX_FILES or self._characters_left < 0:
            self.too_long.append(machine.show(path))
            return []
        if (text := machine.read(path, self._characters_left + 1)) is None:
            is_glob = "*" in path and machine.can_see(path)
            matches = sorted(islice(glob.iglob(path), _MAX_FILES + 1)) if is_glob else []
            if not matches and (" " not in file or "/" in file):
                self.unread.append(file)
            return matches
        machine.spend(len(text) // 50)
        self.files[path] = text
        self._characters_left -= len(text)
        if self._characters_left < 0:
            self.too_long.append(machine.show(path))
        # Some includes start from the working folder, and some from the file's own.
        choices = ((name, f"{posixpath.dirname(path)}/{name}") for name in _included_by(text))
        return [file for both in choices for file in [*filter(self._is_readable, both)] or both[:1]]


def files_on_stdin(command: Command) -> dict[str, str]:
    """The files that reach the command's input by `<` or `cat`, with their text."""
    stdin, printed = command.stdin or "", command.scope.machine.printed
    return {path: text for path, text in printed.items() if text and text in stdin}


def _names_a_script(word: str) -> bool:
    return word.lower().endswith(_ENDINGS) and not _INCLUDE.match(word.lstrip("@"))


def _included_by(text: str) -> list[str]:
    names = ("".join(found.groups("")) for found in islice(_INCLUDE.finditer(text), _MAX_FILES + 1))
    return [name for name in names if "." in name or "/" in name]  # `source text` declares a column


def _code_among(args: list[str]) -> list[str]:
    attached = [arg[2:] for arg in args if arg.startswith(("-e", "-c", "-Q", "-q"))]
    values = [arg.partition("=")[2] for arg in args if arg.startswith("--")]
    texts = [text for text in args + attached + values if text[:1] != "-" or "\n" in text]
    return [text for text in texts if "(" in text or _is_code(text)]


def _is_code(text: str) -> bool:
    """Several words, or a call without brackets such as `User.delete_all`."""
    return len(text.split(None, 1)) > 1 or (text[:1].isupper() and "." in text and "/" not in text)
