"""An address is a chat's id, or `CHAT:TOPIC` for one topic of a forum."""


def is_a_group(address: str) -> bool:
    return address.startswith("-")


def chat_of(address: str) -> str:
    return address.partition(":")[0]


def topic_of(address: str) -> int | None:
    topic = address.partition(":")[2]
    return int(topic) if topic else None
