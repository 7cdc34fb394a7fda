"""A link, a key or a code says whose it is, and only what can be done is offered."""

import pytest
from playwright.sync_api import expect

from sayso.core.limits import DAY
from tests.integration.web.steps import sign_in, sign_in_link, signed_in_client
from tests.support.browser import press, unfold
from tests.support.harness import ok
from tests.support.steps import add_person


def link_for(sayso, person):
    return ok(sayso.owner.post("/api/sign-in-links", params={"person_id": person["id"]}))["url"]


def link_account(sayso, person_id, user_id, channel="telegram"):
    return sayso.owner.post(
        f"/api/people/{person_id}/accounts", json={"channel": channel, "user_id": user_id}
    )


def signed_in_as(page, sayso):
    page.goto(f"{sayso.url}/settings/account")
    return page.get_by_role("heading", name="Signed in as").text_content().removeprefix("Signed in as ")


def test_all_that_is_revealed_names_its_person(start, telegram, devices):
    sayso = start(telegram)
    phone = sign_in(devices.new(), sayso)
    phone.goto(f"{sayso.url}/settings/people")
    title = phone.locator("#revealed")
    phone.get_by_label("Name", exact=True).fill("<b>Sam")
    press(phone, "Add")
    expect(title).to_have_text("Sign-in link for <b>Sam")
    assert "sayso_key_" not in phone.content()
    press(phone, "Sign-in link : Owner")
    expect(title).to_have_text("Your own sign-in link, as Owner")
    press(phone, "Link a chat account : <b>Sam")
    expect(title).to_have_text("Linking code for <b>Sam")
    unfold(phone, "Make a new key… <b>Sam")
    press(phone, "Make a new key")
    expect(title).to_have_text("New key for <b>Sam")


def test_the_api_and_the_bot_name_the_person_of_a_link(start, telegram):
    sayso = start(telegram)
    sam = add_person(sayso, "Sam")
    made = ok(sayso.owner.post("/api/sign-in-links", params={"person_id": sam["id"]}))
    assert (made["person_id"], made["name"]) == (sam["id"], "Sam")
    ok(link_account(sayso, sam["id"], telegram.stranger))
    telegram.type("/login", user=telegram.stranger, chat=telegram.stranger)
    assert "To sign in as Sam:" in telegram.said("/sign-in/").text


def test_an_owner_who_opens_a_colleagues_link_stays_the_owner_unless_they_choose(sayso, phone):
    link = link_for(sayso, add_person(sayso, "Sam"))
    phone.goto(link)
    expect(phone.get_by_role("heading")).to_have_text("This link is Sam’s")
    phone.get_by_role("link", name="Stay signed in as Owner").tap()
    expect(phone.get_by_role("heading")).to_have_text("Nothing is waiting")
    assert signed_in_as(phone, sayso) == "Owner"

    phone.goto(link)
    press(phone, "Sign in as Sam instead")
    assert signed_in_as(phone, sayso) == "Sam"


def test_without_scripts_a_link_says_that_it_signs_the_present_person_out(sayso, devices):
    link, phone = link_for(sayso, add_person(sayso, "Sam")), devices.new(java_script_enabled=False)
    phone.goto(link)
    expect(phone.get_by_role("main")).to_contain_text("as Sam on this device, as a member")
    expect(phone.get_by_text("is signed out")).to_have_count(0)
    sign_in(phone, sayso).goto(link)
    expect(phone.get_by_text("is signed out")).to_be_visible()


def test_a_colleagues_used_link_does_not_lead_into_the_owners_inbox(sayso, phone):
    link = link_for(sayso, add_person(sayso, "Sam"))
    sayso.client().post(link)
    phone.goto(link)
    expect(phone.get_by_text("This browser is signed in as Owner")).to_be_visible()
    expect(phone.get_by_text("It was made for Sam")).to_be_visible()


def test_an_owner_who_sends_a_colleagues_code_keeps_their_account_and_the_code_still_works(start, telegram):
    sayso = start(telegram)
    sam = add_person(sayso, "Sam")
    ok(link_account(sayso, "person_owner", telegram.owner))
    code = ok(sayso.owner.post(f"/api/people/{sam['id']}/code"))["code"]
    telegram.type(code, user=telegram.owner, chat=telegram.owner)
    telegram.told("That code is for Sam, and this account is Owner’s")
    telegram.type(code, user=telegram.stranger, chat=telegram.stranger)
    telegram.told("now count as Sam’s")
    assert [len(each["accounts"]) for each in ok(sayso.owner.get("/api/people"))["people"]] == [1, 1]


@pytest.mark.parametrize("ending", ["used", "expired"])
def test_the_holder_of_a_dead_link_is_told_what_they_can_do(start, telegram, ending):
    sayso = start(telegram)
    sam, kim = add_person(sayso, "Sam"), add_person(sayso, "Kim")
    ok(link_account(sayso, kim["id"], "77"))
    links = [sign_in_link(sayso), link_for(sayso, sam), link_for(sayso, kim)]
    if ending == "used":
        assert [sayso.client().post(link).status_code for link in links] == [303] * 3
    else:
        sayso.advance(7 * DAY)

    def advice(page):
        return [each for each in ("sayso login", "Ask the owner", "/login") if each in page.text]

    expected = [["sayso login"], ["Ask the owner"], ["Ask the owner", "/login"]]
    assert [advice(sayso.nobody.get(link)) for link in links] == expected
    assert [advice(sayso.nobody.post("/sign-in", data={"key": link})) for link in links] == expected


@pytest.mark.parametrize("with_a_bot", [False, True])
def test_what_needs_a_bot_is_offered_only_with_one(start, ntfy, pager, telegram, with_a_bot):
    sayso = start(ntfy, pager, *([telegram] if with_a_bot else []))
    owner = signed_in_client(sayso)
    people, account = owner.get("/settings/people").text, owner.get("/settings/account").text
    offers = ["Link a chat" in people, "by its id" in people, "chat account" in account]
    assert [*offers, "/login" in sayso.nobody.get("/").text] == [with_a_bot] * 4
    assert 'value="ntfy"' not in people
    assert link_account(sayso, "person_owner", "77", "ntfy").status_code == 422
