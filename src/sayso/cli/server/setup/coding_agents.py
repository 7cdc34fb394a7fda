"""Set-up's last step: the offer to guard the coding agents on this machine."""

import asyncio
import re
import sys

from sayso.agents.installing.installer import HookState, Installer
from sayso.agents.installing.status import hook_status
from sayso.agents.installing.survey import INSTALLERS
from sayso.cli.agent import install
from sayso.cli.server.setup.dialogue import Dialogue
from sayso.cli.server.setup.trial import serving
from sayso.cli.terminal import say
from sayso.client import config
from sayso.server import settings, storage
from sayso.server.service import Service


def named(text: str) -> list[Installer]:
    names = re.findall(r"[^\s,;]+", text.lower())
    if names in (["all"], ["yes"], ["y"]):
        return _unguarded()
    if names in (["none"], ["no"], ["n"]):
        return []
    if not set(names) <= INSTALLERS.keys():
        raise ValueError(f"must be all, none, or some of {', '.join(INSTALLERS)}")
    return [INSTALLERS[name] for name in dict.fromkeys(names)]


def offer(talk: Dialogue) -> None:
    seen = ", ".join(agent.name for agent in _unguarded())
    if not (seen or talk.given("--install")):
        return
    chosen = talk.ask(
        "--install",
        "Guard which? Their names, all or none",
        read=named,
        default="all" if sys.stdin.isatty() else "none",
        guide=f"Sayso can ask you before a coding agent runs a dangerous command. Found here: {seen}",
    )
    if chosen and not config.load().token:
        asyncio.run(_first_token())
    for agent in chosen:
        say()
        install.install(agent.name)


def _unguarded() -> list[Installer]:
    present = (agent for agent in INSTALLERS.values() if agent.is_present())
    return [agent for agent in present if hook_status(agent).state is not HookState.ACTIVE]


async def _first_token() -> None:
    """An agent needs a token, and without `API_KEY` that is made when the server first starts."""
    here = settings.load()
    if here.api_key:
        config.save(here.local_url(), here.api_key)
    elif not storage.address_file(here).exists():
        service = Service(settings.variables())
        async with serving(service) as token:
            if token:
                config.save(service.local_url, token)
