"""Which commands a grant may cover. `grant_record.py` has what is stored of one."""

import re

_QUOTED = re.compile(r"""'[^']*'|"[^"]*\"""")
_SUBSTITUTION = re.compile(r"[$`]|[<>]\(")
_ESCAPED_QUOTE = re.compile(r"""\\['"]""")  # shells differ on whether it ends the quotation
_ANOTHER_SHELL = re.compile(  # it would parse the quoted text again
    r"(?<![\w.-])(?:(?:ba|da|[zkc]|fi|s)?sh|eval|su|runuser|watch|pwsh|powershell|cmd)(?:\.exe)?\s", re.I
)
_GLOB = re.compile(r"[*?]|\[(?!redacted:)[^\s\[\]]+\]")


def may_cover(text: str) -> bool:
    """A grant covers the same text, so that text must mean the same thing each time it runs."""
    if _SUBSTITUTION.search(text):
        return False
    quotes_hold = not (_ESCAPED_QUOTE.search(text) or _ANOTHER_SHELL.search(text))
    return not _GLOB.search(_QUOTED.sub("", text) if quotes_hold else text)
