"""Calls to push services (RFC 8030). An endpoint is a credential, so no error quotes more than its host."""

import hashlib
import json
import time
from collections.abc import Callable, Collection
from functools import cached_property, lru_cache

import httpx
import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from webpush import WebPush
from webpush.types import WebPushSubscription
from webpush.vapid import VAPID

from sayso.channels.base import http
from sayso.channels.webpush.render import Push
from sayso.channels.webpush.subscription import Subscription
from sayso.core.limits import HOUR
from sayso.relay.channel import AddressGone, ChannelError

_TIMEOUT = httpx.Timeout(15, connect=10)
_CONTACT = "sayso@example.com"  # Apple refuses a token with no contact, or with one at localhost


class Api:
    def __init__(self, secret: Callable[[], bytes], more_hosts: Collection[str]) -> None:
        self._secret, self._more_hosts = secret, more_hosts
        self._http: httpx.AsyncClient | None = None  # made at the first push, as most servers send none

    @cached_property
    def _key(self) -> ec.EllipticCurvePrivateKey:
        """The VAPID key (RFC 8292). 31 bytes are always less than the curve's order."""
        return ec.derive_private_key(int.from_bytes(self._secret()[:31]), ec.SECP256R1())

    @property
    def public_key(self) -> str:
        return VAPID.get_application_server_key(self._key.public_key())

    async def send(self, address: str, push: Push) -> None:
        to = Subscription.read(address)
        if refusal := to.why_not_allowed(self._more_hosts):
            raise ChannelError(refusal, permanent=True)
        token = _token(self._key, f"{to.scheme}://{to.host}", int(time.time() // HOUR))
        headers = {
            "Authorization": f"vapid t={token}, k={self.public_key}",
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(round(push.kept_for)),
            "Urgency": "normal" if push.silent else "high",  # only `high` wakes a sleeping phone
            # A push that the device has not yet fetched is replaced by the next one with its topic.
            "Topic": hashlib.sha256(push.tag.encode()).hexdigest()[:32],
        }
        self._http = self._http or httpx.AsyncClient(timeout=_TIMEOUT, follow_redirects=False)
        with http.network_errors(to.host, httpx.HTTPError, httpx.InvalidURL):
            response = await self._http.post(to.endpoint, content=self._encrypted(to, push), headers=headers)
        if not response.is_success:
            raise _refusal(to.host, response)

    async def aclose(self) -> None:
        if self._http:
            await self._http.aclose()

    def _encrypted(self, to: Subscription, push: Push) -> bytes:
        sender = WebPush(
            self._key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()),
            self._key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo),
            _CONTACT,
        )
        payload = json.dumps(push.payload, ensure_ascii=False)
        return sender.get(payload, WebPushSubscription.model_validate_json(to.address)).encrypted


@lru_cache(64)
def _token(key: ec.EllipticCurvePrivateKey, origin: str, hour: int) -> str:
    """One an hour, as Apple asks. The library's own token leaves the port out of the audience."""
    return jwt.encode({"aud": origin, "exp": (hour + 12) * HOUR, "sub": f"mailto:{_CONTACT}"}, key, "ES256")


def _refusal(host: str, response: httpx.Response) -> ChannelError:
    status = response.status_code
    if status in (404, 410):
        return AddressGone("The browser's subscription has ended. Turn notifications on again there.")
    if status == 429:
        return http.rate_limited(host, http.retry_after(response.headers))
    if status >= 500:
        return http.server_error(host, status)
    fix = "Check the server's clock, then turn notifications off and on again on that device."
    return ChannelError(f"{host} refused the notification (HTTP {status}). {fix}", permanent=True)
