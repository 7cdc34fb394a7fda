"""Parses the files in which tools keep their settings."""

import configparser
import json
import re
import tomllib

# What JSON does not allow: comments, and then trailing commas. A string matches too, so that it is kept.
_STRING = r'(?s)("(?:[^"\\]|\\.)*+")'
_COMMENT = re.compile(rf"{_STRING}|//[^\n]*+|/\*.*?(?:\*/|\Z)")
_TRAILING_COMMA = re.compile(rf"{_STRING}|,(?=\s*+[}}\]])")
_BY_ENDING = {"yml": "yaml", "jsonc": "json", "firebaserc": "json", "tfstate": "json", "conf": "ini"}


def parse(text: str, kind: str) -> object:
    """Parse by format or file ending. Any other `kind` is one value. A ValueError may quote a secret."""
    kind = _BY_ENDING.get(kind, kind)
    if kind == "json":
        return json.loads(_TRAILING_COMMA.sub(r"\1", _COMMENT.sub(r"\1", text)).strip() or "{}")
    if kind == "toml":
        return tomllib.loads(text)
    if kind == "yaml":
        return next(iter(yaml_documents(text)), {})
    if kind == "env":
        from sayso.env_text import statements

        return {each.name: each.value or "" for each in statements(text) if each.name}
    return _ini(text) if kind == "ini" else text.strip()


def yaml_documents(text: str) -> list[object]:
    """Every scalar stays text, so that a context called `no` keeps its name."""
    import yaml

    try:
        return list(yaml.load_all(text, yaml.BaseLoader))
    except (yaml.YAMLError, RecursionError) as error:
        raise ValueError from error


def _ini(text: str) -> dict[str, dict[str, str]]:
    """Keys before the first heading are in the section "top"."""
    parser = configparser.RawConfigParser(strict=False, allow_no_value=True, delimiters=("=",))
    try:
        parser.read_file(["[top]", *(line.strip() for line in text.splitlines())])
    except configparser.Error as error:
        raise ValueError from error
    return {
        name.strip(): {key: (value or "").strip("\"'") for key, value in parser[name].items()}
        for name in parser.sections()
    }


def value_at(tree: object, *keys: str) -> object:
    """The value under these keys, or None. In a list, a key picks the entry with that `name`."""
    for key in keys:
        if isinstance(tree, list):
            tree = next((each for each in tree if isinstance(each, dict) and each.get("name") == key), None)
        elif isinstance(tree, dict):
            merged = tree.get("<<")  # YAML's merge key
            tree = tree.get(key, merged.get(key) if isinstance(merged, dict) else None)
        else:
            return None
    return tree


def text_at(tree: object, *keys: str) -> str:
    found = value_at(tree, *keys)
    return str(found) if isinstance(found, str | int) else ""


def table_at(tree: object, *keys: str) -> dict[str, str]:
    """The entries under these keys that hold a single value."""
    found = value_at(tree, *keys)
    entries = found.items() if isinstance(found, dict) else ()
    return {key: str(value) for key, value in entries if isinstance(value, str | int)}
