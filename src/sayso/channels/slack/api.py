"""Calling Slack, and saying what to do when it refuses."""

import io
import json
import logging
from functools import cached_property
from typing import Any

import aiohttp
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from sayso.channels.base.http import ApiError, Json, network_errors, rate_limited, retry_after, server_error
from sayso.core.text import one_line
from sayso.relay.channel import ChannelError

NETWORK_ERRORS = (aiohttp.ClientError, OSError)
_TAKES_A_QUERY = (".history", ".info", ".list", ".replies")
_TEMPORARY = ("internal_error", "fatal_error", "service_unavailable", "request_timeout", "update_failed")
_BAD_TOKEN = (
    "account_inactive",
    "invalid_auth",
    "not_allowed_token_type",
    "not_authed",
    "token_expired",
    "token_revoked",
)
_INVITE = "Invite the bot to the channel with /invite."
_FIXES = {
    "channel_not_found": f"Check the channel's id. {_INVITE}",
    "not_in_channel": _INVITE,
    "is_archived": "Unarchive the channel, or choose another.",
    "messages_tab_disabled": "Turn on the Messages tab under the app's App Home.",
}
_SCOPES = {
    "apps": "connections:write",
    "chat": "chat:write",
    "files": "files:write",
    "users": "users:read",
    "conversations.history": "im:history",
    "conversations.list": "channels:read",
    "conversations.open": "im:write",
    "conversations.replies": "channels:history",
}

# Below this level the SDK logs whole requests.
logging.getLogger("slack_sdk").setLevel(logging.WARNING)


class Api:
    def __init__(self, token: str, url: str, variable: str = "SLACK_BOT_TOKEN") -> None:
        self._token, self._url, self._variable = token, url, variable
        self._bot_id: str | None = None

    @cached_property
    def session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=60, connect=10), trust_env=True)

    @cached_property
    def _client(self) -> AsyncWebClient:
        client = AsyncWebClient(self._token, self._url, session=self.session, retry_handlers=[])
        client.proxy = None  # the session finds the proxy itself and, unlike the SDK, heeds NO_PROXY
        return client

    async def call(self, method: str, **arguments: Any) -> AsyncSlackResponse:
        given = {name: value for name, value in arguments.items() if value is not None}
        with network_errors("Slack", *NETWORK_ERRORS):
            try:
                if method.endswith(_TAKES_A_QUERY):
                    return await self._client.api_call(method, http_verb="GET", params=given)
                if method.startswith(("chat.", "views.")):
                    return await self._client.api_call(method, json=given)
                return await self._client.api_call(method, data=given)
            except SlackApiError as error:
                raise self._error(method, error.response) from None

    async def bot_id(self) -> str:
        """Our own member id."""
        self._bot_id = self._bot_id or str((await self.call("auth.test"))["user_id"])
        return self._bot_id

    async def all_pages(self, method: str, key: str, **arguments: Any) -> list[Json]:
        """The items under `key`, from every page of a method's result."""
        found: list[Json] = []
        cursor = None
        while True:
            page = await self.call(method, limit=200, cursor=cursor, **arguments)
            found += page[key] or []
            if not (cursor := (page["response_metadata"] or {}).get("next_cursor")):
                return found

    async def upload(self, channel: str, thread: str | None, filename: str, data: bytes) -> str:
        slot = await self.call("files.getUploadURLExternal", filename=filename, length=len(data))
        await self.post(slot["upload_url"], data=io.BytesIO(data))
        files = json.dumps([{"id": slot["file_id"], "title": filename}])
        await self.call("files.completeUploadExternal", files=files, channel_id=channel, thread_ts=thread)
        return str(slot["file_id"])

    async def post(self, url: str, **body: Any) -> None:
        """Post to a one-time URL that Slack gave us."""
        with network_errors("Slack", *NETWORK_ERRORS):
            async with self.session.post(url, **body) as response:
                if not response.ok:
                    raise server_error("Slack", response.status)

    async def aclose(self) -> None:
        if "session" in vars(self):
            await self.session.close()

    def _error(self, method: str, response: object) -> ChannelError:
        if not isinstance(response, AsyncSlackResponse):
            return ChannelError("Slack's answer is not JSON. Check SLACK_API_URL.")
        body = response.data if isinstance(response.data, dict) else {}
        code = one_line(str(body.get("error", "")), 60)
        if response.status_code == 429 or code in ("ratelimited", "rate_limited"):
            return rate_limited("Slack", retry_after(response.headers))
        if response.status_code >= 500 or not code:
            return server_error("Slack", response.status_code)
        fix = _FIXES.get(code, "")
        if code in _BAD_TOKEN:
            fix = f"The token is wrong or revoked: set a new {self._variable}."
        elif code == "missing_scope":
            scope = body.get("needed") or _SCOPES.get(method) or _SCOPES.get(method.partition(".")[0])
            fix = f"Give the app the {scope} permission, and reinstall it."
        return ApiError(f"Slack refused ({code}). {fix}".strip(), code, permanent=code not in _TEMPORARY)
