"""The file that holds a store's secret key."""

from pathlib import Path


def read(file: Path) -> str | None:
    """None if it is missing or empty."""
    try:
        return file.read_text(encoding="utf-8-sig", errors="replace").strip() or None
    except FileNotFoundError:
        return None


def fault(file: Path, right_key: str | None = None) -> str | None:
    """Why it does not give that key, in words that follow its name."""
    try:
        key = read(file)
    except OSError as error:
        return f"cannot be read ({error.strerror})"
    if key is None:
        return "is empty" if file.exists() else "is missing"
    return None if key == right_key else "is not this database's key"
