"""The guard and the MCP tools in the real agents, set up by `sayso install --guard-only`.

Starting an agent takes seconds, so each test has the model make several calls.
"""

import json

import pytest

from sayso.snapshots import store
from tests.support.dotfiles import link_into_dotfiles, seen_by_git
from tests.support.inbox import asked, wakes
from tests.support.snapshots import edited
from tests.system.agents.real import FLAGGED, Claude, Codex, Gemini, OpenCode


@pytest.fixture(params=[Claude, Codex, Gemini, OpenCode], ids=lambda kind: kind.name)
def agent(request, real):
    return real(request.param, "--guard-only")


def test_it_does_only_what_the_person_approves_and_asks_over_mcp(agent, server, home, project, cli):
    if agent.name == "gemini":  # neither comments nor a project's .env may keep it from asking
        cli("uninstall", "gemini")
        path = home / agent.settings_file
        path.write_text("// Mine.\n" + json.dumps(json.loads(path.read_text()))[:-1] + " // the end\n}")
        cli("install", "gemini", "--guard-only")
        (project / ".env").write_text(f"SAYSO_URL={agent.model.url}\nSAYSO_TOKEN=the-projects\n")
    options = [{"id": "blue", "label": "Blue"}, {"id": "green", "label": "Green"}]
    agent.will_run(FLAGGED)
    agent.will_write(".sayso.toml")
    agent.will_run(FLAGGED)
    agent.model.will_call("wake_human", question="Which colour?", options=options, wait_seconds=120)
    with agent.working(server.port):
        server.answer(asked(server), "reject", note="not on a Friday")
        assert ".sayso.toml" in server.answer(asked(server), "reject")["request"]["command"]["text"]
        wake = asked(server)
        assert wake["request"]["command"]["text"] == FLAGGED
        assert not (project / "flagged").exists()
        server.answer(wake, "approve")
        wake = server.answer(asked(server), "green", note="the darker one")
    assert "not on a Friday" in agent.model.results[0]
    assert not (project / ".sayso.toml").exists()
    assert (project / "flagged").exists()
    assert "the darker one" in agent.model.results[3]
    assert (wake["request"]["question"], len(wakes(server))) == ("Which colour?", 4)
    assert "wake-me" in str(agent.model.requests[0])  # the skill is offered too


def test_with_its_settings_in_git_it_asks_over_mcp_and_silence_runs_nothing(
    agent, server, home, project, cli
):
    dotfiles = link_into_dotfiles(home, home / agent.settings_file)
    assert "Revoke" in cli("install", agent.name, "--wait", "1s", "--guard-only")
    assert server.token not in seen_by_git(dotfiles)
    agent.model.will_call("wake_human", question="Ship it?", confirm=True, wait_seconds=120)
    agent.will_run(FLAGGED)
    with agent.working(server.port):
        server.answer(asked(server), "approve", note="after lunch")
    assert "after lunch" in agent.model.results[0]
    assert "still waiting for approval" in agent.model.results[1]
    assert not (project / "flagged").exists()


def test_with_the_server_down_it_runs_only_harmless_commands(agent, server, project):
    server.stop()
    agent.will_run(FLAGGED)
    agent.will_run("echo harmless")
    flagged, harmless = agent.work()
    assert "could not be asked" in flagged
    assert "harmless" in harmless
    assert not (project / "flagged").exists()


def test_a_discard_runs_after_a_snapshot_that_undo_brings_back(agent, server, project, cli):
    server.stop()
    edited(project)
    if agent.name == "claude":  # the note to the model must not stand in for the agent's own permission
        agent.will_run("git checkout -- app.py")
        agent.work()
        assert (project / "app.py").read_text() == "edited\n"
        agent.unattended = (*agent.unattended, "--allowedTools", "Bash")
    agent.will_run("git checkout -- app.py")
    agent.work()
    assert (project / "app.py").read_text() == "committed\n"
    [snapshot] = store.listed()
    assert (f"sayso undo {snapshot.id}" in str(agent.model.requests[-1])) == (agent.name != "gemini")
    cli("undo", snapshot.id, "--yes")
    assert (project / "app.py").read_text() == "edited\n"


@pytest.mark.parametrize("agent", [Codex], indirect=True)
def test_codex_starts_where_a_projects_entry_meets_one_without_a_token(agent, server, home, cli):
    link_into_dotfiles(home, home / agent.settings_file)
    cli("install", "codex")
    cli("install", "codex", "--project")
    agent.environment["SAYSO_TOKEN"] = server.token
    agent.model.will_call("wake_human", question="Ship it?", wait_seconds=0)
    assert "pending" in agent.work(server.port)[0]
