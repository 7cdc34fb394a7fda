"""Styled text for a chat: a document or a question as one sequence of runs, which can be measured and cut."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from sayso.channels.base import lengths
from sayso.channels.base.lengths import units
from sayso.core import document
from sayso.core.document import Block, Run, Style

Runs = tuple[Run, ...]

_MARKUP = 8  # the most that a platform's marks add to a run
_WIDEST_TABLE = 42  # about what a phone shows of a line of code


def run(text: str, *styles: Style) -> Run:
    return Run(text, frozenset(styles))


def code(text: str, language: str = "") -> Run:
    return Run(text, frozenset({"pre"}), language)


def text_of(runs: Iterable[Run]) -> str:
    return "".join(each.text for each in runs)


def plain(runs: Iterable[Run]) -> str:
    """For where there are no styles. Text that is struck out would mean the opposite without its marks."""
    return "".join(f"~~{each.text}~~" if "strike" in each.styles else each.text for each in runs)


def joined(runs: Iterable[Run]) -> Runs:
    """The runs, with neighbours of the same style as one."""
    alike = groupby((each for each in runs if each.text), key=lambda each: replace(each, text=""))
    return tuple(replace(style, text=text_of(group)) for style, group in alike)


def size(runs: Sequence[Run]) -> int:
    return units(text_of(runs)) + _MARKUP * max(0, len(runs) - 1)


def split(runs: Runs, most: int, measure: Callable[[Runs], int] = size) -> list[Runs]:
    """Pieces that each measure at most `most`, and that join to give the whole."""

    def fitted(whole: Runs, longest: int) -> Iterator[Runs]:
        for piece in _cut(whole, lengths.split(text_of(whole), longest)):
            if measure(piece) <= most:
                yield piece
            else:
                yield from fitted(piece, units(text_of(piece)) // 2 + 1)

    return list(fitted(runs, most))


def clip(runs: Runs, most: int) -> Runs:
    """The text if it fits, or else its start and an ellipsis."""
    start, longest = runs, most
    while size(start) > most:
        text = lengths.clip(text_of(runs), min(longest, units(text_of(runs)) - 1))
        *first, last = next(_cut(runs, [text[:-1] or text_of(runs)[0]]))
        start, longest = (*first, replace(last, text=last.text + "…")), longest // 2
    return start


def _cut(runs: Runs, pieces: Iterable[str]) -> Iterator[Runs]:
    """The runs of each of these pieces, which follow one another in the text."""
    left = list(reversed(runs))
    for piece in pieces:
        taken, wanted = [], len(piece)
        while wanted:
            first = left.pop()
            if len(first.text) > wanted:
                left.append(replace(first, text=first.text[wanted:]))
            taken.append(replace(first, text=first.text[:wanted]))
            wanted -= len(taken[-1].text)
        yield tuple(taken)


@lru_cache(maxsize=32)
def of_document(markdown: str) -> Runs:
    """Lists, quotations and tables are drawn with characters, as no two chats agree on them."""
    return joined(_blocks(document.blocks(markdown), "\n\n", ""))


def _blocks(blocks: Sequence[Block], gap: str, indent: str) -> Iterator[Run]:
    for index, block in enumerate(blocks):
        if index:
            yield run(gap + indent)
        yield from _block(block, indent)


def _block(block: Block, indent: str) -> Iterator[Run]:
    """`indent` starts each of the block's lines but the first."""
    match block.tag:
        case "pre":
            language = block.label.lower() if block.label.lower() in document.LANGUAGES else ""
            caption = f"{block.label}:\n" if block.label and not language else "\n" if indent else ""
            yield from (run(caption), code(block.text, language))
        case "ul" | "ol":
            yield from _blocks(block.children, "\n", indent)
        case "li":
            yield run(f"{block.label}. " if block.label else "• ")
            yield from _blocks(block.children, "\n", indent + "    ")
        case "blockquote":
            yield run("▎")
            yield from _blocks(block.children, "\n", indent + "▎")
        case "table":
            yield from _table([row.children for part in block.children for row in part.children], indent)
        case "hr":
            yield run("———")
        case "p":
            yield from (replace(each, text=each.text.replace("\n", "\n" + indent)) for each in block.runs)
        case _:
            yield run(plain(block.runs), "bold" if indent else "heading")


def _table(rows: Sequence[Sequence[Block]], indent: str) -> Iterator[Run]:
    """Columns where a phone has room for them. Else a line for each row, which may wrap."""
    cells = [[plain(cell.runs) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    if sum(widths) + 3 * (len(widths) - 1) <= _WIDEST_TABLE:
        lines = [" │ ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
        lines.insert(1, "─┼─".join("─" * width for width in widths))
        yield from _block(Block("pre", (run("\n".join(lines)),)), indent)
    else:
        yield run(" │ ".join(cells[0]), "bold")
        yield from (run(f"\n{indent}• " + " │ ".join(row)) for row in cells[1:])
