"""Copying a SQLite store into PostgreSQL."""

import psycopg
from psycopg import sql
from sqlalchemy import Connection, Table, func, select

from sayso.core.errors import CannotStart
from sayso.store import offline
from sayso.store.migrations import migrate, revision
from sayso.store.postgres.connection import Database
from sayso.store.postgres.leader import MIGRATION_LOCK
from sayso.store.tables import metadata, workspaces


def import_store(source: Connection, database: Database) -> dict[str, int]:
    """Copy in one transaction, committed only after every row is read back. Returns the rows' counts."""
    with database.transaction() as target:
        target.exec_driver_sql(MIGRATION_LOCK)
        migrate(target)
        if revision(source) != revision(target):
            raise CannotStart(
                "The SQLite store is of an earlier version. Run `sayso serve` on it once first."
            )
        if target.scalar(select(func.count()).select_from(workspaces)):
            raise CannotStart(
                "That database already holds a Sayso store, and is left as it is. "
                "Copy into an empty one, before any server has started on it."
            )
        for table in metadata.sorted_tables:
            _copy(source, target, table)
        return offline.compare(source, target, metadata.sorted_tables)


def _copy(source: Connection, target: Connection, table: Table) -> None:
    driver = target.connection.driver_connection
    assert isinstance(driver, psycopg.Connection)
    name = sql.Identifier(table.name)
    columns = sql.SQL(", ").join(sql.Identifier(column.name) for column in table.c)
    with driver.cursor().copy(sql.SQL("COPY {} ({}) FROM STDIN").format(name, columns)) as copy:
        for row in offline.rows(source, table):
            copy.write_row(row)
    if "seq" in table.c:  # new rows are numbered after these
        sequence = func.pg_get_serial_sequence(table.name, "seq")
        target.execute(select(func.setval(sequence, func.max(table.c.seq))))
    driver.execute(sql.SQL("ANALYZE {}").format(name))
