"""Web Push's description."""

from sayso.channels.base.spec import Spec
from sayso.channels.webpush.settings import WebPushSettings

SPEC = Spec(
    title="Web Push",
    address="a browser's subscription",
    settings=WebPushSettings,
    channel="sayso.channels.webpush.channel:WebPush",
    setup=None,
)
