"""Tells whether a tool's own settings aim it at production, with the readers that the card uses."""

import copy
import re
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from sayso.guard.command import Command, Scope, ToolSettings
from sayso.guard.limits import UNKNOWN, UNKNOWN_OUTPUT, TooComplex
from sayso.guard.names import is_this_machine, names_production, word_set, words_in
from sayso.guard.programs import INERT
from sayso.guard.targets import changes, migrations, readers
from sayso.guard.targets.databases import Connection, describe, host_of
from sayso.guard.targets.disk import Disk
from sayso.guard.targets.environment import Environment
from sayso.guard.targets.facts import Facts, Unresolved
from sayso.guard.targets.formats import table_at
from sayso.guard.targets.step import CommandStep
from sayso.guard.targets.wording import card_line

# The parts of a target whose names say which environment it is.
_LABELS = {"Environment", "Workspace", "Stack", "Project", "App", "Worker", "Space", "Engine", "Server"}
_LABELS |= {"Subscription", "Resource group", "AWS profile", "Vault"}
_STAGES = word_set("staging stage stg dev development test testing sandbox qa uat nonprod preprod")
_COMPOSE_SERVICES = word_set("db database postgres postgresql mysql mariadb mongo mongodb redis")
_MAX_YAML = 30_000  # characters; parsing more would keep the agent waiting for seconds
_VARIABLE = re.compile(rf"{UNKNOWN}\$(\w+)")


class Configured(ToolSettings):
    def production_of(self, command: Command) -> str:
        return _production_of(command)

    def other_environment_of(self, command: Command) -> str:
        """Only a name that ends like `shop-staging` counts, as `dev-blog` may well be live."""
        for name in _names(command, _facts(command, with_changes=True)):
            words = [word for word in words_in(name.partition(" (")[0]) if word]
            if _STAGES.intersection(words[-1:]):
                return name
        return ""


@lru_cache(maxsize=1)  # several rules ask about the same command in turn
def _production_of(command: Command) -> str:
    facts = _facts(command, with_changes=False)
    if facts.databases:
        found = [describe(each) for each in facts.databases if _is_production(each)]
        if found or any(map(_is_local, facts.databases)):
            return card_line(found[0]) if found else ""
    return next((card_line(name) for name in _names(command, facts) if names_production(name)), "")


def _names(command: Command, facts: Facts) -> list[str]:
    # A Compose project is named after its folder, which says nothing about where it runs.
    labels = {"Engine"} if command.program.startswith(("docker", "podman")) else _LABELS
    parts = (line.partition(": ") for line in facts.lines)
    return [value for label, _, value in parts if label in labels and not value.startswith("unknown (")]


def _is_local(connection: Connection) -> bool:
    host = host_of(connection)
    return host.startswith(("/", ".", "(local")) or is_this_machine(host) or host in _COMPOSE_SERVICES


def _is_production(connection: Connection) -> bool:
    host = host_of(connection)
    if _is_local(connection):
        return False
    # A staging server may hold a copy that has kept its name.
    has_no_stage = not _STAGES.intersection(words_in(host))
    return names_production(host) or (has_no_stage and names_production(describe(connection)))


class _UnboundDisk(Disk):
    """No grant is bound here, so no file is hashed. A file that `cp` has made is read from its source."""

    def __init__(self, command: Command) -> None:
        # The copy has a budget of its own: large settings must not make the command too complex.
        super().__init__(copy.copy(command.scope.machine))
        copies = (each for each in command.scope.commands if each.program == "cp" and len(each.words) == 2)
        self._sources = {cp.scope.resolve(cp.words[1]): cp.scope.resolve(cp.words[0]) for cp in copies}

    def has(self, path: str) -> bool:
        return super().has(self._sources.get(path, path))

    def text(self, path: str) -> str | None:
        text = super().text(self._sources.get(path, path))
        if text and len(text) > _MAX_YAML and path.endswith((".yml", ".yaml")):
            raise Unresolved("it is too long")
        return text

    def digest(self, path: str) -> str | None:
        return ""


def _facts(command: Command, *, with_changes: bool) -> Facts:
    """Without `with_changes`, files are read as they are now: `git pull` seldom changes the target."""
    machine, facts = command.scope.machine, Facts()
    earlier = [each for each in command.scope.commands if each is not command and each.program not in INERT]
    machine.spend(300 + 10 * len(earlier))
    disk = _UnboundDisk(command)
    with suppress(Unresolved, TooComplex):
        steps = [CommandStep(each, _environment(each.scope, disk), disk, []) for each in earlier]
        for step in steps:
            step.must_succeed = True
            if with_changes:
                changes.note(step)
        step = CommandStep(command, _environment(command.scope, disk), disk, steps)
        step.facts = facts
        _fill_variables(step)
        if readers.knows(step):
            readers.read_target(step, [""])
        else:
            migrations.show_given(step)
    return facts


def _environment(scope: Scope, disk: Disk) -> Environment:
    copies: list[Scope] = []
    wrappers = []
    for each in scope.chain():
        if each.wrapper and copies:
            wrappers.append(copy.copy(each.wrapper))
            wrappers[-1].scope = copies[-1]
        copies.append(Scope(each.machine, each.cwd, copies[-1] if copies else None))
        # The card's walk keeps notes of its doubts among the variables. It must find what the judge found.
        copies[-1].variables = {name: value for name, value in each.variables.items() if " " not in name}
    return Environment(copies[-1], wrappers, disk)


def _fill_variables(step: CommandStep) -> None:
    """Fill in `"$DATABASE_URL"`. If the guard lacks it, the agent's shell is likely to have loaded `.env`."""
    command, args = step.command, step.command.args
    for reader, following in pairwise(command.scope.commands):
        if reader.program in ("cat", "grep") and ".env" in reader.word(-1):
            variables = table_at(step.disk.settings(reader.scope.resolve(reader.word(-1)), "env"))
            if following.program == "xargs" and not following.words:  # as in `export $(cat .env | xargs)`
                step.env.values |= {n: v for n, v in variables.items() if command.scope.assigned(n) is None}
            elif found := variables.get(reader.word(0).strip("^=")):  # as in `"$(grep URL .env | cut …)"`
                args = [found if arg.startswith(UNKNOWN_OUTPUT) else arg for arg in args]

    def value(use: re.Match[str]) -> str:
        if UNKNOWN not in (inherited := step.env.values.get(use[1], "")) and inherited:
            return inherited
        stored = table_at(step.disk.settings(step.disk.nearest(step.cwd, ".env"), "env"))
        return stored.get(use[1]) or use[0]

    step.command = Command([command.path, *(_VARIABLE.sub(value, a) for a in args)], command.scope)
    step.env.values = {name: _VARIABLE.sub(value, text) for name, text in step.env.values.items()}
