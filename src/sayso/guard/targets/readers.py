"""Chooses the reader for a program: the function that works out its target and adds it to the facts."""

import copy
from collections.abc import Callable

from sayso.guard.evidence.scripts import files_on_stdin
from sayso.guard.targets import (
    cloud,
    containers,
    databases,
    forges,
    git,
    hosts,
    infrastructure,
    kubernetes,
    migrations,
    paths,
    platforms,
    registries,
    statements,
    tasks,
)
from sayso.guard.targets.facts import Facts
from sayso.guard.targets.step import CommandStep

Reader = Callable[[CommandStep], None]

_MODULES = (git, forges, kubernetes, containers, infrastructure, cloud, databases, migrations, hosts)
_READERS: dict[str, Reader] = {
    program: reader
    for module in (*_MODULES, platforms)
    for programs, reader in module.READERS.items()
    for program in programs.split()
}
# The rule chooses the reader here, as a program such as npm does more than publish.
_BY_RULE: dict[str, Reader] = {"registry.publish": registries.read, "registry.withdraw": registries.read}
_INTERPRETERS = ("python", "py", "node", "tsx", "ts-node", "ruby", "php")


def knows(step: CommandStep) -> bool:
    return step.command.program in _READERS


def acts_on_paths(step: CommandStep, rules: list[str]) -> bool:
    on_this_machine = all(rule.startswith(("files.", "system.", "guard.")) for rule in rules)
    return not knows(step) and on_this_machine and step.command.program not in paths.WITH_OWN_TARGET


def read_target(step: CommandStep, rules: list[str]) -> None:
    default = paths.read if acts_on_paths(step, rules) else tasks.read
    reader = _BY_RULE.get(rules[0]) or _READERS.get(step.command.program, default)
    with step.facts.part("Target"):
        reader(step)
    with step.facts.part("Input"):
        for path in files_on_stdin(step.command):
            step.bind_file(path)
    if any(rule in statements.RULES for rule in rules):
        with step.facts.part("Script"):
            statements.read(step)


def read_wrapper(outer: CommandStep, inner: CommandStep, facts: Facts) -> None:
    """Add the host or container in which a wrapper, such as `ssh` or `kubectl exec`, runs its command."""
    program = outer.command.program
    if outer.disk is not inner.disk:
        outer = copy.copy(outer)
        outer.facts = facts
        outer.earlier = [step for step in outer.earlier if step.command is not outer.command]
        with facts.part("Host"):
            _READERS.get(program, tasks.read)(outer)
    elif program in _INTERPRETERS and inner.command.path not in outer.command.args:
        facts.unknown("Target", f"the {program} code decides it")
    elif inner.env.unfamiliar_wrapper == program:
        facts.unknown("Target", f"{program} may change where and how it runs")
