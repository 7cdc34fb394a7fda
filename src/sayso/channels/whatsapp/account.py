"""The business number and its account, for set-up and `sayso doctor`.

Meta sends an account's webhooks only to the apps that are subscribed to it. Sending needs none of this.
"""

from sayso.channels.whatsapp.api import Api
from sayso.channels.whatsapp.errors import NotPermitted
from sayso.relay.channel import ChannelError

_UNCHECKED = "a token without whatsapp_business_management, so its number and subscription are not checked"
_UNSUBSCRIBED = (
    "The app is not subscribed to the WhatsApp Business Account, so no answer arrives. "
    "Run `sayso setup --channel whatsapp`, which subscribes it."
)


async def check(api: Api, *, subscribe: bool = False) -> str:
    """Return the number that sends. If the app is not subscribed, raise, or else `subscribe` it."""
    try:
        number = await api.number()
        account, app = number.id_of("WABA"), number.id_of("APP")
        if account and app and app not in await api.subscribed_apps(account):
            if not subscribe:
                raise ChannelError(_UNSUBSCRIBED, permanent=True)
            await api.subscribe(account)
    except NotPermitted:
        return _UNCHECKED
    return number.display_phone_number
