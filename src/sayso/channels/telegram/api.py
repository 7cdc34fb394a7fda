"""Calling the Bot API. The token is part of every URL, so no URL may reach a log or an error."""

import asyncio
import logging
import re
import time
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

import httpx
from pydantic import BaseModel, Field, ValidationError

from sayso.channels.base.http import Json, network_errors, rate_limited
from sayso.core.text import one_line
from sayso.relay.channel import ChannelError

_TIMEOUT = 20  # seconds of silence
_SHORT_WAIT = 3  # seconds
_NO_TOPIC = "The group has no such topic. Send the bot /start where it should ring, and use the id it gives."
_FIXES = {
    "chat not found": "Check the chat's id, and send the bot /start there: a bot cannot write first.",
    "can't initiate": "Send the bot /start: a bot cannot write first.",
    "blocked by the user": "Unblock the bot in Telegram.",
    "kicked": "Add the bot to the group again.",
    "not a member": "Add the bot to the chat.",
    "thread not found": _NO_TOPIC,
    "TOPIC_DELETED": _NO_TOPIC,
    "TOPIC_CLOSED": "Reopen the topic, or make the bot an admin with Manage Topics.",
    "rights": "Give the bot that permission in the group's settings.",
}


class ChatMoved(ChannelError):
    """The group became a supergroup, which has another id."""

    def __init__(self, chat: int) -> None:
        super().__init__("The Telegram group has a new id, which is used from now on.", retry_after=0)
        self.chat = chat


class PollingConflict(ChannelError):
    """Another program polls for this bot's updates."""

    def __init__(self) -> None:
        super().__init__(
            "Telegram reports a conflict (409): another program polls with this bot's token, so answers can "
            "go astray. Stop that program, or give Sayso a bot of its own."
        )


class WebhookSet(ChannelError):
    """The bot has a webhook. The message omits its URL, because anyone can read the server's health."""

    def __init__(self) -> None:
        super().__init__(
            "This Telegram bot has a webhook, so its messages and taps go to another program and Sayso hears "
            "none. Give Sayso a bot of its own, or agree to delete the webhook in "
            "`sayso setup --channel telegram` (without a terminal, add --delete-webhook)."
        )


class WebhookInfo(BaseModel):
    """Where a bot's updates go, and how many wait."""

    url: str = Field("", repr=False)  # its path often holds a secret
    unread: int = Field(0, alias="pending_update_count")

    @property
    def host(self) -> str | None:
        return one_line(urlsplit(self.url).hostname or "an unknown address", 100) if self.url else None


class _ErrorParameters(BaseModel):
    retry_after: float | None = None
    migrate_to_chat_id: int | None = None


class _Reply(BaseModel):
    ok: bool
    result: Any = None
    error_code: int | None = None
    description: str = ""
    parameters: _ErrorParameters = _ErrorParameters()


class Api:
    def __init__(self, url: str, token: str) -> None:
        self._token = token
        self._http = httpx.AsyncClient(base_url=f"{url}/bot{token}/")
        self._username: str | None = None
        self._busy_until: dict[str, float] = {}  # by chat

    async def call(
        self,
        method: str,
        fields: Json,
        *,
        files: Mapping[str, tuple[str, bytes, str]] | None = None,
        timeout_seconds: float = _TIMEOUT,
    ) -> Any:
        """While a chat is briefly over its rate limit, a call waits, and goes when the limit lifts.

        Otherwise a sender with a backlog would take every free moment, and a reply would never get through.
        """
        chat = str(fields.get("chat_id", ""))
        if (wait := self._busy_until.get(chat, 0) - time.monotonic()) > 0:
            await asyncio.sleep(wait)
        body: Json = {"data": fields, "files": files} if files else {"json": fields}
        with network_errors("Telegram", httpx.HTTPError):
            response = await self._http.post(method, timeout=timeout_seconds, **body)
        try:
            reply = _Reply.model_validate(response.json())
        except ValueError:
            reply = _Reply(ok=False, description="the reply is not the Bot API's; check TELEGRAM_API_URL")
        if chat and 0 < (wait := reply.parameters.retry_after or 0) <= _SHORT_WAIT:
            self._busy_until[chat] = time.monotonic() + wait
        if not reply.ok:
            raise self._error(reply, response)
        return reply.result

    async def username(self, *, fresh: bool = False) -> str:
        if fresh or self._username is None:
            self._username = str((await self.call("getMe", {}))["username"])
        return self._username

    async def webhook_info(self) -> WebhookInfo:
        """Unlike a poll, this takes no update and disturbs no other program."""
        try:
            return WebhookInfo.model_validate(await self.call("getWebhookInfo", {}))
        except (ChannelError, ValidationError):
            return WebhookInfo()  # if the bot does have a webhook, the first poll will show it

    async def delete_webhook(self) -> None:
        """Call this only once a person has agreed: the program behind the webhook gets no more updates."""
        await self.call("deleteWebhook", {"drop_pending_updates": False})

    async def aclose(self) -> None:
        await self._http.aclose()

    def _error(self, reply: _Reply, response: httpx.Response) -> ChannelError:
        status, parameters = reply.error_code or response.status_code, reply.parameters
        reason = one_line(reply.description.replace(self._token, "…"), 200).rstrip(".")
        if parameters.migrate_to_chat_id:
            return ChatMoved(parameters.migrate_to_chat_id)
        if status == 409:
            return WebhookSet() if "webhook" in reason.lower() else PollingConflict()
        if status == 429:
            return rate_limited("Telegram", parameters.retry_after or 1)
        if status in (401, 404):
            message = f"Telegram refused the bot's token ({status}: {reason}). Check TELEGRAM_BOT_TOKEN."
            return ChannelError(message, permanent=True)
        fix = next((f" {fix}" for phrase, fix in _FIXES.items() if phrase in reason), "")
        return ChannelError(f"Telegram answered {status}: {reason}.{fix}", permanent=400 <= status < 500)


def _hide_tokens(record: logging.LogRecord) -> bool:
    """httpx logs the URL of each request."""
    record.msg, record.args = re.sub(r"/bot[\w:.%-]+/", "/bot…/", record.getMessage()), None
    return True


logging.getLogger("httpx").addFilter(_hide_tokens)
