"""Works out what a dangerous command is aimed at: for the person who is asked, and to bind a grant to.

To "bind" a value is to add it to the target's identity, so that a grant ends when the value changes.
This package reads files and the environment, and asks git. It runs no other program and contacts nothing.
It is slow to load, so import it only for a dangerous command, or one whose verdict depends on its target.
"""

from dataclasses import dataclass

from sayso.guard.machine import Machine
from sayso.guard.protected import Protected
from sayso.guard.targets.follow import facts_about
from sayso.guard.targets.wording import card_lines

_NEVER_SWITCH_TARGETS = ("HOME", "XDG_", "GIT_")  # prefixes of variables


@dataclass(frozen=True)
class Target:
    lines: tuple[str, ...]  # for the person: no credential, and at most 4,000 characters with line breaks
    identity: tuple[str, ...]  # all that a grant is bound to. It may hold secrets: keep only a keyed digest.
    resolved: bool  # whether every part is known. If not, no grant may be offered.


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
    parts = facts_about(command, Machine(cwd, protected=protected, local=local), powershell=powershell)
    for facts in parts:
        names = sorted(name for name in facts.inherited if not name.startswith(_NEVER_SWITCH_TARGETS))
        if names and not fresh_shell:
            facts.unknown("Shell", f"an earlier command may have set {', '.join(names[:6])}")
    lines, complete = card_lines(parts)
    identity = tuple(bound for facts in parts for bound in facts.identity)
    return Target(lines, identity, complete and all(facts.resolved for facts in parts))
