"""The store's secret key, which encrypts and authenticates, and the keys that sign receipts."""

import base64
import hmac
import secrets

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from jwt.algorithms import OKPAlgorithm

from sayso.core import ids
from sayso.core.limits import MINUTE
from sayso.store.queries import signing_keys
from sayso.store.sql import Transaction

_OPERATOR = "sayso_operator_"
_OPERATOR_KEY_LIFE = 10 * MINUTE


class WrongKey(Exception):
    """Something was sealed under another secret key."""


class Vault:
    def __init__(self, secret_key: str) -> None:
        material = HKDF(SHA256(), 96, salt=None, info=b"sayso").derive(secret_key.encode(errors="replace"))
        self._cipher, self._mac_key = AESSIV(material[:64]), material[64:]
        # Replaced by the store's original after a change of key, so that stored digests still match.
        self.digest_key = self._mac_key

    def seal(self, text: str, purpose: str) -> str:
        """Encrypt. The same text and purpose always give the same result, so it can still be looked up."""
        return base64.urlsafe_b64encode(self._cipher.encrypt(text.encode(), [purpose.encode()])).decode()

    def unseal(self, sealed: str, purpose: str) -> str:
        try:
            return self._cipher.decrypt(base64.urlsafe_b64decode(sealed), [purpose.encode()]).decode()
        except InvalidTag:
            raise WrongKey from None

    def digest(self, purpose: str, text: str) -> str:
        """A keyed hash, from which nobody without the key can guess the text."""
        return _mac(self.digest_key, purpose, text)

    def link(self, delivery_id: str) -> str:
        """The secret in a delivery's link. It is derived, so it can be sent again without being stored."""
        return ids.PASS + _mac(self._mac_key, "link", delivery_id)

    def operator_key(self, now: float) -> str:
        """A short-lived owner's key, which proves access to the secret key without sending it."""
        return self._operator_key(str(int(now + _OPERATOR_KEY_LIFE)))

    def is_operator_key(self, credential: str, now: float) -> bool:
        if not (credential.startswith(_OPERATOR) and credential.isascii()):
            return False
        until = credential.removeprefix(_OPERATOR).partition("_")[0]
        return hmac.compare_digest(credential, self._operator_key(until)) and now < int(until)

    def _operator_key(self, until: str) -> str:
        return f"{_OPERATOR}{until}_{_mac(self._mac_key, 'operator', until)}"


class Signer:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._unsealed: dict[str, Ed25519PrivateKey] = {}

    def current(self, tx: Transaction) -> tuple[str, Ed25519PrivateKey]:
        """The newest key and its id. It is looked up each time, so that a rotation reaches every replica."""
        newest = signing_keys.newest(tx)
        assert newest, "start-up makes the first key"
        kid, sealed = newest
        if kid not in self._unsealed:
            private = bytes.fromhex(self._vault.unseal(sealed, f"signing key {kid}"))
            self._unsealed[kid] = Ed25519PrivateKey.from_private_bytes(private)
        return kid, self._unsealed[kid]

    def rotate(self, tx: Transaction) -> str:
        """Sign with a new key from now on, and return its id. Earlier keys go on verifying."""
        kid, key = secrets.token_hex(8), Ed25519PrivateKey.generate()
        jwk = OKPAlgorithm.to_jwk(key.public_key(), as_dict=True) | {"kid": kid, "alg": "EdDSA", "use": "sig"}
        signing_keys.add(tx, jwk, self._vault.seal(key.private_bytes_raw().hex(), f"signing key {kid}"))
        return kid


def _mac(key: bytes, purpose: str, text: str) -> str:
    mac = hmac.digest(key, f"{purpose}\n{text}".encode(errors="surrogatepass"), "sha256")
    return base64.urlsafe_b64encode(mac).decode().rstrip("=")
