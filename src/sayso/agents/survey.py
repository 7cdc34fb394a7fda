"""The coding agents that Sayso can be installed into, and how each stands on this machine."""

from pathlib import Path

from sayso.agents.agent import Agent, HookState
from sayso.agents.antigravity import Antigravity
from sayso.agents.claude import Claude
from sayso.agents.codex import Codex
from sayso.agents.copilot import Copilot
from sayso.agents.cursor import Cursor
from sayso.agents.gemini import Gemini
from sayso.agents.leaks import Leak
from sayso.agents.status import HookStatus, agent_leaks, hook_status, own_leaks

__all__ = ["AGENTS", "Agent", "HookState", "HookStatus", "Leak", "find_leaks", "hook_status", "survey"]

AGENTS = {agent.name: agent for agent in (Claude(), Codex(), Gemini(), Antigravity(), Cursor(), Copilot())}


def survey(project: Path | None = None) -> list[HookStatus]:
    """The hooks of the agents on this machine: the user's, and any that `project` has.

    An agent is reported as missing its hook only when it has one in neither place.
    """
    statuses: list[HookStatus] = []
    for agent in AGENTS.values():
        user = hook_status(agent)
        local = hook_status(agent, project) if project else user
        hooks = [status for status in (user, local) if status.state != HookState.MISSING]
        if agent.is_present():
            statuses += {status.path: status for status in reversed(hooks or [user])}.values()
    return statuses


def find_leaks(project: Path | None = None) -> list[Leak]:
    """The files, Sayso's own and the agents', that hold a secret where git tracks it or would add it."""
    found = [
        leak for agent in AGENTS.values() for scope in (project, None) for leak in agent_leaks(agent, scope)
    ]
    return list({leak.path: leak for leak in [*own_leaks(), *found]}.values())
