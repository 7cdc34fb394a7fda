"""The system's browsers, as a phone or a desktop. Any script error or blocked resource fails the test."""

import contextlib
import functools
import os
import re
import shutil
import tempfile
from unittest import mock

from playwright.sync_api import Locator, expect, sync_playwright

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
_FIREFOX_PREFERENCES = {
    "network.dns.localDomains": "sayso.test",
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "ui.useOverlayScrollbars": 1,  # as on a phone, they take none of the page's width
    # Every page is drawn by one process, which outlives its test.
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.keepProcessesAlive.web": 1,
    "dom.ipc.processPrelaunch.enabled": False,
}
# Firefox reports a stream that was refused or cut as an error, though the page's script handles it.
_LOST_STREAM = re.compile("can’t establish a connection to|was interrupted while the page was loading")
_IGNORED_IN_FIREFOX = {"color_scheme", "forced_colors", "java_script_enabled", "reduced_motion"}

expect.set_options(timeout=30_000)


def _chromium(playwright, _home):
    """Every name under `.test` is this machine, and no other name resolves."""
    path = shutil.which("google-chrome") or program("chromium")
    names = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [names, "--no-proxy-server", f"--disable-features={','.join(_DISABLED_FEATURES)}"]
    return playwright.chromium.launch(executable_path=path, args=flags)


def _firefox(playwright, home):
    """A stock Firefox, over WebDriver BiDi. `sayso.test` is this machine, and no other name resolves."""
    return playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=shutil.which("firefox-esr") or program("firefox"),
        env={"HOME": home, "PATH": os.environ["PATH"]},
        firefox_user_prefs=_FIREFOX_PREFERENCES,
    )


@contextlib.contextmanager
def browsers():
    """Gives `browser(name)`, which starts "chromium" or "firefox" when it is first asked for."""
    launchers = {"chromium": _chromium, "firefox": _firefox}
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        yield functools.cache(lambda name: launchers[name](playwright, home))


def _clear_and_fill(field, value, fill=Locator.fill, **options):
    fill(field, "", **options)
    fill(field, value, **options)


class Devices(contextlib.ExitStack):
    def __init__(self, browser):
        super().__init__()
        self._browser = browser
        self.faults = []
        self._is_firefox = browser.browser_type.name == "firefox"
        if self._is_firefox:  # where Playwright's `tap` does nothing, and its `fill` appends to a number
            self.enter_context(mock.patch.multiple(Locator, tap=Locator.click, fill=_clear_and_fill))

    def new(self, size=PHONE, **options):
        """A page with cookies of its own."""
        if self._is_firefox and (ignored := options.keys() & _IGNORED_IN_FIREFOX):
            raise ValueError(f'Firefox would ignore {ignored}. Mark the test `browsers("chromium")`.')
        context = self.enter_context(
            self._browser.new_context(**{"timezone_id": "Europe/Berlin"} | size | options)
        )
        context.on("weberror", self._on_error)
        context.on("console", self._on_console)
        return context.new_page()

    def _on_error(self, failure):
        if not _LOST_STREAM.search(failure.error.message):
            self.faults.append(failure.error.message)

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
