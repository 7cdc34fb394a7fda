"""Threads that each keep one connection. The event loop frees a stuck thread by shutting its socket."""

import asyncio
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

import psycopg
import structlog
from psycopg import errors
from psycopg.adapt import Dumper

from sayso.store.postgres.connection import Database
from sayso.store.store import Result, unavailable

log = structlog.get_logger()

UNREACHABLE = "it cannot be reached"

_ATTEMPTS = 5
# Lost races with another transaction. A second run sees what that did, as it would on SQLite.
_RACES = (errors.DeadlockDetected, errors.UniqueViolation, errors.ForeignKeyViolation)


class _Text(Dumper):
    """PostgreSQL's text cannot hold NUL. A search for one should find nothing, not fail."""

    def dump(self, obj: str) -> bytes:
        return obj.replace("\0", "\N{REPLACEMENT CHARACTER}").encode()


class PooledConnection:
    def __init__(self, database: Database, settings: dict[str, str]) -> None:
        self.connection = database.connect(**settings)
        self.connection.adapters.register_dumper(str, _Text)
        self.holds: set[str] = set()  # what lasts only as long as this connection: locks, a LISTEN
        self.announced: set[str] = set()  # likewise; see `presence`
        self._socket = socket.socket(fileno=socket.dup(self.connection.fileno()))

    def cut(self) -> None:
        """Make whatever uses the connection fail at once. Any thread may call this."""
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.connection.close()
        self._socket.close()


class Pool:
    """A job is run again if it loses a race or its connection. It can raise `Unavailable` to prevent that."""

    def __init__(self, database: Database, size: int, **settings: str) -> None:
        self._database, self._settings = database, settings
        self._threads = ThreadPoolExecutor(size, "postgres")
        self._connections: dict[int, PooledConnection] = {}  # by thread
        self._refusing = False

    def submit(self, job: Callable[[PooledConnection], Result]) -> Future[Result]:
        if self._refusing:
            raise unavailable(UNREACHABLE)
        return self._threads.submit(self._attempt, job)

    async def run(self, job: Callable[[PooledConnection], Result]) -> Result:
        return await asyncio.wrap_future(self.submit(job))

    async def run_within(self, seconds: float, job: Callable[[PooledConnection], Result]) -> Result:
        running = self.submit(job)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                return await asyncio.wrap_future(running)
        if running.done() and not running.cancelled():  # it was our own event loop that was slow
            return running.result()
        self._cut()
        raise unavailable("it does not answer")

    def refuse(self) -> None:
        """Fail every running, queued and new job, until `resume`."""
        self._refusing = True
        self._cut()

    def resume(self) -> None:
        self._refusing = False

    async def close(self) -> None:
        self.refuse()
        await asyncio.to_thread(self._threads.shutdown)
        while self._connections:
            self._connections.popitem()[1].close()

    def _cut(self) -> None:
        for pooled in list(self._connections.values()):
            pooled.cut()

    def _attempt(self, job: Callable[[PooledConnection], Result], left: int = _ATTEMPTS) -> Result:
        pooled = self._connection()
        try:
            return job(pooled)
        except psycopg.Error as error:
            lost = pooled.connection.closed
            if left > 1 and (lost or isinstance(error, _RACES)):
                return self._attempt(job, left - 1)
            if lost or isinstance(error, psycopg.OperationalError | errors.ReadOnlySqlTransaction):
                cause = error.diag.message_primary or UNREACHABLE
                log.warning("the database refused some work", cause=cause)
                raise unavailable(cause) from error
            raise

    def _connection(self) -> PooledConnection:
        thread = threading.get_ident()
        if thread in self._connections and self._connections[thread].connection.closed:
            self._connections.pop(thread).close()
        if thread not in self._connections and not self._refusing:
            try:
                self._connections[thread] = PooledConnection(self._database, self._settings)
            except (psycopg.Error, OSError) as error:
                raise unavailable(UNREACHABLE) from error
        if self._refusing:
            raise unavailable(UNREACHABLE)
        return self._connections[thread]
