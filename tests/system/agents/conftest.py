import contextlib

import pytest

from tests.support import outside
from tests.support.fakes.model import Model
from tests.support.installing import cli, home, project
from tests.system.agents import offline
from tests.system.agents.real import FLAGGED

__all__ = ["cli", "home", "project"]


@pytest.fixture
def server(start, chat, monkeypatch):
    server = start(chat)
    server.port = int(server.settings["SAYSO_PORT"])
    monkeypatch.setenv("SAYSO_URL", server.url)
    monkeypatch.setenv("SAYSO_TOKEN", server.token)
    return server


@pytest.fixture
def real(home, project, server, cli):
    """`real(Claude)` is that agent after `sayso install`. A user's rule flags a harmless `touch`."""
    if not offline.is_possible():
        outside.missing("Permission to make a network namespace")

    def real(kind, *options):
        agent = kind(home, project, models.enter_context(Model()))
        cli("install", agent.name, *options)
        (home / ".config/sayso/guard.toml").write_text(f'[[rule]]\ncommand = "{FLAGGED}"')
        return agent

    with contextlib.ExitStack() as models:
        yield real
