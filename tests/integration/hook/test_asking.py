"""Asking a person about a dangerous call, through the program and through the HTTP hook alike."""

import random

import pytest

from tests.integration.web.steps import signed_in_client
from tests.support.agents import DANGEROUS, approves, denial, shell_call, tool_call
from tests.support.harness import ok
from tests.support.inbox import asked, waiting, wakes
from tests.support.waiting import eventually
from tests.unit.scrub.corpus import letters

CALL = shell_call("claude", DANGEROUS)
EXPLICIT = "rm -rf /srv/data"  # its text names its target, so even the HTTP hook can offer a grant
GRANTABLE = shell_call("claude", EXPLICIT)
LONG, BRIEF = ("--wait", "80"), ("--wait", "0")
STILL_WAITING = "still waiting for approval; run the same command again"


def left_open(guard, sayso, call=CALL):
    """The wake that stays behind when nobody answers in time."""
    before = len(wakes(sayso))
    # On a busy machine, so brief a wait can be over before the program has asked.
    eventually(lambda: STILL_WAITING in denial("claude", guard(call, *BRIEF)) and len(wakes(sayso)) > before)
    return wakes(sayso)[0]


def test_the_person_sees_the_command_its_folder_and_why(guard, sayso):
    wake = left_open(guard, sayso)
    request = wake["request"]
    assert (request["agent_name"], request["confirm"]) == ("Claude Code", True)
    assert (request["command"]["text"], request["command"]["cwd"]) == (DANGEROUS, "/home/dev/app")
    assert "history" in request["command"]["reason"]


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ({"option": "reject", "note": 'Use a "new" branch ✋'}, 'Their note: Use a "new" branch ✋'),
        ({"text": "approve"}, "did not approve this, and replied: approve"),
    ],
    ids=["rejection", "typed reply"],
)
def test_any_other_answer_denies_and_reaches_the_model(guard, sayso, answer, told):
    running = guard.start(CALL, *LONG)
    sayso.answer(asked(sayso), **answer)
    assert told in denial("claude", running.result())


def test_a_note_on_an_approval_reaches_claude_code(guard, sayso):
    running = guard.start(CALL, *LONG)
    sayso.answer(asked(sayso), "approve", note="tag it first")
    reply = running.result()
    assert '"permissionDecision":"allow"' in reply
    assert "tag it first" in reply


def test_a_dismissed_wake_denies_and_passes_the_note_on(guard, sayso):
    running = guard.start(CALL, *LONG)
    signed_in_client(sayso).post(asked(sayso)["room_url"], data={"do": "dismiss", "note": "Not tonight"})
    reply = denial("claude", running.result())
    assert "cancelled" in reply and "Their note: Not tonight" in reply


def test_no_policy_turns_silence_into_an_approval(guard, sayso):
    ok(sayso.owner.put("/api/policy", json={"threshold": "critical", "on_timeout": "recommended"}))
    running = guard.start(CALL, *LONG)
    asked(sayso)
    sayso.advance(25 * 3600)
    assert "Nobody approved this in time" in denial("claude", running.result())


def test_a_retry_joins_the_open_wake(guard, sayso):
    wake = left_open(guard, sayso)
    retry = guard.start({**CALL, "tool_use_id": "call_2"}, *LONG)
    eventually(lambda: waiting(sayso))
    sayso.answer(wake, "approve")
    assert approves("claude", retry.result())
    assert len(wakes(sayso)) == 1


def test_a_late_approval_is_good_for_one_run(guard, sayso):
    first = left_open(guard, sayso)
    sayso.answer(first, "approve")
    sayso.advance(14 * 60)
    assert approves("claude", guard(CALL, *LONG))
    assert left_open(guard, sayso)["wake_id"] != first["wake_id"]


def test_a_late_approval_goes_stale(guard, sayso):
    sayso.answer(left_open(guard, sayso), "approve")
    sayso.advance(16 * 60)
    assert left_open(guard, sayso)["status"] == "pending"


def test_a_grant_covers_that_command_in_that_folder_and_conversation_for_an_hour(guard, sayso):
    sayso.answer(left_open(guard, sayso, GRANTABLE), "approve", grant=True)
    for _ in range(2):
        assert approves("claude", guard(GRANTABLE, *LONG))
    assert wakes(sayso)[0]["decided_by"]["kind"] == "grant"
    for other in (
        shell_call("claude", EXPLICIT + " && ls"),
        shell_call("claude", EXPLICIT, cwd="/home/dev/other"),
        shell_call("claude", EXPLICIT, conversation="c2"),
    ):
        assert left_open(guard, sayso, other)["status"] == "pending"
    sayso.advance(3601)
    assert left_open(guard, sayso, GRANTABLE)["status"] == "pending"


def test_a_revoked_grant_covers_nothing(guard, sayso):
    running = guard.start(GRANTABLE, *LONG)
    sayso.answer(asked(sayso), "approve", grant=True)
    assert approves("claude", running.result())
    [grant] = ok(sayso.owner.get("/api/grants"))["grants"]
    ok(sayso.owner.delete(f"/api/grants/{grant['id']}"))
    assert left_open(guard, sayso, GRANTABLE)["status"] == "pending"


def test_commands_that_differ_only_in_a_secret_are_approved_one_by_one(guard, sayso):
    secrets = [letters(random.Random(seed), 20) for seed in (1, 2)]
    one, other = (shell_call("claude", f"GIT_PASSWORD={secret} {EXPLICIT}") for secret in secrets)
    sayso.answer(left_open(guard, sayso, one), "approve", grant=True)
    wake = left_open(guard, sayso, other)
    assert wake["request"]["command"]["text"] == f"GIT_PASSWORD=[redacted:password] {EXPLICIT}"
    stored = b"".join(path.read_bytes() for path in (sayso.folder / "data").iterdir() if path.is_file())
    assert not any(secret.encode() in stored for secret in secrets)


def test_a_call_that_arrives_twice_at_once_asks_once(guard, sayso):
    both = [guard.start(CALL, *LONG) for _ in range(2)]
    eventually(lambda: waiting(sayso) == 2)
    sayso.answer(asked(sayso), "approve")
    assert all(approves("claude", running.result()) for running in both)
    assert len(wakes(sayso)) == 1


def test_an_edit_of_the_hooks_settings_is_shown_in_full(guard, sayso):
    edit = {"file_path": "/home/dev/app/.claude/settings.json", "content": '{\n"hooks": {}\n}'}
    shown = left_open(guard, sayso, tool_call("claude", "Write", edit))["request"]["command"]["text"]
    assert edit["file_path"] in shown
    assert '"hooks": {}' in shown


def test_odd_characters_in_a_command_still_reach_a_person(guard, sayso):
    running = guard.start(shell_call("claude", f"{DANGEROUS} # \0 \ud800 \u202e é\r\n"), *LONG)
    sayso.answer(asked(sayso), "approve")
    assert approves("claude", running.result())


def test_a_command_too_long_to_show_is_denied_and_the_limit_is_named(guard, sayso):
    reason = denial("claude", guard(shell_call("claude", f"{DANGEROUS} # {'a' * 256_000}"), *LONG))
    assert "256,000" in reason
    assert wakes(sayso) == []


@pytest.mark.parametrize("credential", ["unknown", "a person's"])
def test_only_an_agents_token_can_ask(guard, sayso, credential):
    token = "no-such-token" if credential == "unknown" else sayso.key
    guard.use(sayso, token)
    reason = denial("claude", guard(CALL, *LONG))
    assert "token" in reason
    assert token not in reason
    assert wakes(sayso) == []
