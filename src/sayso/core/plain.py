"""Asking in plain text and being answered in plain text, as A2A and the MCP tool `ask_human` do."""

import re

from sayso.core.data import as_text
from sayso.core.report import Report
from sayso.core.request import SUBMIT
from sayso.core.wake import Status

_SCREENSHOT = re.compile(r"\s*data:image/[^\s,]{1,400};base64,", re.IGNORECASE)
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")


def split(text: str) -> tuple[str | None, str]:
    """The screenshot's `data:` URL, if the text starts with one, and the question after the blank line."""
    if not _SCREENSHOT.match(text):
        return None, text
    screenshot, *question = _BLANK_LINE.split(text.lstrip(), maxsplit=1)
    return screenshot, "".join(question)


def outcome(report: Report) -> str:
    """The answer alone, or else why there is none."""
    if report.status is Status.REJECTED:
        return f"TimeoutError: {report.next}"
    if report.values is not None:
        return (
            as_text(report.values) if report.decision == SUBMIT else f"{report.next} {as_text(report.values)}"
        )
    return report.next if report.answer is None else report.answer
