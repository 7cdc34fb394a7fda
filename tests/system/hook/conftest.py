import pytest

from tests.support.installing import cli, home, project
from tests.system.hook.played import PlayedAgent

__all__ = ["cli", "home", "project"]


@pytest.fixture
def played(sayso, cli, home, project, monkeypatch):
    """`played("claude")` runs the entries that `sayso install` wrote, as that agent would."""
    monkeypatch.setenv("SAYSO_URL", sayso.url)
    monkeypatch.setenv("SAYSO_TOKEN", sayso.token)
    agents = []

    def played(name, *options, **environment):
        cli("install", name, *options)
        agents.append(PlayedAgent(name, home, project, environment))
        return agents[-1]

    yield played
    for agent in agents:
        agent.close()
