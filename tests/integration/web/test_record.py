"""Which token asked, what a grant allows and when it went, and where a wake was sent."""

import re

import pytest
from playwright.sync_api import expect

from tests.integration.web.steps import COMMAND, signed_in_client, timeline_lines
from tests.support.browser import press
from tests.support.harness import ok
from tests.support.steps import add_person, ask_as, events, new_agent, path, settle
from tests.support.waiting import eventually


def test_a_token_shows_its_last_use_and_leads_to_its_wakes(sayso, phone):
    token = ok(sayso.owner.post("/api/tokens", json={"name": "nightly"}))
    phone.goto(f"{sayso.url}/settings/tokens")
    nightly = phone.get_by_role("listitem").filter(has_text="nightly")
    expect(nightly).to_contain_text("No use recorded · no wakes")

    agent = sayso.client(token["token"])
    sayso.answer(ask_as(agent, "Ended?"), "done")
    ask_as(agent, "Open?")
    sayso.ask("Another token's?")
    phone.reload()
    expect(nightly).to_contain_text(re.compile(r"Last used \d\d:\d\d.*·\s+2 wakes"))
    nightly.get_by_role("link", name="2 wakes").tap()
    expect(phone).to_have_url(re.compile(rf"/history\?token={token['id']}$"))


def test_a_refused_token_keeps_what_was_typed_and_marks_its_name(sayso, phone):
    phone.goto(f"{sayso.url}/settings/tokens")
    name, floor = phone.get_by_label("Name"), phone.get_by_label("Lowest severity")
    floor.select_option("High or above")
    for typed, problem in (("Agent", "Another token has that name"), ("  ", "must not be blank")):
        name.fill(typed)
        press(phone, "Make a token")
        expect(name).to_have_value(typed)
        expect(name).to_have_accessible_description(re.compile(problem))
        expect(floor).to_have_value("high")
    name.fill("nightly")
    press(phone, "Make a token")
    expect(phone.get_by_role("heading", name="The token for nightly")).to_be_visible()
    expect(name).to_have_value("")


def test_a_wake_names_its_token_even_after_it_was_revoked(start):
    sayso = start(SAYSO_ALLOW_ANONYMOUS="true")
    token = ok(sayso.owner.post("/api/tokens", json={"name": "nightly"}))
    wake = ask_as(sayso.client(token["token"]), "Deploy?", agent_name="bot")
    ok(sayso.owner.delete(f"/api/tokens/{token['id']}"))
    sam = signed_in_client(sayso, add_person(sayso, "Sam")["key"])
    assert timeline_lines(sam, wake)[0] == "bot asked, with the token “nightly”"
    assert re.search(f'token={token["id"]}">Token: <bdi.*>nightly<', sam.get(wake["room_url"]).text)
    assert events(sayso, wake)[0]["detail"] == {"token": "nightly"}
    assert timeline_lines(sam, ask_as(sayso.nobody, "Deploy?"))[0] == "agent asked, without a token"


def test_grants_for_one_command_can_be_told_apart(sayso, phone):
    other = new_agent(sayso, "nightly")
    for agent, cwd in ((sayso.agent, "/srv/app"), (sayso.agent, "/srv/shop"), (other, "/srv/app")):
        wake = ask_as(agent, "Run?", agent_name="bot", command=COMMAND | {"cwd": cwd})
        sayso.answer(wake, "approve", grant=True)
    phone.goto(f"{sayso.url}/settings/grants")
    shop = phone.get_by_role("listitem").filter(has_text="/srv/shop")
    expect(shop.get_by_role("definition")).to_have_text(["/srv/shop", COMMAND["target"], "agent"])
    press(phone, "in /srv/shop")
    expect(phone.get_by_role("listitem")).to_have_count(2)
    left = ok(sayso.owner.get("/api/grants"))["grants"]
    assert {(grant["cwd"], grant["target"], grant["token_name"]) for grant in left} == {
        ("/srv/app", COMMAND["target"], token) for token in ("agent", "nightly")
    }


@pytest.mark.parametrize(
    ("what", "line"),
    [
        ("grants", "Owner revoked its grant through the API"),
        ("tokens", "Its grant was revoked along with its token, by Owner through the API"),
        ("people", "Its grant was revoked, as the person who gave it was removed, by Owner through the API"),
    ],
)
def test_a_revocation_is_in_the_timeline_of_the_wake_that_made_the_grant(sayso, what, line):
    sam, wake = add_person(sayso, "Sam"), sayso.ask("Run?", command=COMMAND)
    ok(sayso.client(sam["key"]).post(path(wake, "answer"), json={"option_id": "approve", "grant": True}))
    sayso.wait(wake)
    ok(sayso.owner.delete(f"/api/{what}/{ok(sayso.owner.get(f'/api/{what}'))[what][-1]['id']}"))
    assert timeline_lines(signed_in_client(sayso), wake)[-1] == line


def test_an_approval_that_went_with_its_grant_is_said_to_be_taken_back(sayso):
    wake = sayso.ask("Run?", command=COMMAND)
    sayso.answer(wake, "approve", grant=True)
    [grant] = ok(sayso.owner.get("/api/grants"))["grants"]
    ok(sayso.owner.delete(f"/api/grants/{grant['id']}"))
    assert "It was taken back" in signed_in_client(sayso).get(wake["room_url"]).text


def test_a_delivery_keeps_the_name_of_a_destination_that_was_removed(start, telegram):
    sayso = start(telegram)
    wanted = {"name": "on-call", "channel": "telegram", "address": "3003"}
    on_call, owner = ok(sayso.owner.post("/api/destinations", json=wanted)), signed_in_client(sayso)
    sent = sayso.ask("Sent?")
    settle(sayso)
    telegram.refusals["sendMessage"] = (403, "Forbidden: bot was blocked by the user")
    failed = sayso.ask("Failed?")
    eventually(lambda: {each["state"] for each in sayso.get(failed)["deliveries"]} == {"failed"})
    ok(sayso.owner.delete(f"/api/destinations/{on_call['id']}"))

    assert set(timeline_lines(owner, sent)[1:]) == {
        "Delivered to “telegram” on Telegram",
        "Delivered to “on-call” on Telegram",
    }
    assert any(
        line.startswith("Not delivered to “on-call” on Telegram: ") for line in timeline_lines(owner, failed)
    )
    assert "Not delivered to “<bdi>on-call</bdi>” on Telegram" in owner.get(failed["room_url"]).text
    assert "on-call" not in sayso.agent.get(path(failed)).text
