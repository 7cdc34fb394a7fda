"""Open pages follow what happens elsewhere."""

import re

import pytest
from playwright.sync_api import expect

from tests.integration.web.steps import sign_in
from tests.support.browser import press
from tests.support.harness import ok
from tests.support.steps import add_person

pytestmark = pytest.mark.browsers("chromium", "firefox")


def test_the_inbox_follows_its_wakes_with_the_most_severe_first_and_keeps_the_focus(sayso, phone):
    phone.goto(sayso.url)
    severe = sayso.ask("Fail over?", severity="critical")
    phone.get_by_role("link", name="Fail over?").focus()
    sayso.ask("Rename the branch?", severity="low")
    expect(phone.locator(".question")).to_have_text(["Fail over?", "Rename the branch?"])
    expect(phone.get_by_role("link", name="Fail over?")).to_be_focused()
    expect(phone).to_have_title("(2) Inbox · Sayso")
    expect(phone.get_by_role("status")).to_have_text("2 waiting for you")
    sayso.answer(severe, "done")
    expect(phone.locator(".question")).to_have_text(["Rename the branch?"])


def test_an_answer_in_a_chat_takes_the_buttons_off_the_page_and_the_other_way_round(start, telegram, devices):
    sayso = start(telegram)
    phone = sign_in(devices.new(), sayso)
    phone.goto(sayso.ask("Deploy?", confirm=True)["room_url"])
    telegram.tap(telegram.card("Deploy?"), "Reject")
    expect(phone.get_by_role("status")).to_contain_text("Rejected by Olive on Telegram")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Deploy?")
    expect(phone.get_by_role("button", name="Approve")).to_have_count(0)

    phone.goto(sayso.ask("Restart?", confirm=True)["room_url"])
    telegram.card("Restart?")
    press(phone, "Approve")
    assert telegram.said("Approved by Owner on the web page").buttons == {}


def test_a_page_and_its_half_written_note_outlast_a_restart(sayso, phone):
    wake = sayso.ask("Deploy?", confirm=True)
    phone.goto(wake["room_url"])
    phone.get_by_label("Note").fill("after the backup")
    sayso.stop()
    expect(phone.get_by_text("No connection")).to_be_visible()
    sayso.start()
    ok(sayso.owner.post(f"/api/wakes/{wake['wake_id']}/ack"))
    expect(phone.locator("#progress")).to_contain_text("Owner is looking")
    expect(phone.get_by_text("No connection")).to_be_hidden()
    press(phone, "Approve")
    assert sayso.get(wake)["note"] == "after the backup"


def test_the_countdown_runs_whatever_the_phones_clock_says(sayso, phone):
    phone.clock.install(time="2001-01-01")
    phone.goto(sayso.ask("Deploy?", timeout_seconds="2h 30m")["room_url"])
    phone.clock.fast_forward("01:00:30")
    expect(phone.get_by_role("timer")).to_contain_text(re.compile(r"1 h 2\d min left"))


def test_a_removed_person_loses_the_open_page(sayso, devices):
    sam = add_person(sayso, "Sam")
    phone = sign_in(devices.new(), sayso, sam["key"])
    phone.goto(sayso.url)
    ok(sayso.owner.delete(f"/api/people/{sam['id']}"))
    sayso.ask("Deploy?")
    expect(phone.get_by_role("heading")).to_have_text("Sign in to Sayso")


def test_the_empty_inbox_offers_a_test_question(sayso, phone):
    phone.goto(sayso.url)
    press(phone, "Send me a test question")
    press(phone, "Yes, it works")
    phone.get_by_role("link", name="Back to the inbox").tap()
    expect(phone.get_by_role("heading")).to_have_text("Nothing is waiting")


@pytest.mark.parametrize("path", ["/agents", "/history", "/settings/tokens", "/wakes/{wake_id}"])
def test_every_signed_in_page_counts_the_open_wakes_in_its_title(sayso, phone, path):
    first = sayso.ask("(7) Deploy?")
    phone.goto(sayso.url + path.format(**first))
    plain = phone.title().removeprefix("(1) ")
    second = sayso.ask("Restart?")
    expect(phone).to_have_title(f"(2) {plain}")
    sayso.answer(first, "done")
    expect(phone).to_have_title(f"(1) {plain}")
    sayso.answer(second, "done")
    expect(phone).to_have_title(plain)
