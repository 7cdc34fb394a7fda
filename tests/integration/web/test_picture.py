"""A wake's picture, small and zoomed."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.integration.web.steps import picture, sign_in
from tests.support.browser import press
from tests.support.kinds import FORM
from tests.support.pictures import drawing

in_both_browsers = pytest.mark.browsers("chromium", "firefox")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_black_or_white_ink_on_a_transparent_ground_can_be_read_small_and_zoomed(sayso, devices, scheme):
    def contrast(image):
        shot = Image.open(io.BytesIO(image.screenshot())).convert("L")
        darkest, lightest = shot.crop((shot.width // 2, 0, shot.width // 2 + 1, shot.height)).getextrema()
        return lightest - darkest

    phone = sign_in(devices.new(color_scheme=scheme), sayso)
    for ink in ("black", "white"):
        phone.goto(sayso.ask(f"What does the {ink} say?", image=drawing(ink))["room_url"])
        assert contrast(phone.get_by_role("img", name="picture")) == 255
        phone.get_by_role("link", name="Zoom").tap()
        assert contrast(phone.get_by_role("dialog").get_by_role("img")) == 255


@pytest.fixture
def zoomed(sayso, phone):
    """The zoom of a wake that was opened from the History page, and has a half-written reply."""
    sayso.ask("What does it say?", image=picture())
    phone.reload()
    phone.get_by_role("link", name="What does it say?").tap()
    phone.get_by_label("Reply").fill("W7")
    phone.get_by_role("link", name="Zoom").tap()
    expect(phone.get_by_role("dialog")).to_be_visible()
    return phone.get_by_role("dialog")


@in_both_browsers
def test_back_closes_the_zoom_and_keeps_what_was_typed(phone, zoomed):
    phone.go_back()
    expect(zoomed).to_be_hidden()
    expect(phone.get_by_label("Reply")).to_have_value("W7")
    phone.go_back()
    expect(phone.get_by_role("heading", level=1)).to_have_text("History")


@in_both_browsers
def test_close_and_escape_leave_no_step_to_go_back_through(phone, zoomed):
    phone.get_by_role("button", name="Close").tap()
    phone.wait_for_function("() => !history.state?.zoomed")
    phone.get_by_role("link", name="Zoom").tap()
    phone.keyboard.press("Escape")
    phone.wait_for_function("() => !history.state?.zoomed")
    expect(zoomed).to_be_hidden()
    expect(phone.get_by_label("Reply")).to_have_value("W7")
    phone.go_back()
    expect(phone.get_by_role("heading", level=1)).to_have_text("History")


def test_it_still_zooms_after_an_answer_was_refused(sayso, phone):
    phone.goto(sayso.ask("How?", form=FORM, image=picture())["room_url"])
    press(phone, "Send")
    expect(phone.get_by_role("alert")).to_contain_text("Nothing was sent")
    phone.get_by_role("link", name="Zoom").tap()
    expect(phone.get_by_role("dialog")).to_be_visible()
