"""Reads `find` and `fd`: which files they select, and what they run on them."""

from sayso.guard.command import Command, word_at
from sayso.guard.limits import TooComplex

_EXEC_FLAGS = ("-exec", "-execdir", "-ok", "-okdir")
_FD_EXEC_FLAGS = ("-x", "-X", "--exec", "--exec-batch")
_FD_VALUE_FLAGS = "-e -t -d -E -S --extension --type --max-depth --exclude --size --changed-before"
_MAX_PATTERNS = 200


def found_by(command: Command) -> list[str]:
    """Glob patterns that match at least every file that the command finds. `**` stands for any depth."""
    if command.program != "find":
        return _found_by_fd(command)
    args = [arg for arg in command.args if arg not in ("-H", "-L", "-P", "-E")]
    first_test = next((n for n, arg in enumerate(args) if arg.startswith(("-", "(", "!"))), len(args))
    depth = "" if command.value("-maxdepth") == "1" else "**/"
    names, roots = _names(args[first_test:]), args[:first_test] or ["."]
    if len(names) * len(roots) > _MAX_PATTERNS:
        raise TooComplex
    return [f"{root.rstrip('/')}/{depth}{name}" for root in roots for name in names]


def actions_of(command: Command) -> list[list[str]]:
    """The commands that are run on each file, with `{}` for the file. `-delete` is given as an `rm`."""
    if command.program != "find":
        action = command.args[_fd_exec_index(command) + 1 :]
        if action and "{}" not in "".join(action):
            action.append("{}")
        return [action] if action else []
    actions, args = [], iter(command.args)
    for arg in args:
        if arg == "-delete":
            actions.append(["rm", "-r", "{}"])
        elif arg in _EXEC_FLAGS:
            actions.append([])
            while (word := next(args, ";")) not in (";", "+"):
                actions[-1].append(word)
    return [action for action in actions if action]


def _names(tests: list[str]) -> list[str]:
    """A pattern for each alternative of the expression that neither prunes nor takes only empty files."""
    alternatives: list[list[str]] = [[]]
    for test in tests:
        if test in ("-o", "-or"):
            alternatives.append([])
        else:
            alternatives[-1].append(test)
    names = []
    negated_group = any(tests[n - 1] in ("!", "-not") for n, test in enumerate(tests) if test == "(")
    for terms in alternatives:
        acts = any(term in ("-delete", "-print", "-print0", *_EXEC_FLAGS) for term in terms)
        wanted = {terms[n]: n for n in range(len(terms)) if not n or terms[n - 1] not in ("!", "-not")}
        if "-empty" in wanted or ("-prune" in terms and not acts and len(alternatives) > 1):
            continue
        at = next((wanted[t] for t in ("-name", "-iname", "-path", "-ipath") if t in wanted), len(terms))
        name = word_at(terms, at + 1).removeprefix("*/").removeprefix("./")
        names.append(name if name and not negated_group else "*")
    return names


def _fd_exec_index(command: Command) -> int:
    return next((n for n, arg in enumerate(command.args) if arg in _FD_EXEC_FLAGS), len(command.args))


def _found_by_fd(command: Command) -> list[str]:
    search = command.before(command.args[_fd_exec_index(command) :])
    pattern, *roots = search.operands(_FD_VALUE_FLAGS) or [""]
    name = pattern.strip("^$").replace("\\.", ".")
    if extension := search.value("-e", "--extension"):
        name = f"*.{extension}"
    elif not search.has("-g", "--glob"):
        name = f"*{name}" if pattern.endswith("$") and pattern[0] != "^" else name
        name = name if name.strip(".") and not set(name) & set("|([+") else "*"
    return [f"{root}/**/{name}" for root in roots or ["."]]
