"""Works out what installing or uninstalling would change. Nothing is written before `Plan.apply`."""

import os
import shutil
import sys
import sysconfig
from importlib.resources import files
from pathlib import Path

from sayso.agents.installing import entries, leaks
from sayso.agents.installing.changes import Plan
from sayso.agents.installing.files import Keys, SettingsFile, TextFile, dotted
from sayso.agents.installing.installer import Entry, HookState, Installer
from sayso.agents.installing.status import hook_status
from sayso.agents.installing.survey import INSTALLERS
from sayso.client import config

_TIMEOUT_MARGIN = 60  # seconds by which the agent's timeout exceeds the hook's wait
_SKILL = "wake-me/SKILL.md"
_SKILL_SIGNATURE = "Written by `sayso install`"
_HIDDEN = "[your token]"


def installation(
    agent: Installer, project: Path | None, *, url: str, token: str | None, wait: int | None = None
) -> Plan:
    """Adds the hook, the MCP entry and the skill: for the user, or in `project`, which gets no token."""
    plan = Plan(agent, project)
    _add_hook(plan, agent, project, agent.wait if wait is None else wait)
    _add_mcp_entry(plan, agent, project, f"{url}/mcp", None if project else token)
    skill = TextFile(agent.locations(project).skills / _SKILL)
    if skill.original and _SKILL_SIGNATURE not in skill.original:
        plan.steps.append(f"{skill.path} is your own and was left alone. Remove it to get Sayso's.")
    else:
        skill.text = files(__package__).joinpath("wake-me.md").read_text(encoding="utf-8")
        plan.add_change("the wake-me skill", skill, {})
    if project and agent.project_step:
        plan.steps.append(agent.project_step)
    return plan


def removal(agent: Installer, project: Path | None) -> Plan:
    plan, locations = Plan(agent, project), agent.locations(project)
    _remove_hook(plan, agent, plan.open(locations.hooks))
    if locations.mcp and not _shares_mcp_entry(agent, project):
        servers = plan.open(locations.mcp)
        if servers.get(agent.mcp_keys) is not None:
            _warn_of_leak(plan, servers)
            servers.remove(agent.mcp_keys)
            plan.prune(servers, agent.mcp_keys[:-1])
            plan.drop_if_empty(servers)
            plan.add_change("the MCP entry", servers)
    if not project:
        _set_token_file(plan, None)
    skill = TextFile(locations.skills / _SKILL)
    if _SKILL_SIGNATURE in skill.original:
        skill.drop()
        plan.add_change("the wake-me skill", skill)
    return plan


def _remove_hook(plan: Plan, agent: Installer, hooks: SettingsFile) -> None:
    lists = [keys for keys in agent.hooks({}) if entries.own_entries(hooks, keys)]
    if not lists:
        return
    for keys in lists:
        entries.remove(hooks, keys)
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


def _shares_mcp_entry(agent: Installer, project: Path | None) -> bool:
    """Whether another agent that has the hook reads the same MCP file."""
    path = agent.locations(project).mcp
    readers = [other for other in INSTALLERS.values() if other.locations(project).mcp == path]
    return any(hook_status(each, project).state != HookState.MISSING for each in readers if each is not agent)


def _add_hook(plan: Plan, agent: Installer, project: Path | None, wait: int) -> None:
    # A project's file is shared with people who have Sayso installed at another path.
    program = "sayso-hook" if project and shutil.which("sayso-hook") else _hook_program()
    arguments = ["--agent", agent.name, "--wait", str(wait)]
    if project:
        arguments += ["--label", "project"]
        plan.steps.append(
            "Everyone who uses this project needs sayso-hook on their PATH, or calls are blocked."
            if program == "sayso-hook"
            else "Before you share the hook, put sayso-hook on your PATH and install again."
        )
    timeout = (wait + _TIMEOUT_MARGIN) * agent.timeout_unit
    wanted = agent.hooks({**agent.command(program, arguments, project), agent.timeout_key: timeout})

    hooks = plan.open(agent.locations(project).hooks)
    for keys in [*wanted, *agent.hooks_items]:
        plan.record_empty_values(hooks, keys)
    for key, value in agent.hooks_header.items():
        # Other hooks need the header too, so uninstalling keeps it unless Sayso added it.
        if hooks.data.keys() == {key}:
            plan.record.put("had", hooks.path, key)
        elif key not in hooks.data:
            plan.record.put("added", hooks.path, key, value=bool(hooks.data))
            hooks.put((key,), value)
    for keys, entry in wanted.items():
        entries.put(hooks, keys, entry)
    for keys, items in agent.hooks_items.items():
        _add_items(plan, hooks, keys, items)
    shown = {dotted(keys): value for keys, value in (*wanted.items(), *agent.hooks_items.items())}
    plan.add_change("the hook", hooks, shown)


def _add_items(plan: Plan, file: SettingsFile, keys: Keys, items: tuple[str, ...]) -> None:
    present = list(file.get(keys, list) or [])
    if all(item in present for item in items):
        return
    for item in items:
        plan.record.put("had", file.path, *keys, item, value=item in present)
        if item not in present:
            file.append(keys, item)


def _hook_program() -> str:
    """The `sayso-hook` of this installation, which may not be on the agent's PATH."""
    folders = [os.path.dirname(sys.argv[0]), sysconfig.get_path("scripts"), *os.get_exec_path()]
    found = shutil.which("sayso-hook", path=os.pathsep.join(filter(None, folders)))
    return Path(found).absolute().as_posix() if found else "sayso-hook"


def _add_mcp_entry(plan: Plan, agent: Installer, project: Path | None, url: str, token: str | None) -> None:
    path = agent.locations(project).mcp
    if path is None:
        plan.steps.append(f"For the MCP entry, which must hold your token, run `sayso install {agent.name}`.")
        return
    servers = plan.open(path)
    _warn_of_leak(plan, servers)
    in_git = bool(token) and leaks.git_sees_mcp_entry(agent, project)
    if not project:
        _set_token_file(plan, token if in_git else None)
    with_token_file = agent.mcp_entry_with_token_file(url, _token_file(agent))
    entry = with_token_file if in_git else agent.mcp_entry(url, token)
    plan.record_empty_values(servers, agent.mcp_keys[:-1])
    # The user's own additions stay, unless the entry starts a program that is not Sayso's.
    current = servers.get(agent.mcp_keys, dict)
    had_token_file = "sayso.client." in str(current)
    if current and (had_token_file or "command" not in current):
        written = {"url": url, **agent.mcp_entry(url, None), **agent.mcp_entry(url, _HIDDEN)}
        if had_token_file:
            written |= with_token_file
        outdated = {key: value for key, value in written.items() if key not in entry}
        _remove_keys(servers, agent.mcp_keys, outdated)
        _merge(servers, agent.mcp_keys, entry)
    else:
        servers.put(agent.mcp_keys, entry)
    if leaks.entry_leaks(agent, project, servers):  # the user put it somewhere else in the entry
        servers.put(agent.mcp_keys, entry)
    shown = with_token_file if in_git else agent.mcp_entry(url, _HIDDEN if token else None)
    plan.add_change("the MCP entry", servers, {dotted(agent.mcp_keys): shown})
    servers.private = bool(token) and not in_git
    if project:
        plan.steps.append(
            f"Set SAYSO_TOKEN where {agent.title} runs: the MCP entry reads the token from there."
        )


def _token_file(agent: Installer) -> Path:
    return config.folder() / f"mcp-token-{agent.name}"


def _set_token_file(plan: Plan, token: str | None) -> None:
    """Each agent has its own file, so a token saved later for another server is never sent to this one."""
    file = TextFile(_token_file(plan.agent))
    if token:
        file.text, file.private = token + "\n", True
    else:
        file.drop()
    plan.add_change("the MCP entry's token, which git must not see", file, {} if token else None)


def _warn_of_leak(plan: Plan, servers: SettingsFile) -> None:
    if leaks.entry_leaks(plan.agent, plan.project, servers):
        plan.steps.append(f"Git could see the token that was in {servers.path}. {leaks.REVOKE}")


def _merge(settings: SettingsFile, keys: Keys, values: Entry) -> None:
    for key, value in values.items():
        if isinstance(value, dict):
            _merge(settings, (*keys, key), value)
        else:
            settings.put((*keys, key), value)


def _remove_keys(settings: SettingsFile, keys: Keys, values: Entry) -> None:
    """The opposite of `_merge`. An object stays if it has other keys too."""
    for key, value in values.items():
        if isinstance(value, dict):
            _remove_keys(settings, (*keys, key), value)
        if not (isinstance(value, dict) and settings.get((*keys, key))):
            settings.remove((*keys, key))
