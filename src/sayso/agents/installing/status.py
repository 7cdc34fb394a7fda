"""Finds out whether an agent's hook would really guard it, and whether git can see a token."""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from sayso.agents.installing import entries, leaks, shells
from sayso.agents.installing.files import CannotEdit, Settings
from sayso.agents.installing.installer import HookState, Installer, Obstacle
from sayso.agents.options import GRACE, Options, UsageError

_START_UP = 1  # seconds that the shell and Python may take before the hook's own clock runs


@dataclass(frozen=True)
class HookStatus:
    agent: Installer
    path: Path
    state: HookState
    fix: str | None  # None when the hook is active


def hook_status(agent: Installer, project: Path | None = None) -> HookStatus:
    """The state of the user's hook, or of the one in `project`."""
    path = agent.locations(project).hooks
    install = _install_command(agent, project)
    try:
        obstacle = _obstacle(agent, agent.read(path), install)
    except CannotEdit as error:
        obstacle = Obstacle(HookState.INVALID, f"{error}. Mend it, then run {install}.")
    if obstacle:
        return HookStatus(agent, path, obstacle.state, obstacle.fix)
    return HookStatus(agent, path, HookState.ACTIVE, None)


def agent_leaks(agent: Installer, project: Path | None = None) -> Iterator[leaks.Leak]:
    """The user's MCP entry, or the one in `project`, if it holds a token that git can see."""
    with suppress(CannotEdit):
        if (path := agent.locations(project).mcp) and leaks.entry_leaks(agent, project, Settings(path)):
            yield leaks.Leak(
                path, f"Run {_install_command(agent, project)} to take the token out. {leaks.REVOKE}"
            )


def own_leaks() -> Iterator[leaks.Leak]:
    for path in leaks.own_files():
        fix = "Have git ignore the file, and run `git rm --cached` on it if git tracks it."
        yield leaks.Leak(path, f"{fix} {leaks.after_exposure(path)}")


def _install_command(agent: Installer, project: Path | None) -> str:
    return f"`sayso install {agent.name}{' --project' if project else ''}`"


def _obstacle(agent: Installer, hooks: Settings, install: str) -> Obstacle | None:
    found = [each for keys in agent.hooks({}) for each in entries.own_entries(hooks, keys)]
    if not found:
        return Obstacle(HookState.MISSING, f"Run {install}.")
    if missing := [key for key in agent.hooks_header if key not in hooks.data]:
        return Obstacle(HookState.INVALID, f"{hooks.path} lacks its `{missing[0]}` key. Run {install}.")
    faults = (_fault(agent, each, hooks.path.parent, install) for each in found)
    return next(filter(None, faults), None) or agent.obstacle(hooks)


def _fault(agent: Installer, found: entries.OwnEntry, folder: Path, install: str) -> Obstacle | None:
    try:
        program, wait = _program_and_wait(found.command)
    except (ValueError, UsageError) as error:
        return Obstacle(HookState.INVALID, f"The hook's command is wrong: {error}. Run {install}.")
    # The shell may expand the path, and an agent may run it from the hooks file's folder.
    if not any(map(shutil.which, (os.path.expanduser(os.path.expandvars(program)), str(folder / program)))):
        return Obstacle(HookState.INVALID, f"The hook's program, {program}, is not there. Run {install}.")
    timeout = found.handler.get(agent.timeout_key, agent.default_timeout * agent.timeout_unit)
    if not isinstance(timeout, int | float):
        return Obstacle(HookState.INVALID, f"The hook's timeout is not a number. Run {install}.")
    if (seconds := timeout / agent.timeout_unit) < _START_UP + wait + GRACE:
        fix = f"{agent.title} stops the hook after {seconds:g} s, but it waits {wait:g} s. Run {install}."
        return Obstacle(HookState.TIMEOUT_TOO_SHORT, fix)
    return None


def _program_and_wait(command: str) -> tuple[str, float]:
    words = shells.words(command)
    # The last mention, because a command may first check that the program exists.
    for index, word in reversed(list(enumerate(words))):
        if Path(word).stem == "sayso-hook":
            arguments = takewhile(lambda word: word not in (";", "||"), words[index + 1 :])
            return word, Options(list(arguments)).wait
    raise ValueError("it does not start sayso-hook itself")
