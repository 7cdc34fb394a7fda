"""Files and devices of this machine: where their names lead."""

import glob
import posixpath
from itertools import islice

from sayso.guard.command import REDIRECT
from sayso.guard.evidence.lost_files import is_glob
from sayso.guard.evidence.writes import written_by
from sayso.guard.limits import UNKNOWN
from sayso.guard.machine import path_and_parents
from sayso.guard.names import word_set
from sayso.guard.targets.facts import Unresolved
from sayso.guard.targets.step import CommandStep

# The `files.*` and `system.*` rules also cover these, whose target is in their settings and is not a path.
WITH_OWN_TARGET = word_set("""
    rustic borgmatic kopia duplicity pgbackrest wal-g barman mirror rbd rados ceph lxc incus vagrant multipass
    fastboot ipmitool ldapdelete diskpart supervisorctl
""")
_REMOVERS = ("rm", "grm", "unlink", "rimraf", "del-cli", "mv")  # they act on a link, not on where it leads
_WITH_PATHS = (*_REMOVERS, "shred", "srm", "wipe", "truncate", "robocopy")
_AFTER_A_MODE = ("chmod", "chown", "chgrp", "chattr", "setfacl")
_MAX_MATCHES = 5_000


def read(step: CommandStep) -> None:
    command = step.command
    if command.program in (REDIRECT, "dd", "tee", "cp", "install"):
        written = written_by(command)
        words = written[:1] if command.program in ("cp", "install") else written
    elif command.program in _WITH_PATHS:
        words = command.operands("-n -s --size" if command.program in ("shred", "truncate") else "")
    elif command.program in _AFTER_A_MODE:
        words = command.words[1:]
    else:
        words = [word for word in command.words if "/" in word[1:]]  # `/T` is a switch
    for word in filter(None, words):
        with step.facts.part("Path"):
            show_path(step, word, follows=command.program not in _REMOVERS)


def show_path(step: CommandStep, word: str, *, follows: bool = True) -> None:
    """Show and bind where a path leads. Without `follows`, a link at its end is not followed."""
    machine, path = step.machine, step.path(word)
    if UNKNOWN in path:
        raise Unresolved(f"{machine.show(path)} is only known when the command runs")
    follows = follows or word.endswith(("/", "/."))
    if step.disk.relinked.intersection(path_and_parents(path)[0 if follows else 1 :]):
        raise Unresolved(f"this command line first changes where {machine.show(path)} leads")
    # `link/..` is above the link's target, so the path is not normalized first.
    real = _real(step, posixpath.join(step.cwd, word) if ".." in word.split("/") else path, follows)
    step.facts.bind(real)
    if real != path:
        step.facts.show("Path", f"{machine.show(path)} leads to {real}")
    elif machine.local:
        step.facts.details.append(f"Path: {real}")
    if machine.can_see(path) and is_glob(path if follows else posixpath.dirname(real)):
        matches = sorted(islice(glob.iglob(path), _MAX_MATCHES + 1))
        if len(matches) > _MAX_MATCHES:
            raise Unresolved(f"{machine.show(path)} matches too many files")
        for match in matches:
            if (real := _real(step, match, follows)) != match:
                step.facts.show("Path", f"{machine.show(match)} leads to {real}")


def _real(step: CommandStep, path: str, follows: bool) -> str:
    machine = step.machine
    folder, name = posixpath.split(path)
    keeps_link = not follows and name not in ("", ".", "..")
    real = posixpath.join(machine.real(folder), name) if keeps_link else machine.real(path)
    return machine.resolve(real, "/")
