"""What `Store` promises, on both engines."""

import asyncio
import importlib
import pkgutil
from functools import partial

import pytest
from sqlalchemy import text

import sayso.store.queries
from sayso.core.errors import Conflict
from sayso.core.picture import Picture
from sayso.store.queries import key_values, pictures, workspaces
from sayso.store.sql import Query

pytestmark = pytest.mark.anyio


def put(key, value="", signals=()):
    def work(tx):
        key_values.put(tx, key, value)
        tx.signals.extend(signals)

    return work


def get(key):
    return partial(key_values.get, key=key)


async def test_what_was_written_is_there_after_opening_again(opened):
    value = 'it\'s 100% \\ "quoted" %(name)s :name ☃ 𝄞\r\n'
    first = await opened()
    await first.write(put("key", value))
    await first.close()

    second = await opened()
    assert await second.read(get("key")) == await second.scan(get("key")) == value


async def test_work_that_raises_leaves_nothing_and_spoils_no_other(store):
    called = []

    def refused(tx):
        put("refused", signals=["refused"])(tx)
        tx.afterwards.append(lambda: called.append("refused"))
        raise Conflict("No.")

    def kept(tx):
        put("kept", signals=["kept"])(tx)
        tx.afterwards.append(lambda: called.append("kept"))
        return "result"

    error, result = await asyncio.gather(store.write(refused), store.write(kept), return_exceptions=True)
    assert (type(error), result, called) == (Conflict, "result", ["kept"])
    assert [await store.read(get(key)) for key in ("refused", "kept")] == [None, ""]
    assert await store.heard.get() == "kept"


async def test_a_signal_arrives_verbatim_and_after_its_commit(store):
    topic = "outbox:ntfy it's 100% \\'; ☃"
    writing = asyncio.create_task(store.write(put("key", "value", [topic])))
    assert await store.heard.get() == topic
    assert await store.read(get("key")) == "value"
    await writing


async def test_work_under_a_workspaces_lock_runs_one_at_a_time(store):
    def count(tx):
        workspaces.lock(tx, "ws")
        key_values.put(tx, "count", str(int(key_values.get(tx, "count") or 0) + 1))

    await store.write(lambda tx: workspaces.add(tx, "ws", 0))
    await asyncio.gather(*(store.write(count) for _ in range(200)))
    assert await store.read(get("count")) == "200"


async def test_only_one_of_many_is_first(store):
    first = partial(key_values.first_time, key="message", expires_at=1)
    assert sum(await asyncio.gather(*(store.write(first) for _ in range(50)))) == 1


async def test_a_refusal_that_wrote_nothing_spoils_no_other(store):
    def refused(tx):
        tx.signals.append("refused")
        raise Conflict("No.")

    error, _ = await asyncio.gather(
        store.write(refused), store.write(put("kept", signals=["kept"])), return_exceptions=True
    )
    assert (type(error), await store.read(get("kept")), await store.heard.get()) == (Conflict, "", "kept")


async def test_a_read_that_was_announced_still_sees_what_the_work_has_written_since(store):
    def work(tx):
        tx.ahead(key_values.get, "key")
        before = key_values.get(tx, "another"), key_values.get(tx, "key")
        key_values.put(tx, "key", "new")
        return *before, key_values.get(tx, "key")

    await store.write(put("key", "old"))
    assert await store.write(work) == (None, "old", "new")


async def test_a_value_larger_than_any_buffer_arrives_whole(store):
    value = "0123456789" * 2_000_000
    await store.write(put("key", value))
    assert await store.read(get("key")) == value


async def test_there_is_no_end_to_the_different_statements_that_a_connection_takes(store):
    def work(tx):
        return [tx.value(Query(text(f"SELECT {number}"))) for number in range(400)]

    assert await store.read(work) == await store.read(work) == list(range(400))


async def test_a_write_whose_caller_is_cancelled_leaves_the_store_usable(store):
    for turns in range(20):
        writing = asyncio.create_task(store.write(put("key", "cancelled")))
        for _ in range(turns):
            await asyncio.sleep(0)
        writing.cancel()
    await store.write(put("another", "kept"))
    assert await store.read(get("another")) == "kept"


async def test_looking_for_a_nul_finds_nothing(store):
    await store.write(put("key"))
    assert await store.read(get("key\0")) is None


async def test_a_mistake_in_the_work_is_not_taken_for_an_outage(store):
    orphan = partial(pictures.add, wake_id="none", picture=Picture(b"", "image/png", 1, 1))
    with pytest.raises(Exception, match=r"(?i)foreign key") as raised:
        await store.write(orphan)
    assert "IntegrityError" in [kind.__name__ for kind in type(raised.value).__mro__]
    await store.write(put("still usable"))


async def test_a_mistake_that_no_future_can_carry_still_reaches_its_caller(store):
    with pytest.raises(RuntimeError, match="StopIteration"):
        await store.write(lambda _: next(iter(())))
    await store.write(put("still usable"))


async def test_a_duty_that_fails_passes_its_error_on_and_can_be_led_again(store):
    async def worker():
        raise Conflict("No.")

    for _ in range(2):
        with pytest.raises(Conflict):
            await store.lead("duty", worker)


def queries():
    for found in pkgutil.iter_modules(sayso.store.queries.__path__, "sayso.store.queries."):
        yield from (
            each for each in vars(importlib.import_module(found.name)).values() if isinstance(each, Query)
        )


async def test_the_engine_accepts_every_query(store):
    def explain(query, tx):
        sql, fixed, order = query.compiled(tx._dialect)
        return tx._cursor.execute(f"EXPLAIN {sql}", list(map(fixed.get, order))).fetchall()

    plans = [await store.read(partial(explain, query)) for query in queries()]
    assert len(plans) > 80
    assert all(plans)
