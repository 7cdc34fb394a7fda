"""`sayso status`, `sayso away` and `sayso back`."""

import json

import pytest

from tests.support.commands import run
from tests.support.harness import ok


@pytest.fixture(autouse=True)
def _on_the_servers_machine(sayso, export, new_user):
    export(SAYSO_PORT="", SAYSO_DATA_DIR=sayso.settings["SAYSO_DATA_DIR"])


def test_status_puts_those_first_who_need_a_person(sayso, capsys):
    printed = run(capsys, "status").out
    assert "No agent has reported" in printed
    assert "then start or restart it" in printed
    for state in ("failed", "ended", "working"):
        conversation = {"id": state, "cwd": "/home/dev/shop", "branch": "main"}
        body = {"conversation": conversation, "state": state, "last_message": f"Now \x1b[2J{state}"}
        ok(sayso.agent.post("/api/conversations", json=body))
    printed = run(capsys, "status").out
    assert [line.split()[0] for line in printed.splitlines() if "shop (main)" in line] == [
        "failed",
        "working",
        "ended",
    ]
    assert "Now ⟨U+001B⟩[2Jfailed" in printed


def test_away_and_back(sayso, capsys):
    for command, away in (("away", True), ("back", False)):
        assert run(capsys, command).status == 0
        assert json.loads(run(capsys, "status", "--json").out) == {"conversations": [], "away": away}


@pytest.mark.parametrize("command", ["status", "away", "back"])
def test_the_servers_settings_may_be_in_a_named_file(sayso, capsys, export, tmp_path, command):
    (tmp_path / "server.env").write_text(f"SAYSO_DATA_DIR='{sayso.settings['SAYSO_DATA_DIR']}'")
    export(SAYSO_DATA_DIR="")
    assert run(capsys, command).status == 1
    assert run(capsys, command, "--env-file", "server.env").status == 0
