"""Works out what installing or uninstalling would change. Nothing is written before `Plan.apply`."""

from importlib.resources import files
from pathlib import Path

from sayso.agents.installing import hooks, leaks
from sayso.agents.installing.changes import Plan
from sayso.agents.installing.files import SIGNATURE, Keys, SettingsFile, TextFile, dotted
from sayso.agents.installing.installer import Entry, HookState, Installer, Obstacle
from sayso.agents.installing.status import hook_status
from sayso.agents.installing.survey import INSTALLERS
from sayso.client import config

_SKILL = "wake-me/SKILL.md"
_HIDDEN = "[your token]"


def installation(
    agent: Installer,
    project: Path | None,
    *,
    url: str,
    token: str | None,
    wait: int | None = None,
    guard_only: bool = False,
) -> Plan:
    """Adds the hook, the MCP entry and the skill: for the user, or in `project`, which gets no token."""
    plan = Plan(agent, project)
    hooks.add(plan, wait=wait, guard_only=guard_only)
    _add_mcp_entry(plan, agent, project, f"{url}/mcp", None if project else token)
    skill = TextFile(agent.locations(project).skills / _SKILL)
    if skill.original and SIGNATURE not in skill.original:
        plan.steps.append(f"{skill.path} is your own and was left alone. Remove it to get Sayso's.")
    else:
        skill.text = files(__package__).joinpath("wake-me.md").read_text(encoding="utf-8")
        plan.add_change("the wake-me skill", skill, {})
    if agent.own_tools_step:
        plan.steps.append(agent.own_tools_step)
    if project and agent.project_step:
        plan.steps.append(agent.project_step)
    return plan


def removal(agent: Installer, project: Path | None) -> Plan:
    plan, locations = Plan(agent, project), agent.locations(project)
    hooks.remove(plan)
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
    if SIGNATURE in skill.original:
        skill.drop()
        plan.add_change("the wake-me skill", skill)
    return plan


def _shares_mcp_entry(agent: Installer, project: Path | None) -> bool:
    """Whether another agent that has the hook reads the same MCP file."""
    path = agent.locations(project).mcp
    readers = [other for other in INSTALLERS.values() if other.locations(project).mcp == path]
    return any(hook_status(each, project).state != HookState.MISSING for each in readers if each is not agent)


def _add_mcp_entry(plan: Plan, agent: Installer, project: Path | None, url: str, token: str | None) -> None:
    path = agent.locations(project).mcp
    if path is None:
        plan.steps.append(f"For the MCP entry, which must hold your token, run `sayso install {agent.name}`.")
        return
    servers = plan.open(path)
    _warn_of_leak(plan, servers)
    in_git = bool(token) and leaks.git_sees_mcp_entry(agent, project)
    with_token_file = _entry_with_token_file(plan, url, path) if in_git else None
    if not project:
        _set_token_file(plan, token if with_token_file else None)
    token = None if in_git else token
    entry = with_token_file or agent.mcp_entry(url, token)
    plan.record_empty_values(servers, agent.mcp_keys[:-1])
    # The user's own additions stay, unless the entry starts a program that is not Sayso's.
    current = servers.get(agent.mcp_keys, dict)
    had_token_file = _token_file(agent).name in str(current)
    if current and (had_token_file or "command" not in current):
        written = {"url": url, **agent.mcp_entry(url, None), **agent.mcp_entry(url, _HIDDEN)}
        if had_token_file:
            written |= dict.fromkeys(agent.token_file_keys)
        outdated = {key: value for key, value in written.items() if key not in entry}
        _remove_keys(servers, agent.mcp_keys, outdated)
        _merge(servers, agent.mcp_keys, entry)
    else:
        servers.put(agent.mcp_keys, entry)
    if leaks.entry_leaks(agent, project, servers):  # the user put it somewhere else in the entry
        servers.put(agent.mcp_keys, entry)
    shown = with_token_file or agent.mcp_entry(url, _HIDDEN if token else None)
    plan.add_change("the MCP entry", servers, {dotted(agent.mcp_keys): shown})
    servers.private = bool(token)
    if project:
        plan.steps.append(
            f"Set SAYSO_TOKEN where {agent.title} runs: the MCP entry reads the token from there."
        )


def _entry_with_token_file(plan: Plan, url: str, path: Path) -> Entry | None:
    try:
        return plan.agent.mcp_entry_with_token_file(url, _token_file(plan.agent))
    except Obstacle as obstacle:
        plan.steps.append(
            f"The MCP entry has no token yet. Git could see one in {path}, so the entry has to start "
            f"`sayso mcp`. {obstacle} Then run `sayso install {plan.agent.name}` again."
        )
        return None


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
