"""Fixtures for the tests of `sayso install`."""

import os
import sys

import pytest

from sayso.agents import NAMES
from sayso.agents.installing import entries
from sayso.agents.installing.files import SettingsFile
from sayso.agents.installing.plugins import PluginInstaller
from sayso.agents.installing.status import hook_status
from sayso.agents.installing.survey import INSTALLERS
from sayso.cli import main
from tests.support.conversations import end_watchers


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A scratch home, in which no agent is installed."""
    prefixes = ("SAYSO_", "HUMAN_RELAY_", "XDG_", *(f"{agent.upper()}_" for agent in NAMES))
    for name in [name for name in os.environ if name.startswith(prefixes)]:
        monkeypatch.delenv(name)
    folder = tmp_path / "my home"
    folder.mkdir()
    monkeypatch.setenv("HOME", str(folder))
    yield folder
    end_watchers(folder)


@pytest.fixture
def project(home, tmp_path, monkeypatch):
    folder = tmp_path / "app"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def cli(project, capsys):
    """Runs the command line in the project, and returns all that it printed."""

    def run(*arguments, status=0):
        with pytest.raises(SystemExit) as ended:
            main(list(arguments))
        printed = "".join(capsys.readouterr())
        assert (ended.value.code or 0) == status, printed
        return printed

    return run


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


# The agents that have a file of hooks. The others get a plugin.
WITH_ENTRIES = [name for name, agent in INSTALLERS.items() if not isinstance(agent, PluginInstaller)]


def installed(agent):
    """The guard's entries."""
    hooks = SettingsFile(INSTALLERS[agent].locations(None).hooks)
    return entries.guard_entries(hooks, *INSTALLERS[agent].hooks({}))


def install_from(cli, agent, folder, monkeypatch):
    """Installs as if Sayso's programs were in `folder`. Returns the hook's command."""
    program = folder / "sayso-hook"
    folder.mkdir()
    program.write_text('#!/bin/sh\necho "$@"')
    program.chmod(0o755)
    monkeypatch.setattr(sys, "argv", [str(folder / "sayso")])
    cli("install", agent)
    assert hook_status(INSTALLERS[agent]).state in ("active", "awaiting trust")
    return installed(agent)[0].command
