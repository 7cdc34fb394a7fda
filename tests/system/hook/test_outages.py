"""The agent's machine is cut off while a hook waits, and the person answers a card that is still open."""

import itertools
import json
import math
import signal
import time
from types import SimpleNamespace

import pytest

from tests.support.conversations import open_wake, wake_with
from tests.support.fakes.proxy import Proxy
from tests.support.hook import hook_reply
from tests.support.inbox import wakes
from tests.support.waiting import eventually, meanwhile
from tests.system.hook.played import AT_A_KEYBOARD

MISSED = "Your answer did not reach it"


@pytest.fixture
def network(played, sayso, monkeypatch):
    with Proxy(sayso) as proxy:
        monkeypatch.setenv("SAYSO_URL", proxy.url)
        yield proxy


def recorded_wake(sayso, home, words):
    """The open wake, once its hook has learnt its id."""
    wake = open_wake(sayso, words)
    eventually(
        lambda: any(wake["wake_id"] in each.read_text() for each in home.glob(".local/*/*/*/record-*"))
    )
    return wake


@pytest.fixture
def held(played, network, sayso, home, project, monkeypatch):
    """Codex's hook at the end of a turn, and its wake. The hook's clock moves three seconds a tick."""
    played("codex")
    monkeypatch.setenv("SAYSO_AWAY", "1")
    clock = itertools.count(time.time(), 3.001)
    monkeypatch.setattr("sayso.hook.waiting.time", SimpleNamespace(time=lambda: next(clock)))
    monkeypatch.setattr("sayso.hook.waiting._TICK", 0.01)
    stop = {"hook_event_name": "Stop", "session_id": "c1", "last_assistant_message": "Ship?"}
    arguments = ("--agent", "codex", "--events", "only", "--wait", "3600")
    hook = meanwhile(hook_reply, stop | {"cwd": str(project)}, *arguments)
    return hook, recorded_wake(sayso, home, "Ship?")


def test_a_reply_reaches_the_agent_when_the_network_is_back(held, network, sayso, monkeypatch):
    hook, wake = held
    monkeypatch.setattr("sayso.hook.waiting._OUTAGE_TIMEOUT", math.inf)  # or it would race its quick clock
    network.is_cut = True
    sayso.answer(wake, text="Go on")
    eventually(lambda: hook.done() or network.dropped.count("/api/conversations") > 5, 60)
    network.is_cut = False
    assert json.loads(hook.result(60))["reason"].endswith("Go on")
    assert len(wakes(sayso)) == 1


def test_the_person_is_told_of_a_reply_that_the_hook_gave_up_on(held, network, sayso):
    hook, wake = held
    network.is_cut = True
    sayso.answer(wake, text="Go on")
    assert hook.result(120) == ""
    network.is_cut = False
    assert wake_with(sayso, MISSED)["request"]["question"].endswith("Ship?")


def test_a_server_that_stays_down_does_not_hold_the_end_of_a_turn(held, network, sayso):
    hook, wake = held
    network.is_cut = True
    assert hook.result(120) == ""
    network.is_cut = False
    assert sayso.wait(wake)["status"] == "cancelled"
    wake_with(sayso, "A reply from here cannot reach it")
    assert MISSED not in str(wakes(sayso))


@pytest.mark.parametrize("ending", ["UserPromptSubmit", "SessionEnd-other", signal.SIGTERM, signal.SIGKILL])
def test_the_person_is_told_of_an_approval_whose_hook_has_gone(played, network, sayso, home, ending):
    claude = played("claude", SAYSO_URL=network.url, SAYSO_TOKEN=sayso.token, **AT_A_KEYBOARD)
    asking = claude.recorded("PermissionRequest-Bash")
    wake = recorded_wake(sayso, home, "made.txt")
    network.is_cut = True
    sayso.answer(wake, "approve")
    if isinstance(ending, str):
        claude.recorded(ending).reply()
    else:
        asking.send_signal(ending)
    assert asking.ended()[1] == ""
    network.is_cut = False
    wake_with(sayso, MISSED)
    eventually(lambda: not list(home.glob(".local/*/*/*/record-*")))
    assert len(wakes(sayso)) == 2
