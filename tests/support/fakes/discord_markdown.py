"""A Discord message as Discord checks it, and as a person then sees it."""

import re

from sayso.channels.base.lengths import units
from tests.support.fakes.forms import require
from tests.support.fakes.platform import Message

_NO_PREVIEWS = 1 << 2
_NO_SOUND = 1 << 12
_TOKENS = re.compile(
    r"```(?:[\w+#.-]*\n)?(?P<code>.+?)\n?```"
    r"|`(?P<inline>[^`]+)`"
    r"|\\(?P<escaped>[^0-9A-Za-z\s])"
    r"|<(?P<quiet>https?://[^\s>]+)>"
    r"""|(?P<address>https?://[^\s<]+[^<.,:;"')\]\s])"""
    r"|(?P<own>\*\*|^(?:###|-#) |<t:\d+:R>)"  # the markup with which Sayso frames a card
    r"|(?P<mention><[@#][!&]?\d+>|@everyone|@here)"
    r"|(?P<live>\[[^\]\n]*\]\([^)]*\)|[*_~`|]|:(?:a|b|100):|^ *(?:[#>-]+|\d+\.) )",
    re.DOTALL | re.MULTILINE,
)
_STYLED = re.compile(r"^### (.+)|\*\*(.+?)\*\*|```.*\n((?s:.+?))\n```|`(.+?)`", re.MULTILINE)


def draw(message: Message, body):
    """Check a post or an edit, and make `message` show it."""
    content = body.get("content", "")
    require(content.strip() and units(content) <= 2_000, "content must have 1 to 2,000 characters")
    require(body.get("allowed_mentions", {}).get("parse") == [], "every mention would ping")
    require("embeds" not in body, "embeds are not modelled")
    rows = [row["components"] for row in body.get("components", [])]
    buttons = [button for row in rows for button in row]
    require(len(rows) <= 5 and all(1 <= len(row) <= 5 for row in rows), "at most five rows of five")
    require(len({each["custom_id"] for each in buttons}) == len(buttons), "custom_id repeats")
    for button in buttons:
        require(1 <= units(button["label"]) <= 80 and len(button["custom_id"]) <= 100, "a button is too long")
    message.text, message.live = read(content, previews=not body.get("flags", 0) & _NO_PREVIEWS)
    message.silent = bool(body.get("flags", 0) & _NO_SOUND)
    message.styled = ["".join(found) for found in _STYLED.findall(content)]
    if "components" in body:
        message.buttons = {button["label"]: button["custom_id"] for button in buttons}


def read(content, *, previews=False):
    """The text as it is shown, and the markup in it that took effect."""
    live = []

    def show(token):
        kind = token.lastgroup
        if kind in ("live", "mention", "inline") or (kind == "address" and previews):
            live.append(token[0])
        return "" if kind == "own" else token[kind]

    return _TOKENS.sub(show, content).replace("\u200b", ""), live
