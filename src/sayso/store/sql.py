"""Statements are written once in SQLAlchemy Core, compiled once for each engine, and run on its driver."""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, NamedTuple, ParamSpec, Protocol

from sqlalchemy import (
    BindParameter,
    ClauseElement,
    ColumnElement,
    Dialect,
    Table,
    and_,
    bindparam,
    func,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.sql.compiler import SQLCompiler

_P = ParamSpec("_P")
Row = tuple[Any, ...]


class Reply(Protocol):
    """What a statement gave."""

    @property
    def rowcount(self) -> int: ...
    def fetchall(self) -> list[Any]: ...


class Cursor(Protocol):
    def execute(self, sql: Any, values: Any, /) -> Reply: ...


class Compiled(NamedTuple):
    sql: str
    fixed: dict[str, Any]  # the values that the statement itself gives
    order: Sequence[str]  # the name of the value at each placeholder


class Query:
    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[Dialect, Compiled] = {}

    def compiled(self, dialect: Dialect) -> Compiled:
        if dialect not in self._compiled:
            made = self._for(dialect).compile(dialect=dialect)
            assert isinstance(made, SQLCompiler)
            fixed = {name: value for name, value in (made.params or {}).items() if value is not None}
            self._compiled[dialect] = Compiled(str(made), fixed, made.positiontup or ())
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


_key = func.hashtextextended(bindparam("name"), 0)
_LOCK = Query(select(func.pg_advisory_xact_lock(_key)))
_SHARE = Query(select(func.pg_advisory_xact_lock_shared(_key)))


class Transaction:
    """The work that is given a transaction may be run again, so it must have no other effects.

    Statements take effect in order. An engine may send them only when the work first needs a reply.
    """

    __slots__ = ("_cursor", "_dialect", "afterwards", "signals")

    def __init__(self, cursor: Cursor, dialect: Dialect) -> None:
        self._cursor, self._dialect = cursor, dialect
        self.signals: list[str] = []  # sent to every replica, once committed
        self.afterwards: list[Callable[[], object]] = []  # called on this replica, once committed

    def run(self, query: Query, /, **values: object) -> None:
        self._execute(query, values)

    def changed(self, query: Query, /, **values: object) -> int:
        """Run a statement, and return how many rows it changed."""
        return self._execute(query, values).rowcount

    def all(self, query: Query, /, **values: object) -> list[Row]:
        return self._execute(query, values).fetchall()

    def column(self, query: Query, /, **values: object) -> list[Any]:
        return [value for (value,) in self._execute(query, values).fetchall()]

    def one(self, query: Query, /, **values: object) -> Row | None:
        rows = self._execute(query, values).fetchall()
        return rows[0] if rows else None

    def value(self, query: Query, /, **values: object) -> Any:
        rows = self._execute(query, values).fetchall()
        return rows[0][0] if rows else None

    def ahead(
        self, read: Callable[Concatenate["Transaction", _P], object], *args: _P.args, **named: _P.kwargs
    ) -> None:
        """Say that the work will soon make this read, so that its query can travel with the next one.

        It changes no result: the reply is dropped if the work first runs a statement that was not announced.
        """

    def lock(self, name: str, *, shared: bool = False) -> None:
        """Hold a name until the commit. SQLite needs no such lock, as it runs one write at a time."""
        if self._dialect.name != "sqlite":
            self.run(_SHARE if shared else _LOCK, name=name)

    def _execute(self, query: Query, values: dict[str, object]) -> Reply:
        sql, fixed, order = query.compiled(self._dialect)
        return self._cursor.execute(sql, [*map((fixed | values).__getitem__, order)])
