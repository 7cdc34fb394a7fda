import pytest

from tests.support.waiting import free_port


@pytest.fixture
def export(monkeypatch):
    """Sets variables in the environment."""

    def export(variables=(), **more):
        for name, value in dict(variables, **more).items():
            monkeypatch.setenv(name, str(value))

    return export


@pytest.fixture
def new_user(export, monkeypatch, tmp_path):
    """Someone with no coding agent, no `.env` and no server running. Returns where a server would listen."""
    port = free_port()
    export(PATH=tmp_path, SAYSO_PORT=port)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sayso.server.logs.configure", lambda *_: None)  # it would take over pytest's own
    return f"http://127.0.0.1:{port}"


@pytest.fixture
def connected(sayso, export):
    """A server that commands find through the environment."""
    export(SAYSO_URL=sayso.url, SAYSO_TOKEN=sayso.token)
    return sayso
