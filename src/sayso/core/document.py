"""A Markdown document as blocks of styled text, which the page and each chat lay out in their own way.

Nothing here can load, run or hide anything. HTML and pictures stay text, a link is followed by its address,
and a block whose layout would lose any of its words is shown as it was typed.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.token import Token

from sayso.core.text import visible, visible_code

# The last two styles fill whole lines.
Style = Literal["bold", "italic", "strike", "code", "address", "heading", "pre"]

# Code in these is highlighted. Some of the several hundred other lexers can be made to run for minutes.
LANGUAGES = {
    *("bash", "sh", "shell", "zsh", "console", "powershell", "python", "py", "ruby", "php", "go", "rust"),
    *("javascript", "js", "typescript", "ts", "java", "kotlin", "swift", "c", "cpp", "c++", "csharp", "c#"),
    *("json", "yaml", "yml", "toml", "ini", "sql", "html", "xml", "css", "dockerfile", "terraform", "hcl"),
    *("diff", "text"),
}

_STYLES: dict[str, Style] = {"strong": "bold", "em": "italic", "s": "strike"}
_MARKUP = re.compile(r"""[\s#*_~`|:>\[\]()\\+.'"=<-]""")
_MOST_CELLS = 100_000  # short rows are padded, so a small text can make a huge table


@dataclass(frozen=True, slots=True)
class Run:
    text: str
    styles: frozenset[Style] = frozenset()
    language: str = ""  # of `pre`


@dataclass(frozen=True, slots=True)
class Block:
    tag: str  # as in HTML: h1 to h6, p, pre, blockquote, ul, ol, li, table, thead, tbody, tr, th, td or hr
    runs: tuple[Run, ...] = ()
    children: tuple["Block", ...] = ()
    label: str = ""  # what follows the fence of code, or the number of a list's item

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


@lru_cache(maxsize=32)
def blocks(markdown: str) -> tuple[Block, ...]:
    lines = re.split(r"\r\n?|\n", markdown.removeprefix("\ufeff"))
    has_tables = len(lines) * max(line.count("|") for line in lines) <= _MOST_CELLS
    tokens = _parser(tables=has_tables).parse("\n".join(lines))
    starts = [token.map[0] for token in tokens if token.level == 0 and token.map]
    typed = ("\n".join(lines[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=False))
    return tuple(map(_or_as_typed, _blocks(iter(tokens)), typed))


@cache
def _parser(*, tables: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable(
        ["strikethrough", *(["table"] if tables else [])]
    )
    parser.normalizeLink = parser.normalizeLinkText = str  # type: ignore[assignment, method-assign]
    return parser.disable(["image", "reference", "entity"])


def _blocks(tokens: Iterator[Token]) -> Iterator[Block]:
    """The blocks up to the token that closes the block around them."""
    for token in tokens:
        if token.nesting < 0:
            return
        if token.type == "inline":
            yield Block("", tuple(_runs(token.children or ())))
        elif token.nesting == 0 and token.tag == "code":
            yield _code(token.content, visible_code(token.info.strip()))
        else:
            inside = tuple(_blocks(tokens)) if token.nesting else ()
            is_text = bool(inside) and not inside[0].tag
            yield Block(token.tag, inside[0].runs) if is_text else Block(token.tag, (), inside, token.info)


def _runs(tokens: Sequence[Token]) -> Iterator[Run]:
    styles: list[Style] = []
    link = Token("", "", 0)
    for index, token in enumerate(tokens):
        if token.tag in _STYLES:
            styles = [*styles, _STYLES[token.tag]] if token.nesting > 0 else styles[:-1]
        elif token.type == "link_open":
            link = token
        elif token.type == "link_close":
            yield from _address(link, label=tokens[index - 1].content if tokens[index - 2] is link else "")
        elif token.type == "code_inline":
            yield Run(visible_code(token.content), frozenset({*styles, "code"}))
        elif token.tag == "br" or token.content:
            yield Run(visible(token.content or "\n"), frozenset(styles))


def _address(link: Token, label: str) -> Iterator[Run]:
    address, title = str(link.attrs["href"]), link.attrs.get("title")
    if address and visible_code(address) not in (label, f"mailto:{label}"):
        yield from (Run(" ("), Run(visible_code(address), frozenset({"address"})), Run(")"))
    if title:
        yield Run(f" “{visible(str(title))}”")


def _code(text: str, label: str = "") -> Block:
    return Block("pre", (Run(visible_code(text.removesuffix("\n"))),), label=label)


def _or_as_typed(block: Block, typed: str) -> Block:
    """The block, unless it lacks something that was typed, such as a cell beyond a table's last column."""
    wanted = Counter(_MARKUP.sub("", typed))
    lost = wanted - Counter("".join(_texts(block)))
    has_it_all = all(visible_code(character) != character for character in lost)  # those are spelt out
    return block if has_it_all else _code(typed.rstrip())


def _texts(block: Block) -> Iterator[str]:
    yield block.label + block.text
    for child in block.children:
        yield from _texts(child)
