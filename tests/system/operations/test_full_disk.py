"""A disk that is really full: a small file system, mounted where only the test's own processes see it."""

import errno
import json
import os
import resource
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.harness import ok


class Disk:
    def __init__(self, path, holder):
        self.path = path
        self.enter = f"nsenter --target {holder.pid} --user --mount --preserve-credentials"
        self.from_outside = Path(f"/proc/{holder.pid}/root{path}")

    def fill(self):
        with (self.from_outside / "ballast").open("wb", buffering=0) as file, pytest.raises(OSError) as full:
            while True:
                file.write(bytes(4096))
        assert full.value.errno == errno.ENOSPC

    def make_room(self):
        (self.from_outside / "ballast").unlink()

    def remount(self, options):
        subprocess.run([*shlex.split(self.enter), "mount", "-o", f"remount,{options}", self.path], check=True)


@pytest.fixture
def disk(tmp_path, monkeypatch):
    """From here on, `sys.executable` runs where the disk is mounted."""
    path, python = tmp_path / "disk", tmp_path / "python"
    path.mkdir()
    mount = "unshare --map-root-user --mount sh -c 'mount -t tmpfs -o size=8m none disk && echo && exec cat'"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(f"exec {mount}", shell=True, cwd=tmp_path, **pipes) as holder:
        if not holder.stdout.readline():
            pytest.skip("this system lets no user mount a file system of their own")
        disk = Disk(path, holder)
        python.write_text(f'#!/bin/sh\nexec {disk.enter} {shlex.quote(sys.executable)} "$@"\n')
        python.chmod(0o700)
        monkeypatch.setattr(sys, "executable", str(python))
        yield disk


def test_a_full_disk_gives_a_clear_error_and_does_no_damage(disk, spawn, tmp_path, monkeypatch):
    monkeypatch.setenv("SAYSO_DATA_DIR", str(disk.path))
    server = spawn(SAYSO_DATA_DIR=disk.path)
    still_open, answered = server.ask("Open?"), server.ask("Answered?")
    server.wait(server.answer(answered, "done"))

    def backup(to):
        return subprocess.run([sys.executable, "-m", "sayso", "backup", to], capture_output=True, text=True)

    disk.fill()
    for refusal in (
        server.agent.post("/api/wake", json={"question": "Refused?"}),
        server.owner.post(f"/api/wakes/{still_open['wake_id']}/answer", json={"option_id": "done"}),
    ):
        assert refusal.status_code == 503
        assert "disk is full" in refusal.json()["error"]["message"]
    assert server.get(still_open)["status"] == "pending"
    assert server.get(answered)["decision"] == "done"
    assert "disk is full" in server.log

    before, failed = set(disk.from_outside.iterdir()), backup(disk.path / "copy.db")
    assert (failed.returncode, set(disk.from_outside.iterdir())) == (1, before)
    assert "disk is full" in failed.stderr

    disk.make_room()
    server.answer(still_open, "skip")
    server.kill()
    assert "Wakes: 2." in backup(tmp_path / "copy.db").stdout  # which checks the store's integrity
    server.start()
    assert [wake["decision"] for wake in ok(server.owner.get("/api/wakes"))["wakes"]] == ["done", "skip"]


def doctor(server, **settings):
    """What is wrong with the store, by check. Without `settings`, doctor has only the server's address."""
    given = {"SAYSO_URL": server.url, "SAYSO_TOKEN": server.token, **settings}
    command = [sys.executable, "-m", "sayso", "doctor", "--json"]
    ran = subprocess.run(command, env=os.environ | given, capture_output=True, text=True)
    return {
        each["check"]: "{status}: {detail}".format(**each)
        for each in json.loads(ran.stdout)["findings"]
        if each["check"] in ("disk", "database") and each["status"] != "ok"
    }


def test_doctor_finds_a_disk_that_is_nearly_full_or_full_before_any_write_fails(disk, spawn):
    server = spawn(SAYSO_DATA_DIR=disk.path)
    assert doctor(server)["disk"].startswith("warn: The database's disk is nearly full")
    disk.fill()
    assert doctor(server)["disk"].startswith("fail: The database's disk is full")
    disk.remount("size=200m")
    assert doctor(server) == {}


def test_doctor_finds_a_stopped_servers_disk_full_or_read_only(disk, spawn):
    server = spawn(SAYSO_DATA_DIR=disk.path)
    server.stop()
    disk.fill()
    assert doctor(server, **server.settings)["disk"].startswith("fail: The database's disk is full")
    disk.make_room()
    disk.remount(f"nr_inodes={len(list(disk.from_outside.iterdir())) + 1}")
    assert "no more files" in doctor(server, **server.settings)["disk"]
    disk.remount("ro")
    assert doctor(server, **server.settings)["disk"].startswith(
        "fail: The database or its folder is read-only"
    )


@pytest.mark.skipif(sys.platform != "linux", reason="sets another process's limits")
def test_doctor_finds_a_quota_for_as_long_as_writes_fail(spawn):
    # The limit applies to every file, and Python 3.11 would leave a cut-off .pyc in the installation.
    server = spawn(PYTHONDONTWRITEBYTECODE="1")
    size = (server.folder / "data/sayso.db-wal").stat().st_size
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size + 10_000, before[1]))
    assert server.agent.post("/api/wake", json={"question": "Refused?"}).status_code == 503
    assert doctor(server)["database"].startswith("fail: Writes fail")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
    assert doctor(server) == {}
