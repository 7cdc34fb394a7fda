import os

import pytest

from sayso.cli import main


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A scratch home, in which no agent is installed or on the PATH."""
    moved = ("SAYSO_", "HUMAN_RELAY_", "XDG_", "CLAUDE_", "CODEX_", "COPILOT_", "GEMINI_")
    for name in [name for name in os.environ if name.startswith(moved)]:
        monkeypatch.delenv(name)
    folder = tmp_path / "my home"
    folder.mkdir()
    monkeypatch.setenv("HOME", str(folder))
    return folder


@pytest.fixture
def project(home, tmp_path, monkeypatch):
    folder = tmp_path / "app"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def sayso(project, capsys):
    """Runs the command line in the project, and returns all that it printed."""

    def run(*arguments, status=0):
        with pytest.raises(SystemExit) as ended:
            main(list(arguments))
        printed = "".join(capsys.readouterr())
        assert (ended.value.code or 0) == status, printed
        return printed

    return run
