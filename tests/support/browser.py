"""The system's Chromium, as a phone or a desktop. Any script error or blocked resource fails the test."""

import contextlib
import shutil

from playwright.sync_api import expect, sync_playwright

from tests.support.outside import installed, program

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

expect.set_options(timeout=30_000)


@contextlib.contextmanager
def chromium():
    """Every name under `.test` is this machine, and no other name resolves."""
    path = shutil.which("google-chrome") or program("chromium")
    names = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[names, "--no-proxy-server"])


class Devices(contextlib.ExitStack):
    def __init__(self, browser):
        super().__init__()
        self._browser = browser
        self.faults = []

    def new(self, size=PHONE, **options):
        """A page with cookies of its own."""
        context = self.enter_context(
            self._browser.new_context(**{"timezone_id": "Europe/Berlin"} | size | options)
        )
        context.on("weberror", lambda failure: self.faults.append(failure.error.message))
        context.on("console", self._overhear)
        return context.new_page()

    def _overhear(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)


def press(page, name):
    """Press the button with this name, and wait for the page that it leads to."""
    with page.expect_navigation():
        page.get_by_role("button", name=name).filter(visible=True).first.click()


def unfold(page, name):
    page.locator("summary", has_text=name).first.click()


def barriers(page):
    """What axe-core finds under all its rules, and anything that makes the page scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(installed("axe/node_modules/axe-core/axe.min.js").read_text())
    found = page.evaluate(
        """async () => (await axe.run({
            resultTypes: ["violations"], preload: false, rules: {"target-size": {enabled: true}},
        })).violations"""
    )
    too_wide = page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
    return [f"{each['id']}: {node['html']}" for each in found for node in each["nodes"]] + [
        "it scrolls sideways"
    ] * too_wide
