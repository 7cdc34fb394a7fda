"""Setting up WhatsApp: the values from Meta's pages, then what to tell Meta about the webhook."""

import secrets
from functools import partial

from sayso.channels.base.dialogue import Dialogue, call_once
from sayso.channels.whatsapp import account
from sayso.channels.whatsapp.api import Api
from sayso.channels.whatsapp.settings import WhatsAppSettings, read_address

_GUIDE = (
    "At https://developers.facebook.com/apps make a Business app, and add WhatsApp to it.\n"
    "Give a system user a token with whatsapp_business_messaging and whatsapp_business_management."
)


def prepare(dialogue: Dialogue) -> None:
    dialogue.setting("WHATSAPP_ACCESS_TOKEN", "--token", "Access token", secret=True, guide=_GUIDE)
    dialogue.setting("WHATSAPP_PHONE_NUMBER_ID", "--phone-number-id", "Phone number ID, from API Setup")
    dialogue.setting("WHATSAPP_APP_SECRET", "--app-secret", "App secret, from App settings", secret=True)
    dialogue.setting("WHATSAPP_TO", "--to", "Your own number, with its country code", read=read_address)
    verify_token = dialogue.variables.get("WHATSAPP_VERIFY_TOKEN") or secrets.token_hex(16)
    dialogue.to_save["WHATSAPP_VERIFY_TOKEN"] = verify_token
    if settings := WhatsAppSettings.read(dialogue.variables):
        sender = call_once(Api(settings), partial(account.check, subscribe=True))
        dialogue.say(f"Ready to send, as {sender}.", colour="green")
    url = dialogue.public_url("Meta sends your answers to this server. What is its public HTTPS address?")
    dialogue.say("\nUnder WhatsApp → Configuration, add this webhook and subscribe to `messages`:")
    dialogue.say(f"  callback URL  {url}/webhook/whatsapp\n  verify token  {verify_token}")
    dialogue.say("Switch the app to Live. Then send the business number any message from your phone.")
