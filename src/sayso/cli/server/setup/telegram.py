"""Telegram: a bot's token, then the chat that sends the bot our code."""

import asyncio
import secrets
import sys
from contextlib import suppress

from sayso.channels.telegram import discover
from sayso.channels.telegram.settings import API_URL, read_chat_id, read_token
from sayso.cli.server.setup.dialogue import Dialogue
from sayso.cli.terminal import WRONG_USAGE, fail, say, show_qr
from sayso.core.errors import CannotStart
from sayso.core.text import one_line
from sayso.server import maintenance, settings
from sayso.store import offline
from sayso.store.queries import workspaces

_GUIDE = "In Telegram, send /newbot to https://t.me/BotFather and copy the token that it gives you."


def prepare(talk: Dialogue) -> None:
    api_url = _api_url(talk)

    async def name_of(token: str) -> str:
        return f"@{await discover.bot_username(token, api_url)}"

    token, name = talk.bot("TELEGRAM_BOT_TOKEN", read=read_token, name_of=name_of, guide=_GUIDE)
    chat_is_known = talk.given("--to", "TELEGRAM_CHAT_ID")
    if chat_is_known and talk.setting("TELEGRAM_CHAT_ID", "--to", "Chat id", read=read_chat_id)[0] == "-":
        talk.shared_chat("telegram")
    if talk.testing or not chat_is_known:
        _leave_waiting_answers(token, api_url)
    _ask_to_delete_webhook(talk, token)
    if chat_is_known:
        return

    code, bot = secrets.token_urlsafe(12), f"https://t.me/{name.removeprefix('@')}"
    show_qr(f"{bot}?start={code}")
    say(f"Scan this or open the link, then tap Start:\n  {bot}?start={code}")
    say(f"For a group instead:\n  {bot}?startgroup={code}")
    chat = talk.wait("Start", discover.wait_for_start(token, code, api_url))
    say(f"Found {one_line(chat.name, 60)}{'' if chat.private else ', in a group'}.", colour="green")
    talk.found["TELEGRAM_CHAT_ID"] = chat.chat_id
    if not chat.private:  # whoever sent the code had it from this terminal
        talk.found["TELEGRAM_ALLOWED_USERS"] = talk.given("--allow", "TELEGRAM_ALLOWED_USERS") or chat.user_id


def unblock_running_server(talk: Dialogue) -> bool:
    """Whether its bot had a webhook, now deleted. This takes none of the server's answers."""
    try:
        token = read_token(talk.given("--token") or talk.variables.get("TELEGRAM_BOT_TOKEN", ""))
    except ValueError:
        return False
    return _ask_to_delete_webhook(talk, token)


def _api_url(talk: Dialogue) -> str:
    return talk.variables.get("TELEGRAM_API_URL", API_URL).rstrip("/")


def _ask_to_delete_webhook(talk: Dialogue, token: str) -> bool:
    """False if the bot has none. Only the flag or a person at a terminal agrees, never a piped line."""
    agreed = talk.given("--delete-webhook")
    if not (host := asyncio.run(discover.receiving(token, _api_url(talk))).webhook_host):
        return False
    warning = (
        f"This bot has a webhook: its messages go to a program at {host}, so Sayso cannot hear it. "
        "If the webhook is deleted, that program gets no more of them."
    )
    if not agreed and not sys.stdin.isatty():
        fail(f"{warning} Give Sayso a bot of its own, or agree with --delete-webhook.", WRONG_USAGE)
    if not talk.ask("--delete-webhook", "Delete it? yes or no", read=_is_yes, default="no", guide=warning):
        fail("The webhook is left as it is, and nothing was saved. Give Sayso a bot of its own.")
    asyncio.run(discover.delete_webhook(token, _api_url(talk)))
    say(f"Deleted the webhook to {host}.", colour="green")
    return True


def _is_yes(text: str) -> bool:
    if text.lower() not in ("yes", "y", "no", "n"):
        raise ValueError("must be yes or no")
    return text.lower().startswith("y")


def _leave_waiting_answers(token: str, api_url: str) -> None:
    """Set-up uses up the bot's unread messages, which may answer the questions of a stopped server."""
    bot = token.partition(":")[0]
    if settings.variables().get("TELEGRAM_BOT_TOKEN", "").removeprefix("bot").partition(":")[0] != bot:
        return
    waiting = asyncio.run(discover.receiving(token, api_url))
    if waiting.unread and not waiting.webhook_host and _has_open_wakes():
        fail(
            "The bot has unread messages, which may answer questions that are still open. "
            "Run `sayso serve` once so that it collects them, then stop it and run this again."
        )


def _has_open_wakes() -> bool:
    with suppress(CannotStart), maintenance.reading(settings.load()) as store:
        return workspaces.all_open(offline.transaction(store)) > 0
    return False
