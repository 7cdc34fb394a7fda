import asyncio
import contextlib

import pytest

from sayso.store.postgres import PostgresStore
from sayso.store.sqlite import SqliteStore


@pytest.fixture
def anyio_backend():
    return "asyncio", {"use_uvloop": True}  # as the server does


@pytest.fixture(params=["sqlite", "postgres"])
def engine(request):
    return request.param


@pytest.fixture
def location(new_store, tmp_path):
    """The URL or the file of an empty database."""
    return new_store().get("SAYSO_DATABASE_URL", tmp_path / "sayso.db")


@pytest.fixture
async def opened(location):
    """`await opened()` is one more store on that database. Its `heard` is a queue of its signals."""
    async with contextlib.AsyncExitStack() as stores:

        async def open_one(where=location):
            store = PostgresStore(where) if isinstance(where, str) else SqliteStore(where)
            store.heard = asyncio.Queue()
            await store.open(store.heard.put_nowait)
            stores.push_async_callback(store.close)
            return store

        yield open_one


@pytest.fixture
async def store(opened):
    return await opened()
