"""What is particular to SQLite."""

import asyncio
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from sayso.core.errors import CannotStart, Unavailable
from sayso.store.queries import conversations, deliveries, flood, key_values, wakes
from sayso.store.sqlite import DIALECT

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("engine", ["sqlite"])]


async def test_a_second_server_on_the_same_file_is_refused(store, opened):
    with pytest.raises(CannotStart, match="Another Sayso server"):
        await opened()


async def test_a_file_that_is_no_database_is_refused_untouched(opened, location):
    location.write_text("Dear diary, " * 100)
    with pytest.raises(CannotStart, match="not a database"):
        await opened()
    assert location.read_text() == "Dear diary, " * 100


async def test_a_write_waits_for_another_program_and_reading_goes_on(store, location):
    with closing(sqlite3.connect(location, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        writing = asyncio.create_task(store.write(partial(key_values.put, key="key", value="value")))
        assert not (await asyncio.wait([writing], timeout=0.05))[0]
        assert await store.read(partial(key_values.get, key="key")) is None
    await writing
    assert await store.read(partial(key_values.get, key="key")) == "value"


async def test_when_the_disk_fills_exactly_the_writes_that_returned_are_kept(store):
    await store.write(lambda tx: tx._cursor.execute("PRAGMA max_page_count = 200", ()).fetchall())
    sizes = {f"key {number}": 2_000_000 if number == 20 else 10 for number in range(300)}
    writes = (store.write(partial(key_values.put, key=key, value="x" * size)) for key, size in sizes.items())
    results = dict(zip(sizes, await asyncio.gather(*writes, return_exceptions=True), strict=True))

    assert isinstance(results["key 20"], Unavailable)
    assert "disk is full" in results["key 20"].message
    assert results["key 299"] is None
    for key, error in results.items():
        assert (await store.read(partial(key_values.get, key=key)) is None) == (error is not None)


@pytest.mark.parametrize(
    ("query", "index"),
    [
        (deliveries._NEXT, "deliveries_due"),
        (deliveries._SOONEST, "deliveries_due"),
        (flood._CARDS, "deliveries_due"),
        (flood._QUEUES, "deliveries_held"),
        (flood._NOTICES, "deliveries_of_notices"),
        (wakes._UNDER_ANOTHER_MUTE, "wakes_muted"),
        (wakes._INBOX, "wakes_open"),
        (wakes._COUNT_OPEN, "wakes_open"),
        (wakes._COUNT_ALL_OPEN, "wakes_open"),
        (wakes._OPEN_IN, "wakes_open_by_conversation"),
        (conversations._WITH_ID, "conversations_by_id"),
    ],
)
async def test_what_runs_for_each_message_reads_no_history(store, location, query, index):
    sql, fixed, order = query.compiled(DIALECT)
    values = [fixed.get(name, 1) for name in order]
    with closing(sqlite3.connect(location)) as database:
        assert index in str(database.execute(f"EXPLAIN QUERY PLAN {sql}", values).fetchall())
