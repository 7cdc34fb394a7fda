"""Forms, tool calls and documents through the API."""

import csv
import hashlib
import io
import json

import pytest
import rfc8785

from sayso.core import limits
from sayso.store.queries import wakes
from tests.support.harness import ok
from tests.support.kinds import FORM, PLAN, TOOL, VALUES
from tests.support.steps import PLANTED, add_person, claims, later, listed, on_disk, path, refused, set_policy


def answering(sayso, wake, **answer):
    return refused(sayso.owner.post(path(wake, "answer"), json=answer))


def asking(sayso, **fields):
    return refused(sayso.agent.post("/api/wake", json={"question": "Go?", "wait_seconds": 0, **fields}))


def test_a_form_comes_back_typed_and_its_values_and_note_are_signed(sayso):
    wake = sayso.ask("How shall I release?", form=FORM)
    assert (wake["kind"], wake["request"]["form"], wake["values"]) == ("form", FORM, None)
    sayso.answer(wake, values=VALUES | {"replicas": 3.0, "budget": None}, note="Später")
    sayso.restart()
    ended = sayso.get(wake)
    assert (ended["decision"], json.dumps(ended["values"])) == ("submit", json.dumps(VALUES))
    signed = claims(sayso, ended)
    assert signed["values_sha256"] == hashlib.sha256(rfc8785.dumps(VALUES)).hexdigest()
    assert signed["note_sha256"] == hashlib.sha256("Später".encode()).hexdigest()
    assert signed["request_sha256"] == hashlib.sha256(rfc8785.dumps(ended["request"])).hexdigest()


def test_a_bad_value_is_named_and_the_wake_stays_open(sayso):
    wake, key = sayso.ask("How?", form=FORM), add_person(sayso, "Sam")["key"]
    for wrong, problem in [
        ({"replicas": 10}, "values.replicas: must be from 1 to 9"),
        ({"replicas": True}, "values.replicas: must be a whole number"),
        ({"regions": ["mars"]}, "values.regions: must be among eu, us"),
        ({"name": " "}, "values.name: is required"),
        ({"colour": "red"}, "values.colour: is not a field of this form"),
    ]:
        status, _, message = answering(sayso, wake, values=VALUES | wrong)
        assert (status, message[: len(problem)]) == (422, problem)
    assert answering(sayso, wake, option_id="approve", values=VALUES)[0] == 422
    assert answering(sayso, wake, option_id="submit")[0] == 422
    assert sayso.get(wake)["status"] == "pending"
    free = sayso.ask("What?", form={"properties": {"text": {"type": "string"}}})
    assert "Sayso key" in answering(sayso, free, values={"text": key})[2]
    assert sayso.answer(free, values={})["values"] == {}


def test_a_form_can_be_skipped_or_answered_in_words(sayso):
    assert sayso.answer(sayso.ask("How?", form=FORM), "skip")["values"] is None
    assert sayso.answer(sayso.ask("And how?", form=FORM), text="Not today")["decision"] == "reply"


def test_no_policy_fills_in_a_form_or_approves_a_call(sayso):
    set_policy(sayso, threshold="critical", on_timeout="recommended", timeout_seconds=60)
    advice = [{"id": "submit", "recommended": True}]
    asked = [
        sayso.ask("Go?", options=advice, severity="low", **each) for each in ({"form": FORM}, {"tool": TOOL})
    ]
    assert [(wake["status"], wake["ignored"]) for wake in asked] == [("pending", ["options"])] * 2
    later(sayso, 61)
    assert [sayso.get(wake)["status"] for wake in asked] == ["timeout_rejected"] * 2


@pytest.mark.parametrize(
    ("given", "decision", "values"),
    [
        (None, "approve", None),
        ({}, "approve", None),
        ({"euros": 250.0}, "approve", None),
        ({"euros": 99.5, "reason": TOOL["arguments"]["reason"]}, "edited", {"euros": 99.5}),
    ],
)
def test_only_a_real_change_makes_an_approval_an_edit(sayso, given, decision, values):
    wake = sayso.ask("Refund?", tool=TOOL)
    assert (wake["request"]["tool"], wake["request"]["confirm"]) == (TOOL, True)
    ended = sayso.answer(wake, "approve", values=given)
    assert (ended["decision"], ended["values"], claims(sayso, ended)["decision"]) == (
        decision,
        values,
        decision,
    )
    assert claims(sayso, ended)["values_sha256"] == (
        values and hashlib.sha256(rfc8785.dumps(values)).hexdigest()
    )


def test_only_what_is_editable_and_was_shown_as_it_is_can_be_edited(sayso):
    arguments = TOOL["arguments"] | {"password": "hunter2x", "header": f"token {PLANTED}", "id": 2**60}
    editable = ["euros", "items", "password", "header", "id"]
    wake = sayso.ask("Refund?", tool={"name": "refund", "arguments": arguments, "editable": editable})
    assert wake["request"]["tool"]["editable"] == ["euros", "items"]
    assert wake["request"]["tool"]["arguments"]["id"] == str(2**60)
    assert sayso.run(sayso.relay.store.read(lambda tx: wakes.get(tx, wake["wake_id"]))).redactions == 2
    assert not any(secret.encode() in on_disk(sayso) for secret in (PLANTED, "hunter2x"))
    for values, problem in [
        ({"order": "B"}, "values.order: is not editable"),
        ({"password": "x"}, "values.password: is not editable"),
        ({"euros": "100"}, "values.euros: must be a number"),
        ({"euros": None}, "values.euros: must be a number"),
        ({"items": {}}, "values.items: must be a JSON list"),
    ]:
        assert answering(sayso, wake, option_id="approve", values=values) == (422, "invalid", problem)
    assert answering(sayso, wake, option_id="reject", values={"euros": 1})[0] == 422
    assert answering(sayso, wake, values={"euros": 1})[0] == 422
    assert answering(sayso, sayso.ask("Go?", confirm=True), option_id="approve", values={"a": 1})[0] == 422
    assert sayso.get(wake)["status"] == "pending"


def test_under_a_quorum_a_form_is_refused_and_a_call_is_not_editable(sayso):
    add_person(sayso, "Sam")
    set_policy(sayso, quorum=2)
    assert asking(sayso, form=FORM)[2].startswith("form: the owner's policy needs several people")
    wake = sayso.ask("Refund?", tool=TOOL | {"arguments": {"quorum": 1, **TOOL["arguments"]}})
    assert (
        answering(sayso, wake, option_id="approve", values={"euros": 1})[2] == "values.euros: is not editable"
    )
    found = sayso.run(
        sayso.relay.store.read(
            lambda tx: wakes.open_under_quorum(tx, wakes.get(tx, wake["wake_id"]).workspace_id)
        )
    )
    assert found == [wake["wake_id"]]


def test_an_edit_releases_one_asker(sayso):
    wake = sayso.ask("Refund?", tool=TOOL)
    assert sayso.ask("Refund?", tool=TOOL)["wake_id"] == wake["wake_id"]
    sayso.answer(wake, "approve", values={"euros": 100})
    first, second = sayso.get(wake), sayso.get(wake)
    assert (first["values"], second["values"], second["status"]) == ({"euros": 100}, None, "pending")


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"form": FORM, "confirm": True}, "confirm: cannot go with form"),
        ({"form": FORM, "secret": True}, "secret: cannot go with form"),
        ({"tool": TOOL, "command": {"text": "ls"}}, "command: cannot go with tool.editable"),
        ({"notice": True, "confirm": True}, "confirm: cannot go with notice"),
        ({"tool": TOOL | {"editable": ["eurso"]}}, "tool: editable names “eurso”"),
        (
            {"tool": {"name": "t", "arguments": {"a": "x" * limits.ARGUMENTS}}},
            "tool.arguments: is over the limit",
        ),
        (
            {"tool": {"name": "t", "arguments": {"a": json.loads("[" * 40 + "]" * 40)}}},
            "tool.arguments: is nested",
        ),
        ({"document": "x" * 64_001}, "document: is over the limit of 64,000 characters"),
    ],
)
def test_an_ask_that_cannot_be_shown_as_meant_is_refused(sayso, fields, problem):
    status, _, message = asking(sayso, **fields)
    assert (status, message[: len(problem)], listed(sayso)) == (422, problem, [])


def test_search_and_exports_have_all_of_it(sayso):
    sayso.answer(sayso.ask("How?", form=FORM), values=VALUES)
    sayso.answer(sayso.ask("Refund?", tool=TOOL), "approve", values={"reason": "=Goodwill"})
    sayso.ask("Plan?", document=f"{PLAN}\n{PLANTED}", confirm=True)
    found = {
        word: [wake["kind"] for wake in listed(sayso, q=word)]
        for word in ("otter", "lamp-7", "goodwill", "redis")
    }
    assert found == {"otter": ["form"], "lamp-7": ["tool"], "goodwill": ["tool"], "redis": ["confirmation"]}
    plan, call, form = csv.DictReader(io.StringIO(sayso.owner.get("/api/export?format=csv").text))
    assert (json.loads(form["form"]), json.loads(form["values"])) == (FORM, VALUES)
    assert (json.loads(call["tool"]), call["decision"]) == (TOOL, "edited")
    assert plan["document"] == f"{PLAN}\n[redacted:github-token]"
    lines = sayso.owner.get("/api/export?format=jsonl").text.splitlines()
    assert json.loads(lines[-1]) == ok(sayso.owner.get("/api/wakes"))["wakes"][-1]
