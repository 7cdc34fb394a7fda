"""What `sayso install` adds besides the guard, and what `doctor` makes of it."""

import json
import re

import pytest

from sayso.agents.installing.status import gaps, hook_status
from sayso.agents.installing.survey import INSTALLERS
from sayso.client import config
from tests.support.installing import contents, installed, write


@pytest.fixture(autouse=True)
def _connected(home):
    config.save("http://127.0.0.1:1", "agent-" + "t0k" * 8)


def faults(agent):
    return [gap.fix for gap in gaps(hook_status(INSTALLERS[agent])) if gap.is_a_fault]


@pytest.mark.parametrize("agent", INSTALLERS)
def test_guard_only_is_the_same_whether_or_not_more_was_installed_before(cli, home, agent):
    assert "last words" not in cli("install", agent, "--guard-only")
    guard_only = contents(home)
    assert b"--events" not in b"".join(guard_only.values())
    assert "last words" in cli("install", agent)
    assert (contents(home) != guard_only, faults(agent)) == (True, [])
    cli("install", agent, "--guard-only")
    assert contents(home) == guard_only


def test_the_events_are_listed_as_plain_words(cli):
    assert re.search(r"fail open, for: \w+(, \w+)+\n", cli("install", "claude"))


def test_the_entry_that_codex_trusts_stays_as_it_is_and_where_it_is(cli):
    cli("install", "codex", "--guard-only", "--wait", "10m")
    trusted = installed("codex")
    cli("install", "codex")
    assert installed("codex") == trusted


@pytest.mark.parametrize(
    ("permissions", "fix"),
    [
        ({}, "adds `mcp__sayso`"),
        ({"allow": ["mcp__sayso"], "ask": ["mcp__sayso__*"]}, "Remove `mcp__sayso__*` from permissions.ask"),
    ],
)
def test_saysos_own_tools_must_need_no_permission_in_claude_code(cli, home, permissions, fix):
    cli("install", "claude")
    path = home / ".claude/settings.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"permissions": permissions}))
    [fault] = faults("claude")
    assert fix in fault


@pytest.mark.parametrize(
    ("agent", "setting"), [("codex", "default_tools_approval_mode"), ("gemini", "trust")]
)
def test_nor_in_an_agent_whose_mcp_entry_says_so(cli, agent, setting):
    cli("install", agent)
    path = INSTALLERS[agent].locations(None).mcp
    path.write_text(path.read_text().replace(setting, "other"))
    assert setting in faults(agent)[0]
    cli("install", agent)
    assert faults(agent) == []


def test_the_users_own_permission_for_saysos_tools_outlives_an_uninstall(cli, home):
    path = write(home / ".claude/settings.json", original := '{"permissions": {"allow": ["mcp__sayso"]}}')
    cli("install", "claude")
    cli("install", "claude")
    cli("uninstall", "claude")
    assert path.read_text() == original


def test_a_plugin_that_is_not_saysos_is_left_alone_and_an_edited_one_is_found(cli, home):
    path = write(home / ".config/opencode/plugins/sayso.js", "// Mine.")
    assert "not Sayso's plugin" in cli("install", "opencode", status=1)
    cli("uninstall", "opencode")
    assert path.read_text() == "// Mine."
    path.unlink()
    cli("install", "opencode")
    path.write_text(path.read_text().replace("throw new Error", "console.log"))
    assert hook_status(INSTALLERS["opencode"]).state == "invalid"


def test_opencodes_commented_settings_get_the_mcp_entry(cli, home):
    path = write(
        home / ".config/opencode/opencode.jsonc", original := '{\n  // Mine.\n  "theme": "dark",\n}\n'
    )
    cli("install", "opencode")
    assert '"type": "remote"' in path.read_text()
    cli("uninstall", "opencode")
    assert path.read_text() == original
