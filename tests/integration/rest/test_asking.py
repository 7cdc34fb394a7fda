import hashlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.harness import ok
from tests.support.steps import OPTIONS, claims, moment, once_waiting, path, picture, picture_url, refused


def test_a_plain_question_opens_a_wake_with_done_and_skip(sayso):
    wake = sayso.ask("Solve the CAPTCHA")

    assert (wake["status"], wake["decision"], wake["receipt"]) == ("pending", None, None)
    assert [(each["id"], each["label"]) for each in wake["request"]["options"]] == [
        ("done", "Done"),
        ("skip", "Skip"),
    ]
    assert wake["request"]["severity"] == "medium"
    assert moment(wake["expires_at"]) - moment(wake["created_at"]) == pytest.approx(24 * 3600)
    assert wake["room_url"] == f"{sayso.url}/wakes/{wake['wake_id']}"
    assert "Only the web inbox has it" in wake["next"]


def test_an_ask_is_held_until_a_person_chooses(sayso):
    with ThreadPoolExecutor() as threads:
        asked = threads.submit(sayso.ask, "How?", options=OPTIONS, wait_seconds=60)
        once_waiting(sayso)
        [open_wake] = ok(sayso.owner.get("/api/wakes"))["wakes"]
        sayso.answer(open_wake, "flag", note="take a backup first")
    wake = asked.result()

    assert (wake["status"], wake["decision"], wake["answer"]) == ("resolved", "flag", "Use a flag")
    assert (wake["note"], wake["decided_by"]["kind"]) == ("take a backup first", "human")
    assert "follow the note" in wake["next"]


def test_a_wait_that_runs_out_returns_the_open_wake(sayso):
    assert sayso.ask("Anyone?", wait_seconds=0.05)["status"] == "pending"
    assert sayso.wait(sayso.ask("Still?"), -5)["status"] == "pending"


def test_a_later_answer_is_shown_the_standing_outcome(sayso):
    wake = sayso.answer(sayso.ask("Go?", confirm=True), "reject")
    for action in ("answer", "ack", "cancel"):
        late = sayso.owner.post(path(wake, action), json={"option_id": "approve"})
        assert refused(late)[:2] == (409, "already_ended")
        assert (late.json()["decision"], late.json()["receipt"]) == ("reject", wake["receipt"])


def test_the_agent_or_a_person_can_cancel(sayso):
    withdrawn = ok(sayso.agent.post(path(sayso.ask("One?"), "cancel")))
    dismissed = ok(sayso.owner.post(path(sayso.ask("Two?"), "cancel")))

    assert claims(sayso, withdrawn)["status"] == claims(sayso, dismissed)["status"] == "cancelled"
    assert (withdrawn["decided_by"], dismissed["decided_by"]["kind"]) == (None, "human")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_a_picture_is_kept_and_the_request_holds_its_digest(sayso, kind):
    wake = sayso.ask("See this?", image=picture_url(kind).replace(kind.lower(), "jpeg", 1))
    kept = sayso.owner.get(path(wake, "picture"))

    assert (kept.content, kept.headers["content-type"]) == (picture(kind), f"image/{kind.lower()}")
    assert wake["request"]["image"] == hashlib.sha256(kept.content).hexdigest()


def test_a_body_as_people_really_send_it_is_the_same_ask(sayso):
    clean = sayso.ask("Which?", severity="high", options=[{"id": "a", "label": "a"}], timeout_seconds=60)
    sloppy = (
        '\ufeff{"question": "Which?", "severity": "HIGH", "options": ["a"], "domain": null,\r\n'
        '"wait_seconds": "0", "timeout_seconds": "60", "mood": null}'
    )
    headers = {"x-api-key": sayso.token, "content-type": "application/x-www-form-urlencoded"}

    assert ok(sayso.nobody.post("/api/wake", content=sloppy.encode(), headers=headers)) == clean


def test_every_event_of_a_wake_is_audited(sayso):
    wake = sayso.ask("Go?")
    assert ok(sayso.owner.post(path(wake, "ack")))["status"] == "acked"
    sayso.answer(wake, "done")
    sayso.get(wake)

    events = ok(sayso.owner.get(path(wake, "events")))["events"]
    assert [event["kind"] for event in events] == ["asked", "acked", "resolved", "collected"]


def test_openapi_describes_the_routes_and_their_bodies(sayso):
    described = ok(sayso.nobody.get("/openapi.json"))

    assert {"/api/wake", "/api/wakes/{wake_id}/wait", "/api/policy", "/api/pair"} <= set(described["paths"])
    assert described["components"]["schemas"]["Ask"]["required"] == ["question"]


def test_an_idempotency_key_is_read_from_its_header(sayso):
    def send(question):
        body = {"question": question, "secret": True, "wait_seconds": 0}  # equal secret asks never join
        return sayso.agent.post("/api/wake", json=body, headers={"idempotency-key": "release-7"})

    assert ok(send("Code?"))["wake_id"] == ok(send("Code?"))["wake_id"]
    assert refused(send("Another code?"))[:2] == (409, "conflict")
