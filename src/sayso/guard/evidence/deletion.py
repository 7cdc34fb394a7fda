"""Works out what deleting some paths would lose."""

import os
import posixpath

from sayso.guard.command import shown
from sayso.guard.evidence.census import Census, is_pattern
from sayso.guard.limits import UNKNOWN, UNKNOWN_OUTPUT
from sayso.guard.names import is_cache, is_download_cache, is_output, is_scratch, is_source_file
from sayso.guard.place import Place, inside, is_nameable
from sayso.guard.scope import Scope

_EVERYTHING = "Deletes the whole project: {}."
_OUTSIDE = "Deletes outside the project: {}."
_HISTORY = "Deletes the repository's own records: {}."
_STATE = "Deletes the record of what infrastructure exists: {}."
_UNCLEAR = "Deletes a target that cannot be worked out: {}."
_UNSEEN = "Deletes {}, which may hold uncommitted work."
_TO_COUNT = "count"


def loss_from_deleting(words: list[str], scope: Scope, *, recursive: bool) -> str:
    """A sentence that names what would be lost. Empty if nothing would."""
    place = scope.place
    if place.disposable:
        return ""
    losses: dict[str, list[str]] = {}
    census = None
    for word in filter(None, words):
        bulk = recursive or is_pattern(word) or UNKNOWN_OUTPUT in word
        for path in _with_origins(_through_links(word, scope), place):
            kind = _kind_of_loss(path, place, bulk=bulk)
            if kind == _TO_COUNT:
                census = census or Census(place, recursive=recursive)
                kind = kind if census.add(path.partition(UNKNOWN)[0] + "*" * (UNKNOWN in path)) else ""
            if kind:
                losses.setdefault(kind, []).append(place.show(path))
    return " ".join(
        census.sentence(shown(paths)) if census and kind == _TO_COUNT else kind.format(shown(paths))
        for kind, paths in losses.items()
    )


def _through_links(word: str, scope: Scope) -> str:
    """Deleting a link leaves its target alone, unless the path goes on through it."""
    path = scope.resolve(word)
    if word.endswith(("/", "/.")):
        return scope.place.real(path)
    folder, name = posixpath.split(path)
    return posixpath.join(scope.place.real(folder), name) if folder and UNKNOWN not in path else path


def _with_origins(path: str, place: Place) -> list[str]:
    """A path, and whatever the command line has moved there."""
    place.spend((len(place.moved) + len(place.created)) // 10 + 1)
    root = path.removesuffix("/*")
    within = [origin + path[len(there) :] for there, origin in place.moved.items() if inside(path, there)]
    return within or [path, *(origin for there, origin in place.moved.items() if inside(there, root))]


def _kind_of_loss(path: str, place: Place, *, bulk: bool) -> str:
    if place.is_temporary(path) and not (is_pattern(path) and _covers(path, place.project)):
        return ""
    if path.startswith(UNKNOWN) or (UNKNOWN in path and ".." in path):
        return _UNCLEAR if bulk else ""
    if path.endswith(".tfstate") and "/.terraform/" not in path:
        return _STATE
    if not inside(path, place.project):
        return _kind_outside(path, place, bulk=bulk)
    names = path[len(place.project) + 1 :].split("/")
    if names[0] == ".git":
        return "" if path.endswith((".lock", "_MSG", "_EDITMSG")) or "hooks" in names else _HISTORY
    if not bulk or _is_one_file(path, place):
        return ""
    if all(name in ("", "*", "**") for name in names) and len(names) - names.count("**") < 2:
        return _EVERYTHING
    return _kind_inside(path, names, place)


def _is_one_file(path: str, place: Place) -> bool:
    """`rm -r` of a named file does no more than `rm`."""
    if is_pattern(path) or not is_nameable(path):
        return False
    return os.path.isfile(path) if place.readable else is_source_file(posixpath.basename(path))


def _kind_inside(path: str, names: list[str], place: Place) -> str:
    if UNKNOWN in path:
        known = path[len(place.project) + 1 :].partition(UNKNOWN)[0].split("/")
        if not any(is_output(name) or is_scratch(name) for name in known):
            return _UNCLEAR
    if "**" in names and is_cache(names[-1]):  # no need to search the whole project for them
        return ""
    if place.readable and is_nameable(path.partition(UNKNOWN)[0]):
        return _TO_COUNT
    made_just_now = any(inside(path, folder) for folder in place.created)
    return "" if made_just_now or any(is_output(name) or is_scratch(name) for name in names) else _UNSEEN


def _kind_outside(path: str, place: Place, *, bulk: bool) -> str:
    folder, name = posixpath.split(path)
    if is_download_cache(path) or (
        place.host and (any(map(is_cache, path.split("/"))) or path.endswith("/tmp/cache"))
    ):
        return ""
    if not bulk:
        is_link = place.local and is_nameable(path) and os.path.islink(path)
        is_link = is_link and not path.startswith(("/bin", "/sbin", "/lib", "/usr/bin", "/usr/lib"))
        beside = inside(folder, place.start) and not place.project and folder != "/" and "/." not in path
        own = path in place.written and not (place.local and is_nameable(path) and os.path.exists(path))
        if is_link or own or name.endswith((".pid", ".lock", ".sock", ".tmp", ".pyc")):
            return ""
        if beside and not inside(path, "/etc"):
            return ""
    return "Deletes {}." if place.host or not place.project else _OUTSIDE


def _covers(pattern: str, project: str) -> bool:
    """Whether a pattern matches the project or a folder around it."""
    from fnmatch import fnmatchcase

    wanted, names = pattern.replace("**/", "").split("/"), project.split("/")
    return len(wanted) <= len(names) and all(map(fnmatchcase, names, wanted))
