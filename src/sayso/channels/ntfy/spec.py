"""ntfy's description."""

from sayso.channels.base.spec import Spec
from sayso.channels.ntfy.settings import NtfySettings

SPEC = Spec(
    title="ntfy",
    summary="notifications with buttons, and no account",
    address="a topic's URL",
    settings=NtfySettings,
    channel="sayso.channels.ntfy.channel:Ntfy",
    setup="sayso.channels.ntfy.setup:prepare",
    trial_settings={"SAYSO_REMINDER_INTERVAL": "1m"},  # the phone may subscribe after the question is sent
)
