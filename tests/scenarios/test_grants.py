"""“Allow this for an hour”."""

import pytest

from sayso.core.limits import MINUTE
from tests.support.harness import ok
from tests.support.steps import (
    ask_as,
    claims,
    new_agent,
    new_person,
    path,
    refused,
    set_policy,
    settle,
    timeline,
)

COMMAND = {"text": "make deploy", "cwd": "/srv/shop"}


def run(sayso, agent=None, **changes):
    return ask_as(agent or sayso.agent, "Run this?", command=COMMAND | changes)


def granted(sayso, **changes):
    wake = run(sayso, **changes)
    sayso.answer(wake, "approve", grant=True)
    return sayso.get(wake)


def grants(sayso):
    return ok(sayso.owner.get("/api/grants"))["grants"]


def test_a_grant_approves_the_same_command_for_an_hour_and_rings_nobody(start, telegram, time_passes):
    sayso = start(telegram)
    first = run(sayso)
    telegram.tap(telegram.card("make deploy"), "for an hour")
    assert sayso.wait(first)["decided_by"]["kind"] == "human"
    time_passes(sayso, 59 * MINUTE)
    again = run(sayso)
    settle(sayso)
    assert (again["decision"], claims(sayso, again)["decided_by"]["kind"]) == ("approve", "grant")
    assert len(telegram.messages) == 1
    time_passes(sayso, MINUTE)
    assert (run(sayso)["status"], grants(sayso)) == ("pending", [])


def test_a_grant_covers_nothing_else(sayso):
    granted(sayso)
    others = [run(sayso, text="make deploy "), run(sayso, cwd="/srv"), run(sayso, new_agent(sayso))]
    assert {wake["status"] for wake in others} == {"pending"}


def test_grants_are_listed_revoked_and_audited(sayso):
    wake = granted(sayso)
    (grant,) = grants(sayso)
    assert (grant["command"], grant["wake_id"]) == ("make deploy", wake["wake_id"])
    assert sayso.agent.delete(f"/api/grants/{grant['id']}").status_code == 403
    ok(sayso.owner.delete(f"/api/grants/{grant['id']}"))
    assert run(sayso)["status"] == "pending"
    assert "granted" in timeline(sayso, wake)
    assert ok(sayso.owner.get("/api/events"))["events"][0]["kind"] == "grant_revoked"


def test_a_quorum_overrides_an_earlier_grant_and_offers_none(sayso):
    granted(sayso)
    new_person(sayso, "Second")
    set_policy(sayso, quorum=2)
    wake = run(sayso)
    assert wake["status"] == "pending"
    assert sayso.owner.post(
        path(wake, "answer"), json={"option_id": "approve", "grant": True}
    ).is_client_error


@pytest.mark.parametrize("engine", ["sqlite"])
@pytest.mark.parametrize(
    "text",
    [
        *("make $TARGET", "make `cat goal`", 'make "$(cat goal)"'),
        *("make *.o", "make v[0-9].o", r"make it\'s *.o it\'s", r'make "a\"" *.o "b"'),
        *("bash -c 'make *.o'", 'ssh build "make *.o"', "/bin/sh -ec 'make *.o'", "eval 'make *.o'"),
    ],
)
def test_a_command_that_could_mean_something_else_next_time_gets_no_grant(sayso, text):
    wake = run(sayso, text=text)
    reply = sayso.owner.post(path(wake, "answer"), json={"option_id": "approve", "grant": True})
    assert refused(reply) == (422, "invalid", "grant: is not offered here")
    assert sayso.get(wake)["status"] == "pending"


@pytest.mark.parametrize("engine", ["sqlite"])
@pytest.mark.parametrize("text", ["psql -c 'SELECT * FROM jobs'", "bash -c 'make all'", "./push.sh 'Why?'"])
def test_a_wildcard_that_no_shell_expands_does_not_prevent_a_grant(sayso, text):
    granted(sayso, text=text)
    assert run(sayso, text=text)["decided_by"]["kind"] == "grant"
