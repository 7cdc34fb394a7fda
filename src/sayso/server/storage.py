"""The data folder: which store to open, the secret key, and where the running server listens."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from sayso.client.config import write_private
from sayso.core.errors import CannotStart
from sayso.files import read_text
from sayso.server.settings import Settings
from sayso.store.key_file import fault, read
from sayso.store.store import Store


def store(settings: Settings) -> Store:
    """The store that the settings name, not yet opened."""
    if settings.sqlite_path:
        from sayso.store.sqlite import SqliteStore

        return SqliteStore(settings.sqlite_path, None if settings.secret_key else key_file(settings))
    need_postgres()
    from sayso.store.postgres import PostgresStore

    assert settings.database_url
    return PostgresStore(settings.database_url)


def need_postgres() -> None:
    try:
        import greenlet  # type: ignore[import-untyped]  # noqa: F401
        import psycopg  # noqa: F401
    except ImportError:
        raise CannotStart(
            "SAYSO_DATABASE_URL: PostgreSQL needs `pip install '.[postgres]'`, run in Sayso's repository"
        ) from None


def key_file(settings: Settings) -> Path:
    return settings.data_dir / "secret.key"


def secret_key(settings: Settings) -> str | None:
    """The secret key, or None before the first start."""
    return settings.secret_key or read(key_file(settings))


def key_fault(settings: Settings) -> str:
    """Why these settings' key does not open their database."""
    if settings.secret_key:
        return "SAYSO_SECRET_KEY: is not this database's key"
    return f"SAYSO_SECRET_KEY: is not set, and {key_file(settings)} {fault(key_file(settings))}"


def prepare(settings: Settings) -> str:
    """Make the folder and the key where they are missing, and return the key."""
    database = settings.sqlite_path
    try:
        if database:
            database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if key := secret_key(settings):
            return key
        if database and database.exists() and database.stat().st_size:
            raise CannotStart(f"{key_fault(settings)}. The database needs the key that it was made with.")
        key = secrets.token_urlsafe(48)
        write_private(key_file(settings), key + "\n")
    except OSError as error:
        raise CannotStart(f"SAYSO_DATA_DIR: {error.filename} cannot be used: {error.strerror}") from None
    return key


def address_file(settings: Settings) -> Path:
    """Tells `sayso login` and the owner's other commands where the server last listened."""
    return settings.data_dir / "address"


def last_address(settings: Settings) -> str | None:
    """Where the server last listened, or None if no server has run with this data."""
    path = address_file(settings)
    return read_text(path).strip() if path.exists() else None


def note_running(settings: Settings, url: str) -> None:
    write_private(_pid_file(settings), str(os.getpid()))
    write_private(address_file(settings), url)


def last_pid(settings: Settings) -> int | None:
    """The process that last listened. It tells `sayso service` whether that was its own."""
    with suppress(FileNotFoundError, ValueError):
        return int(read_text(_pid_file(settings)))
    return None


def _pid_file(settings: Settings) -> Path:
    return settings.data_dir / "pid"
