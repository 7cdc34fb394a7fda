"""Posting, editing and reminding."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from sayso.channels.base import layout, overflow, wording
from sayso.channels.base.layout import Part
from sayso.channels.base.lengths import split
from sayso.channels.telegram import render
from sayso.channels.telegram.api import Api
from sayso.channels.telegram.markup import MOST_TEXT, Span, message
from sayso.core.picture import Picture
from sayso.relay.channel import CARD, ChannelError, Outgoing

_QUIETLY = {"disable_notification": True}  # only the card rings
_NOTHING_TO_EDIT = ("message is not modified", "message to edit not found")
_PHOTO_BYTES = 10_000_000
_PHOTO_SIDES = 10_000  # width and height together
_PHOTO_RATIO = 20


async def post(api: Api, outgoing: Outgoing) -> None:
    was_posted = CARD in outgoing.messages
    parts = layout.parts(render.body(outgoing.card))
    await overflow.post_card_last(
        outgoing,
        parts,
        send_part=partial(_send_part, api, outgoing.address),
        send_picture=partial(_send_picture, api, outgoing.address),
        send_card=lambda: outgoing.send_once(CARD, partial(send, api, outgoing.address, _card(outgoing))),
    )
    if was_posted:  # a retry may have sent what the card calls missing
        await refresh(api, outgoing)


async def refresh(api: Api, outgoing: Outgoing) -> None:
    if CARD in outgoing.messages:
        await edit(api, outgoing.address, outgoing.messages[CARD], _card(outgoing))


async def remind(api: Api, batch: Sequence[Outgoing]) -> str:
    fields = message([Span(wording.reminder([outgoing.card for outgoing in batch]))])
    card_id = batch[0].messages.get(CARD) if len(batch) == 1 else None
    return await send(api, batch[0].address, {**fields, **in_reply_to(card_id)})


async def say(api: Api, address: str, text: str) -> None:
    for piece in filter(str.strip, split(text, MOST_TEXT)):
        await send(api, address, message([Span(piece)]))


async def send(api: Api, address: str, fields: Mapping[str, Any]) -> str:
    sent = await api.call("sendMessage", {"chat_id": int(address), **fields})
    return str(sent["message_id"])


async def edit(api: Api, address: str, message_id: str, fields: Mapping[str, Any]) -> None:
    try:
        await api.call("editMessageText", {"chat_id": int(address), "message_id": int(message_id), **fields})
    except ChannelError as error:
        if not any(phrase in str(error) for phrase in _NOTHING_TO_EDIT):
            raise


async def delete(api: Api, address: str, message_id: str) -> bool:
    """True once the message is gone."""
    try:
        await api.call("deleteMessage", {"chat_id": int(address), "message_id": int(message_id)})
    except ChannelError as error:
        if "message to delete not found" not in str(error):
            raise
    return True


def in_reply_to(message_id: str | None) -> dict[str, Any]:
    if message_id is None:
        return {}
    return {"reply_parameters": {"message_id": int(message_id), "allow_sending_without_reply": True}}


def _card(outgoing: Outgoing) -> dict[str, Any]:
    parts = layout.parts(render.body(outgoing.card))
    return render.card_message(outgoing.card, overflow.missing(outgoing, parts))


async def _send_part(api: Api, address: str, part: Part) -> str:
    if part.filename:
        file = (part.filename, part.text.encode(), "text/plain; charset=utf-8")
        return await _upload(api, address, "document", file)
    return await send(api, address, {**render.part_message(part), **_QUIETLY})


async def _send_picture(api: Api, address: str, picture: Picture) -> str:
    """Send the picture as a photo if Telegram accepts that, and otherwise as a file."""
    file = (picture.filename, picture.data, picture.media_type)
    if _is_a_photo(picture):
        try:
            return await _upload(api, address, "photo", file)
        except ChannelError as error:
            if not error.permanent:
                raise
    return await _upload(api, address, "document", file)


def _is_a_photo(picture: Picture) -> bool:
    short, long = sorted((picture.width, picture.height))
    return len(picture.data) <= _PHOTO_BYTES and short + long <= _PHOTO_SIDES and long <= _PHOTO_RATIO * short


async def _upload(api: Api, address: str, kind: str, file: tuple[str, bytes, str]) -> str:
    sent = await api.call(f"send{kind.capitalize()}", {"chat_id": address, **_QUIETLY}, files={kind: file})
    return str(sent["message_id"])
