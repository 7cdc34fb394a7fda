"""Workers that each keep one connection. The event loop frees a stuck worker by shutting its socket."""

import asyncio
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, Generic, TypeVar

import psycopg
import structlog
from psycopg import errors
from sqlalchemy.util import await_only, greenlet_spawn

from sayso.core.errors import Unavailable
from sayso.store.postgres.connection import Database
from sayso.store.postgres.pooled import LoopConnection, PooledConnection
from sayso.store.store import Result, as_a_failure, unavailable

log = structlog.get_logger()

UNREACHABLE = "it cannot be reached"

_ATTEMPTS = 5
_BETWEEN_TRIES = 0.5  # seconds
# Lost races with another transaction. A second run sees what that did, as it would on SQLite.
_RACES = (errors.DeadlockDetected, errors.UniqueViolation, errors.ForeignKeyViolation)

_Pooled = TypeVar("_Pooled", bound=PooledConnection)


class Pool(ABC, Generic[_Pooled]):
    """A job is run again if it loses a race or its connection. It can raise `Unavailable` to prevent that."""

    def __init__(self, database: Database, settings: dict[str, str]) -> None:
        self._database, self._settings = database, settings
        self._connections: dict[int, _Pooled] = {}  # by worker
        self._refusing = False

    @abstractmethod
    def _connect(self) -> _Pooled: ...

    @abstractmethod
    async def _finish(self) -> None:
        """Wait for the workers to end."""

    def refuse(self) -> None:
        """Fail every running, queued and new job, until `resume`."""
        self._refusing = True
        self._cut()

    def resume(self) -> None:
        self._refusing = False

    async def close(self) -> None:
        self.refuse()
        await self._finish()
        while self._connections:
            self._connections.popitem()[1].close()

    def _cut(self) -> None:
        for pooled in list(self._connections.values()):
            pooled.cut()

    def _attempt(self, worker: int, job: Callable[[_Pooled], Result], left: int = _ATTEMPTS) -> Result:
        pooled = self._connection(worker)
        try:
            return job(pooled)
        except psycopg.Error as error:
            lost = pooled.connection.closed
            if left > 1 and (lost or isinstance(error, _RACES)):
                return self._attempt(worker, job, left - 1)
            if lost or isinstance(error, psycopg.OperationalError | errors.ReadOnlySqlTransaction):
                cause = error.diag.message_primary or UNREACHABLE
                log.warning("the database refused some work", cause=cause)
                raise unavailable(cause) from error
            raise

    def _connection(self, worker: int) -> _Pooled:
        if worker in self._connections and self._connections[worker].connection.closed:
            self._connections.pop(worker).close()
        if worker not in self._connections and not self._refusing:
            try:
                self._connections[worker] = self._connect()
            except (psycopg.Error, OSError) as error:
                raise unavailable(UNREACHABLE) from error
        if self._refusing:
            raise unavailable(UNREACHABLE)
        return self._connections[worker]


class LoopPool(Pool[LoopConnection]):
    """For short jobs. Each worker is a greenlet, which hands the event loop back while its `pipeline` waits.

    Threads would take twice the processor time, in passing the interpreter's lock around.
    """

    def __init__(self, database: Database, size: int, **settings: str) -> None:
        super().__init__(database, settings)
        self._size, self._closing = size, False
        self._jobs: deque[tuple[Callable[[LoopConnection], Any], asyncio.Future[Any]]] = deque()
        self._workers: list[asyncio.Task[None]] = []
        self._idle: list[asyncio.Future[None]] = []

    def run(self, job: Callable[[LoopConnection], Result]) -> asyncio.Future[Result]:
        """A job that has begun goes on to its end, even if its caller is cancelled."""
        if self._refusing:
            raise unavailable(UNREACHABLE)
        done: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._jobs.append((job, done))
        if self._idle:
            self._idle.pop().set_result(None)
        elif len(self._workers) < self._size:
            self._workers.append(asyncio.create_task(greenlet_spawn(self._work, len(self._workers))))
        return done

    async def run_within(self, seconds: int, job: Callable[[LoopConnection], Result]) -> Result:
        """The seconds are counted one by one, so that a stall of our own event loop uses up only one."""
        running = self.run(job)
        try:
            for _ in range(seconds):
                await asyncio.wait([running], timeout=1)
                if running.done():
                    return running.result()
        finally:
            running.cancel()
        self._cut()
        raise unavailable("it does not answer")

    def _work(self, worker: int) -> None:
        while self._jobs or not self._closing:
            if not self._jobs:
                self._rest(worker)
            elif self._connections and worker not in self._connections:
                self._join_the_others(worker)
            else:
                self._do(worker, *self._jobs.popleft())

    def _rest(self, worker: int) -> None:
        """The last in the list is woken first, so a worker without a connection goes to its start."""
        woken = asyncio.get_running_loop().create_future()
        self._idle.insert(len(self._idle) if worker in self._connections else 0, woken)
        await_only(woken)

    def _join_the_others(self, worker: int) -> None:
        """Take no job until connected. If the database has no connection to spare, the others do them all."""
        try:
            self._connection(worker)
        except Unavailable:
            await_only(asyncio.sleep(_BETWEEN_TRIES))

    def _do(self, worker: int, job: Callable[[LoopConnection], Result], done: asyncio.Future[Result]) -> None:
        if done.cancelled():
            return
        try:
            settle = partial(done.set_result, self._attempt(worker, job))
        except Exception as error:
            settle = partial(done.set_exception, as_a_failure(error))
        if not done.cancelled():
            settle()

    def _connect(self) -> LoopConnection:
        return LoopConnection(await_only(asyncio.to_thread(self._database.connect, **self._settings)))

    async def _finish(self) -> None:
        self._closing = True
        while self._idle:
            self._idle.pop().set_result(None)
        await asyncio.gather(*self._workers)


class ThreadPool(Pool[PooledConnection]):
    """For jobs that may take long, or must go on while the event loop is busy."""

    def __init__(self, database: Database, size: int, **settings: str) -> None:
        super().__init__(database, settings)
        self._threads = ThreadPoolExecutor(size, "postgres")

    def submit(self, job: Callable[[PooledConnection], Result]) -> Future[Result]:
        if self._refusing:
            raise unavailable(UNREACHABLE)
        return self._threads.submit(lambda: self._attempt(threading.get_ident(), job))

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

    def _connect(self) -> PooledConnection:
        return PooledConnection(self._database.connect(**self._settings))

    async def _finish(self) -> None:
        await asyncio.to_thread(self._threads.shutdown)
