"""An entry is what a person typed or picked for a field, as a page or a chat hands it in."""

import json
import re
import unicodedata
from contextlib import suppress
from datetime import datetime
from typing import Any

from sayso.core import data
from sayso.core.fields import Field, FieldOption

Entry = tuple[str, ...]  # a text, or the `pick` of each option that is picked. Empty if it is left out.

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?:(?:,\d{3}){2,}|(?:,\d{3})+(?=\.))(?:\.\d+)?")
_SPACED = re.compile(r"(?<=\d)[ '’](?=\d{3}(?!\d))")
_THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_NUMBER = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?", re.ASCII | re.IGNORECASE)
_BLANKS = " \t\r\n\xa0\u2007\u202f\u3000\ufeff\u200b\u200e\u200f\u202a\u202c\u202d\u2066\u2068\u2069"
_YES_OR_NO = {"y": True, "true": True, "n": False, "false": False}


def pick(index: int) -> str:
    """What stands for a field's option in an entry."""
    return f"option:{index}"


def entry_for(field: Field, value: Any) -> Entry:
    """The entry that reads as this value."""
    if field.type == "json":
        return (data.as_text(value, indent=2),)
    if value is None:
        return ()
    if field.options:
        return tuple(pick(field.options.index(option)) for option in field.options_of(value))
    return tidy((str(value),))


def tidy(entry: Entry) -> Entry:
    """Browsers send every line end as CRLF, and an empty input as an empty text."""
    return tuple(re.sub(r"\r\n?", "\n", text) for text in entry if text)


def trimmed(typed: str) -> str:
    """Without the blanks that a keyboard or a paste leaves at either end. Several lines keep their indent."""
    text = typed.rstrip(_BLANKS)
    bare = text.lstrip(_BLANKS)
    return text[text.rfind("\n", 0, len(text) - len(bare)) + 1 :] if "\n" in bare else bare


def value_of(field: Field, entry: Entry) -> Any:
    """The checked value of an entry, or a `ValueError` that says what is wrong."""
    text = "\n".join(entry)
    if len(text) > field.longest:
        raise ValueError(f"is over the limit of {field.longest:,} characters")
    if field.options:
        picked = [option.value for each in entry for option in _options(field, each)]
        if field.type != "several_of" and len(picked) != 1:
            raise ValueError("needs exactly one option")
        return field.checked(picked if field.type == "several_of" else picked[0])
    if field.is_a_number:
        return field.checked(_number(field, text))
    if field.type == "json":
        return field.checked(_json(field, text))
    return field.checked(_formatted(field, text.strip()) if field.format else text)


def _options(field: Field, text: str) -> list[FieldOption]:
    """The options that a pick stands for, or that a person typed by their labels."""
    by_pick = {pick(index): option for index, option in enumerate(field.options)}
    if text in by_pick:
        return [by_pick[text]]
    is_whole = field.type != "several_of" or bool(_labelled(field, text))
    found = [_labelled(field, word) for word in ([text] if is_whole else re.split(r"[,\n]", text))]
    if any(len(options) != 1 for options in found):
        raise ValueError("must be picked from its options")
    return [options[0] for options in found]


def _labelled(field: Field, text: str) -> list[FieldOption]:
    word = text.strip().casefold()
    if field.type == "boolean" and word in _YES_OR_NO:
        return [field.option_of(_YES_OR_NO[word])]
    return [option for option in field.options if option.label.casefold() == word]


def _number(field: Field, typed: str) -> int | float | None:
    """A phone's number pad may offer only a decimal comma. A mark that could mean thousands is refused."""
    text = _SPACED.sub("", unicodedata.normalize("NFKC", typed).strip().replace("−", "-"))
    if _GROUPED.fullmatch(text):
        text = text.replace(",", "")
    elif (mark := _THOUSANDS_OR_DECIMALS.fullmatch(text)) and (mark[1] == "," or field.type == "integer"):
        raise ValueError("could be read in two ways: type it with no mark between the thousands")
    if not _NUMBER.fullmatch(text) or len(text) > 400:
        return None
    return int(text) if text.lstrip("+-").isdecimal() else float(text.replace(",", "."))


def _json(field: Field, text: str) -> Any:
    """Phones curl the quotes that a person types. An argument that was null also takes plain text."""
    for attempt in (text, re.sub("[“”„]", '"', text)):
        with suppress(ValueError, RecursionError):
            return json.loads(attempt)
    if field.default is None:
        return text or None
    raise ValueError("must be JSON")


def _formatted(field: Field, text: str) -> str:
    """A time may be typed with a space, or without its seconds."""
    with suppress(ValueError):
        if field.format == "date-time" and not re.search(r"T\d\d:\d\d:\d\d", text):
            return datetime.fromisoformat(text).isoformat()
    return text
