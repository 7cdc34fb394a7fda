"""The values that code spells out: strings, paths, lists, and the variables that hold them."""

from sayso.guard.code.tokens import Quoted
from sayso.guard.limits import UNKNOWN
from sayso.guard.names import word_set

SCRATCH_FOLDER = "/tmp/scratch"  # stands for any folder that the code makes for itself
_HOME = {"home", "homedir", "HOME"}
_WORKING_FOLDER = {"getcwd", "cwd", "pwd"}
_TEMPORARY = {"mkdtemp", "mkdtempSync", "gettempdir", "tmpdir", "mktmpdir", "TemporaryDirectory"}
# Names that add nothing to the path in an expression such as `os.path.join(…)`.
_IGNORED_NAMES = word_set("""
    os path join joinpath Path pathlib expanduser abspath realpath absolute resolve str require process env
    environ ENV Dir File expand_path tempfile text split dirname fileURLToPath import meta await sys shlex
    parents
""")
_GLOBS = {"glob", "iglob", "rglob", "globSync"}
_MAX_TOKENS = 80  # in one expression


class Values:
    """`file` is the path of the code, if it has one."""

    def __init__(self, home: str, file: str) -> None:
        self.home = home
        self.variables = {"executable": "python"}
        self.lists: dict[str, list[list[str]]] = {}  # the items of the variables that hold a list
        if file:
            self.variables |= {"__file__": file, "__filename": file, "url": file, "__dirname": f"{file}/.."}
            self.variables["parent"] = ".."

    def assign(self, name: str, tokens: list[str]) -> None:
        self.lists[name] = self.items(tokens)
        self.variables[name] = self.of(tokens)

    def items(self, tokens: list[str]) -> list[list[str]]:
        """The items of a list, or of a variable that holds one. Empty for anything else."""
        if tokens[:1] in (["["], ["("]) and not isinstance(tokens[0], Quoted):
            items = arguments_at(tokens, 1)
            return items if tokens[0] == "[" or len(items) > 1 else []
        return self.lists.get(tokens[0], []) if tokens and not isinstance(tokens[0], Quoted) else []

    def looped_over(self, tokens: list[str], *, is_filtered: bool) -> list[str]:
        """The values that a loop's variable takes. Files are given as a glob pattern."""
        tokens = tokens[: tokens.index(":")] if ":" in tokens else tokens
        if items := self.items(tokens):
            return [self.of(item) for item in items]
        if "".join(tokens).startswith(("os.listdir()", "os.listdir(.)")) and not is_filtered:
            return ["*"]
        if not _GLOBS.intersection(tokens):
            return [UNKNOWN]
        noise = (*_GLOBS - {"rglob"}, "recursive", "True", "list", "sorted")
        return [
            self.of([Quoted("**") if token == "rglob" else token for token in tokens if token not in noise])
        ]

    def of(self, tokens: list[str]) -> str:
        """The text of an expression. Its pieces are taken for the parts of a path."""
        pieces: list[str] = []
        for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
            is_a_variable = token in self.variables and before != "." and after not in (".", "(")
            if token in _HOME or token == "~":
                pieces.append(self.home)
            elif isinstance(token, Quoted):
                is_continued = isinstance(before, Quoted) and bool(pieces)
                text = (pieces.pop() if is_continued else "") + self._filled(token)
                pieces += [text] if token not in ("os", "path") else []
            elif token in _TEMPORARY:
                return SCRATCH_FOLDER
            elif token in _WORKING_FOLDER:
                pieces.append(".")
            elif token.isdigit() and len(token) == 1 and "parents" in tokens:
                pieces += [".."] * (int(token) + 1)
            elif is_a_variable or (token.replace("$", "_").isidentifier() and token not in _IGNORED_NAMES):
                pieces.append(self.variables.get(token, UNKNOWN + token)[:2000])
        pieces[1:1] = [".."] * tokens.count("dirname") if pieces else []
        return ("" if "+" in tokens else "/").join(pieces) or UNKNOWN

    def _filled(self, text: str) -> str:
        """A string with the variables in its braces filled in."""
        first, *rest = text.replace("${", "{").split("{")
        parts = (piece.partition("}") for piece in rest)
        return first + "".join(
            self.variables.get(name, f"{UNKNOWN}{{{name}{brace}")[:2000] + after
            for name, brace, after in parts
        )


def arguments_at(tokens: list[str], start: int) -> list[list[str]]:
    """The expressions from `start` on, split at commas, up to the end of the brackets or the statement."""
    arguments: list[list[str]] = [[]]
    level, is_in_brackets = 0, tokens[start - 1] in ("(", "[")
    for token in tokens[start : start + _MAX_TOKENS]:
        sign = "" if isinstance(token, Quoted) else token
        if sign in ("(", "[", "{"):
            level += 1
        elif sign in (")", "]", "}"):
            level -= 1
        if level < 0 or (level == 0 and not is_in_brackets and sign in (";", "\n")):
            break
        if level == 0 and sign == ",":
            arguments.append([])
        elif sign != "\n":
            arguments[-1].append(token)
    return [argument for argument in arguments if argument]
