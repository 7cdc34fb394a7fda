"""Muting and dismissing from the page, and how a held wake looks."""

from playwright.sync_api import expect

from tests.integration.web.steps import address, sign_in_link
from tests.support.browser import press, unfold
from tests.support.harness import ok
from tests.support.steps import later, listed, set_policy, settle


def test_a_muted_wake_looks_held_until_the_mute_is_ended(start, devices, telegram):
    sayso, page = start(telegram), devices.new()
    page.goto(sign_in_link(sayso))
    press(page, "Sign in")
    press(page, "Mute for an hour")
    expect(page.get_by_text("Muted until")).to_be_visible()
    wake = sayso.ask("Deploy?")
    expect(page.get_by_text("Held by the mute until")).to_be_visible()
    expect(page.get_by_text("left, then")).to_have_count(0)

    page.get_by_role("link", name="Deploy?").click()
    expect(page.get_by_text("Nobody is rung yet")).to_be_visible()
    page.goto(address(sayso))
    press(page, "Unmute")
    telegram.card("Deploy?")
    page.goto(wake["room_url"])
    expect(page.get_by_role("timer")).to_be_visible()
    unfold(page, "Timeline")
    expect(page.get_by_text("Held by the mute, until")).to_be_visible()


def test_the_inbox_dismisses_a_flood_and_spares_the_others(sayso, phone):
    for number in range(12):
        sayso.ask(f"{number}?", agent_name="<b>loop</b>")
    sayso.ask("Mine?")
    phone.goto(address(sayso))
    unfold(phone, "Many are from <b>loop</b>")
    sayso.ask("One more?", agent_name="<b>loop</b>")
    expect(phone.get_by_role("heading", name="14 waiting")).to_be_visible()
    press(phone, "Dismiss them all")
    assert [wake["request"]["question"] for wake in listed(sayso, status="open")] == ["Mine?"]


def test_a_wakes_page_dismisses_all_of_its_conversation(sayso, phone):
    wakes = [sayso.ask(f"{number}?", conversation={"id": name}) for number, name in enumerate("aab")]
    phone.goto(wakes[0]["room_url"])
    unfold(phone, "Dismiss without answering")
    press(phone, "Dismiss all from this conversation")
    assert [sayso.get(wake)["status"] for wake in wakes] == ["cancelled", "cancelled", "pending"]


def test_history_tells_nobody_was_rung_from_nobody_answered(start, devices, telegram):
    sayso, page = start(telegram), devices.new()
    sayso.ask("Heard?", timeout_seconds=600)
    settle(sayso)
    ok(sayso.owner.put("/api/mute", json={"seconds": 3600}))
    sayso.ask("Never rang?", timeout_seconds=600)
    later(sayso, 600)
    page.goto(sign_in_link(sayso))
    press(page, "Sign in")
    page.goto(f"{address(sayso)}/history")
    expect(page.get_by_role("region", name="Nobody was rung").get_by_role("link")).to_have_text(
        ["Never rang?"]
    )
    expect(page.get_by_role("region", name="Nobody answered").get_by_role("link")).to_have_text(["Heard?"])


def test_quiet_hours_take_the_zone_of_the_browser_that_the_owner_signed_in_with(sayso, devices):
    page = devices.new(timezone_id="Pacific/Auckland")
    page.goto(sign_in_link(sayso))
    press(page, "Sign in")
    saved = set_policy(sayso, quiet_hours={"from": "22:00", "to": "07:00"})
    assert saved["quiet_hours"]["zone"] == "Pacific/Auckland"
