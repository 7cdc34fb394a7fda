"""What `sayso mcp` keeps of its asks, and for how long."""

import weakref
from contextlib import suppress

from sayso.client.question import prepare
from sayso.core import limits
from sayso.mcp.stdio import askers
from sayso.mcp.stdio.askers import REMEMBERED, Askers
from tests.support.steps import picture


def cut_off(known, question):
    with suppress(TimeoutError), known.asking(object(), question, ()) as asker:
        raise TimeoutError
    return asker


def test_only_a_prompt_repeat_is_a_retry(monkeypatch):
    known, question = Askers(), prepare("Deploy?", {"confirm": True}, "token")
    first = cut_off(known, question)
    assert cut_off(known, question) is first
    assert cut_off(known, prepare("Merge?", {"confirm": True}, "token")) is not first
    monkeypatch.setattr(askers.time, "time", lambda: first.cut_off_at + limits.ANSWER_JOINS + 1)
    assert cut_off(known, question) is not first


def test_a_long_run_keeps_the_wakes_in_use_and_no_picture():
    known = Askers()
    in_use = cut_off(known, prepare("Deploy?", {"image": picture()}, "token"))
    in_use.wake_ids.append("in use")
    alive = weakref.WeakSet()
    for number in range(2 * REMEMBERED):
        alive.add(known.of_wake(str(number)))
        assert known.of_wake("in use") is in_use
    assert len(alive) < REMEMBERED
    assert "base64" not in str(in_use)
