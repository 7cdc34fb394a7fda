"""Sending the picture and the text that do not fit on a card.

There are two orders. `post_card_last` sends everything first, as the parts that the layout gives.
`post_with_thread` sends only what a decision needs first, and falls back on messages if a file is refused.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, Protocol, Self

from sayso.channels.base import layout, pictures, styled
from sayso.channels.base.layout import Part, Section
from sayso.channels.base.styled import Runs
from sayso.core.card import Card
from sayso.core.picture import Picture
from sayso.relay.channel import CARD, ChannelError, Outgoing

PICTURE = "picture"  # the name of the part
_MOST_PROSE_MESSAGES = 10  # longer prose is sent as a file
_MOST_IN_PLACE_OF_A_FILE = 25  # more would bury the chat and hold up every other wake


def _report_missing(outgoing: Outgoing, name: str, error: ChannelError) -> None:
    consequence = ", so this delivery has no Approve" if _needed_to_approve(outgoing, name) else ""
    outgoing.report_missing(f"The {name} could not be sent{consequence}. {error}")


def _needed_to_approve(outgoing: Outgoing, name: str) -> bool:
    return outgoing.card.kind.is_a_confirmation and name != PICTURE


# The card last


@dataclass(frozen=True, slots=True)
class Missing:
    """What could not be sent ahead of a card."""

    attachments: tuple[str, ...] = ()
    text_shown: bool = True  # the chat holds all that a person must read before they approve

    @property
    def warnings(self) -> list[str]:
        lines = [f"⚠️ The {name} could not be sent here." for name in self.attachments]
        return lines if self.text_shown else [*lines, "To approve, open Sayso's web page."]

    def without_dead_pointers(self, body: Sequence[Section]) -> list[Section]:
        """The sections, changed so that none points at a file that was not sent."""
        changed = (replace(each, overflow=()) if each.name in self.attachments else each for each in body)
        return [section for section in changed if section.text or section.overflow]


NOTHING_MISSING = Missing()


def missing(outgoing: Outgoing, body: Sequence[Section]) -> Missing:
    attachments = [part.name for part in layout.parts(body) if part.filename]
    if outgoing.card.has_picture:
        attachments.insert(0, PICTURE)
    return Missing(tuple(name for name in attachments if name not in outgoing.messages), outgoing.text_shown)


async def post_card_last(
    outgoing: Outgoing,
    body: Sequence[Section],
    send_part: Callable[[Part], Awaitable[str]],
    send_picture: Callable[[Picture], Awaitable[str]],
    send_card: Callable[[], Awaitable[str]],
) -> None:
    """A failed attachment does not hold back the card. If a retry could help, its error is raised last."""
    errors: list[ChannelError] = []

    async def attach(name: str, send: Callable[[], Awaitable[str]]) -> None:
        try:
            await outgoing.send_once(name, send)
        except ChannelError as error:
            if error.retry_after is not None or (_needed_to_approve(outgoing, name) and not error.permanent):
                raise
            _report_missing(outgoing, name, error)
            if not error.permanent:
                errors.append(error)

    async def send_stored_picture() -> str:
        if picture := await outgoing.picture():
            return await send_picture(picture)
        raise ChannelError("It is no longer stored.", permanent=True)

    if outgoing.card.has_picture:
        await attach(PICTURE, send_stored_picture)
    for part in layout.parts(body):
        if part.filename:
            await attach(part.name, partial(send_part, part))
        else:
            await outgoing.send_once(part.name, partial(send_part, part))
    await send_card()
    if errors:
        raise errors[0]


# The card with a thread


class ThreadedChat(Protocol):
    """A chat, or the replies to one message in it."""

    room: ClassVar[int]  # for the text of one message, below its title
    picture_bytes: ClassVar[int]  # the largest picture that the platform takes

    def under(self, message_id: str) -> Self:
        """The replies to this message."""

    def escaped_length(self, runs: Runs) -> int: ...

    async def send_page(self, part: Part) -> str: ...

    async def send_file(self, part: str, filename: str, data: bytes) -> str: ...


def pointer(card: Card, section: Section, *, text_shown: bool, below: str) -> str:
    """The line on a card that says where the rest of a section is."""
    if _follows_the_card(card, section):
        return f"⬇️ The whole {section.name} is {below}."
    if not text_shown:
        return (
            f"⚠️ Not all of this could be sent here. To approve, read the {section.name} on Sayso's web page."
        )
    return f"⬆️ Read the {section.name} in full, above, marked {section.mark}."


def text_parts(body: Sequence[Section]) -> list[str]:
    return [section.name for section in body if section.overflow]


async def post_with_thread(
    outgoing: Outgoing, body: Sequence[Section], chat: ThreadedChat, send_card: Callable[[], Awaitable[str]]
) -> None:
    """In the thread, a part that fails does not hold back the others. The first such error is raised last."""
    too_long = [section for section in body if section.overflow]
    after = [section for section in too_long if _follows_the_card(outgoing.card, section)]
    for section in too_long:
        if section not in after:
            await _send_section(outgoing, chat, section)
    thread = chat.under(await outgoing.send_once(CARD, send_card))
    steps = [partial(_send_picture, outgoing, thread)]
    steps += [partial(_send_section, outgoing, thread, section) for section in after]
    errors = []
    for step in steps:
        try:
            await step()
        except ChannelError as error:
            if error.retry_after is not None:
                raise
            errors.append(error)
    if errors:
        raise errors[0]


def _follows_the_card(card: Card, section: Section) -> bool:
    """A person must read all of a confirmation before they decide, so none of it follows the card."""
    return section.name in ("context", "document", "diff") and not card.kind.is_a_confirmation


async def _send_picture(outgoing: Outgoing, chat: ThreadedChat) -> None:
    if picture := await unsent_picture(outgoing, chat.picture_bytes):
        upload = partial(chat.send_file, PICTURE, picture.filename, picture.data)
        try:
            await outgoing.send_once(PICTURE, upload)
        except ChannelError as error:
            await _give_up(outgoing, chat, PICTURE, error)


async def unsent_picture(outgoing: Outgoing, most_bytes: int) -> Picture | None:
    """The wake's picture, shrunk to fit, unless it has been sent already."""
    if not outgoing.card.has_picture or PICTURE in outgoing.messages:
        return None
    picture = await outgoing.picture()
    return await pictures.fit(picture, most_bytes=most_bytes) if picture else None


async def _send_section(outgoing: Outgoing, chat: ThreadedChat, section: Section) -> None:
    """The file, or else the last message, has the section's name: that part proves that all was sent."""
    name = section.name
    if name in outgoing.messages:
        return
    runs = styled.joined(run for part in section.overflow for run in part.runs)
    pages = list(layout.pages(section, styled.split(runs, chat.room, chat.escaped_length)))
    pages[-1] = replace(pages[-1], name=name)
    most = 1 if section.code or layout.is_a_long_document(name, runs) else _MOST_PROSE_MESSAGES
    if len(pages) > most and pages[0].name not in outgoing.messages:
        try:
            file = styled.plain(runs).encode()
            await outgoing.send_once(name, partial(chat.send_file, name, section.filename, file))
            return
        except ChannelError as error:
            if error.retry_after is not None or (most == 1 and len(pages) > _MOST_IN_PLACE_OF_A_FILE):
                await _give_up(outgoing, chat, name, error)
                return
            problem = f"The {name} was split over {len(pages)} messages instead of attached."
            outgoing.report_missing(f"{problem} {error}")
    for page in pages:
        await outgoing.send_once(page.name, partial(chat.send_page, page))


async def _give_up(outgoing: Outgoing, chat: ThreadedChat, name: str, error: ChannelError) -> None:
    """Tell the agent and the person what is missing. If a retry could help, raise the error instead."""
    if error.permanent or not _needed_to_approve(outgoing, name):
        _report_missing(outgoing, name, error)
    if not error.permanent:
        raise error
    remark = Part(f"{name}.missing", f"⚠️ The {name} could not be sent here", (styled.run(str(error)),))
    await outgoing.send_once(remark.name, partial(chat.send_page, remark))
