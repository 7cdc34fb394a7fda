"""Here `start` and `sayso` give the relay alone, with no server around it."""

import contextlib
from functools import partial

import pytest
from anyio.from_thread import start_blocking_portal

from sayso.store.postgres import PostgresStore
from sayso.store.sqlite import SqliteStore
from tests.support import steps
from tests.support.databases import migrated_sqlite
from tests.support.in_process import InProcessRelay
from tests.support.recording_channel import RecordingChannel


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def engine(request):
    return request.param


@pytest.fixture(params=[steps.later, steps.down_for], ids=["running", "across a restart"])
def time_passes(request):
    """`time_passes(sayso, seconds)`, once with the relay up and once with it down."""
    return request.param


@pytest.fixture
def start(engine, new_folder, request):
    """`start(channel…, field=…)` runs the relay with these channels and these fields of its `Config`."""
    cluster = request.getfixturevalue("cluster") if engine == "postgres" else None

    def start(*channels, **config):
        folder = new_folder()
        if cluster:
            make_store = partial(PostgresStore, cluster.migrated_database())
        else:
            make_store = partial(SqliteStore, migrated_sqlite(folder / "data"))
        sayso = InProcessRelay(folder, portal, make_store, channels, config)
        running.callback(sayso.stop)
        sayso.start()
        return sayso

    with start_blocking_portal() as portal, contextlib.ExitStack() as running:
        yield start


@pytest.fixture
def chat():
    return RecordingChannel("chat")


@pytest.fixture
def phone():
    return RecordingChannel("phone")
