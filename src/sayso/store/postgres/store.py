"""Each piece of work is one transaction, and its signals are notifications.

The connection that listens for them also checks that the database answers. While it does not, work is
refused at once, so that nobody queues behind a dead connection.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from functools import partial

import psycopg
import structlog
from psycopg.errors import IdleInTransactionSessionTimeout

from sayso.core.errors import Unavailable
from sayso.store.migrations import migrate
from sayso.store.postgres import presence
from sayso.store.postgres.connection import Database
from sayso.store.postgres.leader import HEARTBEAT, HEARTBEAT_TIMEOUT, MIGRATION_LOCK, Leader
from sayso.store.postgres.pool import LoopPool, ThreadPool
from sayso.store.postgres.pooled import LoopConnection, PooledConnection
from sayso.store.postgres.transaction import PipelinedTransaction
from sayso.store.sql import Transaction
from sayso.store.store import OnSignal, Problem, Result, Store, Work

log = structlog.get_logger()

_CHANNEL = "sayso"
_RECONNECT = 0.25  # seconds between tries
_LOCK_TIMEOUTS = {  # so that a replica that freezes in a transaction loses its locks
    "idle_in_transaction_session_timeout": "5s",
    "tcp_user_timeout": "5s",
    "lock_timeout": "8s",
}


class PostgresStore(Store):
    def __init__(self, url: str) -> None:
        database = self._database = Database(url)
        self._writers = LoopPool(database, 7, **_LOCK_TIMEOUTS)
        self._readers = LoopPool(database, 8, statement_timeout="8s")
        self._scanners = ThreadPool(database, 3)
        self._listener = LoopPool(database, 1, tcp_user_timeout="30s")
        self._leader = Leader(database)
        self._following: asyncio.Task[None] | None = None
        self._working = (self._writers, self._readers, self._scanners, self._leader.pool)

    async def open(self, on_signal: OnSignal) -> None:
        self._on_signal = on_signal
        await asyncio.to_thread(self._migrate)
        try:
            await self._listener.run(self._listen)
        except Unavailable as error:
            await self.close()
            raise self._database.unusable(error.__cause__ or error) from None
        self._following = asyncio.create_task(self._follow())

    async def close(self) -> None:
        if self._following:
            self._following.cancel()
            await asyncio.wait([self._following])
        await asyncio.gather(*(pool.close() for pool in (*self._working, self._listener)))

    async def write(self, work: Work[Result]) -> Result:
        try:
            return await self._writers.run(partial(_write, work))
        except Unavailable as error:
            if isinstance(cause := error.__cause__, psycopg.Error) and cause.diag.message_primary:
                self._write_failure = cause.diag.message_primary
            raise

    async def read(self, work: Work[Result]) -> Result:
        return await self._readers.run(partial(_read, work))

    async def scan(self, work: Work[Result]) -> Result:
        return await self._scanners.run(partial(_read, work))

    async def lead(self, name: str, worker: Callable[[], Awaitable[None]]) -> None:
        await self._leader.lead(name, worker)

    async def announce(self, names: Collection[str]) -> None:
        self.announcements = names
        with suppress(Unavailable):  # then the next connection announces them
            if await self._listener.run(self._listen):
                self._on_signal(None)

    def is_announced(self, tx: Transaction, name: str) -> bool:
        return presence.is_announced(tx, name)

    async def problems(self) -> list[Problem]:
        if await self._readers.run(_is_read_only):
            detail = "PostgreSQL has become read-only, so asks and answers are refused."
            return [Problem("database", detail, "A hosted database does this when it is full. Give it room.")]
        return await self._failing_writes()

    def _migrate(self) -> None:
        with self._database.transaction() as connection:
            connection.exec_driver_sql(MIGRATION_LOCK)
            migrate(connection)

    async def _follow(self) -> None:
        while True:
            try:
                if await self._listener.run_within(HEARTBEAT + HEARTBEAT_TIMEOUT, self._forward_signals):
                    self._on_signal(None)
            except Unavailable as error:
                log.warning("the database is away", cause=str(error.__cause__ or error))
                await self._wait_for_database()
                log.info("the database is back")

    async def _wait_for_database(self) -> None:
        for pool in self._working:
            pool.refuse()
        while True:
            with suppress(Unavailable):
                await self._listener.run_within(HEARTBEAT + HEARTBEAT_TIMEOUT, self._listen)
                break
            await asyncio.sleep(_RECONNECT)
        for pool in self._working:
            pool.resume()
        self._on_signal(None)

    def _forward_signals(self, pooled: LoopConnection) -> bool:
        """Pass signals on for one heartbeat. True if the connection is new, and so may have missed some."""
        if self._listen(pooled):
            return True
        pooled.hear(HEARTBEAT)
        return False

    def _listen(self, pooled: PooledConnection) -> bool:
        """Check that the connection is alive and listening. True if it was not listening before."""
        is_new = _CHANNEL not in pooled.holds
        presence.announce(pooled, self.announcements)
        if is_new:
            pooled.connection.add_notify_handler(lambda notification: self._on_signal(notification.payload))
        pooled.pipeline.execute(f"LISTEN {_CHANNEL}" if is_new else "SELECT", [])
        pooled.pipeline.send()
        pooled.holds.add(_CHANNEL)
        return is_new


def _is_read_only(pooled: PooledConnection) -> bool:
    return pooled.pipeline.execute("SHOW transaction_read_only", []).fetchall() == [("on",)]


def _read(work: Work[Result], pooled: PooledConnection) -> Result:
    try:
        return work(PipelinedTransaction(pooled.pipeline))
    finally:
        pooled.pipeline.roll_back()


def _write(work: Work[Result], pooled: PooledConnection) -> Result:
    tx = PipelinedTransaction(pooled.pipeline)
    try:
        pooled.pipeline.execute("BEGIN", [])
        result = work(tx)
        _commit(pooled, tx.signals)
    except BaseException:
        with suppress(psycopg.OperationalError):
            pooled.pipeline.roll_back()
        raise
    for call in tx.afterwards:
        call()
    return result


def _commit(pooled: PooledConnection, signals: list[str]) -> None:
    """If the connection is lost during the commit, it may have succeeded, so the work is not run again."""
    pipeline = pooled.pipeline
    if not pipeline.is_in_transaction:  # find out first whether the connection died while it was idle
        pipeline.send()
    for topic in dict.fromkeys(signals):
        pipeline.execute(f"SELECT pg_notify('{_CHANNEL}', $1)", [topic])
    pipeline.execute("COMMIT", [])
    try:
        pipeline.send()
    except psycopg.Error as error:
        if not pooled.connection.closed or isinstance(error, IdleInTransactionSessionTimeout):  # not saved
            raise
        raise Unavailable(
            "The database went away while this was being saved, so it may or may not have been. "
            "Trying again is safe."
        ) from error
