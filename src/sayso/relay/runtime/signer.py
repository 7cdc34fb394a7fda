"""The keys that sign receipts."""

import secrets

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from jwt.algorithms import OKPAlgorithm

from sayso.relay.runtime.vault import Vault
from sayso.store.queries import signing_keys
from sayso.store.sql import Transaction


class Signer:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._unsealed: dict[str, Ed25519PrivateKey] = {}

    def current(self, tx: Transaction) -> tuple[str, Ed25519PrivateKey]:
        """The newest key and its id. It is looked up each time, so a rotation reaches every replica."""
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
