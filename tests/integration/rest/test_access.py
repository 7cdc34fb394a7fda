"""Who may do what. Above all, nothing that an agent holds can answer."""

import re

from tests.integration.web.steps import signed_in_client
from tests.support.harness import ok
from tests.support.steps import (
    add_person,
    ask_as,
    new_person,
    on_disk,
    path,
    refused,
)

FOR_AGENTS = {
    "/api/wake",
    "/api/notify",
    "/api/wakes/{wake_id}",
    "/api/wakes/{wake_id}/wait",
    "/api/wakes/{wake_id}/cancel",
    "/api/wakes/{wake_id}/use",
}
WITH_THEIR_OWN_RULES = ("/api/pair", "/api/telegram/", "/api/hook/", "/api/features")


def routes_for_people(sayso, wake):
    for route, methods in ok(sayso.nobody.get("/openapi.json"))["paths"].items():
        if route.startswith(("/api/", "/metrics")) and not route.startswith(WITH_THEIR_OWN_RULES):
            for method in () if route in FOR_AGENTS else methods:
                if (method, route) != ("post", "/api/conversations"):  # a hook's report
                    yield method, re.sub(r"{\w+}", wake["wake_id"], route)


def test_every_route_for_people_refuses_an_agent_and_a_stranger(start):
    sayso = start(SAYSO_ALLOW_ANONYMOUS="1")
    wake = sayso.ask("Go?", confirm=True)
    routes = list(routes_for_people(sayso, wake))
    assert len(routes) > 25

    for method, route in routes:
        body = {"option_id": "approve"}
        assert sayso.agent.request(method, route, json=body).status_code == 403, route
        assert sayso.nobody.request(method, route, json=body).status_code == 401, route
    assert sayso.get(wake)["status"] == "pending"


def test_a_get_or_head_changes_nothing(sayso):
    wake = sayso.ask("Go?", confirm=True)
    for method in ("GET", "HEAD"):
        for action in ("answer?option_id=approve", "ack", "cancel"):
            assert sayso.owner.request(method, path(wake, action)).status_code == 405
    assert sayso.get(wake)["status"] == "pending"


def test_asking_needs_an_agent_token(sayso):
    body = {"question": "Go?"}
    assert refused(sayso.nobody.post("/api/wake", json=body))[:2] == (401, "unauthorized")
    assert refused(sayso.client("guess").post("/api/wake", json=body))[:2] == (401, "unauthorized")
    assert refused(sayso.owner.post("/api/wake", json=body))[:2] == (403, "forbidden")


def test_where_anonymous_asks_are_allowed_a_wrong_token_is_still_refused(start):
    sayso = start(SAYSO_ALLOW_ANONYMOUS="true")
    wake = ask_as(sayso.nobody, "Go?")
    sayso.answer(wake, "done")

    assert ok(sayso.nobody.get(path(wake, "wait")))["decision"] == "done"
    assert sayso.client("guess").post("/api/wake", json={"question": "Go?"}).status_code == 401
    assert sayso.nobody.post(path(sayso.ask("Mine?"), "cancel")).status_code == 404


def test_a_wait_needs_no_token_until_an_hour_after_the_end(sayso):
    wake = sayso.answer(sayso.ask("Private matter?"), "done")
    sayso.advance(3590)

    reply = sayso.nobody.get(path(wake, "wait"))
    assert (ok(reply)["decision"], "request" in ok(reply)) == ("done", False)
    assert "Private" not in reply.text
    assert sayso.client("guess").get(path(wake, "wait")).status_code == 401
    assert sayso.nobody.get(path(wake)).status_code == 401

    sayso.advance(11)
    assert sayso.nobody.get(path(wake, "wait")).status_code == 404
    assert sayso.wait(wake)["decision"] == "done"


def test_a_person_may_answer_but_only_the_owner_changes_settings(sayso):
    colleague = new_person(sayso, "colleague")
    wake = ok(colleague.post(path(sayso.ask("Go?"), "answer"), json={"option_id": "done"}))
    assert wake["decided_by"]["name"] == "colleague"

    for noun in ("policy", "retention", "people", "tokens", "destinations", "events"):
        assert colleague.get(f"/api/{noun}").status_code == 403
    assert colleague.put("/api/policy", json={}).status_code == 403
    assert colleague.post("/api/tokens", json={"name": "mine"}).status_code == 403
    assert colleague.post("/api/people/person_owner/key").status_code == 403
    assert colleague.post("/api/people/person_owner/code").status_code == 403
    assert colleague.post("/api/sign-in-links", params={"person_id": "person_owner"}).status_code == 403


def test_tokens_and_keys_are_shown_once_stored_hashed_and_revoked_at_once(sayso):
    for noun, field, route in (("tokens", "token", "/api/wakes/wk_0"), ("people", "key", "/api/wakes/wk_0")):
        made = ok(sayso.owner.post(f"/api/{noun}", json={"name": "brief"}))
        holder, listing = sayso.client(made[field]), sayso.owner.get(f"/api/{noun}").text
        assert holder.get(route).status_code == 404
        assert (made["id"] in listing, made[field] in listing) == (True, False)
        assert not [each for each in (made[field], sayso.token, sayso.key) if each.encode() in on_disk(sayso)]

        ok(sayso.owner.delete(f"/api/{noun}/{made['id']}"))
        assert holder.get(route).status_code == 401


def test_a_changed_api_key_replaces_the_old_one(sayso):
    sayso.settings["API_KEY"] = "another-token"
    sayso.restart()

    assert sayso.agent.post("/api/wake", json={"question": "Go?"}).status_code == 401
    assert ask_as(sayso.client("another-token"), "Go?")["status"] == "pending"


def test_a_replaced_key_takes_along_all_that_it_could_have_made(sayso):
    person = add_person(sayso, "Sam")
    thief = sayso.client(person["key"])
    link = ok(thief.post("/api/sign-in-links"))["url"]
    code = ok(thief.post(f"/api/people/{person['id']}/code"))["code"]
    own, browser = (signed_in_client(sayso, person["key"]) for _ in range(2))

    own.post("/settings/account", data={"do": "new_key", "id": person["id"]})
    assert [each.get("/history").status_code for each in (own, browser)] == [200, 401]
    assert thief.get("/api/wakes").status_code == 401
    assert sayso.client().post(link).status_code == 401
    assert sayso.nobody.get(f"/api/telegram/bind-status/{code}").status_code == 404


def test_a_changed_owner_key_takes_its_sign_in_links_along(sayso):
    link = ok(sayso.owner.post("/api/sign-in-links"))["url"]
    sayso.settings["SAYSO_OWNER_KEY"] = "another-key"
    sayso.restart()
    assert sayso.client().post(link).status_code == 401


def test_a_page_of_another_site_cannot_ask_anonymously(start):
    sayso = start(SAYSO_ALLOW_ANONYMOUS="true")
    body = {"question": "Go?", "wait_seconds": 0}
    for route in ("/api/wake", "/mcp", "/"):
        assert sayso.nobody.post(route, json=body, headers={"origin": "https://a.example"}).status_code == 403
    assert sayso.nobody.post("/api/wake", json=body, headers={"origin": sayso.url}).is_success
