"""A transaction that makes as few trips to the database as its work allows."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

from sayso.store.postgres.pipeline import Pipeline
from sayso.store.sql import Query, Reply, Transaction

_DIALECT = PGDialect_psycopg(paramstyle="numeric_dollar")  # type: ignore[no-untyped-call]

_Call = tuple[Query, dict[str, object]]


class PipelinedTransaction(Transaction):
    __slots__ = ("_announced", "_sent_ahead")

    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline, _DIALECT)
        self._announced: list[_Call] = []
        self._sent_ahead: list[tuple[_Call, Reply]] = []

    def ahead(self, read: Callable[..., object], *args: Any, **named: Any) -> None:
        with suppress(_Noted):
            read(_Noting(self._announced), *args, **named)

    def _execute(self, query: Query, values: dict[str, object]) -> Reply:
        for call, statement in self._sent_ahead:
            if call == (query, values):
                return statement
        # Any other statement might change what was read ahead, so only the reads that follow it count.
        statement, self._sent_ahead = super()._execute(query, values), []
        while self._announced:
            if (call := self._announced.pop()) != (query, values):
                self._sent_ahead.append((call, super()._execute(*call)))
        return statement


class _Noted(Exception):
    pass


class _Noting(Transaction):
    """Notes a read's first query, and stops the read there."""

    __slots__ = ("_calls",)

    def __init__(self, calls: list[_Call]) -> None:
        self._calls = calls

    def _execute(self, query: Query, values: dict[str, object]) -> NoReturn:
        self._calls.append((query, values))
        raise _Noted
