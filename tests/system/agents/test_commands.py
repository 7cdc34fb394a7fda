"""The commands that `sayso install` writes, run by a real shell. Windows is only imitated."""

import json
import os
import subprocess
import sys

import pytest

from sayso.agents.installing import shells
from sayso.agents.installing.status import hook_status
from sayso.agents.installing.survey import INSTALLERS
from tests.support.agents import denial, has_no_opinion, shell_call
from tests.support.installing import WITH_ENTRIES, install_from, installed, write

every_agent = pytest.mark.parametrize("agent", WITH_ENTRIES)


def run_entry(agent, payload):
    command = installed(agent)[0].command
    environment = {"HOME": os.environ["HOME"], "PATH": os.defpath}
    return subprocess.run(command, shell=True, input=payload, capture_output=True, text=True, env=environment)


@every_agent
def test_the_installed_command_runs_without_sayso_on_the_path(cli, agent):
    cli("install", agent)
    assert has_no_opinion(agent, run_entry(agent, json.dumps(shell_call(agent, "ls"))).stdout)
    assert "cannot read" in denial(agent, run_entry(agent, "").stdout)


@pytest.mark.parametrize("agent", ["claude", "codex", "gemini", "copilot"])
def test_a_hook_program_that_is_gone_blocks_the_call(cli, agent, home, monkeypatch):
    program = write(home / "it's here/sayso-hook", "#!/bin/sh\n")
    program.chmod(0o755)
    monkeypatch.setattr(sys, "argv", [str(program.with_name("sayso"))])
    cli("install", agent)
    assert run_entry(agent, "").returncode == 0
    program.unlink()
    ran = run_entry(agent, "")
    assert ran.returncode == 2
    assert ran.stderr


def test_a_projects_copilot_hook_lets_a_cloud_job_work_only_where_there_is_no_sayso(
    cli, project, monkeypatch
):
    with_sayso = f"{os.path.dirname(sys.executable)}:{os.defpath}"
    monkeypatch.setenv("PATH", with_sayso)
    cli("install", "copilot", "--project")
    assert hook_status(INSTALLERS["copilot"], project).state == "active"
    [entry] = json.loads((project / ".github/hooks/sayso.json").read_text())["hooks"]["preToolUse"]

    def run(**environment):
        command = ["bash", "-c", entry["command"]]
        return subprocess.run(command, input="", capture_output=True, text=True, env=environment)

    in_cloud = run(PATH=os.defpath, COPILOT_AGENT_PROMPT="Fix it")
    assert (in_cloud.returncode, in_cloud.stdout) == (0, "")
    assert denial("copilot", run(PATH=with_sayso, COPILOT_AGENT_PROMPT="Fix it").stdout)
    assert run(PATH=os.defpath).returncode == 2
    assert entry["powershell"].startswith("& 'sayso-hook' --agent copilot")


@pytest.mark.parametrize("name", ["John Doe", "O'Neil’s (x86) $HOME & `é`; #1 || 2"])
@pytest.mark.parametrize(
    ("agent", "windows"),
    [
        *((agent, False) for agent in WITH_ENTRIES),
        *((agent, True) for agent in ("claude", "codex", "cursor")),
    ],
)
def test_bash_starts_the_hook_from_any_folder(cli, tmp_path, monkeypatch, agent, windows, name):
    monkeypatch.setattr(shells, "on_windows", lambda: windows)
    command = install_from(cli, agent, tmp_path / name, monkeypatch)
    assert subprocess.check_output(["bash", "-c", command], text=True).startswith(f"--agent {agent} --wait")
