"""Copies of a migrated SQLite database, for tests that are not about the first start."""

import functools
import secrets

import sqlalchemy

from sayso.store.migrations import migrate


def migrated_sqlite(folder, *, key_file=False):
    """Make a data folder with an empty store in it, and return the database's path."""
    folder.mkdir(mode=0o700)
    database = _write_private(folder / "sayso.db", _template())
    if key_file:
        _write_private(folder / "secret.key", f"{secrets.token_urlsafe(48)}\n".encode())
    return database


def _write_private(path, content):
    path.touch(0o600)
    path.write_bytes(content)
    return path


@functools.cache
def _template():
    with sqlalchemy.create_engine("sqlite://", poolclass=sqlalchemy.NullPool).connect() as connection:
        migrate(connection)
        connection.commit()
        return connection.connection.serialize()
