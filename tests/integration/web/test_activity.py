"""Activity: from what to what each setting changed, and what was deleted."""

import re

import pytest
from playwright.sync_api import expect

from sayso.core.limits import DAY, HOUR
from sayso.relay import activity
from tests.integration.web.steps import COMMAND, activity_lines, enter, picture, sign_in, signed_in_client
from tests.support.fakes.telegram import FakeTelegram
from tests.support.harness import ok
from tests.support.ringing import turn_on
from tests.support.steps import add_person, linking_code, listed, path, set_policy
from tests.support.waiting import eventually

API = " · through the API"


def reader(sayso):
    """A function that gives the lines which are new since it was last called."""
    owner = signed_in_client(sayso)
    seen = activity_lines(owner)

    def new():
        fresh = activity_lines(owner)[len(seen) :]
        seen.extend(fresh)
        return fresh

    return new


def test_a_policy_change_says_from_what_to_what(sayso, phone):
    set_policy(sayso, timeout_seconds="2h", remind_every_seconds=0)
    phone.goto(f"{sayso.url}/settings/activity")
    newest = phone.get_by_role("listitem").first
    expect(newest).to_contain_text("Owner changed the policy" + API)
    expect(newest.get_by_role("term")).to_have_text(["Was", "Now"] * 2)
    expect(newest.get_by_role("definition")).to_contain_text(["every 10 min", "No reminder", "24 h", "2 h"])


def test_each_term_of_the_policy_shows_when_it_alone_changes(start, telegram, subtests):
    sayso = start(telegram)
    add_person(sayso, "Sam")
    new, policy, night = reader(sayso), {}, {"from": "22:00", "to": "07:00", "zone": "Europe/Berlin"}
    for change, now in [
        ({"threshold": "high"}, "high"),
        ({"on_timeout": "pause"}, "keeps waiting"),
        ({"quorum": 2}, "2 people"),
        ({"ladder": [{"to": ["telegram"]}]}, "“telegram”"),
        ({"quiet_hours": night}, "22:00"),
        ({"quiet_hours": night | {"except_from": "high"}}, "unless it is of high"),
        ({"quiet_hours": None}, "any hour"),
    ]:
        with subtests.test(**change):
            set_policy(sayso, **(policy := policy | change))
            [line] = new()
            assert line.count(" Was ") == 1 and now in line.partition(" Now ")[2]


def test_only_the_rules_that_changed_are_told(sayso):
    def rule(domain, timeout="1h"):
        return {"when": {"domain": domain}, "set": {"timeout_seconds": timeout}}

    def after(*rules):
        set_policy(sayso, rules=rules)
        [line] = new()
        return re.findall(r"(\w+) Rule (\d)\. .*?“(\w+)”.*?(\d) h", line)

    new, a, b, c = reader(sayso), rule("a"), rule("b"), rule("c")
    assert after(b, c) == [("Added", "1", "b", "1"), ("Added", "2", "c", "1")]
    assert after(a, b, c) == [("Added", "1", "a", "1")]
    assert after(c, a, b) == [("Was", "3", "c", "1"), ("Now", "1", "c", "1")]
    assert after(c, rule("a", "2h"), b) == [("Was", "2", "a", "1"), ("Now", "2", "a", "2")]
    assert after(c, rule("z", "2h"), b) == [("Was", "2", "a", "2"), ("Now", "2", "z", "2")]
    assert after(c, b) == [("Removed", "2", "z", "2")]
    set_policy(sayso, rules=[c, b])
    assert new() == ["Owner saved the policy as it was" + API]


def test_a_past_change_reads_the_same_after_the_servers_defaults_change(sayso):
    set_policy(sayso, timeout_seconds="2h")
    owner = signed_in_client(sayso)
    before = activity_lines(owner)
    sayso.settings["SAYSO_TIMEOUT"] = "7200"
    sayso.restart()
    assert ok(sayso.owner.put("/api/policy", json={}))["timeout_seconds"] == 7200
    assert activity_lines(owner)[:-1] == before


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_retention_says_what_it_removed_in_one_line_a_day(sayso):
    def removals():
        return [
            re.sub(" since .*", "", line)
            for line in activity_lines(owner)
            if line.startswith("Retention removed")
        ]

    def end_a_wake(question, **fields):
        sayso.answer(sayso.ask(question, **fields), "done")

    owner = signed_in_client(sayso)
    ok(sayso.owner.put("/api/retention", json={"wakes_seconds": "1h", "pictures_seconds": 0}))
    assert activity_lines(owner)[-1] == (
        f"Owner changed the retention{API} "
        "Was Pictures are removed 30 days after the end. Now Pictures are kept for good. "
        "Was Ended wakes are kept for good. Now Ended wakes are removed 1 h after the end."
    )
    end_a_wake("First?", image=picture())
    end_a_wake("Second?", conversation={"id": "c1"})
    sayso.advance(2 * HOUR)
    eventually(lambda: removals() == ["Retention removed 2 wakes, 1 picture and 1 conversation"])
    end_a_wake("Third?")
    sayso.advance(2 * HOUR)
    eventually(lambda: removals() == ["Retention removed 3 wakes, 1 picture and 1 conversation"])
    assert " since " in activity_lines(owner)[-1]
    end_a_wake("Fourth?")
    sayso.advance(DAY)
    eventually(lambda: removals()[1:] == ["Retention removed 1 wake"])

    ok(sayso.owner.put("/api/retention", json={"pictures_seconds": "1h"}))
    end_a_wake("Fifth?", image=picture())
    sayso.advance(2 * HOUR)
    eventually(lambda: removals()[2:] == ["Retention removed 1 picture"])
    assert len(listed(sayso)) == 1


def test_a_person_leaves_a_line_for_all_that_comes_and_goes_with_them(start, telegram, ntfy):
    sayso = start(telegram, ntfy)
    new, sam, topic = reader(sayso), add_person(sayso, "Sam"), "a-topic-of-their-own"
    about_sam, code = f"/api/people/{sam['id']}", linking_code(sayso, sam)
    telegram.type(code, user=telegram.stranger, chat=telegram.stranger)
    telegram.settle()
    link = ok(sayso.owner.post("/api/sign-in-links", params={"person_id": sam["id"]}))["url"]
    ok(sayso.owner.patch(about_sam, json={"name": "Samira"}))
    pocket = ok(
        sayso.owner.post("/api/destinations", json={"name": "pocket", "channel": "ntfy", "address": topic})
    )
    for whose in ("person_owner", sam["id"], sam["id"]):
        ok(sayso.owner.patch(f"/api/destinations/{pocket['id']}", json={"person_id": whose}))
    key = ok(sayso.owner.post(f"{about_sam}/key"))["key"]
    assert [line.removesuffix(API) for line in new()] == [
        "Owner added the person “Sam”",
        "Owner made a code that links a chat account to “Sam”",
        "Sam linked the account 2002 on Telegram to “Sam” · on Telegram",
        "Owner made a sign-in link for “Sam”",
        "Owner renamed a person from “Sam” to “Samira”",
        "Owner added the destination “pocket” on ntfy",
        "Owner changed whose the destination “pocket” is, from nobody in particular to “Owner”",
        "Owner changed whose the destination “pocket” is, from “Owner” to “Samira”",
        "Owner made a new key for “Samira”",
    ]

    wake = sayso.ask("Run?", command={"text": "make clean", "cwd": "/srv/app"})
    ok(sayso.client(key).post(path(wake, "answer"), json={"option_id": "approve", "grant": True}))
    ok(sayso.owner.delete(about_sam))
    assert new() == [
        "Owner removed the destination “pocket” on ntfy, along with its person" + API,
        "Owner unlinked the account 2002 on Telegram from “Samira”, along with its person" + API,
        f"Owner revoked a grant of the token “agent”, along with its person{API} make clean Folder /srv/app",
        "Owner removed the person “Samira”" + API,
    ]
    stored = sayso.owner.get("/api/events").text
    for secret in (topic, code, key, sam["key"], link.rpartition("/")[2], sayso.token, sayso.key):
        assert secret not in stored


def test_what_the_servers_settings_add_and_remove_is_told_once(start, telegram):
    sayso = start(telegram)
    sayso.answer(sayso.ask("Run?", command=COMMAND), "approve", grant=True)
    owner = signed_in_client(sayso)
    assert activity_lines(owner)[:3] == [
        "The setting SAYSO_OWNER_KEY became a key of the owner",
        "The setting API_KEY became the token “agent”",
        "Sayso added the destination “telegram” on Telegram, as the server’s settings say",
    ]
    new = reader(sayso)
    sayso.restart()
    assert new() == []
    sayso.settings["API_KEY"] = "another-token-for-agents"
    sayso.restart()
    assert new() == ["The setting API_KEY was changed, so the token “agent” has a new secret"]

    for name in ("API_KEY", *telegram.settings):
        del sayso.settings[name]
    sayso.restart()
    grant, *others = new()
    assert grant.startswith("Sayso revoked a grant of the token “agent”, along with that token")
    assert others == [
        "The token “agent” was removed, as the setting API_KEY no longer gives it",
        "Sayso removed the destination “telegram” on Telegram, as the server’s settings say",
        "Sayso made the token “agent”, as there was none",
    ]


def test_a_pairing_tells_its_token_its_chat_and_its_name(start):
    with FakeTelegram(chat=FakeTelegram.owner) as telegram:
        sayso = start(telegram)
        offer = ok(sayso.nobody.post("/api/pair", json={"agent_name": "scout"}))
        for text in (f"/start {offer['bind_token']}", "/login"):
            telegram.type(text, user=telegram.stranger, chat=telegram.stranger)
        theirs = sayso.client()
        enter(theirs, theirs.post(telegram.said("/sign-in/").text.split()[-1]))
        assert [line.removesuffix(" · on Telegram") for line in activity_lines(theirs)[:-1]] == [
            "Sayso made the token “scout”, for a pairing",
            "Owner linked the account 2002 on Telegram to “Owner”",
            "Owner renamed a person from “Owner” to “Sam”",
            "Owner added the destination “telegram” on Telegram, for “Sam”",
        ]
        sayso.stop()


def test_the_mute_the_away_switch_tokens_and_signing_out_are_told(sayso):
    new = reader(sayso)
    for seconds in (HOUR, 2 * HOUR, 0):
        ok(sayso.owner.put("/api/mute", json={"seconds": seconds}))
    ok(sayso.owner.put("/api/away", json={"away": True}))
    token = ok(sayso.owner.post("/api/tokens", json={"name": "nightly", "severity_floor": "high"}))
    ok(sayso.owner.delete(f"/api/tokens/{token['id']}"))
    signed_in_client(sayso).post("/sign-out")
    told = [re.sub(r"(tomorrow )?\d\d:\d\d UTC", "T", line).partition(" · ")[0] for line in new()]
    assert told.pop(-2).startswith("Owner signed in: ")
    assert told == [
        "Owner muted all but critical wakes until T",
        "Owner muted all but critical wakes until T, instead of T",
        "Owner ended the mute",
        "Owner switched from “at the keyboard” to “away”",
        "Owner made the token “nightly”, whose wakes are at least high",
        "Owner revoked the token “nightly”",
        "Owner signed out",
    ]


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_older_lines_are_a_page_away(sayso, devices, monkeypatch):
    monkeypatch.setattr(activity, "PAGE", 4)
    phone = sign_in(devices.new(), sayso)
    for name in "abcde":
        add_person(sayso, name)
    phone.goto(f"{sayso.url}/settings/activity")
    expect(phone.get_by_role("listitem")).to_contain_text(["“e”", "“d”", "“c”", "“b”"])
    phone.get_by_role("link", name="Older").tap()
    expect(phone.get_by_role("listitem")).to_contain_text(["“a”", "signed in", "API_KEY", "SAYSO_OWNER_KEY"])
    expect(phone.get_by_role("link", name="Older")).to_have_count(0)

    first = ok(sayso.owner.get("/api/events", params={"cursor": ""}))
    second = ok(sayso.owner.get("/api/events", params={"cursor": first["next_cursor"]}))
    assert (second["events"][0]["detail"], second["next_cursor"]) == ({"name": "a"}, None)
    for cursor in ("soon", "-1", "9" * 30):
        assert sayso.owner.get("/api/events", params={"cursor": cursor}).status_code == 422
        assert signed_in_client(sayso).get("/settings/activity", params={"cursor": cursor}).status_code == 422


def test_a_private_chat_that_goes_to_whoever_answers_there_is_told(start, chat):
    sayso = start(chat)
    chat.type(linking_code(sayso, {"id": "person_owner"}))
    chat.settle()
    new = reader(sayso)
    for question in ("First?", "Second?"):
        wake = sayso.ask(question)
        chat.tap(chat.card(question), "Done")
        sayso.wait(wake)
    assert new() == [
        "Owner changed whose the destination “telegram” is, from nobody in particular to “Owner”, "
        "by answering in that private chat · on Telegram"
    ]


def test_a_device_whose_address_is_gone_is_told(start, push_service):
    sayso = start(push_service)
    phone, new = turn_on(signed_in_client(sayso), push_service), reader(sayso)
    phone.failures = [410]
    sayso.ask("Deploy?")
    assert eventually(new) == [
        "Sayso removed the destination “Chrome on Android (Owner)” on Web Push, "
        "as its address no longer exists"
    ]
