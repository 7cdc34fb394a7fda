"""Setting up Telegram: a bot's token, then the chat that sends the bot our code."""

import asyncio
import secrets
from contextlib import aclosing

from sayso.channels.base.dialogue import Dialogue, call_once, is_yes
from sayso.channels.telegram.address import is_a_group, topic_of
from sayso.channels.telegram.api import Api
from sayso.channels.telegram.settings import API_URL, bot_id, read_address, read_token
from sayso.channels.telegram.updates import Message, poll
from sayso.core.text import one_line
from sayso.relay.channel import Sender

_GUIDE = "In Telegram, send /newbot to https://t.me/BotFather and copy the token that it gives you."
_PAGE = 100  # the most updates that Telegram gives at once


def prepare(dialogue: Dialogue) -> None:
    token, name = dialogue.bot_token(
        "TELEGRAM_BOT_TOKEN",
        read=read_token,
        name_of=lambda token: "@" + call_once(_api(dialogue, token), Api.username),
        guide=_GUIDE,
    )
    chat_is_known = dialogue.given("--to", "TELEGRAM_CHAT_ID")
    if chat_is_known:
        chat_id = dialogue.setting("TELEGRAM_CHAT_ID", "--to", "Chat id", read=read_address)
        if is_a_group(chat_id):
            dialogue.shared_chat()
    if dialogue.testing or not chat_is_known:
        _stop_if_answers_wait(dialogue, token)
    _ask_to_delete_webhook(dialogue, token)
    if chat_is_known:
        return

    code, bot = secrets.token_urlsafe(12), f"https://t.me/{name.removeprefix('@')}"
    dialogue.show_qr(f"{bot}?start={code}")
    dialogue.say(f"Scan this or open the link, then tap Start:\n  {bot}?start={code}")
    dialogue.say(f"For a group instead:\n  {bot}?startgroup={code}")
    dialogue.say(f"For one topic of a group, add the bot and send this in the topic:\n  /start{name} {code}")
    sender = dialogue.wait("Start", wait_for_start(_api(dialogue, token), code))
    where = "" if sender.private else ", in a topic" if topic_of(sender.address) else ", in a group"
    dialogue.say(f"Found {one_line(sender.name, 60)}{where}.", colour="green")
    dialogue.to_save["TELEGRAM_CHAT_ID"] = sender.address
    if not sender.private:  # the sender can be trusted: they had the code from this terminal
        allowed = dialogue.given("--allow", "TELEGRAM_ALLOWED_USERS")
        dialogue.to_save["TELEGRAM_ALLOWED_USERS"] = allowed or sender.user_id


def repair(dialogue: Dialogue) -> bool:
    """Offer to delete the webhook of a running server's bot. This takes none of that server's updates."""
    try:
        token = read_token(dialogue.given("--token") or dialogue.variables.get("TELEGRAM_BOT_TOKEN", ""))
    except ValueError:
        return False
    return _ask_to_delete_webhook(dialogue, token)


async def wait_for_start(api: Api, code: str) -> Sender:
    """Wait, until cancelled, for someone to send `/start CODE`. Then close `api`.

    Other updates are confirmed only if a full page of them hides the code, so giving up loses none.
    """
    async with aclosing(api):
        offset = None
        while True:
            updates = await poll(api, offset, 25)
            for update in updates:
                if update.message and (sender := _sender_of_code(update.message, code)):
                    await poll(api, update.update_id + 1, 0)  # so that the server does not get the code too
                    return sender
            if len(updates) == _PAGE:
                offset = updates[-1].update_id + 1
            await asyncio.sleep(0.5)


def _sender_of_code(message: Message, code: str) -> Sender | None:
    command, *rest = (message.text or "").split() or [""]
    if message.user is None or message.sender_chat or command.partition("@")[0] != "/start" or rest != [code]:
        return None
    return message.user.as_sender(message.address)


def _api(dialogue: Dialogue, token: str) -> Api:
    return Api(dialogue.variables.get("TELEGRAM_API_URL", API_URL).rstrip("/"), token)


def _ask_to_delete_webhook(dialogue: Dialogue, token: str) -> bool:
    """False if the bot has no webhook. Only the flag or a person at a terminal agrees, never a piped line."""
    agreed = dialogue.given("--delete-webhook")
    if not (host := call_once(_api(dialogue, token), Api.webhook_info).host):
        return False
    warning = (
        f"This bot has a webhook: its messages go to a program at {host}, so Sayso cannot hear it. "
        "If the webhook is deleted, that program gets no more of them."
    )
    if not agreed and not dialogue.at_terminal:
        advice = "Give Sayso a bot of its own, or agree with --delete-webhook."
        dialogue.stop(f"{warning} {advice}", wrong_usage=True)
    question = "Delete it? yes or no"
    if not dialogue.ask("--delete-webhook", question, read=is_yes, default="no", guide=warning):
        dialogue.stop("The webhook is left as it is, and nothing was saved. Give Sayso a bot of its own.")
    call_once(_api(dialogue, token), Api.delete_webhook)
    dialogue.say(f"Deleted the webhook to {host}.", colour="green")
    return True


def _stop_if_answers_wait(dialogue: Dialogue, token: str) -> None:
    """Set-up consumes the bot's unread messages, which may answer the questions of a stopped server."""
    if bot_id(dialogue.before.get("TELEGRAM_BOT_TOKEN", "").removeprefix("bot")) != bot_id(token):
        return
    webhook = call_once(_api(dialogue, token), Api.webhook_info)
    if webhook.unread and not webhook.host and dialogue.has_open_wakes():
        dialogue.stop(
            "The bot has unread messages, which may answer questions that are still open. "
            "Run `sayso serve` once so that it collects them, then stop it and run this again."
        )
