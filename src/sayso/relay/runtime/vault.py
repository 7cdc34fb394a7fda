"""Everything that is done with the secret key."""

import base64
import hmac

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from sayso.core import ids
from sayso.core.limits import MINUTE

_OPERATOR = "sayso_operator_"
_OPERATOR_KEY_LIFE = 10 * MINUTE


class WrongKey(Exception):
    """Something was sealed under another secret key."""


class Vault:
    def __init__(self, secret_key: str) -> None:
        material = HKDF(SHA256(), 96, salt=None, info=b"sayso").derive(secret_key.encode(errors="replace"))
        self._cipher, self._mac_key = AESSIV(material[:64]), material[64:]
        # A store keeps its first, so that stored digests outlast a change of key.
        self.digest_key = self._mac_key

    def seal(self, text: str, purpose: str) -> str:
        """The same text and purpose always seal alike, so a sealed value can still be looked up."""
        return base64.urlsafe_b64encode(self._cipher.encrypt(text.encode(), [purpose.encode()])).decode()

    def unseal(self, sealed: str, purpose: str) -> str:
        try:
            return self._cipher.decrypt(base64.urlsafe_b64decode(sealed), [purpose.encode()]).decode()
        except InvalidTag:
            raise WrongKey from None

    def digest(self, purpose: str, text: str) -> str:
        """A digest from which nobody without the key can guess the text."""
        return _mac(self.digest_key, purpose, text)

    def link(self, delivery_id: str) -> str:
        """A delivery's capability. Deriving it means that it is stored nowhere, yet can be sent again."""
        return ids.PASS + _mac(self._mac_key, "link", delivery_id)

    def operator_key(self, now: float) -> str:
        """Whoever can read the secret key may act as the owner. This says so without sending that key."""
        return self._operator_key(str(int(now + _OPERATOR_KEY_LIFE)))

    def is_operator_key(self, credential: str, now: float) -> bool:
        if not (credential.startswith(_OPERATOR) and credential.isascii()):
            return False
        until = credential.removeprefix(_OPERATOR).partition("_")[0]
        return hmac.compare_digest(credential, self._operator_key(until)) and now < int(until)

    def _operator_key(self, until: str) -> str:
        return f"{_OPERATOR}{until}_{_mac(self._mac_key, 'operator', until)}"


def _mac(key: bytes, purpose: str, text: str) -> str:
    mac = hmac.digest(key, f"{purpose}\n{text}".encode(errors="surrogatepass"), "sha256")
    return base64.urlsafe_b64encode(mac).decode().rstrip("=")
