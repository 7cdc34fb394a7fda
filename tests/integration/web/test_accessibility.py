"""The page with a screen reader, a keyboard, or no script."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.integration.web.steps import MIGRATION, sign_in, sign_in_link
from tests.integration.web.tour import every_page
from tests.support.browser import DESKTOP, PHONE, barriers


@pytest.mark.timeout(400)  # it audits every page four times
def test_axe_finds_nothing_on_any_page_at_either_size_in_either_colour(public, pager, telegram, devices):
    sayso, page, found = public(pager, telegram), devices.new(), {}
    for name in every_page(page, sayso, pager):
        for size, scheme in product([DESKTOP, PHONE], ["dark", "light"]):
            page.set_viewport_size(size["viewport"])
            page.emulate_media(color_scheme=scheme)
            # The dark scheme changes nothing but colours.
            found[name, size["viewport"]["width"], scheme] = barriers(page, only_colours=scheme == "dark")
    assert {where: what for where, what in found.items() if what} == {}


def tab_to(page, control):
    for _ in range(20):
        page.keyboard.press("Tab")
        if control.evaluate("control => control === document.activeElement"):
            return expect(control).to_have_css("outline-style", "solid")
    raise AssertionError(f"the keyboard does not reach {control}")


def test_a_keyboard_signs_in_writes_a_note_and_answers(sayso, devices):
    wake, page = sayso.ask(**MIGRATION), devices.new(DESKTOP)
    page.goto(sign_in_link(sayso))
    expect(page.get_by_role("button", name="Sign in")).to_be_focused()
    with page.expect_navigation():
        page.keyboard.press("Enter")
    tab_to(page, page.get_by_role("link", name="Drop users"))
    with page.expect_navigation():
        page.keyboard.press("Enter")

    page.keyboard.press("Enter")  # held a moment too long
    tab_to(page, page.get_by_label("Note"))
    page.keyboard.type("first\nsecond")
    tab_to(page, page.get_by_role("button", name="Drop it now"))
    page.keyboard.press("Space")
    ended = sayso.wait(wake)
    assert (ended["decision"], ended["note"]) == ("drop", "first\nsecond")


def test_a_wake_is_answered_without_script(sayso, devices):
    wake, page = sayso.ask("Deploy?", confirm=True), sign_in(devices.new(java_script_enabled=False), sayso)
    page.get_by_role("link", name="Inbox").press("Enter")
    page.get_by_role("link", name="Deploy?").press("Enter")
    expect(page.get_by_role("timer")).to_contain_text("Then it is rejected")
    page.get_by_role("button", name="Reject").press("Enter")
    assert sayso.wait(wake)["decision"] == "reject"
