"""What the Cloud API refuses in a message, and what a person sees of one that it takes."""

import io
import re

from PIL import Image

TEMPLATE = "sayso_question"
INVALID = 100  # the code of a refusal that a correct sender never meets
_MEDIA_BYTES = {"image/png": 5 * 2**20, "image/jpeg": 5 * 2**20, "text/plain": 100 * 2**20}
_FORMATTING = re.compile(r"```(.+?)```|(?<![^\W_])([*_~`])(\S|\S[^\n]*?\S)\2(?![^\W_])", re.DOTALL)


class ErrorReply(Exception):
    def __init__(self, code, message, status=400):
        super().__init__(message)
        self.code, self.status = code, status


def require(condition, otherwise):
    if not condition:
        raise ErrorReply(INVALID, f"Invalid parameter: {otherwise}")


def check_media(data, kind):
    require(0 < len(data) <= _MEDIA_BYTES.get(kind, 0), f"{len(data)} bytes of {kind}")
    if kind.startswith("image/"):
        image = Image.open(io.BytesIO(data))
        require(image.get_format_mimetype() == kind, "not the stated type")
        require(image.mode in ("RGB", "RGBA") and ";16" not in str(image.tile), "not 8-bit RGB or RGBA")


def read(sent, message, media):
    """Fill in `message` from what was sent."""
    kind = sent["type"]
    content = sent[kind]
    if kind == "text":
        _write(message, _within(content["body"], 4096))
        message.live = re.findall(r"https?://\S+", message.text) if content.get("preview_url") else []
    elif kind in ("image", "document"):
        message.files = {content.get("filename", "picture"): media[content["id"]]}
        _write(message, content.get("caption", ""))
    else:
        {"interactive": _read_interactive, "template": _read_template}[kind](content, message)


def _read_interactive(interactive, message):
    _write(message, _within(interactive["body"]["text"], 1024))
    action = interactive["action"]
    if interactive["type"] == "list":
        _within(action["button"], 20)
        items = [row for section in action["sections"] for row in section["rows"]]
        most, title, data = 10, 24, 200
    else:
        items = [button["reply"] for button in action["buttons"]]
        most, title, data = 3, 20, 256
    for item in items:
        message.buttons[_within(item["title"], title)] = _within(item["id"], data)
        _within(item.get("description", "none"), 72)
    require(1 <= len(items) <= most, "too many buttons or rows")
    require(len(set(message.buttons.values())) == len(items), "titles and ids must be unique")


def _read_template(template, message):
    if (template["name"], template["language"]["code"]) != (TEMPLATE, "en_US"):
        raise ErrorReply(132001, "Template name does not exist in the translation", 404)
    [[variable]] = [component["parameters"] for component in template["components"]]
    require(not re.search(r"[\n\t]| {5}", variable["text"]), "white space in a variable")
    message.text = _shown(_within(f"An agent needs you. {variable['text']} Tap Show.", 1024))
    message.buttons = {"Show": "Show"}


def _within(text, most):
    length = len(text.encode("utf-16-le")) // 2
    require(text.strip() and length <= most, f"{length} characters, where 1 to {most} are allowed")
    return text


def _write(message, text):
    message.text = _shown(text)
    message.styled = [found[1] or found[3] for found in _FORMATTING.finditer(text)]


def _shown(text):
    """Formatting characters vanish in pairs, except inside a fence."""
    return _FORMATTING.sub(lambda found: found[1] or _shown(found[3]), text)
