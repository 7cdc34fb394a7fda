"""A browser's subscription, which is this channel's address, and the push services that it may name."""

import base64
import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from cryptography.hazmat.primitives.asymmetric import ec

# A member chooses the endpoint, so without this list they could make the server call any address.
_KNOWN_HOSTS = re.compile(
    r"fcm\.googleapis\.com|jmt[0-9]+\.google\.com"  # Chrome, and most browsers that are built on it
    r"|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+push\.apple\.com"
    r"|([a-z0-9-]+\.)+notify\.windows\.com"  # Edge
)
# Narrower than a URL, so that no parser can find another host in it.
_ENDPOINT = re.compile(r"(https?)://([a-z0-9.-]+(?::[0-9]{1,5})?)/[!-~]{0,2000}")
_LOOPBACK = ("127.0.0.1", "localhost")
_AUTH_BYTES = 16


@dataclass(frozen=True, slots=True)
class Subscription:
    endpoint: str
    scheme: str
    host: str  # with the port, if the endpoint has one
    p256dh: str
    auth: str

    @classmethod
    def read(cls, text: str) -> Self:
        """From the JSON that a browser gives. The error never quotes it, as it is a credential."""
        try:
            given = json.loads(text)
            endpoint = _ENDPOINT.fullmatch(given["endpoint"])
            p256dh, auth = given["keys"]["p256dh"].rstrip("="), given["keys"]["auth"].rstrip("=")
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(p256dh))
            if endpoint and len(_decoded(auth)) == _AUTH_BYTES:
                return cls(endpoint[0], endpoint[1], endpoint[2], p256dh, auth)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            pass
        raise ValueError("That is not a browser's push subscription, with an endpoint and its two keys.")

    @property
    def address(self) -> str:
        """The same text for the same subscription."""
        return json.dumps({"endpoint": self.endpoint, "keys": {"p256dh": self.p256dh, "auth": self.auth}})

    def why_not_allowed(self, more_hosts: Collection[str]) -> str | None:
        if not (_KNOWN_HOSTS.fullmatch(self.host) or self.host in more_hosts):
            return f"{self.host} is not a known push service. To use it, add it to WEBPUSH_HOSTS."
        if self.scheme != "https" and self.host.partition(":")[0] not in _LOOPBACK:
            return "A push service on another machine must use HTTPS."
        return None


def _decoded(key: str) -> bytes:
    return base64.b64decode(key + "=" * (-len(key) % 4), altchars=b"-_", validate=True)
