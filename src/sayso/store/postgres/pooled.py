"""One connection of a pool, and the two ways to wait for it: on a thread, or on the event loop."""

import asyncio
import socket
from contextlib import suppress

from psycopg.abc import PQGen
from psycopg.adapt import Dumper
from psycopg.waiting import Ready, Wait
from sqlalchemy.util import await_only

from sayso.store.postgres.connection import Connection
from sayso.store.postgres.pipeline import Pipeline
from sayso.store.store import Result


class _Text(Dumper):
    """PostgreSQL's text cannot hold NUL. A search for one should find nothing, not fail."""

    def dump(self, obj: str) -> bytes:
        return obj.replace("\0", "\N{REPLACEMENT CHARACTER}").encode()


class PooledConnection:
    def __init__(self, connection: Connection) -> None:
        connection.adapters.register_dumper(str, _Text)
        self.connection, self.pipeline = connection, Pipeline(connection, self.wait)
        self.holds: set[str] = set()  # what lasts only as long as this connection: locks, a LISTEN
        self.announced: set[str] = set()  # likewise; see `presence`
        self._socket = socket.socket(fileno=socket.dup(connection.fileno()))

    def wait(self, steps: PQGen[Result]) -> Result:
        """Run one of psycopg's generators, which yield what they wait for."""
        return self.connection.wait(steps)

    def cut(self) -> None:
        """Make whatever uses the connection fail at once. Any thread may call this."""
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.connection.close()
        self._socket.close()


class LoopConnection(PooledConnection):
    """For a greenlet. Its socket stays watched between waits, as starting to watch is slow."""

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self._loop, self._is_watched = asyncio.get_running_loop(), False
        self._waiting: asyncio.Future[Ready] | None = None

    def wait(self, steps: PQGen[Result]) -> Result:
        try:
            wanted = next(steps)
            while True:
                wanted = steps.send(self._until_ready(wanted))
        except StopIteration as end:
            result: Result = end.value
            return result

    def hear(self, seconds: float) -> None:
        """For so long, pass notifications to the connection's handlers as they come."""
        pgconn, is_over = self.connection.pgconn, asyncio.Event()

        def stop() -> None:
            is_over.set()
            self._wake(Ready.NONE)

        timer = self._loop.call_later(seconds, stop)
        try:
            while not is_over.is_set():
                self._until_ready(Wait.R)
                pgconn.consume_input()
                while pgconn.notify_handler and (notification := pgconn.notifies()):
                    pgconn.notify_handler(notification)
        finally:
            timer.cancel()

    def close(self) -> None:
        self._loop.remove_reader(self._socket.fileno())
        super().close()

    def _until_ready(self, wanted: Wait) -> Ready:
        self._waiting = self._loop.create_future()
        if not self._is_watched:
            self._loop.add_reader(self._socket.fileno(), self._on_readable)
            self._is_watched = True
        if wanted == Wait.R:
            return await_only(self._waiting)
        self._loop.add_writer(self._socket.fileno(), self._wake, Ready.W)
        try:
            return await_only(self._waiting)
        finally:
            self._loop.remove_writer(self._socket.fileno())

    def _on_readable(self) -> None:
        """Unread input would be reported without end. After an error uvloop must be told to watch anew."""
        is_awaited = self._wake(Ready.R)
        if not is_awaited or self._socket.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
            self._is_watched = False
            self._loop.remove_reader(self._socket.fileno())

    def _wake(self, ready: Ready) -> bool:
        if self._waiting is None or self._waiting.done():
            return False
        self._waiting.set_result(ready)
        return True
