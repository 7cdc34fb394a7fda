"""Keeps visible whatever would run. A person who approves a command must see all that it does."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator

from sayso.scrub.draft import Span
from sayso.scrub.memory import remembered
from sayso.scrub.patterns import lazy

_SHELL_CHARACTER = lazy(r"[\s;|&<>`$]")
_SUBSTITUTION = lazy(r"[$<>]\(|`|\$\{?IFS|\$\{[ |]")
_OPERATOR = lazy(r"[;|&<>\n\v]")
# A further command or argument, even in quotes: they may be closing ones, or be read by a second shell.
_COMMAND = lazy(
    r"&&|\|\||[\n\v]|[;|&<>][^\s;|&<>]*+\s|>[/~]|^[;|&].*[;|&#]$|^\s|\s$|\s[-/~.$*;|&<>]|\s[^\s/]*+/"
    r"|[;|&](?:(?:sh|rm|dd|[a-z][a-z_-]{2,}+\d?)(?:$|[;|&<>\"'])|[.~]?/|\{\w+,|\$\w+$)"
)
_UNQUOTED_OPERATOR = lazy(r"[;|<>]|&[\w.-]{0,32}[a-z]{4}")
_PROGRAM = lazy(r"[a-z./~][a-z._/-]*+\d{0,2}+[a-z._/-]*+")
_BEFORE_PROGRAM = lazy(r"""(?:[;|&\n\v]|\w=[ \t])[ \t]*["']?\Z""")
_PROGRAM_OR_PATH = lazy(r"[a-z._~-]+\d*|.*[ /].*")

# Where a command starts. These search a text that has a line break put before it.
_START = r"""(?:;|\||&|\(|\{|`|\n|\v|-c ["']|then |do |xargs )[ \t]{0,16}+"""
_DELETERS = "rm|rmdir|shred|unlink|truncate|del|rd|Remove-Item|remove-item"
_DELETION = lazy(rf"{_START}\\?(?:/\w{{1,8}}/(?:bin/)?)?(?:{_DELETERS})[ \t][^\n\v;|&]*")
_WORD_START = r"""[ \t\n\v;|&(`"'/\\.]"""
_DELETES = lazy(rf"{_WORD_START}(?:{_DELETERS}|find|rmtree|rimraf)[ \t(][^\n\v;|&]*")
_USES = lazy(
    rf"{_WORD_START}(?:mv|cd|dd|rsync|chmod|chown|eval|source|clean|delete|iex|xargs)[ \t][^\n\v;|&]*"
    rf"""|(?:{_START}|> ?)["']?\$\{{?\w++(?! ?=|:\w)"""
)
_EXPANSION = lazy(r"[$%](?:\{|env:)?(\w+)")
_ALIAS = lazy(r"\b(\w++)(?:=| in )([^\s;|&]+)")
# Matched on the reversed text, from where a value starts.
_ASSIGNED_TO = lazy(r"""(?:["'] ?|(?<!["']) |(?<![ "']))= ?(\w+)""")


def without_runnable(text: str, spans: list[Span]) -> Iterator[Span]:
    """The spans, or the parts of them, that can be hidden without hiding what a command does."""
    if not spans:
        return
    script = "\n" + text.replace("\\\n", "  ")
    deletions = list(_DELETION.finditer(script))
    boundaries = [boundary - 1 for found in deletions for boundary in found.span()]
    paths = {word.strip("\"'") for found in deletions for word in found[0].split()}
    expanding = "".join(f"\n{line}" for line in script.split("\n") if "$" in line or "%" in line)
    deleted, used = _variables_used_by(_DELETES, expanding), _variables_used_by(_USES, expanding)
    backwards = script[::-1] if deleted or used else ""
    for start, end, kind in spans:
        value = text[start:end]
        assigned = _ASSIGNED_TO.match(backwards, len(text) - start) if backwards else None
        variable = assigned and assigned[1][::-1]
        in_a_deletion = bisect(boundaries, start) % 2 == 1  # starts and ends alternate
        if variable in deleted or value in paths or in_a_deletion:
            continue
        if variable in used and _PROGRAM_OR_PATH.fullmatch(value[:256]):
            continue
        if _PROGRAM.fullmatch(value) and _BEFORE_PROGRAM.search(text, max(0, start - 16), start):
            continue
        if not value.isalnum() and _SHELL_CHARACTER.search(value):
            end = start + _safe_length(value, text[start - 1 : start], text[end : end + 1])
        if end > start:
            yield start, end, kind


@remembered
def _safe_length(value: str, before: str, after: str) -> int:
    """How much of the value, from its start, holds nothing that would run."""
    if _SUBSTITUTION.search(value + after.strip("`")):
        return 0
    if not (_COMMAND.search(value) or (before not in ("'", '"') and _UNQUOTED_OPERATOR.search(value))):
        return len(value)
    operator = _OPERATOR.search(value)
    return operator.start() if operator and not _COMMAND.search(value[: operator.start()]) else 0


def _variables_used_by(commands: re.Pattern[str], script: str) -> set[str]:
    """The variables that such commands expand, directly or through others."""
    if not script or not (queue := _EXPANSION.findall("\n".join(commands.findall(script)))):
        return set()
    sources = defaultdict(list)
    for name, value in _ALIAS.findall(script):
        sources[name].append(value)
    names = set()
    while queue:
        names.add(name := queue.pop())
        if name in sources:
            queue += _EXPANSION.findall(" ".join(sources.pop(name)))
    return names
