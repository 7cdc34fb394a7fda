"""Each piece of work is one transaction on a thread, and its signals are notifications.

The connection that listens for them also takes the database's pulse. While there is none, work is
refused at once, so that nobody queues behind a connection that will never answer.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import psycopg
import structlog
from psycopg import sql
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

from sayso.core.errors import Unavailable
from sayso.store.migrations import migrate
from sayso.store.postgres import presence
from sayso.store.postgres.connection import Address, Connection
from sayso.store.postgres.leader import BEAT, ONE_MIGRATION, PATIENCE, Turns
from sayso.store.postgres.pool import Pool, Session
from sayso.store.sql import Transaction
from sayso.store.store import OnSignal, Problem, Result, Store, Work

log = structlog.get_logger()

DIALECT = PGDialect_psycopg(paramstyle="pyformat")  # type: ignore[no-untyped-call]

_CHANNEL = "sayso"
_RECONNECT = 0.25  # seconds between tries
_LOCKS_LAST_BRIEFLY = {  # even those of a replica that froze in the middle of a transaction
    "idle_in_transaction_session_timeout": "5s",
    "tcp_user_timeout": "5s",
    "lock_timeout": "8s",
}


class PostgresStore(Store):
    def __init__(self, url: str) -> None:
        address = self._address = Address(url)
        self._writers = Pool(address, 4, **_LOCKS_LAST_BRIEFLY)
        self._readers = Pool(address, 3, statement_timeout="8s")
        self._scanners = Pool(address, 3)
        self._listener = Pool(address, 1, tcp_user_timeout="30s")
        self._turns = Turns(address)
        self._following: asyncio.Task[None] | None = None
        self._working = (self._writers, self._readers, self._scanners, self._turns.pool)

    async def open(self, on_signal: OnSignal) -> None:
        self._loop, self._on_signal = asyncio.get_running_loop(), on_signal
        await asyncio.to_thread(self._migrate)
        try:
            await self._listener.run(self._listen)
        except Unavailable as error:
            await self.close()
            raise self._address.unusable(error.__cause__ or error) from None
        self._following = asyncio.create_task(self._follow())

    async def close(self) -> None:
        if self._following:
            self._following.cancel()
            await asyncio.wait([self._following])
        await asyncio.gather(*(pool.close() for pool in (*self._working, self._listener)))

    async def write(self, work: Work[Result]) -> Result:
        try:
            return await self._writers.run(partial(self._write, work))
        except Unavailable as error:
            if isinstance(cause := error.__cause__, psycopg.Error) and cause.diag.message_primary:
                self._write_failure = cause.diag.message_primary
            raise

    async def read(self, work: Work[Result]) -> Result:
        return await self._readers.run(partial(_read, work))

    async def scan(self, work: Work[Result]) -> Result:
        return await self._scanners.run(partial(_read, work))

    async def lead(self, name: str, duty: Callable[[], Awaitable[None]]) -> None:
        await self._turns.lead(name, duty)

    def is_announced(self, tx: Transaction, name: str) -> bool:
        return presence.is_announced(tx, name)

    async def problems(self) -> list[Problem]:
        if await self._readers.run(_is_read_only):
            detail = "PostgreSQL has become read-only, so asks and answers are refused."
            return [Problem("database", detail, "A hosted database does this when it is full. Give it room.")]
        return await self._failing_writes()

    def _migrate(self) -> None:
        with self._address.transaction() as connection:
            connection.exec_driver_sql(ONE_MIGRATION)
            migrate(connection)

    def _write(self, work: Work[Result], session: Session) -> Result:
        connection = session.connection
        tx = Transaction(connection.cursor(), DIALECT)
        try:
            connection.execute("BEGIN")
            result = work(tx)
            _commit(connection, tx.signals)
        except BaseException:
            with suppress(psycopg.OperationalError):
                connection.rollback()
            raise
        for call in tx.afterwards:
            self._loop.call_soon_threadsafe(call)
        return result

    async def _follow(self) -> None:
        while True:
            try:
                if await self._listener.run_within(BEAT + PATIENCE, self._hear):
                    self._on_signal(None)
            except Unavailable as error:
                log.warning("the database is away", cause=str(error.__cause__ or error))
                await self._sit_out()
                log.info("the database is back")

    async def _sit_out(self) -> None:
        for pool in self._working:
            pool.refuse()
        while True:
            with suppress(Unavailable):
                await self._listener.run_within(BEAT + PATIENCE, self._listen)
                break
            await asyncio.sleep(_RECONNECT)
        for pool in self._working:
            pool.resume()
        self._on_signal(None)

    def _hear(self, session: Session) -> bool:
        """Pass signals on for one beat. True if the connection is a new one, which may have missed some."""
        if self._listen(session):
            return True
        for notification in session.connection.notifies(timeout=BEAT):
            self._loop.call_soon_threadsafe(self._on_signal, notification.payload)
        return False

    def _listen(self, session: Session) -> bool:
        """Make sure that the session is alive and listening. True if it was not listening before."""
        is_new = _CHANNEL not in session.holds
        presence.announce(session, self.announcements)
        session.connection.execute(f"LISTEN {_CHANNEL}" if is_new else "SELECT")
        session.holds.add(_CHANNEL)
        return is_new


def _is_read_only(session: Session) -> bool:
    return session.connection.execute("SHOW transaction_read_only").fetchone() == ("on",)


def _read(work: Work[Result], session: Session) -> Result:
    return work(Transaction(session.connection.cursor(), DIALECT))


def _commit(connection: Connection, signals: list[str]) -> None:
    """A commit whose answer is lost may have been carried out, so its work is never run again."""
    notices = (f"NOTIFY {_CHANNEL}, {sql.quote(topic, connection)};" for topic in dict.fromkeys(signals))
    try:
        connection.execute(f"{''.join(notices)} COMMIT".encode(), prepare=False)
    except psycopg.Error as error:
        if not connection.closed:
            raise
        raise Unavailable(
            "The database went away while this was being saved, so it may or may not have been. "
            "Trying again is safe."
        ) from error
