"""The end of a turn, failures and Stop, from recorded and published payloads."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from sayso.agents.installing.survey import INSTALLERS
from tests.support import conversations
from tests.support.agents import denial, shell_call, tool_call
from tests.support.conversations import open_wake, wake_with
from tests.support.inbox import wakes
from tests.support.installing import WITH_ENTRIES, contents, write
from tests.support.steps import add_person, set_policy
from tests.support.waiting import eventually
from tests.system.hook.played import AT_A_KEYBOARD

SECRET = "ghp_" + "a1B2c3" * 6
SILENT = (0, "", "")


@pytest.fixture
def claude(played):
    claude = played("claude", **AT_A_KEYBOARD)
    claude.recorded("UserPromptSubmit").reply()
    return claude


def test_a_reply_wakes_it_and_says_that_it_is_relayed(claude, sayso):
    waiting = claude.recorded(
        "Stop", last_assistant_message="## Result\n\nTests pass.\n\nShall I open the PR?"
    )
    wake = open_wake(sayso, "Tests pass.")
    request = wake["request"]
    assert (request["question"], request["stall"]["hold_seconds"], request["stall"]["silent"]) == (
        "Shall I open the PR?",
        60,
        True,
    )
    claude.recorded("UserPromptSubmit-rewake").reply()  # no person typed that
    sayso.answer(wake, text="Yes, é 😀")
    status, printed, told = waiting.ended()
    assert (status, printed) == (2, "")
    assert told.startswith("Sayso relays a reply") and "grants no permission" in told
    assert told.endswith("Yes, é 😀\n")


def test_a_turn_of_five_minutes_rings(claude, sayso, home):
    [path] = home.glob(".local/state/sayso/*/state")
    state = json.loads(path.read_text())
    path.write_text(json.dumps(state | {"began": state["began"] - 301}))
    claude.recorded("Stop")
    assert open_wake(sayso, "ended after 5 min")["request"]["stall"]["silent"] is False
    claude.recorded("UserPromptSubmit-rewake").reply()
    claude.recorded("Stop", last_assistant_message="A task has finished.")
    assert open_wake(sayso, "A task has finished.")["request"]["stall"]["silent"]


@pytest.mark.parametrize("woken_by", [[], ["UserPromptSubmit-rewake"]])
def test_a_tool_call_shows_that_it_is_working_again(claude, sayso, woken_by):
    waiting = claude.recorded("Stop")
    wake = open_wake(sayso, "Done.")
    for event in (*woken_by, "PreToolUse-Bash"):
        claude.recorded(event).reply()
    assert (waiting.ended(), sayso.wait(wake)["status"]) == (SILENT, "cancelled")
    conversations.reaches(sayso, "working")


def test_a_conversation_is_named_after_its_repository_from_any_folder_in_it(played, sayso, project):
    subprocess.run(["git", "init", "--quiet", "--initial-branch=fix", project], check=True)
    (folder := project / "src/api").mkdir(parents=True)
    played("claude").recorded("UserPromptSubmit", cwd=str(folder)).reply()
    conversation = conversations.reaches(sayso, "working")
    assert (conversation["name"], conversation["branch"]) == (project.name, "fix")


def test_a_turn_is_not_finished_while_a_subagent_works(claude, sayso):
    assert claude.recorded("Stop-background").ended() == SILENT
    claude.recorded("Stop-background", background_tasks=[{"id": "b1", "type": "shell", "status": "running"}])
    open_wake(sayso, "1 command still running")
    assert len(wakes(sayso)) == 1


@pytest.mark.parametrize(
    ("error", "words"),
    [
        ("rate_limit", "rate limit"),
        ("billing_error", "credit has run out"),
        ("authentication_failed", "not signed in"),
        ("server_error", "API failed"),
    ],
)
def test_a_failure_is_named_and_can_be_retried(claude, sayso, error, words):
    waiting = claude.recorded(f"StopFailure-{error}")
    wake = open_wake(sayso, "It stopped")
    assert words in wake["request"]["question"]
    conversations.reaches(sayso, "failed")
    sayso.answer(wake, "retry")
    assert waiting.ended()[0] == 2
    conversations.reaches(sayso, "working")


def test_under_a_quorum_the_last_words_are_only_told(claude, sayso):
    add_person(sayso, "Sam")
    set_policy(sayso, quorum=2)
    assert claude.recorded("Stop").ended() == SILENT
    assert wake_with(sayso, "Done.")["kind"] == "notice"


def test_typing_releases_the_wait_even_with_the_server_down_and_the_card_is_closed_later(claude, sayso, home):
    waiting = claude.recorded("Stop")
    wake = open_wake(sayso, "Done.")
    eventually(
        lambda: any(wake["wake_id"] in each.read_text() for each in home.glob(".local/*/*/*/record-*"))
    )
    sayso.stop()
    claude.recorded("UserPromptSubmit").reply()
    assert waiting.ended() == SILENT
    sayso.start()
    assert sayso.wait(wake)["status"] == "cancelled"


def test_a_failure_during_an_outage_is_told_afterwards_and_no_secret_is_kept(claude, sayso, home):
    sayso.stop()
    assert claude.recorded("StopFailure-rate_limit", last_assistant_message=f"Bad {SECRET}").ended() == SILENT
    assert not [path for path, content in contents(home).items() if SECRET.encode() in content]
    sayso.start()
    assert SECRET not in str(wake_with(sayso, "rate limit"))


def test_while_the_person_is_away_a_stall_outlasts_an_outage(claude, sayso, home):
    claude.environment["SAYSO_AWAY"] = "1"
    eventually(lambda: list(home.glob(".local/state/sayso/*/instructions")))
    sayso.stop()
    waiting = claude.recorded("Stop")
    eventually(lambda: list(home.glob(".local/state/sayso/*/turn-*")))
    sayso.start()
    sayso.answer(open_wake(sayso, "Done."), text="Go on")
    assert waiting.ended()[0] == 2


@pytest.mark.parametrize(("outer", "kind"), [("SAYSO_AWAY=1", "notice"), ("", "text")])
def test_an_agent_that_another_starts_is_held_only_by_a_variable_of_its_own(
    played, sayso, project, outer, kind
):
    claude = played("claude")
    program = write(project / "claude.py", "import os, sys; os.system(sys.argv[1])")

    def agent(command):
        return shlex.join([sys.executable, str(program), command])

    def hook(conversation, event):
        payload = json.dumps({"session_id": conversation, "hook_event_name": event, "cwd": str(project)})
        return (
            f"echo '{payload}' | {Path(sys.executable).with_name('sayso-hook')} --agent claude --events only"
        )

    inner = f"SAYSO_AWAY=1 {agent(hook('inner', 'Stop'))}"
    claude.environment |= {"SAYSO_URL": sayso.url, "SAYSO_TOKEN": sayso.token}
    claude.run(f"{outer} " + agent(f"{hook('outer', 'UserPromptSubmit')}; {inner}"))
    assert wake_with(sayso, "It has stopped.")["kind"] == kind


def test_a_run_that_would_ignore_another_reply_is_not_held_for_one(played, sayso, home):
    claude = played("claude", SAYSO_AWAY="1")
    claude.recorded("UserPromptSubmit").reply()
    [folder] = home.glob(".local/state/sayso/*/")
    (folder / "continued").write_text('{"count": 7}')
    waiting = claude.recorded("Stop-active")
    sayso.answer(open_wake(sayso, "Continuing"), text="Once more")
    assert waiting.ended()[0] == 2
    assert claude.recorded("Stop-active").ended() == SILENT
    claude.recorded("PreToolUse-Bash").reply()
    claude.recorded("Stop")
    assert open_wake(sayso, "Done.")


@pytest.mark.parametrize("agent", WITH_ENTRIES)
def test_no_failure_at_an_event_blocks_the_agent(played, home, agent):
    running = played(agent, SAYSO_AWAY="1")
    events = {event.event for event in INSTALLERS[agent].events} - {
        keys[-1] for keys in INSTALLERS[agent].hooks({})
    }
    runs = [running.start(event, "<html>") for event in events]
    assert [run.ended() for run in runs] == [SILENT] * len(events)
    write(home / ".local/state", "not a folder")
    ids = dict.fromkeys(("session_id", "sessionId", "conversationId"), "c1")
    runs = [running.start(event, {"hook_event_name": event, **ids}) for event in events]
    assert [run.ended() for run in runs] == [SILENT] * len(events)


def test_an_agent_that_also_runs_claude_codes_entries_is_left_to_its_own(played, sayso, home):
    claude = played("claude", SAYSO_AWAY="1")
    assert claude.recorded("Stop", cursor_version="2.4.0").ended() == SILENT
    vs_code = {"hook_event_name": "Stop", "session_id": "c1", "timestamp": "2026-12-25T18:40:00Z"}
    assert claude.start("Stop", vs_code).ended() == SILENT
    assert not (home / ".local/state").exists()


def cursor(event, project, **more):
    known = {"conversation_id": "c1", "cursor_version": "2.4.0", "workspace_roots": [str(project)]}
    return event, {"hook_event_name": event, **known, **more}


def published(agent, project):
    """The events of one turn, as the agent's manual has them, and the key of the reply that carries it on."""
    transcript = project / "transcript.jsonl"
    copilot = {
        "sessionId": "c1",
        "timestamp": 1798224000000,
        "cwd": str(project),
        "transcriptPath": str(transcript),
    }
    antigravity = {
        "conversationId": "c1",
        "workspacePaths": [str(project)],
        "transcriptPath": str(transcript),
    }
    records = [
        {"type": "assistant.message", "data": {"content": "Ship?"}},
        {"type": "PLANNER_RESPONSE", "content": "Ship?"},
    ]
    transcript.write_text("\n".join(map(json.dumps, records)))
    return {
        "cursor": [
            cursor("beforeSubmitPrompt", project, prompt="Go"),
            cursor("afterAgentResponse", project, text="Ship?"),
            cursor("stop", project, status="completed", loop_count=0),
        ],
        "copilot": [
            ("userPromptSubmitted", copilot | {"prompt": "Go"}),
            ("agentStop", copilot | {"stopReason": "end_turn", "stop_hook_active": False}),
        ],
        "antigravity": [
            ("PreInvocation", antigravity | {"invocationNum": 0}),
            ("Stop", antigravity | {"terminationReason": "model_stop", "error": "", "fullyIdle": True}),
        ],
    }[agent]


@pytest.mark.parametrize(
    ("agent", "rest", "key"),
    [
        ("cursor", {}, "followup_message"),
        ("copilot", {"decision": "block"}, "reason"),
        ("antigravity", {"decision": "continue"}, "reason"),
    ],
)
def test_an_agent_that_cannot_be_told_from_a_script_is_held_only_by_its_own_variable(
    played, sayso, project, agent, rest, key
):
    running, (*turn, stop) = played(agent), published(agent, project)
    conversations.go_away(sayso)
    assert [running.start(*event).reply() for event in (*turn, stop)] == [None] * (len(turn) + 1)
    assert wake_with(sayso, "Ship?")["kind"] == "notice"

    running.environment["SAYSO_AWAY"] = "1"
    assert [running.start(*event).reply() for event in turn] == [None] * len(turn)
    waiting = running.start(*stop)
    sayso.answer(open_wake(sayso, "Ship?"), text="Go on")
    reply = waiting.reply()
    assert (reply.pop(key).endswith("Go on"), reply) == (True, rest)


@pytest.mark.parametrize(
    ("agent", "event", "tool"),
    [
        ("cursor", "beforeShellExecution", ""),
        ("copilot", "preToolUse", "bash"),
        ("antigravity", "PreToolUse", "run_command"),
    ],
)
def test_a_stop_denies_the_calls_of_an_agent_that_cannot_be_halted(
    played, sayso, project, agent, event, tool
):
    running = played(agent)

    def call():
        return running.start(event, shell_call(agent, "ls", project), tool).ended()[1]

    harmless = call()
    conversations.stop(sayso)
    assert "stopped" in denial(agent, eventually(lambda: (reply := call()) != harmless and reply, pause=0.5))
    running.start(*published(agent, project)[0]).reply()
    assert call() == harmless


def test_copilot_and_antigravity_let_saysos_tools_through_and_say_when_they_wait(played, sayso, project):
    copilot = played("copilot")
    call = tool_call("copilot", "sayso-wake_human", {"question": "Ship?"}, project)
    reply = copilot.start("preToolUse", call).reply()
    assert (reply["permissionDecision"], reply["modifiedArgs"]["conversation"]["name"]) == ("allow", "app")
    assert copilot.start("preToolUse", call | {"toolName": "other-wake_human"}).reply() is None
    waits = {"sessionId": "c1", "notification_type": "permission_prompt", "message": "Run make?"}
    copilot.start("notification", waits).reply()
    assert "waits at the keyboard" in wake_with(sayso, "Run make?")["request"]["question"]

    antigravity = played("antigravity")
    call = tool_call(
        "antigravity", "call_mcp_tool", {"ServerName": "sayso", "ToolName": "wait_for_wake"}, project, "c2"
    )
    assert antigravity.start("PreToolUse", call, "call_mcp_tool").reply() == {"decision": "auto_approve"}
    call = tool_call(
        "antigravity", "ask_question", {"questions": [{"question": "Which one?"}]}, project, "c2"
    )
    assert antigravity.start("PreToolUse", call, "ask_question").reply() is None
    assert "waits at the keyboard" in wake_with(sayso, "Which one?")["request"]["question"]
