"""Splits code into names, signs and strings, without `re`, which takes longer to import than this to run."""

from sayso.guard.escapes import unescape

_SIGNS = "!%&()*+,-./:;<=>?@[\\]^{|}~#"
_SPACED = {ord(sign): f" {sign} " for sign in _SIGNS}
_SPACED_BUT_HYPHENS = _SPACED | {ord("-"): "-"}
_QUOTES = ('"', "'", "`")
_STRING_PREFIXES = ("r", "b", "f", "rb", "br", "rf", "fr", "u")


class Quoted(str):
    """A token that was in quotes."""

    quote = '"'


class Line:
    """The tokens from one line break to the next. A string may hold further line breaks."""

    def __init__(self, number: int, indent: int) -> None:
        self.number = number
        self.indent = indent
        self.tokens: list[str] = []


def lines_of(code: str, language: str) -> list[Line]:
    """The lines that have tokens. `language` is the name of the program that would run the code."""
    comments = {"//": "\n", "/*": "*/"} if language == "node" else {"#": "\n"}
    spaced = _SPACED_BUT_HYPHENS if language == "just" else _SPACED
    next_at = dict.fromkeys((*_QUOTES, *comments), -1)
    lines, number, at = [Line(1, 0)], 1, 0
    while at < len(code):
        for opener in [opener for opener, found in next_at.items() if found < at]:
            next_at[opener] = code.find(opener, at) % (len(code) + 1)  # not found is the end
        opener = min(next_at, key=next_at.__getitem__)
        start = next_at[opener]
        for n, text in enumerate(code[at:start].split("\n")):
            if n:
                number += 1
                lines.append(Line(number, len(text) - len(text.lstrip())))
            lines[-1].tokens += text.translate(spaced).split()
        if start == len(code):
            break
        if opener in comments:
            at = code.find(comments[opener], start) % (len(code) + 1) + 2 * (opener == "/*")
        else:
            tokens = lines[-1].tokens
            if tokens and tokens[-1].lower() in _STRING_PREFIXES and code[start - 1].isalpha():
                tokens.pop()
            string, at = _string_at(code, start, ends_with_the_line=language in ("python", "node"))
            tokens.append(string)
        number += code.count("\n", start, at)
    return [line for line in lines if line.tokens]


def _string_at(code: str, start: int, *, ends_with_the_line: bool) -> tuple[Quoted, int]:
    """The string that opens at `start`, and the offset after it."""
    quote = code[start] * (3 if code.startswith(code[start] * 3, start) else 1)
    first = end = start + len(quote)
    while (end := code.find(quote, end) % (len(code) + 1)) < len(code):
        before = code[max(end - 50, first) : end]
        if (len(before) - len(before.rstrip("\\"))) % 2 == 0:
            break
        end += 1
    text, after = code[first:end], end + len(quote)
    if ends_with_the_line and quote in ('"', "'") and "\n" in text.replace("\\\n", ""):  # as in /"/
        text = text.partition("\n")[0]
        after = first + len(text)
    string = Quoted(unescape(text) if "\\" in text else text)
    string.quote = quote
    return string, after
