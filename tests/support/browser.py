"""The system's Chromium, as a phone or a desktop. Any script error or blocked resource fails the test."""

import contextlib
import shutil

from playwright.sync_api import expect, sync_playwright

from tests.support.outside import installed, program

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# Chromium heeds only the last --disable-features, so this repeats those of Playwright's that matter here.
_DISABLED_FEATURES = [
    *("AimEnabled", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "LensOverlay"),
    *("HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PaintHolding", "PreconnectToSearch", "AvoidCorsURLLoaderRestartOnRedirect"),
    # With these, every new window or page starts renderers that no test uses, at half of a test's cost.
    *("RenderDocument", "SpareRendererForSitePerProcess", "WebUIOmniboxAimPopup", "WebUIOmniboxPopup"),
]

expect.set_options(timeout=30_000)


@contextlib.contextmanager
def chromium():
    """Every name under `.test` is this machine, and no other name resolves."""
    path = shutil.which("google-chrome") or program("chromium")
    names = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [names, "--no-proxy-server", f"--disable-features={','.join(_DISABLED_FEATURES)}"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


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
        context.on("console", self._on_console)
        return context.new_page()

    def _on_console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)


def press(page, name):
    """Press the button with this name, and wait for the page that it leads to."""
    with page.expect_navigation():
        page.get_by_role("button", name=name).filter(visible=True).first.click()


def unfold(page, name):
    page.locator("summary", has_text=name).first.click()


def barriers(page, *, only_colours=False):
    """What axe-core finds under all its rules, and anything that makes the page scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(installed("axe/node_modules/axe-core/axe.min.js").read_text())
    options = {"resultTypes": ["violations"], "preload": False}
    if only_colours:
        options["runOnly"] = ["color-contrast", "link-in-text-block"]
    else:
        options["rules"] = {"target-size": {"enabled": True}}
    violations = page.evaluate("async options => (await axe.run(options)).violations", options)
    found = [f"{each['id']}: {node['html']}" for each in violations for node in each["nodes"]]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        found.append("it scrolls sideways")
    return found
