"""Snapshots and the guard's card. The commands are only judged."""

import json

import pytest

from sayso.snapshots import limits, store
from tests.support.agents import approves, denial, has_no_opinion, shell_call
from tests.support.inbox import asked, wakes
from tests.support.snapshots import edited, git, stored, write

LONG = ("--wait", "80")
PROMISE = "A copy of the local files will be kept"


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 600)
    return edited(tmp_path / "shop")


def reason(wake):
    return wake["request"]["command"]["reason"]


def kept():
    """The files of each snapshot, newest first."""
    return [each.contents().summary(9) for each in store.listed()]


def test_a_minor_loss_passes_without_a_server_and_approves_nothing(hook, sayso, root):
    sayso.stop()
    replies = {
        agent: hook(shell_call(agent, "git checkout -- app.py", root))
        for agent in ("claude", "codex", "vscode", "opencode", "gemini", "cursor", "copilot", "antigravity")
    }
    [snapshot] = store.listed()
    note = json.loads(replies.pop("opencode")).pop("note")
    assert f"`sayso undo {snapshot.id}`" in note
    for agent in ("claude", "codex", "vscode"):
        told = {"hookEventName": "PreToolUse", "additionalContext": note}
        assert json.loads(replies.pop(agent)) == {"hookSpecificOutput": told}
    assert all(has_no_opinion(agent, reply) for agent, reply in replies.items())


def test_the_http_hook_asks_and_promises_nothing(door, sayso, root):
    running = door.start(shell_call("claude", "git checkout -- app.py", root), *LONG)
    assert "will be kept" not in reason(sayso.answer(asked(sayso), "approve"))
    assert approves("claude", running.result())
    assert stored() == []


def test_a_minor_loss_that_is_too_large_asks_and_says_why(hook, sayso, root):
    with (root / "app.py").open("ab") as file:
        file.truncate(limits.BYTES + 1)
    running = hook.start(shell_call("claude", "git checkout -- app.py", root), *LONG)
    assert "No copy will be kept, as it is too large" in reason(sayso.answer(asked(sayso), "approve"))
    assert approves("claude", running.result())
    assert stored() == []


def test_a_silenced_rule_passes_with_or_without_a_snapshot(hook, sayso, root, home, monkeypatch):
    write(home, {".config/sayso/guard.toml": 'silence = "git.*"'})
    assert has_no_opinion("gemini", hook(shell_call("gemini", "git reset --hard", root)))
    monkeypatch.setattr(limits, "BYTES", 0)
    assert has_no_opinion("gemini", hook(shell_call("gemini", "git reset --hard", root)))
    assert (kept(), wakes(sayso)) == (["app.py"], [])


def test_the_copy_is_taken_after_a_late_answer_and_under_a_grant(hook, sayso, root):
    call = shell_call("gemini", "git reset --hard", root)
    for _ in range(2):
        assert "still waiting" in denial("gemini", hook(call, "--wait", "0"))
    assert PROMISE in reason(sayso.answer(asked(sayso), "approve", grant=True))
    assert stored() == []
    assert approves("gemini", hook(call, *LONG))
    write(root, {"app.py": "edited again\n"})
    assert approves("gemini", hook(call, *LONG))
    assert kept() == ["app.py"] * 2


def test_the_copy_holds_what_would_be_lost_by_the_time_of_the_approval(hook, sayso, root):
    running = hook.start(shell_call("gemini", "git reset --hard", root), *LONG)
    wake = asked(sayso)
    write(root, {"later.py": "mine"})
    git(root, "add", "later.py")
    sayso.answer(wake, "approve")
    assert approves("gemini", running.result())
    assert kept() == ["app.py, later.py"]


def test_two_entries_ask_once_and_keep_one_copy_even_if_it_fills_the_store(hook, sayso, root, monkeypatch):
    monkeypatch.setattr(limits, "STORE_SNAPSHOTS", 1)
    call = shell_call("claude", "git reset --hard", root)
    running = hook.start(call, *LONG)
    sayso.answer(asked(sayso), "approve")
    assert approves("claude", running.result())
    assert approves("claude", hook(call, "--label", "project", *LONG))
    assert (kept(), len(wakes(sayso))) == (["app.py"], 1)


def test_a_call_does_not_run_on_a_promise_that_cannot_be_kept(hook, sayso, root, monkeypatch):
    call = shell_call("gemini", "git reset --hard", root)
    running = hook.start(call, *LONG)
    wake = asked(sayso)
    monkeypatch.setattr(limits, "STORE_BYTES", 0)
    assert PROMISE in reason(sayso.answer(wake, "approve", grant=True))
    assert "approved it expecting a copy" in denial("gemini", running.result())
    running = hook.start(call, *LONG)
    assert "No copy will be kept, as the store" in reason(sayso.answer(asked(sayso), "approve"))
    assert approves("gemini", running.result())
