import contextlib
import os
import secrets
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support.fakes.apprise import FakeApprise
from tests.support.fakes.ntfy import FakeNtfy
from tests.support.fakes.telegram import FakeTelegram
from tests.support.harness import ProcessServer, ThreadServer
from tests.support.postgres import Cluster

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# A run in the background ignores Ctrl-C, and so would every program that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Likewise with a hang-up under nohup. A handler that does nothing is not inherited.
if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)

OURS = ("SAYSO_", "HIL_", "HUMAN_RELAY_", "API_KEY", "XDG_")
CHANNELS = ("TELEGRAM_", "SLACK_", "DISCORD_", "WHATSAPP_", "NTFY_", "APPRISE_")


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path_factory):
    """Every test has a scratch HOME, and none of the developer's own settings."""
    for name in list(os.environ):
        if name.startswith(OURS + CHANNELS) and not name.startswith("SAYSO_TEST_"):
            monkeypatch.delenv(name)
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(home))
    return home


@pytest.fixture(scope="session")
def _cluster():
    with Cluster() as cluster:
        yield cluster


@pytest.fixture
def cluster(_cluster):
    """PostgreSQL. A test may stop it, and its databases are dropped afterwards."""
    yield _cluster
    _cluster.tidy()


@pytest.fixture
def engine():
    """Where `start` and `spawn` store. Scenarios run on both; `parametrize("engine", …)` chooses."""
    return "sqlite"


@pytest.fixture
def new_store(engine, request):
    """`new_store()` gives the settings for an empty store."""
    if engine == "sqlite":
        return dict
    cluster = request.getfixturevalue("cluster")
    return lambda: {"SAYSO_DATABASE_URL": cluster.new_database(), "SAYSO_SECRET_KEY": secrets.token_hex(24)}


def _starter(kind, tmp_path_factory, new_store):
    with contextlib.ExitStack() as running:

        def start(*fakes, **settings):
            server = kind(tmp_path_factory.mktemp("server"), fakes, new_store() | settings)
            running.callback(server.close)
            server.start()
            return server

        yield start


@pytest.fixture
def start(tmp_path_factory, new_store):
    """`start(fake…, SETTING=…)` runs a server on a thread, with a clock that `advance` moves."""
    yield from _starter(ThreadServer, tmp_path_factory, new_store)


@pytest.fixture
def spawn(tmp_path_factory, new_store):
    """`spawn(fake…, SETTING=…)` runs `sayso serve` as a process."""
    yield from _starter(ProcessServer, tmp_path_factory, new_store)


@pytest.fixture
def sayso(start):
    return start()


@pytest.fixture
def telegram():
    with FakeTelegram() as fake:
        yield fake


@pytest.fixture
def ntfy():
    with FakeNtfy() as fake:
        yield fake


@pytest.fixture
def pager():
    with FakeApprise() as fake:
        yield fake
