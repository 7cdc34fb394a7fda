"""WhatsApp: the values from Meta's pages, then what to tell Meta about the webhook."""

import asyncio
import secrets
from contextlib import aclosing

from sayso.channels.whatsapp.api import Api
from sayso.channels.whatsapp.settings import WhatsAppSettings, recipient
from sayso.cli.server.setup import address
from sayso.cli.server.setup.dialogue import Dialogue
from sayso.cli.terminal import say

_GUIDE = (
    "At https://developers.facebook.com/apps make a Business app, and add WhatsApp to it.\n"
    "Give a system user a token with whatsapp_business_messaging."
)


def prepare(talk: Dialogue) -> None:
    talk.setting("WHATSAPP_ACCESS_TOKEN", "--token", "Access token", secret=True, guide=_GUIDE)
    talk.setting("WHATSAPP_PHONE_NUMBER_ID", "--phone-number-id", "Phone number ID, from API Setup")
    talk.setting("WHATSAPP_APP_SECRET", "--app-secret", "App secret, from App settings", secret=True)
    talk.setting("WHATSAPP_TO", "--to", "Your own number, with its country code", read=recipient)
    verify_token = talk.variables.get("WHATSAPP_VERIFY_TOKEN") or secrets.token_hex(16)
    talk.found["WHATSAPP_VERIFY_TOKEN"] = verify_token
    if given := WhatsAppSettings.read(talk.variables):
        say(f"The token is that of {asyncio.run(_number(given))}.", colour="green")
    url = address.ask_for(talk, "Meta sends your answers to this server. What is its public HTTPS address?")
    say("\nUnder WhatsApp → Configuration, add this webhook and subscribe to `messages`:")
    say(f"  callback URL  {url}/webhook/whatsapp\n  verify token  {verify_token}")
    say("Then send the business number any message from your phone.")


async def _number(given: WhatsAppSettings) -> str:
    async with aclosing(
        Api(given.api_url, given.phone_number_id, given.access_token.get_secret_value())
    ) as api:
        return await api.number()
