"""Opening, checking and backing up a store from outside a server."""

import hashlib
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy
from sqlalchemy import Connection, MetaData, Table

from sayso.core.errors import CannotStart
from sayso.store import disk
from sayso.store.migrations import revision
from sayso.store.sql import Transaction


@contextmanager
def sqlite_file(path: Path, *, writing: bool = False) -> Iterator[Connection]:
    """One transaction on a store that a server may be using. Any failure raises `CannotStart`."""
    must_exist(path)
    engine = sqlalchemy.create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(path, isolation_level=None, timeout=30),
        poolclass=sqlalchemy.NullPool,
    )
    try:
        with engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
            must_be_a_store(connection, str(path))
            yield connection
    except (sqlite3.Error, sqlalchemy.exc.DBAPIError) as error:
        cause = f". {found.detail}" if (found := disk.problem(path)) and found.status == "fail" else ""
        raise CannotStart(f"{path} cannot be used: {getattr(error, 'orig', error)}{cause}") from None


def damage(connection: Connection) -> str | None:
    """Check a whole SQLite file, and return the first fault."""
    try:
        verdict = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar()
    except sqlalchemy.exc.DatabaseError as error:
        return str(error.orig)
    return None if verdict == "ok" else str(verdict)


def must_exist(path: Path) -> None:
    if not path.is_file():
        raise CannotStart(f"There is no store at {path}. Give the server's --env-file or SAYSO_DATA_DIR.")


def must_be_a_store(connection: Connection, name: str) -> None:
    if revision(connection) is None:
        raise CannotStart(f"{name} holds no Sayso store. `sayso serve` makes one.")


def transaction(connection: Connection) -> Transaction:
    """Wrap a connection, so that the store's queries can run on it."""
    return Transaction(connection.connection.cursor(), connection.dialect)


def rows(connection: Connection, table: Table) -> Iterator[tuple[Any, ...]]:
    """A table's rows, fetched a few at a time, as a row may hold a large picture."""
    with connection.execute(table.select().execution_options(yield_per=32)) as found:
        yield from map(tuple, found)


def compare(original: Connection, copy: Connection, tables: Iterable[Table]) -> dict[str, int]:
    """Read every row of both. If they are the same, return how many each table has."""
    counts = {}
    for table in tables:
        count, digest = _summary(rows(original, table))
        if _summary(rows(copy, table)) != (count, digest):
            raise CannotStart(f"The copy's table {table.name} read back differently. The copy is discarded.")
        counts[table.name] = count
    return counts


def _summary(found: Iterable[tuple[Any, ...]]) -> tuple[int, int]:
    """The rows' count and a digest that ignores their order, as engines sort text differently."""
    count = digest = 0
    for row in found:
        count += 1
        digest += int.from_bytes(hashlib.sha256(repr(row).encode()).digest())
    return count, digest


def back_up(store: Connection, target: Path) -> dict[str, int]:
    """Copy the snapshot that `store` sees, and count its rows. The file appears only once it is checked."""
    schema = MetaData()
    schema.reflect(store)  # not `tables.py`: the store may not be migrated yet
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".sayso-backup-") as folder:
        draft = Path(folder, target.name)
        _write(store, draft, target)
        with sqlite_file(draft) as copy:
            if fault := damage(copy):
                raise CannotStart(f"The store is damaged, so no backup was kept: {fault}")
            counts = compare(store, copy, schema.sorted_tables)
        draft.replace(target)
    return counts


def _write(store: Connection, draft: Path, target: Path) -> None:
    source = store.connection.driver_connection
    assert isinstance(source, sqlite3.Connection)
    draft.touch(0o600)
    try:
        with closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, which opens on a read-only disk too
    except sqlite3.Error as error:
        raise CannotStart(f"{target} could not be written: {error}") from None
