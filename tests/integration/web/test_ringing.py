"""The installable page and its service worker, in Chromium.

Chromium subscribes only at Google, so its `PushManager` is given a subscription of the service on loopback.
What that service decrypts is handed to the real worker. A tap is an event that the test dispatches.
"""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.integration.web.steps import sign_in, signed_in_client
from tests.support.browser import barriers, press
from tests.support.kinds import notify
from tests.support.ringing import destinations, server_key
from tests.support.steps import later
from tests.support.waiting import eventually

_PUSH_MANAGER = """subscription => {
  const current = () => localStorage.subscribed
    ? { toJSON: () => subscription, unsubscribe: async () => localStorage.removeItem("subscribed") }
    : null;
  PushManager.prototype.getSubscription = async () => current();
  PushManager.prototype.subscribe = async (options) => {
    localStorage.subscribed = options.applicationServerKey;
    return current();
  };
}"""
_SHOWN = """async () => (await registration.getNotifications()).map(
  ({ title, body, actions, silent, renotify }) =>
    ({ title, body, silent, renotify, buttons: actions.map((each) => each.title) })
)"""
# Listing notifications while one is being shown makes Chromium forget it, so a test waits for this count.
_COUNT_SHOWN = """() => {
  const show = registration.showNotification.bind(registration);
  self.count = 0;
  registration.showNotification = (...given) => show(...given).then(() => self.count++);
}"""
_DISPATCH = """event => {
  let work;
  event.waitUntil = (promise) => (work = promise);
  dispatchEvent(event);
  return work;
}"""
_TAP = f"""async ([words, label]) => {{
  const notification = (await registration.getNotifications()).find((each) => each.body.includes(words));
  const action = label ? notification.actions.find((each) => each.title === label).action : "";
  clients.openWindow = async (address) => new URL(address, location).href; // refused without a real tap
  return ({_DISPATCH})(new NotificationEvent("notificationclick", {{ notification, action }}));
}}"""


class Phone:
    """The owner's, turned on from the inbox."""

    def __init__(self, devices, sayso, service):
        self.subscription = service.subscribe(server_key(signed_in_client(sayso)))
        self.page = page = devices.new(permissions=["notifications"])
        page.add_init_script(f"({_PUSH_MANAGER})({self.subscription.as_json()})")
        sign_in(page, sayso).goto(sayso.url)
        press(page, "Ring this device")
        expect(page.get_by_text("Rings here")).to_be_visible()
        self._origin, self._tools, registrations = sayso.url, page.context.new_cdp_session(page), []
        self._tools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda news: registrations.extend(news["registrations"]),
        )
        self._tools.send("ServiceWorker.enable")
        self._registration = eventually(lambda: page.title() and registrations)[0]["registrationId"]
        (self.worker,) = page.context.service_workers
        self.worker.evaluate(_COUNT_SHOWN)

    def receive(self, words):
        """Deliver the newest push that holds these words, and return its notification."""
        payload = self.subscription.got(words).payload
        message = {"origin": self._origin, "registrationId": self._registration, "data": json.dumps(payload)}
        before = self.worker.evaluate("count")
        self._tools.send("ServiceWorker.deliverPushMessage", message)
        eventually(lambda: self.worker.evaluate("count") > before)
        return next((each for each in self.shown if each["title"] == payload["title"]), None)

    @property
    def shown(self):
        return self.worker.evaluate(_SHOWN)

    def tap(self, words, label=None):
        """Returns the address that is opened, if any."""
        return self.worker.evaluate(_TAP, [words, label])


@pytest.fixture
def sayso(start, push_service):
    return start(push_service)


@pytest.fixture
def ringing(devices, sayso, push_service):
    return Phone(devices, sayso, push_service)


def test_a_notification_carries_the_options_and_a_tap_answers(sayso, ringing):
    assert ringing.page.evaluate("localStorage.subscribed") == ringing.subscription.server_key
    wake = sayso.ask("Deploy <b>?", confirm=True)
    shown = ringing.receive("Deploy")
    assert (shown["buttons"], shown["body"].startswith("Deploy <b>?")) == (["Approve", "Reject"], True)
    ringing.tap("Deploy", "Approve")
    assert sayso.wait(wake)["decided_by"]["name"] == "Owner"
    eventually(lambda: ringing.shown == [])


def test_a_notification_opens_its_wake_rings_again_and_is_closed_at_the_end(sayso, ringing):
    wake = sayso.ask("Which region?", options=["eu", "us", "asia"])
    assert ringing.receive("Which region?")["buttons"] == []  # Chromium has room for two
    ringing.page.goto(ringing.tap("Which region?"))
    expect(ringing.page).to_have_url(wake["room_url"])

    ringing.receive("Which region?")
    later(sayso, 11 * 60)
    again = ringing.receive("Still waiting")
    assert (again["renotify"], again["silent"], ringing.shown) == (True, False, [again])

    press(ringing.page, "eu")
    ringing.receive("chosen by Owner")
    eventually(lambda: ringing.shown == [])


def test_a_silent_card_is_silent_and_outlasts_another_wakes_end(sayso, ringing):
    notify(sayso, "The build is green", severity="low")
    notice, wake = ringing.receive("is green"), sayso.ask("Deploy?", severity="high")
    assert (notice["silent"], notice["renotify"]) == (True, False)
    ringing.receive("Deploy?")
    sayso.answer(wake, "done")
    ringing.receive("chosen by Owner")
    eventually(lambda: ringing.shown == [notice])


def test_a_tap_that_is_late_or_does_not_arrive_is_told(sayso, ringing):
    wake = sayso.ask("Deploy?", confirm=True)
    ringing.receive("Deploy?")
    sayso.stop()
    ringing.tap("Deploy?", "Approve")
    eventually(lambda: [each["title"] for each in ringing.shown] == ["Your answer may not have arrived"])
    sayso.start()
    ringing.page.goto(ringing.tap("Deploy?"))
    expect(ringing.page.get_by_role("button", name="Approve")).to_be_visible()

    ringing.receive("Deploy?")
    sayso.answer(wake, "reject")
    ringing.tap("Deploy?", "Approve")
    ringing.receive("Rejected by Owner")
    eventually(lambda: [each["title"] for each in ringing.shown] == ["Your answer did not count"])
    assert "Rejected by Owner" in ringing.shown[0]["body"]


def test_the_worker_reports_a_changed_subscription(sayso, ringing, push_service):
    ringing.page.goto("about:blank")
    renewed = push_service.subscribe(ringing.subscription.server_key)
    event = "Object.assign(new ExtendableEvent('pushsubscriptionchange'), { newSubscription })"
    ringing.worker.evaluate(f"newSubscription => ({_DISPATCH})({event})", json.loads(renewed.as_json()))
    sayso.ask("Deploy?")
    renewed.got("Deploy?")
    assert len(destinations(sayso)) == 1


def test_turning_it_off_unsubscribes_the_browser_and_clears_its_notifications(sayso, ringing):
    sayso.ask("Deploy?")
    ringing.receive("Deploy?")
    assert barriers(ringing.page) == []
    press(ringing.page, "Turn off")
    eventually(lambda: ringing.page.evaluate("!localStorage.subscribed"))
    eventually(lambda: ringing.shown == [])
    assert destinations(sayso) == {}


def test_the_page_says_why_a_browser_cannot_ring(sayso, public, devices):
    page = sign_in(devices.new(permissions=[]), sayso)
    page.goto(sayso.url)
    page.get_by_role("button", name="Ring this device").click()
    expect(page.get_by_text("Notifications are not allowed")).to_be_visible()

    page.add_init_script("delete window.PushManager")
    page.reload()
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()

    sign_in(page, public()).get_by_role("link", name="Inbox").click()
    expect(page.get_by_text("only over HTTPS")).to_be_visible()
    expect(page.get_by_role("button", name="Ring this device")).to_be_hidden()


def test_the_page_can_be_installed(sayso, phone):
    tools = phone.context.new_cdp_session(phone)
    found = tools.send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], f"{sayso.url}/")
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}  # as every test's browser is
    icons = {f"/static/{icon['src']}": icon["sizes"] for icon in json.loads(found["data"])["icons"]}
    icons[phone.locator("[rel=apple-touch-icon]").get_attribute("href")] = "180x180"
    for address, size in icons.items():
        assert "{}x{}".format(*Image.open(io.BytesIO(sayso.nobody.get(address).content)).size) == size
