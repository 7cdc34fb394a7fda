"""`sayso install` and `sayso uninstall`."""

import json
import os
import re
import sys
import tomllib
from pathlib import Path

import pytest

from sayso.agents.installing.files import SettingsFile
from sayso.agents.installing.plan import installation, removal
from sayso.agents.installing.survey import INSTALLERS, hook_status
from sayso.client import config
from tests.support.installing import WITH_ENTRIES, contents, installed, write

TOKEN = "agent-" + "t0k" * 8
URL = "http://127.0.0.1:1"
every_agent = pytest.mark.parametrize("agent", INSTALLERS)
either_scope = pytest.mark.parametrize("scope", ["--user", "--project"])

THEIR_HOOK = {"matcher": "Bash", "hooks": [{"type": "command", "command": "lint-it"}]}


@pytest.fixture(autouse=True)
def _connected(home):
    config.save(URL, TOKEN)


@pytest.mark.parametrize(
    ("agent", "hooks", "mcp", "address"),
    [
        ("claude", ".claude/settings.json", ".claude.json", "url"),
        ("gemini", ".gemini/settings.json", ".gemini/settings.json", "httpUrl"),
        ("antigravity", ".gemini/config/hooks.json", ".gemini/config/mcp_config.json", "serverUrl"),
        ("cursor", ".cursor/hooks.json", ".cursor/mcp.json", "url"),
        ("copilot", ".copilot/hooks/sayso.json", ".copilot/mcp-config.json", "url"),
    ],
)
def test_each_part_lands_where_the_agent_looks_for_it(cli, home, agent, hooks, mcp, address):
    printed = cli("install", agent)
    entry = json.loads((home / mcp).read_text())["mcpServers"]["sayso"]
    assert f"sayso-hook --agent {agent}" in (home / hooks).read_text()
    assert (entry[address], entry["headers"]) == (f"{URL}/mcp", {"Authorization": f"Bearer {TOKEN}"})
    assert len(list(home.rglob("skills/wake-me/SKILL.md"))) == 1
    assert str(home / hooks) in printed
    assert "sayso-hook" in printed


@pytest.mark.parametrize(
    ("agent", "wait", "timeout", "switch"),
    [
        ("claude", 28800, {"timeout": 28860}, {"onFailure": "block"}),
        ("codex", 28800, {"timeout": 28860}, {"onFailure": "block"}),
        ("gemini", 28800, {"timeout": 28_860_000}, {}),
        ("antigravity", 28800, {"timeout": 28860}, {}),
        ("cursor", 25, {"timeout": 85}, {"failClosed": True}),
        ("copilot", 25, {"timeoutSec": 85}, {}),
    ],
)
def test_the_agents_timeout_exceeds_the_hooks_wait_and_fails_closed(cli, agent, wait, timeout, switch):
    cli("install", agent)
    assert installed(agent)
    for found in installed(agent):
        assert re.search(rf"--wait {wait}\b", found.command)
        assert found.handler.items() >= (timeout | switch).items()


@pytest.mark.parametrize(
    ("agent", "tools"),
    [
        ("claude", ["Bash", "PowerShell", "Monitor", "Write", "Edit", "NotebookEdit", "mcp__db__drop"]),
        ("codex", ["Bash", "apply_patch", "mcp__db__drop"]),
        ("gemini", ["run_shell_command", "write_file", "replace", "mcp_db_drop"]),
        ("antigravity", ["run_command", "write_to_file", "multi_replace_file_content", "call_mcp_tool"]),
        ("copilot", ["bash", "powershell", "create", "edit", "str_replace_editor", "apply_patch", "db-drop"]),
    ],
)
def test_the_matcher_covers_every_shell_the_file_tools_and_mcp(cli, agent, tools):
    """github.com/Digital-Process-Tools/claude-supertool/issues/1413"""
    cli("install", agent)
    [found] = installed(agent)
    assert [tool for tool in tools if not re.fullmatch(found.entry["matcher"], tool)] == []


@every_agent
@either_scope
def test_installing_twice_changes_nothing_and_uninstalling_leaves_nothing(cli, tmp_path, agent, scope):
    before, paths = contents(tmp_path), set(tmp_path.rglob("*"))
    cli("install", agent, scope)
    once = contents(tmp_path)
    assert "Nothing to change" in cli("install", agent, scope)
    assert contents(tmp_path) == once != before
    cli("uninstall", agent, scope)
    assert (contents(tmp_path), set(tmp_path.rglob("*"))) == (before, paths)
    assert "nothing of Sayso's" in cli("uninstall", agent, scope)


@every_agent
def test_a_project_never_gets_the_token(cli, project, home, agent):
    before = contents(home)
    printed = cli("install", agent, "--project")
    assert contents(home) == before
    assert all(TOKEN.encode() not in content for content in contents(project).values())
    assert "SAYSO_TOKEN" in printed or "must hold your token" in printed


def test_a_project_names_the_program_without_this_machines_path(cli, project, monkeypatch):
    monkeypatch.setenv("PATH", os.path.dirname(sys.executable))
    cli("install", "claude", "--project")
    assert '"sayso-hook --agent' in (project / ".claude/settings.json").read_text()


@every_agent
def test_the_token_is_never_printed_and_only_its_owner_can_read_it(cli, home, agent):
    path = write(INSTALLERS[agent].locations(None).mcp, "")
    path.chmod(0o644)
    assert TOKEN not in cli("install", agent)
    assert TOKEN in path.read_text()
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_dry_run_shows_the_change_and_writes_nothing(cli, tmp_path):
    before = contents(tmp_path)
    assert "Would write the hook" in cli("install", "gemini", "--dry-run")
    assert contents(tmp_path) == before
    cli("install", "gemini")
    before = contents(tmp_path)
    assert "Would remove the hook" in cli("uninstall", "gemini", "--dry-run")
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: text + "\n",
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("    ", "\t"),
    ],
)
def test_the_rest_of_a_json_file_is_kept_as_it_was_saved(cli, home, saved):
    theirs = {"theme": "é ☃", "hooks": {"PreToolUse": [THEIR_HOOK], "Stop": []}, "env": {"A": None}}
    original = saved(json.dumps(theirs, indent=4, ensure_ascii=False)).encode()
    path = write(home / ".claude/settings.json", original)
    cli("install", "claude")
    now = json.loads(path.read_bytes())
    assert now.pop("permissions") == {"allow": ["mcp__sayso"]}
    left = {
        event: [each for each in listed if "sayso-hook" not in str(each)]
        for event, listed in now["hooks"].items()
    }
    assert now | {"hooks": {event: left.pop(event) for event in theirs["hooks"]}} == theirs
    assert not any(left.values())
    cli("uninstall", "claude")
    assert path.read_bytes() == original


@pytest.mark.parametrize(
    "original",
    [
        '# Mine.\nmodel = "x"  # fast\n\n[mcp_servers.docs]\ncommand = "docs"\n\n[features]\napps = false\n',
        '[mcp_servers.a]\nurl = "a"\n\n[features]\napps = false\n\n[mcp_servers.b]\nurl = "b"\n',
        'analytics.enabled = false\nmodel = "x"\n',
        'mcp_servers = { docs = { command = "docs" } }\n',
        'mcp_servers.docs.command = "docs"\nmodel = "x"\n',
        "[mcp_servers]\n\n# About the features.\n[features]\napps = false\n",
        "mcp_servers = {}\n",
        "# Nothing yet.\n",
        'model = "x"\n\n\n',
        'model = "x"',
        '\ufeffmodel = "x"\r\n',
    ],
)
def test_the_rest_of_a_toml_file_is_kept_however_it_is_laid_out(cli, home, original):
    path = write(home / ".codex/config.toml", original)
    theirs = tomllib.loads(original.lstrip("\ufeff"))
    cli("install", "codex")
    config.save(URL, "another", replace=True)
    cli("install", "codex")
    now = tomllib.loads(path.read_text("utf-8-sig"))
    assert now["mcp_servers"].pop("sayso")["http_headers"] == {"Authorization": "Bearer another"}
    assert now == {"mcp_servers": {}} | theirs
    cli("uninstall", "codex")
    assert path.read_bytes().decode() == original


@pytest.mark.parametrize(
    "broken",
    [
        b'{"a": 1,}',
        b'{\n  // mine\n  "a": 1\n}',
        b"[]",
        b'{"a": 1, "a": 2}',
        b'{"mcpServers": []}',
        b"\xff{}",
    ],
)
@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_a_file_that_cannot_be_understood_stops_everything(cli, home, broken, command):
    path = write(home / ".claude.json", broken)
    before = contents(home)
    assert str(path) in cli(command, "claude", status=1)
    assert contents(home) == before


def test_what_was_written_below_the_toml_table_outlives_it(cli, home):
    path = write(home / ".codex/config.toml", 'model = "x"\n')
    cli("install", "codex")
    later = "\n# Why these are off.\n[features]\napps = false\n"
    path.write_text(path.read_text() + '\n[mcp_servers.sayso.tools.ask_human]\napproval_mode = "a"\n' + later)
    cli("uninstall", "codex")
    assert path.read_text() == 'model = "x"\n' + later


COMMENTED = """\
// Mine.
{
  /* "mcpServers": {}, */
  "theme": "a // b", // dark
  "mcpServers": {
    "docs": {"url": "http://docs"}$comma // the manual
    // "old": {"url": "http://old"}
  }$comma
}
"""


@pytest.mark.parametrize(
    ("agent", "comma"), [("gemini", ""), ("copilot", ","), ("cursor", ","), ("antigravity", ",")]
)
def test_comments_and_trailing_commas_are_kept_where_the_agent_allows_them(cli, agent, comma):
    """github.com/google-gemini/gemini-cli/issues/28206"""
    original = COMMENTED.replace("$comma", comma)
    path = write(INSTALLERS[agent].locations(None).mcp, original)
    cli("install", agent)
    assert list(SettingsFile(path).data["mcpServers"]) == ["docs", "sayso"]
    assert '{"url": "http://docs"}, // the manual\n    // "old"' in path.read_text()
    assert hook_status(INSTALLERS[agent]).state == "active"
    cli("uninstall", agent)
    assert path.read_text() == original


def nested(keys, value):
    return {keys[0]: nested(keys[1:], value)} if keys else value


@pytest.mark.parametrize("agent", WITH_ENTRIES)
@either_scope
def test_the_users_own_empty_lists_objects_files_and_folders_stay(tmp_path, project, agent, scope):
    kind, folder = INSTALLERS[agent], project if scope == "--project" else None
    locations = kind.locations(folder)
    [event, *_] = kind.hooks({})
    hooks = [nested(event, []), nested(event[:1], {}), nested(event[:1], {"Stop": []})]
    hooks += [
        kind.hooks_header,
        kind.hooks_header | hooks[0],
        {"advanced": {"excludedEnvVars": ["SAYSO_URL"]}},
    ]
    cases = [(locations.hooks, text) for text in ("", "\n", "{ }", "{\n}\n", *map(json.dumps, hooks))]
    if locations.mcp and locations.mcp.suffix == ".json":
        cases += [
            (locations.mcp, text) for text in ("", "{}", '{"mcpServers": {}}', '{"mcpServers": {\n  }}')
        ]
    elif locations.mcp:
        cases += [(locations.mcp, text) for text in ("", "\n", "[mcp_servers]\n")]
    locations.skills.mkdir(parents=True)
    for path, text in cases:
        write(path, text)
        before = contents(tmp_path), set(tmp_path.rglob("*"))
        for wait in (None, 9):
            installation(kind, folder, url=URL, token=TOKEN, wait=wait).apply()
        removal(kind, folder).apply()
        assert (contents(tmp_path), set(tmp_path.rglob("*"))) == before, text
        path.unlink()


def test_a_header_that_other_hooks_need_stays(cli, home):
    cli("install", "cursor")
    path = home / ".cursor/hooks.json"
    settings = json.loads(path.read_text())
    settings["hooks"]["stop"] = [{"command": "chime"}]
    path.write_text(json.dumps(settings))
    cli("uninstall", "cursor")
    assert json.loads(path.read_text()) == {"version": 1, "hooks": {"stop": [{"command": "chime"}]}}


def test_an_older_entry_is_replaced_where_it_stands(cli, home):
    old = {"matcher": "Bash", "hooks": [{"type": "command", "command": "/old/sayso-hook", "timeout": 5}]}
    path = write(home / ".codex/hooks.json", json.dumps({"hooks": {"PreToolUse": [old, THEIR_HOOK]}}))
    cli("install", "codex", "--wait", "10m")
    ours, theirs, *_ = json.loads(path.read_text())["hooks"]["PreToolUse"]
    assert theirs == THEIR_HOOK
    assert "--wait 600 " in ours["hooks"][0]["command"]


def test_a_neighbour_under_the_same_matcher_survives(cli, home):
    shared = {**THEIR_HOOK, "hooks": [{"type": "command", "command": "sayso-hook"}, *THEIR_HOOK["hooks"]]}
    path = write(home / ".claude/settings.json", json.dumps({"hooks": {"PreToolUse": [shared]}}))
    cli("uninstall", "claude")
    assert json.loads(path.read_text()) == {"hooks": {"PreToolUse": [THEIR_HOOK]}}


def test_the_users_additions_to_the_mcp_entry_survive(cli, home):
    entry = {"url": "http://old", "headers": {"X-Team": "a"}, "excludeTools": ["ask_human"]}
    path = write(home / ".gemini/settings.json", json.dumps({"mcpServers": {"sayso": entry}}))
    cli("install", "gemini")
    now = json.loads(path.read_text())["mcpServers"]["sayso"]
    assert (now["headers"]["X-Team"], now["excludeTools"], now.get("url")) == ("a", ["ask_human"], None)


def test_the_mcp_entry_that_two_agents_share_goes_with_the_last(cli, project):
    for agent in ("claude", "copilot"):
        cli("install", agent, "--project")
    cli("uninstall", "copilot", "--project")
    assert "sayso" in json.loads((project / ".mcp.json").read_text())["mcpServers"]
    cli("uninstall", "claude", "--project")
    assert not (project / ".mcp.json").exists()


def test_the_users_own_skill_is_left_alone(cli, home):
    path = write(home / ".claude/skills/wake-me/SKILL.md", "Mine.")
    assert "is your own" in cli("install", "claude")
    cli("uninstall", "claude")
    assert path.read_text() == "Mine."


def test_a_link_into_dotfiles_stays_a_link(cli, home):
    real = write(home / "dotfiles/claude.json", "{}")
    link = home / ".claude/settings.json"
    link.parent.mkdir()
    link.symlink_to(real)
    cli("install", "claude")
    assert "sayso-hook" in real.read_text()
    cli("uninstall", "claude")
    assert (link.is_symlink(), real.read_text()) == (True, "{}")


def test_a_moved_settings_folder_is_followed(cli, home, monkeypatch):
    monkeypatch.setenv("CODEX_HOME", str(home / "elsewhere"))
    cli("install", "codex")
    assert (home / "elsewhere/hooks.json").exists()
    assert not (home / ".codex").exists()


def test_a_token_from_this_shell_is_saved_for_the_hook(cli, home, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "fresh"))
    assert "no token yet" in cli("install", "cursor")
    monkeypatch.setenv("SAYSO_TOKEN", "first")
    cli("install", "cursor")
    monkeypatch.setenv("SAYSO_TOKEN", "second")
    assert "Set SAYSO_URL and SAYSO_TOKEN" in cli("install", "cursor")
    assert config.saved_token() == "first"


def test_the_step_of_trusting_the_hook_is_named(cli):
    assert "/hooks" in cli("install", "codex")


def test_wrong_usage_names_what_would_be_right(cli, monkeypatch):
    assert "claude, codex" in cli("install", "vim", status=2)
    assert "90s" in cli("install", "codex", "--wait", "soon", status=2)
    monkeypatch.chdir(Path.home())
    assert "not a project" in cli("install", "codex", "--project", status=2)
