"""Backslashes in strings, which shells and most languages read alike."""

import codecs


def unescape(text: str) -> str:
    """What `$'…'`, `printf` and `echo -e` make of backslashes."""
    pieces = text.split("\\\\")
    for n, piece in enumerate(pieces):
        first, *escaped = piece.split("\\")
        # Python warns about an escape that it does not know, so the backslash of those is doubled.
        known = (("\\" if rest[:1] in tuple("abfnrtvxu0123'\"") else "\\\\") + rest for rest in escaped)
        pieces[n] = first + "".join(known)
    raw = "\\\\".join(pieces).encode("latin-1", "backslashreplace")
    return codecs.decode(raw, "unicode_escape", "replace").replace("\0", "\n")
