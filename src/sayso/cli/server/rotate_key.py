"""`sayso rotate-key`."""

import secrets
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from typing import Annotated

import typer
from sqlalchemy import Connection

from sayso.cli.terminal import WRONG_USAGE, fail, say
from sayso.client.config import write_private
from sayso.core.change import Event
from sayso.relay.runtime.crypto import Signer, Vault
from sayso.relay.workspace import bootstrap, secret_key
from sayso.server import maintenance, settings, storage, unnamed_env
from sayso.server.settings import Settings
from sayso.store import key_file, offline
from sayso.store.queries import events, workspaces
from sayso.store.sqlite import server_lock

_NEW_KEY = "SAYSO_NEW_SECRET_KEY"
_SHORTEST_KEY = 32  # characters


def rotate_key(
    secret: Annotated[
        bool, typer.Option("--secret", help="Change the secret key, with every server stopped.")
    ] = False,
) -> None:
    """Start signing receipts with a new key.

    Running servers take it up at once. Earlier keys stay in the JWKS, so earlier receipts still verify.

    With `--secret`, change the key that protects the whole store, as after a leak. One that is kept in the
    data folder is replaced there. Where `SAYSO_SECRET_KEY` gives it, put the new one in
    `SAYSO_NEW_SECRET_KEY`.
    """
    unnamed_env.refuse_server_settings()
    given = settings.load()
    if secret:
        _change_secret_key(given)
        return
    with maintenance.writing(given) as store:
        tx = offline.transaction(store)
        kid = Signer(_vault(given, store)).rotate(tx)
        rotated = Event("signing_key_rotated", detail={"kid": kid})
        events.add(tx, workspaces.DEFAULT, None, rotated, time.time())
    say(f"Receipts are now signed with the key {kid}. Earlier receipts still verify.")


def _change_secret_key(given: Settings) -> None:
    """The new key is on disk before the store is sealed under it, so a crash in between loses neither."""
    file = storage.key_file(given)
    draft = file.with_name(f"{file.name}.new")
    new = _stated_key(given) if given.secret_key else key_file.read(draft) or secrets.token_urlsafe(48)
    with _with_no_server(given) as store:
        if not maintenance.matching_key(given.model_copy(update={"secret_key": new}), store):
            old = _vault(given, store)
            if not given.secret_key:
                write_private(draft, new + "\n")
            secret_key.change(offline.transaction(store), old, Vault(new), time.time())
    if given.secret_key:
        say("The store has its new key. Give it as SAYSO_SECRET_KEY, and start the server.")
    else:
        draft.replace(file.resolve())
        say(f"The store has its new key, in {file}. Start the server, and make a new backup.")
    say("Everyone is signed out. Look under Settings → Activity for keys and tokens that you did not make.")


def _stated_key(given: Settings) -> str:
    new = settings.variables().get(_NEW_KEY, "")
    if len(new) < _SHORTEST_KEY or new in (given.secret_key, given.api_key):
        wanted = f"a new key of {_SHORTEST_KEY} characters or more (`openssl rand -hex 32`)"
        fail(f"{_NEW_KEY}: must be {wanted}.", WRONG_USAGE)
    return new


@contextmanager
def _with_no_server(given: Settings) -> Iterator[Connection]:
    """A transaction while no server runs, as a running server would go on using the old key."""
    path = given.sqlite_path
    if path:
        offline.must_exist(path)
    with closing(server_lock(path)) if path else nullcontext(), maintenance.writing(given) as store:
        if storage.store(given).is_announced(offline.transaction(store), bootstrap.SERVER):
            fail("A Sayso server is using this database. Stop every replica first. Nothing was changed.")
        yield store


def _vault(given: Settings, store: Connection) -> Vault:
    key = maintenance.matching_key(given, store)
    if key is None:
        fail("SAYSO_SECRET_KEY: must be the key that this database was made with. Nothing was changed.")
    return Vault(key)
