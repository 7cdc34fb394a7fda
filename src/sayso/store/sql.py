"""Statements are written once in SQLAlchemy Core, compiled once for each engine, and run on its driver."""

from collections.abc import Callable
from typing import Any, Protocol

from sqlalchemy import BindParameter, ClauseElement, ColumnElement, Dialect, Table, and_, bindparam
from sqlalchemy.dialects import postgresql, sqlite

Row = tuple[Any, ...]


class Cursor(Protocol):
    @property
    def rowcount(self) -> int: ...
    def execute(self, sql: Any, values: Any, /) -> object: ...
    def fetchall(self) -> list[Any]: ...


class Query:
    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[Dialect, tuple[str, dict[str, Any]]] = {}

    def compiled(self, dialect: Dialect) -> tuple[str, dict[str, Any]]:
        """The SQL, and the values that are fixed in it."""
        if dialect not in self._compiled:
            compiled = self._for(dialect).compile(dialect=dialect)
            fixed = {name: value for name, value in (compiled.params or {}).items() if value is not None}
            self._compiled[dialect] = str(compiled), fixed
        return self._compiled[dialect]

    def _for(self, dialect: Dialect) -> ClauseElement:
        return self._statement


class Upsert(Query):
    """Insert a row. If its primary key is taken, change the `updating` columns, or else do nothing."""

    def __init__(self, table: Table, *updating: str) -> None:
        super().__init__(table)
        self._table, self._updating = table, updating

    def _for(self, dialect: Dialect) -> ClauseElement:
        insert = sqlite.insert(self._table) if dialect.name == "sqlite" else postgresql.insert(self._table)
        if not self._updating:
            return insert.on_conflict_do_nothing()
        changes = {name: insert.excluded[name] for name in self._updating}
        return insert.on_conflict_do_update(index_elements=list(self._table.primary_key), set_=changes)


def given(*names: str) -> dict[str, BindParameter[Any]]:
    """For `.values()`: each column takes the value of its own name."""
    return {name: bindparam(name) for name in names}


def matching(table: Table, *names: str) -> ColumnElement[bool]:
    """For `.where()`: each column equals the value of its own name."""
    return and_(*(table.c[name] == bindparam(name) for name in names))


class Transaction:
    """The work that is given a transaction may be run again, so it must have no other effects."""

    __slots__ = ("_cursor", "_dialect", "afterwards", "signals")

    def __init__(self, cursor: Cursor, dialect: Dialect) -> None:
        self._cursor, self._dialect = cursor, dialect
        self.signals: list[str] = []  # sent to every replica, once committed
        self.afterwards: list[Callable[[], object]] = []  # called on this replica, once committed

    def run(self, query: Query, /, **values: object) -> int:
        """Execute a statement, and return how many rows it changed."""
        self._execute(query, values)
        return self._cursor.rowcount

    def all(self, query: Query, /, **values: object) -> list[Row]:
        self._execute(query, values)
        return self._cursor.fetchall()

    def column(self, query: Query, /, **values: object) -> list[Any]:
        return [value for (value,) in self.all(query, **values)]

    def one(self, query: Query, /, **values: object) -> Row | None:
        self._execute(query, values)
        rows = self._cursor.fetchall()
        return rows[0] if rows else None

    def value(self, query: Query, /, **values: object) -> Any:
        self._execute(query, values)
        rows = self._cursor.fetchall()
        return rows[0][0] if rows else None

    def _execute(self, query: Query, values: dict[str, object]) -> None:
        sql, fixed = query.compiled(self._dialect)
        self._cursor.execute(sql, fixed | values if fixed else values)
