"""The hook's path, as each agent's shell needs it. Windows is only imitated."""

import subprocess
import sys
from pathlib import PureWindowsPath

import pytest

from sayso.agents.installing import entries, shells
from sayso.agents.installing.files import CannotEdit, Settings
from sayso.agents.installing.survey import INSTALLERS, hook_status

JOHN = "C:/Users/John O'Doe/.local/bin/sayso-hook.exe"


def install(sayso, agent, folder, monkeypatch):
    program = folder / "sayso-hook"
    folder.mkdir()
    program.write_text('#!/bin/sh\necho "$@"')
    program.chmod(0o755)
    monkeypatch.setattr(sys, "argv", [str(folder / "sayso")])
    sayso("install", agent)
    assert hook_status(INSTALLERS[agent]).state in ("active", "awaiting trust")
    [event, *_] = INSTALLERS[agent].hooks({})
    return entries.own_entries(Settings(INSTALLERS[agent].locations(None).hooks), event)[0].command


@pytest.mark.parametrize("name", ["John Doe", "O'Neil’s (x86) $HOME & `é`; #1 || 2"])
@pytest.mark.parametrize(
    ("agent", "windows"),
    [*((agent, False) for agent in INSTALLERS), *((agent, True) for agent in ("claude", "codex", "cursor"))],
)
def test_bash_starts_the_hook_from_any_folder(sayso, tmp_path, monkeypatch, agent, windows, name):
    monkeypatch.setattr(shells, "on_windows", lambda: windows)
    command = install(sayso, agent, tmp_path / name, monkeypatch)
    assert subprocess.check_output(["bash", "-c", command], text=True).startswith(f"--agent {agent} --wait")


@pytest.mark.parametrize("agent", ["gemini", "copilot"])
def test_powershell_is_told_to_call_the_quoted_path_and_to_block_on_failure(
    sayso, tmp_path, monkeypatch, agent
):
    monkeypatch.setattr(shells, "on_windows", lambda: True)
    assert install(sayso, agent, tmp_path / "John O'Doe", monkeypatch) == (
        f"& '{tmp_path}/John O''Doe/sayso-hook' --agent {agent} --wait {INSTALLERS[agent].wait}; "
        "if (-not $?) { Write-Error 'The Sayso hook failed.'; exit 2 }"
    )


def test_a_path_for_either_shell_does_not_start_with_a_quote():
    assert (
        shells.bash_or_powershell(JOHN, ["-h"]) == """C:/Users/John' 'O"'"Doe/.local/bin/sayso-hook.exe -h"""
    )


def test_antigravity_gets_a_path_that_needs_no_quotes_or_a_refusal():
    start = PureWindowsPath("C:/Users/John O'Doe/.gemini/config")
    assert shells.cmd_without_quotes(JOHN, ["-h"], start) == r".\..\..\.local\bin\sayso-hook.exe -h"
    assert shells.cmd_without_quotes("D:/bin/sayso-hook.exe", [], start) == r"D:\bin\sayso-hook.exe"
    with pytest.raises(CannotEdit, match="no space"):
        shells.cmd_without_quotes("C:/Program Files/sayso-hook.exe", [], start)


def test_a_gemini_hook_from_another_system_is_invalid_on_windows(sayso, monkeypatch):
    sayso("install", "gemini")
    monkeypatch.setattr(shells, "on_windows", lambda: True)
    assert "PowerShell" in hook_status(INSTALLERS["gemini"]).fix
