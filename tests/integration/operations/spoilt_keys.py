"""What can happen to `secret.key`, and the words that name it."""

from pathlib import Path

SPOILT_KEYS = {
    "gone": (Path.unlink, "is missing"),
    "emptied": (lambda file: file.write_text("\n"), "is empty"),
    "cut short": (lambda file: file.write_text(file.read_text()[:40]), "is not this database's key"),
    "not text": (lambda file: file.write_bytes(b"\xff\xfe" * 30), "is not this database's key"),
}
