"""Works out what a dangerous command is aimed at: for the person who is asked, and to bind a grant to.

It reads files and the environment, and asks git. It runs no other program and contacts nothing.
Import it only once a command has been found dangerous, as it is slow to load.
"""

from __future__ import annotations

from dataclasses import dataclass

from sayso.guard.protected import Protected
from sayso.guard.targets.facts import Facts
from sayso.guard.targets.follow import facts_about
from sayso.guard.targets.wording import card_lines

__all__ = ["Target", "target_of"]

_NOT_FOR_AIMING = ("HOME", "XDG_", "GIT_")  # nobody exports these to switch targets


@dataclass(frozen=True)
class Target:
    lines: tuple[str, ...]  # for the person: no credential, and at most 4,000 characters with line breaks
    identity: tuple[str, ...]  # all that a grant is bound to. It may hold secrets: keep only a keyed digest.
    resolved: bool  # if not, no grant may be offered


def target_of(
    command: str,
    cwd: str,
    *,
    protected: Protected,
    local: bool = True,
    powershell: bool = False,
    fresh_shell: bool = True,
) -> Target:
    """The target, as of now, of each dangerous part of a command line that would run in `cwd`.

    Without `fresh_shell`, the command runs in a shell that may keep variables from earlier ones.
    """
    parts = facts_about(command, cwd, protected=protected, local=local, powershell=powershell)
    if not fresh_shell:
        _doubt_variables(parts)
    lines, complete = card_lines(parts)
    identity = tuple(bound for facts in parts for bound in facts.identity)
    return Target(lines, identity, complete and all(facts.resolved for facts in parts))


def _doubt_variables(parts: list[Facts]) -> None:
    for facts in parts:
        if names := sorted(name for name in facts.inherited if not name.startswith(_NOT_FOR_AIMING)):
            facts.unknown("Shell", f"an earlier command may have set {', '.join(names[:6])}")
