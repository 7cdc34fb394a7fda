"""Taking snapshots: what is kept, for how long, and what is refused."""

import os
import shutil
import socket
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from sayso.snapshots import limits, store
from sayso.snapshots.decision import decide
from sayso.snapshots.limits import NotKept
from tests.support.snapshots import edited, git, losing, repository, stored, take, tree, write


@pytest.fixture
def days_pass(monkeypatch):
    def days_pass(days):
        now = time.time_ns
        monkeypatch.setattr(time, "time_ns", lambda: now() + int(days * 86_400e9))

    return days_pass


def test_only_its_owner_can_read_it_and_dotfiles_leave_it_out(home):
    write(repository(home), {"notes": "mine"})
    (home / "notes").chmod(0o666)
    umask = os.umask(0)
    try:
        take(home, "notes")
    finally:
        os.umask(umask)
    assert {stat.S_IMODE(mode) for mode, *_ in tree(home / ".local").values()} == {0o600, 0o700}
    assert git(home, "status", "--porcelain", "-uall") == "?? notes\n"


def test_a_loss_that_includes_the_store_is_not_promised_a_copy(home):
    write(home, {"notes": "mine"})
    take(home, "notes")
    assert "would destroy the snapshots too" in decide(losing(home, ".local")).finding.reason


def test_it_runs_none_of_a_repositorys_programs(project, home):
    edited(project)
    git(project, "add", "app.py")
    write(project, {"app.py": "again\n", "empty": "", ".gitattributes": "* filter=f diff=f"})
    git(project, "add", "empty")
    write(home, {"hooks/post-index-change": f"#!/bin/sh\ntouch {home}/ran\n"})
    (program := home / "hooks/post-index-change").chmod(0o755)
    for key in ("core.fsmonitor", "filter.f.clean", "filter.f.smudge", "diff.f.textconv"):
        git(project, "config", key, program)
    git(project, "config", "core.hooksPath", program.parent)
    take(project, "app.py", "empty")
    assert not (home / "ran").exists()


def test_equal_contents_are_kept_once_and_become_the_newest(project, days_pass):
    first = take(edited(project), "app.py")
    write(project, {"app.py": "EDITED\n"})
    second = take(project, "app.py")
    days_pass(29)
    write(project, {"app.py": "edited\n"})
    take(project, "app.py")
    assert [each.id for each in store.listed()] == [first.id, second.id]
    days_pass(2)
    assert [each.id for each in store.listed()] == [first.id]


def test_an_equal_snapshot_that_lacks_a_copy_is_taken_again(project, undo):
    first = take(edited(project), "app.py")
    os.unlink(first.path_of(first.contents().items[str(project / "app.py")].content))
    take(project, "app.py")
    git(project, "checkout", "app.py")
    undo("--yes")
    assert (project / "app.py").read_text() == "edited\n"


def test_many_at_once_all_work(project):
    write(edited(project), {f"{number}.txt": "mine" for number in range(4)})
    with ThreadPoolExecutor(8) as threads:
        taken = list(threads.map(lambda number: take(project, "app.py", f"{number % 4}.txt"), range(16)))
    assert {each.id for each in store.listed()} == {each.id for each in taken}
    assert len(stored()) == 4


def test_a_full_store_refuses_until_a_snapshot_is_30_days_old(project, monkeypatch, days_pass):
    write(project, {"a": "a", "b": "b"})
    kept = take(project, "a")
    monkeypatch.setattr(limits, "STORE_BYTES", kept.size)
    days_pass(29.9)
    assert "store of snapshots is full" in decide(losing(project, "b")).finding.reason
    with pytest.raises(NotKept, match="is full"):
        take(project, "b")
    assert stored() == [kept.name]
    assert decide(losing(project, "a")).keeps  # it needs no room
    days_pass(0.2)
    assert [take(project, "b").name] == stored()


@pytest.mark.parametrize(
    ("limit", "value", "why"),
    [("BYTES", 99, "too large"), ("FILES", 2, "too large"), ("SECONDS", 0, "too long")],
)
def test_past_a_limit_nothing_is_written(project, monkeypatch, limit, value, why):
    write(project, {"folder/a": "a" * 50, "folder/b": "b" * 50})
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(NotKept, match=why):
        take(project, "folder")
    assert stored() == []


def test_what_is_staged_counts_towards_the_limit(project, monkeypatch):
    write(repository(project), {"large": "a" * 100})
    git(project, "add", "large")
    (project / "large").unlink()
    monkeypatch.setattr(limits, "BYTES", 99)
    assert "too large" in decide(losing(project, "large")).finding.reason


def test_fifos_and_sockets_are_passed_over(project):
    write(project, {"run/notes": "mine"})
    os.mkfifo(project / "run/fifo")
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind("run/socket")
    assert take(project, "run").contents().paths == [str(project / "run/notes")]


def test_a_file_that_cannot_be_read_is_not_promised_a_copy(new_folder, monkeypatch):
    write(root := new_folder(), {"folder/open": "a", "folder/closed": "b"})
    (root / "folder/closed").chmod(0)
    if os.access(root / "folder/closed", os.R_OK):  # root can read anything
        monkeypatch.setattr(os, "access", lambda path, _: bool(os.stat(path).st_mode & 0o400))
    assert "cannot be read" in decide(losing(root, "folder")).finding.reason


def test_a_large_cache_is_left_out_except_for_what_git_tracks(project, monkeypatch, undo):
    monkeypatch.setattr(limits, "CACHE_FILES", 2)
    repository(project, {"web/node_modules/patched.js": "committed"})
    ours = {"web/node_modules/patched.js": "edited", "web/query_cache/new.py": "mine"}
    write(project, ours | {f"web/node_modules/{name}": "" for name in "abc"})
    assert take(project, "web").contents().paths == [str(project / name) for name in ours]
    shutil.rmtree(project / "web")
    assert "not kept    web/node_modules" in undo("--yes")
    assert len(take(project, "web/node_modules").contents().paths) == 1


def test_a_broken_index_is_no_reason_to_pass(project):
    write(edited(project), {".git/index": "broken"})
    assert "git cannot tell what is staged" in decide(losing(project, "app.py")).finding.reason


def test_a_store_that_cannot_be_made_is_no_reason_to_pass(project, home):
    write(home, {".local/state": "not a folder"})
    verdict = losing(edited(project), "app.py")
    for keep in (None, lambda _: take(project, "app.py")):
        assert "cannot be written to" in decide(verdict, keep).finding.reason


def test_a_loss_that_is_only_partly_known_asks(project):
    partly = decide(losing(edited(project), "app.py", not_kept="it is shredded"))
    assert partly.finding.reason.endswith("can be brought back with `sayso undo`, as it is shredded.")
    assert (
        decide(losing(project, not_kept="it is shredded")).remark
        == "No copy will be kept, as it is shredded."
    )
    assert not Path(store.folder()).exists()
