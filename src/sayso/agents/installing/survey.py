"""Loads every agent's `install.py`, and checks all the agents on this machine."""

from importlib import import_module
from pathlib import Path

from sayso.agents import NAMES
from sayso.agents.installing.installer import HookState, Installer
from sayso.agents.installing.leaks import Leak
from sayso.agents.installing.status import HookStatus, agent_leaks, hook_status, own_leaks

INSTALLERS: dict[str, Installer] = {
    name: import_module(f"sayso.agents.{name}.install").Install(name) for name in NAMES
}


def survey(project: Path | None = None) -> list[HookStatus]:
    """The hooks of the agents on this machine: the user's, and any that `project` has.

    An agent is reported as missing its hook only if neither the user nor the project has one.
    """
    statuses: list[HookStatus] = []
    for agent in INSTALLERS.values():
        user = hook_status(agent)
        local = hook_status(agent, project) if project else user
        hooks = [status for status in (user, local) if status.state != HookState.MISSING]
        if agent.is_present():
            statuses += {status.path: status for status in reversed(hooks or [user])}.values()
    return statuses


def find_leaks(project: Path | None = None) -> list[Leak]:
    """The files, Sayso's own and the agents', that hold a secret where git tracks it or would add it."""
    found = [
        leak
        for agent in INSTALLERS.values()
        for scope in (project, None)
        for leak in agent_leaks(agent, scope)
    ]
    return list({leak.path: leak for leak in [*own_leaks(), *found]}.values())
