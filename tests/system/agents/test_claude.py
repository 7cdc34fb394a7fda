"""The real Claude Code, at a terminal and headless."""

import json

import pytest

from tests.support import conversations
from tests.support.conversations import open_wake, wake_with
from tests.support.inbox import wakes
from tests.support.waiting import eventually
from tests.system.agents.real import FLAGGED, Claude

PROMPTS = "python3 -c \"open('made.txt', 'a').write('x')\""


def test_at_the_desk_the_first_answer_wins_and_the_phone_stays_quiet(real, server, chat, project):
    agent = real(Claude)
    agent.will_run("python3 -c \"import os, time\nwhile not os.path.exists('go'): time.sleep(0.1)\"")
    agent.will_run(PROMPTS)
    agent.will_run(PROMPTS)
    agent.will_run(FLAGGED)
    agent.model.will_say("All done.")
    with agent.at_a_terminal(server.port) as terminal:
        terminal.type("go")
        slow = open_wake(server, "time.sleep")
        terminal.shows("Do you want to proceed?")
        terminal.press("Enter")
        assert server.wait(slow)["status"] == "cancelled"  # while the command still runs
        (project / "go").touch()

        prompt = open_wake(server, "made.txt")
        assert prompt["request"]["rule"] == f"Bash({PROMPTS})"
        server.answer(prompt, "allow_rule", note="mind the quotes")

        guarded = open_wake(server, FLAGGED)
        assert (project / "made.txt").read_text() == "xx"
        assert "mind the quotes" in agent.model.told
        assert "rule" not in guarded["request"]
        terminal.shows("Answer here, or on your phone")
        terminal.press("Enter")

        turn = open_wake(server, "All done.")
        assert (project / "flagged").exists()
        terminal.type("and now this")
        assert server.wait(turn)["status"] == "cancelled"
        open_wake(server, "Done.")
        assert len(wakes(server, status="open")) == 1
    assert not chat.messages
    assert not (project / ".claude").exists()  # the rule was for the conversation alone


@pytest.mark.parametrize("mode", ["default", "acceptEdits", "auto"])
def test_a_guarded_command_stays_in_its_dialog_when_the_prompts_hook_fails(real, server, home, project, mode):
    agent = real(Claude)
    settings = json.loads((path := home / ".claude/settings.json").read_text())
    settings["permissions"]["allow"].append("Bash")
    settings["hooks"]["PermissionRequest"][0]["hooks"][0]["command"] = "exit 1"
    path.write_text(json.dumps(settings))
    agent.will_run(FLAGGED)
    with agent.at_a_terminal(server.port, options=["--permission-mode", mode]) as terminal:
        terminal.type("go")
        assert "waits at the keyboard" in wake_with(server, "needs your permission")["request"]["question"]
        terminal.shows("Do you want to proceed?")
    assert not (project / "flagged").exists()
    assert FLAGGED not in json.dumps(agent.model.side_requests)  # no classifier had a say


def test_stop_halts_it_at_its_next_tool_call_even_a_read(real, server, home, project):
    agent = real(Claude)
    agent.will_run("python3 -c \"import os, time\nwhile not os.path.exists('go'): time.sleep(0.1)\"")
    agent.model.will_call("Read", file_path=str(project / "README"))
    agent.model.will_say("Never said.")
    with agent.at_a_terminal(server.port) as terminal:
        terminal.type("go")
        server.answer(open_wake(server, "time.sleep"), "approve")
        conversations.reaches(server, "working")
        conversations.stop(server)
        eventually(lambda: list(home.glob(".local/state/sayso/*/stop")), timeout=15)
        (project / "go").touch()
        terminal.shows("hook stopped Claude")
        assert conversations.reaches(server, "idle")["remarks"] == ["told to stop"]
        assert len(agent.model.steps) == 1
        agent.model.steps.clear()
        agent.will_run("echo again")
        terminal.type("carry on")
        open_wake(server, "Done.")
        assert "again" in agent.model.results[-1]


def test_headless_its_prompts_ring_at_once_and_the_switch_does_not_hold_it(real, server, chat, project):
    agent = real(Claude)
    agent.model.will_call("wake_human", question="Ship it?", confirm=True, wait_seconds=60)
    agent.will_write("new.txt")
    agent.model.steps[-1].text = "The notes need a home."
    agent.model.will_say("All done.")
    with agent.working(server.port):
        chat.tap(asked := chat.card("Ship it?"), "Approve")
        assert "Claude Code · app on " in asked.text
        edit = chat.card("May I change new.txt?")
        assert "+#" in edit.text
        assert "Its reason: The notes need a home." in edit.text
        conversations.go_away(server)
        chat.type("call it old.txt", replying_to=edit)
    assert "call it old.txt" in agent.model.results[-1]
    assert not (project / "new.txt").exists()
    assert not chat.said("All done.").buttons
    assert conversations.reaches(server, "ended")["last_message"] == "All done."


def test_headless_and_away_a_reply_carries_it_on_and_a_failure_is_still_told(real, server, chat):
    agent = real(Claude)
    agent.environment["SAYSO_AWAY"] = "1"
    agent.model.will_say("Shall I open the PR?")
    agent.model.will_fail(400, "Your credit balance is too low")
    with agent.working(server.port):
        chat.type("Yes, as a draft", replying_to=chat.card("Shall I open the PR?"))
        assert not chat.said("credit has run out").buttons
        agent.model.recover()
    assert "Yes, as a draft" in agent.model.told


def test_an_mcp_servers_form_is_filled_in_from_the_phone(real, server, home):
    agent = real(Claude)
    agent.add_form_server()
    conversations.go_away(server)
    agent.model.will_call("deploy")
    with agent.at_a_terminal(server.port, options=["--allowedTools", "mcp__forms"]) as terminal:
        terminal.type("go")
        server.answer(open_wake(server, "Where to?"), values={"region": "eu", "replicas": 2}, note="slowly")
        open_wake(server, "Done.")
    assert "eu, 2" in agent.model.results[-1]
    assert "slowly" in agent.model.told


def test_with_the_server_down_it_is_as_it_would_be_without_sayso(real, server, project):
    agent = real(Claude)
    agent.environment["SAYSO_AWAY"] = "1"
    server.stop()
    agent.will_run(PROMPTS)
    agent.will_run("echo harmless")
    refused, harmless = agent.work()
    assert "Sayso" not in refused
    assert "harmless" in harmless
    assert eventually(lambda: "Done." in agent.output)
