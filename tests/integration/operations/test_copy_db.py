"""`sayso copy-db`."""

import pytest

from sayso.store.postgres import import_sqlite
from tests.integration.operations import history
from tests.support import postgres
from tests.support.fakes.telegram import FakeTelegram
from tests.support.waiting import eventually


@pytest.fixture
def url(cluster):
    return cluster.new_database()


def tables(url):
    return postgres.run(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")


def test_a_server_moves_to_postgresql_with_its_history_and_its_old_buttons(start, command, url):
    with FakeTelegram() as telegram:
        old = start(telegram)
        wakes, tapped = history.fill_store(old), old.ask("Still there?")
        eventually(lambda: old.get(tapped)["deliveries"][0]["state"] == "sent")
        before = history.snapshot(old)
        old.stop()
        file = old.folder / "data/sayso.db"
        content = file.read_bytes()

        ran = command(old, "copy-db", url)
        assert (ran.status, ran.err, file.read_bytes() == content) == (0, "", True)
        assert "Wakes: 4." in ran.out

        key = file.with_name("secret.key").read_text().strip()
        assert key not in ran.out
        new = start(**old.shared_settings, SAYSO_DATABASE_URL=url, SAYSO_SECRET_KEY=key)
        assert history.snapshot(new) == before
        telegram.tap(telegram.card("Still there?"), "Skip")
        assert new.wait(tapped)["decision"] == "skip"
        history.assert_still_works(new, wakes)
        new.stop()


def test_a_running_server_is_not_copied(sayso, command, url):
    ran = command(sayso, "copy-db", url)
    assert (ran.status, "Stop it" in ran.err, tables(url)) == (1, True, [])


def test_a_database_that_holds_a_store_is_left_alone(sayso, command, url):
    sayso.ask("Once?")
    sayso.stop()
    assert command(sayso, "copy-db", url).status == 0
    ran = command(sayso, "copy-db", url)
    assert (ran.status, "already holds" in ran.err) == (1, True)
    assert postgres.run(url, "SELECT count(*) FROM wakes") == [(1,)]


def test_a_new_secret_key_is_refused_as_it_could_open_nothing(sayso, command, url):
    sayso.stop()
    ran = command(sayso, "copy-db", SAYSO_DATABASE_URL=url, SAYSO_SECRET_KEY="k" * 32)
    assert (ran.status, "SAYSO_SECRET_KEY" in ran.err, tables(url)) == (1, True, [])


def test_a_copy_that_reads_back_differently_is_discarded(sayso, command, url, monkeypatch):
    def copy_badly(source, target, table, copy=import_sqlite._copy):
        copy(source, target, table)
        target.exec_driver_sql("UPDATE wakes SET created_at = created_at + 0.001")

    sayso.ask("Exactly?")
    sayso.stop()
    monkeypatch.setattr(import_sqlite, "_copy", copy_badly)
    ran = command(sayso, "copy-db", url)
    assert (ran.status, "wakes read back differently" in ran.err, tables(url)) == (1, True, [])


def test_a_bad_url_is_named_without_its_password(sayso, command, cluster, url):
    sayso.stop()
    causes = {
        url + "x": "does not exist",
        url.replace("postgresql", "mysql"): "must look like",
        "": "Name the",
    }
    for bad, cause in causes.items():
        ran = command(sayso, "copy-db", bad)
        assert (bool(ran.status), cause in ran.err, cluster.password in ran.err) == (True, True, False)
