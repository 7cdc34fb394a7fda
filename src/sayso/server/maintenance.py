"""Reaching the store that the settings name, for commands that work beside a server or in place of one."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from sqlalchemy import Connection

from sayso.relay.runtime.crypto import Signer, Vault, WrongKey
from sayso.server import storage
from sayso.server.settings import Settings
from sayso.store import offline


def reading(settings: Settings) -> AbstractContextManager[Connection]:
    return _transaction(settings, writing=False)


def writing(settings: Settings) -> AbstractContextManager[Connection]:
    return _transaction(settings, writing=True)


@contextmanager
def _transaction(settings: Settings, *, writing: bool) -> Iterator[Connection]:
    if settings.sqlite_path:
        with offline.sqlite_file(settings.sqlite_path, writing=writing) as connection:
            yield connection
        return
    storage.need_postgres()
    from sayso.store.postgres.connection import Database

    with Database(settings.database_url or "").transaction() as connection:
        offline.must_be_a_store(connection, "SAYSO_DATABASE_URL")
        yield connection


def matching_key(settings: Settings, store: Connection) -> str | None:
    """The secret key that the settings give, if it is the one that this store was made with."""
    key = storage.secret_key(settings)
    try:
        return key if key and Signer(Vault(key)).current(offline.transaction(store)) else None
    except WrongKey:
        return None
