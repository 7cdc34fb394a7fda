"""Git's aliases."""

from sayso.guard.command import GIT_FLAGS, Command, Excerpt, Place, as_script, git_scope, quote
from sayso.guard.evidence.repository import repository_at


def read(command: Command) -> list[Command] | None:
    options, (name, *args) = command.split(GIT_FLAGS)
    scope, machine, key = git_scope(command), command.scope.machine, f"alias.{name.lower()}"
    given = dict(setting.partition("=")[::2] for setting in options.values("-c"))
    value, file = given.get(key) or machine.git_settings.get(key, ""), ""
    repository = repository_at(scope.cwd, machine)
    if not value and repository and name.isprintable():
        found = repository.ask("config", "-z", "--show-origin", "--get", key)
        file, value = found if found and len(found) == 2 else ("", "")
    if not value:
        return None
    if value[0] == "!" and repository:
        scope.enter(repository.root)
    script = " ".join([value[1:] if value[0] == "!" else f"git {value}", *map(quote, args)])
    if not (file and repository):
        return [as_script(script, scope, parameters=args)]
    path = machine.resolve(file.removeprefix("file:"), repository.root)
    text = machine.read(path) or ""
    lines = (n for n, line in enumerate(text.split("\n"), 1) if line.partition("=")[0].strip() == name)
    return [Excerpt(script, scope, Place(path, text, next(lines, 1)), args)]
