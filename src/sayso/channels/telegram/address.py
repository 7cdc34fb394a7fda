"""An address is a chat's id, or `CHAT:TOPIC` for one topic of a forum."""

import re

_GENERAL = 1  # Telegram refuses this topic's id: a message with no topic goes there
_NUMBER = "[0-9]{1,20}"
_TOPIC = "(?P<topic>[1-9][0-9]{0,9})"
_LINK = rf"(?:https?://)?(?:t|telegram)\.me/c/(?P<group>{_NUMBER})"
_FORMS = (
    rf"(?P<chat>-?{_NUMBER})",
    rf"(?:https://web\.telegram\.org/a/#)?(?P<chat>-{_NUMBER})(?:[:/_]{_TOPIC})?",
    rf"{_LINK}/{_NUMBER}\?(?:.*&)?(?:thread|topic)={_TOPIC}(?:&.*)?",
    rf"{_LINK}(?:/{_TOPIC}(?:/{_NUMBER})?)?/?(?:\?.*)?",
)


def read_address(text: str) -> str:
    """From the address itself, or a copied link to a topic or to a message in it."""
    typed = re.sub(r"\s", "", text).replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    for form in _FORMS:
        if found := re.fullmatch(form, typed):
            parts = found.groupdict()
            return join(int(parts.get("chat") or f"-100{parts['group']}"), int(parts.get("topic") or 0))
    raise ValueError(
        "must be a chat's number, such as 123456789 or -1001234567890, and not its @name; "
        "for a group's topic, -1001234567890:42 or its t.me/c/… link. Send the bot /start there to see it"
    )


def join(chat: int, topic: int | None) -> str:
    return f"{chat}:{topic}" if topic and topic != _GENERAL else str(chat)


def is_a_group(address: str) -> bool:
    return address.startswith("-")


def chat_of(address: str) -> str:
    return address.partition(":")[0]


def topic_of(address: str) -> int | None:
    topic = address.partition(":")[2]
    return int(topic) if topic else None
