"""The hook's path, as each agent's shell needs it. Windows is only imitated."""

from pathlib import PureWindowsPath

import pytest

from sayso.agents.installing import shells
from sayso.agents.installing.files import CannotEdit
from sayso.agents.installing.survey import INSTALLERS, hook_status
from tests.support.installing import install_from

JOHN = "C:/Users/John O'Doe/.local/bin/sayso-hook.exe"


@pytest.mark.parametrize("agent", ["gemini", "copilot"])
def test_powershell_is_told_to_call_the_quoted_path_and_to_block_on_failure(
    cli, tmp_path, monkeypatch, agent
):
    monkeypatch.setattr(shells, "on_windows", lambda: True)
    assert install_from(cli, agent, tmp_path / "John O'Doe", monkeypatch) == (
        f"& '{tmp_path}/John O''Doe/sayso-hook' --agent {agent} --wait {INSTALLERS[agent].wait} --events on; "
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


def test_a_gemini_hook_from_another_system_is_invalid_on_windows(cli, monkeypatch):
    cli("install", "gemini")
    monkeypatch.setattr(shells, "on_windows", lambda: True)
    assert "PowerShell" in hook_status(INSTALLERS["gemini"]).fix
