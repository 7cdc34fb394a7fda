"""Finds out whether an agent's hook would really guard it."""

import os
import shutil
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from sayso.agents.installing import entries, shells
from sayso.agents.installing.files import CannotEdit, SettingsFile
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
    install = install_command(agent, project)
    try:
        _check(agent, agent.read(path), install)
    except CannotEdit as error:
        return HookStatus(agent, path, HookState.INVALID, f"{error}. Mend it, then run {install}.")
    except Obstacle as obstacle:
        return HookStatus(agent, path, obstacle.state, str(obstacle))
    return HookStatus(agent, path, HookState.ACTIVE, None)


def install_command(agent: Installer, project: Path | None) -> str:
    return f"`sayso install {agent.name}{' --project' if project else ''}`"


def _check(agent: Installer, hooks: SettingsFile, install: str) -> None:
    own = [found for keys in agent.hooks({}) for found in entries.own_entries(hooks, keys)]
    if not own:
        raise Obstacle(f"Run {install}.", HookState.MISSING)
    if missing := [key for key in agent.hooks_header if key not in hooks.data]:
        raise Obstacle(f"{hooks.path} lacks its `{missing[0]}` key. Run {install}.")
    for found in own:
        _check_entry(agent, found, hooks.path.parent, install)
    agent.check(hooks)


def _check_entry(agent: Installer, found: entries.OwnEntry, folder: Path, install: str) -> None:
    try:
        program, wait = _program_and_wait(found.command)
    except (ValueError, UsageError) as error:
        raise Obstacle(f"The hook's command is wrong: {error}. Run {install}.") from None
    # The shell may expand the path, and an agent may run it from the hooks file's folder.
    if not any(map(shutil.which, (os.path.expanduser(os.path.expandvars(program)), str(folder / program)))):
        raise Obstacle(f"The hook's program, {program}, is not there. Run {install}.")
    timeout = found.handler.get(agent.timeout_key, agent.default_timeout * agent.timeout_unit)
    if not isinstance(timeout, int | float):
        raise Obstacle(f"The hook's timeout is not a number. Run {install}.")
    if (seconds := timeout / agent.timeout_unit) < _START_UP + wait + GRACE:
        fix = f"{agent.title} stops the hook after {seconds:g} s, but it waits {wait:g} s. Run {install}."
        raise Obstacle(fix, HookState.TIMEOUT_TOO_SHORT)


def _program_and_wait(command: str) -> tuple[str, float]:
    words = shells.words(command)
    # The last mention, because a command may first check that the program exists.
    for index, word in reversed(list(enumerate(words))):
        if Path(word).stem == "sayso-hook":
            arguments = takewhile(lambda word: word not in (";", "||"), words[index + 1 :])
            return word, Options(list(arguments)).wait
    raise ValueError("it does not start sayso-hook itself")
