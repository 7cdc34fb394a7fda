"""What a snapshot holds. This is its `contents.json`, so a field is never renamed."""

import json
from typing import NamedTuple

FILE, LINK, FOLDER = "file", "link", "folder"
_SUBMODULE = "160000"


class Item(NamedTuple):
    """A file, a link or a folder."""

    kind: str
    mode: int = 0
    content: str = ""  # a file's SHA-256, which names its copy, or where a link leads


class Entry(NamedTuple):
    """An entry of git's index. A path with a conflict has one for each side."""

    mode: str
    object: str
    stage: str = "0"
    intent_to_add: bool = False

    @property
    def has_content(self) -> bool:
        return self.mode != _SUBMODULE and not self.intent_to_add


# By path from the repository's root. None: nothing is staged. No entries: its deletion is staged.
Staged = dict[str, list[Entry] | None]


class Contents:
    """Paths are absolute, with no link before their last part. `by_undo`: an undo overwrote them."""

    def __init__(self, project: str, *, by_undo: bool = False) -> None:
        self.project, self.by_undo = project, by_undo
        self.items: dict[str, Item] = {}
        self.parents: dict[str, int] = {}  # the modes of the folders around the items
        self.staged: dict[str, Staged] = {}  # by repository
        self.left_out: list[str] = []

    @property
    def paths(self) -> list[str]:
        """All that it holds, except for the folders that the other paths imply."""
        paths = set(self.items)
        for root, staged in self.staged.items():
            paths.update(f"{root}/{path}" for path, entries in staged.items() if entries is not None)
        return sorted(paths - {path.rpartition("/")[0] for path in paths})

    def name_of(self, path: str) -> str:
        return path.removeprefix(f"{self.project}/") or "."

    def summary(self, most: int) -> str:
        """The first few names, unscrubbed."""
        names = list(map(self.name_of, self.paths)) or ["what was staged"]
        return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if names[most:] else "")

    def objects(self, root: str) -> list[str]:
        """The ids of what is staged in a repository. Each names a copy."""
        entries = (entry for entries in self.staged[root].values() for entry in entries or ())
        return sorted({entry.object for entry in entries if entry.has_content})

    def as_json(self) -> bytes:
        items = {path: item._asdict() for path, item in self.items.items()}
        return json.dumps(vars(self) | {"items": items}, sort_keys=True).encode()

    @classmethod
    def from_json(cls, text: bytes) -> "Contents":
        known = json.loads(text)
        contents = cls(known["project"], by_undo=known["by_undo"])
        contents.items = {path: Item(**item) for path, item in known["items"].items()}
        contents.parents, contents.left_out = known["parents"], known["left_out"]
        for root, staged in known["staged"].items():
            contents.staged[root] = {
                path: entries and [Entry(*entry) for entry in entries] for path, entries in staged.items()
            }
        return contents
