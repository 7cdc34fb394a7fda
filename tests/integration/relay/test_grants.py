"""“Allow this for an hour”."""

import pytest

from sayso.core.errors import Invalid
from sayso.core.limits import MINUTE
from sayso.relay.workspace import grants
from tests.support.steps import settle

COMMAND = {"text": "make deploy", "cwd": "/srv/shop"}


def run(sayso, agent=None, **changes):
    return sayso.ask("Run this?", by=agent, command=COMMAND | changes)


def grant(sayso, **changes):
    sayso.get(sayso.answer(run(sayso, **changes), "approve", grant=True))


def test_a_grant_approves_the_same_command_for_an_hour_and_rings_nobody(start, chat, time_passes):
    sayso = start(chat)
    first = run(sayso)
    chat.tap(chat.message("Run this?"), "for an hour")
    assert sayso.get(first)["decided_by"]["kind"] == "human"
    time_passes(sayso, 59 * MINUTE)
    again = run(sayso)
    settle(sayso)
    assert (again["decision"], sayso.claims(again)["decided_by"]["kind"]) == ("approve", "grant")
    assert len(chat.messages) == 1
    time_passes(sayso, MINUTE)
    assert (run(sayso)["status"], sayso.as_owner(grants.listed)) == ("pending", [])


def test_a_grant_covers_nothing_else(sayso):
    grant(sayso)
    others = [run(sayso, text="make deploy "), run(sayso, cwd="/srv"), run(sayso, sayso.add_agent())]
    assert {wake["status"] for wake in others} == {"pending"}


def test_a_quorum_overrides_an_earlier_grant_and_offers_none(sayso):
    grant(sayso)
    sayso.add_person("Second")
    sayso.set_policy(quorum=2)
    wake = run(sayso)
    assert wake["status"] == "pending"
    with pytest.raises(Invalid, match="grant: is not offered here"):
        sayso.answer(wake, "approve", grant=True)


@pytest.mark.parametrize("engine", ["sqlite"])
def test_a_command_that_could_mean_something_else_next_time_gets_no_grant(sayso, subtests):
    for text in [
        *("make $TARGET", "make `cat goal`", 'make "$(cat goal)"'),
        *("make *.o", "make v[0-9].o", r"make it\'s *.o it\'s", r'make "a\"" *.o "b"'),
        *("bash -c 'make *.o'", 'ssh build "make *.o"', "/bin/sh -ec 'make *.o'", "eval 'make *.o'"),
    ]:
        with subtests.test(text):
            wake = run(sayso, text=text)
            with pytest.raises(Invalid, match="grant: is not offered here"):
                sayso.answer(wake, "approve", grant=True)
            assert sayso.get(wake)["status"] == "pending"


@pytest.mark.parametrize("engine", ["sqlite"])
@pytest.mark.parametrize("text", ["psql -c 'SELECT * FROM jobs'", "bash -c 'make all'", "./push.sh 'Why?'"])
def test_a_wildcard_that_no_shell_expands_does_not_prevent_a_grant(sayso, text):
    grant(sayso, text=text)
    assert run(sayso, text=text)["decided_by"]["kind"] == "grant"
