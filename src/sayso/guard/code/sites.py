"""Picks the tokens that are worth evaluating: the calls that may matter, and what sets their values."""

from sayso.guard.code.tokens import Quoted
from sayso.guard.code.values import arguments_at
from sayso.guard.command import word_at

SCRIPT, LOOP, DEFINITION, ASSIGNMENT, CALL = "script", "loop", "definition", "assignment", "call"


class Site:
    """`name` is the variable or the function at token `at`, and `arguments` are the expressions after it."""

    def __init__(self, kind: str, name: str, tokens: list[str], at: int, start: int) -> None:
        self.kind = kind
        self.name = name
        self.at = at
        self._tokens = tokens
        self._start = start
        self._arguments: list[list[str]] | None = None

    @property
    def arguments(self) -> list[list[str]]:
        if self._arguments is None:
            self._arguments = arguments_at(self._tokens, self._start)
        return self._arguments

    def sets(self) -> list[str]:
        if self.kind == DEFINITION:
            return [each[0] for each in self.arguments if each[0] != "self"]
        return [f"{self.name}()" if self.kind == CALL else self.name]

    def uses(self) -> list[str]:
        """A function's parameters get their values from its calls."""
        if self.kind == DEFINITION:
            return [f"{self.name}()"]
        tokens = [token for each in self.arguments for token in each]
        tokens += self._tokens[max(self.at - 4, 0) : self.at + 1] if self.kind in (CALL, SCRIPT) else []
        tokens = [token for before, token in zip(["", *tokens], tokens, strict=False) if before != "."]
        strings = (token for token in tokens if isinstance(token, Quoted))
        return tokens + [piece.partition("}")[0] for text in strings for piece in text.split("{")[1:]]


def sites_in(tokens: list[str], calls: set[str] | None) -> list[Site]:
    """In the order of the code. `calls` names the functions that matter. With None, all of them do."""
    wanted: list[Site] = []
    others: dict[str, list[Site]] = {}  # by what they set
    for site in _all_sites(tokens):
        if site.kind == SCRIPT or (site.kind == CALL and (calls is None or site.name in calls)):
            wanted.append(site)
        else:
            for name in site.sets():
                others.setdefault(name, []).append(site)
    for site in wanted:  # what a site depends on joins the list
        wanted += [other for name in site.uses() for other in others.pop(name, ())]
    return sorted(set(wanted), key=lambda site: site.at)


def _all_sites(tokens: list[str]) -> list[Site]:
    sites, aliases = [], {}
    for at, token in enumerate(tokens[:-1]):
        following = tokens[at + 1]
        if isinstance(token, Quoted):
            if token.quote == "`":
                sites.append(Site(SCRIPT, token, tokens, at, len(tokens)))
        elif token == "for":
            name = at + (3 if word_at(tokens, at + 2) in ("const", "let", "var") else 1)
            if word_at(tokens, name + 1) in ("in", "of"):
                sites.append(Site(LOOP, tokens[name], tokens, at, name + 2))
        elif following == "as":
            aliases[word_at(tokens, at + 2)] = token
        elif following not in ("=", "(") and not isinstance(following, Quoted):
            continue
        elif kind := _kind_at(tokens, at):
            start = at + 1 if isinstance(following, Quoted) else at + 2  # Ruby and Perl need no brackets
            sites.append(Site(kind, aliases.get(token, token) if kind == CALL else token, tokens, at, start))
    return sites


def _kind_at(tokens: list[str], at: int) -> str:
    before = tokens[at - 1]
    if not tokens[at].replace("$", "_").isidentifier():
        return ""
    if before in ("def", "function"):
        return DEFINITION
    if tokens[at + 1] != "=" or isinstance(tokens[at + 1], Quoted):
        return CALL
    return ASSIGNMENT if word_at(tokens, at + 2) not in ("=", ">") and before not in ("(", ",") else ""
