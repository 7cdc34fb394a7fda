"""A phone subscribed to a topic, with either a strict fake of the ntfy server or the real one behind it."""

import asyncio
import json
import re
import secrets
import subprocess
import tempfile
import time
from abc import abstractmethod
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from tests.support.fakes import platform
from tests.support.fakes.platform import FakePlatform, Message
from tests.support.outside import program
from tests.support.waiting import eventually, free_port

NAME = re.compile(r"[-_A-Za-z0-9]{1,64}")
CARD = re.compile(r"-card\d*$")
FIELDS = {"topic", "title", "message", "priority", "click", "actions", "sequence_id"}
PUSH_BYTES = 3700  # Android's push service takes 4,000, with its own envelope


def refusal(status, code=None):
    return JSONResponse({"code": code or status * 100 + 1, "http": status, "error": "refused"}, status)


class Phone(FakePlatform):
    """Stands between Sayso and a server, and shows what the server publishes as the app would."""

    name = "ntfy"
    owner = stranger = "whoever reads the topic"
    is_chat = False
    keeps_events = True

    def __init__(self, *, login=True, open_replies=True, attachments=True):
        super().__init__()
        self.topic = f"sayso-{secrets.token_hex(12)}"
        self.token = f"tk_{secrets.token_hex(15)[:29]}" if login else None
        self.open_replies = open_replies  # whether a reply topic can be written to without a login
        self.attachments = attachments
        self.events = []  # all that the server published, apart from taps
        self.cleared = set()  # sequence ids that are off the screen
        self.rings = []  # the text of each notification that made a sound on Android

    @abstractmethod
    async def serve(self, request) -> Response: ...

    @abstractmethod
    def download(self, url) -> bytes: ...

    @property
    def settings(self):
        return {"NTFY_URL": f"{self.url}/{self.topic}"} | ({"NTFY_TOKEN": self.token} if self.token else {})

    @property
    def credentials(self):
        return [self.token] if self.token else []

    def app(self):
        methods = ["GET", "POST", "PUT", "DELETE"]
        return Starlette(routes=[Route("/{path:path}", self._pass_on, methods=methods)])

    def press(self, message, data, user):
        action = json.loads(data)
        return platform.request(action["method"], action["url"], content=action["body"])

    def type(self, text, *, replying_to=None, user=None):
        raise NotImplementedError("a notification takes no typed reply")

    def card(self, words=""):
        return eventually(
            lambda: [m for m in self.messages if CARD.search(m.id) and m.buttons and words in m.text]
        )[-1]

    def published(self, message):
        """The newest form of a notification, as the server sent it."""
        return [e for e in self.events if e["event"] == "message" and _sequence(e) == message.id][-1]

    def tap_on_iphone(self, event, label):
        """Every notification shows the buttons of the newest that has any. Returns the link that opens."""
        newest = [each for each in self.events if each.get("actions")][-1]
        tapped = next(action["id"] for action in newest["actions"] if label in action["label"])
        if own := next((action for action in event["actions"] if action["id"] == tapped), None):
            self.press(None, json.dumps(own), self.owner)
            return None
        return event.get("click", "the app")

    async def _pass_on(self, request):
        is_tap = request.method == "POST" and request.url.path.endswith("-replies")
        self.requests.append(request.url.query.encode() + await request.body())
        if self.revoked and not is_tap:
            return refusal(401)
        if is_tap or request.method == "GET":
            return await self.serve(request)
        if status := await self.trouble():
            return refusal(status)
        response = await self.serve(request)
        if response.status_code == 200:
            await asyncio.to_thread(self._show, json.loads(response.body))
        elif response.status_code not in (401, 403, 404, 429) and (
            self.attachments or request.method != "PUT"
        ):
            self.violations.append(f"{request.method} was refused: {response.body}")
        return response

    def _show(self, event):
        self.events.append(event)
        key = _sequence(event)
        if event["event"] != "message":
            self.cleared.add(key)
            if event["event"] == "message_delete":
                self.messages = [each for each in self.messages if each.id != key]
            return
        if len(re.sub("[<>&]", "\\\\u0000", json.dumps(event, ensure_ascii=False)).encode()) > PUSH_BYTES:
            self.violations.append(f"a push to Android would cut {key} short")
        is_showing = key not in self.cleared and any(each.id == key for each in self.messages)
        self.cleared.discard(key)
        taps = [action for action in event.get("actions", []) if action["action"] == "http"]
        file = event.get("attachment")
        shown = Message(
            key,
            event["topic"],
            f"{event.get('title', '')}\n{event['message']}",
            buttons={action["label"]: json.dumps(action) for action in taps},
            files={file["name"]: self.download(file["url"])} if file else {},
            silent=int(event.get("priority", 3)) <= 2,
        )
        if not (shown.silent or is_showing):  # Android alerts once for an id that is on the screen
            self.rings.append(shown.text)
        if earlier := next((each for each in self.messages if each.id == key), None):
            vars(earlier).update(vars(shown))
        else:
            self.messages.append(shown)
        if "sequence_id" not in event:
            self.feedback.append(shown.text)


def _sequence(event):
    return event.get("sequence_id", event["id"])


class FakeNtfy(Phone):
    def __init__(self, **options):
        super().__init__(**options)
        self.can_clear = True  # older servers cannot
        self.closed_topics = set()  # that nobody may read or write
        self.subscriptions = []  # the topic of each open one
        self.used_up = False  # the limit of messages for one day
        self.caches_late = False  # so that a subscription misses the message, and only a poll finds it
        self._late = set()
        self._cache = []
        self._files = {}

    def now(self):
        return int(time.time())

    def download(self, url):
        return self._files[url]

    async def serve(self, request):
        topic, *rest = request.path_params["path"].split("/")
        if status := self._denial(request, topic):
            return refusal(status)
        if self.used_up and request.method != "GET":
            return refusal(429, 42908)
        body, query = await request.body(), dict(request.query_params)
        match request.method, topic, rest:
            case "GET", _, ["json"]:
                return StreamingResponse(self._subscription(topic, query))
            case "POST", "", []:
                return self._publish(json.loads(body)) if len(body) <= 8192 else refusal(413, 41303)
            case "POST", _, []:
                cached = request.headers.get("Cache") != "no"
                return self._emit("message", {"topic": topic, "message": body.decode()}, cached)
            case "PUT", _, []:
                return self._upload(topic, query, body)
            case "PUT", _, [sequence_id, "clear"] if self.can_clear:
                return self._emit("message_clear", {"topic": topic, "sequence_id": sequence_id})
            case "DELETE", _, [sequence_id] if self.can_clear:
                return self._emit("message_delete", {"topic": topic, "sequence_id": sequence_id})
        return refusal(404)

    def _denial(self, request, topic):
        if topic in self.closed_topics:
            return 403
        if login := request.headers.get("Authorization"):
            return None if login == f"Bearer {self.token}" else 401
        is_open = self.open_replies and request.method == "POST" and topic.endswith("-replies")
        return 403 if self.token and not is_open else None

    def _publish(self, fields, **attachment):
        actions = fields.get("actions", [])
        valid = (
            fields.keys() <= FIELDS
            and NAME.fullmatch(fields["topic"])
            and NAME.fullmatch(fields.get("sequence_id", "none"))
            and 0 < len(fields["message"].strip().encode()) < 4096
            and int(fields.get("priority", 3)) in range(1, 6)
            and len(actions) <= 3
            and all(each["action"] in ("http", "view") and each["label"] and each["url"] for each in actions)
        )
        for action in actions:
            action["id"] = secrets.token_hex(5)
        event = fields | attachment | {"message": fields["message"].strip()}
        return self._emit("message", event) if valid else refusal(400)

    def _upload(self, topic, query, body):
        if not self.attachments:
            return refusal(400, 40014)
        if len(body) > 2 * 2**20:
            return refusal(413)
        url = f"{self.url}/file/{len(self._files)}"
        self._files[url] = body
        attachment = {"name": query.pop("filename"), "url": url}
        fields = {name.replace("-", "_"): value for name, value in query.items()}
        return self._publish({"topic": topic, **fields}, attachment=attachment)

    def _emit(self, kind, fields, cached=True):
        event = {"id": secrets.token_hex(6), "time": self.now(), "event": kind, **fields}
        if cached:
            self._cache.append(event)
        if self.caches_late:
            self._late.add(event["id"])
        return JSONResponse(event)

    async def _subscription(self, topic, query):
        self.subscriptions.append(topic)
        try:
            async for line in self._stream(topic, query):
                yield line
        finally:
            self.subscriptions.remove(topic)

    async def _stream(self, topic, query):
        ids, since = [event["id"] for event in self._cache], query.get("since")
        sent = ids.index(since) + 1 if since in ids else 0  # an unknown id gets every message
        if "poll" not in query:
            yield json.dumps({"id": secrets.token_hex(6), "event": "open", "topic": topic}) + "\n"
        while not (self.revoked or topic in self.closed_topics or self._server.should_exit):
            for event in self._cache[sent:]:
                sent += 1
                if event["topic"] != topic:
                    continue
                line = json.dumps(event) + "\n"
                if "poll" in query:
                    yield line
                elif event["id"] not in self._late:
                    yield line + line  # ntfy repeats a message that comes while a reader subscribes
            if "poll" in query:
                return
            await asyncio.sleep(0.005)


class RealNtfy(Phone):
    """The real server, closed to everyone but the token's user, with the access that the manual gives."""

    # The hash of a password that nobody knows.
    PASSWORD_HASH = "$2a$10$" + "a" * 53

    def __init__(self, **options):
        self._program = program("ntfy")  # first, so that a skip leaves no socket open
        super().__init__(**options)

    def __enter__(self):
        command = [self._program, "serve", "--config"]
        self._behind = f"http://127.0.0.1:{free_port()}"
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            (folder / "server.yml").write_text(json.dumps(self._config(folder)))
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            stack.callback(
                stack.enter_context(subprocess.Popen([*command, folder / "server.yml"], **quiet)).kill
            )
            eventually(self._is_up)
            stack.push(super().__exit__)
            super().__enter__()
            self._running = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._running.close()

    def download(self, url):
        return platform.request("GET", url).raise_for_status().content

    async def serve(self, request):
        client = httpx.AsyncClient(base_url=self._behind, timeout=None, **platform.LOOPBACK)
        headers = {name: value for name, value in request.headers.items() if name != "host"}
        # ntfy keeps one user for each client address, so a tap could log out a request with the token.
        headers["x-forwarded-for"] = "127.0.0.2" if "authorization" in headers else "127.0.0.3"
        path = request.url.path + (f"?{request.url.query}" if request.url.query else "")
        outgoing = client.build_request(request.method, path, headers=headers, content=await request.body())
        response = await client.send(outgoing, stream=True)
        if request.method == "GET":
            return StreamingResponse(_relayed(client, response), response.status_code)
        return Response(b"".join([chunk async for chunk in _relayed(client, response)]), response.status_code)

    def _config(self, folder):
        config = {
            "listen-http": self._behind.removeprefix("http://"),
            "base-url": self._behind,
            "behind-proxy": True,
            "cache-file": str(folder / "cache.db"),
            "visitor-request-limit-burst": 10_000,
        }
        if self.attachments:
            config |= {"attachment-cache-dir": str(folder / "files"), "attachment-file-size-limit": "2M"}
        if self.token:
            replies = [f"*:{self.topic}-replies:write-only"] if self.open_replies else []
            config |= {
                "auth-file": str(folder / "users.db"),
                "auth-default-access": "deny-all",
                "auth-users": [f"sayso:{self.PASSWORD_HASH}:user"],
                "auth-tokens": [f"sayso:{self.token}"],
                "auth-access": [f"sayso:{self.topic}*:read-write", *replies],
            }
        return config

    def _is_up(self):
        with suppress(httpx.TransportError):
            return platform.request("GET", f"{self._behind}/v1/health").is_success


async def _relayed(client, response):
    try:
        async for chunk in response.aiter_bytes():
            yield chunk
    finally:
        await asyncio.shield(client.aclose())
