"""Turning a device on, and every way in which it is turned off."""

import re

import pytest

from sayso.core.limits import DAY, MINUTE
from sayso.relay import devices
from tests.integration.web.steps import enter, signed_in_client
from tests.support.commands import run
from tests.support.harness import ok
from tests.support.ringing import destinations, offer, server_key, tap, turn_on
from tests.support.steps import add_person, ask_as, later, on_disk, set_policy, settle
from tests.support.waiting import eventually

OWNERS = "Chrome on Android (Owner)"
BOTH_ENGINES = pytest.mark.parametrize("engine", ["sqlite", "postgres"])


def renew(client, subscription):
    return ok(client.post("/subscription", data={"subscription": subscription.as_json()}))["rings"]


def test_with_no_setting_a_browser_is_offered_it_and_no_channel_counts_as_set_up(start):
    sayso = start()
    assert "Nothing rings for you yet" in signed_in_client(sayso).get("/").text
    assert ok(sayso.nobody.get("/healthz"))["channels"] == {}
    assert sayso.ask("Deploy?")["deliveries"] == []


def test_a_new_device_is_sent_what_has_reached_nobody_and_its_address_is_kept_secret(
    sayso, browser, push_service
):
    sayso.ask("Deploy?")
    phone = turn_on(browser, push_service)
    phone.got("Deploy?")
    assert "Nothing rings for you yet" not in browser.get("/").text
    assert re.fullmatch(r"127\.0\.0\.1:\d+/… #\w{6}", destinations(sayso)[OWNERS]["address"])
    assert phone.endpoint.encode() not in on_disk(sayso)


@BOTH_ENGINES
def test_turning_it_on_again_makes_no_second_destination(sayso, browser, phone, push_service):
    offer(browser, phone.as_json())
    offer(signed_in_client(sayso), phone.as_json())
    turn_on(browser, push_service)
    assert list(destinations(sayso)) == [OWNERS]
    turn_on(signed_in_client(sayso), push_service)
    assert list(destinations(sayso)) == [OWNERS, f"{OWNERS}-2"]


def test_a_new_subscription_takes_over_the_open_wakes(sayso, browser, phone, push_service):
    wake = sayso.ask("Deploy?", confirm=True)
    settle(sayso)
    renewed = push_service.subscribe(phone.server_key)
    assert renew(browser, renewed)
    sayso.answer(wake, "reject")
    assert renewed.got("Rejected").payload["ended"]
    assert not phone.pushes[-1].payload["ended"]


WAYS_OFF = {
    "turned off": lambda sayso, sam, own, device: own.post(
        "/settings/account", data={"do": "turn_off", "id": device}
    ),
    "signed out": lambda sayso, sam, own, device: own.post("/sign-out"),
    "signed out everywhere": lambda sayso, sam, own, device: sayso.owner.delete(f"{sam}/devices"),
    "new key": lambda sayso, sam, own, device: sayso.owner.post(f"{sam}/key"),
    "person removed": lambda sayso, sam, own, device: sayso.owner.delete(sam),
    "removed": lambda sayso, sam, own, device: sayso.owner.delete(f"/api/destinations/{device}"),
}


@pytest.mark.parametrize("way", WAYS_OFF)
def test_a_device_that_is_taken_away_gets_nothing_more_and_cannot_answer(sayso, phone, push_service, way):
    sam = add_person(sayso, "Sam")
    own = signed_in_client(sayso, sam["key"])
    sams = turn_on(own, push_service)
    wake = sayso.ask("Deploy?", confirm=True)
    push, device = sams.got("Deploy?"), destinations(sayso)["Chrome on Android (Sam)"]["id"]

    assert WAYS_OFF[way](sayso, f"/api/people/{sam['id']}", own, device).status_code < 400
    own.post("/subscription", data={"subscription": sams.as_json()})
    assert list(destinations(sayso)) == [OWNERS]
    activity = ok(sayso.owner.get("/api/events"))["events"]
    removed = [each["detail"]["name"] for each in activity if each["kind"] == "destination_removed"]
    assert removed == ["Chrome on Android (Sam)"]
    assert not tap(sayso, push, "Approve")["accepted"]
    sayso.answer(wake, "reject")
    sayso.ask("Restart?")
    settle(sayso)
    assert sams.pushes[-1] is push


def test_signing_out_everywhere_spares_the_device_that_does_it(sayso, browser, phone, push_service):
    turn_on(signed_in_client(sayso), push_service)
    browser.post("/settings/account", data={"do": "sign_out_everywhere", "id": "person_owner"})
    assert list(destinations(sayso)) == [OWNERS]


def test_a_device_rings_on_after_its_session_and_follows_the_next_one(sayso, browser, phone):
    later(sayso, 31 * DAY)
    sayso.ask("Deploy?", confirm=True)
    opens = "/" + phone.got("Deploy?").payload["opens"]
    assert "Approve" in browser.get(opens, follow_redirects=True).text

    again = signed_in_client(sayso)
    assert "Dismiss" in again.get(opens, follow_redirects=True).text
    assert renew(again, phone)
    again.post("/sign-out")
    assert destinations(sayso) == {}


def test_a_browser_stops_ringing_for_one_person_when_another_signs_in_there(sayso, phone):
    assert not renew(signed_in_client(sayso, add_person(sayso, "Sam")["key"]), phone)
    assert destinations(sayso) == {}


def test_a_device_is_its_persons_alone(sayso, browser, phone):
    sam, device = add_person(sayso, "Sam"), destinations(sayso)[OWNERS]["id"]
    sams = signed_in_client(sayso, sam["key"])
    for action in ("turn_off", "test"):
        assert sams.post("/settings/account", data={"do": action, "id": device}).status_code == 404
    handed_on = {"do": "assign", "id": device, "person_id": sam["id"]}
    assert browser.post("/settings/destinations", data=handed_on).status_code == 409
    typed = {"name": "typed", "channel": "webpush", "address": phone.as_json()}
    assert sayso.owner.post("/api/destinations", json=typed).status_code == 422
    assert offer(sayso.agent, phone.as_json()).status_code == 401


def test_a_person_has_a_limited_number_of_devices(sayso, phone, push_service, monkeypatch):
    monkeypatch.setattr(devices, "MOST", 1)
    refused = offer(signed_in_client(sayso), push_service.subscribe(phone.server_key).as_json())
    assert (refused.status_code, list(destinations(sayso))) == (409, [OWNERS])


def test_a_paired_workspace_has_devices_of_its_own(start, chat, push_service):
    sayso = start(chat, push_service)
    owners = turn_on(signed_in_client(sayso), push_service)
    paired = ok(sayso.nobody.post("/api/pair", json={"agent_name": "theirs"}))
    for text in (f"/start {paired['bind_token']}", "/login"):
        chat.type(text, user=chat.stranger, chat=chat.stranger)
    browser = sayso.client()
    theirs = turn_on(enter(browser, browser.post(chat.said("/sign-in/").text.split()[-1])), push_service)
    ask_as(sayso.client(paired["mcp_token"]), "Theirs?")
    sayso.ask("Ours?")
    settle(sayso)
    for subscription, question in ((owners, "Ours?"), (theirs, "Theirs?")):
        assert [push.payload["body"].split("\n")[0] for push in subscription.pushes[1:]] == [question]


def test_a_ladder_that_leaves_a_device_out_rings_it_first_and_one_that_names_it_decides(
    start, ntfy, push_service
):
    sayso = start(ntfy, push_service)
    set_policy(sayso, ladder=[{"to": ["ntfy"]}])
    phone = turn_on(signed_in_client(sayso), push_service)
    sayso.ask("Deploy?")
    first = phone.got("Deploy?")

    set_policy(sayso, ladder=[{"to": ["ntfy"]}, {"after_seconds": 5 * MINUTE, "to": [OWNERS]}])
    sayso.ask("Restart?")
    later(sayso, 4 * MINUTE)
    assert phone.pushes[-1] is first
    later(sayso, MINUTE)
    phone.got("Restart?")


def test_an_unknown_push_service_is_refused_and_so_is_one_that_is_no_longer_listed(
    sayso, browser, phone, push_service
):
    del sayso.settings["WEBPUSH_HOSTS"]
    sayso.restart()
    refused = offer(browser, phone.as_json())
    assert (refused.status_code, "WEBPUSH_HOSTS" in refused.text) == (422, True)
    sayso.ask("Deploy?")
    eventually(lambda: "WEBPUSH_HOSTS" in (destinations(sayso)[OWNERS]["problem"] or ""))
    assert len(push_service.requests) == 1  # the test notification


@pytest.mark.parametrize("engine", ["postgres"])
def test_replicas_share_the_key_and_another_server_has_its_own(sayso, browser, phone, start):
    replica = start(**sayso.shared_settings)
    assert server_key(signed_in_client(replica)) == phone.server_key != server_key(signed_in_client(start()))
    sayso.stop()
    replica.ask("Deploy?")
    phone.got("Deploy?")


def test_a_change_of_the_secret_key_keeps_the_key_and_signs_the_devices_out(
    sayso, phone, capsys, monkeypatch
):
    sayso.stop()
    monkeypatch.setenv("SAYSO_DATA_DIR", sayso.settings["SAYSO_DATA_DIR"])
    assert run(capsys, "rotate-key", "--secret").status == 0
    sayso.start()
    assert (server_key(signed_in_client(sayso)), destinations(sayso)) == (phone.server_key, {})
