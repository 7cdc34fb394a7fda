"""Sending, editing and deleting messages in one Telegram chat, or one topic of it."""

from dataclasses import dataclass

from sayso.channels.base.http import Json
from sayso.channels.base.layout import Part
from sayso.channels.base.lengths import split
from sayso.channels.telegram import render
from sayso.channels.telegram.address import chat_of, topic_of
from sayso.channels.telegram.api import Api
from sayso.channels.telegram.markup import MOST_TEXT, Span, message
from sayso.core.picture import Picture
from sayso.relay.channel import ChannelError

QUIETLY = {"disable_notification": True}
_NOTHING_TO_DO = (
    "message is not modified",
    "message to edit not found",
    "message can't be edited",
    "message to delete not found",
)
_PHOTO_BYTES = 10_000_000
_PHOTO_SIDES = 10_000  # width and height together
_PHOTO_RATIO = 20


@dataclass(frozen=True, slots=True)
class Chat:
    api: Api
    address: str

    async def send(self, fields: Json, replying_to: str | None = None) -> str:
        fields = self._target | fields
        if replying_to is not None:
            fields["reply_parameters"] = {"message_id": int(replying_to), "allow_sending_without_reply": True}
        return str((await self.api.call("sendMessage", fields))["message_id"])

    async def say(self, text: str) -> None:
        for piece in filter(str.strip, split(text, MOST_TEXT)):
            await self.send(message([Span(piece)]))

    async def edit(self, message_id: str, fields: Json) -> None:
        await self._change("editMessageText", message_id, fields)

    async def delete(self, message_id: str) -> bool:
        """True once the message is gone."""
        await self._change("deleteMessage", message_id, {})
        return True

    async def send_part(self, part: Part) -> str:
        if part.filename:
            file = (part.filename, part.text.encode(), "text/plain; charset=utf-8")
            return await self._upload("document", file)
        return await self.send(render.part_message(part) | QUIETLY)

    async def send_picture(self, picture: Picture) -> str:
        """Send the picture as a photo if Telegram accepts that, and otherwise as a file."""
        file = (picture.filename, picture.data, picture.media_type)
        if _is_a_photo(picture):
            try:
                return await self._upload("photo", file)
            except ChannelError as error:
                if not error.permanent:
                    raise
        return await self._upload("document", file)

    @property
    def _target(self) -> Json:
        chat, topic = {"chat_id": int(chat_of(self.address))}, topic_of(self.address)
        return chat | {"message_thread_id": topic} if topic else chat

    async def _change(self, method: str, message_id: str, fields: Json) -> None:
        which = {"chat_id": int(chat_of(self.address)), "message_id": int(message_id)}
        try:
            await self.api.call(method, which | fields)
        except ChannelError as error:
            if not any(phrase in str(error) for phrase in _NOTHING_TO_DO):
                raise

    async def _upload(self, kind: str, file: tuple[str, bytes, str]) -> str:
        fields = self._target | QUIETLY
        return str(
            (await self.api.call(f"send{kind.capitalize()}", fields, files={kind: file}))["message_id"]
        )


def _is_a_photo(picture: Picture) -> bool:
    short, long = sorted((picture.width, picture.height))
    return len(picture.data) <= _PHOTO_BYTES and short + long <= _PHOTO_SIDES and long <= _PHOTO_RATIO * short
