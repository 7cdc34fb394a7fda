"""Which snapshots belong to the project that a folder is in."""

import os
from collections.abc import Iterator
from contextlib import suppress

from sayso.guard.machine import Machine, inside, path_and_parents
from sayso.snapshots import store
from sayso.snapshots.store import Snapshot


def snapshots_at(cwd: str) -> Iterator[Snapshot]:
    """Newest first. An outer project's count if they hold a file of this one, as for a submodule."""
    machine = _machine(cwd)
    here = machine.project or machine.start
    around = {store.project_digest(folder): folder for folder in path_and_parents(here)}
    # Without a repository, nothing marks where a project begins. A home folder is none.
    is_unmarked = not os.path.exists(f"{here}/.git")
    own = {here, *(folder for folder in around.values() if is_unmarked and _machine(folder).project)}
    for snapshot in store.listed():
        if (project := around.get(snapshot.project)) and (project in own or _reaches(snapshot, here)):
            yield snapshot


def _machine(cwd: str) -> Machine:
    return Machine(cwd, protected=(), local=True)


def _reaches(snapshot: Snapshot, folder: str) -> bool:
    with suppress(OSError, ValueError):
        return any(inside(path, folder) for path in snapshot.contents().paths)
    return False
