"""The real Codex and Gemini CLIs, set up by `sayso install`. A user's rule flags the harmless `touch`."""

import json

import pytest

from tests.integration.agents import offline
from tests.integration.agents.dotfiles import link_into_dotfiles, seen_by_git
from tests.integration.agents.real import Codex, Gemini
from tests.integration.hook.inbox import asked, wakes
from tests.support import outside
from tests.support.fakes.model import Model

FLAGGED = "touch flagged"


@pytest.fixture
def server(start, monkeypatch):
    server = start()
    server.port = int(server.settings["SAYSO_PORT"])
    monkeypatch.setenv("SAYSO_URL", server.url)
    monkeypatch.setenv("SAYSO_TOKEN", server.token)
    return server


@pytest.fixture(params=[Codex, Gemini], ids=lambda kind: kind.name)
def agent(request, home, project, server, sayso):
    if not offline.is_possible():
        outside.missing("Permission to make a network namespace")
    with Model() as model:
        agent = request.param(home, project, model)
        sayso("install", agent.name)
        (home / ".config/sayso/guard.toml").write_text(f'[[rule]]\ncommand = "{FLAGGED}"')
        agent.will_run(FLAGGED)
        yield agent


def test_it_runs_the_command_after_an_approval_and_not_before(agent, server, project):
    with agent.working(server.port):
        wake = asked(server)
        assert wake["request"]["command"]["text"] == FLAGGED
        assert not (project / "flagged").exists()
        server.answer(wake, "approve")
    assert (project / "flagged").exists()


def test_it_does_not_run_the_command_after_a_rejection(agent, server, project):
    with agent.working(server.port):
        server.answer(asked(server), "reject", note="not on a Friday")
    assert "not on a Friday" in agent.model.result
    assert not (project / "flagged").exists()


def test_it_does_not_run_the_command_after_silence(agent, server, project, sayso):
    sayso("install", agent.name, "--wait", "1s")
    assert "still waiting for approval" in agent.work(server.port)
    assert not (project / "flagged").exists()


def test_with_the_server_down_it_runs_only_harmless_commands(agent, server, project):
    server.stop()
    assert "could not be asked" in agent.work()
    agent.will_run("touch harmless")
    agent.work()
    assert [path.name for path in project.iterdir()] == ["harmless"]


def test_its_file_tool_cannot_switch_the_guard_off(agent, server, project):
    agent.will_write(".sayso.toml")
    with agent.working(server.port):
        server.answer(asked(server), "reject")
    assert not (project / ".sayso.toml").exists()


def test_it_asks_a_person_over_mcp(agent, server):
    options = [{"id": "blue", "label": "Blue"}, {"id": "green", "label": "Green"}]
    agent.model.will_call("wake_human", question="Which colour?", options=options, wait_seconds=120)
    with agent.working(server.port):
        server.answer(asked(server), "green", note="the darker one")
    assert "the darker one" in agent.model.result
    assert [wake["request"]["question"] for wake in wakes(server)] == ["Which colour?"]
    assert "wake-me" in str(agent.model.requests[0])  # the skill is on offer too


def test_with_its_settings_in_git_it_still_asks_a_person_over_mcp(agent, server, home, sayso):
    dotfiles = link_into_dotfiles(home, home / agent.settings_file)
    assert "Revoke" in sayso("install", agent.name)
    assert server.token not in seen_by_git(dotfiles)
    agent.model.will_call("wake_human", question="Ship it?", confirm=True, wait_seconds=120)
    with agent.working(server.port):
        server.answer(asked(server), "approve", note="after lunch")
    assert "after lunch" in agent.model.result


@pytest.mark.parametrize("agent", [Codex], indirect=True)
def test_codex_starts_where_a_projects_entry_meets_one_without_a_token(agent, server, home, sayso):
    link_into_dotfiles(home, home / agent.settings_file)
    sayso("install", "codex")
    sayso("install", "codex", "--project")
    agent.environment["SAYSO_TOKEN"] = server.token
    agent.model.will_call("wake_human", question="Ship it?", wait_seconds=0)
    assert "pending" in agent.work(server.port)


@pytest.mark.parametrize("agent", [Gemini], indirect=True)
def test_neither_comments_nor_a_projects_dot_env_keep_gemini_from_asking(agent, server, home, project, sayso):
    sayso("uninstall", "gemini")
    path = home / agent.settings_file
    path.write_text("// Mine.\n" + json.dumps(json.loads(path.read_text()))[:-1] + " // the end\n}")
    sayso("install", "gemini")
    (project / ".env").write_text(f"SAYSO_URL={agent.model.url}\nSAYSO_TOKEN=the-projects\n")
    with agent.working(server.port):
        server.answer(asked(server), "reject", note="not on a Friday")
    assert "not on a Friday" in agent.model.result
