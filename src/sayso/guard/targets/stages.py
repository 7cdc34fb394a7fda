"""Leaves out the parts of a framework's settings that it would not use: comments, and other environments."""

import re

from sayso.guard.names import words_in

_SPELLINGS = {"prod": "production", "dev": "development", "local": "development", "testing": "test"}
_STAGES = {"production", "staging", "development", "test"}
_NAMES = "|".join([*_STAGES, *_SPELLINGS])
_COMMENT = re.compile(r"(?m)^[ \t]*+[#;].*+|(?<!\S)(?:#\s|//).*+|(?<!\S)/\*(?s:.*?)(?:\*/|\Z)")
# `production: {`, Atlas's `env "prod" {`, `production:` in YAML, and `if ENV == "production":`.
_SECTION = re.compile(
    rf"""(?imx) (?<![\w.-]) ({_NAMES}) ["']? [ \t]*+ [:=]? [ \t]*+ \{{
    | ^ ([ \t]*+) (?: ({_NAMES}) : | (?:el)?if\b [^\n!]{{0,80}}? == [ \t]*+ ["':] ({_NAMES}) \b
                    | class [ ] ({_NAMES}) \w*+ )"""
)
_BRACE = re.compile(r"[{}]")


def is_for_another(path: str, stage: str) -> bool:
    """True of `settings/production.py` in development."""
    named = _stages_in(path.rpartition("/")[2])
    return bool(named) and not named & _stages_in(stage or "development")


def in_use(text: str, stage: str) -> str:
    text, current = _COMMENT.sub("", text), _stages_in(stage or "development")
    kept, at = [], 0
    for found in _SECTION.finditer(text):
        name = found[1] or found[3] or found[4] or found[5]
        if found.start() >= at and not _stages_in(name) & current:
            kept.append(text[at : found.start()])
            at = _after_braces(text, found.end()) if found[1] else _after_indent(text, found.end(), found[2])
    return "".join([*kept, text[at:]])


def _stages_in(name: str) -> set[str]:
    return {_SPELLINGS.get(word, word) for word in words_in(name)} & _STAGES


def _after_braces(text: str, start: int) -> int:
    depth = 1
    for brace in _BRACE.finditer(text, start):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return brace.end()
    return len(text)


def _after_indent(text: str, start: int, indent: str) -> int:
    following = re.compile(rf"\n[ \t]{{0,{len(indent)}}}\S").search(text, start)
    return following.start() if following else len(text)
