"""One approval lets one tool call through, on the target that the person saw."""

import subprocess

import pytest

from tests.support.agents import DANGEROUS, approves, denial, shell_call
from tests.support.inbox import asked, waiting, wakes
from tests.support.steps import moment
from tests.support.waiting import eventually

LONG = ("--wait", "80")


def git(hook, *args):
    name = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    subprocess.run(["git", *name, *args], cwd=hook.project, check=True, capture_output=True)


@pytest.fixture
def push(hook, sayso):
    """The call of a force push, from a repository on the branch `feature`. It is never run."""
    git(hook, "init", "--initial-branch=main")
    git(hook, "commit", "--allow-empty", "-m", "First")
    git(hook, "remote", "add", "origin", "https://git.example.com/acme/shop.git")
    git(hook, "config", "push.default", "current")
    git(hook, "switch", "-c", "feature")
    return shell_call("claude", "git push --force", hook.project)


@pytest.mark.parametrize("agent", ["claude", "gemini"], ids=["with ids", "without"])
def test_parallel_calls_each_need_their_own_approval(guard, sayso, agent):
    ids = [{"tool_use_id": f"call_{number}"} if agent == "claude" else {} for number in range(3)]
    running = [guard.start(shell_call(agent, DANGEROUS) | own, *LONG) for own in ids]
    eventually(lambda: waiting(sayso) == 3, timeout=90)
    for wake, option in zip(wakes(sayso), ["approve", "reject", "reject"], strict=True):
        sayso.answer(wake, option)
    assert sum(approves(agent, each.result()) for each in running) == 1


def test_another_call_does_not_reuse_an_approval_through_a_second_entry(hook, sayso):
    call = shell_call("claude", DANGEROUS)
    running = hook.start(call, *LONG)
    sayso.answer(asked(sayso), "approve")
    assert approves("claude", running.result())

    running = hook.start(call | {"tool_use_id": "call_2"}, "--label", "project", *LONG)
    sayso.answer(asked(sayso), "reject")
    assert "rejected" in denial("claude", running.result())


@pytest.mark.parametrize("agent", ["claude", "gemini"], ids=["with ids", "without"])
def test_a_retry_through_two_entries_collects_a_late_approval_for_both(hook, sayso, agent):
    call, entries = shell_call(agent, DANGEROUS), [("--label", "user"), ("--label", "project")]
    for entry in entries:
        assert "still waiting" in denial(agent, hook(call, *entry, "--wait", "0"))
    sayso.answer(asked(sayso), "approve")
    retry = call | ({"tool_use_id": "call_2"} if agent == "claude" else {})
    assert all(approves(agent, hook(retry, *entry, *LONG)) for entry in entries)
    assert len(wakes(sayso)) == 1


def test_the_deadline_is_15_minutes_after_the_hooks_wait(guard, sayso):
    running = guard.start(shell_call("claude", DANGEROUS), "--wait", "600")
    wake = asked(sayso)
    assert moment(wake["expires_at"]) - moment(wake["created_at"]) == pytest.approx(600 + 900, abs=60)
    sayso.answer(wake, "reject")
    running.result()


def test_a_grant_covers_the_branch_that_the_card_named_and_no_other(hook, sayso, push):
    running = hook.start(push, *LONG)
    wake = asked(sayso)
    assert (
        wake["request"]["command"]["target"] == "Remote: origin (git.example.com/acme/shop)\nBranch: feature"
    )
    sayso.answer(wake, "approve", grant=True)
    assert approves("claude", running.result())
    git(hook, "commit", "--allow-empty", "-m", "Second")
    assert approves("claude", hook(push, *LONG))

    git(hook, "switch", "main")
    hook(push, "--wait", "0")
    assert asked(sayso)["request"]["command"]["target"].endswith("Branch: main")


def test_an_approval_does_not_cover_a_target_that_moved_while_the_person_decided(hook, sayso, push):
    running = hook.start(push, *LONG)
    wake = asked(sayso)
    git(hook, "switch", "main")
    sayso.answer(wake, "approve")
    assert "has changed since the user was asked" in denial("claude", running.result())


def test_where_the_target_cannot_be_seen_no_grant_is_offered(door, sayso):
    door(shell_call("claude", "git push --force"), "--wait", "0")
    wake = asked(sayso)
    assert "unknown" in wake["request"]["command"]["target"]
    grant = {"option_id": "approve", "grant": True}
    assert sayso.owner.post(f"/api/wakes/{wake['wake_id']}/answer", json=grant).status_code == 422
