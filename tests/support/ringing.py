"""A person's device, played without a browser."""

import re

from tests.support.harness import ok

ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36"


def server_key(client):
    return re.search(r'data-key="(.*?)"', client.get("/settings/account").text)[1]


def offer(client, subscription):
    form = {"do": "turn_on", "subscription": subscription}
    return client.post("/settings/account", data=form, headers={"user-agent": ANDROID})


def turn_on(client, service):
    """The new subscription of a signed-in client."""
    subscription = service.subscribe(server_key(client))
    assert "A test notification is on its way" in offer(client, subscription.as_json()).text
    return subscription


def tap(sayso, push, label=None, data=None):
    form = {"link": push.payload["link"], "data": data or push.buttons[label]}
    return ok(sayso.nobody.post("/notification", data=form))


def destinations(sayso):
    return {each["name"]: each for each in ok(sayso.owner.get("/api/destinations"))["destinations"]}
