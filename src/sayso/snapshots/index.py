"""Reads and writes what is staged in a repository. Reading changes nothing, and runs none of its programs."""

import hashlib
import os
import subprocess
from collections.abc import Collection, Iterator

from sayso.guard.machine import path_and_parents
from sayso.snapshots import limits
from sayso.snapshots.contents import Entry, Staged
from sayso.snapshots.limits import Budget, NotKept

_OPTIONS = (
    *("--no-optional-locks", "--literal-pathspecs", "--no-replace-objects"),
    *("-c", "core.fsmonitor=false", "-c", f"core.hooksPath={os.devnull}"),
    *("-c", "protocol.allow=never"),  # a partial clone would fetch what it lacks
)
_MOST_ARGUMENTS = 20_000  # characters of paths; with more, git lists everything
_LONGEST_CALL = 3600  # seconds

Entries = dict[str, list[Entry]]  # by path from the repository's root


class GitFailed(NotKept):
    def __init__(self, said: str) -> None:
        super().__init__("git cannot tell what is staged")
        self.said = said

    @property
    def found_no_repository(self) -> bool:
        return "not a git repository" in self.said


class Index:
    def __init__(self, root: str, budget: Budget) -> None:
        self.root, self._budget = root, budget

    def read(self, within: Collection[str] = (".",)) -> tuple[Entries, Entries]:
        """The entries of the index and those of the last commit, at or below some paths."""
        is_long = sum(len(path) + 1 for path in within) > _MOST_ARGUMENTS
        paths = [] if is_long or "." in within else list(within)
        indexed, committed = (
            {path: entries for path, entries in listed.items() if is_within(path, within)}
            for listed in (self._indexed(paths), self._committed(paths))
        )
        return indexed, committed

    def _indexed(self, paths: list[str]) -> Entries:
        found: Entries = {}
        for fields, path in _records(self._git("ls-files", "--stage", "-z", "--", *paths)):
            found.setdefault(path, []).append(Entry(fields[0], fields[1], fields[2]))
        # `ls-files` shows an intent to add as an empty file. Only a comparison tells the two apart.
        any_id = next((entries[0].object for entries in found.values()), "")
        no_content, nothing = _id_of_empty("blob", any_id), _id_of_empty("tree", any_id)
        if empty := {path: first for path, (first, *_) in found.items() if first.object == no_content}:
            options = ("--cached", "--ita-invisible-in-index", "--name-only", "-z")
            real = set(os.fsdecode(self._git("diff-index", *options, nothing, "--", *paths)).split("\0"))
            for path in empty.keys() - real:
                found[path] = [empty[path]._replace(intent_to_add=True)]
        return found

    def _committed(self, paths: list[str]) -> Entries:
        try:
            printed = self._git("ls-tree", "-r", "-z", "HEAD", "--", *paths)
        except GitFailed:
            if self._git("rev-list", "--ignore-missing", "--max-count=1", "HEAD", "--"):
                raise
            return {}  # there is no commit yet
        return {path: [Entry(fields[0], fields[2])] for fields, path in _records(printed)}

    def sizes(self, objects: list[str]) -> list[int]:
        printed = self._git("cat-file", "--batch-check=%(objectsize)", given="\n".join(objects).encode())
        if b"missing" in printed:
            raise GitFailed("a staged object is missing")
        return list(map(int, printed.split()))

    def contents(self, objects: list[str]) -> Iterator[tuple[str, memoryview]]:
        printed, end = self._git("cat-file", "--batch=%(objectsize)", given="\n".join(objects).encode()), -1
        for name in objects:
            start = printed.index(b"\n", end + 1) + 1
            if not (size := printed[end + 1 : start - 1]).isdigit():
                raise GitFailed("a staged object is missing")
            end = start + int(size)
            yield name, memoryview(printed)[start:end]

    def add_object(self, content: bytes) -> str:
        return self._git("hash-object", "-w", "--no-filters", "--stdin", given=content).decode().strip()

    def write(self, wanted: Entries) -> None:
        """Give these paths exactly these entries. Their objects must be in the repository."""
        no_object = "0" * len(self._git("hash-object", "--stdin").strip())
        flat = [(path, entry) for path, entries in wanted.items() for entry in entries]
        lines = [f"0 {no_object}\t{path}\0" for path in wanted]
        lines += [f"{e.mode} {e.object} {e.stage}\t{path}\0" for path, e in flat if not e.intent_to_add]
        self._git("update-index", "-z", "--index-info", given=os.fsencode("".join(lines)))
        if intended := {path: entry.mode for path, entry in flat if entry.intent_to_add}:
            self._intend_to_add(intended)

    def _intend_to_add(self, modes: dict[str, str]) -> None:
        """Git takes the mode from a file, and the real one may have another or be absent."""
        import tempfile

        with tempfile.TemporaryDirectory() as tree:
            for path, mode in modes.items():
                os.makedirs(os.path.dirname(stand_in := f"{tree}/{path}"), exist_ok=True)
                if mode == "120000":
                    os.symlink("nowhere", stand_in)
                else:
                    os.close(os.open(stand_in, os.O_CREAT, int(mode[-3:], 8)))
            options = ("--intent-to-add", "--force", "--pathspec-from-file=-", "--pathspec-file-nul")
            self._git("add", *options, given=os.fsencode("\0".join(modes)), tree=tree)

    def _git(self, *arguments: str, given: bytes = b"", tree: str = "") -> bytes:
        # Git's variables could name another index. Without `--git-dir`, it could find an outer repository.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        try:
            ran = subprocess.run(
                ["git", f"--git-dir={self.root}/.git", "--work-tree=.", *_OPTIONS, *arguments],
                cwd=tree or self.root,
                env=environment | {"LC_ALL": "C", "GIT_NO_LAZY_FETCH": "1"},
                input=given,
                capture_output=True,
                timeout=min(self._budget.seconds_left(), _LONGEST_CALL),
            )
        except subprocess.TimeoutExpired:
            raise NotKept(limits.TOO_SLOW) from None
        except OSError as error:
            raise GitFailed(f"git cannot be run there: {error.strerror}") from None
        if ran.returncode:
            raise GitFailed(ran.stderr.decode(errors="replace").strip().partition("\n")[0])
        return ran.stdout


def is_within(path: str, paths: Collection[str]) -> bool:
    return "." in paths or any(each in paths for each in path_and_parents(path))


def staged_at(paths: Collection[str], indexed: Entries, committed: Entries) -> Staged:
    return {
        path: None if indexed.get(path) == committed.get(path) else indexed.get(path, []) for path in paths
    }


def _records(printed: bytes) -> Iterator[tuple[list[str], str]]:
    for record in filter(None, os.fsdecode(printed).split("\0")):
        fields, _, path = record.partition("\t")
        yield fields.split(), path


def _id_of_empty(kind: str, like: str) -> str:
    """The id of the empty blob or tree, by the same hash function as the id `like`."""
    digest = hashlib.sha1 if len(like) == 40 else hashlib.sha256
    return digest(f"{kind} 0\0".encode(), usedforsecurity=False).hexdigest()
