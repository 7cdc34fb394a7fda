"""Justfiles: the recipes that the arguments reach."""

from sayso.guard.code.tokens import Quoted, lines_of
from sayso.guard.command import Command, Excerpt, Place, Scope, unread
from sayso.guard.limits import UNKNOWN_OUTPUT
from sayso.guard.machine import path_and_parents

_NAMES = ("justfile", "Justfile", ".justfile")
_VALUE_FLAGS = "-f -d --justfile --working-directory --dotenv-filename --dotenv-path -E --color --shell"
_RUNS_NOTHING = ("-n", "-l", "-s", "-h", "--dry-run", "--list", "--show", "--summary", "--evaluate", "--help")
_FOLDERS = ("justfile_directory", "justfile_dir", "source_directory", "source_dir")
_MAX_FILES = 50


class _Recipe:
    """From the tokens of a heading such as `deploy stage="dev" *flags: build (push stage) && announce`."""

    def __init__(self, heading: list[str]) -> None:
        colon = next(n for n, token in enumerate(heading) if token == ":" and not isinstance(token, Quoted))
        self.lines: list[tuple[Place, str]] = []
        self.parameters: dict[str, list[str]] = {}  # each with its default
        self.takes_the_rest = bool({"*", "+"} & {*heading[1:colon]})
        for n, token in enumerate(heading[1:colon]):
            if heading[n] == "=" and self.parameters:
                self.parameters[[*self.parameters][-1]] = [token]
            elif token[:1].isalpha() or token[:1] in ("$", "_"):
                self.parameters[token.lstrip("$")] = []
        self.calls: list[list[str]] = []  # the recipes that it depends on, each with its arguments
        is_in_brackets = False
        for before, token in zip(heading[colon:], heading[colon + 1 :], strict=False):
            if token in ("(", ")"):
                is_in_brackets = token == "("
            elif is_in_brackets and before != "(":
                self.calls[-1].append(token)
            elif token != "&":
                self.calls.append([token])


def read(command: Command) -> list[Command] | None:
    options, words = command.split(_VALUE_FLAGS)
    if options.has(*_RUNS_NOTHING):
        return None
    justfile = _Justfile(command.scope.child())
    nearest = (f"{folder}/{name}" for folder in path_and_parents(command.scope.cwd) for name in _NAMES)
    named = [*map(command.scope.resolve, options.values("-f", "--justfile"))]
    if not (path := next(filter(justfile.include, named or nearest), "")) or not justfile.recipes:
        return None
    justfile.scope.enter(options.value("-d", "--working-directory") or f"{path}/..")
    while words and "=" in words[0]:
        name, _, value = words.pop(0).partition("=")
        justfile.variables[name] = [Quoted(value)]
    words = words or [next(iter(justfile.recipes))]
    while words:
        name, *words = words
        if (module := name.partition("::")[0]) in justfile.modules:
            return [*justfile.body, *justfile.in_module(module, [*name.split("::", 1)[1:], *words])]
        if not (recipe := justfile.recipes.get(justfile.aliases.get(name, name))):
            return [*justfile.body, unread(command.scope)]
        count = len(words) if recipe.takes_the_rest else len(recipe.parameters)
        justfile.run(name, words[:count])
        words = words[count:]
    return justfile.body


class _Justfile:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.recipes: dict[str, _Recipe] = {}
        self.aliases: dict[str, str] = {}
        self.variables: dict[str, list[str]] = {}  # the tokens of each one's value
        self.modules: dict[str, list[str]] = {}  # where each one's file may be
        self.body: list[Command] = []
        self._exported: list[str] = []
        self._files: list[str] = []
        self._ran: set[tuple[str, ...]] = set()

    def include(self, path: str) -> bool:
        if len(self._files) >= _MAX_FILES or (text := self.scope.machine.read(path)) is None:
            return False
        self._files.append(path)
        recipe, imports = None, []
        for number, line in enumerate(text.split("\n"), 1):
            if line[:1] in (" ", "\t", ""):
                if recipe:
                    recipe.lines.append((Place(path, text, number), line))
            elif tokens := _tokens(line.lstrip("@")):
                recipe = self._statement(tokens)
                if tokens[0] == "mod" and not recipe and (names := [t for t in tokens[1:] if t != "?"]):
                    files = [names[-1], f"{names[0]}.just", f"{names[0]}/mod.just", f"{names[0]}/justfile"]
                    self.modules[names[0]] = [
                        self.scope.machine.resolve(f"../{file}", path) for file in files
                    ]
                imports += tokens[-1:] if tokens[0] == "import" and not recipe else []
        for name in imports:  # last, as the default recipe is the file's own first one
            self.include(self.scope.machine.resolve(name, path.rpartition("/")[0]))
        return True

    def in_module(self, name: str, words: list[str]) -> list[Command]:
        path = next((file for file in self.modules[name] if self.scope.machine.read(file, 1)), "")
        return (path and read(Command(["just", "-f", path, *words], self.scope))) or [unread(self.scope)]

    def _statement(self, tokens: list[str]) -> _Recipe | None:
        signs = ["" if isinstance(token, Quoted) else token for token in tokens]
        if ":" not in signs[1:] or signs[0] == "[":
            return None
        colon = signs.index(":", 1)
        if signs[colon + 1 : colon + 2] != ["="]:
            return self.recipes.setdefault(tokens[0], _Recipe(tokens))
        name, value = tokens[colon - 1], tokens[colon + 2 :]
        if tokens[0] == "alias":
            self.aliases[name] = "".join(value)
        elif tokens[0] != "set":
            self.variables[name] = value
            self._exported += [name] if tokens[0] == "export" else []
        return None

    def run(self, name: str, args: list[str]) -> None:
        if (name, *args) in self._ran:
            return
        self._ran.add((name, *args))
        self.scope.machine.spend(100)
        if not (recipe := self.recipes.get(self.aliases.get(name, name))):
            self.body.append(unread(self.scope))
            return
        own = {key: self._value(default, {}) for key, default in recipe.parameters.items()}
        last = len(own) - 1
        own |= zip(own, [*args[:last], *filter(None, [" ".join(args[last:])])], strict=False)
        for called, *given in recipe.calls:
            self.run(called, [self._value([token], own) for token in given])
        scope = self.scope.child()
        for key in [*self._exported, *own]:
            scope.assign(key, self._value([key], own), in_a_file=True)
        self.body += self._scripts(recipe, own, scope, args)

    def _scripts(self, recipe: _Recipe, own: dict[str, str], scope: Scope, args: list[str]) -> list[Command]:
        """One script if the recipe starts with `#!`, and else one for each line."""
        lines = [(place, self._filled(line.strip(), own)) for place, line in recipe.lines]
        if lines and lines[0][1].startswith("#!"):
            text = "\n".join(line for _, line in lines)
            return [Excerpt(text, scope, lines[0][0], args) if "sh" in lines[0][1] else unread(scope)]
        scripts: list[tuple[Place, str]] = []
        for place, line in lines:
            if scripts and scripts[-1][1].endswith("\\"):
                scripts[-1] = scripts[-1][0], f"{scripts[-1][1]}\n{line}"
            elif line:
                scripts.append((place, line.lstrip("@-")))
        return [Excerpt(text, scope, place, args) for place, text in scripts]

    def _filled(self, line: str, own: dict[str, str]) -> str:
        first, *rest = line.split("{{")
        parts = (piece.partition("}}") for piece in rest)
        return first + "".join(self._value(_tokens(inner), own) + after for inner, _, after in parts)

    def _value(self, tokens: list[str], own: dict[str, str]) -> str:
        """The value of strings and variables joined by `+` or `/`, or of a function that reads a variable."""
        self.scope.machine.spend(10 * len(tokens))
        if tokens[1:2] == ["("] and tokens[0].startswith("env") and len(tokens) > 3:
            default = self._value(tokens[4:-1], own) if tokens[3] == "," else f"${{{tokens[2]}}}"
            return self.scope.assigned(tokens[2]) or default
        pieces = []
        for token in tokens:
            if isinstance(token, Quoted):
                pieces.append(f"$( {token} )" if token.quote == "`" else token)
            elif token in own or token == "/":
                pieces.append(own.get(token, token))
            elif token in self.variables:
                pieces.append(self._value(self.variables[token], {}))
            elif token in _FOLDERS or token == "just_executable":
                pieces.append(self.scope.cwd if token in _FOLDERS else "just")
            elif token not in ("+", "(", ")", "quote"):
                return UNKNOWN_OUTPUT
        self.scope.machine.spend(sum(map(len, pieces)) // 100)
        return "".join(pieces)


def _tokens(line: str) -> list[str]:
    return [token for each in lines_of(line, "just") for token in each.tokens]
