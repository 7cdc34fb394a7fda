import contextlib
import os
import secrets
import signal
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from sayso.channels import specs
from tests.support.conversations import end_watchers
from tests.support.databases import migrated_sqlite
from tests.support.fakes.apprise import FakeApprise
from tests.support.fakes.ntfy import FakeNtfy
from tests.support.fakes.telegram import FakeTelegram
from tests.support.fakes.webpush import FakePushService
from tests.support.harness import ForkedServer, ProcessServer, ThreadServer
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

OURS = ("SAYSO_", "HIL_", "HUMAN_RELAY_", "API_KEY", "XDG_", "DBUS_")  # the last two lead to systemd
CHANNELS = tuple(spec.settings.prefix for spec in specs().values())


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no worker is still in one when the others have finished."""
    items.sort(key=lambda item: not item.nodeid.startswith("tests/system/"))


@pytest.fixture(scope="session")
def new_folder(tmp_path_factory):
    """`new_folder()` is an empty folder. Pytest's `mktemp` would list all earlier ones to number it."""
    parent = tmp_path_factory.mktemp("folders")
    return lambda: Path(tempfile.mkdtemp(dir=parent))


@pytest.fixture(scope="session", autouse=True)
def _no_certificate_authorities(new_folder):
    """No test reaches the internet, and each HTTP client would spend 20 ms loading the public list."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("SSL_CERT_FILE", raising=False)
        patch.setenv("SSL_CERT_DIR", str(new_folder()))
        yield


@pytest.fixture(autouse=True)
def home(monkeypatch, new_folder):
    """Every test has a scratch HOME, and none of the developer's own settings."""
    for name in list(os.environ):
        if name.startswith(OURS + CHANNELS) and not name.startswith("SAYSO_TEST_"):
            monkeypatch.delenv(name)
    home = new_folder()
    monkeypatch.setenv("HOME", str(home))
    yield home
    end_watchers(home)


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
    """`new_store()` gives the settings for a store that no server has opened: it has no tables."""
    if engine == "sqlite":
        return dict
    cluster = request.getfixturevalue("cluster")
    return lambda: _postgres_settings(cluster.new_database())


def _postgres_settings(url):
    return {"SAYSO_DATABASE_URL": url, "SAYSO_SECRET_KEY": secrets.token_hex(24)}


def _started(server, running):
    running.callback(server.close)
    server.start()
    return server


@pytest.fixture
def start(new_folder, engine, request):
    """`start(fake…, SETTING=…)` runs a server on a thread, with a clock that `advance` moves.

    Its store is empty and already migrated, unless the settings name one. `spawn` makes a true first start.
    With `follows_files` it also reads and watches the files of settings, as `sayso serve` does.
    """
    cluster = request.getfixturevalue("cluster") if engine == "postgres" else None

    def start(*fakes, follows_files=False, **settings):
        folder = new_folder()
        if cluster and "SAYSO_DATABASE_URL" not in settings:
            settings = _postgres_settings(cluster.migrated_database()) | settings
        elif not settings.keys() & {"SAYSO_DATABASE_URL", "SAYSO_DATA_DIR"}:
            migrated_sqlite(folder / "data", key_file=not settings.get("SAYSO_SECRET_KEY"))
        return _started(ThreadServer(folder, fakes, settings, follows_files=follows_files), running)

    with contextlib.ExitStack() as running:
        yield start


def _process_starter(kind, new_folder, new_store):
    with contextlib.ExitStack() as running:
        yield lambda *fakes, **settings: _started(kind(new_folder(), fakes, new_store() | settings), running)


@pytest.fixture
def spawn(new_folder, new_store):
    """`spawn(fake…, SETTING=…)` runs `sayso serve` as a process."""
    yield from _process_starter(ProcessServer, new_folder, new_store)


@pytest.fixture
def fork(new_folder, new_store):
    """Like `spawn`, but forked from a process that has done the imports, which saves a second."""
    yield from _process_starter(ForkedServer, new_folder, new_store)


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty folder, which becomes the working directory."""
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    return tmp_path / "project"


@pytest.fixture
def sayso(start):
    return start()


@pytest.fixture
def telegram():
    with FakeTelegram() as fake:
        yield fake


@pytest.fixture
def chat():
    """The owner's private chat with a Telegram bot."""
    with FakeTelegram(FakeTelegram.owner) as fake:
        yield fake


@pytest.fixture
def ntfy():
    with FakeNtfy() as fake:
        yield fake


@pytest.fixture
def pager():
    with FakeApprise() as fake:
        yield fake


@pytest.fixture
def push_service():
    with FakePushService() as fake:
        yield fake
