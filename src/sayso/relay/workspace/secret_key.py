"""Changing a store's secret key, with no server running."""

from contextlib import suppress
from dataclasses import replace

from sayso.core import ids
from sayso.core.change import Event
from sayso.relay.delivery import bundles
from sayso.relay.runtime.crypto import Signer, Vault, WrongKey
from sayso.relay.wakes import first_client
from sayso.relay.workspace import sign_in
from sayso.store.queries import deliveries, events, key_values, sealed, wakes, workspaces
from sayso.store.sql import Transaction

_DIGEST_KEY = "digest key"


def load_digest_key(vault: Vault, tx: Transaction) -> None:
    if kept := key_values.get(tx, _DIGEST_KEY):
        vault.digest_key = bytes.fromhex(vault.unseal(kept, _DIGEST_KEY))


def change(tx: Transaction, old: Vault, new: Vault, now: float) -> None:
    """Encrypt everything again under the new key, and end the links and sessions of the old key."""

    def reseal(text: str, purpose: str) -> str:
        return new.seal(old.unseal(text, purpose), purpose)

    load_digest_key(old, tx)
    key_values.put(tx, _DIGEST_KEY, new.seal(old.digest_key.hex(), _DIGEST_KEY))
    sealed.drop_signing_secrets(tx)
    Signer(new).rotate(tx)
    for text in sealed.callbacks(tx):
        sealed.replace_callback(tx, text, reseal(text, "callback"))
    for channel, address in sealed.addresses(tx):
        with suppress(WrongKey, ValueError):  # only some channels' addresses are sealed
            sealed.replace_address(tx, channel, address, resealed := reseal(address, channel))
            bundles.move(tx, channel, address, resealed)  # which also posts a bundle anew, with its new link
    for wake_id in sealed.wakes_with_timers(tx):
        wake = wakes.get(tx, wake_id)
        if wake and wake.outcome and wake.outcome.sealed:
            outcome = replace(wake.outcome, sealed=reseal(wake.outcome.sealed, wake.id))
            wakes.save(tx, wake, wake.changed(outcome=outcome))
        elif wake and wake.is_open:  # its cards are sent their new links
            stated = wake.stated_digest and reseal(wake.stated_digest, first_client.PURPOSE)
            wakes.save(tx, wake, edited := wake.revised(stated_digest=stated))
            for delivery in deliveries.of_wake(tx, wake.id):
                deliveries.save(tx, delivery.planned(edited, now))
    for delivery_id in sealed.delivery_ids(tx):
        sealed.replace_link(tx, delivery_id, ids.fingerprint(new.link(delivery_id)))
    for person_id in sealed.person_ids(tx):
        sign_in.end_all(tx, person_id, None, now)
    events.add(tx, workspaces.DEFAULT, None, Event("secret_key_changed"), now)
