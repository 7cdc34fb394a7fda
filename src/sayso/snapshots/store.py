"""The snapshots on this machine: a folder of plain copies for each, with a `contents.json`.

A snapshot is written as a draft and then renamed, and renamed again before it is removed, so one that can be
seen is whole and no lock is needed. Its name holds all that taking another must know of it, so that costs one
listing of the store.
"""

import errno
import hashlib
import os
import shutil
import time
from contextlib import suppress
from typing import BinaryIO, NamedTuple

from sayso.agents.options import CONVERSATIONS, SNAPSHOTS
from sayso.guard.machine import inside, path_and_parents
from sayso.snapshots import limits
from sayso.snapshots.contents import Contents
from sayso.snapshots.index import Index
from sayso.snapshots.limits import NotKept
from sayso.snapshots.survey import Survey

_CONTENTS = "contents.json"
_DRAFT, _FAILURE = "draft", "failure"
_FAILURES = (limits.TOO_SLOW, limits.UNREADABLE, limits.DISK_FULL, limits.UNWRITABLE)
_SECOND = 10**9
_HOUR = 3600 * _SECOND
_TIDY_SECONDS = 0.02  # while an agent waits


class Snapshot(NamedTuple):
    """The parts of its folder's name."""

    taken: int  # in nanoseconds
    project: str  # a digest
    size: int
    digest: str  # of its contents

    @property
    def id(self) -> str:
        return self.digest[:10]

    @property
    def name(self) -> str:
        return "-".join(map(str, self))

    def path_of(self, copy: str) -> str:
        return f"{folder()}/{self.name}/{copy}"

    def contents(self) -> Contents:
        """Raises `ValueError` if they are not as they were written."""
        with open(self.path_of(_CONTENTS), "rb") as file:
            if _digest(text := file.read()) != self.digest:
                raise ValueError(f"{file.name} has changed")
        return Contents.from_json(text)


def folder() -> str:
    return f"{os.path.expanduser(CONVERSATIONS)}/{SNAPSHOTS}"


def project_digest(project: str) -> str:
    return _digest(os.fsencode(project))[:16]


def listed() -> list[Snapshot]:
    """Newest first."""
    return sorted(map(Snapshot._make, _Listing().snapshots), reverse=True)


def tidy() -> None:
    _Listing().tidy(float("inf"))


def check(survey: Survey) -> None:
    """Raises `NotKept` if `take` is sure to. It writes nothing."""
    listing = _Listing()
    if not listing.equal_to(survey):
        listing.check_room(survey)
        _check_disk(survey)


def take(survey: Survey, *, even_if_full: bool = False) -> Snapshot:
    """The snapshot is on the disk when this returns. An equal one is made the newest instead."""
    try:
        listing = _Listing()
        listing.tidy(_TIDY_SECONDS)
        if not (snapshot := _renewed(listing.equal_to(survey))):
            if not even_if_full:
                listing.check_room(survey)
            _check_disk(survey)
            snapshot = _write(survey)
        # Two hooks may have written equal ones at once. Each keeps the newest, once that is on the disk.
        equal = sorted(name for name in os.listdir(folder()) if name.endswith(snapshot.digest))
        _sync(folder())
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        raise NotKept(limits.DISK_FULL if is_full else limits.UNWRITABLE) from None
    for name in equal[:-1]:
        _remove(name)
    return snapshot


def note_failure(lost: list[str], why: str) -> None:
    """Remember for an hour what `check` cannot foresee. The file is empty, as the disk may be full."""
    if why in _FAILURES:
        with suppress(OSError):
            _prepare()
            name = f"{_FAILURE}-{time.time_ns()}-{_key_of(lost)}-{_FAILURES.index(why)}"
            _create(f"{folder()}/{name}").close()


def last_failure(lost: list[str]) -> str:
    key = _key_of(lost)
    return next((why for _, each, why in sorted(_Listing().failures, reverse=True) if each == key), "")


class _Listing:
    def __init__(self) -> None:
        self.snapshots: list[tuple[int, str, int, str]] = []  # making a `Snapshot` of each would be slower
        self.failures: list[tuple[int, str, str]] = []
        self._outdated: list[str] = []
        now = time.time_ns()
        oldest = now - limits.DAYS * 24 * _HOUR
        for name in _names():
            try:
                first, second, third, fourth = name.split("-")
                if first == _DRAFT:
                    is_current = now - int(second) < _HOUR and _may_be_running(int(third))
                elif first == _FAILURE:
                    if is_current := now - int(second) < _HOUR:
                        self.failures.append((int(second), third, _FAILURES[int(fourth)]))
                elif is_current := int(first) > oldest:
                    self.snapshots.append((int(first), second, int(third), fourth))
            except (ValueError, IndexError):  # not ours
                continue
            if not is_current:
                self._outdated.append(name)

    def tidy(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while self._outdated and time.monotonic() < deadline:
            _remove(self._outdated.pop())

    def equal_to(self, survey: Survey) -> Snapshot | None:
        project_and_size = project_digest(survey.contents.project), survey.size
        alike = [Snapshot(*each) for each in self.snapshots if each[1:3] == project_and_size]
        if not alike:
            return None
        copies = [_CONTENTS, *map(survey.read, survey.files)]
        copies += [name for root in survey.contents.staged for name in survey.contents.objects(root)]
        digest = _digest(survey.contents.as_json())
        equal = max((each for each in alike if each.digest == digest), default=None)
        return equal if equal and all(os.path.exists(equal.path_of(copy)) for copy in copies) else None

    def check_room(self, survey: Survey) -> None:
        size = survey.size + sum(size for _, _, size, _ in self.snapshots)
        if size > limits.STORE_BYTES or len(self.snapshots) >= limits.STORE_SNAPSHOTS:
            raise NotKept("the store of snapshots is full")


def holds_or_is_in_store(path: str) -> bool:
    stores = {folder(), os.path.realpath(folder())}
    return any(inside(store, path) or inside(path, store) for store in stores)


def _names() -> list[str]:
    try:
        return os.listdir(folder())
    except (FileNotFoundError, NotADirectoryError):
        return []


def _check_disk(survey: Survey) -> None:
    nearest = next(filter(os.path.exists, path_and_parents(folder())), "")
    if not (os.path.isdir(nearest) and os.access(nearest, os.W_OK)):
        raise NotKept(limits.UNWRITABLE)
    if shutil.disk_usage(nearest).free < survey.size:
        raise NotKept(limits.DISK_FULL)


def _renewed(snapshot: Snapshot | None) -> Snapshot | None:
    if snapshot:
        renewed = snapshot._replace(taken=max(time.time_ns(), snapshot.taken + 1))
        with suppress(FileNotFoundError):  # another hook has just done the same
            os.rename(f"{folder()}/{snapshot.name}", f"{folder()}/{renewed.name}")
            return renewed
    return None


def _write(survey: Survey) -> Snapshot:
    _prepare()
    os.mkdir(draft := _draft(), 0o700)
    try:
        _copy(survey, draft)
        with _create(f"{draft}/{_CONTENTS}") as file:
            file.write(text := survey.contents.as_json())
        for name in (*os.listdir(draft), "."):
            _sync(f"{draft}/{name}")
            survey.budget.spend()
        project = project_digest(survey.contents.project)
        snapshot = Snapshot(time.time_ns(), project, survey.size, _digest(text))
        os.rename(draft, f"{folder()}/{snapshot.name}")
    except BaseException:
        shutil.rmtree(draft, ignore_errors=True)
        raise
    return snapshot


def _copy(survey: Survey, draft: str) -> None:
    for path in survey.files:
        with _create(f"{draft}/next") as file:
            digest = survey.read(path, file.write)
        os.replace(f"{draft}/next", f"{draft}/{digest}")
    for root in survey.contents.staged:
        if objects := survey.contents.objects(root):
            for name, content in Index(root, survey.budget).contents(objects):
                with _create(f"{draft}/{name}") as file:
                    file.write(content)


def _prepare() -> None:
    store = folder()
    for path in reversed(path_and_parents(store)):
        if not os.path.isdir(path):
            with suppress(FileExistsError):
                os.mkdir(path, 0o700)
            _sync(os.path.dirname(path))
    os.chmod(store, 0o700)
    rules = f"{store}/.gitignore"  # the home folder may be a repository of dotfiles
    if not (os.path.exists(rules) and os.path.getsize(rules)):
        with _create(rules) as file:
            file.write(b"*\n")


def _create(path: str) -> BinaryIO:
    return open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600))


def _sync(path: str) -> None:
    if os.name == "nt" and os.path.isdir(path):  # Windows cannot open a folder
        return
    descriptor = os.open(path, os.O_RDWR if os.name == "nt" else os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _remove(name: str) -> None:
    with suppress(OSError):  # another process may be doing the same
        if name.startswith(_FAILURE):
            os.unlink(f"{folder()}/{name}")
        else:
            os.rename(f"{folder()}/{name}", draft := _draft())
            shutil.rmtree(draft)


def _draft() -> str:
    return f"{folder()}/{_DRAFT}-{time.time_ns()}-{os.getpid()}-{os.urandom(4).hex()}"


def _may_be_running(pid: int) -> bool:
    if os.name == "posix":  # on Windows, signal 0 is Ctrl-C
        try:
            os.kill(pid, 0)
        except OSError as error:
            return not isinstance(error, ProcessLookupError)
    return True


def _key_of(lost: list[str]) -> str:
    return _digest(os.fsencode("\0".join(sorted(lost))))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
