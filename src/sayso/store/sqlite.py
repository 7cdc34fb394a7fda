"""SQLite: one server, and writes that arrive together committed together.

Statements run on the event loop: each takes microseconds, less than switching to a thread.
The commit waits for the disk, so it runs on a thread, and writes that arrive meanwhile are the next batch.
"""

import asyncio
import os
import sqlite3
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import sqlalchemy
import structlog
from sqlalchemy.dialects import sqlite

from sayso.core.errors import CannotStart
from sayso.store import disk
from sayso.store.migrations import migrate
from sayso.store.sql import Transaction
from sayso.store.store import OnSignal, Problem, Result, Store, Work, as_a_failure, unavailable

log = structlog.get_logger()

DIALECT = sqlite.dialect(paramstyle="qmark")

_BATCH = 128  # writes; bounds how long the event loop is held
_BATCHING_ITERATIONS = 10  # of the event loop, in which replies go out and more writes join the batch
_BUSY_SECONDS = 5


@dataclass(slots=True)
class _Job:
    work: Work[Any]
    done: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class SqliteStore(Store):
    def __init__(self, path: Path, key_file: Path | None = None) -> None:
        self.path, self.key_file = path, key_file
        self._jobs: deque[_Job] = deque()
        self._draining: asyncio.Task[None] | None = None
        self._resources = ExitStack()

    async def open(self, on_signal: OnSignal) -> None:
        self._on_signal = on_signal
        try:
            with ExitStack() as resources:
                resources.enter_context(closing(server_lock(self.path)))
                if not self.path.exists():
                    self.path.touch(0o600)
                self._migrate()
                self._writer = resources.enter_context(closing(self._connect()))
                self._writer.executescript("PRAGMA journal_mode = WAL; PRAGMA busy_timeout = 0")
                self._reading = _transaction(resources.enter_context(closing(self._connect())))
                self._committer = resources.enter_context(ThreadPoolExecutor(1, "commit"))
                self._opened = self.path.stat()
                self._resources = resources.pop_all()
        except (OSError, sqlite3.Error, sqlalchemy.exc.DBAPIError) as error:
            raise CannotStart(f"{self.path} cannot be opened: {getattr(error, 'orig', error)}") from None

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._resources.close()

    async def write(self, work: Work[Result]) -> Result:
        done: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._jobs.append(_Job(work, done))
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        return await done

    async def read(self, work: Work[Result]) -> Result:
        try:
            return work(self._reading)
        except sqlite3.OperationalError as error:
            raise unavailable(error) from error

    async def scan(self, work: Work[Result]) -> Result:
        def on_own_connection() -> Result:
            with closing(self._connect()) as connection:
                return work(_transaction(connection))

        try:
            return await asyncio.to_thread(on_own_connection)
        except sqlite3.OperationalError as error:
            raise unavailable(error) from error

    async def problems(self) -> list[Problem]:
        try:
            in_place = os.path.samestat(self.path.stat(), self._opened)
        except OSError:
            in_place = False
        if not in_place:
            detail = "Its file was removed or replaced, so what the server saves is lost when it stops."
            fix = "Move the file back, or stop the server and restore a backup."
            return [Problem("database", detail, fix)]
        of_disk = [problem] if (problem := disk.problem(self.path)) else []
        return of_disk if problem and problem.status == "fail" else of_disk + await self._failing_writes()

    async def _drain(self) -> None:
        try:
            while self._jobs:
                for _ in range(_BATCHING_ITERATIONS):
                    await asyncio.sleep(0)
                batch = [self._jobs.popleft() for _ in range(min(len(self._jobs), _BATCH))]
                await self._commit(sorted(batch, key=_kind))
        finally:
            self._draining = None

    async def _commit(self, batch: list[_Job]) -> None:
        """No job gets its result before the commit, not even a refusal: it may depend on an earlier job."""
        try:
            await self._begin()
            tx = self._run(batch)
            await asyncio.get_running_loop().run_in_executor(self._committer, self._writer.commit)
        except sqlite3.Error as error:
            log.warning("the database cannot be written", cause=str(error))
            self._write_failure = str(error)
            with suppress(sqlite3.Error):
                self._writer.rollback()
            for job in batch:
                job.error = unavailable(error)
        else:
            for topic in tx.signals:
                self._on_signal(topic)
            for call in tx.afterwards:
                call()
        for job in batch:
            if job.done.cancelled():
                continue
            if job.error:
                job.done.set_exception(job.error)
            else:
                job.done.set_result(job.result)

    async def _begin(self) -> None:
        """Another program may be writing. Retry here, as SQLite's own busy timeout would block the loop."""
        for _ in range(_BUSY_SECONDS * 100):
            try:
                self._writer.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
            await asyncio.sleep(0.01)
        self._writer.execute("BEGIN IMMEDIATE")

    def _run(self, batch: list[_Job]) -> Transaction:
        """A savepoint for each job is dear, so it is set only once a job has failed after writing."""
        tx = _transaction(self._writer)
        self._writer.execute("SAVEPOINT batch")
        if all(self._attempt(job, tx) for job in batch):
            return tx
        self._writer.execute("ROLLBACK TO batch")
        tx = _transaction(self._writer)
        for job in batch:
            self._writer.execute("SAVEPOINT job")
            if not self._attempt(job, tx):
                self._writer.execute("ROLLBACK TO job")
            self._writer.execute("RELEASE job")
        return tx

    def _attempt(self, job: _Job, tx: Transaction) -> bool:
        """False if the job failed, and has left something to undo."""
        signals, calls, changes = len(tx.signals), len(tx.afterwards), self._writer.total_changes
        try:
            job.result, job.error = job.work(tx), None
        except sqlite3.OperationalError:
            raise  # a full or failing disk ends the whole transaction
        except Exception as error:
            job.error = as_a_failure(error)
            del tx.signals[signals:], tx.afterwards[calls:]
            return self._writer.total_changes == changes
        return True

    def _connect(self) -> sqlite3.Connection:
        existing = (
            f"{self.path.absolute().as_uri()}?mode=rw"  # if the file was removed, do not make a new one
        )
        connection = sqlite3.connect(existing, uri=True, isolation_level=None, check_same_thread=False)
        connection.executescript(
            "PRAGMA page_size = 8192;"  # of a new file. A smaller page has room left over after two wakes.
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
            "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16384; PRAGMA journal_size_limit = 33554432"
        )
        return connection

    def _migrate(self) -> None:
        engine = sqlalchemy.create_engine("sqlite://", creator=self._connect, poolclass=sqlalchemy.NullPool)
        with engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            migrate(connection)


def server_lock(database: Path) -> sqlite3.Connection:
    """Lock the store for one server. The system releases the lock when the process dies."""
    path = Path(f"{database.resolve()}.lock")
    if not path.exists():
        path.touch(0o600)
    lock = sqlite3.connect(path, timeout=0, isolation_level=None)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        lock.close()
        raise CannotStart(
            f"Another Sayso server is using {database}. Stop it, or choose another SAYSO_DATA_DIR."
        ) from None
    return lock


def _kind(job: _Job) -> str:
    """Jobs of one kind run in a row, while their code is in the CPU's cache. They keep their own order."""
    return getattr(job.work, "__qualname__", "")


def _transaction(connection: sqlite3.Connection) -> Transaction:
    return Transaction(connection.cursor(), DIALECT)
