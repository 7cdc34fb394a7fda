"""The WhatsApp Cloud API, with its limits, its 24-hour window and its signed webhooks."""

import hmac
import json
import secrets
import time

import httpx
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.responses import JSONResponse
from starlette.routing import Route

from tests.support.fakes import platform
from tests.support.fakes.platform import FakePlatform, Message
from tests.support.fakes.whatsapp_rules import INVALID, ErrorReply, check_media, read, require
from tests.support.waiting import eventually

PHONE_NUMBER_ID, ACCOUNT_ID, APP_ID = "1090000001", "1020000001", "6700000001"


class FakeWhatsApp(FakePlatform):
    name = "whatsapp"
    owner, stranger = "15550100001", "15550100002"
    edits = False
    has_webhook = True
    answers_strangers = False  # each reply is billed

    def __init__(self):
        super().__init__()
        self.token, self.app_secret, self.verify_token = (secrets.token_hex(16) for _ in range(3))
        self.sent = []  # each message that was accepted, as JSON
        self.replies = []  # and what the sender was told
        self.window_open = True
        self.fails_late = False  # refuse by a status webhook, after a 200
        self.refusals = {}  # a message's type: the error code that it gets
        self.slow = set()  # the types of message that are accepted, but not delivered until `report`
        self.hides_numbers = False  # as for someone with a username
        self.subscribed_apps = {APP_ID}  # only these get the account's webhooks
        self.may_manage = True  # the token has whatsapp_business_management
        self.reports_sends = False  # post the status `sent` for each message, as Meta does
        self._media, self._marks, self._unreported = {}, {}, []
        self._spoken_to = False

    @property
    def settings(self):
        return {
            "WHATSAPP_ACCESS_TOKEN": self.token,
            "WHATSAPP_PHONE_NUMBER_ID": PHONE_NUMBER_ID,
            "WHATSAPP_TO": self.owner,
            "WHATSAPP_VERIFY_TOKEN": self.verify_token,
            "WHATSAPP_APP_SECRET": self.app_secret,
            "WHATSAPP_API_URL": f"{self.url}/v26.0",
        }

    def app(self):
        base = f"/v26.0/{PHONE_NUMBER_ID}"
        return Starlette(
            routes=[
                Route(base, self._endpoint(self._number)),
                Route(
                    f"/v26.0/{ACCOUNT_ID}/subscribed_apps",
                    self._endpoint(self._apps),
                    methods=["GET", "POST"],
                ),
                Route(f"{base}/messages", self._endpoint(self._send), methods=["POST"]),
                Route(f"{base}/media", self._endpoint(self._upload), methods=["POST"]),
            ]
        )

    # What people and Meta do

    def press(self, message, data, user):
        """Meta has long since reported what was delivered before a person gets to tap."""
        while self._unreported:
            self.report(self._unreported.pop())
        return self.deliver(self.tapped(message, data, user))

    def type(self, text, *, replying_to=None, user=None):
        return self.deliver(self.inbound(user or self.owner, "text", {"body": text}, replying_to))

    def forge(self, message, data):
        return self.notify(self.tapped(message, data, self.owner), secret="another secret").status_code

    def tapped(self, message, data, user):
        if data == "Show":
            return self.inbound(user, "button", {"payload": data, "text": data}, message)
        shape = "list_reply" if len(message.buttons) > 3 else "button_reply"
        return self.inbound(user, "interactive", {"type": shape, shape: {"id": data, "title": "…"}}, message)

    def inbound(self, user, kind, content, quoting=None):
        """One person's message, as a change's value."""
        message = {"id": _new_id(), "timestamp": str(int(time.time())), "type": kind, kind: content}
        message["from_user_id"] = scoped(user)
        contact = {"profile": {"name": "Olive" if user == self.owner else "Sam"}, "user_id": scoped(user)}
        if not self.hides_numbers:
            message["from"] = contact["wa_id"] = user
        if quoting:
            message["context"] = {"from": "15550109999", "id": quoting.id}
        self._spoken_to = True
        self.window_open |= user == self.owner
        return {"contacts": [contact], "messages": [message]}

    def change_number(self, new):
        """The owner moves to a new number, which also gives them a new scoped id."""
        system = {"type": "user_changed_user_id", "user_id": scoped(new), "body": "User Olive changed"}
        message = {"id": _new_id(), "timestamp": str(int(time.time())), "type": "system", "system": system}
        if self.hides_numbers:
            system["previous_user_id"] = scoped(self.owner)
        else:
            message["from"] = self.owner
            system |= {"type": "user_changed_number", "wa_id": new}
        self.owner = new
        return self.deliver({"messages": [message]})

    def report(self, message_id, code=None, *, state="delivered"):
        """Send a status webhook: a failure with this code, or else the state."""
        status = {"id": message_id, "status": state, "timestamp": str(int(time.time()))}
        status |= {"recipient_id": self.owner, "recipient_user_id": scoped(self.owner)}
        if mark := self._marks.get(message_id):
            status["biz_opaque_callback_data"] = mark
        if code:
            status |= {"status": "failed", "errors": [_error(code, "title", "Message undeliverable")]}
        self.deliver({"statuses": [status]})

    def deliver(self, *values):
        """Post a webhook until Sayso takes it, as Meta does."""

        def taken():
            try:
                return self.notify(*values).status_code == 200
            except httpx.TransportError:
                return False

        if APP_ID in self.subscribed_apps:
            eventually(taken)
        return values[0]

    def notify(self, *values, secret=None):
        metadata = {"display_phone_number": "15550109999", "phone_number_id": PHONE_NUMBER_ID}
        common = {"messaging_product": "whatsapp", "metadata": metadata}
        entries = [{"id": "1", "changes": [{"field": "messages", "value": common | each}]} for each in values]
        return self.post(
            json.dumps({"object": "whatsapp_business_account", "entry": entries}).encode(), secret
        )

    def post(self, body, secret=None):
        signature = hmac.new((secret or self.app_secret).encode(), body, "sha256").hexdigest()
        headers = {"X-Hub-Signature-256": f"sha256={signature}", "Content-Type": "application/json"}
        url = f"{self.sayso_url}/webhook/whatsapp"
        return platform.request("POST", url, content=body, headers=headers)

    def of_type(self, kind):
        return [each for each in self.sent if each["type"] == kind]

    # What Sayso does

    def _endpoint(self, handler):
        async def endpoint(request):
            self.requests.append(await request.body())
            try:
                if self.revoked or request.headers.get("Authorization") != f"Bearer {self.token}":
                    raise ErrorReply(190, f"Malformed access token {self.token}", 401)
                return await handler(request)
            except ErrorReply as refusal:
                if refusal.code == INVALID:
                    self.violations.append(str(refusal))
                error = _error(refusal.code, "message", str(refusal)) | {"type": "OAuthException"}
                wait = {"Retry-After": str(self.retry_after)} if refusal.status == 429 else None
                return JSONResponse({"error": error}, refusal.status, wait)

        return endpoint

    async def _number(self, request):
        self._must_manage()
        ids = {"PHONE_NUMBER": PHONE_NUMBER_ID, "WABA": ACCOUNT_ID, "APP": APP_ID}
        health = {"entities": [{"entity_type": kind, "id": each} for kind, each in ids.items()]}
        fields = {"display_phone_number": "+1 555-010-9999", "health_status": health}
        wanted = request.query_params.get("fields", "display_phone_number").split(",")
        return JSONResponse({"id": PHONE_NUMBER_ID} | {name: fields[name] for name in wanted})

    async def _apps(self, request):
        self._must_manage()
        if request.method == "POST":
            self.subscribed_apps.add(APP_ID)
            return JSONResponse({"success": True})
        apps = [{"whatsapp_business_api_data": {"id": each, "name": "App"}} for each in self.subscribed_apps]
        return JSONResponse({"data": apps})

    def _must_manage(self):
        if not self.may_manage:
            raise ErrorReply(200, "Requires whatsapp_business_management permission", 403)

    async def _upload(self, request):
        async with request.form() as form:
            data, kind = await form["file"].read(), form["file"].content_type
            require(form["messaging_product"] == "whatsapp", "messaging_product is required")
        check_media(data, kind)
        self._media[media_id := str(secrets.randbits(50))] = data
        return JSONResponse({"id": media_id})

    async def _send(self, request):
        if status := await self.trouble():
            raise ErrorReply({429: 130429, 500: 131000}.get(status, 10), "Something went wrong", status)
        sent = await request.json()
        require(
            sent.get("to", "+").startswith("+"), "without a plus, the business's country code may be added"
        )
        kind, to = sent["type"], sent.get("to", "+")[1:] or sent["recipient"].removeprefix(scoped(""))
        require(sent["messaging_product"] == "whatsapp" and to.isdigit(), "no such recipient")
        message = Message(_new_id(), to, "")
        read(sent, message, self._media)
        self._marks[message.id] = sent.get("biz_opaque_callback_data", "")
        require(len(self._marks[message.id]) <= 512, "biz_opaque_callback_data is too long")
        contact = {"input": to, "wa_id": to} if "to" in sent else {"input": to, "user_id": scoped(to)}
        reply = {"messaging_product": "whatsapp", "contacts": [contact], "messages": [{"id": message.id}]}
        outside = not self.window_open and kind != "template" and to == self.owner
        if code := 131047 if outside else self.refusals.get(kind):
            if not self.fails_late:
                raise ErrorReply(code, "Message undeliverable")
            return JSONResponse(reply, background=BackgroundTask(self.report, message.id, code))
        self.sent.append(sent)
        self.replies.append(reply)
        self.messages.append(message)
        if kind in ("text", "document") and kind not in self.slow and to == self.owner:
            self._unreported.append(message.id)
        if self._spoken_to and kind == "text":
            self.feedback.append(message.text)
        report = BackgroundTask(self.report, message.id, state="sent") if self.reports_sends else None
        return JSONResponse(reply, background=report)


def _error(code, name, text):
    return {"code": code, name: text, "error_data": {"details": f"The cause of {code}."}}


def scoped(phone):
    return f"US.9{phone}"


def _new_id():
    return f"wamid.{secrets.token_urlsafe(30)}"
