"""A refused form of People or Destinations keeps what was typed, and says what is wrong beside it."""

import pytest
from playwright.sync_api import expect

from tests.integration.web.steps import sign_in
from tests.support.browser import press, unfold
from tests.support.harness import ok
from tests.support.steps import add_person


@pytest.fixture
def sayso(start, telegram, ntfy):
    return start(telegram, ntfy)


@pytest.fixture
def phone(devices, sayso):
    """Without scripts, so that only the server can have kept anything."""
    page = sign_in(devices.new(java_script_enabled=False), sayso)
    page.get_by_role("link", name="Settings").tap()
    return page


def is_marked(field, value, words):
    expect(field).to_be_focused()
    expect(field).to_have_value(value)
    expect(field).to_have_accessible_description(words)


def test_a_destination_is_mended_field_by_field(sayso, phone):
    sam, kim = add_person(sayso, "Sam"), add_person(sayso, "Kim")
    phone.get_by_role("link", name="Destinations").tap()
    name, address = phone.get_by_label("Name"), phone.get_by_label("Address")
    whose = phone.get_by_label("Belongs to").last
    name.fill("telegram")
    phone.get_by_label("Channel", exact=True).select_option("ntfy")
    address.fill('a "topic" <b>')
    whose.select_option(label="Sam")
    press(phone, "Add")
    rule = "This must be a topic on the server of NTFY_URL: up to 64 letters, digits, - and _."
    is_marked(address, 'a "topic" <b>', rule)

    address.fill("a-topic")
    press(phone, "Add")
    is_marked(name, "telegram", "Another destination already has that name.")
    expect(whose).to_have_value(sam["id"])

    name.fill("pocket")
    ok(sayso.owner.delete(f"/api/people/{sam['id']}"))
    press(phone, "Add")
    is_marked(whose, "", "There is no such person.")

    whose.select_option(label="Kim")
    press(phone, "Add")
    added = ok(sayso.owner.get("/api/destinations"))["destinations"]
    assert ("pocket", "ntfy", kim["id"]) in [
        (each["name"], each["channel"], each["person_id"]) for each in added
    ]
    expect(address).to_have_value("")


def test_only_the_form_that_was_sent_is_unfolded_and_marked(sayso, phone):
    add_person(sayso, "Sam")
    phone.get_by_role("link", name="People").tap()
    taken = "Another person has that name, and a receipt must say which of them decided."
    new_name, names = phone.get_by_label("Name", exact=True), phone.get_by_label("The name on cards")
    new_name.fill("sam")
    press(phone, "Add")
    is_marked(new_name, "sam", taken)

    unfold(phone, "Rename… Sam")
    names.last.fill("owner")
    press(phone, "Rename")
    is_marked(names.last, "owner", taken)
    expect(names.first).to_be_hidden()
    expect(names.first).to_have_value("Owner")

    unfold(phone, "Link an account by its id… Sam")
    phone.get_by_label("User id").last.fill("  ")
    phone.get_by_label("User id").last.press("Enter")
    is_marked(phone.get_by_label("User id").last, "  ", "This must not be blank.")
