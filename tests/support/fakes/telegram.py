"""The Bot API, with its limits, its polling rules and its ways of failing."""

import asyncio
import itertools
import json
import math
import re
import secrets
import time
from collections import defaultdict

from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

from tests.support.fakes.platform import FakePlatform, Message
from tests.support.fakes.telegram_rules import (
    ErrorReply,
    check_file,
    check_keyboard,
    check_text,
    comes_alive,
    require,
    styled,
)
from tests.support.waiting import eventually

BOT = {"id": 7000001, "is_bot": True, "first_name": "Sayso", "username": "sayso_test_bot"}
NAMES = {"1001": "Olive", "2002": "Sam", "3003": "Cleo"}
WEBHOOK = "https://shop.example/telegram/its-own-secret"
_SENDS = ("sendMessage", "sendPhoto", "sendDocument", "editMessageText")
_JSON_IN_A_FORM = ("chat_id", "message_thread_id", "disable_notification", "reply_parameters", "reply_markup")


class FakeTelegram(FakePlatform):
    name = "telegram"
    owner, stranger, colleague = NAMES
    group = "-4001"
    forum = "-1001234567890"  # its topics are 7 and 9. A message in one has an address such as `forum:7`.
    keeps_events = True

    def __init__(self, chat=group):
        """`chat` is the destination: a group where only `owner` is listed, any other address, or None."""
        super().__init__()
        self.chat = chat
        self.token = f"{BOT['id']}:{secrets.token_urlsafe(26)}"
        self.calls = []  # (method, fields, result) for each call that succeeded
        self.refusals = {}  # method: (status, description, perhaps seconds to wait), while it is here
        self.rate_limit = None  # messages a second that a chat takes, sends and edits alike; Telegram's is 1
        self.over_the_limit = 0  # how many calls it refused
        self.topics = {7: "open", 9: "open"}  # or "closed"
        self.rival = False  # another program is polling
        self.webhook = False  # another program takes the updates at WEBHOOK
        self.typed = {}  # (chat, message id): what a person typed, until the bot deletes it
        self.pushed = []  # every update
        self.updates = []  # those not yet confirmed
        self.update_ids = itertools.count(500)
        self._message_ids = defaultdict(lambda: itertools.count(1))
        self._keyboards = {}
        self._message_ids[self.forum] = itertools.count(10)  # a topic's id is that of its first message
        self._moved = {}
        self._free_at = defaultdict(float)  # by chat
        self._taps = set()
        self._polls = 0
        self._handling = False

    @property
    def settings(self):
        settings = {"TELEGRAM_BOT_TOKEN": self.token, "TELEGRAM_API_URL": self.url}
        if self.chat and self.chat.startswith("-"):
            settings["TELEGRAM_ALLOWED_USERS"] = self.owner
        return settings | ({"TELEGRAM_CHAT_ID": self.chat} if self.chat else {})

    def app(self):
        return Starlette(routes=[Route("/bot{token}/{method}", self._call, methods=["GET", "POST"])])

    # What people do

    def press(self, message, data, user, /, **changes):
        self._taps.add(tap_id := secrets.token_hex(8))
        tap = {"id": tap_id, "from": _user(user), "chat_instance": "1", "message": self._as_sent(message)}
        self.push(callback_query=_present(tap | {"data": data} | changes))

    def type(self, text, *, replying_to=None, user=None, chat=None, **changes):
        """Return the key of the new message in `typed`."""
        user = user or self.owner
        address = chat or (replying_to.address if replying_to else self.chat or user)
        chat = _chat_id(address)
        message_id = next(self._message_ids[chat])
        self.typed[chat, message_id] = text
        said = {"message_id": message_id, "date": self.now(), "from": _user(user), **_where(address)}
        if replying_to and replying_to.address != address:
            origin = {"type": "user", "date": self.now(), "sender_user": BOT}
            quoted = {"chat": _chat(_chat_id(replying_to.address)), "message_id": int(replying_to.id)}
            said["external_reply"] = quoted | {"origin": origin}
        elif replying_to:
            said["reply_to_message"] = self._as_sent(replying_to)
            if said["chat"]["type"] == "supergroup":  # outside a topic, a chain of replies is a thread too
                said.setdefault("message_thread_id", int(replying_to.id))
        self.push(message=_present(said | {"text": text} | changes))
        return chat, message_id

    def upgrade(self, new_id, *, announce=True):
        """Make the group a supergroup, in which messages are numbered from 1 again."""
        self._moved[self.chat] = new_id
        if announce:
            self.type(None, migrate_to_chat_id=int(new_id))
            self.type(None, chat=new_id, migrate_from_chat_id=int(self.chat))
        self.chat = new_id

    def expire_taps(self):
        """Telegram waits only some seconds for a bot to answer a tap."""
        self._taps.clear()

    def push(self, **update):
        self.pushed.append({"update_id": next(self.update_ids), **update})
        self.updates.append(self.pushed[-1])

    def settle(self):
        """Wait until the bot has handled and confirmed all that people did."""
        eventually(lambda: not self.updates)

    def now(self):
        return int(time.time())

    def sent(self, method):
        return [fields for called, fields, _ in self.calls if called == method]

    # What the bot does

    async def _call(self, request):
        method = request.path_params["method"]
        self.requests.append(await request.body())
        fields = await _fields(request)
        try:
            if self.revoked or request.path_params["token"] != self.token:
                raise ErrorReply(401, "Unauthorized")
            if method in _SENDS:
                await self._admit(fields)
            if method in self.refusals:
                raise ErrorReply(*self.refusals[method])
            handler = getattr(self, "_" + re.sub("([A-Z])", r"_\1", method).lower(), None)
            require(handler, "method not found")
            result = await handler(fields) if method == "getUpdates" else handler(fields)
        except ErrorReply as refusal:
            if refusal.is_a_fault:
                self.violations.append(f"{method}: {refusal}")
            return JSONResponse(refusal.body, refusal.body["error_code"])
        self.calls.append((method, fields, result))
        return JSONResponse({"ok": True, "result": result})

    async def _admit(self, fields):
        if status := await self.trouble():
            if status == 429:
                raise ErrorReply(429, "Too Many Requests: retry later", self.retry_after)
            raise ErrorReply(status, "Internal Server Error" if status >= 500 else "Forbidden")
        if new_id := self._moved.get(str(fields["chat_id"])):
            said = "Bad Request: group chat was upgraded to a supergroup chat"
            raise ErrorReply(400, said, migrate_to_chat_id=int(new_id))
        if self.rate_limit:
            self._pace(str(fields["chat_id"]))

    def _pace(self, chat):
        now = time.monotonic()
        if (wait := math.ceil(self._free_at[chat] - now)) > 0:
            self.over_the_limit += 1
            raise ErrorReply(429, f"Too Many Requests: retry after {wait}", wait)
        self._free_at[chat] = now + 1 / self.rate_limit

    async def _get_updates(self, fields):
        require(fields.get("offset", 0) >= 0, "a negative offset discards the backlog")
        require("callback_query" in fields.get("allowed_updates", ()), "allowed_updates must always be sent")
        if self.webhook:
            raise ErrorReply(409, "Conflict: can't use getUpdates method while webhook is active")
        for update in [each for each in self.updates if each["update_id"] < fields.get("offset", 0)]:
            self.updates.remove(update)
        self._handling = False
        self._polls = mine = self._polls + 1
        until = time.monotonic() + min(fields.get("timeout", 0), 50)
        while not self.rival and self._polls == mine:
            if self.revoked:
                raise ErrorReply(401, "Unauthorized")
            if self.webhook:
                raise ErrorReply(409, "Conflict: terminated by setWebhook request")
            if self.updates or time.monotonic() >= until or self._server.should_exit:
                self._handling = bool(self.updates)
                return self.updates[:100]
            await asyncio.sleep(0.01)
        raise ErrorReply(409, "Conflict: terminated by other getUpdates request")

    def _get_me(self, _):
        return BOT

    def _get_webhook_info(self, _):
        url = WEBHOOK if self.webhook else ""
        return {"url": url, "has_custom_certificate": False, "pending_update_count": len(self.updates)}

    def _delete_webhook(self, fields):
        require(not fields.get("drop_pending_updates"), "waiting answers would be dropped")
        self.webhook = False
        return True

    def _send_message(self, fields):
        message = Message("", self._address(fields), "")
        self._write(message, fields)
        if self._handling and not message.buttons:
            self.feedback.append(message.text)
        return self._post(message, fields)

    def _send_photo(self, fields):
        return self._send_file(fields, "photo")

    def _send_document(self, fields):
        return self._send_file(fields, "document")

    def _send_file(self, fields, kind):
        filename, data = fields[kind]
        check_file(kind, data)
        return self._post(Message("", self._address(fields), "", files={filename: data}), fields)

    def _edit_message_text(self, fields):
        message = self._find(fields["chat_id"], fields["message_id"])
        if message is None:
            raise ErrorReply(400, "Bad Request: message to edit not found")
        require(not message.files, "there is no text in the message to edit")
        if (message.text, message.buttons) == (check_text(fields), check_keyboard(fields)):
            raise ErrorReply(400, "Bad Request: message is not modified: specified new message content…")
        self._write(message, fields)
        return self._as_sent(message)

    def _answer_callback_query(self, fields):
        require(len(fields.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
        if fields["callback_query_id"] not in self._taps:
            raise ErrorReply(400, "Bad Request: query is too old and response timeout expired")
        self._taps.remove(fields["callback_query_id"])
        self.feedback.append(fields.get("text", ""))
        return True

    def _delete_message(self, fields):
        if own := self._find(fields["chat_id"], fields["message_id"]):
            self.messages.remove(own)
        elif self.typed.pop((str(fields["chat_id"]), fields["message_id"]), None) is None:
            raise ErrorReply(400, "Bad Request: message to delete not found")
        return True

    def _address(self, fields):
        chat, topic = str(fields["chat_id"]), fields.get("message_thread_id")
        if topic is None:
            return chat
        if chat != self.forum or topic not in self.topics:  # General's id, 1, is refused too
            raise ErrorReply(400, "Bad Request: message thread not found")
        if self.topics[topic] == "closed":
            raise ErrorReply(400, "Bad Request: TOPIC_CLOSED")
        return f"{chat}:{topic}"

    def _write(self, message, fields):
        message.text, message.buttons = check_text(fields), check_keyboard(fields)
        message.live, message.styled = comes_alive(fields), styled(fields)
        self._keyboards[id(message)] = fields["reply_markup"] if message.buttons else None

    def _post(self, message, fields):
        reply = fields.get("reply_parameters")
        if reply and not reply.get("allow_sending_without_reply"):
            require(self._find(message.address, reply["message_id"]), "message to be replied not found")
        message.id = str(next(self._message_ids[_chat_id(message.address)]))
        message.silent = bool(fields.get("disable_notification"))
        self.messages.append(message)
        return self._as_sent(message)

    def _find(self, chat, message_id):
        wanted = (_chat_id(str(chat)), str(message_id))
        return next((each for each in self.messages if (_chat_id(each.address), each.id) == wanted), None)

    def _as_sent(self, message):
        sent = {"message_id": int(message.id), "date": self.now(), **_where(message.address)}
        sent.pop("reply_to_message", None)
        content = {"text": message.text or None, "reply_markup": self._keyboards.get(id(message))}
        return _present(sent | {"from": BOT} | content)


async def _fields(request):
    if request.headers.get("content-type") == "application/json":
        return await request.json()
    fields = {}
    async with request.form() as form:
        for name, value in form.items():
            if isinstance(value, str):
                fields[name] = json.loads(value) if name in _JSON_IN_A_FORM else value
            else:
                fields[name] = (value.filename, await value.read())
    return fields


def _user(user_id):
    return {"id": int(user_id), "is_bot": False, "first_name": NAMES.get(user_id, f"User {user_id}")}


def _chat(chat_id):
    kind = "supergroup" if chat_id.startswith("-100") else "group" if chat_id.startswith("-") else "private"
    return {"id": int(chat_id), "type": kind} | ({"is_forum": True} if chat_id == FakeTelegram.forum else {})


def _chat_id(address):
    return address.partition(":")[0]


def _where(address):
    """A message in a topic is a reply to the topic's first, unless it replies to another."""
    chat, _, topic = address.partition(":")
    where = {"chat": _chat(chat)}
    if not topic:
        return where
    where |= {"message_thread_id": int(topic), "is_topic_message": True}
    created = {"from": BOT, "forum_topic_created": {"name": f"Topic {topic}", "icon_color": 7322096}}
    return where | {"reply_to_message": {"message_id": int(topic), "date": 1} | where | created}


def _present(fields):
    return {name: value for name, value in fields.items() if value is not None}
