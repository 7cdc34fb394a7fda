"""Finds out whether an agent's hook would really guard it, and what else would stall it at night."""

import os
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sayso.agents.installing import entries, plugins
from sayso.agents.installing.files import CannotEdit, SettingsFile
from sayso.agents.installing.installer import HookState, Installer, Obstacle
from sayso.agents.installing.plugins import PluginInstaller
from sayso.agents.options import GRACE, UsageError

_START_UP = 1  # seconds that the shell and Python may take before the hook's own clock runs


@dataclass(frozen=True)
class HookStatus:
    agent: Installer
    path: Path
    state: HookState
    fix: str | None  # None when the hook is active
    project: Path | None = None
    has_events: bool = False  # prompts and turns reach the person too


@dataclass(frozen=True)
class Gap:
    """Something besides the guard that would leave the agent waiting at the keyboard."""

    subject: str
    detail: str
    fix: str
    is_a_fault: bool


def hook_status(agent: Installer, project: Path | None = None) -> HookStatus:
    """The state of the user's hook, or of the one in `project`."""
    path = agent.locations(project).hooks
    install = install_command(agent, project)
    try:
        if isinstance(agent, PluginInstaller):
            has_events = _check_plugin(agent, path, install)
        else:
            has_events = _check(agent, agent.read(path), install)
    except CannotEdit as error:
        return HookStatus(agent, path, HookState.INVALID, f"{error}. Mend it, then run {install}.", project)
    except Obstacle as obstacle:
        return HookStatus(agent, path, obstacle.state, str(obstacle), project)
    return HookStatus(agent, path, HookState.ACTIVE, None, project, has_events)


def gaps(status: HookStatus) -> Iterator[Gap]:
    """For a hook that is installed and readable."""
    agent, install = status.agent, install_command(status.agent, status.project)
    try:
        agent.check_own_tools(status.project, install)
    except (Obstacle, CannotEdit) as obstacle:
        yield Gap(
            "tools", f"{agent.title} stops for permission before Sayso's own tools.", str(obstacle), True
        )
    if agent.hook_allows_own_tools and not status.has_events:
        fix = f"Allow them in {agent.title}, or run {install} without --guard-only."
        yield Gap("tools", f"{agent.title} may stop for permission before Sayso's own tools.", fix, False)
    if status.has_events and not isinstance(agent, PluginInstaller):
        hooks = agent.read(status.path)
        try:
            for found in entries.own_entries(hooks, *agent.hook_lists):
                _check_entry(agent, found, hooks.path.parent, install)
            agent.check_events(hooks)
        except Obstacle as obstacle:
            detail = f"Some of {agent.title}'s prompts and turns would not reach you."
            yield Gap("events", detail, str(obstacle), obstacle.state is not HookState.AWAITING_TRUST)


def install_command(agent: Installer, project: Path | None) -> str:
    return f"`sayso install {agent.name}{' --project' if project else ''}`"


def _check_plugin(agent: PluginInstaller, path: Path, install: str) -> bool:
    if (commands := plugins.commands_in(agent, path)) is None:
        raise Obstacle(f"Run {install}.", HookState.MISSING)
    _must_exist((commands["guard"] or [""])[0], path.parent, install)
    return bool(commands.get("events"))


def _check(agent: Installer, hooks: SettingsFile, install: str) -> bool:
    """Returns whether there are entries for events too."""
    guards = entries.guard_entries(hooks, *agent.hooks({}))
    if not guards:
        raise Obstacle(f"Run {install}.", HookState.MISSING)
    if missing := [key for key in agent.hooks_header if key not in hooks.data]:
        raise Obstacle(f"{hooks.path} lacks its `{missing[0]}` key. Run {install}.")
    for found in guards:
        _check_entry(agent, found, hooks.path.parent, install)
    agent.check(hooks)
    return any(not found.guards for found in entries.own_entries(hooks, *agent.hook_lists))


def _check_entry(agent: Installer, found: entries.OwnEntry, folder: Path, install: str) -> None:
    try:
        program, options = found.parsed()
    except (ValueError, UsageError) as error:
        raise Obstacle(f"The hook's command is wrong: {error}. Run {install}.") from None
    _must_exist(program, folder, install)
    timeout = found.handler.get(agent.timeout_key, agent.default_timeout * agent.timeout_unit)
    if not isinstance(timeout, int | float):
        raise Obstacle(f"The hook's timeout is not a number. Run {install}.")
    if found.guards and (seconds := timeout / agent.timeout_unit) < _START_UP + options.wait + GRACE:
        fix = f"{agent.title} stops the hook after {seconds:g} s, but it waits {options.wait:g} s."
        raise Obstacle(f"{fix} Run {install}.", HookState.TIMEOUT_TOO_SHORT)


def _must_exist(program: str, folder: Path, install: str) -> None:
    """The shell may expand the path, and an agent may run it from the hooks file's folder."""
    if not any(map(shutil.which, (os.path.expanduser(os.path.expandvars(program)), str(folder / program)))):
        raise Obstacle(f"The hook's program, {program}, is not there. Run {install}.")
