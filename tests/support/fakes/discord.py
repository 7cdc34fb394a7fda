"""Discord's REST API and gateway."""

import asyncio
import itertools
import json
import math
import secrets
import time
import warnings
from contextlib import suppress

from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocketDisconnect

from tests.support.fakes import discord_forms, discord_markdown
from tests.support.fakes.forms import FakeWithForms, MalformedRequest, require
from tests.support.fakes.platform import Message
from tests.support.waiting import eventually

with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # it imports audioop
    import discord

LEAST = {"send_messages", "read_message_history"}
_PRIVILEGED = discord.Intents(message_content=True, members=True, presences=True).value
_ONLY_YOU = 1 << 6
_NONCE_LIFE = 120  # Discord says "a few minutes"


class ErrorReply(Exception):
    """A refusal of a well-formed request: its status, code and message."""


class FakeDiscord(FakeWithForms):
    name = "discord"
    owner, colleague, stranger, bot = (str(10**17 + number) for number in (1, 2, 3, 4))
    guild, channel, direct = (str(2 * 10**17 + number) for number in (1, 2, 3))

    def __init__(self, address=channel, *, least=False):
        super().__init__()
        self.address = address
        self.permissions = LEAST | (set() if least else {"attach_files", "manage_messages"})
        self.token = secrets.token_urlsafe(24)
        self.gateway_url = f"{self.url.replace('http', 'ws')}/gateway"
        self.invited = True  # if not, the bot joins its server just after it first lists its servers
        self.endpoint = None  # the application's Interactions Endpoint URL
        self.logins, self.resumes, self.logins_left = [], 0, 1_000
        self.closes_at = None  # "hello" or "identify": where the gateway ends each connection
        self.typed, self.parents = [], {}
        self.nonces = {}  # the message and the time of each. Clear it for the minutes to have passed.
        self._interactions, self._session = {}, None
        self._numbers, self._sequence = itertools.count(), itertools.count(1)

    @property
    def settings(self):
        return {
            "DISCORD_API_URL": f"{self.url}/api/v10",
            "DISCORD_BOT_TOKEN": self.token,
            "DISCORD_CHANNEL_ID": self.address,
        } | ({"DISCORD_ALLOWED_USERS": self.owner} if self.address == self.channel else {})

    # What people do

    def click(self, message, data, user):
        self._interact(3, {"custom_id": data, "component_type": 2}, message, user)

    def submit(self, text, user):
        form, message = self.forms.pop(user)
        field = {"type": 4, "custom_id": form["components"][0]["component"]["custom_id"], "value": text}
        data = {"custom_id": form["custom_id"], "components": [{"type": 18, "component": field}]}
        self._interact(5, data, message, user)

    def inputs(self, user):
        form, _ = self.forms[user]
        return {label["label"]: discord_forms.held(label["component"]) for label in form["components"]}

    def fill(self, entered, user):
        given, (form, message) = self.inputs(user) | entered, self.forms.pop(user)
        assert len(given) == len(form["components"]), "this form has no such input"
        states = [
            discord_forms.state(label["component"], given[label["label"]]) for label in form["components"]
        ]
        components = [{"type": 18, "component": state} for state in states]
        self._interact(5, {"custom_id": form["custom_id"], "components": components}, message, user)

    def write(self, text, *, replying_to=None, user=None, missed=False, ping=True, files=()):
        """In a server, the bot gets the text only of a message that pings it."""
        destination = self.channel if self.address == self.channel else self.direct
        readable = destination == self.direct or (replying_to and ping) or f"<@{self.bot}>" in text
        event = self._stored(self._snowflake(), destination, user or self.owner, text if readable else "")
        event["attachments"] = [{"filename": name} for name in files if readable]
        if replying_to:
            event |= {
                "type": 19,
                "message_reference": {"message_id": replying_to.id, "channel_id": destination},
            }
            event["referenced_message"] = self._stored(replying_to.id, destination, self.bot, "")
        self.typed.append(event)
        if not missed:
            self._dispatch(
                "MESSAGE_CREATE", event | ({"guild_id": self.guild} if destination == self.channel else {})
            )

    def to_bot(self, text, user):
        self.write(f"<@{self.bot}> {text}", user=user)

    def pass_off(self, message, user):
        """Make one of the bot's messages another's, with the very same buttons."""
        self.messages.remove(message)
        self.nonces.clear()
        self.typed.append(self._as_sent(message) | {"author": self._person(user) | {"bot": True}})

    def _interact(self, kind, data, message, user):
        token = secrets.token_hex(16)
        state = self._interactions[token] = {"kind": kind, "user": user, "message": message, "response": None}
        event = {"id": self._snowflake(), "application_id": self.bot, "type": kind, "token": token}
        event |= {"version": 1, "data": data, "channel_id": message.address}
        event["message"] = self._stored(message.id, message.address, self.bot, "")
        in_server = {"guild_id": self.guild, "member": {"user": self._person(user)}}
        event |= in_server if message.address == self.channel else {"user": self._person(user)}
        self._dispatch("INTERACTION_CREATE", event)
        eventually(lambda: state["response"])

    def _dispatch(self, name, event):
        self.push({"op": 0, "t": name, "s": next(self._sequence), "d": event})

    # What Sayso calls

    def app(self):
        routes = {
            "GET /users/@me": lambda _: self._person(self.bot),
            "GET /users/@me/guilds": self._guilds,
            "POST /users/@me/channels": lambda _: {"id": self.direct, "type": 1},
            "GET /oauth2/applications/@me": self._application,
            "GET /gateway/bot": self._gateway_address,
            "GET /guilds/{guild_id}/channels": self._channels,
            "GET /channels/{channel_id}": lambda _, channel_id: {"type": int(channel_id == self.direct)},
            "GET /channels/{channel_id}/messages": self._history,
            "POST /channels/{channel_id}/messages": self._create,
            "PATCH /channels/{channel_id}/messages/{message_id}": self._edit,
            "DELETE /channels/{channel_id}/messages/{message_id}": self._delete,
            "POST /interactions/{interaction_id}/{interaction_token}/callback": self._callback,
            "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original": self._follow_up,
        }
        rest = [self._route(route, handle) for route, handle in routes.items()]
        return Starlette(routes=[*rest, WebSocketRoute("/gateway/{rest:path}", self._gateway)])

    def _guilds(self, _):
        was_invited, self.invited = self.invited, True
        return [{"id": self.guild, "name": "Example"}] if was_invited else []

    def _route(self, route, handle):
        async def endpoint(request):
            body = await self._read(request)
            self.calls.append((route, {name: value for name, value in body.items() if name != "files"}))
            if handle in (self._create, self._edit) and (status := await self.trouble()):
                limited = {"message": "You are being rate limited.", "retry_after": self.retry_after}
                headers = {"Retry-After": str(self.retry_after), "Via": "1.1 google"}
                return JSONResponse(limited, 429, headers) if status == 429 else Response("Error", status)
            try:
                if self.revoked or request.headers.get("authorization") != f"Bot {self.token}":
                    raise ErrorReply(401, 0, "401: Unauthorized")
                if request.path_params.get("channel_id", self.channel) not in (self.channel, self.direct):
                    raise ErrorReply(404, 10003, "Unknown Channel")
                result = handle(body, **request.path_params)
            except MalformedRequest as rule:
                self.violations.append(f"{route}: {rule}")
                return JSONResponse({"code": 50035, "message": "Invalid Form Body"}, 400)
            except ErrorReply as no:
                return JSONResponse({"code": no.args[1], "message": no.args[2]}, no.args[0])
            return Response(status_code=204) if result is None else JSONResponse(result)

        method, path = route.split()
        return Route(f"/api/v10{path}", endpoint, methods=[method])

    async def _read(self, request):
        self.requests.append(raw := await request.body())
        if "multipart" not in request.headers.get("content-type", ""):
            return json.loads(raw) if raw else dict(request.query_params)
        async with request.form() as form:
            files = {form["files[0]"].filename: await form["files[0]"].read()}
            return json.loads(form["payload_json"]) | {"files": files}

    def _create(self, body, channel_id):
        self._allow("send_messages")
        message = Message(self._snowflake(), channel_id, "", files=body.get("files", {}))
        discord_markdown.draw(message, body)
        require(len(body.get("nonce", "")) <= 25, "the nonce is too long")
        if message.files:
            self._allow("attach_files")
            require(all(len(data) <= 10 * 2**20 for data in message.files.values()), "a file is too large")
        if parent := body.get("message_reference", {}).get("message_id"):
            if "read_message_history" not in self.permissions:
                raise ErrorReply(400, 160002, "Cannot reply without permission to read message history")
            self.parents[message.id] = parent
        first, sent_at = self.nonces.get(body.get("nonce"), (message, -math.inf))
        if not body.get("enforce_nonce") or time.monotonic() - sent_at > _NONCE_LIFE:
            first = message
        if first is message:
            if "nonce" in body:
                self.nonces[body["nonce"]] = message, time.monotonic()
            self.messages.append(message)
            if "nonce" not in body:
                self.feedback.append(message.text)
        return self._stored(first.id, channel_id, self.bot, body["content"])

    def _edit(self, body, channel_id, message_id):
        if not (message := self.message(message_id)):
            raise ErrorReply(404, 10008, "Unknown Message")
        discord_markdown.draw(message, body)
        return self._stored(message_id, channel_id, self.bot, body["content"])

    def _delete(self, _, channel_id, message_id):
        if channel_id == self.direct:
            raise ErrorReply(403, 50003, "Cannot execute action on a DM channel")
        self._allow("manage_messages")
        self.typed = [each for each in self.typed if each["id"] != message_id]

    def _history(self, query, channel_id):
        """It gives no nonces back."""
        after = int(query["after"])
        later = [each for each in self.typed if int(each["id"]) > after]
        later += [self._as_sent(each) for each in self.messages if int(each.id) > after]
        later = [each for each in later if each["channel_id"] == channel_id]
        later.sort(key=lambda each: int(each["id"]))
        return later[: int(query["limit"])][::-1] if "read_message_history" in self.permissions else []

    def _as_sent(self, message):
        buttons = [{"type": 2, "label": label, "custom_id": data} for label, data in message.buttons.items()]
        rows = [{"type": 1, "components": buttons[start : start + 5]} for start in range(0, len(buttons), 5)]
        return self._stored(message.id, message.address, self.bot, message.text) | {"components": rows}

    def _callback(self, body, interaction_id, interaction_token):
        state = self._interactions[interaction_token]
        require(state["response"] is None, "acknowledged twice")
        if body["type"] == 9:
            require(state["kind"] == 3, "a form cannot answer a form")
            discord_forms.check(body["data"])
            self.forms[state["user"]] = body["data"], state["message"]
        else:
            require(body["type"] in (4, 5) and body["data"]["flags"] & _ONLY_YOU, "feedback is not private")
            if body["type"] == 4:
                self._whisper(body["data"])
        state["response"] = body["type"]

    def _follow_up(self, body, webhook_id, webhook_token):
        require(self._interactions[webhook_token]["response"] == 5, "nothing was promised")
        self._whisper(body)
        return {}

    def _application(self, _):
        about = {"id": self.bot, "name": "Sayso", "description": "", "icon": None, "verify_key": "0"}
        about |= {"bot_public": False, "bot_require_code_grant": False, "owner": self._person(self.owner)}
        return about | {"interactions_endpoint_url": self.endpoint}

    def _gateway_address(self, _):
        allowance = {
            "total": 1_000,
            "remaining": self.logins_left,
            "reset_after": 1_000,
            "max_concurrency": 1,
        }
        return {"url": f"{self.gateway_url}/new", "shards": 1, "session_start_limit": allowance}

    def _channels(self, _, guild_id):
        return [{"id": "5", "name": "lounge", "type": 2}, {"id": self.channel, "name": "wakes", "type": 0}]

    async def _gateway(self, socket):
        await socket.accept()
        self.loop = asyncio.get_running_loop()
        if self.closes_at == "hello":
            await socket.close(4000)
            return
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        with suppress(WebSocketDisconnect, RuntimeError):
            async for frame in socket.iter_json():
                if frame["op"] == 1:
                    await socket.send_json({"op": 11})
                elif frame["op"] in (2, 6):
                    await self._greet(socket, frame)
        with suppress(ValueError):
            self.sockets.remove(socket)

    async def _greet(self, socket, frame):
        given, event = frame["d"], {"op": 0, "s": next(self._sequence)}
        if frame["op"] == 2:
            self.logins.append(time.monotonic())
        else:
            self.resumes += 1
        if self.revoked or given["token"] != self.token:
            return await socket.close(4004)
        if given.get("intents", 0) & _PRIVILEGED:
            return await socket.close(4014)
        if self.closes_at == "identify":
            return await socket.close(4000)
        if frame["op"] == 2:
            self._session = secrets.token_hex(8)
            ready = {"v": 10, "user": self._person(self.bot), "guilds": [], "session_id": self._session}
            ready["resume_gateway_url"] = f"{self.gateway_url}/resume"
            await socket.send_json(event | {"t": "READY", "d": ready})
        elif given["session_id"] == self._session and socket.path_params["rest"].startswith("resume"):
            await socket.send_json(event | {"t": "RESUMED", "d": {}})
        else:
            return await socket.send_json({"op": 9, "d": False})
        return self.sockets.append(socket)

    def forget_session(self):
        self._session = "forgotten"

    def _whisper(self, body):
        place = self.channel if self.address == self.channel else self.direct
        discord_markdown.draw(seen := Message(self._snowflake(), place, ""), body)
        self.whispers.append(seen)
        self.feedback.append(seen.text)

    def _allow(self, permission):
        if permission not in self.permissions:
            raise ErrorReply(403, 50013, "Missing Permissions")

    def _stored(self, message_id, channel_id, author, content):
        message = {"id": message_id, "channel_id": channel_id, "type": 0, "content": content}
        return message | {"author": self._person(author)}

    def _person(self, user):
        names = {self.owner: "owner", self.colleague: "colleague", self.bot: "sayso"}
        person = {"id": user, "username": names.get(user, "stranger"), "discriminator": "0", "avatar": None}
        return person | {"bot": user == self.bot}

    def _snowflake(self):
        return str((time.time_ns() // 10**6 - discord.utils.DISCORD_EPOCH << 22) + next(self._numbers))
