"""Names that tell people, tokens and destinations apart."""

import itertools
import unicodedata
from collections.abc import Iterable


def plain(name: str) -> str:
    """A name without differences of case, spacing and Unicode form, which a reader would miss."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def is_taken(name: str, taken: Iterable[str]) -> bool:
    return plain(name) in map(plain, taken)


def free(wanted: str, taken: Iterable[str]) -> str:
    """`wanted`, or else `wanted-2` and so on."""
    known = set(map(plain, taken))
    names = itertools.chain([wanted], (f"{wanted}-{number}" for number in itertools.count(2)))
    return next(name for name in names if plain(name) not in known)
