"""For `sayso setup`: from a bot's token to the chat that it should ring. Failures are `ChannelError`s."""

import asyncio
from contextlib import aclosing
from dataclasses import dataclass

from sayso.channels.telegram.api import Api, Receiving
from sayso.channels.telegram.settings import API_URL
from sayso.channels.telegram.updates import Message, poll

_PAGE = 100  # the most updates that Telegram gives at once


@dataclass(frozen=True, slots=True)
class Found:
    chat_id: str
    user_id: str  # who sent the code; a group needs them in TELEGRAM_ALLOWED_USERS
    name: str
    private: bool


async def bot_username(token: str, api_url: str = API_URL) -> str:
    """Check the token. The link to show is `https://t.me/USERNAME?start=CODE`, or `?startgroup=CODE`."""
    async with aclosing(Api(api_url, token)) as api:
        return await api.username()


async def receiving(token: str, api_url: str = API_URL) -> Receiving:
    async with aclosing(Api(api_url, token)) as api:
        return await api.receiving()


async def delete_webhook(token: str, api_url: str = API_URL) -> None:
    """Only once a person has agreed: the program behind it hears no more."""
    async with aclosing(Api(api_url, token)) as api:
        await api.call("deleteWebhook", {"drop_pending_updates": False})


async def wait_for_start(token: str, code: str, api_url: str = API_URL) -> Found:
    """Wait, until cancelled, for someone to send `/start CODE`. No server may be polling meanwhile.

    Other updates stay unconfirmed while the code can still be seen past them, so giving up loses none.
    """
    async with aclosing(Api(api_url, token)) as api:
        offset = None
        while True:
            updates = await poll(api, offset, 25)
            for update in updates:
                if update.message and (found := _started(update.message, code)):
                    await poll(api, update.update_id + 1, 0)  # so that the server does not get the code too
                    return found
            if len(updates) == _PAGE:
                offset = updates[-1].update_id + 1
            await asyncio.sleep(0.5)


def _started(said: Message, code: str) -> Found | None:
    command, *rest = (said.text or "").split() or [""]
    if said.user is None or said.sender_chat or command.partition("@")[0] != "/start" or rest != [code]:
        return None
    sender = said.user.within(said.chat)
    return Found(sender.address, sender.user_id, sender.name, sender.private)
