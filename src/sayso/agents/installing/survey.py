"""Loads every agent's `install.py`, and checks all the agents on this machine."""

from contextlib import suppress
from importlib import import_module
from itertools import product
from pathlib import Path

from sayso.agents import NAMES
from sayso.agents.installing import leaks
from sayso.agents.installing.files import CannotEdit, SettingsFile
from sayso.agents.installing.installer import HookState, Installer
from sayso.agents.installing.status import HookStatus, hook_status, install_command

INSTALLERS: dict[str, Installer] = {
    name: import_module(f"sayso.agents.{name}.install").Install(name) for name in NAMES
}


def survey(project: Path | None = None) -> list[HookStatus]:
    """The hooks of the agents on this machine: the user's, and any that `project` has.

    An agent is reported as missing its hook only if neither the user nor the project has one.
    """
    statuses: list[HookStatus] = []
    for agent in INSTALLERS.values():
        if agent.is_present():
            user, local = hook_status(agent), hook_status(agent, project)
            hooks = [status for status in (user, local) if status.state != HookState.MISSING]
            statuses += {status.path: status for status in reversed(hooks or [user])}.values()
    return statuses


def find_leaks(project: Path | None = None) -> list[leaks.Leak]:
    """The files, Sayso's own and the agents', that hold a secret where git tracks it or would add it."""
    ignore = "Have git ignore the file, and run `git rm --cached` on it if git tracks it."
    fixes = {path: f"{ignore} {leaks.after_exposure(path)}" for path in leaks.own_files()}
    for agent, scope in product(INSTALLERS.values(), (project, None)):
        with suppress(CannotEdit):
            if (path := agent.locations(scope).mcp) and leaks.entry_leaks(agent, scope, SettingsFile(path)):
                fixes[path] = f"Run {install_command(agent, scope)} to take the token out. {leaks.REVOKE}"
    return [leaks.Leak(path, fix) for path, fix in fixes.items()]
