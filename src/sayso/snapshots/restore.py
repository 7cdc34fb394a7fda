"""Puts a snapshot's contents back. It removes no file, and first takes a snapshot of what it overwrites."""

import hashlib
import math
import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from sayso.guard.machine import inside, path_and_parents
from sayso.snapshots import store
from sayso.snapshots.contents import FILE, FOLDER, LINK, Contents, Item, Staged
from sayso.snapshots.index import Entries, GitFailed, Index, is_within, staged_at
from sayso.snapshots.limits import Budget
from sayso.snapshots.store import Snapshot
from sayso.snapshots.survey import Survey, item_at, located, status_of

_NO_LIMIT = Budget(math.inf, math.inf, math.inf)  # a person waits for it, and a full store must not stop them


class CannotRestore(Exception):
    """The message says why, as a sentence."""


@dataclass(frozen=True)
class Step:
    """Puts `item` at `path`. A folder and a file never replace each other: what is there moves `aside`."""

    path: str
    item: Item
    overwrites: bool = False
    aside: str = ""


@dataclass(frozen=True)
class Restaging:
    """The entries that change in one repository, and what is staged at those paths now."""

    wanted: Entries
    replaced: Staged


class Plan:
    """How the files and the indexes differ from a snapshot now."""

    def __init__(self, snapshot: Snapshot) -> None:
        try:
            self._snapshot, self.contents = snapshot, snapshot.contents()
        except ValueError:
            raise CannotRestore("Its list of contents is damaged.") from None
        self.steps = self._steps()
        self.restagings: dict[str, Restaging] = {}
        self.out_of_reach: dict[str, str] = {}  # repositories that had something staged, with git's complaint
        self._look_at_indexes()

    @property
    def is_empty(self) -> bool:
        return not (self.steps or self.restagings)

    def keep_overwritten(self) -> Snapshot | None:
        """Raises `NotKept`."""
        survey = Survey(Contents(self.contents.project, by_undo=True), _NO_LIMIT)
        for step in self.steps:
            if step.overwrites:
                survey.add(step.path, status_of(step.path))
        for root, restaging in self.restagings.items():
            survey.add_staged(Index(root, _NO_LIMIT), restaging.replaced)
        return store.take(survey, even_if_full=True) if survey.contents.items or self.restagings else None

    def check_copies(self) -> None:
        for step in self.steps:
            if (
                step.item.kind == FILE
                and _sha256(self._snapshot.path_of(step.item.content)) != step.item.content
            ):
                raise CannotRestore(f"Its copy of {step.path} is damaged.")

    def carry_out(self) -> None:
        for step in self.steps:
            self._put(step)
        for step in reversed(self.steps):  # last, as a folder may be one that cannot be written to
            if step.item.kind == FOLDER:
                os.chmod(step.path, step.item.mode)
        self._look_at_indexes()  # a repository may have come back with the files
        for root, restaging in self.restagings.items():
            self._restage(Index(root, _NO_LIMIT), restaging.wanted)

    def _steps(self) -> list[Step]:
        """A folder comes before what is in it."""
        contents = self.contents
        parents = {path: Item(FOLDER, mode) for path, mode in contents.parents.items()}
        steps: list[Step] = []
        made: set[str] = set()
        for path, item in sorted((parents | contents.items).items()):
            status = None if os.path.dirname(path) in made else status_of(path)
            there = status and item_at(path, status)
            is_a_parent = path not in contents.items
            if there and (there.kind == FOLDER) == (item.kind == FOLDER):
                if not is_a_parent and item != _with_digest(path, there):
                    steps.append(Step(path, item, overwrites=True))
                continue
            if status and is_a_parent and (path == contents.project or not inside(path, contents.project)):
                raise CannotRestore(f"{path} is no longer a folder, and undo writes through no link.")
            steps.append(Step(path, item, aside=self._free_name(path) if status else ""))
            made.add(path)
        return steps

    def _free_name(self, path: str) -> str:
        names = (f"{path}.before-undo{f'-{number}' if number > 1 else ''}" for number in count(1))
        taken = self.contents.items.keys() | self.contents.parents.keys()
        return next(name for name in names if not os.path.lexists(name) and name not in taken)

    def _look_at_indexes(self) -> None:
        self.restagings, self.out_of_reach = {}, {}
        for root, staged in self.contents.staged.items():
            try:
                if located(f"{root}/.git") != f"{root}/.git":
                    raise GitFailed("a link has taken its place")
                indexed, committed = Index(root, _NO_LIMIT).read()
            except GitFailed as failure:
                if any(entries is not None for entries in staged.values()):
                    self.out_of_reach[root] = failure.said
                continue
            # Where nothing was staged, nothing is staged again, whatever has been committed since.
            wanted = {path: committed.get(path, []) if was is None else was for path, was in staged.items()}
            if wanted := {path: each for path, each in wanted.items() if each != indexed.get(path, [])}:
                # Git drops the entries that would make a file and a folder share a name.
                above = {parent for path in wanted for parent in path_and_parents(path)}
                touched = {*wanted, *(path for path in indexed if path in above or is_within(path, wanted))}
                self.restagings[root] = Restaging(wanted, staged_at(touched, indexed, committed))

    def _put(self, step: Step) -> None:
        if located(step.path) != step.path:
            raise CannotRestore(f"A link has appeared on the way to {step.path}.")
        if step.aside:
            os.rename(step.path, step.aside)
        if step.item.kind == FOLDER:
            if not step.overwrites:
                os.mkdir(step.path, 0o700)
            return
        # Renaming replaces a link instead of following it, and never leaves half a file.
        draft = f"{os.path.dirname(step.path)}/.sayso-undo-{os.urandom(4).hex()}"
        try:
            self._write(draft, step.item)
            os.replace(draft, step.path)
        except OSError as error:
            raise CannotRestore(f"{step.path} cannot be written: {error.strerror}.") from None
        finally:
            with suppress(OSError):
                os.unlink(draft)

    def _write(self, path: str, item: Item) -> None:
        if item.kind == LINK:
            os.symlink(item.content, path)
            return
        with (
            open(self._snapshot.path_of(item.content), "rb") as copy,
            open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file,
        ):
            shutil.copyfileobj(copy, file)
            file.flush()
            os.fsync(file.fileno())
        os.chmod(path, item.mode)

    def _restage(self, index: Index, wanted: Entries) -> None:
        needed = {entry.object for entries in wanted.values() for entry in entries}
        try:
            for name in needed.intersection(self.contents.objects(index.root)):
                with open(self._snapshot.path_of(name), "rb") as copy:
                    if index.add_object(copy.read()) != name:
                        raise CannotRestore(f"Its copy of something staged in {index.root} is damaged.")
            index.write(wanted)
        except GitFailed as failure:
            raise CannotRestore(f"Git cannot stage anything in {index.root} ({failure.said}).") from None


def _with_digest(path: str, item: Item) -> Item:
    return item._replace(content=_sha256(path)) if item.kind == FILE else item


def _sha256(path: str) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
