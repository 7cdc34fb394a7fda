"""Duties that one replica does at a time, each under an advisory lock.

The locks are held by one connection, which speaks every second. The database ends it after six silent
seconds, so a leader that is frozen or cut off is replaced. One that is cut off has stopped after four.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from sayso.core.errors import Unavailable
from sayso.store.postgres.connection import Address
from sayso.store.postgres.pool import Pool, Session
from sayso.store.store import unavailable

BEAT = 1  # seconds
PATIENCE = 3

_KEY = "hashtextextended('sayso ' || %s, 0)"
ONE_MIGRATION = f"SELECT pg_advisory_xact_lock({_KEY % repr('migration')})"


class Turns:
    def __init__(self, address: Address) -> None:
        self.pool = Pool(address, 1, idle_session_timeout=f"{BEAT + PATIENCE + 2}s")

    async def lead(self, name: str, duty: Callable[[], Awaitable[None]]) -> None:
        try:
            while not await self._holds(_take, name):  # noqa: ASYNC110
                await asyncio.sleep(BEAT)
            await self._while_held(name, asyncio.ensure_future(duty()))
        finally:
            with suppress(Unavailable):  # then the lock has gone with its connection
                self.pool.submit(partial(_give_up, name))

    async def _while_held(self, name: str, doing: asyncio.Future[None]) -> None:
        try:
            await asyncio.wait([doing], timeout=BEAT)
            while not doing.done():
                if not await self._holds(_keep, name):
                    raise unavailable(f"the turn at {name} was lost")
                await asyncio.wait([doing], timeout=BEAT)
        finally:
            doing.cancel()
            await asyncio.gather(doing, return_exceptions=True)
        doing.result()

    async def _holds(self, step: Callable[[str, Session], bool], name: str) -> bool:
        try:
            return await self.pool.run_within(PATIENCE, partial(step, name))
        except Unavailable:
            return False


def _take(name: str, session: Session) -> bool:
    if name in session.holds:
        return _keep(name, session)
    if session.connection.execute(f"SELECT pg_try_advisory_lock({_KEY})", [name]).fetchone() == (True,):
        session.holds.add(name)
    return name in session.holds


def _keep(name: str, session: Session) -> bool:
    session.connection.execute("SELECT")
    return name in session.holds


def _give_up(name: str, session: Session) -> None:
    if name in session.holds:
        session.connection.execute(f"SELECT pg_advisory_unlock({_KEY})", [name])
        session.holds.remove(name)
