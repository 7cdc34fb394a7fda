"""The machine that a command would run on, and what the command line has done to it so far."""

from __future__ import annotations

import os
import posixpath

from sayso.guard.protected import Protected
from sayso.guard.shell.tree import UNKNOWN, TooComplex

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sayso.guard.evidence.repository import Repository

_TEMPORARY = ("/tmp", "/var/tmp", "/private/tmp", "/private/var/tmp", "/dev/shm", "C:/Windows/Temp")
_MAC_TEMPORARY = ("/var/folders", "/private/var/folders")
_SOME_HOME = "/home/~"
_SOME_FOLDER = "/…"
_LONGEST_PATH = 4096
_LARGEST_SCRIPT = 256_000
_ALLOWANCE = 300_000  # looks at the disk, each about as costly as listing one file


class Place:
    """With `local` false nothing is read from this machine. `host` names another one that it logs in to."""

    def __init__(self, cwd: str, *, protected: Protected, local: bool, host: str = "") -> None:
        self.protected = protected
        self.local = local
        self.host = host
        self.disposable = False  # a container that is thrown away, with nothing mounted
        self.home = self.real(_normal(os.path.expanduser("~"))) if local else _home_around(_normal(cwd))
        start = os.path.abspath(cwd) if local else cwd if is_absolute(cwd) else _SOME_FOLDER
        self.start = self.real(_normal(start))
        self.readable = local and os.path.isdir(self.start)  # else the project is judged by the text
        self.context: str | None = None  # the cluster, workspace or account that it switched to
        self.written: dict[str, str | None] = {}  # files, with their text where that is known
        self.printed: dict[str, str] = {}  # the files that `cat` or `<` has read, with their text
        self.made: set[str] = set()  # folders
        self.created: set[str] = set()  # those of them that cannot have been there before
        self.moved: dict[str, str] = {}  # where each thing that it moved came from
        self.repositories: dict[str, Repository] = {}
        self.stashed = ""  # the folder whose changes it has put away
        self.unsettled = False  # whether it has brought changes back, which git cannot show yet
        self.branch = ""  # the one that it has switched to
        self._allowance = _ALLOWANCE
        self._project: str | None = None

    @property
    def project(self) -> str:
        """The repository around the starting folder, or else that folder. Empty if it is no project."""
        if self._project is None:
            root = (self.readable and checkout_around(self.start)) or self.start
            if inside(self.home, root):
                root = self.start
            too_wide = inside(self.home, root) or root in self.temporary_folders()
            system = inside(root, "/etc") or root in ("/usr", "/var", "/opt", "/srv", "/mnt", "/var/lib")
            self._project = "" if too_wide or system or self.host else root
        return self._project

    def spend(self, amount: int) -> None:
        self._allowance -= amount
        if self._allowance < 0:
            raise TooComplex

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
        if folder := _FOLDERS.get(name) or next(moved, ""):
            return self.setting(name) or f"{self.home}/{folder}"
        return self.setting(name) if name == "USER" else ""

    def resolve(self, path: str, cwd: str) -> str:
        if path.startswith("~/"):  # as programs that expand it themselves would
            path = self.home + path[1:]
        if not is_absolute(path) and not path.startswith(UNKNOWN):
            path = f"{cwd}/{path}"
        if len(path) > _LONGEST_PATH:
            return UNKNOWN + "…"
        return path if UNKNOWN in path and ".." in path else _normal(path)

    def real(self, path: str) -> str:
        """Where a path leads, through links. Away from Windows, `C:/…` would be taken as relative."""
        is_here = self.local and is_nameable(path) and os.path.isabs(path)
        return _normal(os.path.realpath(path)) if is_here else path

    def temporary_folders(self) -> list[str]:
        own = (_normal(folder) for name in ("TMPDIR", "TEMP") if (folder := self.setting(name)))
        return [*_TEMPORARY, *_MAC_TEMPORARY, f"{self.home}/AppData/Local/Temp", *own]

    def is_temporary(self, path: str) -> bool:
        """Whether it is scratch space. A project or a home that lies in a temporary folder is not."""
        folders = self.temporary_folders()
        holders = [folder for folder in folders if inside(path, folder) and path != folder]
        if not holders or (UNKNOWN in path and ".." in path):
            return False
        for kept in filter(None, (self.project, self.home)):
            around = posixpath.dirname(kept)
            kept = around if around not in folders and inside(around, max(holders, key=len)) else kept
            if inside(kept, path) or (inside(path, kept) and not any(inside(f, kept) for f in holders)):
                return False
        return True

    def read(self, path: str, most: int = _LARGEST_SCRIPT) -> str | None:
        """The text that a file would hold at this point, up to `most` characters."""
        if path in self.written:
            return self.written[path]
        if not self.local or not is_nameable(path) or not os.path.isfile(path):
            return None
        try:
            with open(path, encoding="utf-8-sig", errors="replace", newline="") as file:
                # Without its NULs, UTF-16 is legible too. It spends up to four characters on one.
                return file.read(4 * most).replace(UNKNOWN, "").replace("\r\n", "\n")[:most]
        except OSError:
            return None

    def show(self, path: str) -> str:
        if inside(path, self.project) and path != self.project:
            return path[len(self.project) + 1 :]
        path = "~" + path.removeprefix(self.home) if inside(path, self.home) else path
        path = path.removeprefix(_SOME_FOLDER + "/") if path != _SOME_FOLDER else "the working folder"
        return f"{self.host}:{path}" if self.host else path


_FOLDERS = {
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


def is_nameable(path: str) -> bool:
    """Whether the operating system can be asked about it."""
    return path.isprintable() and len(path) <= _LONGEST_PATH


def checkout_around(path: str) -> str:
    while not os.path.exists(f"{path}/.git"):
        path, child = posixpath.dirname(path), path
        if path == child:
            return ""
    return path


def _normal(path: str) -> str:
    if path[1:2] == ":" or path.startswith("\\\\"):
        path = path[0].upper().replace("\\", "/") + path[1:].replace("\\", "/")
    return posixpath.normpath(path).replace("//", "/")


def _home_around(cwd: str) -> str:
    parts = cwd.split("/")
    if parts[1:2] == ["root"]:
        return "/root"
    return "/".join(parts[:3]) if len(parts) > 2 and parts[1] in ("home", "Users") else _SOME_HOME
