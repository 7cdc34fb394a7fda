"""Finds what a snapshot would hold, and how large it would be. It writes nothing."""

import hashlib
import os
import stat
from collections.abc import Callable, Iterator

from sayso.guard.machine import inside, path_and_parents, repository_root
from sayso.guard.names import is_cache
from sayso.snapshots import limits
from sayso.snapshots.contents import FILE, FOLDER, LINK, Contents, Item, Staged
from sayso.snapshots.index import GitFailed, Index, is_within, staged_at
from sayso.snapshots.limits import Budget, NotKept

_BLOCK = 4096  # what even a small file takes on the disk
_CHUNK = 2**20
# A link or a FIFO may have taken a file's place since it was looked at.
_READ_FLAGS = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0)


class Survey:
    """The files in `contents` have no digest until the store has read them."""

    def __init__(self, contents: Contents, budget: Budget) -> None:
        self.contents, self.budget = contents, budget
        self.size = _BLOCK
        self._file_sizes: dict[str, int] = {}

    @property
    def files(self) -> list[str]:
        return list(self._file_sizes)

    def add_lost(self, lost: list[str]) -> None:
        """Add these paths, all that is below them, and what is staged there."""
        paths = list(dict.fromkeys(map(located, lost)))
        try:
            for path in paths:
                for found, status in _walk(path, self._leaves_out):
                    self.add(found, status)
            for root, within in self._repositories(paths).items():
                self._add_repository(root, within)
        except OSError:
            raise NotKept(limits.UNREADABLE) from None

    def add(self, path: str, status: os.stat_result | None) -> None:
        """Add one path without what is below it. A FIFO, a socket or a device has nothing to keep."""
        if status is None or path in self.contents.items or not (item := item_at(path, status)):
            return
        if item.kind == FILE:
            if not os.access(path, os.R_OK):
                raise NotKept(limits.UNREADABLE)
            self._file_sizes[path] = status.st_size
        self._count(self._file_sizes.get(path, 0))
        self.contents.items[path] = item
        for parent in path_and_parents(path)[1:]:
            if parent in self.contents.items or parent in self.contents.parents:
                break
            self.contents.parents[parent] = stat.S_IMODE(os.stat(parent).st_mode)

    def add_staged(self, index: Index, staged: Staged) -> None:
        self.contents.staged[index.root] = staged
        if objects := self.contents.objects(index.root):
            for size in index.sizes(objects):
                self._count(size)

    def read(self, path: str, write: Callable[[bytes], object] = len) -> str:
        """Pass a file's bytes to `write`, and note their digest."""
        digest, unpaid = hashlib.sha256(), -self._file_sizes[path]
        for chunk in _chunks(path):
            unpaid += len(chunk)
            self.budget.spend(max(0, unpaid))  # it may still be growing
            unpaid = min(0, unpaid)
            digest.update(chunk)
            write(chunk)
        self.contents.items[path] = self.contents.items[path]._replace(content=digest.hexdigest())
        return digest.hexdigest()

    def _count(self, size: int) -> None:
        self.budget.spend(size, files=1)
        self.size += size + _BLOCK

    def _leaves_out(self, folder: str) -> bool:
        if not is_cache(os.path.basename(folder)):
            return False
        size = 0
        for count, (_, status) in enumerate(_walk(folder, lambda _: False)):
            size += status.st_size
            if count > limits.CACHE_FILES or size > limits.CACHE_BYTES:
                self.contents.left_out.append(folder)
                return True
        return False

    def _repositories(self, paths: list[str]) -> dict[str, set[str]]:
        """Each repository whose index concerns these paths, with the paths as it names them."""
        found: dict[str, set[str]] = {}
        for path in paths:
            self.budget.spend()
            if root := repository_root(os.path.dirname(path)):
                found.setdefault(root, set()).add(path.removeprefix(root).lstrip("/"))
        # A submodule's or a linked worktree's index lies elsewhere. Any other is among the copied files.
        for path, item in self.contents.items.items():
            if (
                path.endswith("/.git")
                and item.kind != FOLDER
                and os.path.dirname(path) in self.contents.items
            ):
                found[os.path.dirname(path)] = {"."}
        return found

    def _add_repository(self, root: str, within: set[str]) -> None:
        index = Index(root, self.budget)
        try:
            indexed, committed = index.read(within)
        except GitFailed as failure:
            if failure.found_no_repository:
                return
            raise
        for path in (f"{root}/{each}" for each in indexed):
            if any(inside(path, cache) for cache in self.contents.left_out) and located(path) == path:
                self.add(path, status_of(path))  # git tracks it, so it is no part of a cache
        items = self.contents.items.items()
        copied = [path[len(root) + 1 :] for path, item in items if item.kind != FOLDER and inside(path, root)]
        paths = {*indexed, *committed, *(path for path in copied if is_within(path, within))}
        self.add_staged(index, staged_at(paths, indexed, committed))


def located(path: str) -> str:
    """The path with every link resolved, except one that it names itself."""
    folder, name = os.path.split(os.path.abspath(path))
    return os.path.join(os.path.realpath(folder), name).replace(os.sep, "/")


def status_of(path: str) -> os.stat_result | None:
    try:
        return os.lstat(path)
    except (FileNotFoundError, NotADirectoryError):
        return None


def item_at(path: str, status: os.stat_result) -> Item | None:
    """Without a file's digest."""
    if stat.S_ISLNK(status.st_mode):
        return Item(LINK, content=os.readlink(path))
    kind = {stat.S_IFREG: FILE, stat.S_IFDIR: FOLDER}.get(stat.S_IFMT(status.st_mode))
    return Item(kind, stat.S_IMODE(status.st_mode)) if kind else None


def _walk(top: str, leaves_out: Callable[[str], bool]) -> Iterator[tuple[str, os.stat_result]]:
    pending = [top]
    while pending:
        if (status := status_of(path := pending.pop())) is None:
            continue
        is_folder = stat.S_ISDIR(status.st_mode)
        if is_folder and path != top and leaves_out(path):
            continue
        yield path, status
        if is_folder:
            pending += [f"{path.rstrip('/')}/{name}" for name in sorted(os.listdir(path))]


def _chunks(path: str) -> Iterator[bytes]:
    try:
        with open(path, "rb", opener=lambda name, flags: os.open(name, flags | _READ_FLAGS)) as file:
            if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
                raise NotKept(limits.UNREADABLE)
            while chunk := file.read(_CHUNK):
                yield chunk
    except OSError:
        raise NotKept(limits.UNREADABLE) from None
