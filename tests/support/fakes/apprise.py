"""A service that the real Apprise library delivers to, by its `json://` scheme."""

import json
import re
import secrets

from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from tests.support.fakes.platform import FakePlatform, Message
from tests.support.waiting import eventually

LONGEST_BODY = 32_768


class FakeApprise(FakePlatform):
    name = "apprise"
    owner = stranger = "whoever holds the link"
    edits = has_buttons = is_chat = False

    def __init__(self):
        super().__init__()
        self.key = secrets.token_hex(16)
        self.target = f"{self.url.replace('http', 'json')}/{self.key}"

    @property
    def settings(self):
        return {"APPRISE_URLS": f"{self.target}?rto=50"}

    @property
    def credentials(self):
        return [self.key]

    def app(self):
        return Starlette(routes=[Route(f"/{self.key}", self._receive, methods=["POST"])])

    def card(self, words=""):
        return eventually(lambda: [each for each in self.messages if words in each.text])[-1]

    def link(self, message):
        return re.findall(r"https?://\S+", message.text)[-1]

    def press(self, message, data, user):
        raise NotImplementedError("a message has a link, and no buttons")

    def type(self, text, *, replying_to=None, user=None):
        raise NotImplementedError("Apprise only sends")

    async def _receive(self, request):
        self.requests.append(body := await request.body())
        if status := 401 if self.revoked else await self.trouble():
            return Response(f"Cannot POST {request.url}", status)  # as servers do, it quotes the secret
        sent = json.loads(body)
        if len(sent["message"]) > LONGEST_BODY:
            self.violations.append("the message is too long")
        text = f"{sent['title']}\n{sent['message']}"
        live = re.findall(r"@everyone|@here|<[!@#]\w|<https?:|\]\(https?:", text)
        self.messages.append(Message(str(len(self.messages)), "target", text, live=live))
        return Response()
