"""The migrations, on both engines."""

import pytest
import sqlalchemy
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from sayso.core.errors import CannotStart
from sayso.store import offline
from sayso.store.postgres.connection import Database
from sayso.store.tables import metadata

pytestmark = pytest.mark.anyio


def connect(location):
    return Database(location).transaction() if isinstance(location, str) else offline.sqlite_file(location)


def indexes(connection):
    """As the engine has them, with the conditions that Alembic does not compare."""
    found = sqlalchemy.inspect(connection).get_multi_indexes()
    return {
        index["name"]: (index["column_names"], {k: str(v) for k, v in index["dialect_options"].items()})
        for table in found.values()
        for index in table
    }


async def test_the_migrations_make_the_schema_that_the_queries_are_written_for(store, location):
    with connect(location) as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        migrated = indexes(connection)
        metadata.drop_all(connection)
        metadata.create_all(connection)
        assert migrated == indexes(connection)


def everything(location):
    if not isinstance(location, str):
        return location.read_bytes()
    with connect(location) as connection:
        schema = sqlalchemy.MetaData()
        schema.reflect(connection)
        return {table.name: list(offline.rows(connection, table)) for table in schema.sorted_tables}


async def test_a_store_from_a_newer_version_is_refused_untouched(store, opened, location):
    await store.close()
    with connect(location) as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
        connection.exec_driver_sql("ALTER TABLE marks RENAME TO facts")
    before = everything(location)

    with pytest.raises(CannotStart, match="newer Sayso"):
        await opened()
    assert everything(location) == before
