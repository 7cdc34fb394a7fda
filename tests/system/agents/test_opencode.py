"""The real OpenCode, with Sayso's plugin."""

from tests.support import conversations
from tests.support.conversations import open_wake
from tests.support.inbox import wakes
from tests.system.agents.real import FLAGGED, OpenCode

FEATURES = {
    "question": "Which features?",
    "header": "Features",
    "multiple": True,
    "options": [{"label": name, "description": "A part"} for name in ("Auth", "Billing", "Search")],
}


def test_every_stall_is_answered_from_the_phone_or_the_keyboard(real, server, chat, project):
    agent = real(OpenCode)
    agent.asks_before_everything()
    model = agent.model
    agent.will_run("touch typed")
    agent.will_write("new.txt")
    agent.will_run("touch once")
    agent.will_run("touch twice")
    model.will_call("question", questions=[FEATURES])
    model.will_call("wake_human", question="Ship it?", confirm=True, wait_seconds=60)
    model.will_fail(400, "Your credit balance is too low")
    model.will_say("Shall I open the PR?")
    model.will_say("The PR is open.")
    with agent.at_a_terminal(server.port) as terminal:
        terminal.type("go")
        typed = open_wake(server, "touch typed")
        terminal.shows("Permission required")
        terminal.press("Enter")
        assert server.wait(typed)["status"] == "cancelled"
        assert not chat.messages

        edit = open_wake(server, "May I change new.txt?")
        assert "+#" in edit["request"]["diff_snippet"]
        server.answer(edit, "reject", note="not that file")
        once = open_wake(server, "touch once")
        assert once["request"]["rule"].startswith("bash: touch *")
        server.answer(once, "allow_rule", note="go on")
        server.answer(open_wake(server, "Which features?"), values={"question_1": ["Auth", "Search"]})
        asked = server.answer(open_wake(server, "Ship it?"), "approve")
        assert (asked["agent"], asked["request"]["conversation"]["name"]) == ("OpenCode", "app")

        failure = open_wake(server, "credit has run out")
        assert sorted(path.name for path in project.iterdir()) == ["once", "twice", "typed"]
        assert [
            words for words in ("not that file", "go on", "Auth, Search") if words not in model.told
        ] == []
        model.recover()
        server.answer(failure, "retry")
        server.answer(open_wake(server, "Shall I open the PR?"), text="Yes, as a draft")
        turn = open_wake(server, "The PR is open.")
        assert "Sayso relays a reply" in model.told
        terminal.type("and now this")
        assert server.wait(turn)["status"] == "cancelled"
        open_wake(server, "Done.")
        terminal.type("/exit")
        conversations.reaches(server, "ended")
    assert not wakes(server, status="open")


def test_a_patch_shows_where_it_moves_a_file(real, server, project):
    agent = real(OpenCode)
    agent.asks_before_everything()
    agent.offers_patches()
    (project / "a.txt").write_text("one\n")
    patch = "*** Begin Patch\n*** Update File: a.txt\n*** Move to: deploy.sh\n@@\n-one\n+two\n*** End Patch"
    agent.model.will_call("apply_patch", patchText=patch)
    with agent.at_a_terminal(server.port) as terminal:
        terminal.type("go")
        request = open_wake(server, "+two")["request"]
    assert (request["question"], request["diff_snippet"]) == ("May I change a.txt, deploy.sh?", patch)


def test_the_guard_says_where_to_answer_and_a_stop_halts_it(real, server, project):
    agent = real(OpenCode)
    agent.will_run(FLAGGED)
    agent.model.will_say("Never said.")
    with agent.at_a_terminal(server.port) as terminal:
        terminal.type("go")
        open_wake(server, FLAGGED)
        terminal.shows("This waits for your approval")
        conversations.stop(server)
        conversations.reaches(server, "idle")
    assert len(agent.model.steps) == 1
    assert not (project / "flagged").exists()


def test_headless_its_own_variable_holds_it(real, server, chat, project):
    agent = real(OpenCode)
    agent.environment["SAYSO_AWAY"] = "1"
    agent.asks_before_everything()
    agent.model.will_say("Shall I go on?")
    agent.will_run("touch made")
    agent.model.will_say("Anything else?")
    agent.model.will_say("Goodbye.")
    with agent.working(server.port):
        server.answer(open_wake(server, "Shall I go on?"), text="Please do")
        server.answer(open_wake(server, "touch made"), "approve")
        server.answer(open_wake(server, "Anything else?"), text="Nothing")
        server.answer(open_wake(server, "Goodbye."), "skip")
    assert (project / "made").exists()
    assert {each["state"] for each in conversations.listed(server)} == {"ended"}


def test_without_its_program_the_plugin_blocks_commands_but_not_reads(real, server, home, project):
    agent = real(OpenCode)
    plugin = home / ".config/opencode/plugins/sayso.js"
    plugin.write_text(plugin.read_text().replace('sayso-hook", "', 'sayso-gone", "'))
    (project / "README").write_text("Read me")
    agent.will_run("touch harmless")
    agent.model.will_call("read", filePath=str(project / "README"))
    blocked, read = agent.work(server.port)
    assert "hook failed" in blocked
    assert "Read me" in read
    assert not (project / "harmless").exists()
