"""What is particular to PostgreSQL: replicas, and a database or a network that fails."""

import asyncio
import traceback
from contextlib import asynccontextmanager, suppress
from functools import partial

import pytest
from psycopg.errors import DivisionByZero
from sqlalchemy import text
from sqlalchemy.util import await_only

from sayso.core.errors import CannotStart, Unavailable
from sayso.store.queries import key_values
from sayso.store.sql import Query
from tests.support import postgres
from tests.support.fakes.cable import Cable
from tests.support.waiting import eventually, free_port

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("engine", ["postgres"])]

read_count = partial(key_values.get, key="count")


def count(tx):
    key_values.put(tx, "count", str(int(read_count(tx) or 0) + 1))
    tx.signals.append("counted")


def end_sessions(url):
    others = "datname = current_database() AND pid <> pg_backend_pid()"
    postgres.run(url, f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")


@asynccontextmanager
async def leading(events, **stores):
    """Each store keeps offering to run one worker, and notes in `events` when it starts and stops."""

    async def worker(name):
        events.put_nowait(f"{name} starts")
        try:
            await asyncio.Event().wait()
        finally:
            events.put_nowait(f"{name} stops")

    async def offer(name, store):
        while True:
            with suppress(Unavailable):
                await store.lead("worker", partial(worker, name))

    offers = [asyncio.create_task(offer(name, store)) for name, store in stores.items()]
    try:
        yield
    finally:
        for task in offers:
            task.cancel()
        await asyncio.wait(offers)


async def test_a_signal_reaches_every_replica(store, opened):
    other = await opened()
    await store.write(count)
    assert [await store.heard.get(), await other.heard.get()] == ["counted", "counted"]


async def test_a_duty_passes_on_when_its_leader_stops_and_not_before(store, opened):
    events, other = asyncio.Queue(), await opened()
    first = leading(events, first=store)
    await first.__aenter__()
    assert await events.get() == "first starts"
    async with leading(events, second=other):
        await other.lead("another duty", partial(asyncio.sleep, 0))
        await first.__aexit__(None, None, None)
        assert [await events.get(), await events.get()] == ["first stops", "second starts"]


async def test_a_leader_that_is_cut_off_stops_before_another_starts_and_refuses_work(opened, location):
    events = asyncio.Queue()
    with Cable(location) as cable:
        far, near = await opened(cable.url), await opened()
        async with leading(events, far=far):
            assert await events.get() == "far starts"
            await far.read(read_count)
            cable.unplug()
            async with leading(events, near=near):
                with pytest.raises(Unavailable):
                    await far.read(read_count)
                assert [await events.get(), await events.get()] == ["far stops", "near starts"]

                await near.write(count)
                cable.plug_in()
                assert await far.heard.get() is None
                assert await far.read(read_count) == "1"
                assert events.empty()


def take(tx, name):
    tx.lock(name)
    read_count(tx)  # which sends the lock


async def test_a_replica_that_freezes_holding_a_lock_holds_up_the_others_only_briefly(store, opened):
    other, locked, thawed = await opened(), asyncio.Event(), asyncio.Event()

    def locked_count(tx):
        take(tx, "lock")
        count(tx)

    def freezing(tx):
        take(tx, "lock")
        locked.set()
        await_only(thawed.wait())
        count(tx)

    frozen = asyncio.create_task(store.write(freezing))
    await locked.wait()
    try:
        await other.write(locked_count)
    finally:
        thawed.set()
    await frozen
    assert await store.read(read_count) == "2"


async def test_both_sides_of_a_deadlock_get_their_work_done_once(store):
    both_hold_one, one_holds_both, runs = asyncio.Barrier(2), asyncio.Event(), []

    def lock(first, second, tx):
        runs.append(first)
        if len(runs) > 2:
            await_only(one_holds_both.wait())  # the loser could be back before the winner has woken
        take(tx, first)
        if len(runs) <= 2:
            await_only(both_hold_one.wait())
        take(tx, second)
        one_holds_both.set()
        count(tx)

    await asyncio.gather(store.write(partial(lock, "a", "b")), store.write(partial(lock, "b", "a")))
    assert (len(runs), await store.read(read_count)) == (3, "2")


async def test_a_write_that_reads_nothing_is_run_again_if_its_connection_had_died(opened, location):
    with Cable(location) as cable:
        store = await opened(cable.url)
        cable.snaps_after = b"INSERT INTO marks"
        await store.write(partial(key_values.put, key="count", value="1"))
        assert (cable.snaps_after, await store.read(read_count)) == (None, "1")


async def test_work_that_the_database_gave_up_just_before_its_commit_is_run_again(store, location):
    runs = []

    def stalling(tx):
        tx.run(Query(text("SET LOCAL idle_in_transaction_session_timeout = 50")))
        session = tx.value(Query(text("SELECT pg_backend_pid()")))
        if not runs:
            eventually(
                lambda: not postgres.run(location, f"SELECT 1 FROM pg_stat_activity WHERE pid = {session}")
            )
        runs.append(session)
        key_values.put(tx, "count", str(len(runs)))

    await store.write(stalling)
    assert await store.read(read_count) == "2"


async def test_a_database_with_few_connections_to_spare_still_takes_all_work(opened, location):
    role = location.rpartition("/")[2]
    password = location.partition("@")[0].rpartition(":")[2]
    postgres.run(location, f"CREATE ROLE {role} LOGIN PASSWORD '{password}' CONNECTION LIMIT 5")
    postgres.run(location, f"GRANT ALL ON SCHEMA public TO {role}")
    store = await opened(location.replace("//sayso:", f"//{role}:"))

    def locked_count(tx):
        tx.lock("count")
        count(tx)

    assert await store.read(read_count) is None
    await store.write(locked_count)
    for _ in range(3):
        await asyncio.gather(*(store.write(locked_count) for _ in range(33)), store.read(read_count))
    assert await store.read(read_count) == "100"


async def test_statements_that_fail_leave_nothing_behind(store):
    failing, prepared = (
        Query(text(sql)) for sql in ("SELECT 1 / 0", "SELECT count(*) FROM pg_prepared_statements")
    )
    counts = []
    for _ in range(4):
        with pytest.raises(DivisionByZero):
            await store.write(lambda tx: tx.run(failing))
        counts.append(await store.write(lambda tx: tx.value(prepared)))
    assert counts[-2] == counts[-1]


async def test_a_commit_whose_answer_is_lost_is_reported_as_unknown_and_not_repeated(opened, location):
    with Cable(location) as cable:
        store = await opened(cable.url)
        cable.snaps_after = b"COMMIT"
        with pytest.raises(Unavailable, match="may or may not"):
            await store.write(count)
        assert await store.heard.get() == "counted"
        assert await store.read(read_count) == "1"


async def test_a_connection_lost_before_the_commit_goes_unnoticed(opened, location):
    with Cable(location) as cable:
        store = await opened(cable.url)
        cable.snaps_after = b"FROM marks"
        await store.write(count)
        assert (cable.snaps_after, await store.read(read_count)) == (None, "1")


async def test_sessions_that_an_administrator_ends_are_replaced(store, location):
    await store.write(count)
    assert await store.heard.get() == "counted"
    end_sessions(location)
    assert await store.heard.get() is None
    await store.write(count)
    assert (await store.heard.get(), await store.read(read_count)) == ("counted", "2")


async def test_while_the_database_is_down_all_work_is_refused_and_then_all_goes_on(store, cluster):
    await store.write(count)
    assert await store.heard.get() == "counted"
    cluster.crash()
    for run in (store.write, store.read, store.scan):
        with pytest.raises(Unavailable, match="cannot be reached"):
            await run(count)
    cluster.start()
    assert await store.heard.get() is None
    assert await store.read(read_count) == "1"


async def test_a_full_disk_is_named(store, location):
    postgres.run(
        location,
        "CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS"
        " $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$;"
        "CREATE TRIGGER full_disk BEFORE INSERT ON marks EXECUTE FUNCTION full_disk()",
    )
    with pytest.raises(Unavailable, match="No space left on device"):
        await store.write(count)
    assert await store.read(read_count) is None


async def test_commits_are_durable_whatever_the_databases_defaults(opened, location):
    name = location.rpartition("/")[2]
    postgres.run(location, f"ALTER DATABASE {name} SET synchronous_commit = off")
    postgres.run(location, f"ALTER DATABASE {name} SET default_transaction_isolation = serializable")

    def show(tx):
        return [tx._cursor.execute(f"SHOW {name}", []).fetchall()[0][0] for name in wanted]

    wanted = {"synchronous_commit": "on", "transaction_isolation": "read committed"}
    assert await (await opened()).write(show) == list(wanted.values())


async def test_a_database_that_cannot_hold_every_letter_is_refused(opened, cluster):
    with pytest.raises(CannotStart, match="UTF8"):
        await opened(cluster.new_database("ENCODING 'LATIN1' TEMPLATE template0"))


async def test_no_error_holds_any_part_of_the_password(opened, cluster):
    here, nowhere = f"127.0.0.1:{cluster.port}", f"127.0.0.1:{free_port()}"
    causes = {
        f"sayso:left-right@{here}/postgres": "password authentication failed",
        f"sayso@{here}/postgres?password=left-right": "password authentication failed",
        f"sayso:left-right@{nowhere}/postgres": "Connection refused",
        f"sayso:{cluster.password}@{here}/absent": '"absent" does not exist',
        f"sayso:left-right@{here}/postgres?colour=blue": "the parameter colour is not",
        f"sayso@{here}/postgres?password=left&right=1": "the parameter after password is not",
        f"sayso@{here}/postgres?password=left&right": "%26",
        f"sayso:left?right=1@{here}/postgres": "password authentication failed",
        f"sayso:a@b?right=1@{here}/postgres": "%40",
        f"sayso:1/left?right=1@{here}/postgres": "%2F",
        **{f"sayso:left{sign}right@{here}/postgres": "%40" for sign in ("@", "/", "%", "/?", "@/", "\udc80")},
    }
    for rest, cause in causes.items():
        with pytest.raises(CannotStart, match=f"^SAYSO_DATABASE_URL: .*{cause}") as raised:
            await opened(f"postgresql://{rest}")
        told = "".join(traceback.format_exception(raised.value, limit=0))
        assert told.count("\n") == 1
        assert not [secret for secret in ("left", "right", cluster.password) if secret in told]
