"""Works out what installing or uninstalling would change. Nothing is written before `Plan.apply`."""

import os
import shutil
import sys
import sysconfig
from importlib.resources import files
from pathlib import Path

from sayso.agents import entries, leaks
from sayso.agents.agent import Agent, Entry
from sayso.agents.changes import Plan
from sayso.agents.files import Keys, Settings, TextFile, dotted
from sayso.agents.survey import AGENTS, HookState, hook_status
from sayso.client import config

_TIMEOUT_MARGIN = 60  # seconds by which the agent outwaits the hook
_SKILL = "wake-me/SKILL.md"
_SKILL_MARK = "Written by `sayso install`"
_HIDDEN = "[your token]"


def installation(
    agent: Agent, project: Path | None, *, url: str, token: str | None, wait: int | None = None
) -> Plan:
    """Adds the hook, the MCP entry and the skill: for the user, or in `project`, which gets no token."""
    plan = Plan(agent, project)
    _add_hook(plan, agent, project, agent.wait if wait is None else wait)
    _add_mcp_entry(plan, agent, project, f"{url}/mcp", None if project else token)
    skill = TextFile(agent.places(project).skills / _SKILL)
    if skill.original and _SKILL_MARK not in skill.original:
        plan.steps.append(f"{skill.path} is your own and was left alone. Remove it to get Sayso's.")
    else:
        skill.text = files(__package__).joinpath("wake-me.md").read_text(encoding="utf-8")
        plan.note("the wake-me skill", skill, skill.original, {})
    if project and agent.project_step:
        plan.steps.append(agent.project_step)
    return plan


def removal(agent: Agent, project: Path | None) -> Plan:
    plan, places = Plan(agent, project), agent.places(project)
    _remove_hook(plan, agent, plan.open(places.hooks))
    if places.mcp and not _shares_mcp_entry(agent, project):
        servers = plan.open(places.mcp)
        if servers.get(agent.mcp_keys) is not None:
            before = servers.text
            _warn_of_leak(plan, servers)
            servers.remove(agent.mcp_keys)
            plan.prune(servers, agent.mcp_keys[:-1])
            plan.drop_if_empty(servers)
            plan.note("the MCP entry", servers, before)
    if not project:
        _keep_token(plan, None)
    skill = TextFile(places.skills / _SKILL)
    if _SKILL_MARK in skill.original:
        skill.drop()
        plan.note("the wake-me skill", skill, skill.original)
    return plan


def _remove_hook(plan: Plan, agent: Agent, hooks: Settings) -> None:
    lists = [keys for keys in agent.hooks({}) if entries.ours(hooks, keys)]
    if not lists:
        return
    for keys in lists:
        entries.remove(hooks, keys)
    for keys, items in agent.hooks_items.items():
        for item in items:
            if not plan.record.take("had", hooks.path, *keys, item) and item in (hooks.get(keys, list) or []):
                hooks.remove((*keys, hooks.get(keys).index(item)))
                lists.append(keys)
    plan.prune(hooks, *lists)
    for key in agent.hooks_header:
        had, added = plan.record.take("had", hooks.path, key), plan.record.take("added", hooks.path, key)
        if added or (not had and hooks.data.keys() <= agent.hooks_header.keys()):
            hooks.remove((key,))
    plan.drop_if_empty(hooks)
    plan.note("the hook", hooks, hooks.original)


def _shares_mcp_entry(agent: Agent, project: Path | None) -> bool:
    """Claude Code and Copilot read the same file in a project."""
    path = agent.places(project).mcp
    others = (other for other in AGENTS.values() if other is not agent and other.places(project).mcp == path)
    return any(hook_status(other, project).state != HookState.MISSING for other in others)


def _add_hook(plan: Plan, agent: Agent, project: Path | None, wait: int) -> None:
    # A project's file is shared with people whose Sayso is in another place.
    program = "sayso-hook" if project and shutil.which("sayso-hook") else _hook_program()
    if project and program != "sayso-hook":
        plan.steps.append("Before you share the hook, put sayso-hook on your PATH and install again.")
    elif project:
        plan.steps.append(
            "Everyone who uses this project needs sayso-hook on their PATH, or calls are blocked."
        )
    arguments = ["--agent", agent.name, "--wait", str(wait), *(["--label", "project"] if project else [])]
    timeout = (wait + _TIMEOUT_MARGIN) * agent.timeout_unit
    wanted = agent.hooks({**agent.command(program, arguments, project), agent.timeout_key: timeout})

    hooks = plan.open(agent.places(project).hooks)
    for keys in [*wanted, *agent.hooks_items]:
        plan.will_fill(hooks, keys)
    for key, value in agent.hooks_header.items():
        # Other hooks need the header too, so it stays unless it is known to be ours.
        if hooks.data.keys() == {key}:
            plan.record.note("had", hooks.path, key)
        elif key not in hooks.data:
            plan.record.note("added", hooks.path, key, holds=bool(hooks.data))
            hooks.put((key,), value)
    for keys, entry in wanted.items():
        entries.place(hooks, keys, entry)
    for keys, items in agent.hooks_items.items():
        _add_items(plan, hooks, keys, items)
    shown = {dotted(keys): value for keys, value in (*wanted.items(), *agent.hooks_items.items())}
    plan.note("the hook", hooks, hooks.original, shown)


def _add_items(plan: Plan, file: Settings, keys: Keys, items: tuple[str, ...]) -> None:
    present = list(file.get(keys, list) or [])
    if all(item in present for item in items):
        return
    for item in items:
        plan.record.note("had", file.path, *keys, item, holds=item in present)
        if item not in present:
            file.append(keys, item)


def _hook_program() -> str:
    """The `sayso-hook` of this very installation, which the agent's PATH may well lack."""
    folders = [os.path.dirname(sys.argv[0]), sysconfig.get_path("scripts"), *os.get_exec_path()]
    found = shutil.which("sayso-hook", path=os.pathsep.join(filter(None, folders)))
    return Path(found).absolute().as_posix() if found else "sayso-hook"


def _add_mcp_entry(plan: Plan, agent: Agent, project: Path | None, url: str, token: str | None) -> None:
    path = agent.places(project).mcp
    if path is None:
        plan.steps.append(f"For the MCP entry, which must hold your token, run `sayso install {agent.name}`.")
        return
    servers = plan.open(path)
    before = servers.text
    _warn_of_leak(plan, servers)
    in_git = bool(token) and leaks.git_sees_mcp_entry(agent, project)
    if not project:
        _keep_token(plan, token if in_git else None)
    reading = agent.mcp_entry_reading(url, _token_file(agent))
    entry = reading if in_git else agent.mcp_entry(url, token)
    plan.will_fill(servers, agent.mcp_keys[:-1])
    # The user's own additions stay, unless the entry reaches Sayso in some other way than ours does.
    current = servers.get(agent.mcp_keys, dict)
    was_reading = "sayso.client." in str(current)
    if current and (was_reading or "command" not in current):
        ours = {"url": url, **agent.mcp_entry(url, None), **agent.mcp_entry(url, _HIDDEN)}
        ours |= reading if was_reading else {}
        _unmerge(servers, agent.mcp_keys, {key: value for key, value in ours.items() if key not in entry})
        _merge(servers, agent.mcp_keys, entry)
    else:
        servers.put(agent.mcp_keys, entry)
    if leaks.entry_leaks(agent, project, servers):  # the user put it somewhere else in the entry
        servers.put(agent.mcp_keys, entry)
    shown = reading if in_git else agent.mcp_entry(url, token and _HIDDEN)
    plan.note("the MCP entry", servers, before, {dotted(agent.mcp_keys): shown})
    servers.private = bool(token) and not in_git
    if project:
        plan.steps.append(
            f"Set SAYSO_TOKEN where {agent.title} runs: the MCP entry reads the token from there."
        )


def _token_file(agent: Agent) -> Path:
    return config.folder() / f"mcp-token-{agent.name}"


def _keep_token(plan: Plan, token: str | None) -> None:
    """In a file of its own, so that a token saved later for another server never goes to this one."""
    file = TextFile(_token_file(plan.agent))
    if token:
        file.text, file.private = token + "\n", True
    else:
        file.drop()
    plan.note("the MCP entry's token, which git must not see", file, file.original, {} if token else None)


def _warn_of_leak(plan: Plan, servers: Settings) -> None:
    if leaks.entry_leaks(plan.agent, plan.project, servers):
        plan.steps.append(f"Git could see the token that was in {servers.path}. {leaks.REVOKE}")


def _merge(settings: Settings, keys: Keys, values: Entry) -> None:
    for key, value in values.items():
        if isinstance(value, dict):
            _merge(settings, (*keys, key), value)
        else:
            settings.put((*keys, key), value)


def _unmerge(settings: Settings, keys: Keys, values: Entry) -> None:
    for key, value in values.items():
        if isinstance(value, dict):
            _unmerge(settings, (*keys, key), value)
        if not (isinstance(value, dict) and settings.get((*keys, key))):
            settings.remove((*keys, key))
