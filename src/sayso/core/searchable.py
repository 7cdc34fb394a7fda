"""The text by which a wake is found, and the terms that a person types to find it.

Both are folded here, so a database only compares them, and each engine finds the same. The folded text is
stored: a change to it reaches earlier wakes only through a migration.
"""

import re
import unicodedata
from collections.abc import Iterator

from sayso.core import data, form
from sayso.core.request import CONFIRM_OPTIONS, DEFAULT_OPTIONS, ONLY_SKIP, OPTIONS_WITH_RULE, Request
from sayso.core.wake import Wake

_SEARCHED = 4_000  # characters of a command, a diff or a tool's arguments
_STOCK_OPTIONS = (DEFAULT_OPTIONS, CONFIRM_OPTIONS, OPTIONS_WITH_RULE, ONLY_SKIP)  # on nearly every wake

_UNTYPED = re.compile(
    "[\u0300-\u036f\u05b0-\u05bd\u064b-\u0652"  # accents, and the vowel points of Hebrew and Arabic
    "\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]"  # invisible
)
# A phone curls quotes, and turns `--` into a dash.
_PLAINER = {
    **dict.fromkeys("“”„‟«»「」", '"'),
    **dict.fromkeys("‘’‚‛ʼ", "'"),
    **dict.fromkeys("\u2010\u2013\u2212", "-"),
    "\u2014": "--",
    "\u0131": "i",  # the Turkish lower case of I
}
_TERM = re.compile(r""""([^"]*)"?|'(.+?)'(?!\w)|([^\s"]+)""")


def fold(text: str) -> str:
    """One line, without the differences of case, accents, quotes and spacing."""
    text = text.casefold() if text.isascii() else _plain(text)
    return " ".join(text.replace("**", "").replace("`", "").split())  # a document does not show these marks


def _plain(text: str) -> str:
    text = _UNTYPED.sub("", unicodedata.normalize("NFKD", text).casefold())
    for mark, plainer in _PLAINER.items():
        text = text.replace(mark, plainer)
    return unicodedata.normalize("NFC", text)


def terms(query: str) -> set[str]:
    """The folded words and quoted phrases. A phrase that is not closed runs to the end."""
    found = {"".join(groups).strip() for groups in _TERM.findall(fold(query))} - {""}
    return found or set(query.replace('"', " ").split())  # marks alone must not match everything


def text_of(wake: Wake) -> str:
    """Each text has its own line, so that no phrase spans two. A secret answer is not among them."""
    texts = filter(None, [wake.agent, *_asked(wake.request), *_answered(wake)])
    folded = fold("\0".join(dict.fromkeys(texts)))  # no stored text holds a NUL
    return "\n".join(map(str.strip, folded.split("\0")))


def _asked(request: Request) -> Iterator[str | None]:
    yield from (request.domain, request.question, request.context_summary, request.document, request.rule)
    yield request.diff_snippet and request.diff_snippet[:_SEARCHED]
    if request.options not in _STOCK_OPTIONS:
        for option in request.options:
            yield from (option.label, option.summary)
    if command := request.command:
        yield from (command.text[:_SEARCHED], command.cwd, command.target, command.reason)
    if script := request.script:
        yield from (script.host, script.cwd)
    if tool := request.tool:
        yield from (tool.name, "\n".join(data.texts(tool.arguments))[:_SEARCHED])
    if about := request.conversation:
        yield from (about.label, about.name, about.host, about.cwd, about.branch)
    if request.stall:
        yield request.stall.reason


def _answered(wake: Wake) -> Iterator[str | None]:
    for vote in wake.votes:
        yield from (vote.by.name, vote.note)
    for comment in wake.comments:
        yield from (comment.by.name, comment.text)
    values = {}
    if outcome := wake.outcome:
        values = outcome.values or {}
        yield from (outcome.answer, outcome.note, outcome.by.name if outcome.by else None)
        yield from data.texts(values)
    for field in form.fields(wake.request.form) if wake.request.form else ():
        yield from (field.title, field.description)
        if field.options and field.name in values:
            yield from (option.label for option in field.options_of(values[field.name]))
