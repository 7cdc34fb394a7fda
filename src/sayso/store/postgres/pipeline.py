"""Sending statements in libpq's pipeline mode, so that those whose replies can wait share one trip.

psycopg has a pipeline of its own, which spends several times as much processor time on each statement.
"""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

import psycopg
from psycopg import errors, generators
from psycopg.abc import PQGen
from psycopg.adapt import PyFormat, Transformer
from psycopg.pq import ExecStatus, TransactionStatus
from psycopg.pq.abc import PGresult

from sayso.store.postgres.connection import Connection
from sayso.store.sql import Row

_MOST_PREPARED = 300  # on a connection. Searches can make any number of different statements.


class Statement:
    """Asking for its reply sends it, with all that wait before and after it."""

    __slots__ = ("_pipeline", "_received", "sql", "values")

    def __init__(self, pipeline: "Pipeline", sql: str, values: list[object]) -> None:
        self._pipeline, self.sql, self.values = pipeline, sql, values
        self._received: PGresult | None = None

    @property
    def rowcount(self) -> int:
        return self._result().command_tuples or 0

    def fetchall(self) -> list[Row]:
        return self._pipeline.rows(self._result())

    def take(self, result: PGresult) -> None:
        self._received = result

    def _result(self) -> PGresult:
        if self._received is None:
            self._pipeline.send()
        assert self._received is not None
        return self._received


class Pipeline:
    def __init__(self, connection: Connection, drive: Callable[[PQGen[Any]], Any]) -> None:
        """`drive` runs one of psycopg's generators, and does its waiting."""
        self._drive = drive
        self._connection, self._adapter = connection, Transformer(connection)
        self._unsent: list[Statement] = []
        self._prepared: dict[object, bytes] = {}  # names, by SQL and the types of its values
        self._numbers = count()

    def execute(self, sql: str, values: list[object]) -> Statement:
        self._unsent.append(statement := Statement(self, sql, values))
        return statement

    def send(self) -> None:
        """One trip. A statement that fails stops those after it, and its error is raised here."""
        statements, self._unsent = self._unsent, []
        if error := self._drive(self._exchange(statements)):
            raise error

    def rows(self, result: PGresult) -> list[Row]:
        if not result.ntuples:
            return []
        self._adapter.set_pgresult(result)
        return self._adapter.load_rows(0, result.ntuples, tuple)

    @property
    def is_in_transaction(self) -> bool:
        status = self._connection.pgconn.transaction_status
        return status in (TransactionStatus.INTRANS, TransactionStatus.INERROR)

    def roll_back(self) -> None:
        self._unsent.clear()
        if self.is_in_transaction:
            self.execute("ROLLBACK", [])
            self.send()

    def _exchange(self, statements: list[Statement]) -> PQGen[psycopg.Error | None]:
        pgconn, error = self._connection.pgconn, None
        try:
            pgconn.enter_pipeline_mode()
            handlers = [handler for statement in statements for handler in self._queue(statement)]
            pgconn.pipeline_sync()
            yield from generators.send(pgconn)
            for handle in handlers:
                for result in (yield from generators.fetch_many(pgconn)):
                    handle(result)
                    if result.status == ExecStatus.FATAL_ERROR:
                        error = error or errors.error_from_result(result)
            yield from generators.fetch_many(pgconn)  # the reply to the sync
            pgconn.exit_pipeline_mode()
        except BaseException as failure:
            pgconn.finish()  # replies are still due, so it is of no more use
            raise error or failure from None  # the database may have said why it hung up
        return error

    def _queue(self, statement: Statement) -> list[Callable[[PGresult], None]]:
        """Returns a handler for each reply that will come."""
        pgconn, adapter, sql = self._connection.pgconn, self._adapter, statement.sql
        values = adapter.dump_sequence(statement.values, [PyFormat.AUTO] * len(statement.values))
        key, handlers = (sql, adapter.types), []
        if key not in self._prepared and len(self._prepared) < _MOST_PREPARED:
            self._prepared[key] = b"sayso_%d" % next(self._numbers)
            pgconn.send_prepare(self._prepared[key], sql.encode(), adapter.types)
            handlers.append(partial(self._forget_unless_prepared, key))
        if name := self._prepared.get(key):
            pgconn.send_query_prepared(name, values, adapter.formats)
        else:
            pgconn.send_query_params(sql.encode(), values, adapter.types, adapter.formats)
        return [*handlers, statement.take]

    def _forget_unless_prepared(self, key: object, result: PGresult) -> None:
        if result.status != ExecStatus.COMMAND_OK:
            del self._prepared[key]
