"""Connecting to the database. No message from here holds the password."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
import sqlalchemy
from psycopg.conninfo import make_conninfo

from sayso.core.errors import CannotStart
from sayso.store.postgres.url import parameters
from sayso.store.sql import Row

Connection = psycopg.Connection[Row]

_OLDEST_SERVER = 14  # the first with idle_session_timeout, by which a frozen leader is replaced
_DEFAULTS = {  # the URL may say otherwise
    "application_name": "sayso",
    "connect_timeout": "3",
    "target_session_attrs": "read-write",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
    "tcp_user_timeout": "10000",
}
_NOTIFICATION_TIMEOUT = 5  # seconds
_FIXES = {
    "certificate verify failed": "If its host has an authority of its own, add sslrootcert=FILE to the URL.",
    "does not support SSL": "The URL asks for it with ssl= or sslmode=.",
}
_DURABLE = (
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
)


class Database:
    def __init__(self, url: str, setting: str = "SAYSO_DATABASE_URL") -> None:
        """`setting` is the URL's name in error messages."""
        self._setting = setting
        try:
            stated = parameters(url)
        except ValueError as error:
            raise CannotStart(f"{setting}: {error}") from None
        self._conninfo = make_conninfo("", **{**_DEFAULTS, **stated, "client_encoding": "UTF8"})

    def connect(self, **settings: str) -> Connection:
        """In autocommit mode, with the isolation and durability that we need, whatever the defaults."""
        connection = psycopg.connect(self._conninfo, autocommit=True)
        try:
            self._check_server(connection)
            connection.execute(_DURABLE)
            for setting in {"default_transaction_isolation": "read committed", **settings}.items():
                connection.execute("SELECT set_config(%s, %s, false)", setting)
        except BaseException:
            connection.close()
            raise
        return connection

    @contextmanager
    def transaction(self) -> Iterator[sqlalchemy.Connection]:
        """A transaction with no time limit, for migrations and copies. Any failure raises `CannotStart`."""

        def connect() -> Connection:
            connection = self.connect(statement_timeout="0", lock_timeout="0")
            connection.autocommit = False
            return connection

        engine = sqlalchemy.create_engine(
            "postgresql+psycopg://", creator=connect, poolclass=sqlalchemy.NullPool, paramstyle="format"
        )
        try:
            self._check_notifications()
            with engine.begin() as connection:
                yield connection
        except (psycopg.Error, sqlalchemy.exc.DBAPIError) as error:
            raise self.unusable(getattr(error, "orig", error)) from None

    def unusable(self, error: BaseException) -> CannotStart:
        cause = " ".join(str(error).partition("\n")[0].split())  # later lines may quote a row
        fix = next((f". {fix}" for sign, fix in _FIXES.items() if sign in cause), "")
        return CannotStart(f"{self._setting}: the database cannot be used: {cause}{fix}")

    def _check_notifications(self) -> None:
        """Refuse a pooler that shares sessions, which breaks locks and signals. A lost NOTIFY shows one."""
        channel = f"sayso_probe_{secrets.token_hex(8)}"
        with psycopg.connect(self._conninfo, autocommit=True) as listener:
            listener.execute(f"LISTEN {channel}")
            with psycopg.connect(self._conninfo, autocommit=True) as sender:
                sender.execute(f"NOTIFY {channel}")
            heard = list(listener.notifies(timeout=_NOTIFICATION_TIMEOUT, stop_after=1))
            listener.execute(f"UNLISTEN {channel}")
        if not heard:
            raise CannotStart(
                f"{self._setting}: a notification from one connection did not reach another, as happens "
                "behind a pooler such as PgBouncer in transaction mode. Sayso needs LISTEN and session "
                "locks: use the database's direct address, or a pooler in session mode."
            )

    def _check_server(self, connection: Connection) -> None:
        if connection.info.server_version < _OLDEST_SERVER * 10_000:
            raise CannotStart(f"{self._setting}: needs PostgreSQL {_OLDEST_SERVER} or newer")
        if connection.info.parameter_status("server_encoding") not in ("UTF8", "SQL_ASCII"):
            raise CannotStart(f"{self._setting}: needs a database that was made with ENCODING 'UTF8'")
