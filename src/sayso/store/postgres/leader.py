"""Workers that run on one replica at a time, each under an advisory lock.

One connection holds the locks, and sends a heartbeat every second. The database closes it after six seconds
without one, so a frozen or disconnected leader is replaced. A disconnected leader stops itself after four.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from sayso.core.errors import Unavailable
from sayso.store.postgres.connection import Database
from sayso.store.postgres.pool import ThreadPool
from sayso.store.postgres.pooled import PooledConnection
from sayso.store.store import unavailable

HEARTBEAT = 1  # seconds
HEARTBEAT_TIMEOUT = 3

_KEY = "hashtextextended('sayso ' || %s, 0)"
MIGRATION_LOCK = f"SELECT pg_advisory_xact_lock({_KEY % repr('migration')})"


class Leader:
    def __init__(self, database: Database) -> None:
        self.pool = ThreadPool(database, 1, idle_session_timeout=f"{HEARTBEAT + HEARTBEAT_TIMEOUT + 2}s")

    async def lead(self, name: str, worker: Callable[[], Awaitable[None]]) -> None:
        try:
            while not await self._holds(_take, name):  # noqa: ASYNC110
                await asyncio.sleep(HEARTBEAT)
            await self._while_held(name, asyncio.ensure_future(worker()))
        finally:
            with suppress(Unavailable):  # then the lock has gone with its connection
                self.pool.submit(partial(_release, name))

    async def _while_held(self, name: str, task: asyncio.Future[None]) -> None:
        try:
            await asyncio.wait([task], timeout=HEARTBEAT)
            while not task.done():
                if not await self._holds(_keep, name):
                    raise unavailable(f"the lock for {name} was lost")
                await asyncio.wait([task], timeout=HEARTBEAT)
        finally:
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)
        task.result()

    async def _holds(self, step: Callable[[str, PooledConnection], bool], name: str) -> bool:
        try:
            return await self.pool.run_within(HEARTBEAT_TIMEOUT, partial(step, name))
        except Unavailable:
            return False


def _take(name: str, pooled: PooledConnection) -> bool:
    if name in pooled.holds:
        return _keep(name, pooled)
    if pooled.connection.execute(f"SELECT pg_try_advisory_lock({_KEY})", [name]).fetchone() == (True,):
        pooled.holds.add(name)
    return name in pooled.holds


def _keep(name: str, pooled: PooledConnection) -> bool:
    pooled.connection.execute("SELECT")
    return name in pooled.holds


def _release(name: str, pooled: PooledConnection) -> None:
    if name in pooled.holds:
        pooled.connection.execute(f"SELECT pg_advisory_unlock({_KEY})", [name])
        pooled.holds.remove(name)
