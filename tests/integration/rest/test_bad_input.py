"""Bad input is refused with its cause, or cleaned. It never breaks the server, and none of it is stored."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sayso.core.ask import Ask
from sayso.core.picture import data_url
from tests.support.harness import ok
from tests.support.steps import listed, path, picture, picture_url, refused

AT_THE_LIMIT = {"question": 16_000, "context_summary": 32_000, "diff_snippet": 256_000}


def test_a_body_that_cannot_be_read_is_refused(sayso):
    wake = sayso.ask("Open?")
    bodies = {
        b'{"question": ': (400, "line 1, column 14"),
        b"[" * 100_000: (400, "nested too deeply"),
        b'{"question": "\xff"}': (400, "UTF-8"),
        b'{"wait_seconds": ' + b"9" * 5000 + b"}": (400, "too long"),
        b'["question"]': (422, "JSON object"),
    }
    routes = [(sayso.agent, "/api/wake"), (sayso.owner, path(wake, "answer")), (sayso.owner, "/api/tokens")]
    for body, (status, cause) in bodies.items():
        for client, route in routes:
            reply = client.post(route, content=body)
            assert (reply.status_code, cause in refused(reply)[2]) == (status, True), (route, reply.text)
    assert listed(sayso) == [wake]


@pytest.mark.parametrize(
    ("route", "chosen"),
    [("/api/policy", {"on_timeout": "pause"}), ("/api/retention", {"pictures_seconds": 0})],
)
def test_an_empty_body_resets_no_setting(sayso, route, chosen):
    defaults, saved = ok(sayso.owner.get(route)), ok(sayso.owner.put(route, json=chosen))
    assert refused(sayso.owner.put(route, content=b""))[:2] == (400, "malformed")
    assert ok(sayso.owner.get(route)) == saved != defaults
    assert ok(sayso.owner.put(route, json={})) == defaults


def test_a_50_mb_body_is_refused_whether_or_not_its_length_is_declared(sayso):
    megabyte = b" " * 2**20
    for body in (megabyte * 50, (megabyte for _ in range(50))):
        reply = sayso.agent.post("/api/wake", content=body)
        assert refused(reply) == (413, "too_large", "The body is over the limit of 16 MB.")


def test_a_bad_field_is_named_and_its_value_is_not_echoed(sayso):
    faults = [
        ({"question": None}, "question: is required"),
        ({"question": " \n"}, "question: must not be blank"),
        ({"question": {"marker": 1}}, "question:"),
        ({"severity": "marker"}, "severity: must be 'low', "),
        ({"wait_seconds": "marker"}, "wait_seconds: must be a number"),
        ({"wait_seconds": float("nan")}, "wait_seconds:"),
        ({"confirm": "marker"}, "confirm: must be true or false"),
        ({"timeout_seconds": 0}, "timeout_seconds:"),
        ({"options": "marker"}, "options:"),
        ({"options": ["marker", "marker"]}, "options: ids must be unique"),
        ({"options": ["reply"]}, "reserved"),
        ({"options": [{"id": n, "recommended": True} for n in "ab"]}, "at most one"),
        ({"options": list("abcdefghijk")}, "limit of 10 entries"),
        ({"options": [{"id": "a", "label": "marker" * 34}]}, "options.0.label: is over the limit of 200"),
        ({"options": [{"id": "a", "summary": "x" * 1001}]}, "options.0.summary: is over the limit of 1,000"),
        ({"command": "marker"}, "command: must be a JSON object"),
        ({"command": {"cwd": "marker"}}, "command.text: is required"),
        ({"command": {"text": "x" * 256_001}}, "command.text: is over the limit of 256,000"),
        ({"callback_url": "https://marker.example/"}, "SAYSO_CALLBACK_HOSTS"),
        *(({name: "x" * (n + 1)}, f"{name}: is over the limit of {n:,}") for name, n in AT_THE_LIMIT.items()),
    ]
    for fields, cause in faults:
        reply = sayso.agent.post("/api/wake", content=json.dumps({"question": "Go?", **fields}))
        assert (reply.status_code, cause in refused(reply)[2]) == (422, True), reply.text
        assert "marker" not in reply.text
    assert listed(sayso) == []


def test_texts_right_at_their_limits_are_kept_in_full(sayso):
    texts = {name: ("é " * most)[:most] for name, most in AT_THE_LIMIT.items()}
    wake = sayso.answer(sayso.ask(**texts), text="ü" * 16_000, note="ö" * 16_000)

    assert texts.items() <= wake["request"].items()
    assert (wake["answer"], wake["note"]) == ("ü" * 16_000, "ö" * 16_000)


def test_a_notice_may_have_as_large_a_picture_as_an_ask(sayso):
    image = data_url(picture().ljust(10 * 2**20, b"\0"), "image/png")
    assert ok(sayso.agent.post("/api/notify", json={"text": "See", "image": image}))["request"]["image"]


def test_a_false_or_oversized_picture_is_refused(sayso):
    images = {
        "https://example.com/a.png": (422, "data:image/png"),
        "data:image/png;base64,!!!": (422, "base64"),
        data_url(b"<svg onload='x'/>", "image/svg+xml"): (422, "not a whole"),
        data_url(picture(size=(300, 300))[:-30], "image/png"): (422, "not a whole"),
        picture_url("BMP"): (422, "not a whole"),
        data_url(picture() + bytes(10 * 2**20), "image/png"): (413, "10 MB"),
        picture_url(size=(8000, 7000)): (413, "50 megapixels"),
    }
    for image, (status, cause) in images.items():
        reply = sayso.agent.post("/api/wake", json={"question": "See?", "image": image})
        assert (reply.status_code, cause in refused(reply)[2]) == (status, True), reply.text
    assert listed(sayso) == []


def test_a_bad_answer_leaves_the_wake_open(sayso):
    wake = sayso.ask("Go?", confirm=True)
    for answer in (
        {},
        {"text": "  "},
        {"option_id": "Approve"},
        {"option_id": "approve", "text": "no"},
        {"option_id": "approve", "grant": True},
        {"option_id": "approve", "note": "x" * 16_001},
        {"text": "x" * 16_001},
    ):
        assert sayso.owner.post(path(wake, "answer"), json=answer).status_code == 422
    assert sayso.get(wake)["status"] == "pending"


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_nul_and_lone_surrogates_are_cleaned_wherever_they_come(sayso):
    odd, clean = "a\0b\ud800c", "a\ufffdb\ufffdc"
    texts = dict.fromkeys(
        ["question", "agent_name", "context_summary", "diff_snippet", "domain", "action"], odd
    )
    for more in ({"options": [odd, {"id": "x", "label": odd, "summary": odd}]}, {"command": {"text": odd}}):
        wake = ok(sayso.agent.post("/api/wake", content=json.dumps({**texts, **more, "wait_seconds": 0})))
        ok(sayso.owner.post(path(wake, "answer"), content=json.dumps({"text": odd, "note": odd})))
    for route in ("/api/tokens", "/api/people"):
        assert ok(sayso.owner.post(route, content=json.dumps({"name": odd})))["name"] == clean

    assert {(each["request"]["question"], each["answer"]) for each in listed(sayso)} == {(clean, clean)}
    assert len(listed(sayso, q="a\0b")) == 2
    assert clean in sayso.owner.get("/api/export?format=csv").text
    for route in ("wakes/a%00b", "wakes/%ED%A0%80/wait", "wakes/a%00b/events", "wakes/a%00b/picture"):
        assert sayso.owner.get(f"/api/{route}").status_code == 404
    for noun in ("tokens", "people", "grants", "destinations"):
        assert sayso.owner.delete(f"/api/{noun}/a%00b").status_code == 404


scalars = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(exclude_categories=()))
)
names = st.sampled_from(["id", "label", "text", "to", "from", "set", "when", "after_seconds", "\ud800"])
values = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(names, inner), max_leaves=4
)
POLICY_FIELDS = ["threshold", "timeout_seconds", "on_timeout", "ladder", "quorum", "quiet_hours", "rules"]


@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(list(Ask.model_fields)), st.sampled_from(POLICY_FIELDS), values)
def test_no_value_in_any_field_is_a_server_error(sayso, ask_field, policy_field, value):
    ask = {"question": "Go?", ask_field: value, "wait_seconds": 0}
    assert sayso.agent.post("/api/wake", content=json.dumps(ask)).status_code in (200, 422)
    assert sayso.owner.put("/api/policy", content=json.dumps({policy_field: value})).status_code in (200, 422)


def test_bad_queries_and_unknown_routes_get_errors_in_the_one_form(sayso):
    wake = sayso.ask("Go?")
    assert "timeoutSec" in refused(sayso.agent.get(path(wake, "wait"), params={"timeoutSec": "soon"}))[2]
    for name, value in (("status", "odd"), ("limit", "0"), ("cursor", "x"), ("cursor", "9" * 30)):
        assert refused(sayso.owner.get("/api/wakes", params={name: value}))[2].startswith(name)
    assert refused(sayso.owner.get("/api/nothing"))[:2] == (404, "not_found")
    assert refused(sayso.agent.get("/api/wake"))[:2] == (405, "method_not_allowed")


def test_a_query_is_read_as_clients_write_it(sayso):
    wake = sayso.ask("Go?")
    assert listed(sayso, status="", severity="", agent="", q="", since="", limit="", cursor=None) == [wake]
    clock = wake["created_at"][:19]
    for offset, found in (("+01:00", [wake]), ("-01:00", [])):
        assert ok(sayso.owner.get(f"/api/wakes?since={clock}{offset}"))["wakes"] == found


def test_an_unknown_status_is_refused_with_the_known_ones(sayso):
    status, _, message = refused(sayso.owner.get("/api/wakes", params={"status": "done"}))
    assert status == 422 and message.startswith("status: must be among open, ended, all, pending")


def test_a_wait_that_is_no_number_is_refused(sayso):
    reply = sayso.agent.post("/api/wake", json={"question": "Go?"}, headers={"sayso-wait": "nan"})
    assert refused(reply)[0] == 422 and listed(sayso) == []
