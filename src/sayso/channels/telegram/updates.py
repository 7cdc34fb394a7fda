"""The fields that we read of Telegram's updates, and the long poll that fetches them."""

import structlog
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from sayso.channels.base.http import Json
from sayso.channels.telegram.address import is_a_group
from sayso.channels.telegram.api import Api
from sayso.channels.telegram.settings import join
from sayso.core.text import storable
from sayso.relay.channel import Sender

_MEDIA = frozenset({"photo", "document", "voice", "audio", "video", "video_note", "sticker", "location"})

log = structlog.get_logger()


class ChatInfo(BaseModel):
    id: int
    type: str = ""


class User(BaseModel):
    id: int
    is_bot: bool = False
    first_name: str = ""
    last_name: str = ""
    username: str = ""

    def as_sender(self, address: str) -> Sender:
        name = f"{self.first_name} {self.last_name}".strip() or self.username or str(self.id)
        return Sender(str(self.id), storable(name), address, private=not is_a_group(address))


class Quoted(BaseModel):
    message_id: int
    user: User | None = Field(None, alias="from")
    forum_topic_created: object = None
    reply_markup: Json | None = None


class Elsewhere(BaseModel):
    """The message that a reply is to, if that is in another chat or another topic."""

    chat: ChatInfo | None = None
    message_id: int | None = None


class Message(BaseModel):
    model_config = ConfigDict(extra="allow")

    message_id: int
    chat: ChatInfo
    date: float = 0
    message_thread_id: int | None = None  # also set on a mere chain of replies
    is_topic_message: bool = False
    user: User | None = Field(None, alias="from")
    sender_chat: object = None  # set for an anonymous admin or a channel; `user` is then a placeholder
    text: str | None = None
    reply_to_message: Quoted | None = None
    external_reply: Elsewhere | None = None
    reply_markup: Json | None = None
    migrate_to_chat_id: int | None = None
    migrate_from_chat_id: int | None = None

    @property
    def address(self) -> str:
        """Where it was written. A private chat is one address, even if it has topics."""
        in_a_topic = self.is_topic_message and self.chat.type != "private"
        return join(self.chat.id, self.message_thread_id if in_a_topic else None)

    @property
    def replying_to(self) -> str | None:
        """In a topic, Telegram marks every message as a reply to the topic's first, which does not count."""
        quoted, other = self.reply_to_message, self.external_reply
        if other:
            return str(other.message_id) if other.chat == self.chat and other.message_id else "elsewhere"
        return str(quoted.message_id) if quoted and quoted.forum_topic_created is None else None

    @property
    def has_media(self) -> bool:
        return not _MEDIA.isdisjoint(self.model_extra or ())


class Tap(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    user: User = Field(alias="from")
    message: Message | None = None
    data: str = ""


class Update(BaseModel):
    update_id: int
    message: Message | None = None
    callback_query: Tap | None = None


async def poll(api: Api, offset: int | None, seconds: int) -> list[Update]:
    """Wait for updates. Asking from `offset` makes Telegram forget all that came before it."""
    fields: Json = {"timeout": seconds, "allowed_updates": ["message", "callback_query"]}
    if offset is not None:
        fields["offset"] = offset
    updates = await api.call("getUpdates", fields, timeout_seconds=seconds + 10)
    return [_read(update) for update in updates]


def _read(update: Json) -> Update:
    try:
        return Update.model_validate(update)
    except ValidationError:
        log.warning("Skipping a Telegram update that cannot be read", update_id=update["update_id"])
        return Update(update_id=update["update_id"])
