"""Snapshots by `sayso-hook` as a process. The commands are only judged."""

import os
import resource
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from sayso.snapshots import store
from tests.support import conversations
from tests.support.agents import approves, denial, has_no_opinion, shell_call
from tests.support.commands import github_token
from tests.support.conversations import open_wake
from tests.support.harness import ok
from tests.support.hook import encoded
from tests.support.inbox import asked, wakes
from tests.support.snapshots import edited, git, stored, take, write
from tests.support.waiting import eventually
from tests.system.hook.played import AT_A_KEYBOARD

PROGRAM = os.path.join(os.path.dirname(sys.executable), "sayso-hook")
DISCARD, RESET = "git checkout -- app.py", "git reset --hard"
KILLED_AT_A_SYNC = """
import itertools, os, signal
from sayso.hook.program import main
calls, sync = itertools.count(1), os.fsync
os.fsync = lambda file: os.kill(os.getpid(), signal.SIGKILL) if next(calls) == {} else sync(file)
main()
"""


@pytest.fixture
def hook(project):
    """`hook(command)` starts one with an input of its own. A failed test leaves none running."""

    def hook(command, *, program=(PROGRAM,), **options):
        with tempfile.TemporaryFile() as payload:
            payload.write(encoded(shell_call("gemini", command, project)))
            payload.seek(0)
            streams = {"stdin": payload, "stdout": subprocess.PIPE, "text": True}
            process = running.enter_context(
                subprocess.Popen([*program, "--wait", "80"], **streams, **options)
            )
        running.callback(process.kill)
        return process

    with ExitStack() as running:
        yield hook


def reply(process):
    return process.communicate()[0]


def fill_the_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))


def bash(command):
    return {"tool_input": {"command": command}}


def test_several_hooks_at_once_keep_one_snapshot(hook, project):
    write(edited(project), {"app.py": os.urandom(2_000_000)})
    hooks = [hook(DISCARD) for _ in range(4)]
    assert [said for said in map(reply, hooks) if not has_no_opinion("gemini", said)] == []
    assert stored() == [each.name for each in store.listed()[:1]] != []


def test_a_kill_half_way_leaves_no_snapshot_and_the_next_hook_tidies_up(hook, project):
    earlier = take(edited(project), "app.py")
    write(project, {"app.py": "edited again\n"})
    for sync in (1, 2, 3):
        killed = hook(DISCARD, program=(sys.executable, "-c", KILLED_AT_A_SYNC.format(sync)))
        assert (reply(killed), killed.returncode) == ("", -signal.SIGKILL)
        assert (store.listed(), len(stored())) == ([earlier], 2)
    assert has_no_opinion("gemini", reply(hook(DISCARD)))
    assert len(store.listed()) == len(stored()) == 2


def test_on_a_full_disk_it_asks_and_breaks_a_promise_only_once(hook, project, sayso, monkeypatch):
    monkeypatch.setenv("SAYSO_URL", sayso.url)
    monkeypatch.setenv("SAYSO_TOKEN", sayso.token)
    write(edited(project), {"app.py": os.urandom(300_000)})

    def approve(command):
        running = hook(command, preexec_fn=fill_the_disk)
        return sayso.answer(asked(sayso), "approve")["request"]["command"]["reason"], reply(running)

    card, said = approve(RESET)
    assert "A copy of the local files will be kept" in card
    assert "none can be kept, as the disk is full" in denial("gemini", said)
    for card, said in map(approve, (RESET, DISCARD)):
        assert "No copy will be kept, as the disk is full" in card
        assert approves("gemini", said)
    assert stored() == []
    assert has_no_opinion("gemini", reply(hook(DISCARD)))
    assert len(stored()) == 1


def test_a_loss_inside_a_task_is_shown_by_its_line_and_kept_after_the_yes(hook, project, sayso, monkeypatch):
    monkeypatch.setenv("SAYSO_URL", sayso.url)
    monkeypatch.setenv("SAYSO_TOKEN", sayso.token)
    write(edited(project), {"Makefile": f"again:\n\t@echo Again\n\t{RESET}\n"})
    running = hook("make again")
    wake = asked(sayso)
    assert store.listed() == []
    card = sayso.answer(wake, "approve")["request"]["command"]
    assert f"Makefile, line 3: {RESET}" in card["target"]
    assert "A copy of the local files will be kept" in card["reason"]
    assert approves("gemini", reply(running))
    assert [each.contents().summary(3) for each in store.listed()] == ["app.py"]


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("make test", {"sayso.snapshots", "sayso.hook.keeping"}),
        (DISCARD, {"sayso.scrub", "sayso.client", "sayso.core", "dataclasses", "socket"}),
    ],
)
def test_it_loads_no_more_than_it_needs(hook, project, command, unwanted):
    program = (sys.executable, "-X", "importtime", PROGRAM)
    edited(project)
    _, timings = hook(command, program=program, stderr=subprocess.PIPE).communicate()
    loaded = {line.rpartition("|")[2].strip() for line in timings.splitlines()}
    assert "sayso.guard.judge" in loaded
    assert not loaded & unwanted


def test_the_timeline_shows_it_scrubbed_and_nobody_is_told(played, sayso, project):
    name = f"{github_token()}.md"
    write(edited(project), {name: "mine"})
    claude = played("claude", **AT_A_KEYBOARD)
    sayso.stop()
    for _ in range(2):
        assert "permissionDecision" not in str(
            claude.recorded("PreToolUse-Bash", **bash(f"rm {name}")).reply()
        )
    claude.recorded("SessionEnd-other").reply()
    sayso.start()
    conversations.reaches(sayso, "ended")
    [snapshot] = store.listed()
    lines = [each["text"] for each in ok(sayso.owner.get("/api/conversations/c1"))["timeline"]]
    assert [line for line in lines if "copy" in line] == [
        f"Kept a copy of [redacted:github-token].md. To bring it back: sayso undo {snapshot.id}"
    ]
    assert wakes(sayso) == []


def test_a_watcher_removes_what_was_left_behind_but_no_snapshot(played, project):
    snapshot = take(edited(project), "app.py")
    (left := Path(store.folder()).with_name("6f6c64")).mkdir()
    for folder in (left, store.folder()):
        os.utime(folder, (0, 0))
    played("claude").recorded("SessionStart-startup").reply()
    eventually(lambda: not left.exists(), 60)
    assert store.listed() == [snapshot]


def test_a_minor_loss_gets_an_ordinary_card_at_the_agents_own_prompt(played, sayso, project):
    edited(project)
    claude = played("claude", **AT_A_KEYBOARD)
    claude.recorded("PreToolUse-Bash", **bash(DISCARD)).reply()
    asking = claude.recorded("PermissionRequest-Bash", **bash(DISCARD))
    wake = open_wake(sayso, DISCARD)
    assert not wake["request"]["command"].get("reason")
    write(project, {"app.py": "edited meanwhile\n"})
    sayso.answer(wake, "approve")
    assert (asking.decision()["behavior"], len(stored())) == ("allow", 2)


def test_the_copy_is_there_before_the_keyboard_can_say_yes(played, sayso, project):
    git(edited(project), "add", "app.py")
    claude = played("claude", **AT_A_KEYBOARD)
    handed = claude.recorded("PreToolUse-Bash", **bash(RESET)).reply()["hookSpecificOutput"]
    assert (handed["permissionDecision"], len(stored())) == ("ask", 1)
    assert "A copy of the local files will be kept" in handed["permissionDecisionReason"]

    asking = claude.recorded("PermissionRequest-Bash", **bash(RESET))
    sayso.answer(open_wake(sayso, "A copy of the local files will be kept"), "approve")
    assert (asking.decision()["behavior"], len(stored())) == ("allow", 1)

    asking = claude.recorded("PermissionRequest-Bash", **bash(RESET))
    wake = open_wake(sayso, "A copy of the local files will be kept")
    os.truncate(project / "app.py", 10**9)
    sayso.answer(wake, "approve")
    assert "none can be kept, as it is too large" in asking.decision()["message"]
