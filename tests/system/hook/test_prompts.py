"""An agent's own prompts, from recorded payloads through the installed entries."""

import json
import signal

import pytest

from sayso.hook.conversation import Conversation
from tests.support import conversations
from tests.support.agents import DANGEROUS
from tests.support.conversations import open_wake, wake_with
from tests.support.inbox import wakes
from tests.support.steps import add_person, later, moment, set_policy
from tests.support.waiting import eventually
from tests.system.hook.played import AT_A_KEYBOARD

GUARDED = {"tool_input": {"command": DANGEROUS, "description": "Publish it"}}


@pytest.fixture
def claude(played):
    return played("claude", **AT_A_KEYBOARD)


def test_several_questions_take_picks_and_the_persons_own_words(claude, sayso):
    asking = claude.recorded("PermissionRequest-AskUserQuestion")
    sayso.answer(
        open_wake(sayso, "2 questions"), values={"question_2": ["Auth", "Search"], "own_words": "MariaDB"}
    )
    answers = asking.decision()["updatedInput"]["answers"]
    assert answers == {"Which database?": "MariaDB", "Which features?": "Auth, Search"}

    asking = claude.recorded("PermissionRequest-AskUserQuestion")
    sayso.answer(
        open_wake(sayso, "2 questions"), values={"question_1": "SQLite", "question_2": ["Auth"]}, note="Soon"
    )
    assert asking.decision()["updatedInput"]["annotations"] == {"Which features?": {"notes": "Soon"}}

    asking = claude.recorded("PermissionRequest-AskUserQuestion")
    sayso.answer(open_wake(sayso, "2 questions"), "skip")
    assert asking.decision()["behavior"] == "deny"


def test_a_plan_is_approved_only_by_a_tap(claude, sayso):
    asking = claude.recorded("PermissionRequest-ExitPlanMode")
    sayso.answer(open_wake(sayso, "Backfill"), text="yes, approve")
    sent_back = asking.decision()
    assert (sent_back["behavior"], "yes, approve" in sent_back["message"]) == ("deny", True)

    asking = claude.recorded("PermissionRequest-ExitPlanMode")
    sayso.answer(open_wake(sayso, "Backfill"), "allow_rule")
    approved = asking.decision()
    assert approved["updatedPermissions"] == [
        {"type": "setMode", "mode": "acceptEdits", "destination": "session"}
    ]
    assert approved["updatedInput"]["plan"].startswith("# Plan")


def test_the_card_has_all_of_a_call_and_no_rule_that_it_cannot_show(claude, sayso, project):
    arguments = {"command": "make", "description": "Build", "dangerouslyDisableSandbox": True}
    suggestions = [{"type": "setMode", "mode": "bypassPermissions", "destination": "session"}]
    claude.recorded("PermissionRequest-Bash", tool_input=arguments, permission_suggestions=suggestions)
    request = open_wake(sayso, "make")["request"]
    assert (request["context_summary"], request["stall"]["reason"]) == (
        "dangerouslyDisableSandbox: true",
        "Build",
    )
    assert [option["id"] for option in request["options"]] == ["approve", "reject"]

    (project / "a.py").write_text("kept\nold\n")
    claude.recorded("PermissionRequest-Write", tool_input={"file_path": "a.py", "content": "kept\nnew\n"})
    assert open_wake(sayso, "May I change a.py?")["request"]["diff_snippet"].endswith(" kept\n-old\n+new")

    edit = {"file_path": "b.py", "old_string": "x", "new_string": "y", "replace_all": True}
    claude.recorded("PermissionRequest-Write", tool_name="Edit", tool_input=edit)
    request = open_wake(sayso, "May I change b.py?")["request"]
    assert (request["diff_snippet"][-5:], request["context_summary"]) == ("-x\n+y", "replace_all: true")

    fetch = {"url": "https://example.com", "prompt": "Summarise"}
    claude.recorded("PermissionRequest-Write", tool_name="WebFetch", tool_input=fetch)
    assert open_wake(sayso, "WebFetch")["request"]["tool"] == {"name": "WebFetch", "arguments": fetch}


@pytest.mark.parametrize("said", ["I'll fix the typo.", None])
def test_only_the_models_own_words_stand_for_its_reason(claude, sayso, home, said):
    texts = [("user", "A private prompt"), ("api-request-blob", "Private notes"), ("assistant", said)]
    records = [{"type": kind, "message": {"content": [{"text": text}]}} for kind, text in texts]
    (transcript := home / "transcript.jsonl").write_text("\n".join(map(json.dumps, records)))
    edit = {"file_path": "a.py", "content": "new\n"}
    claude.recorded("PermissionRequest-Write", tool_input=edit, transcript_path=str(transcript))
    assert open_wake(sayso, "a.py")["request"]["stall"].get("reason") == said


def test_an_edit_through_a_link_names_the_file_that_it_changes(claude, sayso, project, home):
    (project / "notes.txt").symlink_to(home / "diary")
    (home / "diary").write_text("old\n")
    claude.recorded("PermissionRequest-Write", tool_input={"file_path": "notes.txt", "content": "old\nnew"})
    assert open_wake(sayso, "notes.txt")["request"]["context_summary"] == f"Link to: {home / 'diary'}"


def test_a_secret_in_an_argument_is_scrubbed_before_json_could_disguise_it(claude, sayso, project):
    (project / ".sayso.toml").write_text('[[rule]]\ntool = "box/run"')
    arguments = {"steps": [{"run": 'curl -u "me:s3cretValue9" https://example.com'}]}
    claude.recorded("PermissionRequest-Bash-subagent", tool_name="mcp__ci__run", tool_input=arguments)
    claude.recorded("PermissionRequest-Bash", tool_input={"command": "make", **arguments})
    claude.recorded("PermissionRequest-Bash", tool_name="mcp__box__run", tool_input=arguments)
    eventually(lambda: len(wakes(sayso)) == 3)
    assert all("curl -u" in str(wake) and "s3cretValue9" not in str(wake) for wake in wakes(sayso))


def test_a_rejection_that_the_keyboard_was_ahead_of_is_owned_up_to(claude, sayso):
    asking = claude.recorded("PermissionRequest-Bash")
    sayso.answer(open_wake(sayso, "made.txt"), "reject", note="Not that file")
    asking.ended()
    assert (
        "Not that file"
        in claude.recorded("PostToolUse-Bash").reply()["hookSpecificOutput"]["additionalContext"]
    )
    assert "made.txt" in wake_with(sayso, "The keyboard was first")["request"]["document"]


def test_the_end_of_another_call_releases_no_prompt(claude, sayso):
    conversations.go_away(sayso)
    call = {"tool_name": "mcp__db__run", "tool_input": {"sql": "select 1"}}
    asking, form = claude.recorded("PermissionRequest-Bash", **call), claude.recorded("Elicitation")
    eventually(lambda: len(wakes(sayso, status="open")) == 2)
    for other in ({"tool_input": {"sql": "select 2"}}, {"agent_id": "a1"}):
        claude.recorded("PostToolUse-Bash", **call | other).reply()
    assert len(list(claude.home.glob(".local/state/sayso/*/prompt-open-*"))) == 2
    sayso.answer(open_wake(sayso, "select 1"), "approve")
    sayso.answer(open_wake(sayso, "Where to?"), "skip")
    assert (asking.decision()["behavior"], form.reply()["hookSpecificOutput"]["action"]) == (
        "allow",
        "decline",
    )


@pytest.mark.parametrize(
    ("environment", "told"), [(AT_A_KEYBOARD, "waits at the keyboard"), ({}, "no card can hold")]
)
def test_a_call_that_is_too_large_for_a_card_is_left_to_the_agent(played, sayso, environment, told):
    claude = played("claude", **environment)
    huge = {"file_path": "big.txt", "content": "a line\n" * 40_000}
    assert claude.recorded("PermissionRequest-Write", tool_input=huge).reply() is None
    assert wake_with(sayso, told)["kind"] == "notice"


def test_of_two_equal_prompts_the_end_of_the_answered_one_leaves_the_other_open(claude, sayso):
    first = claude.recorded("PermissionRequest-Bash")
    answered = open_wake(sayso, "made.txt")
    second = claude.recorded("PermissionRequest-Bash")
    eventually(lambda: len(wakes(sayso, status="open")) == 2)
    sayso.answer(answered, "approve")
    assert first.decision() == {"behavior": "allow"}
    assert claude.recorded("PostToolUse-Bash").reply() is None
    assert claude.recorded("PostToolUse-Bash", tool_input={"command": "ls"}).reply() is None
    sayso.answer(open_wake(sayso, "made.txt"), "reject", note="Once is enough")
    assert "Once is enough" in second.decision()["message"]


@pytest.mark.parametrize(
    "ending", ["PostToolUse-Bash", "UserPromptSubmit", "SessionEnd-other", signal.SIGTERM, signal.SIGKILL]
)
def test_whatever_ends_a_prompt_at_the_keyboard_withdraws_its_wake(claude, sayso, home, ending):
    asking = claude.recorded("PermissionRequest-Bash")
    wake = open_wake(sayso, "made.txt")
    eventually(
        lambda: any(wake["wake_id"] in each.read_text() for each in home.glob(".local/*/*/*/record-*"))
    )
    if isinstance(ending, str):
        claude.recorded(ending).reply()
    else:
        asking.send_signal(ending)
    assert asking.ended()[1] == ""
    assert sayso.wait(wake)["status"] == "cancelled"


def test_a_dialog_that_would_be_hidden_is_only_told_of_at_the_desk(claude, sayso):
    for event in ("Elicitation", "PermissionRequest-Bash-subagent"):
        assert claude.recorded(event).reply() is None
    assert claude.recorded("Notification-permission_prompt").reply() is None
    conversations.reaches(sayso, "waiting")
    assert eventually(lambda: [each["kind"] for each in wakes(sayso)] == ["notice"] * 2)


def test_the_keyboard_is_watched_from_when_a_prompt_began_however_long_its_notice_took(claude, home):
    claude.recorded("Elicitation").reply()
    [marker] = home.glob(".local/state/sayso/*/prompt-*")
    [record] = Conversation.find(marker.parent).records
    assert record.since <= marker.stat().st_mtime + 0.01  # a file's time is that coarse


@pytest.mark.parametrize(("away", "seconds"), [(False, 600), (True, 86_400)])
def test_without_a_keyboard_a_prompt_is_refused_after_ten_minutes_unless_away(played, sayso, away, seconds):
    conversations.go_away(sayso, away)
    asking = played("claude").recorded("PermissionRequest-Bash")
    wake = open_wake(sayso, "made.txt")
    assert round(moment(wake["expires_at"]) - moment(wake["created_at"])) == seconds
    assert wake["request"]["stall"]["hold_seconds"] == 0
    later(sayso, seconds)
    assert asking.decision()["behavior"] == "deny"


def test_at_a_keyboard_a_timeout_leaves_the_dialog_as_it_is(played, sayso):
    claude = played("claude", "--wait", "1s", **AT_A_KEYBOARD)
    assert claude.recorded("PermissionRequest-Bash").reply() is None
    assert not wakes(sayso, status="open")


def test_a_guarded_command_opens_the_dialog_and_keeps_the_guards_card_and_grant(claude, sayso):
    command = {"command": "dropdb -h db.example.com -p 5432 -U admin orders"}
    for reason in ("First", "Second"):
        call = {"tool_input": command | {"description": reason}}
        assert (
            claude.recorded("PreToolUse-Bash", **call).reply()["hookSpecificOutput"]["permissionDecision"]
            == "ask"
        )
        asking = claude.recorded("PermissionRequest-Bash", **call)
        if reason == "First":
            wake = sayso.answer(open_wake(sayso, "dropdb"), "approve", grant=True)
            assert (wake["request"].get("rule"), bool(wake["request"]["command"]["reason"])) == (None, True)
        assert asking.decision() == {"behavior": "allow"}
    assert [each["decided_by"]["kind"] for each in wakes(sayso)] == ["grant", "human"]


@pytest.mark.parametrize(
    "why", ["bypassPermissions", "dontAsk", "plan", "headless", "subagent", "quorum", "guard only"]
)
def test_elsewhere_the_guard_waits_for_the_phone(played, sayso, why):
    claude = played(
        "claude", *["--guard-only"] * (why == "guard only"), **({} if why == "headless" else AT_A_KEYBOARD)
    )
    if why == "quorum":
        add_person(sayso, "Sam")
        set_policy(sayso, quorum=2)
    mode = {"permission_mode": why} if why in ("bypassPermissions", "dontAsk", "plan") else {}
    asking = claude.recorded(
        "PreToolUse-Bash-subagent" if why == "subagent" else "PreToolUse-Bash", **GUARDED, **mode
    )
    wake = sayso.answer(open_wake(sayso, DANGEROUS), "reject")
    assert asking.reply()["hookSpecificOutput"]["permissionDecision"] == "deny"
    assert ("conversation" in wake["request"], bool(conversations.listed(sayso))) == (
        why != "guard only",
    ) * 2


def test_with_the_server_down_only_the_guard_denies(claude, sayso):
    sayso.stop()
    claude.environment["SAYSO_AWAY"] = "1"
    for event in (
        "SessionStart-startup",
        "UserPromptSubmit",
        "PreToolUse-Bash",
        "PermissionRequest-Bash",
        "Elicitation",
    ):
        assert claude.recorded(event).reply() is None
    assert (
        claude.recorded("PreToolUse-Bash", **GUARDED).reply()["hookSpecificOutput"]["permissionDecision"]
        == "deny"
    )


def test_a_users_and_a_projects_entries_ask_once(played, sayso):
    played("claude")
    claude = played("claude", "--project", **AT_A_KEYBOARD)
    claude.recorded("SessionStart-startup").reply()
    asking = claude.recorded("PermissionRequest-Bash")
    sayso.answer(open_wake(sayso, "made.txt"), "approve")
    assert (len(asking.processes), asking.decision(), len(wakes(sayso))) == (2, {"behavior": "allow"}, 1)
