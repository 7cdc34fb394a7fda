"""The machine that a command would run on, and what the command line has done to it so far."""

import os
import posixpath

from sayso.guard.limits import UNKNOWN, TooComplex
from sayso.guard.names import fits, is_download_cache
from sayso.guard.protected import Protected

_TEMPORARY = ("/tmp", "/var/tmp", "/private/tmp", "/private/var/tmp", "/dev/shm", "C:/Windows/Temp")
_MAC_TEMPORARY = ("/var/folders", "/private/var/folders")
# Stand-ins for the home and the working folder of a machine that cannot be read.
_SOME_HOME = "/home/~"
_SOME_FOLDER = "/…"
_MAX_PATH = 4096
_MAX_SCRIPT = 256_000
_BUDGET = 300_000  # for work on the disk; listing one file costs 1


class Machine:
    """Unless `local` is true, no file or variable is read. `host` names a remote host or a container."""

    def __init__(self, cwd: str, *, protected: Protected, local: bool, host: str = "") -> None:
        self.protected = protected
        self.local = local
        self.host = host
        self.disposable = False  # a container that is thrown away, with nothing mounted
        self.home = self.real(_normalized(os.path.expanduser("~"))) if local else _guess_home(cwd)
        start = cwd if is_absolute(cwd) else _SOME_FOLDER
        self.start = self.real(_normalized(os.path.abspath(cwd) if local else start))
        self.readable = local and os.path.isdir(self.start)  # if not, paths are judged by their names
        self.context: str | None = None  # the cluster, workspace or account that was switched to
        self.written: dict[str, str | None] = {}  # files, with their text where that is known
        self.printed: dict[str, str] = {}  # the files that `cat` or `<` has read, with their text
        self.folders: set[str] = set()  # made by the command line, unless they existed
        self.new_folders: set[str] = set()  # those of `folders` that cannot have existed before
        self.moved: dict[str, str] = {}  # the old path of each moved file or folder, by its new path
        self.removed: set[str] = set()  # deleted, moved away or written anew
        self.copied: set[str] = set()  # the files that now have a copy
        self.filtered: set[str] = set()  # the files that a program such as `sed` has printed a version of
        self.git_output: dict[tuple[str, ...], list[str] | None] = {}  # by folder and arguments
        self.git_tracked: dict[str, set[str]] = {}  # by repository
        self.git_settings: dict[str, str] = {}  # those that `git config` has set
        self.has_run_a_file = False  # a script or a task, whose values the command line does not show
        self.stashed = ""  # the folder whose changes were stashed
        self.changes_restored = False  # as by `git stash pop`; `git status` cannot show them yet
        self.branch = ""  # the branch that was switched to
        self._budget_left = _BUDGET
        self._project: str | None = None

    @property
    def project(self) -> str:
        """The repository around the starting folder, or else that folder. "" for a home or system folder."""
        if self._project is None:
            root = (self.readable and repository_root(self.start)) or self.start
            if inside(self.home, root):
                root = self.start
            too_wide = inside(self.home, root) or root in self.temporary_folders()
            system = inside(root, "/etc") or root in ("/usr", "/var", "/opt", "/srv", "/mnt", "/var/lib")
            self._project = "" if too_wide or system or self.host else root
        return self._project

    def spend(self, amount: int) -> None:
        """Count work against the budget, which bounds the time that one command line can take."""
        self._budget_left -= amount
        if self._budget_left < 0:
            raise TooComplex

    def can_see(self, path: str) -> bool:
        """Whether the guard may look this path up on its own disk."""
        return self.local and is_valid_path(path)

    def is_file(self, path: str) -> bool:
        """Whether the guard can see a file at this path now."""
        return self.can_see(path) and os.path.isfile(path)

    def is_folder(self, path: str) -> bool:
        return self.can_see(path) and os.path.isdir(path)

    def holds_bytes(self, path: str) -> bool:
        """Whether a path is a file that is neither a link nor empty."""
        return self.is_file(path) and not os.path.islink(path) and bool(os.path.getsize(path))

    def setting(self, name: str) -> str:
        """A variable of the guard's own environment, which the agent's shell is likely to share."""
        return os.environ.get(name, "") if self.local else ""

    def variable(self, name: str) -> str:
        """The few variables whose values can be trusted without seeing the agent's shell."""
        if name in ("HOME", "USERPROFILE"):
            return self.home
        if name in ("TMPDIR", "TMP", "TEMP", "RUNNER_TEMP"):
            return self.setting(name) or "/tmp"
        if name in ("$", "RANDOM"):
            return "0"
        moved = (folder.name for folder in self.protected if folder.moved_by == name)
        if folder := _DEFAULT_FOLDERS.get(name) or next(moved, ""):
            return self.setting(name) or f"{self.home}/{folder}"
        return self.setting(name) if name == "USER" else ""

    def resolve(self, path: str, cwd: str) -> str:
        if path.startswith("~/"):  # as programs that expand it themselves would
            path = self.home + path[1:]
        if not is_absolute(path) and not path.startswith(UNKNOWN):
            path = f"{cwd}/{path}"
        if len(path) > _MAX_PATH:
            return UNKNOWN + "…"
        return path if UNKNOWN in path and ".." in path else _normalized(path)

    def real(self, path: str) -> str:
        """The path with its links resolved. `C:/…` is left alone on Unix, where it would be relative."""
        return _normalized(os.path.realpath(path)) if self.can_see(path) and os.path.isabs(path) else path

    def temporary_folders(self) -> list[str]:
        chosen = (_normalized(folder) for name in ("TMPDIR", "TEMP") if (folder := self.setting(name)))
        return [*_TEMPORARY, *_MAC_TEMPORARY, f"{self.home}/AppData/Local/Temp", *chosen]

    def is_temporary(self, path: str) -> bool:
        """Whether a path is in a temporary folder, and not in or around a project or a home that is there."""
        folders = self.temporary_folders()
        containing = [folder for folder in folders if inside(path, folder) and path != folder]
        if not containing or (UNKNOWN in path and ".." in path):
            return False
        for valuable in filter(None, (self.project, self.home)):
            parent = posixpath.dirname(valuable)
            if parent not in folders and inside(parent, max(containing, key=len)):
                valuable = parent
            holds_temporary = any(inside(folder, valuable) for folder in containing)
            if inside(valuable, path) or (inside(path, valuable) and not holds_temporary):
                return False
        return True

    def may_be_gone(self, path: str) -> bool:
        """Whether the command line has named a path for removal by now."""
        self.spend(len(self.removed) // 10)
        return any(fits(path, [each, f"{each}/*"]) for each in self.removed)

    def moved_into(self, folder: str) -> dict[str, str]:
        """The part of `moved` that now lies at or below a path."""
        self.spend(len(self.moved) // 10)
        return {new: old for new, old in self.moved.items() if inside(new, folder)}

    def is_cached(self, path: str) -> bool:
        """Whether a path outside the project is in a cache, and not in or around a project that is there."""
        is_cached = is_download_cache(path.removeprefix(self.home)) or inside(
            path, self.variable("XDG_CACHE_HOME")
        )
        is_known = not (UNKNOWN in path and ".." in path)
        return is_cached and is_known and not inside(self.project, path.removesuffix("/*"))

    def is_working_file(self, path: str) -> bool:
        """Whether a path is in the project's worktree or, without a project, below the working folder."""
        if self.project:
            return self.is_in_a_worktree(path)
        is_system = posixpath.dirname(path) == "/" or inside(path, "/etc")
        return inside(path, self.start) and "/." not in path and not is_system

    def is_in_a_worktree(self, path: str) -> bool:
        """Whether a path is in a checkout of the project's repository."""
        if not (self.project and self.can_see(path) and (root := repository_root(path))):
            return False
        return self._git_folder(root) == self._git_folder(self.project)

    def _git_folder(self, root: str) -> str:
        """Where a checkout's history is. In a linked worktree, `.git` is a file that names the place."""
        named = (self.read(f"{root}/.git", _MAX_PATH) or "").removeprefix("gitdir:").strip()
        return self.real(self.resolve(named.rpartition("/worktrees/")[0] or named or ".git", root))

    def is_agents_own(self, path: str) -> bool:
        """Whether a path is where a coding agent keeps its own plans and notes."""
        for folder in self.protected:
            homes = [f"/{folder.name}", *filter(None, [self.setting(folder.moved_by or "").rstrip("/")])]
            if any(f"{home}/{name}/" in path for home in homes for name in folder.working.split()):
                return True
        return False

    def read(self, path: str, limit: int = _MAX_SCRIPT) -> str | None:
        """The text that a file would hold at this point, up to `limit` characters."""
        if path in self.written:
            return self.written[path]
        if not self.is_file(path):
            return None
        from sayso.files import read_text  # most commands read no file

        try:
            text = read_text(path, errors="replace", newline="", most=4 * limit)
        except OSError:
            return None
        # Dropping NULs makes UTF-16 readable too. That can shorten the text, so more than `limit` was read.
        return text.replace(UNKNOWN, "").replace("\r\n", "\n")[:limit]

    def show(self, path: str) -> str:
        """A path as a card shows it: relative to the project or to the home folder, where it is in one."""
        if inside(path, self.project) and path != self.project:
            return path[len(self.project) + 1 :]
        path = "~" + path.removeprefix(self.home) if inside(path, self.home) else path
        path = path.removeprefix(_SOME_FOLDER + "/") if path != _SOME_FOLDER else "the working folder"
        return f"{self.host}:{path}" if self.host else path


_DEFAULT_FOLDERS = {
    "XDG_CONFIG_HOME": ".config",
    "XDG_DATA_HOME": ".local/share",
    "XDG_CACHE_HOME": ".cache",
    "APPDATA": "AppData/Roaming",
    "LOCALAPPDATA": "AppData/Local",
    "SAYSO_DATA_DIR": ".local/share/sayso",
}


def inside(path: str, folder: str) -> bool:
    """Whether `path` is `folder` or lies in it."""
    return bool(folder) and (path == folder or path.startswith(folder.rstrip("/") + "/"))


def is_absolute(path: str) -> bool:
    return path.startswith(("/", "\\\\")) or (path[1:3] in (":/", ":\\", ":") and path[0].isalpha())


def is_valid_path(path: str) -> bool:
    """Whether the path can be passed to the operating system. One with an unknown part cannot."""
    try:
        return UNKNOWN not in path and len(os.fsencode(path)) <= _MAX_PATH
    except UnicodeError:
        return False


def repository_root(path: str) -> str:
    """The closest folder at or above `path` that holds `.git`, or "" if there is none."""
    return next((folder for folder in path_and_parents(path) if os.path.exists(f"{folder}/.git")), "")


def path_and_parents(path: str) -> list[str]:
    paths = [path]
    while (parent := posixpath.dirname(paths[-1])) not in ("", paths[-1]):
        paths.append(parent)
    return paths


def _normalized(path: str) -> str:
    if path[1:2] == ":" or path.startswith("\\\\"):
        path = path[0].upper().replace("\\", "/") + path[1:].replace("\\", "/")
    return posixpath.normpath(path).replace("//", "/")


def _guess_home(cwd: str) -> str:
    parts = _normalized(cwd).split("/")
    if parts[1:2] == ["root"]:
        return "/root"
    return "/".join(parts[:3]) if len(parts) > 2 and parts[1] in ("home", "Users") else _SOME_HOME
