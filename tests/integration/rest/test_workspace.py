"""The routes that manage a workspace: its policy, grants, people, tokens and destinations."""

import pytest

from tests.support.harness import ok
from tests.support.steps import add_person, ask_as, new_agent, refused, set_policy, timeline

on_both_engines = pytest.mark.parametrize("engine", ["sqlite", "postgres"])

LADDER = [{"after_seconds": 0, "to": ["telegram"]}, {"after_seconds": 300, "to": ["ntfy"]}]
NIGHT = {"from": "22:00", "to": "07:00", "zone": "Europe/Berlin", "except_from": "high"}
COMMAND = {"text": "make deploy"}


def test_a_policy_that_cannot_work_is_refused_with_the_reason(start, telegram, ntfy):
    sayso = start(telegram, ntfy)
    before = set_policy(sayso, ladder=LADDER)
    for policy, reason in [
        ({"ladder": [{"to": ["pager"]}]}, "no destination named “pager” (there are: ntfy, telegram)"),
        ({"rules": [{"set": {"quorum": 2}}]}, "rules.0.set.quorum: needs more people than the 1"),
        ({"quiet_hours": NIGHT | {"zone": "Mars/Olympus"}}, "quiet_hours.zone"),
        ({"quorom": 2}, "quorom: is not a known field"),
    ]:
        status, _, message = refused(sayso.owner.put("/api/policy", json=policy))
        assert status == 422 and reason in message
        assert ok(sayso.owner.get("/api/policy")) == before


@on_both_engines
def test_a_policy_that_is_read_and_written_back_is_the_same(start, telegram, ntfy):
    sayso = start(telegram, ntfy)
    rules = [{"when": {"domain": "db"}, "set": {"on_timeout": "pause"}}]
    written = set_policy(sayso, ladder=LADDER, quiet_hours=NIGHT, rules=rules)
    assert set_policy(sayso, **written) == written
    assert set_policy(sayso)["ladder"] == []


def test_the_settings_give_the_policy_its_defaults(start):
    sayso = start(HIL_HARD_TIMEOUT="90s", HIL_REMINDER_INTERVAL="0")
    policy = ok(sayso.owner.get("/api/policy"))
    assert (policy["timeout_seconds"], policy["remind_every_seconds"]) == (90, 0)


@on_both_engines
def test_grants_are_listed_revoked_and_audited(sayso):
    wake = sayso.get(sayso.answer(sayso.ask("Run?", command=COMMAND), "approve", grant=True))
    [grant] = ok(sayso.owner.get("/api/grants"))["grants"]
    assert (grant["command"], grant["wake_id"]) == ("make deploy", wake["wake_id"])
    assert sayso.agent.delete(f"/api/grants/{grant['id']}").status_code == 403
    ok(sayso.owner.delete(f"/api/grants/{grant['id']}"))
    assert sayso.ask("Run?", command=COMMAND)["status"] == "pending"
    assert "granted" in timeline(sayso, wake)
    assert ok(sayso.owner.get("/api/events"))["events"][0]["kind"] == "grant_revoked"


def test_a_token_is_made_with_its_severity_floor(sayso):
    wake = ask_as(new_agent(sayso, severity_floor="high"), "Which?", severity="low")
    assert wake["request"]["severity"] == "high"


def test_an_account_is_linked_and_unlinked_by_its_id(start, telegram):
    sayso, account = start(telegram), {"channel": "telegram", "user_id": telegram.colleague}
    route = f"/api/people/{add_person(sayso, 'Sam')['id']}/accounts"

    def linked():
        return [
            each for person in ok(sayso.owner.get("/api/people"))["people"] for each in person["accounts"]
        ]

    ok(sayso.owner.post(route, json=account))
    assert linked() == [account]
    ok(sayso.owner.delete(f"{route}/telegram/{telegram.colleague}"))
    assert linked() == []


@on_both_engines
def test_a_destination_is_added_and_removed(start, telegram):
    sayso, wanted = start(telegram), {"name": "own", "channel": "telegram", "address": telegram.colleague}
    added = ok(sayso.owner.post("/api/destinations", json=wanted))
    assert added in ok(sayso.owner.get("/api/destinations"))["destinations"]
    ok(sayso.owner.delete(f"/api/destinations/{added['id']}"))
    assert [each["name"] for each in ok(sayso.owner.get("/api/destinations"))["destinations"]] == ["telegram"]


@on_both_engines
def test_no_two_people_or_tokens_share_a_name(sayso):
    sam, other = add_person(sayso, "Sam Lee"), add_person(sayso, "Other")
    token = ok(sayso.owner.post("/api/tokens", json={"name": "Sam Lee"}))
    twins = [{"name": name} for name in ("Sam Lee", " sam  LEE ", "Ｓam Lee")]
    for twin in twins:
        assert refused(sayso.owner.post("/api/people", json=twin))[0] == 409
        assert refused(sayso.owner.patch(f"/api/people/{other['id']}", json=twin))[0] == 409
        assert refused(sayso.owner.post("/api/tokens", json=twin))[0] == 409
    for twin in twins:
        ok(sayso.owner.patch(f"/api/people/{sam['id']}", json=twin))
        ok(sayso.owner.delete(f"/api/tokens/{token['id']}"))
        token = ok(sayso.owner.post("/api/tokens", json=twin))
