"""Fitting text to a platform's limits. Lengths are in UTF-16 units, which never undercount characters."""

from sayso.core.text import cut_cleanly, one_line


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def clip(text: str, most: int) -> str:
    """The text if it fits, or else its start and an ellipsis."""
    return text if units(text) <= most else cut_cleanly(_start(text, most - 1)).rstrip() + "…"


def clip_line(text: str, most: int) -> str:
    """Anyone's text as one visible line that fits."""
    return clip(one_line(text, most), most)


def split(text: str, most: int) -> list[str]:
    """Pieces that each fit, and that join to give `text`. A cut follows a line or a word if possible.

    A piece can be all white space, which platforms refuse: put a title above it.
    """
    pieces, done = [], 0
    while done < len(text):
        piece = _start(text[done : done + most], most)
        if done + len(piece) < len(text):
            half = len(piece) // 2
            boundary = piece.rfind("\n" if "\n" in piece[half:] else " ", half)
            if boundary >= 0:
                piece = piece[: boundary + 1]
        pieces.append(piece)
        done += len(piece)
    return pieces


def _start(text: str, most: int) -> str:
    """The first `most` units, less any half of a character at the end."""
    return text[:most].encode("utf-16-le")[: 2 * most].decode("utf-16-le", "ignore")
