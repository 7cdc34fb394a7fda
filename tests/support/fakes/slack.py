"""Slack's Web API, Socket Mode and signed requests."""

import asyncio
import hashlib
import hmac
import html
import itertools
import json
import re
import secrets
import time
from contextlib import suppress
from operator import itemgetter
from urllib.parse import parse_qsl, urlencode

from starlette.applications import Starlette
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocketDisconnect

from tests.support.fakes import platform, slack_blocks
from tests.support.fakes.forms import FakeWithForms, MalformedRequest, require
from tests.support.fakes.platform import Message
from tests.support.waiting import eventually

LEAST = {"chat:write", "chat:write.public"}
SCOPES = {
    "chat.postMessage": "chat:write",
    "chat.postEphemeral": "chat:write",
    "chat.update": "chat:write",
    "conversations.history": "im:history",
    "conversations.list": "channels:read",
    "conversations.open": "im:write",
    "conversations.replies": "channels:history",
    "files.completeUploadExternal": "files:write",
    "files.getUploadURLExternal": "files:write",
    "users.info": "users:read",
    "users.list": "users:read",
}
_NO_JSON = (".getUploadURLExternal", ".history", ".info", ".list", ".replies")


class ErrorReply(Exception):
    """A refusal of a well-formed request."""


class FakeSlack(FakeWithForms):
    name = "slack"
    owner, colleague, stranger, bot = "U0OWNER", "U0COLLEAGUE", "U0STRANGER", "U0BOT"
    channel, direct = "C0ALERTS", "D0OWNER"

    def __init__(self, address=channel, *, least=False):
        """With `least`, the bot can only post, and has not joined the channel."""
        super().__init__()
        self.address = address
        self.scopes = set(LEAST if least else LEAST | set(SCOPES.values()))
        self.joined = self.reads_replies = not least
        self.token, self.app_token = (f"{kind}-{secrets.token_hex(12)}" for kind in ("xoxb", "xapp"))
        self.refusals = {}  # method: the error that it gives
        self.threads = {}  # a message's id: that of its thread
        self.typed = []
        self.posted = {}  # the bot's messages as the history gives them, by id
        self.holds_files = False  # Slack posts a file some time after it takes it
        self._held = []
        self.files = []  # as messages, once they are posted
        self.other_connections = 0  # to the same app, from elsewhere
        self.half_open = 0  # connections that were cut off, which Slack goes on counting
        self.refuse_connections = None  # the reason with which each is closed before its greeting
        self.acknowledgements = {}
        self._uploads, self._tickets, self._triggers = {}, set(), {}
        self._numbers = itertools.count(1)
        self._last = 0

    @property
    def settings(self):
        return {
            "SLACK_API_URL": f"{self.url}/api",
            "SLACK_BOT_TOKEN": self.token,
            "SLACK_APP_TOKEN": self.app_token,
            "SLACK_CHANNEL_ID": self.address,
        } | ({"SLACK_ALLOWED_USERS": self.owner} if self.address == self.channel else {})

    # What people do

    def click(self, message, data, user):
        trigger = secrets.token_hex(8)
        self._triggers[trigger] = user
        self.deliver(self._tap(message, data, user) | {"trigger_id": trigger})

    def submit(self, text, user):
        view = self.forms.pop(user)
        field = view["blocks"][-1]
        typed = {field["element"]["action_id"]: {"type": "plain_text_input", "value": text}}
        view = view | {"id": "V1", "state": {"values": {field["block_id"]: typed}}}
        reply = self.deliver({"type": "view_submission", "user": _person(user), "view": view})
        if reply:
            assert reply["response_action"] == "errors"
            self.feedback.append(reply["errors"][field["block_id"]])
        return reply

    def inputs(self, user):
        return {
            label: slack_blocks.held(block["element"]) for label, block in self._input_blocks(user).items()
        }

    def fill(self, entered, user):
        blocks, values = self._input_blocks(user), {}
        for label, given in (self.inputs(user) | entered).items():
            block = blocks[label]
            assert given or block.get("optional"), f"Slack would not send the form without {label}"
            values[block["block_id"]] = {
                block["element"]["action_id"]: slack_blocks.state(block["element"], given)
            }
        view = self.forms[user] | {"id": "V1", "state": {"values": values}}
        if reply := self.deliver({"type": "view_submission", "user": _person(user), "view": view}):
            assert (reply["response_action"], reply["errors"].keys() <= values.keys()) == ("errors", True)
            self.feedback += reply["errors"].values()
        else:
            del self.forms[user]

    def _input_blocks(self, user):
        return {
            block["label"]["text"]: block for block in self.forms[user]["blocks"] if block["type"] == "input"
        }

    def write(self, text, *, replying_to=None, user=None, missed=False, **extra):
        stored = re.sub(r"https?://\S+", r"<\g<0>>", html.escape(text, quote=False))
        event = {"type": "message", "user": user or self.owner, "text": stored, "ts": self._stamp()}
        event["channel"] = self.channel if self.address == self.channel else self.direct
        if replying_to:
            event["thread_ts"] = self.threads.get(replying_to.id, replying_to.id)
        self.typed.append(event | extra)
        if self.reads_replies and not missed:
            self.announce(event | extra)

    def pass_off(self, message, user):
        """Make one of the bot's messages another app's, with the very same blocks."""
        self.messages.remove(message)
        self.typed.append(self.posted.pop(message.id) | {"user": user, "bot_id": "B2"})

    def cut_off(self):
        """End the connection as a laptop's sleep does: Slack does not notice."""
        self.half_open += 1
        self.hang_up()

    def announce(self, event):
        """Send a typed message's event, for the first time or again."""
        self.deliver({"type": "event_callback", "event_id": f"Ev{event['ts']}", "event": event})

    def to_bot(self, text, user):
        self.write("", user=user, missed=True)
        self.announce(self.typed.pop() | {"text": f"<@{self.bot}> {text}"})

    def deliver(self, payload):
        """Send an event, and return what its acknowledgement carries."""
        envelope = secrets.token_hex(8)
        kind = "events_api" if payload["type"] == "event_callback" else "interactive"
        self.push({"envelope_id": envelope, "type": kind, "payload": payload})
        return eventually(lambda: self.acknowledgements.get(envelope)).get("payload")

    def _tap(self, message, data, user):
        return {
            "type": "block_actions",
            "user": _person(user),
            "channel": {"id": message.address},
            "container": {"type": "message", "channel_id": message.address, "message_ts": message.id},
            "response_url": f"{self.url}/response",
            "actions": [{"type": "button", "action_id": data, "value": data, "action_ts": self._stamp()}],
        }

    # What Sayso calls

    def app(self):
        return Starlette(
            routes=[
                Route("/api/{method}", self._call, methods=["GET", "POST"]),
                Route("/upload/{file}", self._upload, methods=["POST"]),
                Route("/response", self._response, methods=["POST"]),
                WebSocketRoute("/link/{ticket}", self._link),
            ]
        )

    async def _call(self, request):
        method, body = request.path_params["method"], await request.body()
        self.requests.append(body)
        is_json = "json" in request.headers.get("content-type", "")
        given = dict(request.query_params) | (json.loads(body) if is_json else dict(parse_qsl(body.decode())))
        self.calls.append((method, given))
        if method in ("chat.postMessage", "chat.update") and (status := await self.trouble()):
            if status == 429:
                return JSONResponse(
                    {"ok": False, "error": "ratelimited"}, 429, {"Retry-After": str(self.retry_after)}
                )
            return PlainTextResponse("Server Error", status)
        try:
            require(
                not (is_json and method.endswith(_NO_JSON)), "invalid_arguments: this method takes no JSON"
            )
            self._authorise(method, request.headers.get("authorization"))
            result = {"ok": True} | getattr(self, "_" + re.sub(r"\W", "_", method).lower())(given)
        except (ErrorReply, MalformedRequest) as refusal:
            if isinstance(refusal, MalformedRequest):
                self.violations.append(f"{method}: {refusal}")
            result = {"ok": False, "error": str(refusal).partition(":")[0]}
        return JSONResponse(result, headers={"X-OAuth-Scopes": ",".join(sorted(self.scopes))})

    def _authorise(self, method, authorization):
        token = self.app_token if method == "apps.connections.open" else self.token
        if self.revoked or authorization != f"Bearer {token}":
            raise ErrorReply("token_revoked" if self.revoked else "invalid_auth")
        if method in SCOPES and SCOPES[method] not in self.scopes:
            raise ErrorReply("missing_scope")
        if method in self.refusals:
            raise ErrorReply(self.refusals[method])

    def _auth_test(self, _):
        return {"user": "sayso", "user_id": self.bot, "team": "Example"}

    def _apps_connections_open(self, _):
        self._tickets.add(ticket := secrets.token_hex(8))
        return {"url": f"{self.url.replace('http', 'ws')}/link/{ticket}"}

    def _chat_postmessage(self, given):
        message = Message(self._stamp(), self._place(given["channel"]), "")
        slack_blocks.draw(message, given)
        if given.get("unfurl_links") is not False or given.get("unfurl_media") is not False:
            message.live += re.findall(r"https?://\S+", message.text)
        require("thread_ts" in given or not given.get("reply_broadcast"), "invalid_arguments: broadcast")
        self._add(message, given)
        kept = {name: given[name] for name in ("text", "blocks", "thread_ts") if name in given}
        kept |= {"subtype": "thread_broadcast"} if given.get("reply_broadcast") else {}
        self.posted[message.id] = {"ts": message.id, "user": self.bot, "bot_id": "B1", **kept}
        if not given.get("blocks"):
            self.feedback.append(message.text)
        return {"channel": message.address, "ts": message.id}

    def _chat_update(self, given):
        if not (message := self.message(given["ts"])) or message.address != given["channel"]:
            raise ErrorReply("message_not_found")
        require(given.get("blocks") and given.get("parse") == "none", "an edit must repeat blocks and parse")
        slack_blocks.draw(message, given)
        self.posted[message.id] |= {"text": given["text"], "blocks": given["blocks"]}
        return {"channel": message.address, "ts": message.id}

    def _chat_postephemeral(self, given):
        self._place(given["channel"], member=True)
        self._whisper(given)
        return {"message_ts": self._stamp()}

    def _views_open(self, given):
        if not (user := self._triggers.pop(given["trigger_id"], None)):
            raise ErrorReply("expired_trigger_id")
        view = given["view"]
        require(
            len(view["title"]["text"]) <= 24 and len(view["private_metadata"]) <= 3_000, "invalid_arguments"
        )
        require("submit" in view, "invalid_arguments: an input needs a submit button")
        for block in view["blocks"]:
            slack_blocks.read_block(block, [])
        self.forms[user] = view
        return {"view": view | {"id": "V1"}}

    def _files_getuploadurlexternal(self, given):
        file = f"F{next(self._numbers)}"
        self._uploads[file] = dict(given)
        return {"file_id": file, "upload_url": f"{self.url}/upload/{file}"}

    def _files_completeuploadexternal(self, given):
        (file,) = json.loads(given["files"])
        upload = self._uploads.pop(file["id"])
        require(len(upload["data"]) == int(upload["length"]), "file_not_found: the length differs")
        destination = self._place(given["channel_id"], member=True)
        self._held.append(
            (Message("", destination, "", files={upload["filename"]: upload["data"]}), file, given)
        )
        if not self.holds_files:
            self.post_files()
        return {"files": [file]}

    def post_files(self):
        """Post the files that Slack has taken so far."""
        while self._held:
            shown, file, given = self._held.pop(0)
            shown.id = self._stamp()
            self._add(shown, given)
            shared = {"ts": shown.id, "user": self.bot, "subtype": "file_share", "text": "", "files": [file]}
            self.files.append(shared | ({"thread_ts": given["thread_ts"]} if given.get("thread_ts") else {}))

    def _conversations_replies(self, given):
        self._place(given["channel"], member=True)
        thread = [{"ts": given["ts"], "bot_id": "B1", "user": self.bot, "text": "A card"}]
        thread += [each for each in self._since(given) if each.get("thread_ts") == given["ts"]]
        start = int(given.get("cursor", 0))
        cursor = str(start + 2) if start + 2 < len(thread) else ""
        return {"messages": thread[start : start + 2], "response_metadata": {"next_cursor": cursor}}

    def _conversations_history(self, given):
        self._place(given["channel"], member=True)
        said = [
            each
            for each in reversed(self._since(given))
            if "thread_ts" not in each or each.get("subtype") == "thread_broadcast"
        ]
        start = int(given.get("cursor", 0))
        end = start + int(given.get("limit", 100))
        cursor = str(end) if end < len(said) else ""
        return {"messages": said[start:end], "response_metadata": {"next_cursor": cursor}}

    def _since(self, given):
        own = [self.posted.get(each.id) for each in self.messages if each.address == given["channel"]]
        said = [*self.typed, *self.files, *filter(None, own)]
        return sorted((each for each in said if each["ts"] > given.get("oldest", "")), key=itemgetter("ts"))

    def _conversations_open(self, given):
        if given["users"] != self.owner:
            raise ErrorReply("user_not_found")
        return {"channel": {"id": self.direct}}

    def _conversations_list(self, _):
        alerts = {"id": self.channel, "name": "wakes", "is_member": self.joined}
        return {"channels": [{"id": "C0GENERAL", "name": "general", "is_member": False}, alerts]}

    def _users_info(self, given):
        return {"user": _person(given["user"])}

    def _users_list(self, _):
        gone, bot = _person(self.stranger) | {"deleted": True}, _person(self.bot) | {"is_bot": True}
        return {"members": [_person("USLACKBOT"), _person(self.owner) | {"real_name": "Olive"}, gone, bot]}

    async def _upload(self, request):
        self.requests.append(data := await request.body())
        self._uploads[request.path_params["file"]]["data"] = data
        return PlainTextResponse(f"OK - {len(data)}")

    async def _response(self, request):
        self.requests.append(await request.body())
        given = await request.json()
        if given.get("replace_original") is not False or given.get("response_type") != "ephemeral":
            self.violations.append("feedback took the place of the card")
        self._whisper(given)
        return PlainTextResponse("ok")

    async def _link(self, socket):
        self._tickets.remove(socket.path_params["ticket"])
        await socket.accept()
        if self.refuse_connections:
            await socket.send_json({"type": "disconnect", "reason": self.refuse_connections})
            await socket.close()
            return
        connections = len(self.sockets) + 1 + self.other_connections + self.half_open
        await socket.send_json({"type": "hello", "num_connections": connections})
        self.loop = asyncio.get_running_loop()
        self.sockets.append(socket)
        with suppress(WebSocketDisconnect, RuntimeError):
            async for frame in socket.iter_json():
                self.acknowledgements[frame["envelope_id"]] = frame
        with suppress(ValueError):
            self.sockets.remove(socket)

    def _whisper(self, given):
        slack_blocks.draw(seen := Message(self._stamp(), given.get("channel", self.channel), ""), given)
        self.whispers.append(seen)
        self.feedback.append(seen.text)

    def _add(self, message, given):
        if thread := given.get("thread_ts"):
            self.threads[message.id] = thread
        self.messages.append(message)

    def _place(self, channel, *, member=False):
        if channel not in (self.channel, self.direct):
            raise ErrorReply("channel_not_found")
        if member and not self.joined:
            raise ErrorReply("not_in_channel")
        return channel

    def _stamp(self):
        self._last = max(time.time_ns() // 1_000, self._last + 1)
        return f"{self._last // 10**6}.{self._last % 10**6:06}"


class FakeSlackHttp(FakeSlack):
    """Events go to Sayso's `/slack/events`, signed."""

    has_webhook = sends_as_its_base = True

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.secret = secrets.token_hex(16)

    @property
    def settings(self):
        settings = super().settings | {"SLACK_SIGNING_SECRET": self.secret}
        del settings["SLACK_APP_TOKEN"]
        return settings

    def deliver(self, payload):
        response = self.post(payload).raise_for_status()
        return response.json() if response.content else None

    def forge(self, message, data):
        return self.post(self._tap(message, data, self.owner), secret="another").status_code

    def post(self, payload, *, secret=None, age=0):
        """Send a payload, or bytes as they are."""
        body, kind = payload, "application/json"
        if isinstance(payload, dict):
            body = json.dumps(payload).encode()
            if payload.get("type") in ("block_actions", "view_submission"):
                body, kind = urlencode({"payload": body}).encode(), "application/x-www-form-urlencoded"
        moment = str(int(time.time() - age))
        digest = hmac.new((secret or self.secret).encode(), f"v0:{moment}:".encode() + body, hashlib.sha256)
        headers = {
            "Content-Type": kind,
            "X-Slack-Request-Timestamp": moment,
            "X-Slack-Signature": f"v0={digest.hexdigest()}",
        }
        return platform.request("POST", f"{self.sayso_url}/slack/events", content=body, headers=headers)


def _person(user):
    return {"id": user, "name": user[2:].lower()}
