"""Which subscriptions are taken. Nothing is sent."""

import pytest

from sayso.channels.webpush.settings import WebPushSettings
from sayso.channels.webpush.subscription import Subscription
from sayso.core.errors import CannotStart
from tests.support.fakes import webpush


def given(endpoint="https://fcm.googleapis.com/fcm/send/x", **changed):
    return webpush.Subscription(endpoint, "").as_json(**changed)


def is_taken(text, hosts=""):
    try:
        subscription = Subscription.read(text)
    except ValueError:
        return False
    return subscription.why_not_allowed(WebPushSettings.read({"WEBPUSH_HOSTS": hosts}).hosts) is None


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a:b-c_d",
        "https://jmt17.google.com/fcm/send/x",
        "https://updates.push.services.mozilla.com/wpush/v2/x",
        "https://web.push.apple.com/x",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2bb",
    ],
)
def test_the_browsers_push_services_are_known(endpoint):
    assert is_taken(given(endpoint))


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.example.test/x",
        "https://fcm.googleapis.com@example.test/x",
        "https://example.test\\@fcm.googleapis.com/x",
        "https://example.test#.push.apple.com/x",
        "https://example.test/fcm.googleapis.com/x",
        "https://notpush.apple.com/x",
        "https://storage.googleapis.com/x",
        "https://fcm.googleapis.com/x\n",
        "https://localhost/x",
    ],
)
def test_a_host_that_only_looks_known_is_refused(endpoint):
    assert not is_taken(given(endpoint))


def test_the_setting_adds_exact_hosts_with_https_unless_they_are_this_machine():
    hosts = "Push.example.test:443, localhost:8080"
    assert is_taken(given("https://push.example.test/x"), hosts)
    assert is_taken(given("http://localhost:8080/x"), hosts)
    for other in ("http://push.example.test/x", "https://a.push.example.test/x", "http://localhost:8081/x"):
        assert not is_taken(given(other), hosts)
    with pytest.raises(CannotStart, match=r"WEBPUSH_HOSTS.*host:port"):
        WebPushSettings.read({"WEBPUSH_HOSTS": "*.example.test"})


@pytest.mark.parametrize(
    "text",
    ["", "[]", "null", "[" * 100_000, given(keys={}), given(keys={"p256dh": "AAAA", "auth": 1})],
    ids=len,
)
def test_what_is_no_subscription_is_refused(text):
    with pytest.raises(ValueError, match="not a browser's push subscription"):
        Subscription.read(text)
