"""Adds Sayso's entries to an agent's file of hooks, and removes them."""

import os
import shlex
import shutil
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

from sayso.agents.installing import entries, plugins, shells
from sayso.agents.installing.changes import Plan
from sayso.agents.installing.files import Keys, SettingsFile, dotted
from sayso.agents.installing.installer import Entry, EventEntry, Installer
from sayso.agents.installing.plugins import PluginInstaller
from sayso.agents.options import CONVERSATIONS, SNAPSHOTS, UsageError
from sayso.core.limits import DAY

_TIMEOUT_MARGIN = 60  # seconds by which the agent's timeout exceeds the hook's wait
_EVENT_WAIT = DAY  # an agent that stops such a hook earlier only shows its own prompt
_NO_WAIT = 5  # seconds, for an event that is only recorded


def add(plan: Plan, *, wait: int | None, guard_only: bool) -> None:
    agent, project = plan.agent, plan.project
    # A project's file is shared with people who have Sayso installed at another path.
    program = "sayso-hook" if project and shutil.which("sayso-hook") else _hook_program()
    if project:
        plan.steps.append(
            "Everyone who uses this project needs sayso-hook on their PATH, or calls are blocked."
            if program == "sayso-hook"
            else "Before you share the hook, put sayso-hook on your PATH and install again."
        )

    def arguments(seconds: int, events: str | None) -> list[str]:
        more = [*(["--label", "project"] if project else []), *(["--events", events] if events else [])]
        return ["--agent", agent.name, "--wait", str(seconds), *more]

    event_wait = _EVENT_WAIT if wait is None else wait
    guard_wait = _usual_wait(plan) if wait is None else wait
    guard = arguments(guard_wait, None if guard_only or agent.trusts_each_entry else "on")
    if isinstance(agent, PluginInstaller):
        events = None if guard_only else [program, *arguments(event_wait, "only")]
        plugins.add(plan, agent, {"guard": [program, *guard], "events": events})
        return

    handler = agent.command(program, guard, project) | _timeout(agent, guard_wait + _TIMEOUT_MARGIN)
    wanted: dict[Keys, list[Entry]] = {keys: [] for keys in agent.hook_lists}
    for keys, entry in agent.hooks(handler if guard_only else handler | agent.while_guarding).items():
        wanted[keys].append(entry)
    for event in () if guard_only else agent.events:
        seconds = event_wait if event.waits else _NO_WAIT
        command = _event_command(plan, event, program, arguments(seconds, "only"))
        timeout = _timeout(agent, event.timeout or seconds + (_TIMEOUT_MARGIN if event.waits else _NO_WAIT))
        wanted[agent.list_of(event)].append(agent.event_entry(event, command | timeout | event.more))
    _put(plan, wanted)


def remove(plan: Plan) -> None:
    agent = plan.agent
    if isinstance(agent, PluginInstaller):
        plugins.remove(plan, agent)
        return
    hooks = plan.open(agent.locations(plan.project).hooks)
    lists = [keys for keys in agent.hook_lists if entries.own_entries(hooks, keys)]
    if not lists:
        return
    for keys in lists:
        entries.put(hooks, keys, [])
    for keys, items in agent.hooks_items.items():
        for item in items:
            if not plan.record.pop("had", hooks.path, *keys, item) and item in (hooks.get(keys, list) or []):
                hooks.remove((*keys, hooks.get(keys).index(item)))
                lists.append(keys)
    plan.prune(hooks, *lists)
    for key in agent.hooks_header:
        had, added = plan.record.pop("had", hooks.path, key), plan.record.pop("added", hooks.path, key)
        if added or (not had and hooks.data.keys() <= agent.hooks_header.keys()):
            hooks.remove((key,))
    plan.drop_if_empty(hooks)
    plan.add_change("the hook", hooks)


def _put(plan: Plan, wanted: dict[Keys, list[Entry]]) -> None:
    agent = plan.agent
    hooks = plan.open(agent.locations(plan.project).hooks)
    is_first = not entries.own_entries(hooks, *wanted)
    for keys in [*filter(wanted.get, wanted), *agent.hooks_items]:
        plan.record_empty_values(hooks, keys)
    for key, value in agent.hooks_header.items():
        # Other hooks need the header too, so uninstalling keeps it unless Sayso added it.
        if hooks.data.keys() == {key}:
            plan.record.put("had", hooks.path, key)
        elif key not in hooks.data:
            plan.record.put("added", hooks.path, key, value=bool(hooks.data))
            hooks.put((key,), value)
    for keys, listed in wanted.items():
        is_dropped = not listed and entries.own_entries(hooks, keys)
        entries.put(hooks, keys, listed)
        if is_dropped:
            plan.prune(hooks, keys, below=len(keys) - 1)
    for keys, items in agent.hooks_items.items():
        _add_items(plan, hooks, keys, items, is_first=is_first)
    shown: Entry = {dotted(keys): wanted[keys][0] for keys in agent.hooks({})}
    shown |= {dotted(keys): items for keys, items in agent.hooks_items.items()}
    if events := [str(keys[-1]) for keys, listed in wanted.items() if listed and keys not in agent.hooks({})]:
        shown["and entries that fail open, for"] = ", ".join(events)
    plan.add_change("the hook", hooks, shown)


def _add_items(plan: Plan, file: SettingsFile, keys: Keys, items: tuple[str, ...], *, is_first: bool) -> None:
    present = list(file.get(keys, list) or [])
    if not is_first and all(item in present for item in items):
        return
    for item in items:
        plan.record.put("had", file.path, *keys, item, value=item in present)
        if item not in present:
            file.append(keys, item)


def _usual_wait(plan: Plan) -> int:
    """An entry that the user has trusted keeps its wait, as it would be skipped after any edit."""
    agent = plan.agent
    if agent.trusts_each_entry:
        hooks = plan.open(agent.locations(plan.project).hooks)
        for found in entries.guard_entries(hooks, *agent.hooks({})):
            with suppress(ValueError, UsageError):
                if "--wait" in found.command:
                    return int(found.parsed()[1].wait)
    return agent.wait


def _event_command(plan: Plan, event: EventEntry, program: str, arguments: list[str]) -> Entry:
    """Some agents block after a failure, so the status is always 0, unless it is what wakes the agent."""
    if shells.on_windows():
        if plan.agent.uses_powershell:
            return {"command": shells.powershell(program, arguments, fails_closed=False)}
        return plan.agent.command(program, arguments, plan.project)
    command = shlex.join([program, *arguments])
    if event.only_with:  # starting Python after every tool call would double the hook's cost
        look = f"grep -qrs --include='{event.only_with}' --exclude-dir={SNAPSHOTS} . {CONVERSATIONS}"
        command = f"{look} && {command} || cat >/dev/null"
    return {"command": command if event.only_with or event.rewakes else f"{command} || true"}


def _timeout(agent: Installer, seconds: int) -> Entry:
    return {agent.timeout_key: seconds * agent.timeout_unit}


def _hook_program() -> str:
    """The `sayso-hook` of this installation, which may not be on the agent's PATH."""
    folders = [os.path.dirname(sys.argv[0]), sysconfig.get_path("scripts"), *os.get_exec_path()]
    found = shutil.which("sayso-hook", path=os.pathsep.join(filter(None, folders)))
    return Path(found).absolute().as_posix() if found else "sayso-hook"
