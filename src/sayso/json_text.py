"""Reads JSON for the hook.

`import json` brings `re` and `enum` with it, a fifth of the hook's running time, so this calls the
C scanner that `json` itself uses.
"""

from _json import make_scanner


class _ScannerOptions:
    strict = False  # a raw line break inside a string is accepted
    parse_int = int
    parse_float = parse_constant = float

    def __getattr__(self, name: str) -> None:
        """Every optional hook is unset, including one that a newer Python adds, such as `array_hook`."""


_scan = make_scanner(_ScannerOptions())  # type: ignore[arg-type]


def json_object(text: str) -> dict[str, object] | None:
    """None unless the text is one JSON object and nothing else."""
    text = text.strip()
    try:
        value, end = _scan(text, 0)
    except Exception:  # the scanner's errors have no common type until `json` is imported
        return None
    return value if isinstance(value, dict) and end == len(text) else None
