"""The mute, and dismissing many wakes."""

import pytest

from tests.support.harness import ok
from tests.support.steps import ask_as, events, listed, new_agent, new_person, refused


def test_any_person_mutes_and_an_agent_cannot(sayso):
    assert ok(sayso.owner.get("/api/mute")) == {"seconds": 0, "until": None}
    assert [
        sayso.agent.request(method, "/api/mute", json={"seconds": 9}).status_code for method in ("GET", "PUT")
    ] == [403, 403]
    muted = ok(new_person(sayso, "Sam").put("/api/mute", json={"seconds": "1h"}))
    assert muted["seconds"] == pytest.approx(3600, abs=30)
    assert sayso.ask("Deploy?")["held"] == {"by": "mute", "until": muted["until"]}
    sayso.restart()
    assert ok(sayso.owner.get("/api/mute"))["until"] == muted["until"]
    assert ok(sayso.owner.put("/api/mute", json={"seconds": 0})) == {"seconds": 0, "until": None}


@pytest.mark.parametrize(
    "body", [{}, {"seconds": -1}, {"seconds": True}, {"seconds": "8 days"}, {"minutes": 5}]
)
def test_a_mute_that_is_unclear_or_too_long_is_refused(sayso, body):
    status, _, message = refused(sayso.owner.put("/api/mute", json=body))
    assert (status, message.startswith("seconds: ")) == (422, True)
    assert ok(sayso.owner.get("/api/mute"))["seconds"] == 0


def test_a_person_dismisses_all_of_an_agents_name_or_of_a_token(sayso):
    token = ok(sayso.owner.post("/api/tokens", json={"name": "nightly"}))
    looped = [sayso.ask(f"{number}?", agent_name="Loop") for number in range(3)]
    ask_as(sayso.client(token["token"]), "At night?")
    kept = ask_as(new_agent(sayso), "Mine?")

    assert sayso.agent.post("/api/wakes/cancel", json={"agent": "Loop"}).status_code == 403
    assert ok(sayso.owner.post("/api/wakes/cancel", json={"agent": " loop "})) == {"cancelled": 3}
    assert ok(sayso.owner.post("/api/wakes/cancel", json={"token_id": token["id"]})) == {"cancelled": 1}
    assert [wake["wake_id"] for wake in listed(sayso, status="open")] == [kept["wake_id"]]
    assert (sayso.get(looped[0])["status"], events(sayso, looped[0])[-1]["by"]["name"]) == (
        "cancelled",
        "Owner",
    )


@pytest.mark.parametrize("body", [{}, {"agent": " "}, {"agent": None}, {"name": "agent"}])
def test_dismissing_nobody_in_particular_is_refused(sayso, body):
    sayso.ask("Deploy?")
    assert refused(sayso.owner.post("/api/wakes/cancel", json=body))[0] == 422
    assert len(listed(sayso, status="open")) == 1
