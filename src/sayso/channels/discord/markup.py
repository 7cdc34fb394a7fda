"""Making Discord's Markdown show a text as it is."""

import re

# A backslash would become part of a URL, so a simple URL is left alone. Any other URL is broken at its colon.
_SIMPLE_URL = r"""(?<!\S)https?://[\w./?=&%#+:,;-]*[A-Za-z0-9/](?=[.,:;]?(?:\s|$))"""
_MARKUP = (
    r"[\\*_~`|<\[\]]"
    r"|@(?=everyone|here)"
    r"|:(?=//)"
    r"|:(?=(?![0-9]{2}:)[\w+-]{1,40}:)"  # an emoji's name, as in fe80:a:b::1, but not a time of day
    r"|^[^\S\n]*[#>+-]"  # a heading, quotation, list or subtext
    r"|^[^\S\n]*\d+\.(?=\s)"  # a list, which Discord would renumber
)
_SPECIAL = re.compile(f"({_SIMPLE_URL})|{_MARKUP}", re.MULTILINE)


def prose(text: str) -> str:
    return _SPECIAL.sub(lambda found: found[1] or f"{found[0][:-1]}\\{found[0][-1]}", text)


def code(text: str, language: str = "") -> str:
    """Nothing can be escaped in a block of code, so a fence inside it is broken with zero-width spaces."""
    unfenced = re.sub("`{3,}", lambda run: "\u200b".join(run[0]), text)
    return f"```{language}\n{unfenced}\n```"
