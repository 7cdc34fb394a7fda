"""The file that holds a store's secret key."""

from pathlib import Path

from sayso.files import read_text


def read(file: Path) -> str | None:
    """The key, or None if the file is missing or empty."""
    try:
        return read_text(file, errors="replace").strip() or None
    except FileNotFoundError:
        return None


def fault(file: Path, right_key: str | None = None) -> str | None:
    """Why the file does not give `right_key`, as words that can follow the file's name."""
    try:
        key = read(file)
    except OSError as error:
        return f"cannot be read ({error.strerror})"
    if key is None:
        return "is empty" if file.exists() else "is missing"
    return None if key == right_key else "is not this database's key"
