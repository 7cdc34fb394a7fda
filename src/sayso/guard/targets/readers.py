"""Chooses the reader for a program. One that no reader knows has an unknown target."""

import copy
from collections.abc import Callable

from sayso.guard.evidence.scripts import fed_to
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
from sayso.guard.targets.step import Step

Reader = Callable[[Step], None]

_FAMILIES = (git, forges, kubernetes, containers, infrastructure, cloud, databases, migrations, hosts)
_READERS: dict[str, Reader] = {
    program: reader
    for family in (*_FAMILIES, platforms)
    for programs, reader in family.READERS.items()
    for program in programs.split()
}
# Programs that have tasks, or a database, as well as a registry.
_BY_RULE: dict[str, Reader] = {"registry.publish": registries.read, "registry.withdraw": registries.read}
_RUN_CODE = ("python", "py", "node", "tsx", "ts-node", "ruby", "php")


def knows(step: Step) -> bool:
    return step.command.program in _READERS


def acts_on_paths(step: Step, rules: list[str]) -> bool:
    on_this_machine = all(rule.startswith(("files.", "system.", "guard.")) for rule in rules)
    return not knows(step) and on_this_machine and step.command.program not in paths.REACH_FURTHER


def read_target(step: Step, rules: list[str]) -> None:
    reader = _BY_RULE.get(rules[0]) or _READERS.get(step.command.program)
    with step.facts.part("Target"):
        (reader or (paths.read if acts_on_paths(step, rules) else tasks.read))(step)
    with step.facts.part("Input"):
        for path in fed_to(step.command):
            step.bind_file(path)
    if any(rule in statements.RULES for rule in rules):
        with step.facts.part("Script"):
            statements.read(step)


def read_wrapper(outer: Step, inner: Step, facts: Facts) -> None:
    """Add where a wrapper takes its command, as `ssh` and `kubectl exec` do."""
    program = outer.command.program
    if outer.disk is not inner.disk:
        outer = copy.copy(outer)
        outer.facts = facts
        outer.earlier = [step for step in outer.earlier if step.command is not outer.command]
        with facts.part("Host"):
            _READERS.get(program, tasks.read)(outer)
    elif program in _RUN_CODE and inner.command.path not in outer.command.args:
        facts.unknown("Target", f"the {program} code decides it")
    elif inner.env.strange_wrapper == program:
        facts.unknown("Target", f"{program} may change where and how it runs")
