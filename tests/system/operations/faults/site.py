"""What a fault run happens to: server processes, their database and the chat platforms."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass

from sayso.store import offline
from sayso.store.postgres.connection import Database
from tests.support.fakes.discord import FakeDiscord
from tests.support.fakes.platform import FakePlatform
from tests.support.fakes.slack import FakeSlackHttp
from tests.support.fakes.telegram import FakeTelegram
from tests.support.harness import ProcessServer, ok
from tests.support.postgres import Cluster


@dataclass
class Site:
    replicas: list[ProcessServer]
    platforms: dict[str, FakePlatform]
    cluster: Cluster | None

    def rows(self, statement):
        first = self.replicas[0]
        url = first.settings.get("SAYSO_DATABASE_URL")
        opened = Database(url).transaction() if url else offline.sqlite_file(first.folder / "data/sayso.db")
        with opened as connection:
            return connection.exec_driver_sql(statement).all()


@contextmanager
def site(folder, cluster=None, server=ProcessServer):
    """Two replicas on PostgreSQL, or without a cluster one server on SQLite."""
    with ExitStack() as running:
        fakes = [running.enter_context(kind()) for kind in (FakeTelegram, FakeSlackHttp, FakeDiscord)]
        settings, replicas = {"SAYSO_ASKS_PER_MINUTE": 0, "HOME": folder}, []
        if cluster:
            settings |= {
                "SAYSO_DATABASE_URL": cluster.new_database(),
                "SAYSO_SECRET_KEY": secrets.token_hex(24),
            }
        for name in ("first", "second") if cluster else ("only",):
            (folder / name).mkdir()
            replica = running.enter_context(closing(server(folder / name, fakes, settings)))
            replicas.append(replica)
            settings = replica.shared_settings
        with ThreadPoolExecutor() as together:
            list(together.map(ProcessServer.start, replicas))
        ok(replicas[0].owner.put("/api/policy", json=_policy([fake.name for fake in fakes])))
        yield Site(replicas, {fake.name: fake for fake in fakes}, cluster)


def _policy(channels):
    """A wake rings the chat that its domain names, or all for `everywhere`. Others stay in the inbox."""
    rung = {name: [name] for name in channels} | {"everywhere": channels}
    return {
        "remind_every_seconds": 30,
        "ladder": [{"after_seconds": 80_000, "to": channels}],
        "rules": [
            {"when": {"domain": domain}, "set": {"ladder": [{"after_seconds": 0, "to": to}]}}
            for domain, to in rung.items()
        ],
    }
