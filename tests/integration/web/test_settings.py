"""People, destinations, tokens and retention, and who may see them."""

import re

import pytest
from playwright.sync_api import expect

from tests.integration.web.steps import COMMAND, enter, picture, sign_in, sign_in_link, signed_in_client
from tests.support.browser import press, unfold
from tests.support.fakes.telegram import FakeTelegram
from tests.support.harness import ok
from tests.support.steps import add_person, listed
from tests.support.waiting import eventually

OWNERS_PAGES = ("policy", "people", "destinations", "tokens", "retention", "activity")


@pytest.fixture
def sayso(start, telegram):
    return start(telegram)


def test_a_person_is_added_linked_renamed_and_removed(sayso, telegram, phone):
    phone.goto(f"{sayso.url}/settings/people")
    phone.get_by_label("Name", exact=True).fill("Sam")
    press(phone, "Add")
    link, sam = phone.locator("#secret").text_content(), sayso.client()
    enter(sam, sam.post(link))
    phone.reload()
    assert link not in phone.content()
    expect(phone.get_by_role("heading", name="Sam")).to_have_count(1)

    press(phone, "Link a chat account : Sam")
    telegram.type(phone.locator("#secret").text_content(), user=telegram.stranger, chat=telegram.stranger)
    telegram.settle()
    phone.reload()
    expect(phone.get_by_text("on Telegram (2002)")).to_be_visible()
    press(phone, "Unlink")
    expect(phone.get_by_text("on Telegram (2002)")).to_have_count(0)

    unfold(phone, "Rename… Sam")
    phone.get_by_label("The name on cards").last.fill("Samira")
    press(phone, "Rename")
    unfold(phone, "Remove… Samira")
    press(phone, "Remove")
    assert sam.get("/history").status_code == 401
    phone.get_by_role("link", name="Activity").tap()
    expect(phone.get_by_role("listitem").first).to_contain_text(
        "Owner removed the person “Samira” · on the web page"
    )


def test_a_token_is_shown_once_copied_and_revoked(sayso, devices):
    phone = sign_in(devices.new(permissions=["clipboard-read", "clipboard-write"]), sayso)
    phone.goto(f"{sayso.url}/settings/tokens")
    phone.get_by_label("Name").fill("nightly")
    phone.get_by_label("Lowest severity").select_option("High or above")
    press(phone, "Make a token")
    phone.get_by_role("button", name="Copy").tap()
    expect(phone.get_by_role("button", name="Copied")).to_be_visible()
    agent, ask = (
        sayso.client(phone.evaluate("navigator.clipboard.readText()")),
        {"question": "?", "wait_seconds": 0},
    )
    assert ok(agent.post("/api/wake", json=ask))["request"]["severity"] == "high"
    unfold(phone, "Revoke… nightly")
    press(phone, "Revoke")
    expect(phone.locator("#secret")).to_have_count(0)
    assert agent.post("/api/wake", json=ask).status_code == 401


def test_a_destination_is_added_tested_and_shows_its_trouble(sayso, telegram, phone):
    phone.goto(f"{sayso.url}/settings/destinations")
    phone.get_by_label("Name").fill("on-call")
    phone.get_by_label("Address").fill(" 3003 ")
    press(phone, "Add")
    on_call = phone.get_by_role("listitem").filter(has_text="on-call")
    expect(on_call).to_contain_text("Not tried yet")
    press(phone, "Send a test message : on-call")
    expect(on_call).to_contain_text(re.compile(r"Working\s+as of \d\d:\d\d"))
    assert telegram.said("This is a test from Sayso").address == "3003"

    telegram.refusals["sendMessage"] = (403, "Forbidden: bot was blocked by the user")
    press(phone, "Send a test message : on-call")
    expect(on_call).to_contain_text(re.compile(r"Not working\s+as of \d\d:\d\d.*blocked", re.DOTALL))
    unfold(phone, "Remove… on-call")
    press(phone, "Remove")
    expect(phone.get_by_role("heading", name="on-call")).to_have_count(0)


def test_retention_wants_a_unit_and_a_blank_keeps_for_good(sayso):
    owner = signed_in_client(sayso)
    bare = owner.post("/settings/retention", data={"do": "save", "wakes_seconds": "30"})
    assert (bare.status_code, "Add a unit, as in 30 days" in bare.text) == (422, True)
    saved = owner.post("/settings/retention", data={"do": "save", "wakes_seconds": "90 days"})
    assert "Pictures are kept for good. Ended wakes are removed 90 days after the end." in saved.text


def test_every_wrong_field_is_marked_and_the_banner_leads_to_it(sayso, phone):
    phone.goto(f"{sayso.url}/settings/retention")
    pictures, wakes = phone.get_by_label("Keep pictures for"), phone.get_by_label("Keep ended wakes for")
    pictures.fill("24")
    wakes.fill("11 years")
    press(phone, "Save")
    expect(pictures).to_be_focused()
    expect(pictures).to_have_value("24")
    expect(pictures).to_have_accessible_description("Add a unit, as in 24 days or 24 months.")
    expect(wakes).to_have_accessible_description("At most 10 years.")
    expect(wakes).to_have_attribute("aria-invalid", "true")
    phone.get_by_role("alert").get_by_role("link", name="Keep ended wakes for").tap()
    expect(wakes).to_be_focused()
    refused = sayso.owner.put("/api/retention", json={"wakes_seconds": "11 years"})
    assert refused.json()["error"]["message"] == "wakes_seconds: must be at most 10 years"


@pytest.mark.parametrize(
    ("typed", "days"), [("6 months", 180), (" 2 Weeks", 14), ("1 year", 365), ("forever", 0)]
)
def test_retention_takes_long_periods(sayso, typed, days):
    signed_in_client(sayso).post("/settings/retention", data={"do": "save", "wakes_seconds": typed})
    assert ok(sayso.owner.get("/api/retention"))["wakes_seconds"] == days * 86_400


@pytest.mark.parametrize("typed", ["6m", "6 M", "1y 6m", "half a year"])
def test_retention_refuses_what_is_ambiguous_and_suggests_no_minutes(sayso, typed):
    page = signed_in_client(sayso).post("/settings/retention", data={"do": "save", "wakes_seconds": typed})
    reply = sayso.owner.put("/api/retention", json={"wakes_seconds": typed})
    assert (page.status_code, reply.status_code) == (422, 422)
    assert "6 months" in reply.text and "10m" not in reply.text


def test_retention_shows_how_much_would_go_before_it_goes(sayso, phone):
    for fields in ({}, {"image": picture()}):
        sayso.answer(sayso.ask("Old?", **fields), "done")
    sayso.advance(10 * 86_400)
    sayso.answer(sayso.ask("New?"), "done")
    phone.goto(f"{sayso.url}/settings/retention")
    phone.get_by_label("Keep ended wakes for").fill("1 week")
    press(phone, "Save")
    expect(phone.get_by_role("alert")).to_contain_text("would remove 2 ended wakes and 1 picture now")
    assert ok(sayso.owner.get("/api/retention"))["wakes_seconds"] == 0

    press(phone, "Remove them")
    eventually(lambda: len(listed(sayso)) == 1)


@pytest.mark.parametrize("action", ["Make a new key", "Sign out everywhere"])
def test_the_devices_are_listed_and_all_the_others_can_be_signed_out(sayso, phone, action):
    laptop, unused_link = sayso.client(), sign_in_link(sayso)
    firefox = {"user-agent": "Mozilla/5.0 (Windows NT 10.0; rv:140.0) Gecko/20100101 Firefox/140.0"}
    enter(laptop, laptop.post(sign_in_link(sayso), headers=firefox))
    phone.goto(f"{sayso.url}/settings/account")
    devices = phone.get_by_role("region", name="Devices").get_by_role("listitem")
    expect(devices).to_contain_text(["Firefox on Windows, from 127.0.0.1", "This one"])

    unfold(phone, action)
    press(phone, action)
    expect(devices).to_contain_text(["This one"])
    assert (laptop.get("/history").status_code, sayso.client().post(unused_link).status_code) == (401, 401)
    assert len(ok(sayso.owner.get("/api/people/person_owner/devices"))["devices"]) == 1


def test_remove_says_which_destinations_go_and_which_stay(start, ntfy, devices):
    sayso = start(ntfy)
    add_person(sayso, "Sam")
    phone = sign_in(devices.new(), sayso)
    phone.goto(f"{sayso.url}/settings/destinations")
    phone.get_by_label("Name").fill("pocket")
    phone.get_by_label("Address").fill("a-topic-of-their-own")
    phone.get_by_label("Belongs to").last.select_option(label="Sam")
    press(phone, "Add")
    phone.goto(f"{sayso.url}/settings/people")
    unfold(phone, "Remove")
    expect(
        phone.get_by_text(re.compile("So do these destinations: pocket. These stay.*: ntfy"))
    ).to_be_visible()
    press(phone, "Remove")
    assert [each["name"] for each in ok(sayso.owner.get("/api/destinations"))["destinations"]] == ["ntfy"]


def test_a_member_manages_only_their_own_account(sayso):
    person = add_person(sayso, "Sam")
    sam = signed_in_client(sayso, person["key"])
    assert "Signed in as <bdi>Sam" in sam.get("/settings", follow_redirects=True).text
    for page in OWNERS_PAGES:
        assert sam.get(f"/settings/{page}").status_code == 403
        assert sam.post(f"/settings/{page}", data={"do": "add", "name": "x"}).status_code == 403
    for action in ("sign_in_link", "new_key", "link_code"):
        assert sam.post("/settings/account", data={"do": action, "id": "person_owner"}).status_code == 403
        assert sam.post("/settings/account", data={"do": action, "id": person["id"]}).status_code == 200
    assert sayso.client(person["key"]).get("/api/wakes").status_code == 401


def test_another_workspace_sees_and_changes_nothing(start):
    with FakeTelegram(chat=FakeTelegram.owner) as telegram:
        sayso = start(telegram)
        offer = ok(sayso.nobody.post("/api/pair", json={}))
        for text in (f"/start {offer['bind_token']}", "/login"):
            telegram.type(text, user=telegram.stranger, chat=telegram.stranger)
        other = sayso.client()
        enter(other, other.post(telegram.said("/sign-in/").text.split()[-1]))
        ok(
            sayso.client(offer["mcp_token"]).post(
                "/api/wake", json={"question": "Theirs?", "wait_seconds": 0}
            )
        )

        person, token = (
            add_person(sayso, "Private"),
            ok(sayso.owner.post("/api/tokens", json={"name": "Private"})),
        )
        sayso.answer(sayso.ask("Private?", agent_name="Private", command=COMMAND), "approve", grant=True)
        wake, owner = sayso.ask("Private?", image=picture()), signed_in_client(sayso)

        lists = ["/", "/history", "/history.csv", "/history.jsonl"]
        assert all(
            "Theirs?" in other.get(path).text and "Theirs?" not in owner.get(path).text for path in lists
        )
        for path in [*lists, *(f"/settings/{page}" for page in (*OWNERS_PAGES, "grants"))]:
            assert "Private" not in other.get(path).raise_for_status().text
        for part in ("", "/picture", "/live"):
            assert other.get(wake["room_url"] + part).status_code == 404
        for form in ({"choice": 1}, {"do": "ack"}, {"do": "dismiss"}):
            assert other.post(wake["room_url"], data=form).status_code == 404

        def first_id(page):
            return re.search(r'name="id" value="(.+?)"', owner.get(f"/settings/{page}").text)[1]

        for page, action, thing in [
            ("people", "sign_in_link", person["id"]),
            ("people", "remove", person["id"]),
            ("tokens", "revoke", token["id"]),
            ("grants", "revoke", first_id("grants")),
            ("destinations", "test", first_id("destinations")),
        ]:
            assert other.post(f"/settings/{page}", data={"do": action, "id": thing}).status_code == 404
        assert sayso.get(wake)["status"] == "pending"
        sayso.stop()
