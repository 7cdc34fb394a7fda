"""Gives the file commands of PowerShell and cmd.exe as the Unix commands that do the same."""

import posixpath
import re

from sayso.guard.command import REDIRECT, Scope, is_flag, word_at
from sayso.guard.limits import UNKNOWN_OUTPUT

Values = list[str]  # one argument, which may be an array

_NAMES = {
    "remove-item": "ri rm del erase rd rmdir",
    "get-childitem": "gci ls dir",
    "get-item": "gi resolve-path rvpa convert-path",
    "get-content": "gc cat type",
    "get-location": "gl pwd",
    "set-location": "sl cd chdir push-location pushd",
    "pop-location": "popd",
    "set-content": "",
    "add-content": "ac",
    "clear-content": "clc",
    "out-file": "tee-object tee export-csv export-clixml",
    "new-item": "ni",
    "mkdir": "md",
    "move-item": "mi mv move",
    "rename-item": "rni ren",
    "copy-item": "cpi cp copy xcopy",
    "join-path": "",
    "write-output": "write echo",
    "set-variable": "sv new-variable",
    "invoke-expression": "iex",
    "start-process": "saps start",
    "sort-object": "select-object get-unique",
}
CMDLETS = {name: cmdlet for cmdlet, aliases in _NAMES.items() for name in (cmdlet, *aliases.split())}
# The parameters that take the arguments which have no name, in order. For other cmdlets that is the path.
_POSITIONS = {
    **dict.fromkeys(("move-item", "copy-item"), ("path", "destination")),
    **dict.fromkeys(("set-content", "add-content"), ("path", "value")),
    "rename-item": ("path", "newname"),
    "get-childitem": ("path", "filter"),
    "out-file": ("path", "encoding"),
    "set-variable": ("name", "value"),
}
# A parameter may be cut short, so of two that start alike, the usual one comes first.
_PARAMETERS = """
    recurse force append noclobber whatif confirm passthru file directory path literalpath filepath
    destination name newname value itemtype type filter include exclude encoding depth erroraction ea
    errorvariable warningaction inputobject childpath argumentlist command verb first last property scope
"""
_SWITCHES = ("recurse", "force", "append", "noclobber", "whatif", "confirm", "passthru", "file", "directory")
_SYNONYMS = {
    **dict.fromkeys(("literalpath", "filepath", "command", "childpath"), "path"),
    **dict.fromkeys(("rf", "fr", "/s", "/e"), "recurse"),
    "type": "itemtype",
    "inputobject": "value",
    "wi": "whatif",
}


class Cmdlet:
    """A call of one of `CMDLETS`. `piped` holds what comes down the pipeline, or None if that is unknown."""

    def __init__(self, alias: str, arguments: list[Values], scope: Scope, piped: Values | None) -> None:
        self.alias = alias
        self.name = CMDLETS[alias]
        self.scope = scope
        self.piped = piped
        self.switches: set[str] = set()
        self.values: dict[str, Values] = {}
        unnamed = self._bind_named(arguments)
        free = [name for name in _POSITIONS.get(self.name, ()) if name not in self.values]
        if piped is not None and free[1:] in (["destination"], ["newname"]) and len(unnamed) == 1:
            free = free[1:]
        if len(unnamed) > 2 and "destination" in free:  # as for Unix's `mv a b folder`
            unnamed = [[value for values in unnamed[:-1] for value in values], unnamed[-1]]
        for n, values in enumerate(unnamed):
            self.values.setdefault(word_at(free, n) or word_at(free, -1) or "path", []).extend(values)

    def _bind_named(self, arguments: list[Values]) -> list[Values]:
        """Bind the parameters that are named, and return the other arguments."""
        unnamed, rest = [], iter(arguments)
        for argument in rest:
            word = word_at(argument, 0)
            if re.fullmatch(r"(?:/-?[a-zA-Z?](?::\S+)?)+", word):  # the switches of cmd.exe
                self.switches.update(_SYNONYMS.get(each, each) for each in re.findall("/[^/]+", word.lower()))
            elif not is_flag(word):
                unnamed.append(argument)
            else:
                given, colon, value = word.lstrip("-").partition(":")
                known = [name for name in _PARAMETERS.split() if given and name.startswith(given.lower())]
                name = word_at(known, 0) or given.lower()
                if known and name not in _SWITCHES:
                    values = [value, *argument[1:]] if value else next(rest, [])
                    self.values.setdefault(_SYNONYMS.get(name, name), []).extend(values)
                elif not colon or value.lower() not in ("false", "0"):
                    self.switches.add(_SYNONYMS.get(name, name))
        return unnamed

    def paths(self, parameter: str = "path") -> Values:
        return [unix_path(value, self.scope) for value in self.values.get(parameter, ())]

    def value(self, parameter: str) -> str:
        return word_at(self.values.get(parameter, []), 0)

    def commands(self) -> list[list[str]]:
        """The Unix commands, each as a program and its arguments."""
        if self.switches & {"whatif", "/?"}:
            return []
        if self.name == "remove-item":
            return self._removals()
        if self.name in ("move-item", "copy-item", "rename-item"):
            return self._transfers()
        if self.name in ("new-item", "mkdir"):
            return self._new_items()
        if self.name in ("set-content", "add-content", "out-file"):
            keeps = self.name == "add-content" or self.switches & {"append", "noclobber"}
            return [[REDIRECT, ">>" if keeps else ">", "--", path] for path in self.paths()]
        if self.name == "clear-content":
            return [["truncate", "-s", "0", "--", *self._sources()]]
        if self.name in ("invoke-expression", "start-process"):
            words = [*self.values.get("path", ()), *self.values.get("argumentlist", ())]
            return [["pwsh", "-c", " ".join(words or self.piped or [])]]
        return [["cat", "--", *self._sources()]] if self.name == "get-content" else []

    def output(self) -> Values | None:
        """What the cmdlet sends down the pipeline, if that is known. Files are given as glob patterns."""
        if self.name == "get-childitem":
            return self._matching(self.paths() or self.piped or ["."])
        if self.name == "join-path":
            return ["/".join(self.paths())]
        if self.name in ("new-item", "mkdir"):
            return self._new_paths()
        if self.name == "get-item":
            return self._sources()
        if self.name == "write-output":
            return [" ".join(self.values.get("path") or self.values.get("value", []))]
        return {"get-location": [self.scope.cwd], "sort-object": self.piped}.get(self.name)

    def _sources(self) -> Values:
        piped = [UNKNOWN_OUTPUT] if self.piped is None else self.piped
        return self.paths() or [unix_path(value, self.scope) for value in piped]

    def _matching(self, paths: Values) -> Values:
        """Patterns for what lies in these folders, or matches these patterns, and passes the filters."""
        names = self.values.get("include") or self.values.get("filter")
        below = "**/" if "recurse" in self.switches else ""
        patterns = []
        for path in paths:
            folder, last = posixpath.split(path) if "*" in posixpath.basename(path) else (path, "*")
            patterns += [posixpath.join(folder, below + name) for name in names or [last]]
        return patterns

    def _removals(self) -> list[list[str]]:
        paths = self._sources()
        keys = [["reg", "delete", path] for path in paths if re.match(r"(?i)HK(?:LM|CU):|Registry::", path)]
        paths = [path for path in paths if not re.match(r"(?i)(?:env|variable|alias|function):", path)]
        if "include" in self.values or "filter" in self.values:
            paths = self._matching(paths)
        elif self.alias in ("del", "erase") and "recurse" in self.switches:  # it looks in every folder below
            paths = [each for path in paths for each in (self._matching([path]) if "*" in path else [path])]
        return keys or [["rm", *(["-r"] if "recurse" in self.switches else []), "--", *paths]]

    def _transfers(self) -> list[list[str]]:
        sources = self._sources()
        if self.name == "rename-item":  # it never replaces a file
            name = self.value("newname")
            return [
                ["mv", "-n", "--", path, posixpath.join(posixpath.dirname(path), name)] for path in sources
            ]
        if "include" in self.values or "filter" in self.values:
            sources = self._matching(sources)
        if self.name == "copy-item":
            program = ["cp", "-r"] if "recurse" in self.switches else ["cp"]
        else:  # `move` and `mv` may be the commands of cmd.exe and Unix, which replace a file unasked
            program = ["mv"] if "force" in self.switches or self.alias in ("move", "mv") else ["mv", "-n"]
        return [[*program, "--", *sources, word_at(self.paths("destination"), 0) or "."]]

    def _new_paths(self) -> Values:
        names = self.paths("name")
        return [posixpath.join(path, *names[:1]) for path in self.paths()] or names

    def _new_items(self) -> list[list[str]]:
        forced = "force" in self.switches
        if self.name == "mkdir" or self.value("itemtype").lower().startswith("d"):
            # Unlike Unix's, a failed `New-Item` is no sign that the folder is new: `;` lets the script go on.
            return [["mkdir", "-p", "--", *self._new_paths()]]
        return [[REDIRECT, ">" if forced else ">>", "--", path] for path in self._new_paths()]


def unix_path(word: str, scope: Scope) -> str:
    path = word.replace("\\", "/")
    return scope.machine.home + path[1:] if path.startswith("~") else path
