"""`sayso backup`."""

import errno
import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.integration.operations import history
from tests.integration.operations.spoilt_keys import SPOILT_KEYS
from tests.support.waiting import eventually


def restored(start, server, backup):
    """Start a server on a backup, restored as the manual says."""
    folder = backup.parent / "restored"
    folder.mkdir()
    shutil.copy(backup, folder / "sayso.db")
    shutil.copy(f"{backup}.key", folder / "secret.key")
    return start(**server.shared_settings, SAYSO_DATA_DIR=folder)


def test_a_restored_backup_is_the_same_server(sayso, start, command, tmp_path):
    wakes = history.fill_store(sayso)
    ran = command(sayso, "backup", "my backups/100% whole?.db")
    assert (ran.status, ran.err) == (0, "")
    assert "Wakes: 3." in ran.out

    files = sorted((tmp_path / "my backups").iterdir())
    modes = {file.name: file.stat().st_mode & 0o777 for file in files}
    assert modes == {"100% whole?.db": 0o600, "100% whole?.db.key": 0o600}
    again = restored(start, sayso, files[0])
    assert history.snapshot(again) == history.snapshot(sayso)
    history.assert_still_works(again, wakes)


def test_a_backup_of_a_busy_server_has_all_that_was_acknowledged_before_it(sayso, start, command, tmp_path):
    answered, enough = [], threading.Event()

    def work():
        while not enough.is_set():
            answered.append(sayso.answer(sayso.ask(f"Question {len(answered)}?"), "done"))

    with ThreadPoolExecutor() as threads:
        working = threads.submit(work)
        try:
            before = eventually(lambda: answered[20:] and answered[:])
            assert command(sayso, "backup", "nightly/").status == 0
        finally:
            enough.set()
        working.result()
    again = restored(start, sayso, *(tmp_path / "nightly").glob("sayso-*.db"))
    assert [again.get(wake)["receipt"] for wake in before] == [wake["receipt"] for wake in before]


def test_nothing_is_overwritten_least_of_all_the_store(sayso, command, tmp_path):
    (tmp_path / "old.db.key").write_text("an earlier key")
    for target in (sayso.folder / "data/sayso.db", "old.db"):
        ran = command(sayso, "backup", target)
        assert (ran.status, "exists" in ran.err) == (1, True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["an earlier key"]


def test_a_key_that_is_not_saved_is_asked_for(start, command, tmp_path):
    in_a_file, stated = start(), start(SAYSO_SECRET_KEY="k" * 32)
    assert "secret.key" in command(in_a_file, "backup", "1.db", "--no-key").out
    assert "Keep a copy of SAYSO_SECRET_KEY" in command(stated, "backup", "2.db").out
    assert sorted(file.name for file in tmp_path.iterdir()) == ["1.db", "2.db"]


@pytest.mark.parametrize("flags", [[], ["--no-key"]])
@pytest.mark.parametrize(("spoil", "cause"), SPOILT_KEYS.values(), ids=SPOILT_KEYS)
def test_a_copy_that_no_key_would_open_is_not_made(sayso, command, tmp_path, spoil, cause, flags):
    spoil(sayso.folder / "data/secret.key")
    ran = command(sayso, "backup", "nightly/", *flags)
    assert (ran.status, ran.out, list(tmp_path.iterdir())) == (1, "", [])
    assert f"secret.key {cause}" in ran.err


def test_another_stores_key_in_the_settings_makes_no_copy(sayso, command, tmp_path):
    ran = command(sayso, "backup", "copy.db", SAYSO_SECRET_KEY="w" * 32)
    assert (ran.status, list(tmp_path.iterdir())) == (1, [])
    assert "SAYSO_SECRET_KEY: is not this database's key" in ran.err


def test_a_copy_whose_key_cannot_be_saved_is_not_kept(sayso, command, tmp_path, monkeypatch):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", no_room)
    ran = command(sayso, "backup", "new/nightly/")
    assert (ran.status, ran.out, list(tmp_path.iterdir())) == (1, "", [])
    assert "No space left" in ran.err


def test_a_damaged_store_makes_no_backup(sayso, command, tmp_path):
    history.fill_store(sayso)
    sayso.stop()
    with closing(sqlite3.connect(sayso.folder / "data/sayso.db")) as store:
        store.executescript(
            "PRAGMA writable_schema = ON;"
            "UPDATE sqlite_schema SET sql = replace(sql, 'IS NULL', 'IS NOT NULL') WHERE name = 'wakes_open'"
        )
    ran = command(sayso, "backup", "copy.db")
    assert (ran.status, "damaged" in ran.err, list(tmp_path.iterdir())) == (1, True, [])


def test_without_a_sqlite_store_it_says_what_to_do(command, tmp_path):
    nowhere = command(None, "backup", "copy.db", SAYSO_DATA_DIR=tmp_path / "data")
    postgres = {"SAYSO_DATABASE_URL": "postgresql:///sayso", "SAYSO_SECRET_KEY": "k" * 32}
    elsewhere = command(None, "backup", "copy.db", **postgres)
    assert (nowhere.status, "SAYSO_DATA_DIR" in nowhere.err) == (1, True)
    assert (elsewhere.status, "pg_dump" in elsewhere.err) == (1, True)
    assert list(tmp_path.iterdir()) == []
