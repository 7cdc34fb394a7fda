"""What `doctor` and `setup` are told about each agent's hook."""

import json

import pytest

from sayso.agents.installing.survey import INSTALLERS, HookState, hook_status, survey


def edit(agent, change):
    path = INSTALLERS[agent].locations(None).hooks
    settings = json.loads(path.read_text())
    change(settings)
    path.write_text(json.dumps(settings))
    return hook_status(INSTALLERS[agent])


def handler(settings):
    """The guard's, which is the first."""
    return next(iter(settings["hooks"].values()))[0]["hooks"][0]


@pytest.mark.parametrize("agent", INSTALLERS)
def test_a_hook_is_missing_until_it_is_installed(cli, agent):
    status = hook_status(INSTALLERS[agent])
    assert (status.state, status.fix) == (HookState.MISSING, f"Run `sayso install {agent}`.")
    cli("install", agent)
    assert hook_status(INSTALLERS[agent]).state == ("awaiting trust" if agent == "codex" else "active")


def test_a_stray_key_is_called_invalid_and_trust_is_not_blamed(cli):
    """github.com/Dicklesworthstone/destructive_command_guard/issues/391"""
    cli("install", "codex")
    status = edit("codex", lambda settings: settings.update(version=1))
    assert status.state == HookState.INVALID
    assert "`version`" in status.fix
    assert edit("codex", lambda settings: settings.pop("version")).state == HookState.AWAITING_TRUST


@pytest.mark.parametrize(
    ("agent", "change"),
    [
        ("claude", lambda settings: handler(settings).pop("timeout")),
        ("codex", lambda settings: handler(settings).update(timeout=28800)),
        ("gemini", lambda settings: handler(settings).update(timeout=28860)),  # its unit is the millisecond
    ],
)
def test_a_timeout_that_would_cut_the_wait_short_is_found(cli, agent, change):
    cli("install", agent)
    assert edit(agent, change).state == HookState.TIMEOUT_TOO_SHORT


@pytest.mark.parametrize(
    ("agent", "change", "named"),
    [
        ("claude", lambda settings: handler(settings).update(command="/gone/sayso-hook"), "/gone/sayso-hook"),
        ("claude", lambda settings: handler(settings).update(command="sayso-hook --wiat 5"), "--wiat"),
        ("claude", lambda settings: handler(settings).update(timeout="long"), "not a number"),
        ("claude", lambda settings: settings.update(disableAllHooks=True), "disableAllHooks"),
        ("claude", lambda settings: settings.update(hooks=[]), "`hooks`"),
        ("gemini", lambda settings: settings.update(hooksConfig={"enabled": False}), "hooksConfig.enabled"),
        ("gemini", lambda settings: settings.update(hooksConfig={"disabled": ["sayso"]}), "disabled"),
        ("copilot", lambda s: s["hooks"]["preToolUse"][0].update(matcher="bash|edit"), "str_replace_editor"),
        ("cursor", lambda settings: settings.pop("version"), "`version`"),
        ("antigravity", lambda settings: settings["sayso"].update(enabled=False), "enabled"),
    ],
)
def test_a_hook_that_cannot_run_is_invalid_and_the_cause_is_named(cli, agent, change, named):
    cli("install", agent)
    status = edit(agent, change)
    assert status.state == HookState.INVALID
    assert named in status.fix


@pytest.mark.parametrize(
    ("agent", "ending", "state"),
    [
        ("gemini", "// mine\n}", "active"),
        ("gemini", ",}", "invalid"),
        ("claude", "// mine\n}", "invalid"),
        ("copilot", "// mine\n}", "invalid"),
    ],
)
def test_a_comment_is_a_fault_only_where_the_agent_would_ignore_the_file(cli, agent, ending, state):
    cli("install", agent)
    path = INSTALLERS[agent].locations(None).hooks
    path.write_text(path.read_text().removesuffix("}\n") + ending)
    assert hook_status(INSTALLERS[agent]).state == state


def test_the_survey_covers_the_agents_that_are_here(cli, home, project, monkeypatch):
    monkeypatch.setenv("PATH", str(home))
    assert survey(project) == []
    (home / ".cursor").mkdir()
    (home / ".claude").mkdir()
    cli("install", "claude", "--project")
    cli("install", "antigravity")
    found = [(status.agent.name, status.state) for status in survey(project)]
    assert found == [("claude", "active"), ("antigravity", "active"), ("cursor", "missing")]
