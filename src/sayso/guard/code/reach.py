"""Picks the lines of a program that its arguments reach. Blocks are told by their indentation."""

from sayso.guard.code.tokens import Line, Quoted
from sayso.guard.names import word_set, words_in

_FROM_ARGUMENTS = word_set("argv args arg opts options flags cmd command subcommand action mode task")
_BEFORE_A_DEFINITION = ("export", "default", "async", "static", "}", "else")


class _Block:
    def __init__(self, line: Line, decorators: list[str]) -> None:
        self.line = line
        self.decorators = decorators
        self.children: list[_Block] = []


def reached(lines: list[Line], args: list[str]) -> list[Line]:
    """Top-level code, the functions that it calls, and the branches that the arguments do not rule out."""
    given = {piece for arg in args for piece in arg.split("=")}
    tokens = [token for line in lines for token in line.tokens]
    pairs = zip(tokens, tokens[1:], tokens[2:], strict=False)
    given |= {
        value for a, b, value in pairs if (a, b) in (("default", "="), ("|", "|"), ("?", "?")) or b == "else"
    }
    has_one_command = tokens.count("command") == 1
    waiting: dict[str, list[_Block]] = {}  # the functions that nothing has called yet
    called: set[str] = set()
    found, queue = [], _blocks(lines)
    for block in queue:  # a function joins the queue again once it is called
        name = _defined_by(block.line.tokens)
        is_the_command = "command" in block.decorators and (has_one_command or _is_given(name, given, block))
        if name and name not in called and not name.startswith("__") and not is_the_command:
            waiting.setdefault(name, []).append(block)
        elif not _is_ruled_out(block.line.tokens, given, tokens):
            found.append(block.line)
            queue += block.children
            for each in _called_by(block, given) - called:
                called.add(each)
                queue += waiting.pop(each, [])
    return sorted(found, key=lambda line: line.number)


def _blocks(lines: list[Line]) -> list[_Block]:
    top = _Block(Line(0, -1), [])
    open_blocks, decorators = [top], list[str]()
    for line in lines:
        indent = line.indent + (line.tokens[0] == ")")  # the end of a heading that takes several lines
        while open_blocks[-1].line.indent >= indent:
            open_blocks.pop()
        block = _Block(line, decorators)
        decorators = [*decorators[-50:], *line.tokens] if line.tokens[0] == "@" else []
        open_blocks[-1].children.append(block)
        open_blocks.append(block)
    return top.children


def _defined_by(tokens: list[str]) -> str:
    """The name of the function or class that a line starts, if any."""
    words = [token for token in tokens[:8] if token not in _BEFORE_A_DEFINITION] + [""] * 4
    if words[0] in ("def", "function", "class"):
        return words[1] if words[1] != "(" else ""
    is_a_function = words[3] == "function" or (words[3] == "(" and "=>" in "".join(tokens))
    is_run_at_once = tokens[3:5] in (["(", "async"], ["(", "("], ["(", "function"])
    return words[1] if words[0] in ("const", "let", "var") and is_a_function and not is_run_at_once else ""


def _called_by(block: _Block, given: set[str]) -> set[str]:
    """The names that a line calls or passes on. One in a table of subcommands counts if it was asked for."""
    tokens = ["", *block.line.tokens, ""]
    names = zip(tokens, tokens[1:], tokens[2:], strict=False)
    return {
        name
        for before, name, after in names
        if name.isidentifier() and (after == "(" or before == "(" or _is_given(name, given, block))
    }


def _is_given(name: str, given: set[str], block: _Block) -> bool:
    if not given:
        return False
    labels = {token for token in [*block.decorators, *block.line.tokens[:20]] if isinstance(token, Quoted)}
    return bool(given & {*labels, name.replace("_", "-"), name, *words_in(name)})


def _is_ruled_out(tokens: list[str], given: set[str], everything: list[str]) -> bool:
    """Whether a line starts a branch for another subcommand or flag, or the handler of a web request."""
    words = [token for token in tokens if token not in _BEFORE_A_DEFINITION] or [""]
    strings = [token for token in tokens if isinstance(token, Quoted)]
    if words[0] in ("app", "router", "server", "fastify") and strings:
        return strings[0].startswith("/")
    if words[0] == "case":
        return bool(strings) and strings[0] not in given and words[-1] in (":", "{")
    names = {token for token in words if not isinstance(token, Quoted)}
    if words[0] not in ("if", "elif") or not names & _FROM_ARGUMENTS or names & {"not", "!"}:
        return False
    if strings:
        return not given.intersection(strings) and bool(names & {"=", "in", "includes", "has"})
    name = next((word for word in reversed(words) if word.isidentifier()), "")
    flag = "--" + name.replace("_", "-")
    return len(words) < 8 and flag not in given and not _has_short_form(flag, given, everything)


def _has_short_form(flag: str, given: set[str], tokens: list[str]) -> bool:
    """Whether a flag may be on without being spelled out. So may one that the program does not declare."""
    if flag not in tokens:
        return True
    at = tokens.index(flag)
    return any(token[:1] == "-" and token in given for token in tokens[max(at - 2, 0) : at + 3])
