"""What a file tool would change, as a diff."""

import difflib
import os
from contextlib import suppress

from sayso.agents.calls import WriteCall
from sayso.agents.payload import list_in, text_in
from sayso.core import limits

_REPLACING = ("file_path", "old_string", "new_string", "edits")


def of_call(call: WriteCall) -> tuple[str, tuple[str, ...]] | None:
    """The diff, and the arguments that it stands for. None for a call that is best shown as it is."""
    arguments, path = call.arguments, call.paths[0]
    if isinstance(arguments, str):  # a patch
        return arguments, ()
    if not isinstance(arguments, dict):
        return None
    if isinstance(content := arguments.get("content"), str):
        before = _content(os.path.join(call.cwd, path))
        return None if before is None else (_diff(path, before, content, 3), ("file_path", "content"))
    edits = list_in(arguments, "edits") or [arguments]
    if not all(isinstance(edit, dict) and isinstance(edit.get("new_string"), str) for edit in edits):
        return None
    if "edits" in arguments and any(isinstance(edit, dict) and edit.get("replace_all") for edit in edits):
        return None
    pairs = [(text_in(edit, "old_string"), text_in(edit, "new_string")) for edit in edits]
    return "\n".join(_diff(path, old, new, limits.DIFF) for old, new in pairs), _REPLACING


def _content(path: str) -> str | None:
    """Empty for a new file, and None for one that cannot be shown."""
    if not os.path.lexists(path):
        return ""
    with suppress(OSError, UnicodeError):
        if os.path.isfile(path) and os.path.getsize(path) <= limits.DIFF:
            with open(path, encoding="utf-8", newline="") as file:
                return file.read()
    return None


def _diff(path: str, before: str, after: str, context: int) -> str:
    """Lines end only at a line feed, so that any other change stays visible."""
    old, new = (text.split("\n") if text else [] for text in (before, after))
    if all(lines[-1:] in ([], [""]) for lines in (old, new)):
        old, new = old[:-1], new[:-1]
    return "\n".join(difflib.unified_diff(old, new, path, path, n=context, lineterm=""))
