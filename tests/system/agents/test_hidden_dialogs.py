"""The real Codex and Gemini CLI, which show no dialog and take no prompt while a hook waits."""

import pytest

from tests.support import conversations
from tests.support.conversations import open_wake, wake_with
from tests.support.inbox import wakes
from tests.support.installing import write
from tests.support.steps import later
from tests.support.waiting import eventually
from tests.system.agents.real import FLAGGED, Codex, Gemini

both = pytest.mark.parametrize("kind", [Codex, Gemini], ids=lambda kind: kind.name)


@both
def test_at_the_desk_the_keyboard_is_never_blocked(real, server, chat, project, kind):
    agent = real(kind)
    agent.will_prompt_for("touch made; until test -e go; do sleep 0.1; done")
    agent.model.will_say("All done.")
    with agent.at_a_terminal(server.port) as terminal:
        terminal.type("go")
        terminal.shows(agent.permission_dialog)
        conversations.reaches(server, "waiting")
        assert not chat.messages
        later(server, 31)
        notice = chat.said("waits at the keyboard")
        assert ("touch made" in notice.text, notice.buttons, notice.silent) == (True, {}, False)
        eventually(lambda: agent.has_shown_its_dialog_for(1.5), pause=0.1)
        terminal.press("Enter")
        eventually(lambda: "That is over" in notice.text)  # while the command still runs
        (project / "go").touch()

        wake_with(server, "All done.")
        conversations.reaches(server, "idle")
        later(server, 61)
        assert chat.said("All done.").silent
        agent.model.will_fail(400, "Your credit balance is too low")
        terminal.type("and now this")
        conversations.reaches(server, "failed")
        assert "It stopped" in wake_with(server, "It stopped")["request"]["question"]
    assert not wakes(server, status="open")


@both
def test_away_it_waits_for_the_phone_until_the_keyboard_is_used(real, server, chat, project, kind):
    agent = real(kind)
    conversations.go_away(server)
    agent.will_run(FLAGGED)
    agent.model.will_say("Shall I open the PR?")
    agent.model.will_say("The PR is open.")
    with agent.at_a_terminal(server.port, options=agent.without_prompts) as terminal:
        terminal.type("go")
        guarded = open_wake(server, FLAGGED)
        assert guarded["request"]["conversation"]["name"] == "app"
        terminal.shows(f"Sayso waits for your answer, on your phone or at {server.url}")
        server.answer(guarded, "reject")

        chat.type("Yes, as a draft", replying_to=chat.card("Shall I open the PR?"))
        turn = open_wake(server, "The PR is open.")
        assert "Yes, as a draft" in agent.model.told
        assert "Shall I" not in str(turn["request"])
        agent.takes_over(terminal, "I am back")
        assert server.wait(turn)["status"] == "cancelled"
        eventually(lambda: "I am back" in agent.model.told)

        open_wake(server, "Done.")
        conversations.go_away(server, False)
        eventually(lambda: not wakes(server, status="open"))


@both
def test_away_a_question_is_answered_from_the_phone(real, server, kind):
    agent = real(kind)
    conversations.go_away(server)
    with agent.at_a_terminal(server.port) as terminal:
        agent.will_ask(terminal, "Which database?", "Postgres", "SQLite")
        terminal.type("go")
        server.answer(open_wake(server, "Which database?"), values={"question_1": "SQLite"})
        eventually(lambda: agent.model.results)
    assert "answered through Sayso" in agent.model.results[0]
    assert "SQLite" in agent.model.results[0]


def test_away_codex_has_its_prompts_answered_and_tells_of_a_plan(real, server, project):
    agent = real(Codex)
    conversations.go_away(server)
    agent.will_prompt_for("touch first")
    agent.will_prompt_for("touch second")
    with agent.at_a_terminal(server.port) as terminal:
        terminal.type("go")
        server.answer(open_wake(server, "touch first"), "reject", note="not that one")
        server.answer(open_wake(server, "touch second"), "approve", note="well done")
        server.answer(open_wake(server, "Done."), "skip")
        assert "not that one" in agent.model.told
        assert "well done" in agent.model.told
        assert [path.name for path in project.iterdir()] == ["second"]

        eventually(lambda: "Working" not in terminal.screen, pause=0.1)
        agent.model.will_say("<proposed_plan>\n# Orders\n1. Add the table\n</proposed_plan>")
        terminal.press("BTab")
        terminal.type("plan it")
        terminal.shows("Implement this plan?")
        assert "waits at the keyboard" in wake_with(server, "Add the table")["request"]["question"]


def test_codex_that_resumes_a_terminals_conversation_without_one_is_not_held(real, server, chat):
    agent = real(Codex)
    with agent.at_a_terminal(server.port) as terminal:
        terminal.type("go")
        wake_with(server, "Done.")
    conversations.go_away(server)
    agent.unattended = ("exec", "resume", "--last", *agent.unattended[1:])
    agent.model.will_say("Resumed.")
    agent.work(server.port)
    assert not chat.said("Resumed.").buttons


def test_gemini_tells_of_a_plan_once(real, server, home):
    agent = real(Gemini)
    with agent.at_a_terminal(server.port, options=["--approval-mode", "plan"]) as terminal:
        [conversation] = eventually(lambda: conversations.listed(server))
        write(home / f".gemini/tmp/app/{conversation['id']}/plans/orders.md", "# Orders\n1. Add the table")
        agent.model.will_call("exit_plan_mode", plan_filename="orders.md")
        terminal.type("go")
        terminal.shows("Type your feedback")
        assert "waits at the keyboard" in wake_with(server, "Add the table")["request"]["question"]
        assert len(wakes(server)) == 1


def test_doctor_knows_which_of_its_entries_codex_trusts(real, server, cli):
    agent = real(Codex, "--guard-only")
    agent.interactive, agent.ready = (), "Hooks need review"

    def trust():
        with agent.at_a_terminal(server.port) as terminal:
            terminal.press("2", "Enter")
            terminal.shows("for shortcuts")

    trust()
    assert "trust the rest" in cli("install", "codex")
    assert "active" in cli("doctor")
    trust()
    assert "type /hooks" not in cli("doctor")


@both
def test_headless_its_own_variable_holds_it_and_a_stop_ends_its_work(real, server, chat, project, kind):
    agent = real(kind)
    agent.environment["SAYSO_AWAY"] = "1"
    agent.model.will_say("Shall I go on?")
    agent.will_run(FLAGGED)
    with agent.working(server.port):
        chat.type("Please do", replying_to=chat.card("Shall I go on?"))
        guarded = open_wake(server, FLAGGED)
        server.owner.post(f"/api/conversations/{guarded['request']['conversation']['id']}/stop")
        if kind is Codex:  # it cannot be halted, so the model is told to end its turn
            server.answer(open_wake(server, "Done."), "skip")
    assert "stopped this conversation" in agent.output + agent.model.told
    assert not (project / "flagged").exists()
