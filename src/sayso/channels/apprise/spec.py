"""Apprise's description."""

from sayso.channels.apprise.settings import AppriseSettings
from sayso.channels.base.spec import Spec

SPEC = Spec(
    title="Apprise",
    summary="a link by Pushover, e-mail, SMS and many more",
    address="Apprise URLs",
    settings=AppriseSettings,
    channel="sayso.channels.apprise.channel:Apprise",
    setup="sayso.channels.apprise.setup:prepare",
    needs_public_url=True,
    needs_links=True,
)
