"""What the Bot API refuses in a message, and what it makes of one that it takes."""

import io
import itertools
import re

from PIL import Image

_DETECTED = re.compile(r"(?<!\w)@\w{3,32}|(?<![\w/<>])/\w{1,64}(?![\w/<>])")


class ErrorReply(Exception):
    is_a_fault = False

    def __init__(self, status, description, retry_after=None, **parameters):
        super().__init__(description)
        self.body = {"ok": False, "error_code": status, "description": description}
        if retry_after:
            parameters["retry_after"] = retry_after
        if parameters:
            self.body["parameters"] = parameters


class Violation(ErrorReply):
    """A refusal that a correct bot never meets."""

    is_a_fault = True


def require(condition, otherwise):
    if not condition:
        raise Violation(400, f"Bad Request: {otherwise}")


def check_text(fields):
    """The text as a person sees it."""
    text, entities = fields["text"], fields.get("entities", [])
    require("parse_mode" not in fields, "this fake reads entities only")
    require(text.strip(), "message text is empty")
    require(_units(text) <= 4096 and len(text.encode()) <= 32_768, "message is too long")
    require(len(entities) <= 100, "too many entities")
    edges = set(itertools.accumulate(map(_units, text), initial=0))
    ranges = sorted((each["offset"], each["offset"] + each["length"]) for each in entities)
    require(all(start < end and {start, end} <= edges for start, end in ranges), "an entity is misplaced")
    require(all(left[1] <= right[0] for left, right in itertools.pairwise(ranges)), "entities overlap")
    return text.strip()


def check_keyboard(fields):
    """Each button's label, with its data."""
    markup = fields.get("reply_markup", {})
    require(1 <= len(markup.get("input_field_placeholder", " ")) <= 64, "the placeholder is too long")
    rows = markup.get("inline_keyboard", [])
    keys = [key for row in rows for key in row]
    require(len(keys) <= 100 and all(1 <= len(row) <= 8 for row in rows), "too many buttons")
    for key in keys:
        require(key["text"].strip(), "a button has no text")
        require(1 <= len(key["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")
        require(key.get("style") in (None, "danger", "success", "primary"), "invalid button style")
    return {key["text"]: key["callback_data"] for key in keys}


def check_file(kind, data):
    require(data, "file must be non-empty")
    require(len(data) <= (10 if kind == "photo" else 50) * 2**20, "file is too big")
    if kind == "photo":
        short, long = sorted(Image.open(io.BytesIO(data)).size)
        require(short + long <= 10_000 and long <= 20 * short, "PHOTO_INVALID_DIMENSIONS")


def comes_alive(fields):
    """Mentions and commands outside code, disguised links, and previews."""
    text, entities = fields["text"], fields.get("entities", [])
    code = [each for each in entities if each["type"] in ("code", "pre")]
    live = [each["url"] for each in entities if each["type"] == "text_link"]
    for found in _DETECTED.finditer(text):
        start = _units(text[: found.start()])
        if not any(0 <= start - each["offset"] < each["length"] for each in code):
            live.append(found[0])
    if not fields.get("link_preview_options", {}).get("is_disabled"):
        live += re.findall(r"https?://\S+", text)
    return live


def styled(fields):
    raw = fields["text"].encode("utf-16-le")
    ranges = ((each["offset"], each["offset"] + each["length"]) for each in fields.get("entities", []))
    return [raw[2 * start : 2 * end].decode("utf-16-le") for start, end in ranges]


def _units(text):
    return len(text.encode("utf-16-le")) // 2
