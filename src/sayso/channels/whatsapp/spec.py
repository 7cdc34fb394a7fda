"""WhatsApp's description."""

from sayso.channels.base.spec import Flag, Spec
from sayso.channels.whatsapp.settings import WhatsAppSettings

SPEC = Spec(
    title="WhatsApp",
    summary="needs a public HTTPS address",
    address="a phone number",
    settings=WhatsAppSettings,
    channel="sayso.channels.whatsapp.channel:WhatsApp",
    setup="sayso.channels.whatsapp.setup:prepare",
    flags=(
        Flag("--phone-number-id", "the number that sends.", "ID"),
        Flag("--app-secret", "the app's secret."),
    ),
    needs_public_url=True,
    person_can_unblock=True,  # a card that the 24-hour window stops is sent again once the person writes
)
