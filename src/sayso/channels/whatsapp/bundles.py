"""A chat's bundle. Outside the 24-hour window a template rings in its place, and the bundle follows later."""

from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from sayso.channels.base.http import Json
from sayso.channels.whatsapp import render
from sayso.channels.whatsapp.chat import Chat
from sayso.core.bundle import Bundle


@dataclass(frozen=True, slots=True)
class _Kept:
    """The latest bundle, which may have to be sent again."""

    id: str  # of its first message, by which the relay knows it
    title: str
    content: Json
    is_shown: bool  # if not, only a template was sent


_STORED = TypeAdapter(_Kept)


async def post(chat: Chat, bundle: Bundle) -> str:
    content = render.bundle(bundle)

    async def send() -> _Kept:
        return _Kept(await chat.send(content), bundle.title, content, is_shown=True)

    async def alert() -> _Kept:
        return _Kept(await chat.send_template(bundle.title), bundle.title, content, is_shown=False)

    kept = await chat.in_window_or(send, alert)
    await _keep(chat, kept)
    return kept.id


async def edit(chat: Chat, message_id: str, bundle: Bundle) -> None:
    """Every message rings, so nothing is sent. Only a bundle that is yet to be shown changes."""
    kept = await _kept(chat)
    if kept is None or kept.id != message_id:
        return
    if bundle.is_over:
        await _keep(chat, None)
    elif not kept.is_shown:
        await _keep(chat, replace(kept, title=bundle.title, content=render.bundle(bundle)))


async def is_waiting(chat: Chat) -> bool:
    """Whether a bundle stands that the person has not been shown."""
    kept = await _kept(chat)
    return kept is not None and not kept.is_shown


async def show(chat: Chat) -> None:
    """Send a waiting bundle, now that the window is open."""
    if (kept := await _kept(chat)) and not kept.is_shown:
        await _keep(chat, replace(kept, is_shown=True))
        await chat.send(kept.content)


async def bounced(chat: Chat, message_id: str) -> bool:
    """Meta accepted a message, then found the window closed. If it was the bundle, ring with a template."""
    kept = await _kept(chat)
    if kept is None or kept.id != message_id:
        return False
    if kept.is_shown:
        await _keep(chat, replace(kept, is_shown=False))
        await chat.send_template(kept.title)
    return True


async def _kept(chat: Chat) -> _Kept | None:
    stored = await chat.incoming.recall(f"bundle:{chat.address}")
    return _STORED.validate_json(stored) if stored else None


async def _keep(chat: Chat, kept: _Kept | None) -> None:
    await chat.incoming.remember(f"bundle:{chat.address}", _STORED.dump_json(kept).decode() if kept else "")
