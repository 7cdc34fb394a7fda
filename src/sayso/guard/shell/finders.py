"""Reads `find` and `fd`: which files they select, and what they run on them."""

from sayso.guard.command import Command
from sayso.guard.limits import TooComplex

_RUNNERS = ("-exec", "-execdir", "-ok", "-okdir")
_FD_RUNNERS = ("-x", "-X", "--exec", "--exec-batch")
_FD_VALUED = "-e -t -d -E -S --extension --type --max-depth --exclude --size --changed-before"
_MOST_PATTERNS = 200


def found_by(command: Command) -> list[str]:
    """Glob patterns that match at least all that it finds. `**` stands for any depth."""
    if command.program != "find":
        return _found_by_fd(command)
    args = [arg for arg in command.args if arg not in ("-H", "-L", "-P", "-E")]
    first_test = next((n for n, arg in enumerate(args) if arg.startswith(("-", "(", "!"))), len(args))
    depth = "" if command.value("-maxdepth") == "1" else "**/"
    names, roots = _names(args[first_test:]), args[:first_test] or ["."]
    if len(names) * len(roots) > _MOST_PATTERNS:
        raise TooComplex
    return [f"{root.rstrip('/')}/{depth}{name}" for root in roots for name in names]


def actions_of(command: Command) -> list[list[str]]:
    """The commands that it runs, with `{}` for a file. `-delete` is given as an `rm`."""
    if command.program != "find":
        start = next((n for n, arg in enumerate(command.args) if arg in _FD_RUNNERS), None)
        action = [] if start is None else command.args[start + 1 :]
        return [action if "{}" in "".join(action) else [*action, "{}"]] if action else []
    actions, args = [], iter(command.args)
    for arg in args:
        if arg == "-delete":
            actions.append(["rm", "-r", "{}"])
        elif arg in _RUNNERS:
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
        acts = any(term in ("-delete", "-print", "-print0", *_RUNNERS) for term in terms)
        wanted = {terms[n]: n for n in range(len(terms)) if not n or terms[n - 1] not in ("!", "-not")}
        if "-empty" in wanted or ("-prune" in terms and not acts and len(alternatives) > 1):
            continue
        at = next((wanted[t] for t in ("-name", "-iname", "-path", "-ipath") if t in wanted), len(terms))
        name = "".join(terms[at + 1 : at + 2]).removeprefix("*/").removeprefix("./")
        names.append(name if name and not negated_group else "*")
    return names


def _found_by_fd(command: Command) -> list[str]:
    end = next((n for n, arg in enumerate(command.args) if arg in _FD_RUNNERS), len(command.args))
    search = type(command)([command.path, *command.args[:end]], command.scope)
    pattern, *roots = search.operands(_FD_VALUED) or [""]
    name = pattern.strip("^$").replace("\\.", ".")
    if extension := search.value("-e", "--extension"):
        name = f"*.{extension}"
    elif not search.has("-g", "--glob"):
        name = f"*{name}" if pattern.endswith("$") and pattern[0] != "^" else name
        name = name if name.strip(".") and not set(name) & set("|([+") else "*"
    return [f"{root}/**/{name}" for root in roots or ["."]]
