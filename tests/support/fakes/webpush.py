"""A push service (RFC 8030) that checks VAPID (RFC 8292), and the browsers that decrypt (RFC 8291).

It decrypts by the RFC, and shares no code with the library that encrypts.
"""

import base64
import json
import re
import secrets
import threading
import time
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.waiting import eventually


def _encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


@dataclass
class Push:
    headers: dict[str, str]
    payload: dict

    @property
    def buttons(self):
        return {button["title"]: button["action"] for button in self.payload["buttons"]}


class Subscription:
    def __init__(self, endpoint, server_key):
        self.endpoint, self.server_key = endpoint, server_key
        self.pushes = []
        self.failures = []  # HTTP statuses for the next pushes
        self.lose_replies = 0  # how many of the next pushes are taken, and then answered with 502
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)

    def as_json(self, **changed):
        keys = {"p256dh": _encoded(self._public), "auth": _encoded(self._auth)}
        return json.dumps({"endpoint": self.endpoint, "expirationTime": None, "keys": keys} | changed)

    def got(self, words):
        """The newest push whose title or body holds `words`, once there is one."""

        def holds_them(push):
            return words in f"{push.payload['title']}\n{push.payload['body']}"

        return eventually(lambda: list(filter(holds_them, self.pushes)))[-1]

    def decrypt(self, body):
        salt, record_size, key_size = body[:16], int.from_bytes(body[16:20]), body[20]
        sender, record = body[21 : 21 + key_size], body[21 + key_size :]
        assert len(record) <= record_size, "a push is one record"
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        material = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2"), "the last record ends with 2"
        return json.loads(padded[:-1])


class FakePushService:
    """What a real one would refuse is refused, and fails the test when the service is closed."""

    def __init__(self):
        self.requests, self.violations, self._subscriptions = [], [], {}
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                headers = {name.lower(): value for name, value in self.headers.items()}
                body = self.rfile.read(int(headers["content-length"]))
                self.send_response(service._receive(self.path, headers, body))
                self.send_header("Location", f"{service.url}/message")
                self.send_header("Retry-After", "1")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        host = f"127.0.0.1:{self._server.server_port}"
        self.url, self.settings = f"http://{host}", {"WEBPUSH_HOSTS": host}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
        assert self.violations == []

    def subscribe(self, server_key):
        path = f"/push/{secrets.token_urlsafe()}"
        self._subscriptions[path] = Subscription(self.url + path, server_key)
        return self._subscriptions[path]

    def _receive(self, path, headers, body):
        self.requests.append(path)
        try:
            subscription = self._subscriptions[path]
            self._check_vapid(headers["authorization"], subscription.server_key)
            assert len(body) <= 4096
            assert headers["content-encoding"] == "aes128gcm"
            assert 0 <= int(headers["ttl"]) <= 28 * 86_400
            assert headers.get("urgency", "normal") in ("very-low", "low", "normal", "high")
            assert re.fullmatch(r"[\w-]{1,32}", headers.get("topic", "none"), re.ASCII)
            push = Push(headers, subscription.decrypt(body))
        except Exception as error:
            self.violations.append(repr(error))
            return 400
        if subscription.failures:
            return subscription.failures.pop(0)
        subscription.pushes.append(push)
        if subscription.lose_replies:
            subscription.lose_replies -= 1
            return 502
        return 201

    def _check_vapid(self, authorization, server_key):
        token, key = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", authorization).groups()
        assert key == server_key, "not the key that the browser subscribed with"
        claims = jwt.decode(token, _point(base64.urlsafe_b64decode(key + "=")), ["ES256"], audience=self.url)
        assert claims["exp"] <= time.time() + 86_400
        assert re.match("mailto:|https:", claims["sub"])
        assert "localhost" not in claims["sub"], "Apple refuses that"
